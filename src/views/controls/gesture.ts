import type { ReactiveControllerHost } from "lit";
import type { Edit } from "../../cells/notebook/editor.ts";
import type { Store } from "../../cells/store/store.ts";
import { refusalIn } from "../../formats/text/wording.ts";

/** One control's drag, typing or held key: any number of previews, and then one commit. */
export class Gesture<Value> {
  /** The last value that was previewed, until the gesture ends. */
  value: Value | undefined;
  problem: string | undefined;
  readonly #host: ReactiveControllerHost & { store: Store };
  #edit: Edit | undefined;
  #due: (() => void) | undefined;

  constructor(host: ReactiveControllerHost & { store: Store }) {
    this.#host = host;
  }

  /** For a pointer, which may move many times in a frame: only its last `move` is made, just before that is drawn. */
  onNextFrame(move: () => void): void {
    if (!this.#due) requestAnimationFrame(() => this.#makeDueMove());
    this.#due = move;
  }

  /** If `read` or the edit refuses, the last preview stands and `problem` says why. */
  preview(read: () => Value, editFor: (value: Value) => Edit): void {
    this.problem = refusalIn(this.#host.store.session.units, () => {
      const value = read();
      const edit = editFor(value);
      this.#host.store.edit("preview", edit);
      [this.value, this.#edit] = [value, edit];
    });
    this.#host.requestUpdate();
  }

  commit(): void {
    this.#makeDueMove();
    const [edit, { store }] = [this.#edit, this.#host];
    // Another editor may have changed the notebook since the last preview.
    if (edit) this.problem = refusalIn(store.session.units, () => store.edit("commit", edit)) ?? this.problem;
    this.#end();
  }

  cancel(): void {
    if (this.#edit) this.#host.store.cancel();
    this.#end();
  }

  #makeDueMove(): void {
    const move = this.#due;
    this.#due = undefined;
    move?.();
  }

  #end(): void {
    this.value = this.#edit = this.#due = undefined;
    this.#host.requestUpdate();
  }
}

/** How many steps a key moves a value: one, ten with Shift or a Page key, a tenth with Alt. */
export function stepsOf({ key, shiftKey, altKey }: KeyboardEvent, { sideways }: { sideways: boolean }): number {
  const across: Record<string, number> = sideways ? { ArrowRight: 1, ArrowLeft: -1 } : {};
  const steps = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10, ...across }[key] ?? 0;
  return steps * (shiftKey ? 10 : altKey ? 0.1 : 1);
}
