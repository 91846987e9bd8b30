import { randomUUID } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import stubborn from "stubborn-fs";
import { decodeText, refuseOversize } from "../../formats/text/file-text.ts";
import type { Place } from "../../sim/common/input-error.ts";
import { InputError } from "../../sim/common/input-error.ts";

/** A mistake in a file, or trouble in reaching it. The message reads `path:line:column: reason`, as editors link it. */
export class FileError extends InputError {
  readonly path: string;

  constructor(path: string, reason: string, place: Place = {}) {
    super(reason, place);
    this.path = path;
    this.message = `${[path, place.line, place.column].filter((part) => part !== undefined).join(":")}: ${reason}`;
  }
}

/** Runs `work`, and names the file in any mistake that it finds or any refusal by the system. */
export function inFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw naming(path, error);
  }
}

export const inFileAsync = <T>(path: string, work: () => Promise<T>): Promise<T> =>
  work().catch((error) => Promise.reject(naming(path, error)));

function naming(path: string, error: unknown): unknown {
  if (error instanceof FileError) return error;
  if (error instanceof InputError) return new FileError(path, error.reason, error.place);
  const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return reason === undefined ? error : new FileError(path, reason);
}

export function readText(path: string, refuseSize = refuseOversize): string {
  return inFile(path, () => {
    const stats = statSync(path);
    if (!stats.isFIFO()) refuseNonFile(stats);
    refuseSize(stats.size);
    const bytes = readFileSync(path);
    refuseSize(bytes.length); // a pipe has no size until it is read
    return decodeText(bytes);
  });
}

export function readTextIfPresent(path: string): string | undefined {
  return statsOf(path) && readText(path);
}

/** A reader sees the old text or the new, never a part. Links and permissions are kept, and missing folders made. */
export function writeText(path: string, text: string): void {
  write(path, text, () => true);
}

/** As `writeText`, but false, with nothing written, if the file is no longer `old`: undefined, if there was none. */
export function writeTextOver(path: string, old: string | undefined, text: string): boolean {
  return write(path, text, () => readTextIfPresent(path) === old);
}

/** A file's next text, and the `old` one that it must still have. */
export type Rewrite = Readonly<{ path: string; old: string; text: string }>;

/** Writes them all, or throws with every file as it was. All the new texts are on the disk before any takes its place. */
export function writeAllOver(rewrites: readonly Rewrite[]): void {
  const reals = rewrites.map(({ path }) => realPath(path));
  const twin = rewrites.find((_, at) => reals.indexOf(reals[at]!) !== at);
  if (twin) throw new FileError(twin.path, "it is reached by two paths, so one change would undo the other");
  const written: Rewrite[] = [];
  // Each write waits, with its text staged, for those after it.
  const writeFrom = (at: number): true => {
    const rewrite = rewrites[at];
    if (rewrite) {
      write(rewrite.path, rewrite.text, () => writeFrom(at + 1));
      written.push(rewrite);
      return true;
    }
    const changed = rewrites.find(({ path, old }) => readTextIfPresent(path) !== old);
    if (changed)
      throw new FileError(changed.path, "it has just been changed by something else, so nothing was written");
    return true;
  };
  try {
    writeFrom(0);
  } catch (error) {
    for (const { path, old, text } of written) writeTextOver(path, text, old);
    throw error;
  }
}

function write(path: string, text: string, isWanted: () => boolean): boolean {
  return inFile(path, () => {
    const stats = statsOf(path);
    // Renaming into place would replace a device or a read-only file without a word.
    if (stats) {
      refuseNonFile(stats);
      accessSync(path, constants.W_OK);
    }
    const real = realPath(path);
    mkdirSync(dirname(real), { recursive: true });
    return replaceFile(real, text, stats, isWanted);
  });
}

/** Where a path leads once its links are followed, whether or not anything is there yet. */
export function realPath(path: string): string {
  return inFile(path, () => {
    if (statsOf(path) || dirname(path) === path) return realpathSync(path);
    const folder = realPath(dirname(path));
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? realPath(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
  });
}

function statsOf(path: string): Stats | undefined {
  return inFile(path, () => statSync(path, { throwIfNoEntry: false }));
}

function refuseNonFile(stats: Stats): void {
  if (!stats.isFile())
    throw new InputError(stats.isDirectory() ? "this is a folder, not a file" : "this is not a file");
}

/** Windows refuses a rename while a virus scanner or a file watcher has either file open. */
const RENAME_PATIENCE_MS = 1000;

/**
 * Writes `text` beside `path` and renames it into place, with the owner and permissions of `old`. `isWanted` is asked
 * at the last moment. Unless this returns true, the old file is as it was.
 */
function replaceFile(path: string, text: string, old: Stats | undefined, isWanted: () => boolean): boolean {
  const temporary = join(dirname(path), `.apexbook-${randomUUID()}.tmp`);
  const file = openSync(temporary, "wx", old?.mode);
  try {
    try {
      // The libraries that do all of this call write() once, and so take a nearly full disk for success.
      writeFileSync(file, text);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    if (old) {
      stubborn.attempt.chownSync(temporary, old.uid, old.gid);
      stubborn.attempt.chmodSync(temporary, old.mode);
    }
    if (!isWanted()) return false;
    stubborn.retry.renameSync({ timeout: RENAME_PATIENCE_MS })(temporary, path);
    return true;
  } finally {
    rmSync(temporary, { force: true });
  }
}
