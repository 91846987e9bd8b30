import { combined, type Formula } from "../model/formula.ts";

/** A value as a sum of terms, by what each is a multiple of: "" for nothing, "velocity", "delta", "delta velocity". */
export type Sum = ReadonlyMap<string, Formula>;

export const DELTA: Sum = new Map([["delta", 1]]);

export const sumOf = (formula: Formula | undefined): Sum | undefined =>
  formula === undefined ? undefined : new Map([["", formula]]);

export function constantOf(sum: Sum | undefined): Formula | undefined {
  return sum && [...sum].every(([key, formula]) => key === "" || formula === 0) ? (sum.get("") ?? 0) : undefined;
}

/** A formula with more parts than this is no longer one that a person tunes. */
const MAX_PARTS = 60;
const sizeOf = (formula: Formula): number =>
  typeof formula === "object" ? formula.slice(1).reduce<number>((size, part) => size + sizeOf(part), 1) : 1;

function gathered(terms: readonly (readonly [string, Formula])[]): Sum | undefined {
  const sum = new Map<string, Formula>();
  for (const [key, formula] of terms) sum.set(key, combined("+", sum.get(key) ?? 0, formula));
  return sum.size > 8 || [...sum.values()].some((formula) => sizeOf(formula) > MAX_PARTS) ? undefined : sum;
}

export const add = (a: Sum | undefined, b: Sum | undefined): Sum | undefined => a && b && gathered([...a, ...b]);

export function multiply(a: Sum | undefined, b: Sum | undefined): Sum | undefined {
  const keyOf = (first: string, second: string): string => `${first} ${second}`.split(" ").sort().join(" ").trim();
  return (
    a &&
    b &&
    gathered(
      [...a].flatMap(([first, left]) =>
        [...b].map(([second, right]) => [keyOf(first, second), combined("*", left, right)] as const),
      ),
    )
  );
}
