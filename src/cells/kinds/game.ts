import { type Game, gameOf, tuningOf } from "../../formats/own-game/model/game.ts";
import { isWritten, type Numbers, numbersIn, withValues } from "../../formats/own-game/model/numbers.ts";
import { bindingsOf, type GameSettings, gameSchema, type Whereabouts } from "../../formats/own-game/model/settings.ts";
import { joined } from "../../formats/text/paths.ts";
import { checkShape, type Mapping, readMapping } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest, type Result, Waiting } from "../../sim/common/result.ts";
import { defaults } from "../../sim/tuning/constants.ts";
import type { Cell } from "../notebook/file.ts";
import type { GameNumbers } from "../tunings/game-moves.ts";
import type { Inputs } from "./kinds.ts";
import type { TuningValue } from "./tuning.ts";

/** The keys of a cell that say which numbers to read, and from which folder. */
export type GameQuery = Whereabouts & Pick<GameSettings, "root">;

/**
 * Reads a game's numbers for a caller that reads no files itself. Undefined if the script is not at hand.
 * While the files are the same, so is the result.
 */
export type GameSource = (query: GameQuery) => Result<Numbers> | undefined;

/**
 * A new value for a written number. It is a `conflict` if the file now holds something other than what it `was`,
 * and `gone` if no binding leads to that number any more, in which case there is nothing `onDisk`.
 */
export type NumberEdit = Readonly<{
  name: string;
  was: number;
  now: number;
  onDisk: number | undefined;
  status: "waiting" | "conflict" | "gone";
}>;

/** A game cell's game, whose `numbers` have the edits on top. `isLive` is whether `onDisk` is from the files, and not the snapshot. */
export type OwnGame = GameNumbers &
  Readonly<{
    isLive: boolean;
    edits: readonly NumberEdit[];
    /** Where the tuning is not quite the game, besides what the cell lists as `not_modelled`. */
    notices: readonly string[];
  }>;

export type GameValue = TuningValue & Readonly<{ game: OwnGame }>;

export const queryOf = ({ root, script, scene, node, bindings, places }: GameSettings): GameQuery => ({
  root,
  script,
  scene,
  node,
  bindings,
  places,
});

/** From the notebook's folder. */
export const scriptPathOf = ({ root = ".", script }: GameQuery): string => joined(`${root}/`, script);

export const evaluateGame = ({ text }: Cell, inputs: Inputs): GameValue => readGameCell(text, inputs.game);

export function readGameCell(text: string, source: GameSource): GameValue {
  const mapping = readMapping(text);
  const settings = settingsIn(mapping);
  const { unedited, isLive } = located(mapping, "bindings", () => gameFrom(settings, source));
  const onDisk = unedited.numbers;
  const original = located(mapping, "bindings", () => tuningOf(unedited)).tuning;
  const edits = editsOf(settings, onDisk);
  const game = { ...unedited, numbers: withValues(onDisk, new Map(edits.map(({ name, now }) => [name, now]))) };
  const edited = attempt(() => tuningOf(game));
  if (edited.status === "failed")
    throw new InputError(`with these edits, ${edited.reason}`, { line: mapping.lineOf(["edits"]) });
  const { tuning, changes, notices } = edited.value!;
  return {
    tuning,
    base: defaults,
    from: undefined,
    changes,
    original,
    ...(edits.some(({ status }) => status !== "gone") && { onDisk: original }),
    game: { ...game, onDisk, isLive, edits, notices },
  };
}

/** A key with nothing left under it is as good as none. */
export function settingsIn(mapping: Mapping): GameSettings {
  const values = Object.fromEntries(Object.entries(mapping.values).filter(([, value]) => value !== null));
  return checkShape({ ...mapping, values }, gameSchema);
}

function gameFrom(settings: GameSettings, source: GameSource): Readonly<{ unedited: Game; isLive: boolean }> {
  bindingsOf(settings);
  const result = source(queryOf(settings));
  if (result?.status === "failed") throw new InputError(result.reason, result.place);
  const live = latest(result);
  if (live) return { unedited: gameOf(settings, live), isLive: true };
  const { snapshot, script } = settings;
  if (!snapshot && !result)
    throw new InputError(`"${script}" was not found: mend root or script, or open the game's folder`, {
      key: "script",
    });
  const stored = attempt(() => gameOf(settings, numbersIn(snapshot ?? {})));
  // A binding that has just been typed may name what only the files have.
  if (result && (stored.status === "failed" || attempt(() => tuningOf(stored.value!)).status === "failed"))
    throw new Waiting();
  if (stored.status === "failed") throw new InputError(stored.reason, { key: "snapshot" });
  return { unedited: stored.value!, isLive: false };
}

/** An edit whose value the file already holds is done. */
function editsOf({ edits = {} }: GameSettings, numbers: Numbers): NumberEdit[] {
  return Object.entries(edits).flatMap(([name, { was, now }]): NumberEdit[] => {
    const entry = numbers.get(name);
    if (!isWritten(entry)) return [{ name, was, now, onDisk: undefined, status: "gone" }];
    const onDisk = entry.value;
    return onDisk === now ? [] : [{ name, was, now, onDisk, status: onDisk === was ? "waiting" : "conflict" }];
  });
}

/** Gives a mistake the line of its key: a role, a constant, or a key of the cell's own. */
function located<Value>(mapping: Mapping, otherwise: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { key = "" } = error.place;
    const holder = ["constants", "bindings"].find((each) => Object.hasOwn(Object(mapping.values[each]), key));
    const path = holder ? [holder, key] : [Object.hasOwn(mapping.values, key) ? key : otherwise];
    throw new InputError(error.reason, { line: mapping.lineOf(path) });
  }
}
