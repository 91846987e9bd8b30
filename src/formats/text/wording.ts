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

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;
