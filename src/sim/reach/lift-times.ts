import type { Sim } from "../body/sim.ts";
import { isMoving, type Lift, pathLengthOf } from "../rooms/things.ts";

// A lift's round trip, cut into phases: the search tells two moments apart only if they fall in different ones.

/** A phase is the time in which a lift goes this many tiles. */
const PHASE_TILES = 0.5;
const PHASES_EACH_WAY = [4, 512] as const;
/** A stretch of its path is this many phases long. */
export const STRETCH_PHASES = 4;
/** For two lifts to line up. */
const LONGEST_WAIT = 60;

const known = new WeakMap<Lift, number>();

/** From one end of its path to the other. A lift that stands still has one. */
export function phasesEachWay(lift: Lift): number {
  let phases = known.get(lift);
  if (phases === undefined) {
    const [least, most] = PHASES_EACH_WAY;
    phases = isStill(lift) ? 1 : Math.min(Math.max(Math.ceil(pathLengthOf(lift) / PHASE_TILES), least), most);
    known.set(lift, phases);
  }
  return phases;
}

export const isStill = (lift: Lift): boolean => !isMoving(lift);

/** Now, or so many ticks later. With a `grain`, phases are that share of the usual length. */
export function phaseOf({ tick, rules }: Sim, lift: Lift, later = 0, grain = 1): number {
  if (isStill(lift)) return 0;
  return Math.floor(((((tick + later) * rules.dt) / lift.seconds!) % 2) * (phasesEachWay(lift) / grain));
}

/** Which stretch of its path it is on, whichever way it is going. */
export function stretchOf(sim: Sim, lift: Lift, later = 0): number {
  const phase = phaseOf(sim, lift, later);
  return Math.floor(Math.min(phase, 2 * phasesEachWay(lift) - 1 - phase) / STRETCH_PHASES);
}

/** The seconds in which a body sees the lift do all that it ever does: a round trip, or several if it rides another. */
export function longestWaitFor(lift: Lift, ridden: Lift | undefined): number {
  const trip = 2 * lift.seconds!;
  if (!ridden || isStill(ridden)) return trip;
  const own = 2 * ridden.seconds!;
  const phase = lift.seconds! / phasesEachWay(lift);
  const isInStep = (seconds: number): boolean => Math.abs(seconds - Math.round(seconds / trip) * trip) < phase / 100;
  let seconds = own;
  while (seconds < LONGEST_WAIT && !isInStep(seconds)) seconds += own;
  return Math.max(seconds, trip);
}
