import type { Spot, Terrain } from "./room.ts";
import { isInRoom } from "./thing-lines.ts";
import { type Lift, type Point, reshapesTile, type Thing } from "./things.ts";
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

/** Puts a lift at this place in a room's things, or with none takes it away. A place past the last adds one. */
export type LiftChange = Readonly<{ index: number; lift: Lift | undefined }>;

export const isInside = ({ width, height }: Terrain, { x, y }: Spot): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

export const covers = ({ rectangles }: Stroke, { x, y }: Spot): boolean =>
  rectangles.some((box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height);

/** Paint goes round the start, so that no stroke can lose it. A slope or a slab that is painted over loses its own shape. */
export function painted(sketch: Sketch, stroke: Stroke): Sketch {
  const { brush, rectangles } = stroke;
  const tiles = sketch.tiles.slice();
  const start = brush === "start" ? { x: rectangles[0]!.x, y: rectangles[0]!.y } : sketch.start;
  for (const { x, y, width, height } of brush === "start" ? [] : rectangles) {
    for (let row = y; row < y + height; row++) {
      tiles.fill(Tile[brush as TileName], row * sketch.width + x, row * sketch.width + x + width);
    }
  }
  if (start) tiles[start.y * sketch.width + start.x] = Tile.empty;
  const things = sketch.things.filter((thing) => !reshapesTile(thing) || !covers(stroke, thing));
  return { ...sketch, tiles, things, start };
}

export function withLift(sketch: Sketch, { index, lift }: LiftChange): Sketch {
  const { things } = sketch;
  return { ...sketch, things: [...things.slice(0, index), ...(lift ? [lift] : []), ...things.slice(index + 1)] };
}

/** A sum of decimals as it would be typed: 0.1, and not 0.10000000000000009. */
export const tidy = (sum: number): number => Number(sum.toFixed(10)) + 0;

/** The thing itself, if it goes nowhere. */
export function moved<Moved extends Thing>(thing: Moved, by: Point): Moved {
  if (by.x === 0 && by.y === 0) return thing;
  const move = ({ x, y }: Point): Point => ({ x: by.x ? tidy(x + by.x) : x, y: by.y ? tidy(y + by.y) : y });
  return { ...thing, ...move(thing), ...(thing.kind === "lift" && { to: thing.to.map(move) }) };
}

/** The things that would be outside the room, in whole or in part, after this growth. */
export function strandedBy(sketch: Sketch, growth: Growth): Thing[] {
  const bounds = grownBounds(sketch, growth);
  return sketch.things.filter((thing) => !isInRoom(moved(thing, { x: growth.left, y: growth.top }), bounds));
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
