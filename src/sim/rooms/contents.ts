import { hasTile, type Terrain } from "./room.ts";
import { boundsOf, type Thing } from "./things.ts";
import type { Incline } from "./tile-kinds.ts";
import { isSlopeTile, Tile } from "./tiles.ts";

/** What a room holds, worked out once so that a tick pays nothing for what is missing or far away. */
export type Contents = Readonly<{
  hasSlopes: boolean;
  hasSprings: boolean;
  hasLifts: boolean;
  hasThings: boolean;
  layers: readonly Layer[];
}>;

/** Things of about one size, filed by their place in `room.things` under the cells that they cover: four at most. */
type Layer = Readonly<{ cellWidth: number; cellHeight: number; cells: Map<number, number[]> }>;

const SMALLEST_CELL = 8;
/** More than any room has cells across. */
const CELLS_ACROSS = 2 ** 20;

const NONE: readonly number[] = [];
const known = new WeakMap<Terrain, Contents>();

export function contentsOf(room: Terrain): Contents {
  let contents = known.get(room);
  if (!contents) {
    const hasThing = (wanted: Thing["kind"]): boolean => room.things.some(({ kind }) => kind === wanted);
    contents = {
      hasSlopes: Object.values(Tile).some((tile) => isSlopeTile(tile) && hasTile(room, tile)),
      hasSprings: hasTile(room, Tile.spring) || hasThing("spring"),
      hasLifts: hasThing("lift"),
      hasThings: room.things.length > 0,
      layers: layersOf(room.things),
    };
    known.set(room, contents);
  }
  return contents;
}

/** The places in `room.things` of all that may touch this box. Some may not, and some may be listed twice. */
export function thingsNear(
  { layers }: Contents,
  left: number,
  top: number,
  right: number,
  bottom: number,
): readonly number[] {
  let found = NONE;
  for (const layer of layers) {
    eachCell(layer, left, top, right, bottom, (cell) => {
      const filed = layer.cells.get(cell);
      // Several times a tick, so the usual answers, of no cell or one, make no new list.
      if (filed) found = found === NONE ? filed : found.concat(filed);
    });
  }
  return found;
}

/** The floor that a `slope` line gives this tile, if one does. A play passes its `contents`, to spare the look-up. */
export function slopeLineAt(
  room: Terrain,
  column: number,
  row: number,
  contents = contentsOf(room),
): Incline | undefined {
  for (const index of thingsNear(contents, column, row, column, row)) {
    const thing = room.things[index]!;
    if (thing.kind === "slope" && thing.x === column && thing.y === row) return thing;
  }
  return undefined;
}

function layersOf(things: readonly Thing[]): Layer[] {
  const layers: Layer[] = [];
  for (const [index, thing] of things.entries()) {
    const { x, y, width, height } = boundsOf(thing);
    const [cellWidth, cellHeight] = [cellFor(width), cellFor(height)];
    let layer = layers.find((each) => each.cellWidth === cellWidth && each.cellHeight === cellHeight);
    if (!layer) {
      layer = { cellWidth, cellHeight, cells: new Map() };
      layers.push(layer);
    }
    const { cells } = layer;
    // The margin is for a body that rounding has left a hair outside the thing.
    eachCell(layer, x - 0.01, y - 0.01, x + width + 0.01, y + height + 0.01, (cell) => {
      if (cells.has(cell)) cells.get(cell)!.push(index);
      else cells.set(cell, [index]);
    });
  }
  return layers;
}

function cellFor(length: number): number {
  let size = SMALLEST_CELL;
  while (size < length + 1) size *= 2;
  return size;
}

function eachCell(
  { cellWidth, cellHeight }: Layer,
  left: number,
  top: number,
  right: number,
  bottom: number,
  visit: (cell: number) => void,
): void {
  for (let row = Math.floor(top / cellHeight); row * cellHeight <= bottom; row++) {
    for (let column = Math.floor(left / cellWidth); column * cellWidth <= right; column++) {
      visit(row * CELLS_ACROSS + column);
    }
  }
}
