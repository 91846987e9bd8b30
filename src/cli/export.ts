import { dirname, resolve } from "node:path";
import { unnamedTuningOf } from "../cells/exports/export-tunings.ts";
import { requestOf } from "../cells/exports/update-request.ts";
import { isTuningKind, nearestName } from "../cells/notebook/file.ts";
import { namedExports } from "../cells/notebook/front-matter.ts";
import { exportTuning, type Format, formatNamed, formatOfFile, rateOffer } from "../formats/export/export.ts";
import { extensionOf, stemOf } from "../formats/text/file-name.ts";
import { readTilePx } from "../formats/text/tile-px.ts";
import type { UpdateRequest } from "../formats/tuning-files/own-file.ts";
import { InputError } from "../sim/common/input-error.ts";
import { defaults, type Key, keys } from "../sim/tuning/constants.ts";
import { valuesOf } from "../sim/tuning/resolve.ts";
import {
  chooseTuning,
  chosenName,
  openFile,
  type Source,
  settingsIn,
  type TuningFlags,
  tuningFlags,
} from "./choose-tuning.ts";
import { parseFlags } from "./flags.ts";
import { realPath } from "./io/files.ts";
import { NotebookFile } from "./io/notebook-file.ts";
import { warn } from "./io/output.ts";
import { UpdateRecords } from "./io/update-records.ts";
import { updateExport, writeExport } from "./io/write-export.ts";

const options = {
  ...tuningFlags,
  format: { type: "string" },
  "tile-px": { type: "string" },
  mover: { type: "boolean" },
  global: { type: "boolean" },
  out: { type: "string" },
  force: { type: "boolean" },
  update: { type: "string" },
} as const;

export async function exportCommand(args: string[]): Promise<void> {
  const { file, flags } = parseFlags(args, options);
  const { out, update, force, mover, global } = flags;
  if (out !== undefined && update !== undefined) throw new InputError("give either --out or --update, not both");
  if (force && (out ?? update) === undefined) throw new InputError("--force goes with --out or --update");
  const tilePx = flags["tile-px"] === undefined ? undefined : readTilePx("--tile-px", flags["tile-px"]);

  if (update !== undefined) {
    if (flags.format !== undefined && flags.format !== extensionOf(update)) {
      throw new InputError(`--update keeps ${update} in its own language, so leave out --format ${flags.format}`);
    }
    if (mover || global) throw new InputError(`--update adds no code to ${update}, so leave out --mover and --global`);
    if (tilePx !== undefined) warn("--tile-px is not used: --update keeps the file's own units");
    return updateFrom(file, update, flags);
  }

  const source = await openFile(file);
  const [tuning, name] = [chooseTuning(source, flags), chosenName(source, flags)];
  const format = chooseFormat(flags.format, out);
  const offer = "tick_rate" in settingsIn(flags) ? undefined : rateOffer(tuning, format);
  if (offer) warn(`${offer.reason}; to solve for that rate, add --set tick_rate=${offer.tickRate}`);
  const asked = { tilePx, mover, global, name };
  if (out === undefined) process.stdout.write(exportTuning(tuning, format, asked));
  else console.log(writeExport(out, tuning, format, asked, force) ? `Wrote ${out}${from(name)}` : upToDate(out, name));
}

async function updateFrom(
  file: string | undefined,
  path: string,
  flags: TuningFlags & Readonly<{ force?: boolean }>,
): Promise<void> {
  const source = await openFile(file ?? path);
  const cell = flags.tuning ?? (source instanceof NotebookFile ? tuningFor(source, path) : undefined);
  const tuning = chooseTuning(source, { ...flags, tuning: cell });
  const name = chosenName(source, { tuning: cell });
  const overrides = valuesOf(tuning, Object.keys(settingsIn(flags)) as Key[]);
  // A file that is its own tuning is changed by --set alone, and has nothing to differ from.
  const isOwnTuning = file === undefined || realPath(file) === realPath(path);
  const update = isOwnTuning
    ? { ...updateExport(path, { tuning, sets: [], overrides }), differences: [] }
    : updateExport(
        path,
        { ...requestIn(source, cell, path), name, overrides, forced: flags.force ? keys : [] },
        { file, cell, records: new UpdateRecords() },
      );

  const { changes, warnings, differences, hasOldMover } = update;
  for (const warning of warnings) warn(`${path}: ${warning}`);
  for (const { text } of differences) warn(`${path}: ${text}; --force writes the whole tuning`);
  const isBehind = differences.length > 0 || hasOldMover;
  const idle = isBehind ? `Nothing was written to ${path}${from(name)}` : upToDate(path, name);
  console.log([changes.length > 0 ? `Updated ${path}${from(name)}` : idle, ...changes].join("\n  "));
}

function requestIn(source: Source, cell: string | undefined, path: string): UpdateRequest {
  if (!(source instanceof NotebookFile)) return source;
  return cell === undefined ? { tuning: defaults, sets: [] } : requestOf(source.graph, cell, path);
}

/** The tuning that the notebook exports to this file, else the one that came from it, else the first. */
function tuningFor({ graph, path: notebookPath }: NotebookFile, path: string): string | undefined {
  const { notebook } = graph;
  const named = namedExports(notebook.head).find((each) => resolve(dirname(notebookPath), each.path) === resolve(path));
  if (named) return named.tuning ?? unnamedTuningOf(notebook, named);
  // A cell that an earlier release made from a file has only its name to show for it.
  const namesake = graph.cell(nearestName(stemOf(path)));
  return unnamedTuningOf(notebook, { path, update: true }, isTuningKind(namesake?.kind) ? namesake : undefined);
}

const from = (name: string | undefined): string => (name ? ` from ${name}` : "");
const upToDate = (path: string, name: string | undefined): string =>
  `${path} is up to date${name ? ` with ${name}` : ""}`;

function chooseFormat(asked: string | undefined, path = ""): Format {
  if (asked !== undefined) return formatNamed(asked);
  if (extensionOf(path) !== "js") return formatOfFile(path) ?? "ts";
  throw new InputError('cannot export as "js"; to change the values in a file that you have, use --update');
}
