import { type Constant, constants, groups, isKey, type Key, keys } from "../../sim/tuning/constants.ts";

// What the targets have in common as text: each gives its own punctuation.

export type Syntax = Readonly<{
  indent: string;
  list: readonly [open: string, close: string];
  record: readonly [open: string, close: string];
  /** What goes before a key's value. */
  label(key: string): string;
  scalar(value: unknown, key: string): string;
}>;

export type Values = Readonly<Record<string, unknown>>;

/** The value of `key`, on a line that is indented `depth` times. */
export function spell(syntax: Syntax, key: string, value: unknown, depth = 1): string {
  if (typeof value !== "object" || value === null) return syntax.scalar(value, key);
  if (!Array.isArray(value)) {
    const parts = Object.entries(value).map(([name, part]) => syntax.label(name) + spell(syntax, name, part));
    return syntax.record.join(parts.join(", "));
  }
  if (value.length === 0) return syntax.list.join("");
  const perLine = typeof value[0] === "number" ? 5 : 1;
  const margin = syntax.indent.repeat(depth);
  const lines = Array.from({ length: Math.ceil(value.length / perLine) }, (_, line) => {
    const items = value.slice(line * perLine, (line + 1) * perLine).map((item) => spell(syntax, key, item));
    return `${margin}${syntax.indent}${items.join(", ")},\n`;
  });
  return syntax.list.join(`\n${lines.join("")}${margin}`);
}

/** A table in braces, with a line for each key, under its note if it has one. */
export function spellTable(syntax: Syntax, values: Values, noteOf?: (key: string) => string): string {
  const lines = Object.entries(values).flatMap(([key, value]) => [
    ...(noteOf ? [noteOf(key)] : []),
    `${syntax.label(key)}${spell(syntax, key, value)},`,
  ]);
  return `{\n${lines.map((line) => `${syntax.indent}${line}\n`).join("")}}`;
}

/** Every constant's lines, with a blank one between groups. `about` is its meaning and unit. */
export function spellConstants(linesOf: (key: Key, about: string) => string): string {
  const described = (key: Key): string => {
    const constant: Constant = constants[key];
    return linesOf(key, constant.meaning + (constant.type === "number" && constant.unit ? ` (${constant.unit})` : ""));
  };
  return groups
    .map((group) => keys.filter((key) => constants[key].group === group))
    .map((members) => members.map(described).join("\n"))
    .join("\n\n");
}

/** Whether a number is a count, in a language that tells those from other numbers. */
export function isCount(key: string): boolean {
  return isKey(key) ? "whole" in constants[key] : key === "damage" || key.endsWith("_ticks");
}

/** Only a count looks like an integer, so that dividing any other number does not round. */
export function withPoint(value: unknown, key: string): string {
  // JavaScript prints a number with just the digits that read back as the same one.
  const text = JSON.stringify(value);
  return /^\d+$/.test(text) && !isCount(key) ? `${text}.0` : text;
}
