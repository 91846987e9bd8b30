import { within } from "../../formats/text/quantity.ts";
import type { Work } from "../../sim/common/work.ts";
import { type Arc, standingJump } from "../../sim/measure/jump.ts";
import { airOf } from "../../sim/tuning/air.ts";
import { constants, defaults, isInUse, type Tuning } from "../../sim/tuning/constants.ts";
import { APEX_TOLERANCE, apexOf } from "../../sim/tuning/launch.ts";
import { changeTuning } from "../../sim/tuning/resolve.ts";
import { rulesOf } from "../../sim/tuning/rules.ts";
import { solve } from "../../sim/tuning/solve.ts";
import type { Measured, Point } from "./measured.ts";
import { jumpIn, latenessIn, type Problem, pressTicksOf } from "./model.ts";
import { type Candidate, costOf, search } from "./search.ts";

/** The constants of a jump that are numbers, in the order in which they are rounded. */
const numberKeys = [
  "jump_release_lag",
  "terminal_velocity",
  "apex_hang_gravity",
  "apex_hang_speed",
  "fall_gravity",
  "gravity",
  "jump_hold_time",
  "jump_apex_tap",
  "jump_apex_held",
] as const;
/** All that a fit decides. */
export const fittedKeys = ["jump_hold_mode", "jump_ramp_from", ...numberKeys] as const;

/** A fit whose worst error is over this share of the highest jump is poor. */
const POOR = 0.1;
/** Rounding a constant may add this share to the cost, and this many tiles. */
const ROUNDING = { share: 0.005, tiles: 2e-5 };
/** Tiles added to the cost of a tuning that the solver would warn of. */
const WARNED = 0.005;

/** `error` is how far above the point the fitted jump passes. */
export type FittedPoint = Point & Readonly<{ error: number }>;
export type FittedJump = Readonly<{ pressTicks: number; arc: Arc; points: readonly FittedPoint[] }>;
export type Fit = Readonly<{
  tuning: Tuning;
  jumps: readonly FittedJump[];
  /** The point that is furthest off. */
  worst: FittedPoint;
  isPoor: boolean;
  warnings: readonly string[];
}>;

/** `base` supplies all that is not the jump. `given` constants are kept as they are, even those of the jump. */
export type FitInput = Readonly<{ measured: Measured; base: Tuning; given: Partial<Tuning> }>;

/** The tuning whose jumps pass nearest to the measured points. */
export function* fit({ measured, base, given }: FitInput): Work<Fit> {
  const plain = Object.fromEntries(fittedKeys.map((key) => [key, defaults[key]]));
  const uncapped = { ...plain, terminal_velocity: constants.terminal_velocity.range[1] };
  const problem = { ...measured, given, base: changeTuning(base, { ...uncapped, ...given }) };
  const candidate = yield* search(problem);
  const tuning = yield* rounded(problem, candidate, base.terminal_velocity);

  const jumps = played(problem, tuning, latenessIn(candidate.values));
  const worst = jumps.flatMap(({ points }) => points).reduce((a, b) => (Math.abs(b.error) > Math.abs(a.error) ? b : a));
  const isPoor = Math.abs(worst.error) > POOR * Math.max(...measured.jumps.map(({ peak }) => peak.height));
  const warnings = [
    ...(isPoor ? [`a poor fit: no style of jump follows these heights, and line ${worst.line} is furthest off`] : []),
    ...(jumps.length === 1 ? ["one jump cannot show what the button does, so other presses are a guess"] : []),
    ...measured.notes,
    ...solve(tuning).warnings,
  ];
  return { tuning, jumps, worst, isPoor, warnings };
}

/** The jumps as `step` plays them, which is what every reported error comes from. */
export function played({ jumps }: Measured, tuning: Tuning, late: readonly number[] = []): FittedJump[] {
  return jumps.map((jump, index) => {
    const pressTicks = pressTicksOf(jump, tuning.tick_rate);
    const arc = standingJump(tuning, pressTicks);
    const points = jump.points.map((point) => {
      const seconds = point.seconds - (late[index] ?? 0);
      return { ...point, seconds, error: heightAt(arc, seconds * tuning.tick_rate) - point.height };
    });
    return { pressTicks, arc, points };
  });
}

function heightAt({ points }: Arc, ticks: number): number {
  const whole = Math.floor(ticks);
  const [before, after] = [points[whole]?.height ?? 0, points[whole + 1]?.height ?? 0];
  return before + (after - before) * (ticks - whole);
}

/** The candidate as a designer would write it: in apexes, and each constant in the fewest digits that fit as well. */
function* rounded(problem: Problem, candidate: Candidate, usualCap: number): Work<Tuning> {
  const { given } = problem;
  const costWith = (tuning: Tuning): number => {
    const points = played(problem, tuning, latenessIn(candidate.values)).flatMap((jump) => jump.points);
    return costOf(points.map(({ error }) => error)) + (missesHeld(tuning) ? WARNED : 0);
  };
  // At either end of the ramp the held apex has no say, and follows the other constants.
  const settled = (tuning: Tuning): Tuning =>
    missesHeld(tuning) && given.jump_apex_held === undefined
      ? changeTuning(tuning, { jump_apex_held: within(rulesOf(tuning).launch.apexHeld, constants.jump_apex_held) })
      : tuning;

  const { jump_ramp_from, ...found } = constantsOf(problem, candidate);
  let tuning = settled(changeTuning(problem.base, { ...found, ...given }));
  // Under a hang two launches can peak alike. If the solver takes the other, the ramp is pinned.
  const pinned = changeTuning(tuning, { ...found, jump_ramp_from, ...given });
  if (costWith(pinned) + WARNED < costWith(tuning)) tuning = pinned;
  for (const key of numberKeys.filter((each) => !(each in given))) {
    const allowed = costWith(tuning) * (1 + ROUNDING.share) + ROUNDING.tiles;
    const wholeLag = Number((airOf(tuning).lagTicks / tuning.tick_rate).toFixed(3));
    const preferred = { terminal_velocity: usualCap, jump_release_lag: wholeLag, jump_apex_held: tuning.jump_apex_tap };
    const favourite = key in preferred ? preferred[key as keyof typeof preferred] : defaults[key];
    for (const value of [favourite, ...roundingsOf(tuning[key])]) {
      const changed = changeTuning(tuning, { [key]: within(value, constants[key]) });
      const next = key === "jump_apex_held" ? changed : settled(changed);
      yield;
      if (isInUse(key, tuning) && costWith(next) > allowed) continue;
      tuning = next;
      break;
    }
  }
  // A pinned ramp leaves the held apex unused, so it is set to what it comes to.
  const reached = within(Number(rulesOf(tuning).launch.apexHeld.toFixed(3)), constants.jump_apex_held);
  return tuning.jump_ramp_from === "auto" ? tuning : changeTuning(tuning, { jump_apex_held: reached, ...given });
}

function missesHeld(tuning: Tuning): boolean {
  const miss = Math.abs(rulesOf(tuning).launch.apexHeld - tuning.jump_apex_held);
  return tuning.jump_ramp_from === "auto" && miss > APEX_TOLERANCE;
}

function constantsOf({ base }: Problem, { values, mode }: Candidate): Partial<Tuning> {
  const { speed, rampFraction, ...air } = jumpIn(values, mode, base.tick_rate);
  const apex = (pressTicks: number): number =>
    within(apexOf(airOf(air), { speed, rampFraction }, pressTicks), constants.jump_apex_tap);
  return {
    ...air,
    jump_ramp_from: Number(rampFraction.toFixed(5)),
    jump_apex_tap: apex(1),
    jump_apex_held: apex(Infinity),
  };
}

/** Fewest digits first. */
function roundingsOf(value: number): number[] {
  const all = [1, 10, 1e2, 1e3, 1e4, 1e5, 1e6].flatMap((scale) =>
    [Math.round, Math.floor, Math.ceil].map((round) => round(value * scale) / scale),
  );
  return [...new Set(all)];
}
