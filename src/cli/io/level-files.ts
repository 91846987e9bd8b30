import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { LevelSource } from "../../formats/levels/import/level-cache.ts";
import { LevelCache } from "../../formats/levels/import/level-cache.ts";
import { refuseLevelBytes } from "../../formats/levels/level.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { FileError, readText } from "./files.ts";
import { warn } from "./output.ts";

/** The files that a notebook's level cells name, as they are now. */
export const levelsBeside = (notebook: string): LevelSource =>
  new LevelCache((path) => readLevelFile(dirname(notebook), path)).source;

/** The same, with a warning for each file that is not there. */
export function levelsOrSnapshots(notebook: string): LevelSource {
  const source = levelsBeside(notebook);
  const missing = new Set<string>();
  return (options) => {
    const result = source(options);
    if (!result && !missing.has(options.file)) {
      missing.add(options.file);
      warn(`${notebook}: "${options.file}" was not found, so its cell has only its snapshot to go by`);
    }
    return result;
  };
}

/** A level or one of its parts, if it is there. The caller names the file in any mistake. */
export function readLevelFile(folder: string, path: string): string | undefined {
  const whole = resolve(folder, path);
  try {
    statSync(whole);
  } catch {
    return undefined;
  }
  try {
    return readText(whole, refuseLevelBytes);
  } catch (error) {
    throw error instanceof FileError ? new InputError(error.reason) : error;
  }
}
