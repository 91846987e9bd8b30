import { InputError } from "../../../sim/common/input-error.ts";
import {
  type Box,
  type Description,
  distinctNames,
  type Layer,
  type Level,
  type LevelObject,
  type Point,
} from "../level.ts";
import { around, boundsOf, tilesAround } from "../shapes.ts";

/** All the tiles or objects of one description in one layer. */
export type Group = Description & Readonly<{ layer: GroupedLayer; count: number; objects: readonly LevelObject[] }>;

/** A layer, and what is in it. A tile layer's groups are keyed by tile id. `extent` is around its tiles. */
export type GroupedLayer = Readonly<{
  name: string;
  source: Layer;
  isTiles: boolean;
  groups: ReadonlyMap<number | string, Group>;
  extent: Box | undefined;
}>;

export type GroupedLevel = Omit<Level, "layers"> & Readonly<{ layers: readonly GroupedLayer[] }>;

/** An object whose own name is among the `selectors`, such as "Coin7" among the coins, is a group by itself. */
export function groupLevel(level: Level, selectors: readonly string[]): GroupedLevel {
  const names = distinctNames(level.layers.map(({ name }) => name));
  if (names.length === 0) throw new InputError("the level has no tile or object layers");
  return { ...level, layers: level.layers.map((layer, index) => groupLayer(layer, names[index]!, selectors)) };
}

function groupLayer(source: Layer, name: string, selectors: readonly string[]): GroupedLayer {
  const groups = new Map<number | string, Group & { count: number; objects: LevelObject[] }>();
  const layer = { name, source, isTiles: "eachTile" in source, groups, extent: undefined as Box | undefined };
  const count = (key: number | string, description: Description) =>
    groups.set(key, { ...description, layer, count: 0, objects: [] }).get(key)!;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number): void => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  };

  if ("eachTile" in source) {
    source.eachTile((x, y, id) => {
      (groups.get(id) ?? count(id, source.describe(id))).count++;
      include(x, y);
    });
    if (groups.size > 0) layer.extent = { x: left, y: top, width: right - left, height: bottom - top };
  } else {
    for (const object of source.objects) {
      const { value, tags } = object.description;
      const own = selectors.find((each) => each === object.name && each !== value && !tags.includes(each));
      const description = own ? { ...object.description, value: own, tags: [value, ...tags] } : object.description;
      const key = JSON.stringify(description);
      const group = groups.get(key) ?? count(key, description);
      group.count = group.objects.push(object);
    }
    const boxes = source.objects.map(({ outline }) => boundsOf(outline.map((point) => inTiles(point, source.grid))));
    // A kill zone may lie far below all else.
    const ground = boxes.filter((_, index) => source.objects[index]!.description.behaviour?.is !== "hazard");
    const bounded = ground.filter((box) => !isEndless(box));
    if (boxes.length > 0)
      layer.extent = tilesAround(around([bounded, ground, boxes].find(({ length }) => length > 0)!));
  }
  return layer;
}

/** A shape as long as this, in tiles, is a boundary that is meant to have no end. */
export const isEndless = ({ width, height }: Box): boolean => Math.max(width, height) > 500;

/** From pixels. */
export function inTiles({ x, y }: Point, grid: Box): Point {
  return { x: (x - grid.x) / grid.width, y: (y - grid.y) / grid.height };
}

export const groupsIn = (layers: readonly GroupedLayer[]): Group[] =>
  layers.flatMap(({ groups }) => [...groups.values()]);
