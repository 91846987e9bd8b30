import { hasNumber, type NumberSet } from "../common/number-set.ts";
import { drawnTile, type Spot, type Terrain } from "../rooms/room.ts";
import { type TileKind, tileKinds } from "../rooms/tile-kinds.ts";
import { kindOfTile, nameOfTile, type TileName } from "../rooms/tiles.ts";
import type { Rope, Sim } from "./sim.ts";

// The room as it stands in one play: less what has fallen or been picked up, plus the ropes that were thrown.

export type Ground = Readonly<{ room: Terrain; gone: NumberSet; ropes: readonly Rope[] }>;

export const tileId = ({ room }: Ground, column: number, row: number): number => row * room.width + column;

export function kindAt(sim: Ground, column: number, row: number): TileKind {
  const kind = kindOfTile(drawnTile(sim.room, column, row));
  const canGo = kind.effect === "crumbles" || kind.effect === "pickup";
  return canGo && hasNumber(sim.gone, tileId(sim, column, row)) ? tileKinds.empty : kind;
}

const tileCode = (sim: Ground, column: number, row: number): number => kindAt(sim, column, row).character.charCodeAt(0);
export const isSolid = (sim: Ground, column: number, row: number): boolean => kindAt(sim, column, row).shape.isSolid;
/** Whether it is a block or a slope, either of which stops a rope and a rising head. */
export function hasRock(sim: Ground, column: number, row: number): boolean {
  const { shape } = kindAt(sim, column, row);
  return shape.isSolid || shape.incline !== undefined;
}
const isOwnRope = (sim: Ground, column: number, row: number): boolean => kindAt(sim, column, row).effect === "climbs";

export function isRope(sim: Ground, column: number, row: number): boolean {
  const kind = kindAt(sim, column, row);
  if (kind.effect === "climbs") return true;
  for (const rope of sim.ropes) {
    if (rope.column === column && row >= rope.top && row < rope.top + rope.length) return true;
  }
  // Room text has one character a tile, so a ladder through a platform is drawn as | - |.
  return kind === tileKinds.platform && isOwnRope(sim, column, row - 1) && isOwnRope(sim, column, row + 1);
}

/** The tile that the player sees at this point now. Thrown ropes lie over tiles: ask `ropeAt`. */
export function tileAt(sim: Sim, x: number, y: number): TileName {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const name = nameOfTile(tileCode(sim, column, row));
  const isHidden =
    name === "loose" && sim.rules.tuning.loose_hidden && !hasNumber(sim.exposed, tileId(sim, column, row));
  return isHidden ? "solid" : name;
}

/** Whether a rope, the room's own or a thrown one, can be climbed at this point. */
export function ropeAt(sim: Sim, x: number, y: number): boolean {
  return isRope(sim, Math.floor(x), Math.floor(y));
}

/** Every thrown rope tile, and the room's own down to `lastRow`, in reading order. */
export function ropeTiles(sim: Sim, lastRow: number): Spot[] {
  const { width } = sim.room;
  const found = new Map<number, Spot>();
  const add = (x: number, y: number): unknown => found.set(y * width + x, { x, y });
  for (const { column, top, length } of sim.ropes) {
    for (let y = top; y < top + length; y++) add(column, y);
  }
  for (let y = 0; y <= lastRow; y++) {
    for (let x = 0; x < width; x++) if (isOwnRope(sim, x, y)) add(x, y);
  }
  return [...found.values()].sort((a, b) => a.y - b.y || a.x - b.x);
}
