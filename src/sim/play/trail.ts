import type { Body } from "../body/sim.ts";
import { isAirborne, isGrounded } from "../body/state.ts";

export type Point = Readonly<{ x: number; y: number }>;

/** A jump into the shaft may never land, so only its beginning is kept. */
export const MAX_TRAIL_POINTS = 1200;

/** The path of the feet through one jump, a point a tick. */
export class Trail {
  readonly launch: Point;
  readonly points: Point[];
  apex: Point;
  /** False on the way up, and for good if a ledge or a rope is caught there: such a jump has no apex. */
  hasPeaked = false;
  /** True once the jump has come to a floor, a ledge or a rope. */
  hasEnded = false;

  constructor(launch: Point) {
    this.launch = this.apex = launch;
    this.points = [launch];
  }

  get height(): number {
    return this.launch.y - this.apex.y;
  }

  get isGrowing(): boolean {
    return !this.hasEnded && this.points.length < MAX_TRAIL_POINTS;
  }

  extend(body: Body): void {
    if (this.hasEnded) return;
    const point = { x: body.x, y: body.y };
    if (this.isGrowing) this.points.push(point);
    if (point.y < this.apex.y) this.apex = point;
    this.hasPeaked ||= body.state === "fall" || isGrounded(body);
    this.hasEnded = !isAirborne(body);
  }
}
