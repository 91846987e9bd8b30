import { EPSILON, firstTile, xAfter } from "./collision.ts";
import type { Input } from "./listen.ts";
import { isRope } from "./live-tiles.ts";
import { moveTo } from "./move.ts";
import { announce, type Sim, takeHold } from "./sim.ts";
import { isAirborne } from "./state.ts";

/** Catches the first rope that the head meets in a move of `dx`. */
export function catchRopeAcross(sim: Sim, input: Input, dx: number): boolean {
  if (!reachesForRope(sim, input)) return false;
  const { body } = sim;
  const column = ropeColumn(sim, firstTile(body.y - body.height), xAfter(sim, dx));
  if (column === undefined) return false;
  catchAt(sim, column, body.y);
  return true;
}

/** Catches the first rope that the head meets as the feet go to `toY`. */
export function catchRopeAlong(sim: Sim, input: Input, toY: number): boolean {
  if (!reachesForRope(sim, input)) return false;
  const { x, y, height } = sim.body;
  const direction = toY < y ? -1 : 1;
  for (let row = firstTile(y - height); row !== firstTile(toY - height) + direction; row += direction) {
    const column = ropeColumn(sim, row, x);
    if (column === undefined) continue;
    // Rising or falling, the head stops no higher than the top of that tile.
    catchAt(sim, column, Math.max(Math.min(y, toY), row + height));
    return true;
  }
  return false;
}

function reachesForRope({ body, tick, until }: Sim, input: Input): boolean {
  return tick >= until.ropeLockout && (input.up || (input.down && isAirborne(body)));
}

/** The column of the nearest rope in `row` that the centre comes within `rope_snap` of on its way to `toX`. */
function ropeColumn(sim: Sim, row: number, toX: number): number | undefined {
  const { x } = sim.body;
  const snap = sim.rules.tuning.rope_snap + EPSILON;
  let nearest: number | undefined;
  for (let column = Math.ceil(Math.min(x, toX) - snap - 0.5) | 0; column + 0.5 <= Math.max(x, toX) + snap; column++) {
    const isNearer = nearest === undefined || Math.abs(column + 0.5 - x) < Math.abs(nearest + 0.5 - x);
    if (isNearer && isRope(sim, column, row)) nearest = column;
  }
  return nearest;
}

function catchAt(sim: Sim, column: number, y: number): void {
  const { body } = sim;
  moveTo(sim, body.x, y);
  moveTo(sim, xAfter(sim, column + 0.5 - body.x), y);
  sim.memory.gripColumn = column;
  takeHold(sim, "rope");
  announce(sim, { type: "catch" });
}
