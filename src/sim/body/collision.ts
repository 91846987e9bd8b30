import { depthAt, slopeLineAt } from "../rooms/contents.ts";
import type { Lift } from "../rooms/things.ts";
import { type Incline, tileKinds } from "../rooms/tile-kinds.ts";
import { liftPlace, liftsNear } from "./live-things.ts";
import { hasRock, isSolid, kindAt } from "./live-tiles.ts";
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
/** `y` is its surface. The tiles that carry the body are in `row`, from `firstColumn` to `lastColumn`, unless a lift does. */
export type Floor = Readonly<{
  y: number;
  row: number;
  firstColumn: number;
  lastColumn: number;
  isOneWay: boolean;
  isSloped: boolean;
  lift: Lift | undefined;
}>;

/** The y of the highest rock in this tile between two x's, or Infinity if it has none. */
export function rockTop(sim: Sim, column: number, row: number, left: number, right = left): number {
  const { isSolid, incline } = kindAt(sim, column, row).shape;
  if (isSolid) return row;
  if (!incline) return Infinity;
  const floor: Incline = slopeLineAt(sim.room, column, row, sim.contents) ?? incline;
  const uphill = Math.min(Math.max((floor.right > floor.left ? right : left) - column, 0), 1);
  return row + 1 - floor.left - (floor.right - floor.left) * uphill;
}

/** Whether this tile is a slab whose rock ends above `y`. */
export function endsAbove({ room, contents }: Sim, column: number, row: number, y: number): boolean {
  return contents.slabs !== undefined && row + depthAt(room, column, row, contents) <= y + EPSILON;
}

/** Whether the box is free of rock. */
export function isClear(sim: Sim, left: number, top: number, right: number, bottom: number): boolean {
  const firstColumn = firstTile(left);
  const lastColumn = lastTile(right);
  const lastRow = lastTile(bottom);
  for (let row = firstTile(top); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const isMet = sim.contents.hasSlopes
        ? rockTop(sim, column, row, left, right) < bottom - EPSILON
        : isSolid(sim, column, row);
      if (isMet && !endsAbove(sim, column, row, top)) return false;
    }
  }
  return true;
}

/** Whether a body of this height, centred on `x` with its feet at `y`, is free of rock. */
export function fits(sim: Sim, x: number, y: number, height: number): boolean {
  const half = sim.body.width / 2;
  return isClear(sim, x - half, y - height, x + half, y);
}

/** Whether rock meets the body at the near side of this column, with its feet at `y`. The foot of a slope does not. */
export function isWall(sim: Sim, column: number, side: Side, y = sim.body.y): boolean {
  return wallTop(sim, column, side, y) < y;
}

/** The top of the highest tile's rock that meets it there, or Infinity if none does. */
export function wallTop(sim: Sim, column: number, side: Side, y = sim.body.y): number {
  const { height } = sim.body;
  const face = side > 0 ? column : column + 1;
  const lastRow = lastTile(y);
  for (let row = firstTile(y - height); row <= lastRow; row++) {
    const top = rockTop(sim, column, row, face);
    if (top < y - EPSILON && !endsAbove(sim, column, row, y - height)) return top;
  }
  return Infinity;
}

/** The first wall that a level move of `dx` meets. */
export function wallWithin(sim: Sim, dx: number): Wall | undefined {
  const { x, width } = sim.body;
  const half = width / 2;
  if (dx > 0) {
    for (let column = lastTile(x + half) + 1; column < x + half + dx; column++) {
      if (isWall(sim, column, 1)) return { column, side: 1 };
    }
  } else if (dx < 0) {
    for (let column = firstTile(x - half) - 1; column + 1 > x - half + dx; column--) {
      if (isWall(sim, column, -1)) return { column, side: -1 };
    }
  }
  return undefined;
}

/** How far off the wall on this side is, if one is within `reach`. The endless sides outside the room do not count. */
export function gapToWall(sim: Sim, side: Side, reach: number): number | undefined {
  const { x, y, height } = sim.body;
  const wall = wallWithin(sim, side * (reach + EPSILON));
  if (!wall || wall.column < 0 || wall.column >= sim.room.width) return undefined;
  // The block behind a slope has a face too, which the body can never come up against.
  const touching = xAgainst(sim, wall);
  return fits(sim, touching, y, height) ? Math.abs(touching - x) : undefined;
}

/** The centre of a body that touches this wall. */
export function xAgainst({ body }: Sim, { column, side }: Wall): number {
  return side > 0 ? column - body.width / 2 : column + 1 + body.width / 2;
}

/** The x at which a level move of `dx` ends: at its full length, or against the first wall. A slope prevents it. */
export function xAfter(sim: Sim, dx: number): number {
  const wall = wallWithin(sim, dx);
  const { x, y, width, height } = sim.body;
  const end = wall ? xAgainst(sim, wall) : x + dx;
  if (!sim.contents.hasSlopes) return end;
  return isClear(sim, Math.min(x, end) - width / 2, y - height, Math.max(x, end) + width / 2, y) ? end : x;
}

/** The first ceiling that the head meets within `distance`, anywhere from where it is to `toX`. */
export function ceilingWithin(sim: Sim, distance: number, toX = sim.body.x): Ceiling | undefined {
  const { x, y, width, height } = sim.body;
  const left = Math.min(x, toX) - width / 2;
  const right = Math.max(x, toX) + width / 2;
  if (sim.contents.slabs) return slabCeiling(sim, left, right, y - height, distance);
  for (let underside = firstTile(y - height); underside > y - height - distance + EPSILON; underside--) {
    if (hasUnderside(sim, underside - 1, left, right)) return { y: underside, row: underside - 1 };
  }
  return undefined;
}

/** The same where an underside may be anywhere in its row, even the head's own. */
function slabCeiling(sim: Sim, left: number, right: number, head: number, distance: number): Ceiling | undefined {
  for (let row = firstTile(head); row + 1 > head - distance + EPSILON; row--) {
    let y = -Infinity;
    for (let column = firstTile(left); column <= lastTile(right); column++) {
      if (hasRock(sim, column, row) && endsAbove(sim, column, row, head)) {
        y = Math.max(y, row + depthAt(sim.room, column, row, sim.contents));
      }
    }
    if (y > head - distance + EPSILON) return { y, row };
  }
  return undefined;
}

function hasUnderside(sim: Sim, row: number, left: number, right: number): boolean {
  const last = lastTile(right);
  for (let column = firstTile(left); column <= last; column++) if (hasRock(sim, column, row)) return true;
  return false;
}

/** No level floor is further below its tile's top, which says how far up a search for one must begin. */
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
  const left = x - sim.body.width / 2;
  const right = x + sim.body.width / 2;
  const tiles = tileFloor(sim, left, right, top, bottom, passes);
  if (!sim.contents.hasLifts) return tiles;
  return liftFloor(sim, left, right, top, tiles ? tiles.y - 2 * EPSILON : bottom, passes) ?? tiles;
}

function tileFloor(
  sim: Sim,
  left: number,
  right: number,
  top: number,
  bottom: number,
  passes?: Passes,
): Floor | undefined {
  const first = firstTile(left);
  const last = lastTile(right);
  for (let row = lastTile(top - (sim.contents.hasSlopes ? 1 : LOWEST_FLOOR)) + 1; row <= bottom + EPSILON; row++) {
    let found: { -readonly [Field in keyof Floor]: Floor[Field] } | undefined;
    for (let column = first; column <= last; column++) {
      const { floor, isSolid, incline } = kindAt(sim, column, row).shape;
      if (floor === undefined) continue;
      const isSloped = incline !== undefined;
      const isOneWay = !isSolid && !isSloped;
      const y = isSloped ? rockTop(sim, column, row, left, right) : row + floor;
      if (y < top - EPSILON || y > bottom + EPSILON || (isOneWay && passes?.(sim, y))) continue;
      if (!found || y < found.y) {
        found = { y, row, firstColumn: column, lastColumn: column, isOneWay, isSloped, lift: undefined };
      } else if (y === found.y) {
        found.lastColumn = column;
        found.isOneWay &&= isOneWay;
        found.isSloped ||= isSloped;
      }
    }
    if (found) return found;
  }
  return undefined;
}

function liftFloor(
  sim: Sim,
  left: number,
  right: number,
  top: number,
  bottom: number,
  passes?: Passes,
): Floor | undefined {
  let found: Floor | undefined;
  for (const lift of liftsNear(sim, left, top, right, bottom)) {
    const { x, y } = liftPlace(sim, lift);
    const isInReach = y >= top - EPSILON && y <= bottom + EPSILON && y < (found?.y ?? Infinity);
    if (!isInReach || !overlaps(left, right, x, x + lift.width) || passes?.(sim, y)) continue;
    const [row, firstColumn, lastColumn] = [firstTile(y), firstTile(x), lastTile(x + lift.width)];
    found = { y, row, firstColumn, lastColumn, isOneWay: true, isSloped: false, lift };
  }
  return found;
}

/** The steepest of a floor's tiles: 0 if it is level, and 1 at 45°. */
export function steepnessOf(sim: Sim, { row, firstColumn, lastColumn, isSloped }: Floor): number {
  let steepest = 0;
  for (let column = firstColumn; isSloped && column <= lastColumn; column++) {
    if (!hasRock(sim, column, row)) continue;
    steepest = Math.max(steepest, Math.abs(rockTop(sim, column, row, column) - rockTop(sim, column, row, column + 1)));
  }
  return steepest;
}

/** Whether two spans share more than an end. */
export const overlaps = (low: number, high: number, otherLow: number, otherHigh: number): boolean =>
  high > otherLow + EPSILON && low < otherHigh - EPSILON;

/** The y of the feet, raised onto any slope beside them that a body of this width cuts into. */
export function outOfSlope(sim: Sim): number {
  const { x, y, width } = sim.body;
  const floor = sim.contents.hasSlopes ? tileFloor(sim, x - width / 2, x + width / 2, y - width / 2, y) : undefined;
  return floor?.isSloped ? floor.y : y;
}

/** Whether the feet are on a floor of tiles, whatever lifts there are. */
export function isOnTiles(sim: Sim): boolean {
  const { x, y, width } = sim.body;
  return tileFloor(sim, x - width / 2, x + width / 2, y, y) !== undefined;
}

/** Whether this column has a floor level with the feet. */
export function hasFloorLevel(sim: Sim, column: number): boolean {
  const row = firstTile(sim.body.y);
  const { floor } = kindAt(sim, column, row).shape;
  return floor !== undefined && Math.abs(row + floor - sim.body.y) <= EPSILON;
}

/**
 * How far past the leading edge the floor goes on, if it ends within `reach`. A body that overhangs its end is at 0.
 * The floor may be made of tiles, slopes and lifts.
 */
export function distanceToLip(sim: Sim, side: Side, reach: number): number | undefined {
  const { x, y, width } = sim.body;
  const lead = x + (side * width) / 2;
  // A box on a slope rests on one corner, so the ground at its other may be as far below as it is wide.
  const drop = floorUnder(sim)?.isSloped ? width : 0;
  /** The far end of the piece of floor that is just past this point: under a probe too wide to be taken for rounding. */
  const endPast = (point: number): number | undefined => {
    const probe = point + side * 4 * EPSILON;
    const [left, right] = [probe - 2 * EPSILON, probe + 2 * EPSILON];
    const column = Math.floor(probe);
    // The ground may have sloped by as much as the probe is ahead.
    const give = sim.contents.hasSlopes ? Math.abs(probe - lead) + 8 * EPSILON : 0;
    const floor = tileFloor(sim, left, right, y - give, y + give + drop);
    if (floor && (floor.isSloped || drop > 0 || Math.abs(floor.y - y) <= EPSILON))
      return side > 0 ? column + 1 : column;
    const lift = sim.contents.hasLifts ? liftFloor(sim, left, right, y, y)?.lift : undefined;
    return lift && liftPlace(sim, lift).x + (side > 0 ? lift.width : 0);
  };
  // From far enough back that the first probe is under the body.
  let lip = lead - side * 8 * EPSILON;
  for (let end = endPast(lip); end !== undefined; end = endPast(lip)) {
    lip = end;
    if (side * (lip - lead) > reach + EPSILON) return undefined;
  }
  const distance = side * (lip - lead);
  return distance < EPSILON ? 0 : distance;
}
