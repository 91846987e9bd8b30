import type { Span } from "../../scripts/syntax.ts";
import { evaluate, type Formula } from "../model/formula.ts";
import { isWritten, valueIn, type Written } from "../model/numbers.ts";

/** Where a number is written, or would be. `spell` gives the text for the values that it is told. */
export type Spot = Span & Readonly<{ file: string; spell(numberOf: (name: string) => number): string }>;

/** What a name can stand for besides a number: a script, a table, a vector, a node or a resource. */
export type Holder = Readonly<{ member(name: string): Value | undefined; names(): readonly string[] }>;
export type Value = Formula | Holder;

export const isHolder = (value: Value | undefined): value is Holder => typeof value === "object" && "member" in value;
export const asFormula = (value: Value | undefined): Formula | undefined => (isHolder(value) ? undefined : value);
export const asHolder = (value: Value | undefined): Holder | undefined => (isHolder(value) ? value : undefined);

export const valueAt = (start: Value | undefined, path: readonly string[]): Value | undefined =>
  path.reduce((value, name) => asHolder(value)?.member(name) ?? axisOf(asHolder(value), name), start);

/** Godot's C# has `X` and `Y`. */
const axisOf = (vector: Holder | undefined, name: string): Value | undefined =>
  /^[XY]$/.test(name) ? vector?.member(name.toLowerCase()) : undefined;

/** The numbers that have been met in a game's files. Each keeps the name under which it was first asked for. */
export class Ledger {
  readonly numbers = new Map<string, Written | Formula>();
  readonly spots = new Map<string, readonly Spot[]>();
  /** The names whose type is an integer. */
  readonly integers = new Set<string>();
  readonly #byPlace = new Map<string, string>();

  /** `spotsFor` is told the name that the number gets, which is returned. */
  written(wanted: string, written: Written, place: string, spotsFor: (name: string) => readonly Spot[]): string {
    const key = `${written.file} ${place}`;
    if (!this.#byPlace.has(key)) {
      const name = this.#enter(wanted, written);
      this.#byPlace.set(key, name);
      this.spots.set(name, spotsFor(name));
    }
    return this.#byPlace.get(key)!;
  }

  named(wanted: string, formula: Formula): string {
    return formula === wanted ? wanted : this.#enter(wanted, formula);
  }

  /** So that Apply writes no fraction there. */
  keepWhole(name: string): void {
    const entry = this.numbers.get(name);
    if (isWritten(entry) && !entry.type && Number.isInteger(entry.value))
      this.numbers.set(name, { ...entry, type: "whole" });
  }

  amountOf(formula: Formula): number {
    return evaluate(formula, (name) => valueIn(name, this.numbers));
  }

  #enter(wanted: string, entry: Written | Formula): string {
    let name = wanted;
    for (let count = 2; this.numbers.has(name); count++) name = wanted.replace(/(#\d+)?$/, `_${count}$1`);
    this.numbers.set(name, entry);
    return name;
  }
}

/** Writes a value as the literal that it replaces was written: `300.0` keeps its point, and `2f` its suffix. */
export function spelled(value: number, was: string, file: string): string {
  if (/^(true|false)$/i.test(was)) {
    const word = String(value !== 0);
    return /^[TF]/.test(was) ? word[0]!.toUpperCase() + word.slice(1) : word;
  }
  const [, places = "", suffix = ""] = /^[\d_]*(?:\.([\d_]*))?(?:e[-+]?\d+)?([fdm]?)$/i.exec(was) ?? [];
  const digits = value.toLocaleString("en", {
    useGrouping: false,
    minimumFractionDigits: Math.min(places.length || Number(was.includes(".")), 12),
    maximumFractionDigits: 12,
  });
  // C# takes a whole number for a float, but not a fraction.
  const isFloatNeeded = file.endsWith(".cs") && /^[\d_]+$/.test(was) && digits.includes(".");
  return (was.startsWith(".") ? digits.replace(/^0\./, ".") : digits) + (isFloatNeeded ? "f" : suffix);
}
