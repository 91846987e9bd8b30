import type { Exit } from "../../sim/measure/drop.ts";
import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import { LETHAL } from "../../sim/tuning/fall-tiers.ts";
import { exact, type Scale } from "./units.ts";

// Values as people read them.

export function damageText(damage: number): string {
  if (damage >= LETHAL) return "death";
  return damage === 0 ? "free" : `${damage} HP`;
}

export const exitTitles: Readonly<Record<Exit, string>> = { walk: "walk off", jump: "jump off", hang: "hang and drop" };

export function valueText(value: Tuning[Key] | string, scale: Scale = { factor: 1, label: "" }): string {
  if (typeof value === "number") return exact(value, scale);
  if (typeof value !== "object") return String(value);
  return value.map(({ tiles, damage }) => `${damageText(damage)} from ${exact(tiles, scale)}`).join(", ") || "none";
}

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** Such as "a, b and 3 more". */
export function listed(words: readonly string[], most = 40): string {
  return words.slice(0, most).join(", ") + (words.length > most ? ` and ${words.length - most} more` : "");
}

/** Such as "a, b or c". */
export const anyOf = (words: readonly string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);
