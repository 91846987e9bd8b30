import { InputError } from "../../sim/common/input-error.ts";
import type { NumberConstant } from "../../sim/tuning/constants.ts";
import { fromShown, type Scale, scaleOf, toShown, type Units, withUnit } from "./units.ts";

// Numbers as people type, nudge and slide them, in whichever units are shown.

/** What a field accepts, in tiles and seconds. Every numeric constant is one. */
export type Quantity = Pick<NumberConstant, "unit" | "range" | "slider" | "whole"> &
  Partial<Pick<NumberConstant, "default">>;

/** A number with a decimal point or a decimal comma. Anything else, "1,2,3" and "0x10" included, is undefined. */
export function parseNumber(text: string): number | undefined {
  const typed = text.trim().replace("−", "-");
  return /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(typed) ? Number(typed.replace(",", ".")) : undefined;
}

/** Gives tiles and seconds, or throws with the range as it is shown. */
export function readQuantity(text: string, quantity: Quantity, units: Units): number | "auto" {
  const mayBeAuto = quantity.default === "auto";
  if (mayBeAuto && text.trim().toLowerCase() === "auto") return "auto";
  const scale = scaleOf(quantity.unit, units);
  const [min, max] = [toShown(quantity.range[0], scale), toShown(quantity.range[1], scale)];
  const shown = parseNumber(text);
  if (shown !== undefined && shown >= min && shown <= max) {
    // A limit is rounded to show it, and converting it back may land a hair outside.
    const value = within(fromShown(shown, scale), quantity);
    if (!quantity.whole || Number.isInteger(value)) return value;
  }
  const whole = scale.factor === 1 ? "whole number" : `multiple of ${scale.factor}`;
  const wanted = `a ${quantity.whole ? whole : "number"} from ${min} to ${withUnit(max, scale)}`;
  throw new InputError(`enter ${mayBeAuto ? "auto or " : ""}${wanted}`);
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
  const by = tidy((shownStep(quantity, scale) * steps) / scale.factor);
  return within(tidy(value + (quantity.whole ? Math.sign(by) * Math.ceil(Math.abs(by)) : by)), quantity);
}

export function within(value: number, { range: [min, max] }: Quantity): number {
  return Math.min(Math.max(value, min), max);
}

export const tidy = (value: number): number => Number(value.toFixed(12));
