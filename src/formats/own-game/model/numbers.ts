import { InputError, unknownWord } from "../../../sim/common/input-error.ts";
import { madeOnce } from "../../../sim/common/sets.ts";
import { evaluate, type Formula, formulaText, namesIn, parseFormula } from "./formula.ts";

/** A number as a file has it, which Apply can write. A `switch` is 0 or 1 for false or true. */
export type Written = Readonly<{ value: number; file: string; type?: "whole" | "switch" }>;

/**
 * What each name in the bindings stands for, and each name in that. The second number in the formula that a script
 * gives to `SPEED` is named `SPEED#2`.
 */
export type Numbers = ReadonlyMap<string, Written | Formula>;

/** New values for written numbers, by name. */
export type Values = ReadonlyMap<string, number>;

export const isWritten = (entry: Written | Formula | undefined): entry is Written =>
  typeof entry === "object" && "value" in entry;

/** The name of the constant or variable that a written number is, or is in. */
export const symbolOf = (name: string): string => name.replace(/#\d+$/, "");

export const MAX_FORMULA_DEPTH = 50;

/** Works a formula out from what each written number and each operation gives. A name is followed only once. */
function follow<Value>(
  formula: Formula,
  numbers: Numbers,
  ofWritten: (name: string, written: Written) => Value,
  ofFormula: (formula: Formula, ofName: (name: string) => Value) => Value,
): Value {
  const known = new Map<string, Value>();
  const within = (formula: Formula, depth: number): Value =>
    ofFormula(formula, (name) => {
      const entry = numbers.get(name);
      if (entry === undefined) throw new InputError(unknownWord("name", name, [...numbers.keys()]));
      if (depth > MAX_FORMULA_DEPTH) throw new InputError(`${name} is worked out from itself`);
      return madeOnce(known, name, () => (isWritten(entry) ? ofWritten(name, entry) : within(entry, depth + 1)));
    });
  return within(formula, 0);
}

export const valueIn = (formula: Formula, numbers: Numbers): number =>
  follow(formula, numbers, (_, { value }) => value, evaluate);

/** The names of the written numbers that feed a formula, in order. */
export const sourcesOf = (formula: Formula, numbers: Numbers): string[] =>
  follow<string[]>(
    formula,
    numbers,
    (name) => [name],
    (each, ofName) => [...new Set(namesIn(each).flatMap(ofName))],
  );

export function withValues(numbers: Numbers, values: Values): Numbers {
  const changed = new Map(numbers);
  for (const [name, value] of values) {
    const entry = numbers.get(name);
    if (isWritten(entry)) changed.set(name, { ...entry, value });
  }
  return changed;
}

/** Throws unless the file can hold this value where that number is written. */
export function refuseValue(name: string, value: number, numbers: Numbers): void {
  const entry = numbers.get(name);
  if (!isWritten(entry)) throw new InputError(`${name} is no longer a number in the game's files`);
  const refuse = (why: string): never => {
    throw new InputError(`${name} cannot go from ${entry.value} to ${value}: ${why}`);
  };
  if (!Number.isFinite(value)) refuse("that is not a number");
  if (value !== 0 && value < 0 !== (entry.value < 0 || Object.is(entry.value, -0)))
    refuse("Apply never changes a sign");
  if (entry.type === "whole" && !Number.isInteger(value)) refuse(`${entry.file} has it as a whole number`);
  if (entry.type === "switch" && value !== 0 && value !== 1) refuse(`${entry.file} has it as true or false`);
}

/** As a cell stores them: `[-300, player.gd]`, or a formula. */
export type Snapshot = Readonly<Record<string, string | readonly [number | boolean, string, "whole"?]>>;

export function snapshotOf(numbers: Numbers): Snapshot {
  const stored = (entry: Written | Formula): Snapshot[string] => {
    if (!isWritten(entry)) return formulaText(entry);
    const { value, file, type } = entry;
    return type === "whole" ? [value, file, type] : [type === "switch" ? value !== 0 : value, file];
  };
  return Object.fromEntries([...numbers].map(([name, entry]) => [name, stored(entry)]));
}

export function numbersIn(snapshot: Snapshot): Numbers {
  const read = (stored: Snapshot[string]): Written | Formula => {
    if (typeof stored === "string") return parseFormula(stored);
    const type = typeof stored[0] === "boolean" ? "switch" : stored[2];
    return { value: Number(stored[0]), file: stored[1], ...(type && { type }) };
  };
  return new Map(Object.entries(snapshot).map(([name, stored]) => [name, read(stored)]));
}
