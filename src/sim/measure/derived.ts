import type { Tuning } from "../tuning/constants.ts";
import { rulesOf } from "../tuning/rules.ts";
import { mantleTime } from "./drop.ts";
import { HELD, movingJump, standingJump, TAP } from "./jump.ts";

/** What follows from a tuning, in the order in which it is shown. Times and distances are a held jump's. */
export const derivedMeasures = [
  { key: "launch_speed", title: "Launch speed", unit: "tiles/s", digits: 3 },
  { key: "ramp_fraction", title: "Ramp fraction", unit: "", digits: 3 },
  { key: "apex_held", title: "Held apex", unit: "tiles", digits: 3 },
  { key: "apex_tap", title: "Tap apex", unit: "tiles", digits: 3 },
  { key: "time_to_apex", title: "Time to apex", unit: "s", digits: 3 },
  { key: "air_time", title: "Air time", unit: "s", digits: 3 },
  { key: "walk_distance", title: "Jump distance", unit: "tiles", digits: 2 },
  { key: "run_distance", title: "Running jump", unit: "tiles", digits: 2 },
  { key: "mantle_time", title: "Mantle time", unit: "s", digits: 3 },
] as const;

export type DerivedMeasure = (typeof derivedMeasures)[number];
/** A tuning that cannot hang has no mantle time. */
export type Derived = Readonly<Record<DerivedMeasure["key"], number | undefined>>;

export function derivedOf(tuning: Tuning): Derived {
  const { launch } = rulesOf(tuning);
  const walking = movingJump(tuning, HELD, "walk");
  return {
    launch_speed: launch.speed,
    ramp_fraction: launch.rampFraction,
    apex_held: walking.apex.height,
    apex_tap: standingJump(tuning, TAP).apex.height,
    time_to_apex: walking.apex.seconds,
    air_time: walking.landing.seconds,
    walk_distance: walking.landing.distance,
    run_distance: movingJump(tuning, HELD, "run").landing.distance,
    mantle_time: mantleTime(tuning),
  };
}
