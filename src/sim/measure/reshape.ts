import { firstWhere } from "../common/binary-search.ts";
import { attempt, latest, refusalOf } from "../common/result.ts";
import { constants, isInUse, type Tuning } from "../tuning/constants.ts";
import { findMiss } from "../tuning/miss.ts";
import { changeTuning } from "../tuning/resolve.ts";
import { type Arc, type Gait, HELD, standingJump } from "./jump.ts";

// Edits stated in what a jump looks like, turned into the constants that give it.

type Range = readonly [min: number, max: number];

/** The most that can be asked for, in seconds and in tiles. Any one tuning can give only a part of each. */
export const APEX_TIMES: Range = [0.03, 5];
export const JUMP_DISTANCES: Range = [0.1, 100];

/** Designers read these numbers later, so they keep no more digits than a tick's worth of accuracy needs. */
const tidy = (value: number): number => Number(value.toPrecision(4));

/** The same held jump, as high and as far, peaking on the tick nearest to `seconds`. */
export function withTimeToApex(tuning: Tuning, seconds: number): Partial<Tuning> {
  const before = standingJump(tuning, HELD);
  const wanted = Math.max(Math.round(seconds * tuning.tick_rate), 1);
  const ticksShort = ({ arc }: Attempt): number => wanted - Math.round(arc.apex.seconds * tuning.tick_rate);

  // Slowing time by k divides gravity by k² and the hang's speed by k, and multiplies the hold by k.
  // Whole ticks put that a little out, so the aim is corrected, by less each round.
  const aimAt = (ticks: number): Attempt => stretched(tuning, ticks / tuning.tick_rate / before.apex.seconds);
  let aim = wanted;
  let best = aimAt(aim);
  let last: Attempt | undefined = best;
  for (let round = 1; round <= 16 && last && ticksShort(best) !== 0; round++) {
    aim += ticksShort(last) / (round + 1);
    // A correction that goes past a constant's limit is given up, or there would be gaps in the times that work.
    last = latest(attempt(() => aimAt(aim)));
    if (last && Math.abs(ticksShort(last)) < Math.abs(ticksShort(best))) best = last;
  }
  const hurry = before.landing.seconds / best.arc.landing.seconds;
  return { ...best.changes, walk_speed: tidy(tuning.walk_speed * hurry), run_speed: tidy(tuning.run_speed * hurry) };
}

const knownTimes = new WeakMap<Tuning, Range>();

/** The times to apex that keep every constant valid. This plays some hundred jumps, once for each tuning. */
export function workableTimesToApex(tuning: Tuning): Range {
  if (!knownTimes.has(tuning)) {
    const rate = tuning.tick_rate;
    const works = (ticks: number): boolean =>
      !refusalOf(() => changeTuning(tuning, withTimeToApex(tuning, ticks / rate)));
    const [least, most] = [Math.ceil(APEX_TIMES[0] * rate), Math.floor(APEX_TIMES[1] * rate)];
    const now = Math.min(Math.max(Math.round(standingJump(tuning, HELD).apex.seconds * rate), least), most);
    const tooLong = firstWhere(now + 1, most + 1, (ticks) => !works(ticks));
    knownTimes.set(tuning, [firstWhere(least, now, works) / rate, (tooLong - 1) / rate]);
  }
  return knownTimes.get(tuning)!;
}

type Attempt = Readonly<{ changes: Partial<Tuning>; arc: Arc }>;

function stretched(tuning: Tuning, k: number): Attempt {
  const { gravity, jump_hold_time, apex_hang_speed } = tuning;
  const paced = {
    gravity: tidy(gravity / (k * k)),
    ...(isInUse("jump_hold_time", tuning) && { jump_hold_time: tidy(jump_hold_time * k) }),
    ...(apex_hang_speed > 0 && { apex_hang_speed: tidy(apex_hang_speed / k) }),
  };
  // A jump of few ticks can miss the height that it had, which a longer hold or less of a hang makes up.
  const fixes = findMiss(tuning) ? undefined : findMiss(changeTuning(tuning, paced))?.fixes;
  const fix = fixes?.find(({ key }) => key in paced);
  const changes = fix ? { ...paced, [fix.key]: fix.value } : paced;
  return { changes, arc: standingJump(changeTuning(tuning, changes), HELD) };
}

/** The same held jump, carried `tiles` along the ground by a different top speed. */
export function withJumpDistance(tuning: Tuning, gait: Gait, tiles: number): Partial<Tuning> {
  return { [`${gait}_speed`]: tidy(tiles / standingJump(tuning, HELD).landing.seconds) };
}

/** The distances that a valid top speed gives. */
export function workableJumpDistances(tuning: Tuning, gait: Gait): Range {
  const { seconds } = standingJump(tuning, HELD).landing;
  const [slowest, fastest] = constants[`${gait}_speed`].range;
  return [Math.max(slowest * seconds, JUMP_DISTANCES[0]), Math.min(fastest * seconds, JUMP_DISTANCES[1])];
}
