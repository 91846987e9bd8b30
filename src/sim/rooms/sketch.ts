import type { Spot, Terrain } from "./room.ts";
import { Tile, type TileName } from "./tiles.ts";

/** A room as it is being drawn, which may have no start yet. Any `Room` is one. */
export type Sketch = Terrain & Readonly<{ start?: Spot | undefined }>;

export type Brush = TileName | "start";
/** Whole tiles, from the top left one. */
export type Rectangle = Spot & Readonly<{ width: number; height: number }>;
/** One gesture's worth of paint, all of it inside the room. A stroke of the start is a single tile. */
export type Stroke = Readonly<{ brush: Brush; rectangles: readonly Rectangle[] }>;
/** How many tiles to add at each side. Less than none crops. */
export type Growth = Readonly<{ left: number; top: number; right: number; bottom: number }>;

export const isInside = ({ width, height }: Terrain, { x, y }: Spot): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

/** Paint goes round the start, so that no stroke can lose it. */
export function painted(sketch: Sketch, { brush, rectangles }: Stroke): Sketch {
  const tiles = sketch.tiles.slice();
  const start = brush === "start" ? { x: rectangles[0]!.x, y: rectangles[0]!.y } : sketch.start;
  for (const { x, y, width, height } of brush === "start" ? [] : rectangles) {
    for (let row = y; row < y + height; row++) {
      tiles.fill(Tile[brush as TileName], row * sketch.width + x, row * sketch.width + x + width);
    }
  }
  if (start) tiles[start.y * sketch.width + start.x] = Tile.empty;
  return { ...sketch, tiles, start };
}

/** As much of the growth as leaves the room its start, and at least one tile. */
export function allowedGrowth({ width, height, start }: Sketch, { left, top, right, bottom }: Growth): Growth {
  const limit = (before: number, after: number, size: number, kept: number | undefined): [number, number] => {
    const first = Math.max(before, -(kept ?? size - 1));
    return [first + 0, Math.max(after, (kept ?? -first) + 1 - size)];
  };
  [left, right] = limit(left, right, width, start?.x);
  [top, bottom] = limit(top, bottom, height, start?.y);
  return { left, top, right, bottom };
}

/** Where the new room lies, in the tiles of the old one. */
export function grownBounds({ width, height }: Terrain, { left, top, right, bottom }: Growth): Rectangle {
  return { x: -left, y: -top, width: width + left + right, height: height + top + bottom };
}
