import type { Unit } from "../../sim/tuning/constants.ts";

// Units only change how values are shown and typed. Notebooks and tunings always hold tiles and seconds.

export const unitSystems = { tiles: "tiles and seconds", pixels: "pixels and seconds", frames: "pixels and frames" };
/** `inBodies` is for values that have been divided by their body's height. */
export type Units = Readonly<{ system: keyof typeof unitSystems; tilePx: number; fps: number; inBodies?: boolean }>;

export const defaultUnits: Units = { system: "tiles", tilePx: 16, fps: 60 };

/** Multiply a value by `factor` to show it as `label`. */
export type Scale = Readonly<{ factor: number; label: string }>;

export function scaleOf(unit: Unit, { system, tilePx, fps, inBodies }: Units): Scale {
  if (inBodies && unit.startsWith("tiles")) return { factor: 1, label: unit.replace("tiles", "body heights") };
  if (system === "tiles") return { factor: 1, label: unit };
  const [perSecond, time] = system === "frames" ? [fps, "f"] : [1, "s"];
  switch (unit) {
    case "tiles":
      return { factor: tilePx, label: "px" };
    case "tiles/s":
      return { factor: tilePx / perSecond, label: `px/${time}` };
    case "tiles/s²":
      return { factor: tilePx / (perSecond * perSecond), label: `px/${time}²` };
    case "s":
      return { factor: perSecond, label: system === "frames" ? "frames" : "s" };
    default:
      return { factor: 1, label: unit };
  }
}

/** A constant as it is shown. Converted values are rounded, far enough out to give back any digits that were typed. */
export function toShown(value: number, { factor }: Scale): number {
  return factor === 1 ? value : Number((value * factor).toPrecision(8));
}

export function fromShown(shown: number, { factor }: Scale): number {
  return factor === 1 ? shown : Number((shown / factor).toPrecision(12));
}

/** A value that the user chose, with all its digits and its unit. */
export function exact(value: number, scale: Scale): string {
  return withUnit(toShown(value, scale), scale);
}

/** A measured value, about as finely as `digits` decimals give it in tiles and seconds. */
export function fixed(value: number, digits: number, { factor }: Scale): string {
  return (value * factor).toFixed(Math.max(digits - Math.round(Math.log10(factor)), 0));
}

export function withUnit(text: string | number, { label }: Scale): string {
  return `${text} ${text === 1 ? label.replace(/^(tile|frame)s$/, "$1") : label}`.trimEnd();
}

/** A measured value with its unit. */
export function measured(value: number, digits: number, scale: Scale): string {
  return withUnit(fixed(value, digits, scale), scale);
}
