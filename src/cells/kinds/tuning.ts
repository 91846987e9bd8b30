import { atKey, readMapping } from "../../formats/text/yaml.ts";
import { InputError, unknownWord } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { defaults, type Tuning } from "../../sim/tuning/constants.ts";
import { changeTuning } from "../../sim/tuning/resolve.ts";
import { gameNames, games, isGame } from "../games/games.ts";
import type { Cell } from "../notebook/file.ts";
import type { OwnGame } from "./game.ts";
import type { Inputs } from "./kinds.ts";

/** The tuning file that a cell was made from, and what that held at the time. */
export type OpenedFile = Readonly<{ file: string; tuning: Tuning }>;

/** `changes` are the cell's own lines, and `base` is what they change: the tuning named by `from`, or the defaults. */
export type TuningValue = Readonly<{
  tuning: Tuning;
  base: Tuning;
  from: string | undefined;
  changes: Partial<Tuning>;
  /** What Reset goes back to: the game, fit or file that the cell started as, or else `base`. */
  original: Tuning;
  /** Its own, or else that of the tuning which it varies. */
  opened?: OpenedFile;
  /** What it would be without them, while edits wait in its game cell, or in one that it varies. */
  onDisk?: Tuning;
  /** Only a game cell has one. A variant of that is a tuning like any other. */
  game?: OwnGame;
}>;

export function evaluateTuning({ text }: Cell, inputs: Inputs): TuningValue {
  const mapping = readMapping(text);
  const { from, opened: record, reset_to: resetTo, ...changes } = mapping.values;
  if (from !== undefined && typeof from !== "string") {
    throw new InputError("from must be the name of a tuning", { line: mapping.lineOf(["from"]) });
  }
  const parent = from === undefined ? undefined : atKey(mapping, "from", () => inputs.read("tuning", from));
  const base = parent?.tuning ?? defaults;
  const opened = record === undefined ? parent?.opened : atKey(mapping, "opened", () => readOpened(record));
  const tuning = atKey(mapping, undefined, () => changeTuning(base, changes));
  const started = resetTo === undefined ? undefined : atKey(mapping, "reset_to", () => readResetTo(resetTo));
  const original = started ?? (record === undefined ? base : opened!.tuning);
  const onDisk = parent?.onDisk && latest(attempt(() => changeTuning(parent.onDisk!, changes)));
  return { tuning, base, from, changes, original, ...(opened && { opened }), ...(onDisk && { onDisk }) };
}

function readResetTo(record: unknown): Tuning {
  if (typeof record === "string") {
    if (isGame(record)) return games[record];
    throw new InputError(unknownWord("game", record, gameNames));
  }
  if (record !== null && Object(record).constructor === Object) return changeTuning(defaults, Object(record));
  throw new InputError("reset_to must name a game, or give constants such as { gravity: 60 }");
}

function readOpened(record: unknown): OpenedFile {
  const { file, ...values } = Object(record) as Record<string, unknown>;
  if (typeof file === "string") return { file, tuning: changeTuning(defaults, values) };
  throw new InputError("opened must give a file and what it held, such as { file: tuning.lua, gravity: 60 }");
}
