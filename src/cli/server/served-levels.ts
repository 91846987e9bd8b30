import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { levelCells } from "../../cells/levels/snapshots.ts";
import type { Notebook } from "../../cells/notebook/file.ts";
import type { HeldLevels } from "../../cells/saving/notebook-storage.ts";
import { openLevelFile } from "../../formats/levels/readers/formats.ts";
import type { Named } from "../../formats/levels/readers/level-format.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { readLevelFile } from "../io/level-files.ts";
import { refuseOutside } from "../io/root-folder.ts";
import { WatchedFiles } from "./watched-files.ts";

/** The files that a notebook's level cells name, and those that these name in turn. No other file is touched. */
export class ServedLevels {
  readonly #folder: string;
  readonly #root: string;
  readonly #changed: () => void;
  #named: readonly Named[] = [];
  readonly #watched = new WatchedFiles(() => this.#regather());
  /** As JSON. */
  files = "[]";
  /** New whenever the files are, and undefined if there are none. */
  stamp: string | undefined;

  constructor(folder: string, root: string, changed: () => void) {
    this.#folder = folder;
    this.#root = root;
    this.#changed = changed;
  }

  follow(notebook: Notebook): void {
    const named = levelCells(notebook).map(([, { file, legend, player }]) => ({ file, legend, player }));
    if (JSON.stringify(named) === JSON.stringify(this.#named)) return;
    this.#named = named;
    this.#gather();
  }

  close(): void {
    this.#watched.close();
  }

  #regather(): void {
    const before = this.stamp;
    this.#gather();
    if (this.stamp !== before) this.#changed();
  }

  /** Opens each level, to learn which files it asks for. The page opens them again, and reports what is wrong. */
  #gather(): void {
    const files = new Map<string, HeldLevels[number][1]>();
    const allowed = new Set<string>();
    const read = (path: string): string | undefined => {
      if (!files.has(path)) {
        const result = attempt(() => {
          refuseOutside(resolve(this.#folder, path), this.#root);
          allowed.add(resolve(this.#folder, path));
          return readLevelFile(this.#folder, path);
        });
        files.set(path, result.status === "failed" ? { refusal: result.reason } : { text: result.value });
      }
      const { text, refusal } = files.get(path)!;
      if (refusal) throw new InputError(refusal);
      return text;
    };
    for (const named of new Map(this.#named.map((each) => [JSON.stringify(each), each])).values()) {
      const file = latest(attempt(() => openLevelFile(named, read)));
      for (const index of file?.levels.keys() ?? []) attempt(() => file!.open(index));
    }
    const json = JSON.stringify([...files] satisfies HeldLevels);
    if (json !== this.files) this.stamp = files.size > 0 ? randomUUID() : undefined;
    this.files = json;
    this.#watched.watch(allowed);
  }
}
