import { tileKinds } from "../rooms/tile-kinds.ts";
import { isSolid, kindAt } from "./live-tiles.ts";
import type { Sim } from "./sim.ts";
import type { Side } from "./state.ts";

// Geometry only: these functions say where the body can be and what it would touch, and never move it.
// Only this file reads a tile's floor, so a move asks for a contact and does not take the feet's y for a row.

/** Overlaps thinner than this are rounding, so a body fits a gap of exactly its size. */
export const EPSILON = 1e-9;

/** The first and last tile that a span overlaps, given its low and its high edge. `| 0` keeps V8 to integers. */
export const firstTile = (edge: number): number => Math.floor(edge + EPSILON) | 0;
export const lastTile = (edge: number): number => (Math.ceil(edge - EPSILON) | 0) - 1;

/** `side` is the side of the body that it is on. */
export type Wall = Readonly<{ column: number; side: Side }>;
/** `y` is its underside. */
export type Ceiling = Readonly<{ y: number; row: number }>;
/** `y` is its surface. The tiles that carry the body are in `row`, from `firstColumn` to `lastColumn`. */
export type Floor = Readonly<{ y: number; row: number; firstColumn: number; lastColumn: number; isOneWay: boolean }>;

/** Whether the box is free of solid tiles. */
export function isClear(sim: Sim, left: number, top: number, right: number, bottom: number): boolean {
  const firstColumn = firstTile(left);
  const lastColumn = lastTile(right);
  const lastRow = lastTile(bottom);
  for (let row = firstTile(top); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (isSolid(sim, column, row)) return false;
    }
  }
  return true;
}

/** Whether a body of this height, centred on `x` with its feet at `y`, is free of solid tiles. */
export function fits(sim: Sim, x: number, y: number, height: number): boolean {
  const half = sim.body.width / 2;
  return isClear(sim, x - half, y - height, x + half, y);
}

/** The first wall that a move of `dx` meets. */
export function wallWithin(sim: Sim, dx: number): Wall | undefined {
  const { x, y, width, height } = sim.body;
  const half = width / 2;
  if (dx > 0) {
    for (let column = lastTile(x + half) + 1; column < x + half + dx; column++) {
      if (!isClear(sim, column, y - height, column + 1, y)) return { column, side: 1 };
    }
  } else if (dx < 0) {
    for (let column = firstTile(x - half) - 1; column + 1 > x - half + dx; column--) {
      if (!isClear(sim, column, y - height, column + 1, y)) return { column, side: -1 };
    }
  }
  return undefined;
}

/** The centre of a body that touches this wall. */
export function xAgainst({ body }: Sim, { column, side }: Wall): number {
  return side > 0 ? column - body.width / 2 : column + 1 + body.width / 2;
}

/** The x at which a move of `dx` ends: at its full length, or against the first wall. */
export function xAfter(sim: Sim, dx: number): number {
  const wall = wallWithin(sim, dx);
  return wall ? xAgainst(sim, wall) : sim.body.x + dx;
}

/** The first ceiling that the head meets within `distance`. */
export function ceilingWithin(sim: Sim, distance: number): Ceiling | undefined {
  const { x, y, width, height } = sim.body;
  for (let underside = firstTile(y - height); underside > y - height - distance + EPSILON; underside--) {
    if (!isClear(sim, x - width / 2, underside - 1, x + width / 2, underside))
      return { y: underside, row: underside - 1 };
  }
  return undefined;
}

/** No tile's floor is further below its top, which says how far up a search for one must begin. */
const LOWEST_FLOOR = Math.max(...Object.values(tileKinds).map(({ shape }) => shape.floor ?? 0));

/** Whether the feet go through a one-way floor whose surface is at `y`. */
type Passes = (sim: Sim, y: number) => boolean;

/** The first floor that the feet meet within `distance`. */
export function floorWithin(sim: Sim, distance: number, passes?: Passes): Floor | undefined {
  const { x, y } = sim.body;
  return floorBetween(sim, x, y, y + distance, passes);
}

/** The floor that the feet are on. A body that stands has none on the tick that its tiles crumble. */
export const floorUnder = (sim: Sim): Floor | undefined => floorWithin(sim, 0);

/** The highest floor from `top` to `bottom` that would carry a body centred on `x`. */
export function floorBetween(sim: Sim, x: number, top: number, bottom: number, passes?: Passes): Floor | undefined {
  const left = firstTile(x - sim.body.width / 2);
  const right = lastTile(x + sim.body.width / 2);
  for (let row = lastTile(top - LOWEST_FLOOR) + 1; row <= bottom + EPSILON; row++) {
    let found: Floor | undefined;
    for (let column = left; column <= right; column++) {
      const { floor, isSolid } = kindAt(sim, column, row).shape;
      if (floor === undefined) continue;
      const y = row + floor;
      if (y < top - EPSILON || y > bottom + EPSILON || (!isSolid && passes?.(sim, y))) continue;
      if (!found || y < found.y) found = { y, row, firstColumn: column, lastColumn: column, isOneWay: !isSolid };
      else if (y === found.y) {
        found = { y, row, firstColumn: found.firstColumn, lastColumn: column, isOneWay: found.isOneWay && !isSolid };
      }
    }
    if (found) return found;
  }
  return undefined;
}

/** Whether this column has a floor level with the feet. */
export function hasFloorLevel(sim: Sim, column: number): boolean {
  const row = firstTile(sim.body.y);
  const { floor } = kindAt(sim, column, row).shape;
  return floor !== undefined && Math.abs(row + floor - sim.body.y) <= EPSILON;
}
