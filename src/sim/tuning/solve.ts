import { defaults, type Tuning } from "./constants.ts";
import { secondsToFall } from "./fall-table.ts";
import type { FallTier } from "./fall-tiers.ts";
import { speedToRise } from "./launch.ts";
import { describeMiss, findMiss } from "./miss.ts";
import { rulesOf } from "./rules.ts";

export type TimedTier = FallTier & Readonly<{ seconds: number }>;

export type Solution = Readonly<{
  /** Upward speed before the first tick of a jump, in tiles a second. */
  launch_speed: number;
  /** The share of gravity on the first tick of a jump; in `cut` mode, of the launch speed that a release keeps. */
  ramp_fraction: number;
  apex_tap: number;
  apex_held: number;
  /** Upward speeds before the first tick, like `launch_speed`. They are solved whether or not the move is on. */
  air_jump_speed: number;
  wall_jump_speed: number;
  spring_speed: number;
  /** Along the dash, whatever its direction. */
  dash_speed: number;
  /** Shallowest first, each with the time that a fall from rest takes to get there. */
  fall_tiers: readonly TimedTier[];
  warnings: readonly string[];
}>;

/** Finds the launch speed and ramp fraction with which a tap and a held jump peak where the tuning asks. */
export function solve(tuning: Tuning = defaults): Solution {
  const { air, launch, airJump, wallJump, dash, falls, tuning: resolved } = rulesOf(tuning);
  const miss = findMiss(resolved);
  return {
    launch_speed: launch.speed,
    ramp_fraction: launch.rampFraction,
    apex_tap: launch.apexTap,
    apex_held: launch.apexHeld,
    air_jump_speed: airJump.speed,
    wall_jump_speed: wallJump.speed,
    spring_speed: speedToRise(air, resolved.spring_apex),
    dash_speed: dash.speed,
    fall_tiers: resolved.fall_tiers.map((tier) => ({ ...tier, seconds: secondsToFall(falls, tier.tiles) })),
    warnings: miss ? [describeMiss(miss)] : [],
  };
}
