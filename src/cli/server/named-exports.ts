import { dirname, isAbsolute, join, resolve } from "node:path";
import { unnamedTuningOf } from "../../cells/exports/export-tunings.ts";
import { requestOf } from "../../cells/exports/update-request.ts";
import type { GameSource } from "../../cells/kinds/game.ts";
import type { Notebook } from "../../cells/notebook/file.ts";
import { type NamedExport, namedExports } from "../../cells/notebook/front-matter.ts";
import type { Held, Mismatch } from "../../cells/saving/notebook-storage.ts";
import { formatNamed, formatOfFile, rateOffer } from "../../formats/export/export.ts";
import { tuningNamedIn } from "../../formats/export/header.ts";
import { extensionOf } from "../../formats/text/file-name.ts";
import { InputError } from "../../sim/common/input-error.ts";
import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import { changeTuning } from "../../sim/tuning/resolve.ts";
import { FileError, readTextIfPresent, realPath } from "../io/files.ts";
import { NotebookFile } from "../io/notebook-file.ts";
import { refuseOutside } from "../io/root-folder.ts";
import { UpdateRecords } from "../io/update-records.ts";
import { updateExport, writeExport } from "../io/write-export.ts";

/** One export, with its path from here and the tuning that it is of. */
type Job = Readonly<{ named: NamedExport; path: string; source: NotebookFile; cell: string; tuning: Tuning }>;
type Report = string | Mismatch;

/** Writes the exports that a served notebook names. */
export class NamedExports {
  readonly #file: string;
  readonly #root: string;
  /** By path, the tuning that each export has been of. */
  readonly #tunings = new Map<string, string>();
  readonly #records = new UpdateRecords();

  constructor(file: string, root: string) {
    this.#file = file;
    this.#root = root;
  }

  /** Says what went wrong. One refusal does not stop the rest. */
  write(notebook: Notebook, games: GameSource, forced?: Mismatch): Pick<Held, "warnings" | "mismatches"> {
    const file = this.#file;
    let source: NotebookFile | undefined;
    const taken = new Set([realPath(file)]);
    const reports = namedExports(notebook.head).flatMap((named): Report | Report[] => {
      const path = isAbsolute(named.path) ? resolve(named.path) : join(dirname(file), named.path);
      try {
        refuseOutside(path, this.#root);
        if (taken.has(realPath(path))) throw new InputError("that path is already this notebook or another export");
        taken.add(realPath(path));
        source ??= new NotebookFile(file, notebook, games);
        const job = jobOf(named, path, source);
        return named.update ? this.#update(job, forced) : this.#replace(job);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const refusal = error instanceof FileError ? error : new FileError(file, error.reason, { line: named.line });
        return refusal.path === path ? refusal.message : `${named.path} was not written. ${refusal.message}`;
      }
    });
    const mismatches = reports.filter((report) => typeof report === "object");
    const warnings = reports.map((report) => (typeof report === "object" ? report.text : report));
    return { warnings, ...(mismatches.length > 0 && { mismatches }) };
  }

  #replace(job: Job): string[] {
    const { named, path, source, cell, tuning } = job;
    const { tile_px: tilePx, tick_rate, mover, global } = named;
    const format = formatNamed(named.format ?? formatOfFile(path) ?? extensionOf(path));
    const switched = this.#switchOf(job, () => tuningNamedIn(readTextIfPresent(path) ?? ""));
    writeExport(path, tuning, format, { tilePx, mover, global, name: source.graph.distinctName(cell) });
    const offer = tick_rate === undefined ? rateOffer(tuning, format) : undefined;
    const rate = offer && `${offer.reason}; to solve for that rate, give this export tick_rate: ${offer.tickRate}`;
    return [switched, rate].flatMap((warning) => (warning ? `${named.path}: ${warning}` : []));
  }

  #update(job: Job, forced: Mismatch | undefined): Report[] {
    const { named, path, source, cell, tuning } = job;
    if (named.mover || named.global) throw new InputError("update adds no code, so leave out mover and global");
    // A whole export can be made again, but the values of the user's own file could not be had back.
    const switched = this.#switchOf(job, () => this.#records.recall(path)?.cell);
    if (switched) throw new InputError(switched);

    const { sets, last } = requestOf(source.graph, cell, path);
    const name = source.graph.distinctName(cell);
    const request = {
      tuning,
      name,
      last,
      sets: named.tick_rate === undefined ? sets : [...sets, "tick_rate" as const],
      forced: forced?.path === named.path ? (Object.keys(forced.values) as Key[]) : [],
    };
    const { warnings, differences } = updateExport(path, request, { file: this.#file, cell, records: this.#records });
    const title = name === undefined ? named.path : `${named.path}, from ${name}`;
    return [
      ...warnings.map((warning) => `${title}: ${warning}`),
      ...differences.map(({ text, values }) => ({ text: `${title}: ${text}`, path: named.path, tuning: cell, values })),
    ];
  }

  /** Says so if an export that names no tuning has come to mean another, by a change made outside the page. */
  #switchOf({ named, path, source, cell }: Job, beforeServing: () => string | undefined): string | undefined {
    const was = this.#tunings.get(path) ?? beforeServing() ?? cell;
    const isSwitched = named.tuning === undefined && was !== cell && source.graph.tuning(was);
    this.#tunings.set(path, isSwitched ? was : cell);
    if (!isSwitched) return undefined;
    return `this export names no tuning, and so has gone from ${was} to ${cell}: give it "tuning: ${was}" or "tuning: ${cell}"`;
  }
}

function jobOf(named: NamedExport, path: string, source: NotebookFile): Job {
  const cell = named.tuning ?? unnamedTuningOf(source.graph.notebook, named);
  if (cell === undefined) throw new InputError("the notebook has no tuning");
  source.graph.find("tuning", cell); // an unknown name is a mistake on the export's own line
  const tuning = changeTuning(source.read("tuning", cell).tuning, { tick_rate: named.tick_rate });
  return { named, path, source, cell, tuning };
}
