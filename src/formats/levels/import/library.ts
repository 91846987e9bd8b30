import { InputError } from "../../../sim/common/input-error.ts";
import { attempt, type Result } from "../../../sim/common/result.ts";
import type { LevelFile } from "../level.ts";
import { openLevelFile } from "../readers/formats.ts";
import type { ReadFile } from "../readers/reading.ts";
import type { Imported } from "./compose.ts";
import { importLevel } from "./import.ts";
import type { Recipe } from "./settings.ts";
import { stageOf } from "./stage.ts";

/** Imports are kept for as many recipes as this, since each keystroke in a cell's source makes another. */
const MOST_KEPT = 200;

/** Imports from files that do not change while it lives, so each is parsed once. */
export class Library {
  readonly read: ReadFile;
  readonly #files = new Map<string, LevelFile>();
  readonly #imports = new Map<string, Result<Imported> | undefined>();

  constructor(read: ReadFile) {
    this.read = read;
  }

  open({ file, legend }: Pick<Recipe, "file" | "legend">): LevelFile {
    const key = JSON.stringify([file, legend]);
    if (!this.#files.has(key)) this.#files.set(key, openLevelFile({ file, legend }, this.read));
    return this.#files.get(key)!;
  }

  readonly source: LevelSource = (recipe) => {
    const key = JSON.stringify(recipe);
    if (!this.#imports.has(key)) {
      if (this.#imports.size === MOST_KEPT) this.#imports.clear();
      const result = attempt(() => this.#import(recipe));
      this.#imports.set(key, result.status === "ready" && !result.value ? undefined : (result as Result<Imported>));
    }
    return this.#imports.get(key);
  };

  #import(recipe: Recipe): Imported | undefined {
    try {
      return this.read(recipe.file) === undefined ? undefined : importLevel(stageOf(this.open(recipe), recipe), recipe);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${recipe.file}: ${error.message}`) : error;
    }
  }
}

/**
 * Imports for a caller that reads no files itself. Undefined if the file is not at hand.
 * While the file is the same, so is the result.
 */
export type LevelSource = (recipe: Recipe) => Result<Imported> | undefined;
