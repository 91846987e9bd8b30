import { InputError } from "../../../sim/common/input-error.ts";
import { attempt, type Result } from "../../../sim/common/result.ts";
import { madeOnce } from "../../../sim/common/sets.ts";
import type { ReadFile } from "../../text/paths.ts";
import type { LevelFile } from "../level.ts";
import { openLevelFile } from "../readers/formats.ts";
import type { Named } from "../readers/level-format.ts";
import { chosenLevelOf } from "./chosen-level.ts";
import type { Imported } from "./compose.ts";
import { importLevel } from "./import.ts";
import type { ImportOptions } from "./settings.ts";

/** Imports are kept for as many sets of options as this, since each keystroke in a cell's source makes another. */
const MOST_KEPT = 200;

/** Imports from files that do not change while it lives, so each is parsed once. */
export class LevelCache {
  readonly read: ReadFile;
  readonly #files = new Map<string, LevelFile>();
  readonly #imports = new Map<string, Result<Imported> | undefined>();

  constructor(read: ReadFile) {
    this.read = read;
  }

  open({ file, legend, player }: Named): LevelFile {
    const key = JSON.stringify([file, legend, player]);
    return madeOnce(this.#files, key, () => openLevelFile({ file, legend, player }, this.read));
  }

  readonly source: LevelSource = (options) => {
    const key = JSON.stringify(options);
    if (!this.#imports.has(key)) {
      if (this.#imports.size === MOST_KEPT) this.#imports.clear();
      const result = attempt(() => this.#import(options));
      this.#imports.set(key, result.status === "ready" && !result.value ? undefined : (result as Result<Imported>));
    }
    return this.#imports.get(key);
  };

  #import(options: ImportOptions): Imported | undefined {
    try {
      return this.read(options.file) === undefined
        ? undefined
        : importLevel(chosenLevelOf(this.open(options), options), options);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${options.file}: ${error.message}`) : error;
    }
  }
}

/**
 * Imports for a caller that reads no files itself. Undefined if the file is not at hand.
 * While the file is the same, so is the result.
 */
export type LevelSource = (options: ImportOptions) => Result<Imported> | undefined;
