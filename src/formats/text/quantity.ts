import { InputError } from "../../sim/common/input-error.ts";
import type { NumberConstant } from "../../sim/tuning/constants.ts";
import {
  decimalsFor,
  fromShown,
  isSameValue,
  rounded,
  type Scale,
  scaleOf,
  shownText,
  type Units,
  withUnit,
} from "./units.ts";

// Numbers as people type, nudge and slide them, in whichever units are shown.

type Range = NumberConstant["range"];

/** What a field accepts, in tiles and seconds. Every numeric constant is one. */
export type Quantity = Pick<NumberConstant, "unit" | "range" | "slider" | "whole"> &
  Partial<Pick<NumberConstant, "default">> &
  Readonly<{
    /** The part of the range that works just now. It is slow to find, so it is asked for only to explain a refusal. */
    workable?(): Range;
  }>;

/** A number with a decimal point or a decimal comma. Anything else, "1,2,3" and "0x10" included, is undefined. */
export function parseNumber(text: string): number | undefined {
  const typed = text.trim().replace("−", "-");
  return /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(typed) ? Number(typed.replace(",", ".")) : undefined;
}

/** Gives tiles and seconds, or throws with the range as it is shown. */
export function readQuantity(text: string, quantity: Quantity, units: Units): number | "auto" {
  if (quantity.default === "auto" && text.trim().toLowerCase() === "auto") return "auto";
  const scale = scaleOf(quantity.unit, units);
  const shown = parseNumber(text);
  if (shown !== undefined) {
    const typed = fromShown(shown, scale, text);
    // Converting a limit back may land a hair outside it.
    const value = within(typed, quantity);
    if (isSameValue(typed, value) && (!quantity.whole || Number.isInteger(value))) return value;
  }
  const [min, max] = quantity.range;
  throw new InputError(askFor(quantity, shownText(min, scale), shownText(max, scale), scale));
}

/** Asks for a measured value in this range. Its ends are rounded inward, so that both can be typed. */
export function askWithin([min, max]: Range, quantity: Quantity, digits: number, units: Units): string {
  const scale = scaleOf(quantity.unit, units);
  const parts = 10 ** decimalsFor(digits, scale);
  const end = (value: number, round: (parts: number) => number): string =>
    String(round(rounded(value * scale.factor * parts, 12)) / parts);
  return askFor(quantity, end(min, Math.ceil), end(max, Math.floor), scale);
}

function askFor(quantity: Quantity, min: string, max: string, scale: Scale): string {
  const whole = scale.factor === 1 ? "whole number" : `multiple of ${scale.factor}`;
  const wanted = `a ${quantity.whole ? whole : "number"} from ${min} to ${withUnit(max, scale)}`;
  return `enter ${quantity.default === "auto" ? "auto or " : ""}${wanted}`;
}

/** The slider's step as it is shown: a round number in those units. */
export function shownStep({ slider: [, , step], whole }: Quantity, { factor }: Scale): number {
  if (factor === 1 || whole) return step * factor;
  const power = 10 ** Math.floor(Math.log10(step * factor));
  return tidy([1, 2, 5, 10].find((times) => times * power * 1.5 >= step * factor)! * power);
}

/** `value` moved by some steps, with the digits that it had and none of the float noise that adding leaves. */
export function nudge(value: number, steps: number, quantity: Quantity, units: Units): number {
  const scale = scaleOf(quantity.unit, units);
  const by = tidy(shownStep(quantity, scale) * steps);
  if (quantity.whole) return within(value + Math.sign(by) * Math.ceil(tidy(Math.abs(by) / scale.factor)), quantity);
  return within(fromShown(tidy(Number(shownText(value, scale)) + by), scale), quantity);
}

export function within(value: number, { range: [min, max] }: Quantity): number {
  return Math.min(Math.max(value, min), max);
}

export const tidy = (value: number): number => Number(value.toFixed(12));
