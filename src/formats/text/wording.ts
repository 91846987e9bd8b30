import { spell } from "../../sim/common/phrase.ts";
import { type Failure, refusalOf } from "../../sim/common/result.ts";
import type { Exit } from "../../sim/measure/drop.ts";
import { type Constant, constants, type Key, type Tuning } from "../../sim/tuning/constants.ts";
import { LETHAL } from "../../sim/tuning/fall-tiers.ts";
import { exact, isSameValue, rounded, type Scale, scaleOf, shownText, type Units } from "./units.ts";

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

/** What other games have for a constant, if that is known. */
export function referenceText(key: Key, units: Units): string | undefined {
  const { reference }: Constant = constants[key];
  if (typeof reference !== "object") return reference;
  const { factor, label } = scaleOf(reference.unit, units);
  return spell(reference, label, (amount) => roughly(amount * factor));
}

/** Three digits, or four if that is all of them. */
function roughly(value: number): string {
  return String(rounded(value, isSameValue(rounded(value, 4), value) ? 4 : 3));
}

export function reasonText({ reason, phrase }: Failure, units: Units): string {
  if (!phrase) return reason;
  const scale = scaleOf(phrase.unit, units);
  return spell(phrase, scale.label, (amount) => shownText(amount, scale));
}

/** Does what a control asks for, or says why not in the units that are shown. */
export function refusalIn(units: Units, work: () => void): string | undefined {
  return refusalOf(work, (failure) => reasonText(failure, units));
}

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** Such as "a, b and 3 more". */
export function listed(words: readonly string[], most = 40): string {
  return words.slice(0, most).join(", ") + (words.length > most ? ` and ${words.length - most} more` : "");
}

/** Such as "a, b and c". */
export const allOf = (words: readonly string[]): string => new Intl.ListFormat("en-GB").format(words);

/** Such as "a, b or c". */
export const anyOf = (words: readonly string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);
