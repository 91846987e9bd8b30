import { blockById, type Notebook, printNotebook } from "../notebook/file.ts";
import { type Merged, mergeNotebooks } from "../notebook/merge.ts";
import { reconcileWith } from "../notebook/reconcile.ts";
import type { Store } from "../store/store.ts";
import type { Held, Mismatch, NotebookStorage, UnsavedEdits } from "./notebook-storage.ts";
import { type Offer, OutsideChanges } from "./outside-changes.ts";
import { nearest, SavedVersions } from "./saved-versions.ts";

/** In a conflict, `page` and `held` are the two texts that overlap, and `mine` and `theirs` what each choice gives. */
export type Status = Readonly<
  | { kind: "saved" | "saving" | "deleted" }
  | { kind: "failed" | "broken"; message: string }
  | ({ kind: "conflict"; page: string; held: string } & Merged)
>;

/** A status, or else that something in the page has yet to be entered, which takes a moment or takes the user. */
export type SaveState = Status["kind"] | "editing" | "unentered";

/**
 * Keeps the store's committed notebook and its storage in step. What each side has changed since their last common
 * text goes to the other. If those changes overlap, neither side is touched until the user chooses.
 */
export class Sync {
  readonly storage: NotebookStorage;
  status: Status = { kind: "saving" };
  readonly outside: OutsideChanges;
  /** Changes whenever the files of the levels do, if the storage has them. */
  levels: string | undefined;
  /** The same for the numbers of the game cells. */
  games: string | undefined;
  /** About the exports. */
  warnings: readonly string[] = [];
  mismatches: readonly Mismatch[] = [];
  readonly #store: Store;
  readonly #changed: () => void;
  readonly #stopped = new AbortController();
  readonly #versions = new SavedVersions();
  /** The last text that both sides had. Undefined if the storage has none. */
  #base: string | undefined;
  /** A save whose answer has not come, and which may have been written even so. */
  #unanswered: string | undefined;
  #notebook: Notebook;
  #text: string;
  #trusted: boolean;
  #reportedState: SaveState | undefined;
  #isKeptForReload = false;
  #isWaitingOnGesture = false;
  #next?: Promise<void>;
  #last = Promise.resolve();

  constructor(store: Store, storage: NotebookStorage, { base, sent }: Omit<UnsavedEdits, "text">, changed: () => void) {
    this.storage = storage;
    this.outside = new OutsideChanges(store);
    this.#store = store;
    this.#base = base;
    this.#unanswered = sent;
    this.#versions.beginAt(base);
    this.#changed = () => {
      this.#reportedState = this.state;
      changed();
    };
    this.#notebook = store.editor.committed;
    this.#text = printNotebook(this.#notebook);
    this.#trusted = store.session.trusted;
    const unsubscribe = store.subscribe(() => this.#storeChanged());
    this.#stopped.signal.addEventListener("abort", unsubscribe);
    storage.watch(() => this.run(), this.#stopped.signal);
    this.#keepUnsaved();
    this.run();
  }

  get text(): string {
    return this.#text;
  }

  get isAhead(): boolean {
    return this.#text !== this.#base;
  }

  /** It is "saved" only when the storage has all that the page shows. */
  get state(): SaveState {
    const { kind } = this.status;
    if (kind !== "saved" && kind !== "saving") return kind;
    const { drafts, isPreviewing } = this.#store;
    const { unentered, orphans } = drafts;
    if (orphans.length > 0 || unentered.some(({ holdUp }) => holdUp)) return "unentered";
    if (isPreviewing || unentered.length > 0) return "editing";
    return this.isAhead ? "saving" : kind;
  }

  /** Whether this page holds the only copy of some edit. */
  get isAtRisk(): boolean {
    const { kind } = this.status;
    return kind === "deleted" || ((this.isAhead || kind === "conflict") && !this.#isKeptForReload);
  }

  stop(): void {
    this.#stopped.abort();
  }

  /** Brings the two sides in step. Rounds never overlap, and all who ask during one share the next. */
  run(): Promise<void> {
    this.#next ??= this.#last.then(async () => {
      this.#next = undefined;
      const status = await this.#round().catch(({ message }: Error): Status => ({ kind: "failed", message }));
      if (this.#stopped.signal.aborted) return;
      this.status = status;
      this.#keepUnsaved();
      this.#changed();
    });
    this.#last = this.#next;
    return this.#next;
  }

  /** Ends a conflict. The version that was not chosen is one undo away. */
  choose(side: keyof Merged): Promise<void> {
    const { status } = this;
    if (status.kind === "conflict" && status.page === this.#text) {
      const choices = [status[side === "mine" ? "theirs" : "mine"], status[side]];
      const notebooks = choices.map((text) => reconcileWith(text)(this.#notebook));
      this.#agreeOn(status.held);
      for (const notebook of notebooks) this.#store.edit("commit", () => notebook);
    }
    return this.run();
  }

  /** Writes a deleted notebook again. */
  restore(): Promise<void> {
    this.#base = undefined;
    return this.run();
  }

  async #round(): Promise<Status> {
    const held = await this.storage.read();
    if (this.#stopped.signal.aborted) return this.status;
    this.storage.trust?.(this.#trusted);
    this.levels = held.levels;
    this.games = held.games;
    this.warnings = held.warnings ?? [];
    this.mismatches = held.mismatches ?? [];
    if (held.broken) return { kind: "broken", message: held.broken };
    if (held.text === undefined) return this.isAhead ? this.#write(held) : { kind: "deleted" };

    if (this.#wasWritten(held.text)) this.#saved(this.#unanswered!);
    this.#unanswered = undefined;
    if (held.text === this.#text && this.isAhead) this.#agreeOn(held.text);
    const stop = held.text === this.#base ? undefined : this.#takeIn(held.text);
    return stop ?? (this.isAhead ? this.#write(held) : { kind: "saved" });
  }

  async #write(over: Held): Promise<Status> {
    const text = this.#text;
    this.#unanswered = text;
    this.#keepUnsaved();
    if (await this.storage.write(text, over)) this.#saved(text);
    this.#unanswered = undefined;
    if (!this.isAhead) return { kind: "saved" };
    this.run();
    return { kind: "saving" };
  }

  /** Merges a change from outside into the page, or gives the status in which that has to wait. */
  #takeIn(held: string): Status | undefined {
    const { status } = this;
    const store = this.#store;
    store.drafts.pause();
    // A drag ends in an edit of what it began on, so nothing may change under it.
    this.#isWaitingOnGesture = store.isPreviewing;
    if (store.isPreviewing) return status.kind === "conflict" ? status : { kind: "saving" };
    const [before, page] = [this.#notebook, this.#text];
    if (status.kind === "conflict" && status.held === held && status.page === page) return status;
    const conflict = (merged: Merged): Status => ({ kind: "conflict", page, held, ...merged });
    const base = this.#base;
    if (base === undefined) return conflict({ mine: page, theirs: held });

    const { typingIn } = store.drafts;
    const { origin = base, isOversight } = this.#versions.staleness(held, typingIn) ?? {};
    const common = isOversight ? origin : base;
    // The edits that were overlooked count as unsaved again, so that a reload finds them if this ends in a conflict.
    if (isOversight) this.#agreeOn(common);
    const { mine: text, theirs } = mergeNotebooks(common, page, held);
    if (text !== theirs) return conflict({ mine: text, theirs });
    const after = reconcileWith(text)(before);
    if (typingIn !== undefined && !blockById(after, typingIn)) return conflict({ mine: page, theirs });

    this.#agreeOn(held);
    store.edit("commit", () => after);
    // What the other editor meant is a guess, so the other reading is offered.
    const offer = (to: string): Offer | undefined => (to === text ? undefined : { from: text, to });
    if (isOversight) this.outside.add({ before, after, leaveOut: offer(mergeNotebooks(base, page, held).theirs) });
    else this.outside.add({ before, after, bringBack: offer(mergeNotebooks(origin, base, text).mine) });
    return undefined;
  }

  /** Whether the save that was never answered is what the storage has, or what that was made from. */
  #wasWritten(held: string): boolean {
    const sent = this.#unanswered;
    if (sent === undefined || held === this.#base) return false;
    return held === sent || nearest(held, [this.#base ?? "", sent]) === sent;
  }

  #saved(text: string): void {
    this.#base = text;
    this.#versions.add(text, this.#store.drafts.typingIn);
  }

  #agreeOn(held: string): void {
    this.#base = held;
    this.#versions.beginAt(held);
  }

  #storeChanged(): void {
    const { editor, session, isPreviewing } = this.#store;
    const isWaitOver = this.#isWaitingOnGesture && !isPreviewing;
    if (editor.committed === this.#notebook && session.trusted === this.#trusted && !isWaitOver) {
      if (this.state !== this.#reportedState) this.#changed();
      return;
    }
    this.#notebook = editor.committed;
    this.#text = printNotebook(editor.committed);
    this.#trusted = session.trusted;
    this.#isWaitingOnGesture = false;
    this.outside.follow(this.#text);
    this.#keepUnsaved();
    this.#changed();
    this.run();
  }

  #keepUnsaved(): void {
    const unsaved = { base: this.#base, text: this.#text, sent: this.#unanswered };
    this.#isKeptForReload = (this.storage.keepUnsaved?.(this.isAhead ? unsaved : undefined) ?? false) && this.isAhead;
  }
}
