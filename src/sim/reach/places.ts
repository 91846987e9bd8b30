import { firstTile, floorBetween, floorUnder, lastTile, overlaps } from "../body/collision.ts";
import type { Sim } from "../body/sim.ts";
import { copy } from "../body/start.ts";
import { contentsOf, depthAt, slopeLineAt, thingsNear } from "../rooms/contents.ts";
import { joinedTo } from "../rooms/flood-fill.ts";
import { drawnTile, type Grid, gridOf, type Room, type Spot } from "../rooms/room.ts";
import { type Box, tileOf } from "../rooms/things.ts";
import type { Incline } from "../rooms/tile-kinds.ts";
import { isFloorTile, isRockTile, isSlopeTile, isSolidTile, kindOfTile, Tile } from "../rooms/tiles.ts";
import type { Tuning } from "../tuning/constants.ts";

/** A shaft has no end, so it is searched through its entrance and this many chunks. */
const SHAFT_CHUNKS = 10;
/** Wide enough to overlap a tile, and too narrow to matter. */
const HAIR = 1e-6;

/** Somewhere worth getting to: a tile to stand in, one of the room's own ropes, a goal or a pickup. */
export type Place = Spot &
  Readonly<{
    kind: "stand" | "rope" | "goal" | "pickup";
    isCorner: boolean;
    /** The floor under a place to stand, if that is a slope. */
    incline?: Incline;
    /** A goal or a pickup that a line places has a box, and is this one of `room.things`. Its tile holds its middle. */
    box?: Box;
    thing?: number;
    name?: string;
  }>;

/** What tells a place from every other in its room. */
export type PlaceId = Pick<Place, "x" | "y" | "thing"> & Readonly<{ kind: string }>;

export const isSamePlace = (a: PlaceId, b: PlaceId): boolean =>
  a.kind === b.kind && a.x === b.x && a.y === b.y && a.thing === b.thing;

/** The same for two places just if `isSamePlace`. */
export const keyInRoom = ({ kind, x, y, thing }: PlaceId): string => `${kind} ${x} ${y} ${thing}`;

export const boxOfPlace = ({ x, y, box }: Pick<Place, "x" | "y" | "box">): Box => box ?? { x, y, width: 1, height: 1 };

export const isPrize = ({ kind }: Readonly<{ kind: string }>): boolean => kind === "goal" || kind === "pickup";

/** Whether it is a goal or a pickup, and has none of these names. */
export const isDemanded = ({ kind, name }: Pick<Place, "kind" | "name">, except: readonly string[]): boolean =>
  isPrize({ kind }) && (name === undefined || !except.includes(name));

export const rowsOf = (room: Room): number => (room.shaft ? room.shaft.tops[SHAFT_CHUNKS + 1]! : room.height);

type Places = Readonly<{ open: Place[]; sealed: Place[]; isOpen(x: number, y: number): boolean }>;

/** Every place in the room: the grid's in reading order, then those of its lines. Those that rock seals off from the start are `sealed`. */
export function placesIn(room: Room, tuning: Tuning): Places {
  const rows = rowsOf(room);
  const isOpen = joinedTo(withSlabsOpen(room, withBuriedAsRock(gridOf(room, rows))), room.start);
  const found: Places = { open: [], sealed: [], isOpen };
  const headroom = Math.ceil(tuning.hitbox_h_crouch);
  const hasHeadroom = (x: number, y: number): boolean => {
    for (let row = y; row > y - headroom; row--) {
      if (isRockTile(drawnTile(room, x, row)))
        return row < y && row + depthAt(room, x, row) <= y + 1 - tuning.hitbox_h_crouch;
    }
    return true;
  };
  // A place in which the body cannot fit would be shown as missed, and every flight near it would be tried in vain.
  const fits = (x: number, y: number): boolean => {
    const clearTo = (side: number): number => {
      let tiles = 0;
      while (tiles < tuning.hitbox_w && hasHeadroom(x + side * (tiles + 1), y)) tiles++;
      return tiles;
    };
    const [left, right, half] = [clearTo(-1), clearTo(1), tuning.hitbox_w / 2];
    return hasHeadroom(x, y) && left + 1 + right >= tuning.hitbox_w && left + 1 > half && right + 1 >= half;
  };
  // Row -1 is the sky just over the room, where a body can stand on its top row.
  for (let y = -1; y < rows; y++) {
    for (let x = 0; x < room.width; x++) {
      const tile = drawnTile(room, x, y);
      const { effect } = kindOfTile(tile);
      const below = drawnTile(room, x, y + 1);
      const places = isOpen(x, y) ? found.open : found.sealed;
      if (effect === "goal" || effect === "pickup") places.push({ x, y, kind: effect, isCorner: false });
      if (effect === "climbs") places.push({ x, y, kind: "rope", isCorner: false });
      // A slope is a floor, so its place is the tile above it. Nothing can stand in a hazard or a spring.
      const isClear = effect !== "kills" && effect !== "bounces" && !isSlopeTile(tile);
      if (isFloorTile(below) && isClear && y + 1 < rows && fits(x, y) && !isInHazardZone(room, tuning, x, y)) {
        const hasFace = !isRockTile(drawnTile(room, x - 1, y + 1)) || !isRockTile(drawnTile(room, x + 1, y + 1));
        const isCorner = tuning.ledge_grab && isSolidTile(below) && hasFace;
        const incline = isSlopeTile(below) && (slopeLineAt(room, x, y + 1) ?? kindOfTile(below).shape.incline);
        places.push({ x, y, kind: "stand", isCorner, ...(incline && { incline }) });
      }
    }
  }
  for (const [thing, box] of room.things.entries()) {
    if (box.kind !== "goal" && box.kind !== "pickup") continue;
    const places = coversAny(box, isOpen) ? found.open : found.sealed;
    places.push({ ...tileOf(box), kind: box.kind, isCorner: false, box, thing, name: box.name });
  }
  return found;
}

/** Whether a hazard's box meets a body that stands in this tile, both at its middle and at either end. */
export function isInHazardZone(room: Room, { hitbox_w, hitbox_h_crouch }: Tuning, x: number, y: number): boolean {
  const contents = contentsOf(room);
  if (!contents.hasThings) return false;
  const top = y + 1 - hitbox_h_crouch;
  return [0.5, 0.1, 0.9].every((along) => {
    const [left, right] = [x + along - hitbox_w / 2, x + along + hitbox_w / 2];
    return thingsNear(contents, left, top, right, y + 1).some((index) => {
      const zone = room.things[index]!;
      if (zone.kind !== "hazard") return false;
      return overlaps(left, right, zone.x, zone.x + zone.width) && overlaps(top, y + 1, zone.y, zone.y + zone.height);
    });
  });
}

/** A loose tile with rock on top can be neither stood on nor hung from, so it never falls. */
function withBuriedAsRock(grid: Grid): Grid {
  if (!grid.tiles.includes(Tile.loose)) return grid;
  const tiles = grid.tiles.slice();
  for (let at = grid.width; at < tiles.length; at++)
    if (tiles[at] === Tile.loose && isRockTile(tiles[at - grid.width])) tiles[at] = Tile.solid;
  return { ...grid, tiles };
}

/** A body may get by under a slab, so none seals anything off. */
function withSlabsOpen(room: Room, grid: Grid): Grid {
  const { slabs } = contentsOf(room);
  return slabs ? { ...grid, tiles: grid.tiles.map((tile, at) => (slabs.has(at) ? Tile.empty : tile)) } : grid;
}

export function coversAny({ x, y, width, height }: Box, isWanted: (column: number, row: number) => boolean): boolean {
  for (let row = firstTile(y); row <= lastTile(y + height); row++) {
    for (let column = firstTile(x); column <= lastTile(x + width); column++) if (isWanted(column, row)) return true;
  }
  return false;
}

/** The row of the place at which a body on a floor stands. It has none on a lift, or with its centre off a slope's end. */
export function rowStoodIn(sim: Sim): number | undefined {
  const floor = floorUnder(sim);
  if (!floor || floor.lift) return undefined;
  if (!sim.contents.hasSlopes) return floor.row - 1;
  // A box rests on a slope by a corner, which may be a row above the ground that is under its centre.
  const { x, y, width } = sim.body;
  const centre = copy(sim);
  centre.body.width = HAIR;
  const column = Math.floor(x);
  const inColumn = Math.min(Math.max(x, column + HAIR), column + 1 - HAIR);
  const ground = floorBetween(centre, inColumn, y - 2 * HAIR, y + width / 2 + 2 * HAIR);
  const isSameFloor = ground && !ground.lift && (floor.isSloped || ground.isSloped || ground.y === floor.y);
  return isSameFloor ? ground.row - 1 : undefined;
}
