import { joinedTo } from "../rooms/flood-fill.ts";
import { drawnTile, gridOf, type Room, type Spot } from "../rooms/room.ts";
import { isFloorTile, isRockTile, isSolidTile, kindOfTile } from "../rooms/tiles.ts";
import type { Tuning } from "../tuning/constants.ts";

/** A shaft has no end, so it is searched through its entrance and this many chunks. */
const SHAFT_CHUNKS = 10;

/** Health lost and ropes thrown. */
export type Cost = Readonly<{ damage: number; ropes: number }>;

export const isWithin = (cost: Cost, most: Cost): boolean => cost.damage <= most.damage && cost.ropes <= most.ropes;

/** A tile worth getting to: one to stand in, one of the room's own ropes, or a goal. */
export type Place = Spot & Readonly<{ kind: "stand" | "rope" | "goal"; isCorner: boolean }>;

export const rowsOf = (room: Room): number => (room.shaft ? room.shaft.tops[SHAFT_CHUNKS + 1]! : room.height);

/** Every place in the room, in reading order. Those that rock seals off from the start are `sealed`. */
export function placesIn(room: Room, tuning: Tuning): { open: Place[]; sealed: Place[] } {
  const rows = rowsOf(room);
  const isOpen = joinedTo(gridOf(room, rows), room.start);
  const found = { open: [] as Place[], sealed: [] as Place[] };
  const headroom = Math.ceil(tuning.hitbox_h_crouch);
  const hasHeadroom = (x: number, y: number): boolean => {
    for (let row = y; row > y - headroom; row--) if (isRockTile(drawnTile(room, x, row))) return false;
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
      const { effect } = kindOfTile(drawnTile(room, x, y));
      const below = drawnTile(room, x, y + 1);
      const places = isOpen(x, y) ? found.open : found.sealed;
      if (effect === "goal") places.push({ x, y, kind: "goal", isCorner: false });
      if (effect === "climbs") places.push({ x, y, kind: "rope", isCorner: false });
      if (isFloorTile(below) && effect !== "kills" && y + 1 < rows && fits(x, y)) {
        const hasFace = !isRockTile(drawnTile(room, x - 1, y + 1)) || !isRockTile(drawnTile(room, x + 1, y + 1));
        places.push({ x, y, kind: "stand", isCorner: tuning.ledge_grab && isSolidTile(below) && hasFace });
      }
    }
  }
  return found;
}
