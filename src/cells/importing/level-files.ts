import { refuseLevelBytes } from "../../formats/levels/level.ts";
import { fileNameOf } from "../../formats/text/file-name.ts";
import { decodeText } from "../../formats/text/file-text.ts";
import type { ReadFile } from "../../formats/text/paths.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { plainPath } from "../levels/same-file.ts";

/** By name, since a browser does not say which folder a file is from. */
export type Chosen = ReadonlyMap<string, () => string>;

/** The level files that the page can read just now, for the notebook that is open. */
export type LevelFiles = {
  /** What the user last chose with each level, by that level's path. */
  readonly chosen: Map<string, Chosen>;
  /** Reads those that the server follows. */
  readServed?: ReadFile | undefined;
};

/** A file is refused only if it is asked for, so images and the like can come along. */
export async function readChosen(files: readonly File[]): Promise<Chosen> {
  const entries = files.map(async (file) => {
    const fits = attempt(() => refuseLevelBytes(file.size)).status === "ready";
    const bytes = fits ? await file.arrayBuffer() : new ArrayBuffer(0);
    const text = (): string => {
      refuseLevelBytes(file.size);
      return decodeText(bytes);
    };
    return [file.name, text] as const;
  });
  return new Map(await Promise.all(entries));
}

/** So that a level can be changed, or chosen again, without its tilesets. */
export function rememberChosen(files: LevelFiles, file: string, chosen: Chosen): void {
  const path = plainPath(file);
  files.chosen.set(path, new Map([...(files.chosen.get(path) ?? []), ...chosen]));
}

/** The text of a file that the server follows. */
export function onDisk({ readServed }: LevelFiles, path: string): string | undefined {
  return latest(attempt(() => readServed?.(path)));
}

/** Reads what was just chosen, or else what is on disk, or else what was last chosen with `file`. */
export function readerOf(files: LevelFiles, file: string, chosen: Chosen = new Map()): ReadFile {
  const { readServed } = files;
  const earlier = files.chosen.get(plainPath(file));
  return (path) => {
    const name = fileNameOf(path);
    if (chosen.has(name)) return chosen.get(name)!();
    const followed = attempt(() => readServed?.(path));
    const text = latest(followed) ?? earlier?.get(name)?.();
    if (text === undefined && followed.status === "failed" && chosen.size === 0) throw new InputError(followed.reason);
    return text;
  };
}
