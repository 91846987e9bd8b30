import { type Notebook, printNotebook } from "../notebook/file.ts";
import { mergeNotebooks } from "../notebook/merge.ts";
import { reconcileWith } from "../notebook/reconcile.ts";
import type { Store } from "../store/store.ts";

/** The edits between two texts, which the user may ask to have made to a later one. */
export type Offer = Readonly<{ from: string; to: string }>;

/** If it lacked edits of this page, they were either kept or dropped, and it has the offer to do the other. */
export type OutsideChange = Readonly<{ before: Notebook; after: Notebook; leaveOut?: Offer; bringBack?: Offer }>;

/** What other editors have done to the notebook that the user has yet to see to, and the ways back. */
export class OutsideChanges {
  last: OutsideChange | undefined;
  /** The offers to bring edits back, which outlast their changes' notices. */
  dropped: readonly Offer[] = [];
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get #text(): string {
    return printNotebook(this.#store.editor.committed);
  }

  add(change: OutsideChange): void {
    if (change.after !== change.before || change.leaveOut) this.last = change;
    if (change.bringBack) this.dropped = [...this.dropped, change.bringBack];
  }

  /** Forgets what the notebook's latest edit, which left it as `text`, has settled. */
  follow(text: string): void {
    const { before, after } = this.last ?? {};
    if (this.#store.editor.committed === before && before !== after) this.last = undefined;
    this.dropped = this.dropped.filter((offer) => withOffer(text, offer) !== text);
  }

  /** Takes back the last change. Edits made since then stay. */
  undo(): void {
    const { before, after } = this.last!;
    const was = printNotebook(before);
    const text = mergeNotebooks(printNotebook(after), this.#text, was).theirs;
    this.last = undefined;
    this.#store.edit("commit", text === was ? () => before : reconcileWith(text));
  }

  accept(offers: readonly Offer[]): void {
    this.#store.edit("commit", reconcileWith(offers.reduce(withOffer, this.#text)));
    this.dismiss();
  }

  dismiss(): void {
    this.last = undefined;
    this.dropped = [];
  }
}

/** The user asked for it, so it wins over later edits of the same lines. */
const withOffer = (text: string, { from, to }: Offer): string => mergeNotebooks(from, to, text).mine;
