import {
  ceilingWithin,
  EPSILON,
  endsAbove,
  type Floor,
  firstTile,
  floorBetween,
  floorUnder,
  isWall,
  lastTile,
  rockTop,
  steepnessOf,
  xAfter,
  xAgainst,
} from "./collision.ts";
import { moveTo } from "./move.ts";
import type { Sim } from "./sim.ts";
import type { Side } from "./state.ts";

/**
 * Moves the body `dx` sideways, or as far as it can go, and up any slope that its leading corner meets.
 * One that `keepsToFloor` also goes down slopes.
 */
export function moveAcross(sim: Sim, dx: number, keepsToFloor: boolean): void {
  if (sim.contents.hasSlopes) followGround(sim, dx, keepsToFloor);
  else moveTo(sim, xAfter(sim, dx), sim.body.y);
}

function followGround(sim: Sim, dx: number, keepsToFloor: boolean): void {
  const { body } = sim;
  const toX = body.x + dx;
  let floor = keepsToFloor ? floorUnder(sim) : undefined;
  // Even a body that gets nowhere meets what it overlaps, since it may have stood up.
  moveTo(sim, body.x, body.y);
  // A column at a time, since within one the ground is a straight line.
  while (body.x !== toX) {
    const fromX = body.x;
    const isStopped = !crossColumn(sim, toX);
    floor &&= floorOnFrom(sim, floor, Math.abs(body.x - fromX));
    if (floor) moveTo(sim, body.x, floor.y);
    if (isStopped) return;
  }
}

/** The floor that carries on from this one after a move `across`: one that is no lower than a slope could have led. */
function floorOnFrom(sim: Sim, floor: Floor, across: number): Floor | undefined {
  const { x, y } = sim.body;
  // No slope is steeper than 45°.
  const next = floorBetween(sim, x, y, y + across);
  const steepness = next ? Math.max(steepnessOf(sim, floor), steepnessOf(sim, next)) : 0;
  return next && next.y - y <= steepness * across + 2 * EPSILON ? next : undefined;
}

/** Goes toward `toX` until the leading edge has crossed its column. Returns false if the body can go no further. */
function crossColumn(sim: Sim, toX: number): boolean {
  const { body } = sim;
  const side: Side = toX > body.x ? 1 : -1;
  const leadAt = (x: number): number => x + (side * body.width) / 2;
  const lead = leadAt(body.x);
  const column = side > 0 ? firstTile(lead) : lastTile(lead);
  const isEntering = firstTile(lead) !== lastTile(lead);
  if (isEntering && isWall(sim, column, side)) {
    moveTo(sim, xAgainst(sim, { column, side }), body.y);
    return false;
  }

  const farX = xAgainst(sim, { column: column + side, side });
  const x = side > 0 ? Math.min(toX, farX) : Math.max(toX, farX);
  const groundAt = (centre: number): number => rockTop(sim, column, lastTile(body.y), leadAt(centre));
  const y = endsAbove(sim, column, lastTile(body.y), body.y - body.height) ? body.y : Math.min(body.y, groundAt(x));
  const ceiling = y < body.y ? ceilingWithin(sim, body.y - y, x) : undefined;
  if (!ceiling) {
    moveTo(sim, x, y);
    return true;
  }
  // Wedged: only as far up the slope as the head has room for.
  const highest = ceiling.y + body.height;
  const dx = ((x - body.x) * (groundAt(body.x) - highest)) / (groundAt(body.x) - y);
  if (!(dx * side > EPSILON)) return false;
  moveTo(sim, body.x + dx, highest);
  return true;
}
