import { catchRopeAcross, catchRopeAlong } from "./catch-rope.ts";
import { ceilingWithin, EPSILON, firstTile, floorWithin, lastTile, spansAny, sweepAcross } from "./collision.ts";
import { grabLedge } from "./grab-ledge.ts";
import { land } from "./land.ts";
import type { Input } from "./listen.ts";
import { moveTo } from "./move.ts";
import { isGrounded, type Sim } from "./sim.ts";
import { isFloor, isSolid } from "./tiles.ts";

// One tick's path: along x, then along y. A ledge or a rope anywhere on it ends it there.

/** Returns false if a rope ended the path. */
export function travelAcross(sim: Sim, input: Input, dx: number): boolean {
  const { body } = sim;
  const x = sweepAcross(sim, dx);
  if (catchRopeAcross(sim, input, x)) return false;
  if (x !== body.x + body.vx * sim.rules.dt) body.vx = 0;
  moveTo(sim, x, body.y);
  return true;
}

export function rise(sim: Sim, input: Input, distance: number): void {
  const { body } = sim;
  const ceiling = ceilingWithin(sim, distance);
  const y = ceiling === undefined ? body.y - distance : ceiling + body.height;
  if (grabLedge(sim, input, y) || catchRopeAlong(sim, input, y)) return;
  const remaining = distance - (body.y - y);
  moveTo(sim, body.x, y);
  if (ceiling === undefined) return;

  const clearX = wayRound(sim, ceiling - 1);
  if (clearX === undefined) {
    body.vy = 0;
    body.state = "fall";
  } else {
    moveTo(sim, clearX, y);
    rise(sim, input, remaining);
  }
}

/** The nearest x, within `corner_correction`, at which the head is clear of the ceiling in `row`. */
function wayRound(sim: Sim, row: number): number | undefined {
  const { x, width } = sim.body;
  const half = width / 2;
  let [leftmost, rightmost] = [firstTile(x - half), lastTile(x + half)];
  while (!isSolid(sim, leftmost, row)) leftmost++;
  while (!isSolid(sim, rightmost, row)) rightmost--;
  return [leftmost - half, rightmost + 1 + half]
    .filter((clearX) => Math.abs(clearX - x) <= sim.rules.tuning.corner_correction + EPSILON)
    .sort((a, b) => Math.abs(a - x) - Math.abs(b - x))
    .find(
      (clearX) => Math.abs(sweepAcross(sim, clearX - x) - clearX) < EPSILON && !spansAny(sim, clearX, row, isSolid),
    );
}

export function descend(sim: Sim, input: Input, fallSeconds: number, dropping: boolean): void {
  const { body, memory, rules } = sim;
  const distance = body.vy * rules.dt;
  const floor = floorWithin(sim, distance, dropping ? isFloorBeyondFeet : isFloor);
  const y = floor ?? body.y + distance;
  if (grabLedge(sim, input, y) || catchRopeAlong(sim, input, y)) return;

  // The landing tick counts only for the part that was used.
  body.fallTime += floor === undefined ? fallSeconds : fallSeconds * usedShare(y - body.y, distance);
  moveTo(sim, body.x, y);
  if (floor !== undefined) {
    land(sim, input);
    return;
  }
  // One more than the coyote time, because the next tick begins by running the timers down.
  if (isGrounded(body)) memory.coyote = rules.ticks.coyote + 1;
  body.state = "fall";
}

function usedShare(moved: number, distance: number): number {
  return moved <= 0 ? 0 : Math.min(moved / distance, 1);
}

/** A body that drops through a platform ignores that one alone. */
function isFloorBeyondFeet(sim: Sim, column: number, row: number): boolean {
  return row > sim.body.y ? isFloor(sim, column, row) : isSolid(sim, column, row);
}
