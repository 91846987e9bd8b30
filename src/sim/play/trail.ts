import type { Body, Sim, SimEvent } from "../body/sim.ts";
import { isAirborne, isGrounded } from "../body/state.ts";
import type { Tape } from "../takes/tape.ts";

export type Point = Readonly<{ x: number; y: number }>;

/** A jump into the shaft may never land, so only its beginning is kept. */
export const MAX_TRAIL_POINTS = 1200;
/** A chain of wall jumps or springs may never land either, so each keeps only this much of what came before it. */
const EARLIER_POINTS = MAX_TRAIL_POINTS / 2;

/** The path of the feet through one flight, a point a tick, and the height gained by the last launch in it. */
export class Trail {
  launch: Point;
  readonly points: Point[];
  apex: Point;
  /** False on the way up, and for good if a ledge, a rope or a dash cuts that short: such a jump has no apex. */
  hasPeaked = false;
  /** True once the flight has come to a floor, a ledge or a rope. */
  hasEnded = false;
  #isMeasuring = false;

  constructor(start: Point) {
    this.launch = this.apex = start;
    this.points = [start];
  }

  get height(): number {
    return this.launch.y - this.apex.y;
  }

  get isGrowing(): boolean {
    return !this.hasEnded && this.points.length < MAX_TRAIL_POINTS;
  }

  /** A move takes the body over. One that throws it upward has a `launch`, from which its height is measured. */
  beginMove(launch: Point | undefined): void {
    // A trail that has stopped growing no longer leads up to the body.
    this.points.splice(0, this.points.length - (this.isGrowing ? EARLIER_POINTS : 0));
    this.#isMeasuring = launch !== undefined;
    if (!launch) return;
    this.launch = this.apex = launch;
    this.hasPeaked = false;
  }

  extend(body: Body): void {
    if (this.hasEnded) return;
    const point = placeOf(body);
    if (this.isGrowing) this.points.push(point);
    this.hasEnded = !isAirborne(body);
    if (!this.#isMeasuring) return;
    if (point.y < this.apex.y) this.apex = point;
    this.hasPeaked ||= body.state === "fall" || body.state === "wall_slide" || isGrounded(body);
  }
}

export const placeOf = ({ x, y }: Point): Point => ({ x, y });

export const leavesTrail = ({ type }: SimEvent): boolean => type === "jump" || type === "spring" || type === "dash";

const endsFlight = ({ type }: SimEvent): boolean => type === "land" || type === "grab" || type === "catch";

/** The trail after the tick that `sim` has just played, which began with the feet at `before`. */
export function trailAfter(last: Trail | undefined, sim: Sim, before: Point): Trail | undefined {
  const move = sim.events.findLast(leavesTrail);
  const trail = move && (!last || last.hasEnded) ? new Trail(before) : last;
  if (move) trail!.beginMove(launchOf(move, sim, before));
  trail?.extend(sim.body);
  return trail;
}

function launchOf({ type }: SimEvent, { body, memory, contents, rules }: Sim, before: Point): Point | undefined {
  // A spring ends the tick at the place where it is touched.
  if (type === "spring") return placeOf(body);
  if (type === "dash" && memory.dashY >= 0) return undefined;
  // A lift carries the body before it jumps, so go back by the one tick of rise instead.
  return contents.hasLifts && body.vy < 0 ? { x: before.x, y: body.y - body.vy * rules.dt } : before;
}

/** The trail as it was at this position of a tape. */
export function trailAt(tape: Tape, at: number): Trail | undefined {
  const { moments } = tape;
  const index = moments.findLastIndex((moment) => moment.at <= at && leavesTrail(moment.event));
  if (index < 0) return undefined;
  const last = moments[index]!.at;
  // Back through the flight's earlier moves, to the landing or the hold before them.
  let first = last;
  for (let back = index - 1; back >= 0; back--) {
    const { at: when, event } = moments[back]!;
    if (when < last - EARLIER_POINTS || endsFlight(event)) break;
    if (leavesTrail(event)) first = when;
  }
  let position = first - 1;
  let trail: Trail | undefined;
  let before: Point | undefined;
  for (const sim of tape.replay(first - 1, Math.min(at, last + MAX_TRAIL_POINTS))) {
    if (before) trail = trailAfter(trail, sim, before);
    before = placeOf(sim.body);
    if (position++ >= last && trail?.hasEnded) break;
  }
  return trail;
}
