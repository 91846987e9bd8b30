import { drawnTile, type Room, type Spot, Tile } from "../rooms/room.ts";
import type { Tuning } from "../tuning/constants.ts";

/** A shaft has no end, so it is searched through its entrance and this many chunks. */
export const SHAFT_CHUNKS = 10;

/** Health lost and ropes thrown. */
export type Cost = Readonly<{ damage: number; ropes: number }>;

export const isWithin = (cost: Cost, most: Cost): boolean => cost.damage <= most.damage && cost.ropes <= most.ropes;

/** A tile worth getting to: one to stand in, one of the room's own ropes, or a goal. */
export type Place = Spot & Readonly<{ kind: "stand" | "rope" | "goal"; isCorner: boolean }>;

export const rowsOf = (room: Room): number => (room.shaft ? room.shaft.tops[SHAFT_CHUNKS + 1]! : room.height);

const isBlock = (tile: number): boolean => tile === Tile.solid || tile === Tile.loose;

/** Every place in the room, in reading order. Those that rock seals off from the start are `sealed`. */
export function survey(room: Room, tuning: Tuning): { open: Place[]; sealed: Place[] } {
  const rows = rowsOf(room);
  const isOpen = flood(room, rows);
  const found = { open: [] as Place[], sealed: [] as Place[] };
  const headroom = Math.ceil(tuning.hitbox_h_crouch);
  const hasHeadroom = (x: number, y: number): boolean => {
    for (let row = y; row > y - headroom; row--) if (drawnTile(room, x, row) === Tile.solid) return false;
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
      const [tile, below] = [drawnTile(room, x, y), drawnTile(room, x, y + 1)];
      const places = isOpen[(y + 1) * room.width + x] ? found.open : found.sealed;
      if (tile === Tile.goal || tile === Tile.rope) {
        places.push({ x, y, kind: tile === Tile.goal ? "goal" : "rope", isCorner: false });
      }
      if ((isBlock(below) || below === Tile.platform) && tile !== Tile.hazard && y + 1 < rows && fits(x, y)) {
        const hasFace = drawnTile(room, x - 1, y + 1) !== Tile.solid || drawnTile(room, x + 1, y + 1) !== Tile.solid;
        places.push({ x, y, kind: "stand", isCorner: tuning.ledge_grab && isBlock(below) && hasFace });
      }
    }
  }
  return found;
}

/** The tiles that are joined to the start by anything but rock, from row -1 down. */
function flood(room: Room, rows: number): Uint8Array {
  const { width, start } = room;
  const seen = new Uint8Array(width * (rows + 1));
  const waiting: number[] = [];
  const visit = (x: number, y: number): void => {
    const index = (y + 1) * width + x;
    if (y < -1 || y >= rows || drawnTile(room, x, y) === Tile.solid || seen[index]) return;
    seen[index] = 1;
    waiting.push(index);
  };
  visit(start.x, start.y);
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    const [x, y] = [index % width, Math.floor(index / width) - 1];
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return seen;
}
