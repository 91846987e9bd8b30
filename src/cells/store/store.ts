import { defaultUnits } from "../../formats/text/units.ts";
import { drawSeed } from "../../sim/rooms/built-in.ts";
import { Graph } from "../graph/graph.ts";
import { apply, cancel, type Edit, type Editor, open, type Phase, redo, undo } from "../notebook/editor.ts";
import type { Notebook } from "../notebook/file.ts";
import { Drafts } from "./drafts.ts";
import { followEdit, type Session, withChoicesMade } from "./session.ts";

/** The one owner of the notebook. Views read it, subscribe to it and send it edits. */
export class Store {
  readonly graph: Graph;
  readonly drafts = new Drafts(this);
  /** How many other notebooks have been opened. Block ids mean nothing from one to the next. */
  opened = 0;
  #editor: Editor;
  #session: Session = { units: defaultUnits, trusted: true, seed: drawSeed() };
  readonly #listeners = new Set<() => void>();

  constructor(notebook: Notebook) {
    this.#editor = open(notebook);
    this.graph = new Graph(notebook);
  }

  get editor(): Editor {
    return this.#editor;
  }

  get session(): Session {
    return this.#session;
  }

  /** True while a gesture is under way, when `editor.shown` is not yet `editor.committed`. */
  get isPreviewing(): boolean {
    return this.#editor.shown !== this.#editor.committed;
  }

  /** Throws an InputError, and changes nothing, if the edit is refused. */
  edit(phase: Phase, edit: Edit): void {
    this.#become(apply(this.#editor, phase, edit));
  }

  cancel(): void {
    this.#become(cancel(this.#editor));
  }

  undo(): void {
    this.#become(undo(this.#editor));
  }

  redo(): void {
    this.#become(redo(this.#editor));
  }

  /** Changes what undo and redo lead to, and nothing that is shown. */
  setHistory({ undo, redo }: Pick<Editor, "undo" | "redo">): void {
    this.#become({ ...this.#editor, undo, redo });
  }

  /** Another notebook, with no history. */
  open(notebook: Notebook, session: Partial<Session> & Pick<Session, "trusted">): void {
    this.#session = { units: this.#session.units, seed: this.#session.seed, ...session };
    this.drafts.clear();
    this.opened++;
    this.#editor = open(notebook);
    this.#become(this.#editor);
  }

  set(changes: Partial<Session>): void {
    // A take is watched in its own room, so picking another ends it. Nor does a tile mean anything in another.
    const left = "room" in changes && { watching: undefined, from: undefined };
    this.#session = { ...this.#session, ...left, ...changes };
    this.notify();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(): void {
    if (!this.isPreviewing) this.#session = withChoicesMade(this.#session, this.graph);
    for (const listener of this.#listeners) listener();
  }

  #become(editor: Editor): void {
    const before = this.#editor.committed;
    this.#editor = editor;
    this.graph.notebook = editor.shown;
    if (editor.committed !== before) {
      this.#session = followEdit(this.#session, before, editor.committed);
      this.drafts.follow();
    }
    this.notify();
  }
}
