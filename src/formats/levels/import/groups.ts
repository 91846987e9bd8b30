import { InputError } from "../../../sim/common/input-error.ts";
import { type Box, distinct, type Layer, type Level, type Point, type Sort, type Thing } from "../level.ts";

/** All the tiles or objects of one sort in one layer. */
export type Group = Sort & Readonly<{ layer: GroupedLayer; count: number; things: readonly Thing[] }>;

/** A layer, and what is in it. A tile layer's groups are keyed by tile id. `extent` is around its tiles. */
export type GroupedLayer = Readonly<{
  name: string;
  source: Layer;
  isTiles: boolean;
  groups: ReadonlyMap<number | string, Group>;
  extent: Box | undefined;
}>;

export type GroupedLevel = Omit<Level, "layers"> & Readonly<{ layers: readonly GroupedLayer[] }>;

export function groupLevel(level: Level): GroupedLevel {
  const names = distinct(level.layers.map(({ name }) => name));
  if (names.length === 0) throw new InputError("the level has no tile or object layers");
  return { ...level, layers: level.layers.map((layer, index) => groupLayer(layer, names[index]!)) };
}

function groupLayer(source: Layer, name: string): GroupedLayer {
  const groups = new Map<number | string, Group & { count: number; things: Thing[] }>();
  const layer = { name, source, isTiles: "eachTile" in source, groups, extent: undefined as Box | undefined };
  const count = (key: number | string, sort: Sort) =>
    groups.set(key, { ...sort, layer, count: 0, things: [] }).get(key)!;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number): void => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  };

  if ("eachTile" in source) {
    source.eachTile((x, y, id) => {
      (groups.get(id) ?? count(id, source.sortOf(id))).count++;
      include(x, y);
    });
  } else {
    for (const thing of source.things) {
      const key = JSON.stringify(thing.sort);
      const group = groups.get(key) ?? count(key, thing.sort);
      group.count = group.things.push(thing);
      for (const point of thing.outline) {
        const { x, y } = inTiles(point, source.grid);
        include(Math.floor(x), Math.floor(y));
      }
    }
  }
  if (groups.size > 0) layer.extent = { x: left, y: top, width: right - left, height: bottom - top };
  return layer;
}

/** From pixels. */
export function inTiles({ x, y }: Point, grid: Box): Point {
  return { x: (x - grid.x) / grid.width, y: (y - grid.y) / grid.height };
}

export const groupsIn = (layers: readonly GroupedLayer[]): Group[] =>
  layers.flatMap(({ groups }) => [...groups.values()]);
