import * as v from "valibot";
import starter from "../../../notebooks/first-jump.md?raw";
import type { LevelFiles } from "../../cells/importing/level-files.ts";
import { type Notebook, parseNotebook } from "../../cells/notebook/file.ts";
import { reconcileWith } from "../../cells/notebook/reconcile.ts";
import type { ScriptChange } from "../../cells/own-game/script-changes.ts";
import type { NotebookStorage } from "../../cells/saving/notebook-storage.ts";
import { SERVER_META, type Served } from "../../cells/saving/notebook-storage.ts";
import { Sync } from "../../cells/saving/sync.ts";
import type { Store } from "../../cells/store/store.ts";
import { lazily } from "../common/lazy.ts";
import { download } from "../common/local-files.ts";
import type { GameFolder } from "../game-folder/game-folder.ts";
import {
  type BrowserNotebook,
  browserStorage,
  lastOpened,
  listNotebooks,
  loadNotebook,
  markOpened,
  newId,
  renameNotebook,
} from "./browser-storage.ts";
import { readNotebookName } from "./notebook-name.ts";
import { NotebookRecord } from "./notebook-record.ts";
import type { FileCopy } from "./opened-files.ts";
import { PageState } from "./page-state.ts";
import { serverStorage } from "./server-storage.ts";

/** The notebook of a first visit. Its id is fixed, so that two tabs share it. */
const FIRST = { id: "first-jump", name: "first-jump.md", text: starter, trusted: true };

const NOT_LOADED_YET = { status: "stale" } as const;

const unsavedEntries = { base: v.optional(v.string()), text: v.string(), sent: v.optional(v.string()) };

const meta = document.querySelector<HTMLMetaElement>(`meta[name="${SERVER_META}"]`);
export const isServed = meta !== null;
export const served: Served | null = meta && JSON.parse(decodeURIComponent(meta.content));

/** A notice replaces an earlier one on the same `topic`, or with the same text. */
export type Notice = Readonly<{ text: string; isError?: boolean; topic?: string }>;
type Opening = Readonly<{
  id?: string;
  storage: NotebookStorage;
  notebook: Notebook;
  /** With edits that were never saved. */
  edited?: Notebook;
  base: string | undefined;
  sent?: string | undefined;
  trusted: boolean;
}>;

/** Which notebook this tab has open. Each is stored on its own, so opening one never replaces another. */
export class NotebookTab extends EventTarget {
  readonly store: Store;
  sync!: Sync;
  /** What it goes by in this browser. Undefined for the served file. */
  notebookId: string | undefined;
  notices: readonly Notice[] = [];
  readonly levelFiles: LevelFiles = { chosen: new Map() };
  /** The copies of opened tuning files for which storage had no room. They last as long as the page. */
  readonly unstoredCopies = new Map<string, FileCopy>();
  /** Of a notebook in this browser, once it has a game cell. */
  gameFolder: GameFolder | undefined;
  /** As of the last reading of the game's files. */
  scriptChanges: readonly ScriptChange[] = [];
  #state: PageState | undefined;
  #downloaded?: string;
  #levels?: string;
  #games?: string;

  constructor(store: Store) {
    super();
    this.store = store;
    store.subscribe(() => this.#state?.keep(store));
  }

  /** What the open notebook's records in this browser go by. */
  get key(): string {
    return this.notebookId ?? served!.route;
  }

  async start(): Promise<void> {
    await this.tryOpening("Your last notebook", () => {
      const id: string | undefined = history.state?.notebook ?? (served ? undefined : lastOpened());
      if (id === FIRST.id || (id !== undefined && loadNotebook(id))) return this.openFromBrowser(id);
      return served
        ? this.openServed()
        : this.openFromBrowser(listNotebooks().find(({ kept }) => kept)?.id ?? FIRST.id);
    });
    if (!this.sync) this.#openInBrowser(newId(), FIRST, starter, starter);

    addEventListener("beforeunload", (event) => (this.#wouldLose || this.store.isPreviewing) && event.preventDefault());
    // A number that was being typed is entered, as it would be if its field were left.
    addEventListener(
      "pagehide",
      () => this.store.isPreviewing && this.store.edit("commit", () => this.store.editor.shown),
    );
    addEventListener("hashchange", () => this.#followLink());
    await this.#followLink();
  }

  /** Opens a notebook that comes from elsewhere. The same one twice is stored once. */
  openUntrusted(name: string, text: string): void {
    const untrusted = { name, text, trusted: false };
    this.#openInBrowser(idOfSame(untrusted) ?? newId(), untrusted, undefined);
  }

  /** A copy of a notebook that ships. */
  openNew(name = "untitled.md", text = starter): void {
    const fresh = { name, text, trusted: true };
    this.#openInBrowser(idOfSame(fresh) ?? newId(), fresh, undefined);
  }

  openFromBrowser(id: string): void {
    const untouched = id === FIRST.id ? FIRST : undefined;
    const kept = loadNotebook(id) ?? untouched;
    if (!kept) throw new Error("it has been deleted");
    this.#openInBrowser(id, kept, kept.text, untouched?.text);
  }

  async openServed(): Promise<void> {
    const record = new NotebookRecord("unsaved", served!.route, unsavedEntries);
    const storage = serverStorage(served!, (unsaved) => record.put(unsaved));
    const { text: onDisk = "" } = await storage.read();
    const { base, text, sent } = record.recover() ?? { base: onDisk, text: onDisk, sent: undefined };
    const notebook = parseNotebook(onDisk);
    this.#open({ storage, notebook, edited: reconcileWith(text)(notebook), base, sent, trusted: true });
    if (text !== onDisk) this.showNotice({ text: "Edits that had not reached the file are back." });
  }

  /** Undefined if that part of the page cannot be loaded, or another notebook has been opened meanwhile. */
  async loadGameFolder(): Promise<GameFolder | undefined> {
    const { opened } = this.store;
    const part = await lazily(import("../game-folder/game-folder.ts"));
    if (!part || opened !== this.store.opened) return undefined;
    this.gameFolder ??= new part.GameFolder(this);
    return this.gameFolder;
  }

  /** Renames a notebook that this browser keeps, open or not. Throws a message for the user if it cannot. */
  rename(id: string, typed: string): void {
    const { storage } = this.sync;
    const others = listNotebooks().flatMap((other) => (other.id !== id && other.kept ? other.kept.name : []));
    // The open one may not be stored yet.
    if (id !== this.notebookId && storage.rename) others.push(storage.name);
    const name = readNotebookName(typed, others);
    if (id === this.notebookId) storage.rename?.(name);
    else renameNotebook(id, name);
    this.#changed();
  }

  download(): void {
    download(this.sync.storage.name, this.sync.text, "text/markdown");
    this.#downloaded = this.sync.text;
  }

  /** Runs `work`, which opens `what`, and tells the user if it fails. */
  async tryOpening(what: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.showNotice({ text: `${what} was not opened: ${(error as Error).message}`, isError: true });
    }
  }

  showNotice(notice: Notice): void {
    const topicOf = ({ topic, text }: Notice): string => topic ?? text;
    this.notices = [...this.notices.filter((other) => topicOf(other) !== topicOf(notice)), notice];
    this.#changed();
  }

  dismiss(notice: Notice): void {
    this.notices = this.notices.filter((other) => other !== notice);
    this.#changed();
  }

  get #wouldLose(): boolean {
    return (this.sync.isAtRisk && this.sync.text !== this.#downloaded) || this.#state!.isAtRisk;
  }

  async #followLink(): Promise<void> {
    const { hash, pathname, search } = location;
    if (!hash.startsWith("#notebook=")) return;
    await this.tryOpening("The link", async () => {
      const { unpackLink } = await import("../../cells/notebook/link.ts");
      const { name, text } = await unpackLink(hash);
      this.openUntrusted(name, text);
    });
    // Otherwise a reload would open the link again, in place of the edits made since.
    history.replaceState({ notebook: this.notebookId }, "", pathname + search);
  }

  #openInBrowser(id: string, kept: BrowserNotebook, base: string | undefined, untouched?: string): void {
    const notebook = parseNotebook(kept.text);
    this.#open({ id, storage: browserStorage(id, kept, untouched), notebook, base, trusted: kept.trusted });
  }

  #open({ id, storage, notebook, edited, base, sent, trusted }: Opening): void {
    if (this.sync) {
      if (
        this.#wouldLose &&
        !confirm(`${this.sync.storage.name} is not saved. Give up its edits and open ${storage.name}?`)
      )
        return;
      this.sync.stop();
    }
    const { store } = this;
    this.notebookId = id;
    this.#state = undefined;
    const state = new PageState(this.key);
    const [session, drafts] = [state.recoverSession(), state.recoverDrafts()];
    this.gameFolder?.close();
    this.gameFolder = undefined;
    this.scriptChanges = [];
    this.levelFiles.chosen.clear();
    this.levelFiles.readServed = undefined;
    store.graph.levels = id === undefined ? () => NOT_LOADED_YET : undefined;
    store.graph.games = id === undefined ? () => NOT_LOADED_YET : undefined;
    store.open(notebook, { ...session, trusted });
    if (edited) {
      store.edit("commit", () => edited);
      // The names that were in play are those of the notebook with its unsaved edits.
      store.set(session);
    }
    this.sync = new Sync(store, storage, { base, sent }, () => this.#changed());
    this.#state = state;
    store.drafts.restore(drafts);
    if (drafts.length > 0)
      this.showNotice({ text: "Text that you had typed, and that had not been entered, is back." });
    // Kept by the tab, so that a reload finds this notebook whatever other tabs have opened.
    history.replaceState({ notebook: id }, "");
    if (id !== undefined) markOpened(id);
    if (id !== undefined && store.graph.namesOf("game").length > 0)
      this.loadGameFolder().then((folder) => folder?.recall());
    this.#changed();
  }

  #changed(): void {
    const levels = this.sync?.levels;
    if (levels && levels !== this.#levels) {
      lazily(import("./follow-levels.ts")).then((part) => part?.followLevels(this, served!.route));
    }
    this.#levels = levels;
    const games = this.sync?.games;
    if (games && games !== this.#games)
      lazily(import("./served-games.ts")).then((part) => part?.followGames(this, served!));
    this.#games = games;
    const title = this.sync && `${this.sync.storage.name} · Apexbook`;
    if (title && title !== document.title) document.title = title;
    this.dispatchEvent(new Event("change"));
  }
}

function idOfSame({ name, text, trusted }: BrowserNotebook): string | undefined {
  return listNotebooks().find(({ kept }) => kept?.name === name && kept.text === text && kept.trusted === trusted)?.id;
}
