import { spliced } from "../../formats/text/splice.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import type { Reference } from "../kinds/js.ts";
import { isName } from "../notebook/file.ts";
import { builtInNames } from "./built-ins.ts";
import { type Code, readCode, type Use } from "./read-code.ts";

/** Of the globals that look like a cell's name, only these count, or a missing `name` or `origin` would go unnoticed. */
const provided: readonly string[] = [
  ...builtInNames,
  "undefined",
  "console",
  "performance",
  "crypto",
  "atob",
  "btoa",
  "eval",
];

/** The first use of each name. */
export function referencesOf({ uses }: Code): Reference[] {
  const references = new Map<string, Reference>();
  for (const { name, place, isWrite } of uses) {
    if (isWrite) throw new InputError(`"${name}" is not this cell's to change; declare it with const or let`, place);
    const isProvided = !isName(name) || provided.includes(name);
    if (!references.has(name)) references.set(name, { name, place, isProvided });
  }
  return [...references.values()];
}

/**
 * The source, with `to` wherever it read the cell `from`. Throws if `to` already means something else there.
 * Source with a syntax error is left as it is.
 */
export function renameInJs(source: string, from: string, to: string): string {
  const usesIn = (text: string, name: string): Use[] =>
    latest(attempt(() => readCode(text)))?.uses.filter((use) => use.name === name) ?? [];
  const uses = usesIn(source, from);
  if (uses.length === 0) return source;
  const renamed = spliced(
    source,
    uses.map((use) => ({ from: use.from, to: use.to, insert: use.isShorthand ? `${from}: ${to}` : to })),
  );
  if (usesIn(source, to).length > 0 || usesIn(renamed, to).length !== uses.length) {
    throw new InputError(`"${to}" already means something else in a js cell that reads "${from}"`);
  }
  return renamed;
}
