import type { LevelFiles } from "../../cells/importing/level-files.ts";
import { type GameQuery, queryOf } from "../../cells/kinds/game.ts";
import { levelCells } from "../../cells/levels/snapshots.ts";
import { printNotebook } from "../../cells/notebook/file.ts";
import type { Application } from "../../cells/own-game/apply.ts";
import { gameSettingsIn } from "../../cells/own-game/game-cache.ts";
import type { ScriptChange } from "../../cells/own-game/script-changes.ts";
import type { Store } from "../../cells/store/store.ts";
import type { Imported } from "../../formats/levels/import/compose.ts";
import { type ImportOptions, importOptionsOf } from "../../formats/levels/import/settings.ts";
import type { Numbers } from "../../formats/own-game/model/numbers.ts";
import { folderPrefix, joined } from "../../formats/text/paths.ts";
import { Answers } from "./answers.ts";
import { filesAt } from "./folder-files.ts";
import { FolderReader } from "./folder-reader.ts";
import { ofHandle, type PickedFolder } from "./picked-folder.ts";
import { recallFolder, rememberFolder } from "./remembered-folders.ts";
import { writeFiles } from "./write-files.ts";

/** A browser does not say when a file changes, so they are looked at this often. */
const POLL_MS = 700;

/** What the folder needs of the tab that has the notebook open. */
type Host = Readonly<{ store: Store; key: string; levelFiles: LevelFiles }> & {
  scriptChanges: readonly ScriptChange[];
};

/** The folder of the game that a notebook in this browser is about. While it is at hand, the cells read their files from it. */
export class GameFolder {
  /** One that the notebook had before, and that the browser must be asked for again. */
  locked: FileSystemDirectoryHandle | undefined;
  /** Why the files cannot be read just now. */
  problem: string | undefined;
  readonly #host: Host;
  readonly #key: string;
  #reader: FolderReader | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(host: Host) {
    this.#host = host;
    this.#key = host.key;
  }

  get picked(): PickedFolder | undefined {
    return this.#reader?.folder;
  }

  /** Takes up the folder that this notebook last had, as far as the browser allows without asking. */
  async recall(): Promise<void> {
    await this.#reporting(async () => {
      const handle = await recallFolder(this.#key);
      const isAllowed = (await handle?.queryPermission({ mode: "read" })) === "granted";
      if (this.#reader) return;
      this.locked = handle;
      if (isAllowed) await this.use(ofHandle(handle!));
    });
  }

  /** Must be called from a click. */
  async unlock(): Promise<void> {
    const handle = this.locked!;
    if ((await handle.requestPermission({ mode: "readwrite" })) !== "granted")
      throw new Error(`the browser was not allowed to open ${handle.name}`);
    await this.use(ofHandle(handle));
  }

  /** Throws unless the folder holds the game. It may be the game's own or the notebook's. */
  async use(folder: PickedFolder): Promise<void> {
    const { root = ".", script } = gameSettingsIn(this.#host.store.editor.committed)[0] ?? {};
    const top = folderPrefix(root);
    const [isGames, isNotebooks] = script ? await filesAt(folder, [joined("", script), joined(top, script)]) : [];
    if (script && !isGames && !isNotebooks)
      throw new Error(`${folder.name} has no ${script}: choose the game's top folder`);
    if (this.#isClosed) return;
    this.#drop();
    this.locked = undefined;
    const reader = new FolderReader(folder, isGames ? top : "");
    this.#reader = reader;
    await this.#reporting(async () => {
      await this.#reread(reader);
      await rememberFolder(this.#key, folder.handle);
    });
    if (folder.handle) this.#poll(reader);
  }

  close(): void {
    this.#isClosed = true;
    this.#drop();
  }

  /** What Apply would write, from the files as they are now. */
  async plan(): Promise<Application> {
    const reader = this.#reader!;
    // Without a handle, only reading a file again tells whether it has changed.
    if (!reader.folder.handle) await reader.relist();
    else if (await reader.hasChanged()) await this.#reread(reader);
    return reader.ask("plan", printNotebook(this.#host.store.editor.committed));
  }

  /** Must be called from a click, the first time. */
  async allowWriting(): Promise<void> {
    const handle = this.picked!.handle!;
    if ((await handle.requestPermission({ mode: "readwrite" })) !== "granted")
      throw new Error(`the browser was not allowed to write in ${handle.name}`);
  }

  /** Writes all of the changes or none. The cells then have the new numbers. */
  async write({ changes }: Application): Promise<void> {
    const reader = this.#reader!;
    await this.allowWriting();
    await writeFiles(
      reader.folder.handle!,
      changes.map((change) => ({ ...change, file: change.file.slice(reader.prefix.length) })),
    );
    await this.#reread(reader);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    this.#reader?.close();
    this.#reader = undefined;
  }

  #poll(reader: FolderReader): void {
    if (reader !== this.#reader) return;
    this.#timer = setTimeout(async () => {
      const isPaused = document.hidden || this.#host.store.isPreviewing;
      // If looking fails, reading will say why.
      if (!isPaused && (this.problem || (await reader.hasChanged().catch(() => true))))
        await this.#reporting(() => this.#reread(reader));
      this.#poll(reader);
    }, POLL_MS);
  }

  /** The cells keep what they had until all that they read is ready. */
  async #reread(reader: FolderReader): Promise<void> {
    await reader.relist();
    const { store, levelFiles } = this.#host;
    const arrived = (): void => {
      store.graph.recheck();
      store.notify();
    };
    const games = new Answers<GameQuery, Numbers>((query) => reader.ask("game", query), arrived);
    const levels = new Answers<ImportOptions, Imported>((options) => reader.ask("level", options), arrived);
    const { committed } = store.editor;
    for (const settings of gameSettingsIn(committed)) await games.load(queryOf(settings));
    for (const [, settings] of levelCells(committed)) await levels.load(importOptionsOf(settings));
    const scriptChanges = await reader.ask("scriptChanges", printNotebook(committed));
    if (reader !== this.#reader) return;
    this.#host.scriptChanges = scriptChanges;
    const { texts } = reader;
    levelFiles.readServed = (path) => texts.get(joined("", path));
    store.graph.games = games.source;
    store.graph.levels = levels.source;
    store.notify();
  }

  /** For work that nobody waits for. Whatever shows the folder hears of its end, as of any change to the store. */
  async #reporting(work: () => Promise<void>): Promise<void> {
    const reader = this.#reader;
    const problem = await work().then(() => undefined, problemOf);
    if (reader && reader !== this.#reader) return;
    this.problem = problem;
    this.#host.store.notify();
  }
}

const problemOf = ({ name, message }: Error): string =>
  name === "NotFoundError" ? "the folder has been moved or deleted" : message;
