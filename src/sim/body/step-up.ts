import { ceilingWithin, EPSILON, isWall, wallTop, wallWithin, xAgainst } from "./collision.ts";
import { moveTo } from "./move.ts";
import type { Sim } from "./sim.ts";
import { moveAcross } from "./slopes.ts";

/** Takes a body that a wall has stopped on its way to `toX` over each wall that is low enough, and on from there. */
export function stepUp(sim: Sim, toX: number, keepsToFloor: boolean): void {
  const { body } = sim;
  for (let top = stepAhead(sim, toX); top !== undefined; top = stepAhead(sim, toX)) {
    moveTo(sim, body.x, top);
    moveAcross(sim, toX - body.x, keepsToFloor);
    // A move in two parts may round differently, and one that ends anywhere else is taken to have been stopped.
    if (Math.abs(toX - body.x) <= EPSILON) body.x = toX;
  }
}

/** The top of the wall that the body is against, if it is within `step_up` of the feet and has room above it. */
function stepAhead(sim: Sim, toX: number): number | undefined {
  const { x, y } = sim.body;
  // Any less would leave the feet beside the top, and not on it.
  const wall = Math.abs(toX - x) > 2 * EPSILON ? wallWithin(sim, toX - x) : undefined;
  if (!wall || Math.abs(xAgainst(sim, wall) - x) > EPSILON) return undefined;
  const top = wallTop(sim, wall.column, wall.side);
  if (y - top > sim.rules.tuning.step_up + EPSILON) return undefined;
  return ceilingWithin(sim, y - top) || isWall(sim, wall.column, wall.side, top) ? undefined : top;
}
