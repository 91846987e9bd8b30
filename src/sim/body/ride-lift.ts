import type { Lift } from "../rooms/things.ts";
import { ceilingWithin, EPSILON, floorWithin, isOnTiles, overlaps } from "./collision.ts";
import { liftPlace, liftsNear } from "./live-things.ts";
import { moveTo } from "./move.ts";
import { isOnFloor, type Sim } from "./sim.ts";
import { moveAcross } from "./slopes.ts";
import { bounceAcross } from "./spring.ts";
import { isAirborne, isGrounded } from "./state.ts";

/** The lifts have moved on a tick. One that the body stands on carries it, and one that rises past its feet picks it up. */
export function rideLifts(sim: Sim): void {
  const { body } = sim;
  if (!isGrounded(body) && !isAirborne(body)) return;
  const { x, y, width } = body;
  const lifts = liftsNear(sim, x - width / 2, y, x + width / 2, y);
  const ridden = isOnFloor(sim) ? liftStoodOn(sim, lifts) : undefined;
  if (ridden) {
    carry(sim, ridden);
    if (bounceAcross(sim, x, y)) return;
  }

  let highest = body.y;
  for (const lift of lifts) {
    const now = liftPlace(sim, lift);
    const wasBelow = liftPlace(sim, lift, -1).y >= y - EPSILON;
    if (wasBelow && isOver(sim, now.x, lift)) highest = Math.min(highest, now.y);
  }
  if (highest === body.y) return;
  // Under a ceiling the lift goes on alone.
  const ceiling = ceilingWithin(sim, body.y - highest);
  moveTo(sim, body.x, ceiling ? ceiling.y + body.height : highest);
}

/** Of the floors under the feet a tick ago, the one under the body's middle counts. */
function liftStoodOn(sim: Sim, lifts: readonly Lift[]): Lift | undefined {
  const { body } = sim;
  let underEdge: Lift | undefined;
  for (const lift of lifts) {
    const { x, y } = liftPlace(sim, lift, -1);
    if (Math.abs(y - body.y) > EPSILON || !isOver(sim, x, lift)) continue;
    if (body.x >= x && body.x <= x + lift.width) return lift;
    underEdge = lift;
  }
  return underEdge && !isOnTiles(sim) ? underEdge : undefined;
}

/** Across and down. A wall or another floor leaves the body behind. */
function carry(sim: Sim, lift: Lift): void {
  const { body } = sim;
  const now = liftPlace(sim, lift);
  moveAcross(sim, now.x - liftPlace(sim, lift, -1).x, false);
  const floor = now.y > body.y ? floorWithin(sim, now.y - body.y) : undefined;
  if (floor) moveTo(sim, body.x, floor.y);
}

const isOver = ({ body }: Sim, liftX: number, { width }: Lift): boolean =>
  overlaps(body.x - body.width / 2, body.x + body.width / 2, liftX, liftX + width);
