import * as v from "valibot";
import { attempt, latest, refusalOf } from "../../sim/common/result.ts";
import { setSource, sourceOf } from "../edits/source.ts";
import { addBlock } from "../edits/structure.ts";
import { type Block, blockById, cellKinds, isBlank, isCell, type Notebook } from "../notebook/file.ts";
import { freeId } from "../notebook/layout.ts";
import { mergeSources } from "../notebook/merge.ts";
import type { Store } from "./store.ts";

/** What a source editor holds, from the first keystroke until that is entered and the cursor has left. */
export type SourceDraft = Readonly<{
  /** The block as it was when the text was typed over it. */
  block: Block;
  text: string;
  hasCursor: boolean;
  /** Why it is not entered at a pause: it would add, remove or swallow a cell, was refused, or overlaps a later change. */
  holdUp?: Readonly<{ kind: "structure" | "overlap" } | { kind: "refused"; reason: string }>;
}>;

/** A draft apart from its notebook. Prose has the `name` of the cell before it. */
export const detachedDraftSchema = v.object({
  kind: v.picklist(["prose", ...cellKinds]),
  name: v.string(),
  base: v.string(),
  text: v.string(),
});
export type DetachedDraft = v.InferOutput<typeof detachedDraftSchema>;

/** Text that has been typed and is not yet in the notebook. The store holds it, so that nothing can overlook it. */
export class Drafts {
  /** Those whose cells are gone. */
  orphans: readonly DetachedDraft[] = [];
  readonly #store: Store;
  readonly #byId = new Map<number, SourceDraft>();

  constructor(store: Store) {
    this.#store = store;
  }

  get(id: number): SourceDraft | undefined {
    return this.#byId.get(id);
  }

  /** The id of the block that is being typed in. */
  get typingIn(): number | undefined {
    return [...this.#byId.values()].find(({ hasCursor }) => hasCursor)?.block.id;
  }

  get unentered(): SourceDraft[] {
    return [...this.#byId.values()].filter(isUnentered);
  }

  /** Shows the text in the notebook, if it can be, without entering it. */
  type(id: number, text: string): void {
    const store = this.#store;
    const earlier = this.get(id);
    const block = earlier?.block ?? blockById(store.editor.committed, id);
    if (!block) return;
    const holdUp = earlier?.holdUp?.kind === "overlap" ? earlier.holdUp : this.#structureHoldUp(block, text);
    const draft = { block, text, hasCursor: true, holdUp };
    this.#byId.set(id, draft);
    const reason = holdUp ? undefined : refusalOf(() => store.edit("preview", setSource(id, text)));
    if (reason) this.#byId.set(id, { ...draft, holdUp: { kind: "refused", reason } });
    // Half a word is no mistake yet, so errors wait for the pause.
    const shown = blockById(store.editor.shown, id)!;
    if (holdUp || reason || (isCell(shown) && store.graph.result(shown).status === "failed")) store.cancel();
  }

  /** Enters what can be without moving anything under the writer's hands. */
  pause(): void {
    for (const draft of this.unentered) if (!draft.holdUp) this.#enter(draft);
  }

  /** Enters the text whatever it makes of the block, as when the cursor leaves. */
  finish(id: number): void {
    const draft = this.get(id);
    if (!draft) return;
    if (draft.holdUp?.kind !== "overlap") this.#enter({ ...draft, hasCursor: false });
    else this.#byId.set(id, { ...draft, hasCursor: false });
    this.#store.notify();
  }

  /** Settles an overlap for the draft's side or the notebook's. What does not overlap is kept from both. */
  choose(id: number, side: "mine" | "theirs"): void {
    const { block: old, text } = this.get(id)!;
    const block = blockById(this.#store.editor.committed, id)!;
    const merged = mergeSources(block.kind, sourceOf(old), text, sourceOf(block));
    this.#byId.set(id, { block, text: merged[side], hasCursor: false });
    this.finish(id);
  }

  discard(id: number): void {
    this.#byId.delete(id);
    this.#store.notify();
  }

  /** Carries each draft over to the notebook as it now is. */
  follow(): void {
    for (const [id, draft] of this.#byId) {
      const block = blockById(this.#store.editor.committed, id);
      if (block === draft.block && draft.holdUp?.kind !== "overlap") continue;
      const next = block?.kind === draft.block.kind ? this.#carried(draft, block) : undefined;
      if (next && (next.hasCursor || isUnentered(next))) this.#byId.set(id, next);
      else this.#byId.delete(id);
      if (!next && isUnentered(draft)) this.orphans = [...this.orphans, this.#detach(draft)];
    }
  }

  /** All that is not entered, for keeping until the notebook is next opened. */
  detached(): DetachedDraft[] {
    return [...this.unentered.map((draft) => this.#detach(draft)), ...this.orphans];
  }

  restore(drafts: readonly DetachedDraft[]): void {
    for (const detached of drafts) {
      const block = blockFor(detached, this.#store.editor.committed);
      if (block && !this.get(block.id)) this.#place(detached, block);
      else this.orphans = [...this.orphans, detached];
    }
    this.pause();
    this.#store.notify();
  }

  /** Gives an orphan a new cell, at the end of the notebook. Throws if there can be none. */
  putBack(orphan: DetachedDraft): void {
    const store = this.#store;
    const id = freeId(store.editor.committed.blocks);
    store.edit("commit", addBlock({ ...orphan, text: `${orphan.base}\n` }));
    this.#place(orphan, blockById(store.editor.committed, id)!);
    this.pause();
    this.forget(orphan);
  }

  forget(orphan: DetachedDraft): void {
    this.orphans = this.orphans.filter((other) => other !== orphan);
    this.#store.notify();
  }

  clear(): void {
    this.#byId.clear();
    this.orphans = [];
  }

  #enter(draft: SourceDraft): void {
    const store = this.#store;
    const { id } = draft.block;
    this.#byId.delete(id);
    const reason = isUnentered(draft) && refusalOf(() => store.edit("commit", setSource(id, draft.text)));
    if (reason) this.#byId.set(id, { ...draft, holdUp: { kind: "refused", reason } });
    else if (draft.hasCursor) this.#byId.set(id, { ...draft, block: blockById(store.editor.committed, id)! });
    if (reason) store.notify();
  }

  #place({ base, text }: DetachedDraft, block: Block): void {
    this.#byId.set(block.id, { block: { ...block, text: `${base}\n` }, text, hasCursor: false });
    this.follow();
  }

  #carried(draft: SourceDraft, block: Block): SourceDraft {
    const { mine, theirs } = mergeSources(block.kind, sourceOf(draft.block), draft.text, sourceOf(block));
    if (mine !== theirs && isUnentered(draft)) return { ...draft, holdUp: { kind: "overlap" } };
    const isStillRefused = draft.holdUp?.kind === "refused" && theirs === draft.text;
    return {
      ...draft,
      block,
      text: theirs,
      holdUp: isStillRefused ? draft.holdUp : this.#structureHoldUp(block, theirs),
    };
  }

  /** Empty prose is removed, and a fence in it may make a cell or swallow the next. */
  #structureHoldUp({ id, kind }: Block, text: string): SourceDraft["holdUp"] {
    if (kind !== "prose" || (text.trim() !== "" && !/```|~~~/.test(text))) return undefined;
    const { committed } = this.#store.editor;
    const edited = latest(attempt(() => setSource(id, text)(committed)));
    const isInPlace = edited?.blocks.length === committed.blocks.length && blockById(edited, id)?.kind === "prose";
    return isInPlace ? undefined : { kind: "structure" };
  }

  #detach({ block, text }: SourceDraft): DetachedDraft {
    const name = isCell(block) ? block.name : nameBefore(this.#store.editor.committed, block.id);
    return { kind: block.kind, name, base: sourceOf(block), text };
  }
}

/** Blank lines and spaces at the ends of prose are no part of it. */
function isUnentered({ block, text }: SourceDraft): boolean {
  return (isCell(block) ? text : sourceOf({ ...block, text })) !== sourceOf(block);
}

function nameBefore({ blocks }: Notebook, id: number): string {
  const index = blocks.findIndex((block) => block.id === id);
  return blocks.slice(0, Math.max(index, 0)).findLast(isCell)?.name ?? "";
}

/** Text cells that stood side by side are one after a reload, so a draft's may now be just a part of a block. */
function blockFor({ kind, name, base }: DetachedDraft, notebook: Notebook): Block | undefined {
  const alike = notebook.blocks.filter((block) => block.kind === kind && !isBlank(block));
  if (kind !== "prose") return alike.find((block) => isCell(block) && block.name === name);
  const holding = alike.filter((block) => sourceOf(block).includes(base));
  const isInPlace = ({ id }: Block): boolean => nameBefore(notebook, id) === name;
  return holding.find(isInPlace) ?? holding[0] ?? alike.find(isInPlace);
}
