import { randomUUID } from "node:crypto";
import { dirname, resolve } from "node:path";
import { type GameSource, queryOf } from "../../cells/kinds/game.ts";
import type { Notebook } from "../../cells/notebook/file.ts";
import { type FolderAt, GameCache, gameSettingsIn, keyOf } from "../../cells/own-game/game-cache.ts";
import { type HeldGames, heldGames } from "../../cells/own-game/held-games.ts";
import { type ScriptChange, scriptChangesIn } from "../../cells/own-game/script-changes.ts";
import { gamesBeside } from "../io/game-folder.ts";
import { refuseOutside } from "../io/root-folder.ts";
import { WatchedFiles } from "./watched-files.ts";

/** The numbers of a notebook's game cells, read again whenever a file that led to them changes. The page needs no parser. */
export class ServedGames {
  readonly #file: string;
  readonly #root: string;
  readonly #changed: () => void;
  readonly #watched = new WatchedFiles(() => void this.read());
  #notebook: Notebook | undefined;
  #keys = "";
  #reading = Promise.resolve();
  #isClosed = false;
  held: HeldGames = [];
  scriptChanges: readonly ScriptChange[] = [];
  /** Undefined until each game cell of the notebook has its answer. */
  source: GameSource | undefined = () => undefined;
  /** New whenever `held` or `scriptChanges` is, and undefined if there is no game. */
  stamp: string | undefined;

  constructor(file: string, root: string, changed: () => void) {
    this.#file = file;
    this.#root = root;
    this.#changed = changed;
  }

  follow(notebook: Notebook): void {
    this.#notebook = notebook;
    const keys = gameSettingsIn(notebook).map(queryOf).map(keyOf).join();
    if (keys === this.#keys) return;
    this.#keys = keys;
    this.source = undefined;
    void this.read();
  }

  close(): void {
    this.#isClosed = true;
    this.#watched.close();
  }

  /** The files as they are now, of which none outside the root can be had. `touched` gets the path of each that is asked for. */
  folders(touched = new Set<string>()): FolderAt {
    const folderAt = gamesBeside(this.#file, (path) => {
      refuseOutside(path, this.#root);
      touched.add(path);
    });
    return (root) => {
      refuseOutside(resolve(dirname(this.#file), root), this.#root);
      return folderAt(root);
    };
  }

  /** Readings never overlap, so that an older one cannot have the last word. */
  read(): Promise<void> {
    this.#reading = this.#reading.then(() => this.#readNow());
    return this.#reading;
  }

  async #readNow(): Promise<void> {
    const [keys, touched] = [this.#keys, new Set<string>()];
    const folderAt = this.folders(touched);
    const cache = new GameCache(folderAt);
    const source = await cache.load(this.#notebook!);
    const scriptChanges = await scriptChangesIn(this.#notebook!, folderAt);
    if (this.#isClosed || keys !== this.#keys) return;
    const held = heldGames(cache.results);
    const isNews = JSON.stringify([held, scriptChanges]) !== JSON.stringify([this.held, this.scriptChanges]);
    const wasAwaited = !this.source;
    if (isNews) this.stamp = held.length > 0 ? randomUUID() : undefined;
    this.held = held;
    this.scriptChanges = scriptChanges;
    this.source = source;
    this.#watched.watch(touched);
    if (isNews || wasAwaited) this.#changed();
  }
}
