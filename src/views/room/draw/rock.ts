import { drawnTile, type Terrain } from "../../../sim/rooms/room.ts";
import { Tile } from "../../../sim/rooms/tiles.ts";
import { palette, stoneColours, tileNoise } from "./palette.ts";
import type { Pen } from "./pen.ts";
import { eachTile } from "./view.ts";

/** How many tiles into the rock the light gets. */
export const LIGHT_REACH = 3;
const EDGE = 0.06;
const MORTAR = 0.035;

/** Solid tiles, as stones that darken away from the air, with a crisp edge exactly where the body is stopped. */
export function drawRock(pen: Pen, room: Terrain): void {
  eachTile(pen.view, (x, y) => {
    if (isRock(room, x, y)) {
      pen.box(palette.rock, x, y, 1, 1);
      drawStones(pen, room, x, y);
      drawEdges(pen, room, x, y);
    } else if (drawnTile(room, x, y) === Tile.empty && isRock(room, x, y + 1)) drawTuft(pen, x, y);
  });
}

/** The last row carries on downward, so that a room does not seem to float. */
function isRock(room: Terrain, x: number, y: number): boolean {
  return drawnTile(room, x, Math.min(y, room.height - 1)) === Tile.solid;
}

/** Two courses to a tile, each of one stone or two. */
function drawStones(pen: Pen, room: Terrain, x: number, y: number): void {
  for (const course of [0, 1]) {
    const joint = tileNoise(x, y, course);
    const joints = joint > 0.3 && joint < 0.7 ? [0, joint, 1] : [0, 1];
    for (let stone = 1; stone < joints.length; stone++) {
      const [left, top, width] = [x + joints[stone - 1]!, y + course / 2, joints[stone]! - joints[stone - 1]!];
      const colour = stoneColour(
        distanceToAir(room, left + width / 2, top + 0.25),
        tileNoise(x, y, 2 * stone + course),
      );
      if (colour) pen.box(colour, left + MORTAR, top + MORTAR, width - 2 * MORTAR, 0.5 - 2 * MORTAR, 0.1);
    }
  }
}

/** Beyond the light's reach only the odd stone shows, enough to see the rock go by. */
function stoneColour(depth: number, noise: number): string | undefined {
  const shade = Math.floor((depth / LIGHT_REACH) * stoneColours.length * (1 + noise * 0.9));
  return stoneColours[shade] ?? (noise < 0.13 ? stoneColours.at(-1) : undefined);
}

function distanceToAir(room: Terrain, x: number, y: number): number {
  let nearest = LIGHT_REACH;
  const around = { left: x - LIGHT_REACH, top: y - LIGHT_REACH, right: x + LIGHT_REACH, bottom: y + LIGHT_REACH };
  eachTile(around, (column, row) => {
    if (isRock(room, column, row)) return;
    const distance = Math.hypot(Math.max(column - x, x - column - 1, 0), Math.max(row - y, y - row - 1, 0));
    nearest = Math.min(nearest, distance);
  });
  return nearest;
}

function drawEdges(pen: Pen, room: Terrain, x: number, y: number): void {
  if (!isRock(room, x - 1, y)) pen.box(palette.rockEdge, x, y, EDGE, 1);
  if (!isRock(room, x + 1, y)) pen.box(palette.rockEdge, x + 1 - EDGE, y, EDGE, 1);
  if (!isRock(room, x, y + 1)) pen.box(palette.rockEdge, x, y + 1 - EDGE, 1, EDGE);
  if (isRock(room, x, y - 1)) return;
  pen.box(palette.mossShade, x, y, 1, 0.2);
  pen.box(palette.mossShade, x + tileNoise(x, y, 6) * 0.6, y, 0.4, 0.33, 0.12);
  pen.box(palette.moss, x, y, 1, 0.1);
}

function drawTuft(pen: Pen, x: number, y: number): void {
  if (tileNoise(x, y, 7) > 0.4) return;
  const [root, floor] = [x + 0.25 + tileNoise(x, y, 8) * 0.5, y + 1];
  for (const lean of [-0.15, 0.02, 0.16]) {
    const middle = root + lean / 2;
    const tip = [root + lean, floor - 0.28 + Math.abs(lean) * 0.7] as const;
    pen.polygon(palette.mossShade, [middle - 0.05, floor], tip, [middle + 0.05, floor]);
  }
}
