import { airOf } from "../../sim/tuning/air.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { apexOf } from "../../sim/tuning/launch.ts";
import { rulesOf } from "../../sim/tuning/rules.ts";
import { type Format, targets } from "./export.ts";

export type RateOffer = Readonly<{ tickRate: number; reason: string }>;

/** Why to solve this tuning again before it goes to the format's engine, if that ticks at another rate. */
export function rateOffer(tuning: Tuning, format: Format): RateOffer | undefined {
  const { engine } = targets[format];
  if (!engine || engine.tickRate === tuning.tick_rate) return undefined;
  const { name, tickRate } = engine;
  const { launch } = rulesOf(tuning);
  const air = airOf({ ...tuning, tick_rate: tickRate });
  const there = `${apexOf(air, launch, 1).toFixed(3)} and ${apexOf(air, launch, Infinity).toFixed(3)}`;
  const here = `${launch.apexTap.toFixed(3)} and ${launch.apexHeld.toFixed(3)}`;
  const miss = `the speeds solved for ${tuning.tick_rate} Hz jump ${there} tiles, not ${here}`;
  return { tickRate, reason: `${name} ticks at ${tickRate} Hz, where ${miss}` };
}
