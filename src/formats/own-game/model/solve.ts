import { bisect } from "../../../sim/common/binary-search.ts";
import { InputError } from "../../../sim/common/input-error.ts";
import { attempt, latest } from "../../../sim/common/result.ts";
import type { Key, NumberKey, Tuning } from "../../../sim/tuning/constants.ts";
import { changeTuning } from "../../../sim/tuning/resolve.ts";
import { allOf } from "../../text/wording.ts";
import { type Control, controlsOf } from "./controls.ts";
import { exactConstantsOf, type Game, tuningOf } from "./game.ts";
import { type Numbers, sourcesOf, symbolOf, type Values, valueIn, type Written, withValues } from "./numbers.ts";
import { units } from "./roles.ts";

// From the constants that a designer asks for back to the numbers in their files.

/** A number is written with as few digits as bring its constant within this share of what was asked. */
const TOLERANCE = 0.001;
/** The search for a number doubles and halves it this many times. */
const DOUBLINGS = 16;

/**
 * The written numbers that give these constants, while the others keep their values. A constant whose role shares
 * one of those numbers moves with it. A number that can be what it is `onDisk` is left so.
 */
export function valuesFor(game: Game, changes: Partial<Tuning>, onDisk: Numbers = game.numbers): Values {
  const controls = controlsOf(game);
  const before = exactConstantsOf(game);
  const { tuning } = tuningOf(game);
  changeTuning({ ...tuning, hitbox_h_crouch: 0 }, changes); // throws if one is out of its range
  const asked = new Map<NumberKey, number>();
  for (const [key, value] of Object.entries(changes) as [Key, unknown][]) {
    if (value !== tuning[key]) asked.set(controlledKey(game, controls, key, value), value as number);
  }

  const values = new Map<string, number>();
  const now = (): Game => ({ ...game, numbers: withValues(game.numbers, values) });
  const askedNumbers = controls.filter(({ key }) => asked.has(key)).map(({ number }) => number);
  const isKept = ({ key, role }: Control): boolean => {
    const { formula, unit } = game.bindings[role]!;
    // A cut that keeps a share of the speed is meant to grow with the jump.
    if (key === "jump_apex_tap" && (asked.has("jump_apex_held") || units[unit].measure !== "speed")) return false;
    return !sourcesOf(formula, game.numbers).some((name) => values.has(name) || askedNumbers.includes(name));
  };
  for (const key of new Set(controls.map(({ key }) => key))) {
    const own = controls.filter((control) => control.key === key && (asked.has(key) || isKept(control)));
    const wanted = asked.get(key) ?? (before[key] as number);
    if (own.length === 0 || exactConstantsOf(now())[key] === wanted) continue;
    const names = [...new Set(own.map(({ number }) => number))];
    const found = firstSolution(now(), key, wanted, names, onDisk);
    if (!found && asked.has(key))
      throw new InputError(`no value of ${allOf(names.map(symbolOf))} makes ${key} ${wanted}`, { key });
    for (const [name, value] of found ?? []) if (value !== valueIn(name, now().numbers)) values.set(name, value);
  }

  const after = tuningOf(now()).tuning;
  for (const [key, wanted] of asked) {
    const { number } = controls.find((control) => control.key === key)!;
    const rival = controls.find((other) => other.number === number && other.key !== key && asked.has(other.key));
    if (rival && !isNear(after[key] as number, wanted)) {
      throw new InputError(`${key} and ${rival.key} both follow ${symbolOf(number)}, so they move together: set one`, {
        key,
      });
    }
  }
  return values;
}

function controlledKey({ settings }: Game, controls: readonly Control[], key: Key, value: unknown): NumberKey {
  if (settings.constants && key in settings.constants) {
    throw new InputError(`${key} is given under "constants" in the cell, and by no number in the game's files`, {
      key,
    });
  }
  const control = controls.find((each) => each.key === key);
  if (!control)
    throw new InputError(`${key} is not in your game: no number in ${settings.script} is bound to it`, { key });
  if (typeof value !== "number") throw new InputError(`${key} must be a number, to be written into the game`, { key });
  return control.key;
}

const isNear = (value: number, wanted: number): boolean => Math.abs(value - wanted) <= TOLERANCE * wanted + 1e-9;

/** By one number if that will do, and else by all at once: a jump cannot outgrow the cap on its speed alone. */
function firstSolution(
  game: Game,
  key: NumberKey,
  wanted: number,
  names: readonly string[],
  onDisk: Numbers,
): Values | undefined {
  const constantWith = (values: Values): number =>
    latest(attempt(() => exactConstantsOf({ ...game, numbers: withValues(game.numbers, values) })[key] as number)) ??
    NaN;
  const groups = [...names.map((name) => [name]), ...(names.length > 1 ? [names] : [])];
  const unchanged = groups.flatMap((group) =>
    [onDisk, game.numbers].map((numbers) => new Map(group.map((name) => [name, valueIn(name, numbers)]))),
  );
  const kept = unchanged.find((values) => isNear(constantWith(values), wanted));
  if (kept) return kept;

  for (const group of groups) {
    const written = group.map((name) => [name, game.numbers.get(name) as Written] as const);
    const scaled = (factor: number, round = (value: number, _: Written): number => value): Values =>
      new Map(written.map(([name, entry]) => [name, round((entry.value || 1) * factor, entry)]));
    const factor = crossing((each) => constantWith(scaled(each)) - wanted);
    if (factor === undefined) continue;
    // A division of whole numbers goes in steps, so the nearest will have to do.
    const reached = constantWith(scaled(factor));
    if (!isNear(reached, wanted) && !(reached > 0 && written.every(([, { type }]) => type === "whole"))) continue;
    const tries = Array.from({ length: 12 }, (_, places) =>
      scaled(factor, (value, { type }) => Number(value.toFixed(type ? 0 : places))),
    );
    const best = tries.find((values) => isNear(constantWith(values), wanted)) ?? tries.at(-1)!;
    if (written.every(([name, { type }]) => type !== "switch" || best.get(name)! <= 1)) return best;
  }
  return undefined;
}

/** The factor nearest to 1 at which `miss` changes its sign, or ceases to have a value. */
function crossing(miss: (factor: number) => number): number | undefined {
  const start = Math.sign(miss(1));
  if (start === 0) return 1;
  const isPast = (factor: number): boolean => Math.sign(miss(factor)) !== start;
  const found: number[] = [];
  const doublings = Array.from({ length: DOUBLINGS }, (_, index) => 2 ** (index + 1));
  const [high, low] = [doublings.find(isPast), [...doublings.map((each) => 1 / each), 0].find(isPast)];
  if (high !== undefined) found.push(bisect(1, high, isPast));
  if (low !== undefined) found.push(1 - bisect(0, 1 - low, (less) => isPast(1 - less)));
  const size = (factor: number): number => (Number.isNaN(miss(factor)) ? Infinity : Math.abs(miss(factor)));
  return found.sort((a, b) => size(a) - size(b))[0];
}
