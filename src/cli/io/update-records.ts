import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { type LastUpdate, withNewerConstants } from "../../formats/tuning-files/own-file.ts";
import { FileError, readText, readTextIfPresent, realPath, writeText } from "./files.ts";

// What each update left on both sides. It is about this computer's copies, so it stays out of the game's folder.

const RECORD_VERSION = 1;

const values = v.record(v.string(), v.unknown());
const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(RECORD_VERSION),
    source: v.string(),
    cell: v.optional(v.string()),
    tuning: values,
    file: values,
  }),
);

/** `source` is the real path of the file that the tuning came from, and `cell` its name there. */
export type UpdateRecord = LastUpdate & Readonly<{ source: string; cell?: string | undefined }>;

export class UpdateRecords {
  /** For a server whose records cannot be saved, which still knows what it has written itself. */
  readonly #unsaved = new Map<string, UpdateRecord>();

  recall(target: string): UpdateRecord | undefined {
    const path = recordOf(target);
    if (this.#unsaved.has(path) || !existsSync(path)) return this.#unsaved.get(path);
    const { success, output } = v.safeParse(schema, readText(path));
    if (success) return { ...output, ...withNewerConstants(output) };
    throw new FileError(
      path,
      `this record of ${target} is damaged or from a newer Apexbook: delete it to start afresh`,
    );
  }

  /** Gives a warning if it cannot. */
  remember(target: string, record: UpdateRecord): string | undefined {
    const path = recordOf(target);
    const text = JSON.stringify({ version: RECORD_VERSION, ...record });
    try {
      if (readTextIfPresent(path) !== text) writeText(path, text);
      this.#unsaved.delete(path);
      return undefined;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#unsaved.set(path, record);
      return `a later run cannot tell what you change by hand, since this update was not recorded (${error.message})`;
    }
  }
}

function recordOf(target: string): string {
  const folder = process.env.XDG_STATE_HOME || join(homedir(), ".local", "state");
  const name = createHash("sha256").update(realPath(target)).digest("hex");
  return join(folder, "apexbook", `${name.slice(0, 32)}.json`);
}
