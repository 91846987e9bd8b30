import { controlsOf } from "../../formats/own-game/model/controls.ts";
import { type Game, tuningOf } from "../../formats/own-game/model/game.ts";
import { type Numbers, type Values, valueIn, withValues } from "../../formats/own-game/model/numbers.ts";
import { valuesFor } from "../../formats/own-game/model/solve.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt } from "../../sim/common/result.ts";
import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import { changeTuning, differingKeys, valuesOf } from "../../sim/tuning/resolve.ts";

// A game cell's constants move only as the numbers in its files can move them.

/** A game with its edits on top, and the numbers as they are without them. */
export type GameNumbers = Game & Readonly<{ onDisk: Numbers }>;

/** New values for written numbers, and for lines under the cell's `constants`. */
export type GameChange = Readonly<{ values: Values; constants?: Partial<Tuning> }>;

export type MovedNumber = Readonly<{ name: string; was: number; now: number }>;

/** The constants that a number in the game's files can move. */
export function expressedKeys(game: Game): Key[] {
  const own = game.settings.constants ?? {};
  return [...new Set(controlsOf(game).map(({ key }) => key))].filter((key) => !(key in own));
}

const only = (changes: Partial<Tuning>, isKept: (key: Key, value: unknown) => boolean): Partial<Tuning> =>
  Object.fromEntries(Object.entries(changes).filter(([key, value]) => isKept(key as Key, value)));

/**
 * What a control's move comes to. Of several constants, those that the game cannot express are left to follow as it
 * has them, as a run does the walk. Throws if it can express none.
 */
export function changeOfMove(game: GameNumbers, changes: Partial<Tuning>): GameChange {
  const [expressed, own] = [expressedKeys(game), game.settings.constants ?? {}];
  const [bound, constants] = [only(changes, (key) => expressed.includes(key)), only(changes, (key) => key in own)];
  const isAnyKept = Object.keys({ ...bound, ...constants }).length > 0;
  return { values: valuesFor(game, isAnyKept ? bound : changes, game.onDisk), constants };
}

/** What `--set` comes to. What the game cannot express is laid on top of it. */
export function changeOfWhatIf(game: GameNumbers, changes: Partial<Tuning>): GameChange {
  changeTuning(tuningOf(game).tuning, changes);
  const expressed = expressedKeys(game);
  const bound = only(changes, (key, value) => expressed.includes(key) && typeof value === "number");
  const solved = attempt(() => valuesFor(game, bound, game.onDisk));
  if (solved.status !== "failed") return { values: solved.value!, constants: only(changes, (key) => !(key in bound)) };
  // No value of its number gives this one, as when a switch is asked for two air jumps.
  const isOnTop = (key: Key): boolean => key === solved.place.key;
  if (!Object.keys(bound).some((key) => isOnTop(key as Key))) throw new InputError(solved.reason);
  const { values, constants } = changeOfWhatIf(
    game,
    only(changes, (key) => !isOnTop(key)),
  );
  return { values, constants: { ...constants, ...only(changes, isOnTop) } };
}

export function changedGame<Own extends Game>(game: Own, { values, constants }: GameChange): Own {
  const settings = { ...game.settings, constants: { ...game.settings.constants, ...constants } };
  return { ...game, settings, numbers: withValues(game.numbers, values) };
}

/** The tuning as a control leaves it. Throws if that is not valid. */
export const movedInGame = (game: GameNumbers, changes: Partial<Tuning>): Tuning =>
  tuningOf(changedGame(game, changeOfMove(game, changes))).tuning;

/** The written numbers that such a move changes. */
export function numbersMoved(game: GameNumbers, changes: Partial<Tuning>): MovedNumber[] {
  return [...changeOfMove(game, changes).values]
    .map(([name, now]) => ({ name, was: valueIn(name, game.numbers), now }))
    .filter(({ was, now }) => was !== now);
}

/** The constants that differ after the change. Throws if the tuning would not be valid. */
export function linesOfChange(game: Game, change: GameChange): Partial<Tuning> {
  const after = tuningOf(changedGame(game, change)).tuning;
  return valuesOf(after, differingKeys(tuningOf(game).tuning, after));
}

/** Less what only says how the numbers came to be, so that a job about the game stays the same job. */
export function numbersOnly({ settings, bindings, numbers, onDisk }: GameNumbers): GameNumbers {
  return { settings: { ...settings, edits: undefined, snapshot: undefined }, bindings, numbers, onDisk };
}
