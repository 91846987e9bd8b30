import { bisect } from "../common/binary-search.ts";
import { type Air, airOf, isHeld, NOT_HELD, type Thrust, velocityAfter } from "./air.ts";
import type { Tuning } from "./constants.ts";

/** The solver's two unknowns, and the apexes that they give. */
export type Launch = Thrust & Readonly<{ apexTap: number; apexHeld: number }>;

/** An apex within this many tiles of its target meets it. */
export const APEX_TOLERANCE = 1e-6;
/** A cut pinned at 0 must make its whole tap in one tick, and held, that speed could stay up for hours. */
export const HIGHEST_APEX = 250;

export function solveLaunch(tuning: Tuning): Launch {
  const air = airOf(tuning);
  const { jump_apex_tap: tap, jump_apex_held: held, jump_ramp_from: pinned } = tuning;
  const launchWith = (fraction: number): Launch => launchForTap(air, tap, fraction);
  const lightestUnder = (apex: number, least: number): Launch => {
    const lightest = launchWith(least);
    if (lightest.apexHeld <= apex + APEX_TOLERANCE) return lightest;
    // A fraction between two that have been tried has a speed between theirs, which saves half of the work.
    const speeds = [lightest.speed, launchWith(1).speed];
    const isHeavyEnough = (fraction: number): boolean => {
      const { speed, apexHeld } = launchForTap(air, tap, fraction, Math.min(...speeds), Math.max(...speeds));
      speeds[apexHeld <= apex ? 1 : 0] = speed;
      return apexHeld <= apex;
    };
    return launchWith(bisect(least, 1, isHeavyEnough));
  };
  if (pinned !== "auto") return lightestUnder(HIGHEST_APEX, pinned);
  const heaviest = launchWith(1);
  return heaviest.apexHeld >= held - APEX_TOLERANCE ? heaviest : lightestUnder(held, 0);
}

/** The launch with which the shortest press, under this ramp, peaks at `tap`. Its speed is known to be about `slow` to `fast`. */
export function launchForTap(air: Air, tap: number, rampFraction: number, slow = 0, fast = Infinity): Launch {
  // Fast enough under full gravity, even after losing a whole tick's worth of speed before the first move.
  // A cut may leave only that first move.
  const ample = Math.sqrt(2 * air.gravity * tap) + 2 * air.gravity * air.dt + (air.mode === "cut" ? tap / air.dt : 0);
  const margin = ample * 1e-10;
  const isEnough = (speed: number): boolean =>
    speed > fast + margin || (speed > slow - margin && apexOf(air, { speed, rampFraction }, 1, tap) >= tap);
  const speed = bisect(0, ample, isEnough);
  const thrust = { speed, rampFraction };
  return { speed, rampFraction, apexTap: apexOf(air, thrust, 1), apexHeld: apexOf(air, thrust, Infinity) };
}

/** The thrust with which a held jump, in the style of `launch`, gains `apex`. */
export function thrustForHeld(air: Air, launch: Launch, apex: number | "auto"): Thrust {
  if (apex === "auto") return launch;
  const { rampFraction } = launch;
  // Holding only ever helps, so what is ample under full gravity is ample here.
  const ample = speedToRise(air, apex) + air.gravity * air.dt;
  const speed = bisect(0, ample, (tried) => apexOf(air, { speed: tried, rampFraction }, Infinity, apex) >= apex);
  return { speed, rampFraction };
}

/** The upward speed that gains `height` under full gravity. Speed falls evenly, so the ticks' sum can be inverted. */
export function speedToRise({ gravity, dt }: Air, height: number): number {
  const risingTicks = Math.max(Math.ceil(Math.sqrt(0.25 + (2 * height) / (gravity * dt * dt)) - 0.5), 1);
  return height / (risingTicks * dt) + (gravity * dt * (risingTicks + 1)) / 2;
}

/** A jump is followed no further once it is `enough` tiles up. */
export function apexOf(air: Air, thrust: Thrust, pressTicks: number, enough = 2 * HIGHEST_APEX): number {
  let height = 0;
  let vy = -thrust.speed;
  for (let tick = 0; isHeld(air, tick, pressTicks); tick++) {
    vy = velocityAfter(air, thrust, vy, tick);
    if (!(vy < 0 && height < enough)) return height;
    height -= vy * air.dt;
  }
  // After the tick of release, which may cut it, the rise is plain. This loop is most of a solve.
  const { gravity, dt } = air;
  vy = velocityAfter(air, thrust, vy, NOT_HELD);
  for (; vy < 0 && height < enough; vy += gravity * dt) height -= vy * dt;
  return height;
}
