import { basename } from "node:path";
import { hasValidChecksum } from "../../formats/export/checksum.ts";
import type { ExportOptions } from "../../formats/export/contents.ts";
import { exportTuning, type Format } from "../../formats/export/export.ts";
import { type OwnFileUpdate, type UpdateRequest, updateOwnFile } from "../../formats/tuning-files/own-file.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { FileError, inFile, readText, readTextIfPresent, realPath, writeText, writeTextOver } from "./files.ts";
import type { UpdateRecords } from "./update-records.ts";

// Each throws a `FileError`, and leaves the file as it was, if it is broken or holds work that would be lost.

/** False if the file already said the same. */
export function writeExport(
  path: string,
  tuning: Tuning,
  format: Format,
  options: ExportOptions,
  force = false,
): boolean {
  const text = exportTuning(tuning, format, { ...options, fileName: basename(path) });
  if (force) {
    writeText(path, text);
    return true;
  }
  const old = readTextIfPresent(path);
  if (old !== undefined && !hasValidChecksum(old)) {
    throw new FileError(
      path,
      "not replaced, because it has no valid checksum: it was written or edited by hand. " +
        "Change just its values with --update (update: true in a notebook), or replace it with --force",
    );
  }
  writeIfChanged(path, old, text);
  return text !== old;
}

/** `from` is where the tuning is written. With it, what the update leaves goes in `records`, to tell a change by hand. */
export function updateExport(
  path: string,
  request: UpdateRequest,
  from?: Readonly<{ file: string; cell?: string | undefined; records: UpdateRecords }>,
): OwnFileUpdate {
  const old = readText(path);
  const source = from && realPath(from.file);
  const record = from?.records.recall(path);
  // What another notebook held is no change made in this one.
  const last =
    record && record.source !== source ? { ...record, tuning: request.last?.tuning ?? request.tuning } : record;
  const update = inFile(path, () => updateOwnFile(path, old, { ...request, last: last ?? request.last }));
  writeIfChanged(path, old, update.text);
  const trouble = source && from.records.remember(path, { source, cell: from.cell, ...update.last });
  return trouble ? { ...update, warnings: [...update.warnings, trouble] } : update;
}

/** A game that watches the file reloads on every write, even one that changes nothing. */
function writeIfChanged(path: string, old: string | undefined, text: string): void {
  if (text !== old && !writeTextOver(path, old, text)) {
    throw new FileError(path, "not written, because something else was saving it just then");
  }
}
