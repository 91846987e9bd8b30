import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, rmSync, type Stats, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import stubborn from "stubborn-fs";

/** Windows refuses a rename while a virus scanner or a file watcher has either file open. */
const RENAME_PATIENCE_MS = 1000;

/**
 * Writes `text` beside `path` and renames it into place, with the owner and permissions of `old`. `isWanted` is asked
 * at the last moment. Unless this returns true, the old file is as it was.
 */
export function replaceFile(path: string, text: string, old: Stats | undefined, isWanted: () => boolean): boolean {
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
