import { bisect } from "../common/binary-search.ts";
import { airOf } from "./air.ts";
import { constants, type Tuning } from "./constants.ts";
import { APEX_TOLERANCE, HIGHEST_APEX, type Launch, launchForTap, solveLaunch } from "./launch.ts";
import { rulesOf } from "./rules.ts";

type FixKey = "jump_hold_time" | "jump_apex_tap" | "jump_apex_held" | "apex_hang_speed" | "jump_ramp_from";
/** One constant's new value, with which both apexes are met. */
type Fix = Readonly<{ key: FixKey; value: number }>;
/**
 * A held apex that the solver cannot meet. The first fix is the nearest that keeps that target, if any does.
 * Under a pinned ramp there is no target, and a miss is a jump that had to be kept down to the highest apex.
 */
export type Miss = Readonly<{ target: number | undefined; reached: number; fixes: readonly Fix[] }>;

export function findMiss(tuning: Tuning): Miss | undefined {
  const { launch } = rulesOf(tuning);
  if (meets(tuning, launch)) return undefined;
  const reached = launch.apexHeld;
  if (tuning.jump_ramp_from !== "auto") {
    return { target: undefined, reached, fixes: fixNear(tuning, "jump_ramp_from", launch.rampFraction) };
  }
  const target = tuning.jump_apex_held;
  const keeping = reached > target ? lowerings(tuning) : raises(tuning);
  return { target, reached, fixes: [...keeping, ...fixNear(tuning, "jump_apex_held", reached)] };
}

export function describeMiss({ target, reached, fixes }: Miss): string {
  const advice = fixes.map(({ key, value }) => `${key} to ${value}`).join(", or ");
  const what =
    target === undefined
      ? `jump_ramp_from is raised to keep a held jump within ${HIGHEST_APEX} tiles`
      : `a held jump reaches ${Number(reached.toFixed(4))} tiles, not ${target}`;
  return advice ? `${what}; set ${advice}` : what;
}

export function meets({ jump_ramp_from, jump_apex_held }: Tuning, { rampFraction, apexHeld }: Launch): boolean {
  if (jump_ramp_from !== "auto") return rampFraction === jump_ramp_from;
  return Math.abs(apexHeld - jump_apex_held) <= APEX_TOLERANCE;
}

/** The least hold time, and the least tap, at which the lightest ramp gets to the held target. */
function raises(tuning: Tuning): Fix[] {
  const least = (key: "jump_hold_time" | "jump_apex_tap", most: number): Fix[] => {
    const isEnough = (value: number): boolean => reaches({ ...tuning, [key]: value });
    return isEnough(most) ? fixNear(tuning, key, bisect(tuning[key], most, isEnough)) : [];
  };
  const stretch = ({ key, value }: Fix): number => value / Number(tuning[key]);
  return [
    ...least("jump_hold_time", constants.jump_hold_time.range[1]),
    ...least("jump_apex_tap", tuning.jump_apex_held),
  ].sort((a, b) => stretch(a) - stretch(b));
}

/** The greatest tap, and the greatest hang, at which the heaviest ramp stays down at the held target. */
function lowerings(tuning: Tuning): Fix[] {
  return (["jump_apex_tap", "apex_hang_speed"] as const).flatMap((key) => {
    const isTooHigh = (value: number): boolean => overshoots({ ...tuning, [key]: value }, 0);
    const [least] = constants[key].range;
    return tuning[key] > least ? fixNear(tuning, key, bisect(least, tuning[key], isTooHigh)) : [];
  });
}

/** Whether the lightest ramp gets to the held apex, and whether even the heaviest goes past it. */
export const reaches = (tuning: Tuning): boolean => heldApex(tuning, 0) >= tuning.jump_apex_held - APEX_TOLERANCE;
export const overshoots = (tuning: Tuning, by = APEX_TOLERANCE): boolean =>
  heldApex(tuning, 1) > tuning.jump_apex_held + by;

export function heldApex(tuning: Tuning, rampFraction: number): number {
  return launchForTap(airOf(tuning), tuning.jump_apex_tap, rampFraction).apexHeld;
}

/** The roundest value beside `near` that mends the miss. Each is tried, because a hang puts steps in the apex. */
function fixNear(tuning: Tuning, key: FixKey, near: number): Fix[] {
  const [least, most] = constants[key].range;
  const value = [1e2, 1e4, 1e7]
    .flatMap((scale) => [Math.round, Math.floor, Math.ceil].map((round) => round(near * scale) / scale))
    .find((candidate) => {
      const mended = { ...tuning, [key]: candidate };
      return candidate >= least && candidate <= most && meets(mended, solveLaunch(mended));
    });
  return value === undefined ? [] : [{ key, value }];
}
