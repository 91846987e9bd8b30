import { storedRoom } from "../cells/kinds/baseline.ts";
import { DEFAULTS_NAME } from "../cells/kinds/figure.ts";
import { kindOfAgainst } from "../cells/kinds/read-question.ts";
import { SHAFT_SEED } from "../cells/kinds/room.ts";
import { caveatsOf, caveatText, gameBehind } from "../cells/own-game/caveats.ts";
import { roomsListed } from "../cells/reach/summary.ts";
import { InputError } from "../sim/common/input-error.ts";
import { whenReady } from "../sim/common/result.ts";
import { finish } from "../sim/common/work.ts";
import { reach } from "../sim/reach/reach.ts";
import { prizesOf } from "../sim/reach/reach-result.ts";
import type { Tuning } from "../sim/tuning/constants.ts";
import {
  chooseGame,
  chooseTuning,
  chosenName,
  namedTuning,
  openFile,
  type Source,
  type TuningFlags,
  tuningFlags,
} from "./choose-tuning.ts";
import { findRoom } from "./find-by-name.ts";
import { parseFlags } from "./flags.ts";
import { FileError, inFile } from "./io/files.ts";
import { NotebookFile } from "./io/notebook-file.ts";
import { BAD_INPUT, Exit, printError, printResult } from "./io/output.ts";
import { roomJson } from "./reach/json.ts";
import { type Before, isRead, type Report, type Row, reportOn } from "./reach/report.ts";
import { ranked, tableText } from "./reach/table.ts";
import { paragraphs, roomReportText } from "./reach/text.ts";
import { askedIn, explained, printWhys } from "./reach/why.ts";

const options = {
  ...tuningFlags,
  room: { type: "string" },
  against: { type: "string" },
  why: { type: "boolean" },
  only: { type: "string" },
  json: { type: "boolean" },
} as const;

export async function reachCommand(args: string[]): Promise<void> {
  const { file, flags } = parseFlags(args, options);
  if (flags.only !== undefined && !flags.why) throw new InputError("--only limits --why, so give both");
  const source = await openFile(file);
  const against = flags.against === undefined ? undefined : readAgainst(source, flags.against);
  const chosen = { ...flags, tuning: flags.tuning ?? against?.ownTuning };
  const tuning = chooseTuning(source, chosen);
  const game = chooseGame(source, chosen);
  const before = against ?? withoutSettings(source, chosen);
  // What is compared with a baseline, or with other rooms, must be the shaft that the rules search.
  const pickSeed = flags.room === undefined || against ? (): number => SHAFT_SEED : undefined;
  const report = (name: string): Report => {
    const room = findRoom(source, name, undefined, pickSeed);
    return { ...inFile(name, () => reportOn(name, room, tuning, before)), game };
  };
  const rows = flags.room === undefined ? ranked(everyRoom(source, report)) : [report(flags.room)];
  const isAsked = flags.why ? askedIn(rows, flags.only) : () => false;
  const single = flags.room === undefined ? undefined : rows.find(isRead);
  const caveats = rows.some(lacksRoute) ? caveatsUnder(source, chosen) : [];

  if (flags.json) {
    const json = (row: Row): object => (isRead(row) ? roomJson(explained(row, isAsked)) : { error: row.error.message });
    const found = single ? json(single) : { rooms: rows.map((row) => ({ room: row.name, ...json(row) })) };
    const name = source instanceof NotebookFile ? (chosen.tuning ?? source.graph.namesOf("tuning")[0]) : file;
    printResult(
      { against: flags.against, ...found, not_modelled: caveats.length > 0 ? caveats : undefined },
      name ?? DEFAULTS_NAME,
    );
  } else {
    printResult(
      paragraphs(single ? roomReportText(single) : tableText(rows), caveatText(caveats)),
      chosenName(source, chosen),
    );
    for (const row of rows.filter(isRead)) printWhys(row, isAsked);
  }
  for (const row of rows) if (!isRead(row)) printError(row.error);
  if (!rows.every(isRead)) throw new Exit(BAD_INPUT);
}

const lacksRoute = (row: Row): boolean => isRead(row) && prizesOf(row.result).some(({ way }) => !way);

const caveatsUnder = (source: Source, { tuning }: TuningFlags): string[] =>
  source instanceof NotebookFile
    ? caveatsOf(gameBehind(source.graph, tuning ?? source.graph.namesOf("tuning")[0]))
    : [];

function everyRoom(source: Source, report: (name: string) => Report): Row[] {
  if (!(source instanceof NotebookFile))
    throw new InputError(
      "reach needs --room (a cell, a built-in room or a file of room text), or a notebook with rooms",
    );
  const names = roomsListed(source.graph);
  if (names.length === 0)
    throw new FileError(source.path, "it has no room, level or shaft cell, so reach needs --room");
  return names.map((name) => {
    try {
      return report(name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { name, error };
    }
  });
}

/** A baseline's `ownTuning` stands in for the notebook's first, as it does in a rule. */
function readAgainst(source: Source, name: string): Before & Readonly<{ ownTuning?: string }> {
  if (!(source instanceof NotebookFile))
    throw new InputError(`--against ${name} picks a cell, so FILE must be a notebook`);
  const kind = inFile("--against", () => whenReady(source.graph.consult((inputs) => kindOfAgainst(name, inputs))));
  if (kind === "tuning") return searchUnder(source.read(kind, name).tuning, name);
  const baseline = source.read(kind, name);
  return { title: name, ownTuning: baseline.tuning, reachedIn: (room) => storedRoom(baseline, name, room) };
}

const withoutSettings = (source: Source, flags: TuningFlags): Before | undefined =>
  flags.set && searchUnder(namedTuning(source, flags.tuning), "the tuning without --set");

const searchUnder = (tuning: Tuning, title: string): Before => ({
  title,
  reachedIn: (_, room) => finish(reach({ room, tuning })),
});
