import { EPSILON, firstTile, floorBetween, isClear, lastTile, rockTop, type Wall, xAgainst } from "./collision.ts";
import { setCrouched } from "./crouch.ts";
import type { Input } from "./listen.ts";
import { hasRock } from "./live-tiles.ts";
import { moveTo } from "./move.ts";
import { announce, type Sim, takeHold } from "./sim.ts";
import { isAirborne } from "./state.ts";

/** Grabs the first corner whose hand window the head passes as the feet go to `toY`. */
export function grabLedge(sim: Sim, { across: side }: Input, toY: number): boolean {
  const { body, tick, until } = sim;
  const { ledge_grab, hand_window, hitbox_h } = sim.rules.tuning;
  if (side === 0 || !ledge_grab || !isAirborne(body) || tick < until.hangLockout) return false;
  const edge = body.x + (side * body.width) / 2;
  if (Math.abs(edge - Math.round(edge)) > EPSILON) return false;

  const wall: Wall = { column: firstTile(edge + side / 2), side };
  const highest = lastTile(Math.min(body.y, toY) - body.height - hand_window) + 1;
  const lowest = firstTile(Math.max(body.y, toY) - body.height);
  const rising = toY < body.y;
  for (let passed = 0; passed <= lowest - highest; passed++) {
    const row = rising ? lowest - passed : highest + passed;
    if (!canHang(sim, wall, row) || !isSnapClear(sim, row, toY)) continue;
    // A crouched body unfolds last, so that it never covers more than its path and the pose.
    moveTo(sim, body.x, row + body.height);
    moveTo(sim, body.x, row + hitbox_h);
    setCrouched(sim, false);
    grip(sim, wall, row);
    takeHold(sim, "hang");
    announce(sim, { type: "grab" });
    return true;
  }
  return false;
}

/** A wide hand window must not pull the body up through a tile. */
function isSnapClear(sim: Sim, row: number, toY: number): boolean {
  const { x, y, width } = sim.body;
  return isClear(sim, x - width / 2, row, x + width / 2, Math.min(y, toY));
}

/** Whether the wall has a corner in this row, with room for the body to hang from it. */
export function canHang(sim: Sim, wall: Wall, row: number): boolean {
  const face = wall.side > 0 ? wall.column : wall.column + 1;
  if (rockTop(sim, wall.column, row, face) !== row || hasRock(sim, wall.column, row - 1)) return false;
  const { hitbox_h, hang_clearance } = sim.rules.tuning;
  const x = xAgainst(sim, wall);
  const half = sim.body.width / 2;
  const feet = row + hitbox_h;
  if (!isClear(sim, x - half, row - 1, x + half, feet)) return false;
  // A floor exactly `hang_clearance` below the feet leaves room enough.
  const floor = floorBetween(sim, x, feet, feet + hang_clearance);
  return !floor || floor.y >= feet + hang_clearance - EPSILON;
}

export function grip({ memory }: Sim, { column, side }: Wall, row: number): void {
  memory.gripColumn = column;
  memory.gripRow = row;
  memory.gripSide = side;
}

export const heldWall = ({ memory }: Sim): Wall => ({ column: memory.gripColumn, side: memory.gripSide });

/** The centre of a body that hangs from the corner which it holds. */
export const hangX = (sim: Sim): number => xAgainst(sim, heldWall(sim));
