import type { LevelCache } from "../../formats/levels/import/level-cache.ts";
import type { Preview } from "../../formats/levels/import/preview.ts";
import type { Settings } from "../../formats/levels/import/settings.ts";
import { fileNameOf, stemOf } from "../../formats/text/file-name.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { plainTuning } from "../edits/plain-tuning.ts";
import { addBlock, addLaterTuning, freeName } from "../edits/structure.ts";
import {
  cellsAt,
  givesSnapshot,
  holdsOtherFile,
  type LevelCell,
  plainPath,
  standInPath,
  withoutPlacesOf,
} from "../levels/same-file.ts";
import { levelCells, refreshSnapshots, setLevel } from "../levels/snapshots.ts";
import { fingerprint, writeLevel } from "../levels/write-level.ts";
import type { Cell } from "../notebook/file.ts";
import type { Store } from "../store/store.ts";
import { type Chosen, type LevelFiles, onDisk, rememberChosen } from "./level-files.ts";

/** What the user has settled, besides the preview. */
export type Plan = Readonly<{
  /** Without one, a new cell goes ahead of the block `before`. */
  cell: Cell | undefined;
  before: number | undefined;
  path: string;
  /** The names of other cells that take their tiles from this file too. */
  alongside: readonly string[];
  /** The settings of the cell that the preview began from. */
  placedFor: Settings;
  addsPlain: boolean;
}>;

/** A previewed file on its way into the notebook: which path it gets, and which cells it changes. */
export class PendingImport {
  readonly #store: Store;
  readonly #files: LevelFiles;
  readonly #cache: LevelCache;
  readonly #chosen: Chosen;
  /** The path by which the preview reads it. */
  readonly #guess: string;

  constructor(store: Store, files: LevelFiles, cache: LevelCache, chosen: Chosen, guess: string) {
    this.#store = store;
    this.#files = files;
    this.#cache = cache;
    this.#chosen = chosen;
    this.#guess = guess;
  }

  /** Whether the guessed path is known for that of a file with other contents. */
  get isOtherFile(): boolean {
    const isSame = this.#isOnDiskAt(this.#guess);
    return isSame === undefined
      ? holdsOtherFile(this.#store.editor.committed, this.#guess, this.#cache.source)
      : !isSame;
  }

  /** The path for `cell` or a new one, if the user gives none. A cell that has the guessed path is being updated. */
  pathFor(cell: Cell | undefined): string {
    const { committed } = this.#store.editor;
    const isOwn = cellsAt(committed, this.#guess).some(([{ name }]) => name === cell?.name);
    return isOwn || !this.isOtherFile ? this.#guess : standInPath(committed, this.#guess);
  }

  /** The other cells with this path, whose tiles are not this file's. */
  outdated(path: string, cell: Cell | undefined): LevelCell[] {
    if (fileNameOf(path) !== fileNameOf(this.#guess)) return [];
    return cellsAt(this.#store.editor.committed, path).filter(
      ([{ name }, settings]) => name !== cell?.name && !givesSnapshot(this.#cache.source, settings),
    );
  }

  /** Makes the edit and gives the cell's name, or throws with the notebook as it was. */
  import({ imported, chosenLevel, levels, layers, settings: shown }: Required<Preview>, plan: Plan): string {
    const store = this.#store;
    const { committed } = store.editor;
    const { before, path: file, alongside, placedFor } = plan;
    if (this.#isOnDiskAt(file) === false) {
      const reason = `${file} on disk differs from the file that you chose, and the cell would follow the one on disk`;
      throw new InputError(`${reason}. Give this file's own path`);
    }
    const cell = levelCells(committed).find(([{ name }]) => name === plan.cell?.name)?.[0];
    const isMoved = plainPath(file) !== plainPath(this.#guess);
    const legendName = fileNameOf(shown.legend ?? "");
    // The level and the layer are written down, so that one added to the file later does not take their place.
    const settings: Settings = {
      ...(!cell && this.isOtherFile ? withoutPlacesOf(placedFor, shown) : shown),
      file,
      legend: isMoved && this.#chosen.has(legendName) ? file.replace(/[^/\\]*$/, "") + legendName : shown.legend,
      level: chosenLevel.level,
      layer: layers.length > 1 ? chosenLevel.main.name : shown.layer,
    };
    const withPlain = plan.addsPlain ? addLaterTuning(plainTuning, before)(committed) : committed;
    const name = cell?.name ?? freeName(withPlain, levels.length > 1 ? chosenLevel.level! : stemOf(file));
    const write = cell
      ? setLevel(cell, settings, imported)
      : addBlock({ kind: "level", name, text: writeLevel("", settings, imported, fingerprint(settings)) }, before);
    store.edit("commit", () => write(refreshSnapshots(this.#cache.source, alongside)(withPlain)));
    rememberChosen(this.#files, file, this.#chosen);
    return name;
  }

  /** Undefined unless the server follows a file at this path. With none chosen, that is the one previewed. */
  #isOnDiskAt(path: string): boolean | undefined {
    const [followed, read] = [onDisk(this.#files, path), this.#chosen.get(fileNameOf(this.#guess))];
    return followed === undefined ? undefined : !read || followed === read();
  }
}
