import { changedGame, changeOfWhatIf, type GameNumbers } from "../cells/tunings/game-moves.ts";
import { isTuningFile } from "../formats/export/export.ts";
import { tuningOf } from "../formats/own-game/model/game.ts";
import { readYaml } from "../formats/text/yaml.ts";
import { readTuningFile, type TuningFile } from "../formats/tuning-files/read.ts";
import { InputError } from "../sim/common/input-error.ts";
import { latest } from "../sim/common/result.ts";
import { defaults, type Tuning } from "../sim/tuning/constants.ts";
import { changeTuning } from "../sim/tuning/resolve.ts";
import { solve } from "../sim/tuning/solve.ts";
import { warnOfGames, warnOfMisses } from "./game-warnings.ts";
import { inFile, readText } from "./io/files.ts";
import { fenceErrors, NotebookFile } from "./io/notebook-file.ts";
import { warn } from "./io/output.ts";

export const tuningFlags = { tuning: { type: "string" }, set: { type: "string", multiple: true } } as const;
export type TuningFlags = Readonly<{ tuning?: string; set?: readonly string[] }>;

/** What FILE holds: a notebook, or just one tuning. */
export type Source = NotebookFile | Pick<TuningFile, "tuning" | "sets">;

export async function openFile(path: string | undefined): Promise<Source> {
  if (path === undefined) return { tuning: defaults, sets: [] };
  if (!isTuningFile(path)) return openNotebook(path);
  const file = inFile(path, () => readTuningFile(path, readText(path)));
  if (file.unused.length > 0) warn(`${path}: not used: ${file.unused.join(", ")}`);
  for (const doubt of file.doubts) warn(`${path}: ${doubt}`);
  return file;
}

export async function openNotebook(path: string): Promise<NotebookFile> {
  const source = await NotebookFile.open(path);
  for (const { error } of fenceErrors(path, source.written)) warn(error.message);
  warnOfGames(path, source.graph);
  return source;
}

/** The chosen tuning's name, if the notebook has others. */
export function chosenName(source: Source, { tuning }: TuningFlags): string | undefined {
  if (!(source instanceof NotebookFile)) return undefined;
  return source.graph.distinctName(tuning ?? source.graph.namesOf("tuning")[0]);
}

/** The tuning that `--tuning` and `--set` ask for. Warns if the solver cannot meet its targets. */
export function chooseTuning(source: Source, flags: TuningFlags): Tuning {
  const [base, game] = [namedTuning(source, flags.tuning), chooseGame(source, flags)];
  const tuning = inFile("--set", () => (game ? tuningOf(game).tuning : changeTuning(base, settingsIn(flags))));
  if (game) warnOfMisses(settingsIn(flags), tuning);
  for (const warning of solve(tuning).warnings) warn(warning);
  return tuning;
}

/** The chosen tuning's game with `--set` on top, if that is a game cell. */
export function chooseGame(source: Source, flags: TuningFlags): GameNumbers | undefined {
  if (!(source instanceof NotebookFile)) return undefined;
  const game = latest(source.graph.tuning(flags.tuning ?? source.graph.namesOf("tuning")[0] ?? ""))?.game;
  return game && inFile("--set", () => changedGame(game, changeOfWhatIf(game, settingsIn(flags))));
}

export const settingsIn = ({ set = [] }: TuningFlags): Record<string, unknown> =>
  Object.fromEntries(set.map(parseSetting));

export function namedTuning(source: Source, name: string | undefined): Tuning {
  if (!(source instanceof NotebookFile)) {
    if (name !== undefined) throw new InputError(`--tuning ${name} picks a cell, so FILE must be a notebook`);
    return source.tuning;
  }
  const chosen = name ?? source.graph.namesOf("tuning")[0];
  if (chosen !== undefined) return source.read("tuning", chosen).tuning;
  warn(`${source.path} has no tuning cell, so the defaults apply`);
  return defaults;
}

function parseSetting(setting: string): [key: string, value: unknown] {
  const [, key, value] = /^([^=]*)=(.*)$/s.exec(setting) ?? [];
  if (key === undefined) throw new InputError(`expected KEY=VALUE, such as gravity=60, not "${setting}"`);
  try {
    return [key.trim(), readYaml(value!)];
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${key}: ${error.reason}`) : error;
  }
}
