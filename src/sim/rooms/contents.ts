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
  /** The depth of each slab, by its tile's index. Undefined if there are none. */
  slabs: ReadonlyMap<number, number> | undefined;
  layers: readonly Layer[];
  /** Four numbers for each thing: the left, top, right and bottom of all that it ever covers. */
  bounds: Float64Array;
}>;

/** Things of about one size, filed by their place in `room.things` under the cells that they cover: four at most. */
type Layer = Readonly<{ cellWidth: number; cellHeight: number; cells: Map<number, number[]> }>;

/** For a body that rounding has left just outside a thing. */
const HAIR = 0.01;
const SMALLEST_CELL = 8;
/** More than any room has cells across. */
const CELLS_ACROSS = 2 ** 20;

const NONE: readonly number[] = [];
const known = new WeakMap<Terrain, Contents>();

export function contentsOf(room: Terrain): Contents {
  let contents = known.get(room);
  if (!contents) {
    const hasThing = (wanted: Thing["kind"]): boolean => room.things.some(({ kind }) => kind === wanted);
    const bounds = Float64Array.from(
      room.things
        .map(boundsOf)
        .flatMap(({ x, y, width, height }) => [x - HAIR, y - HAIR, x + width + HAIR, y + height + HAIR]),
    );
    const slabs = room.things.filter((thing) => thing.kind === "slab");
    contents = {
      hasSlopes: Object.values(Tile).some((tile) => isSlopeTile(tile) && hasTile(room, tile)),
      hasSprings: hasTile(room, Tile.spring) || hasThing("spring"),
      hasLifts: hasThing("lift"),
      hasThings: room.things.length > 0,
      slabs: slabs.length > 0 ? new Map(slabs.map(({ x, y, depth }) => [y * room.width + x, depth])) : undefined,
      layers: layersOf(bounds),
      bounds,
    };
    known.set(room, contents);
  }
  return contents;
}

/** The places in `room.things` of all that may touch this box. Some may be listed twice. */
export function thingsNear(
  { layers, bounds }: Contents,
  left: number,
  top: number,
  right: number,
  bottom: number,
): readonly number[] {
  let found: number[] | undefined;
  for (const layer of layers) {
    eachCell(layer, left, top, right, bottom, (cell) => {
      for (const index of layer.cells.get(cell) ?? NONE) {
        const at = 4 * index;
        if (right < bounds[at]! || bottom < bounds[at + 1]! || left > bounds[at + 2]! || top > bounds[at + 3]!)
          continue;
        // Several times a tick, so the usual answer, of nothing, makes no new list.
        found ??= [];
        found.push(index);
      }
    });
  }
  return found ?? NONE;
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

/** How far below its top any rock in this tile ends: 1, unless a `slab` line says less. */
export function depthAt(room: Terrain, column: number, row: number, { slabs } = contentsOf(room)): number {
  return (slabs && column >= 0 && column < room.width && slabs.get(row * room.width + column)) || 1;
}

function layersOf(bounds: Float64Array): Layer[] {
  const layers: Layer[] = [];
  for (let index = 0; 4 * index < bounds.length; index++) {
    const [left = 0, top = 0, right = 0, bottom = 0] = bounds.subarray(4 * index);
    const [cellWidth, cellHeight] = [cellFor(right - left), cellFor(bottom - top)];
    let layer = layers.find((each) => each.cellWidth === cellWidth && each.cellHeight === cellHeight);
    if (!layer) {
      layer = { cellWidth, cellHeight, cells: new Map() };
      layers.push(layer);
    }
    const { cells } = layer;
    eachCell(layer, left, top, right, bottom, (cell) => {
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
      // `| 0` keeps V8 to integers, which a Map finds far sooner. Cells that it confuses only list too much.
      visit((row * CELLS_ACROSS + column) | 0);
    }
  }
}
