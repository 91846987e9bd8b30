import { labelled, type Unit } from "../../sim/common/phrase.ts";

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

/** A converted value, without the float noise. For one that may be typed back, use `shownText`. */
export function toShown(value: number, { factor }: Scale): number {
  return factor === 1 ? value : rounded(value * factor, 8);
}

/** A converted value is never shown to fewer significant digits than this, so a shorter number is meant exactly. */
const LEAST_DIGITS = 5;
const MOST_DIGITS = 12;
/** Any number is near one with a digit fewer. It stands for another only if that has this many fewer. */
const ROUNDER_BY = 2;

/** The value that a shown number stands for. At 16 px and 60 frames, 0.22222 px/f² is 50 tiles/s² and not 49.9995. */
export function fromShown(shown: number, { factor }: Scale, written = String(shown)): number {
  if (factor === 1) return shown;
  const digits = Math.min(Math.max(significantDigits(written), LEAST_DIGITS), MOST_DIGITS);
  for (let fewer = 1; fewer <= digits - ROUNDER_BY; fewer++) {
    const round = rounded(shown / factor, fewer);
    if (rounded(round * factor, digits) === shown) return round;
  }
  return rounded(shown / factor, MOST_DIGITS);
}

/** The shortest text that gives this value when it is typed. */
export function shownText(value: number, scale: Scale): string {
  const shown = value * scale.factor;
  if (scale.factor === 1 || !Number.isFinite(shown)) return String(shown);
  // A value that has all the digits of a conversion need not get the last of them back.
  const isLong = rounded(value, MOST_DIGITS - ROUNDER_BY - 1) !== value;
  const isIt = (typed: number): boolean => (isLong ? isSameValue(typed, value) : typed === value);
  const wholeDigits = Math.trunc(Math.abs(shown)).toString().length;
  for (let digits = Math.max(LEAST_DIGITS, wholeDigits); digits < MOST_DIGITS; digits++) {
    // A last zero tells a value from a rounder one that is next to it.
    const texts = [String(rounded(shown, digits)), shown.toPrecision(digits)];
    const text = texts.find((each) => isIt(fromShown(Number(each), scale, each)));
    if (text) return text;
  }
  return shown.toPrecision(MOST_DIGITS);
}

/** But for what converting leaves in the last digits. */
export const isSameValue = (a: number, b: number): boolean => Math.abs(a - b) <= Math.abs(b) * 1e-10;

export const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));

const significantDigits = (written: string): number => written.replace(/e.*|\D/gi, "").replace(/^0+/, "").length;

/** A value that the user chose, with all its digits and its unit. */
export function exact(value: number, scale: Scale): string {
  return withUnit(shownText(value, scale), scale);
}

/** A measured value, about as finely as `digits` decimals give it in tiles and seconds. */
export function fixed(value: number, digits: number, scale: Scale): string {
  return (value * scale.factor).toFixed(decimalsFor(digits, scale));
}

export function decimalsFor(digits: number, { factor }: Scale): number {
  return Math.max(digits - Math.round(Math.log10(factor)), 0);
}

export function withUnit(text: string | number, { label }: Scale): string {
  return labelled(String(text), label);
}

/** A measured value with its unit. */
export function measured(value: number, digits: number, scale: Scale): string {
  return withUnit(fixed(value, digits, scale), scale);
}
