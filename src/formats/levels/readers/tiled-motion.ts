import type { Box, LevelObject, Point } from "../level.ts";
import { anchorOf, boundsOf, corners } from "../shapes.ts";
import { isMovingName } from "../words.ts";
import { numberIn, travelOf } from "./properties.ts";
import type { Placed } from "./tiled-objects.ts";

// Tiled has no moving platforms of its own. These are the ways in which games draw them.

/** Of a platform of which only the path is drawn, in tiles. */
const ASSUMED_WIDTH = 2;
/** A rectangle this many times as long as it is thick, with no picture, is a path. */
const SLENDER = 3;

type MapSize = Readonly<{ height: number; tilewidth: number; tileheight: number }>;

/** Gives an object its travel, if it has any. `scale` is from the file's pixels to the game's. */
export function moverOf(all: readonly Placed[], map: MapSize): (placed: Placed, scale: number) => LevelObject {
  const lines = all.filter(({ source }) => source.polyline || source.polygon);
  const byName = new Map(
    lines.flatMap((line) => [line.source.name, String(line.source.id)].map((name) => [name, line] as const)),
  );
  byName.delete("");
  const pathOf = ({ source }: Placed): Placed | undefined => {
    const named = source.properties.filter(({ name }) => /path|route|track|polyline/i.test(name));
    // The Lua export writes a reference as a table.
    return named.map(({ value }) => byName.get(String(Object(value).id ?? value))).find(Boolean);
  };
  const followed = new Set(all.map(pathOf));

  return (placed, scale) => {
    const { object, source, layer } = placed;
    const { description } = object;
    if (followed.has(placed)) return { ...object, description: { ...description, behaviour: { is: "scenery" } } };
    const names = [layer, description.value, ...description.tags].join(" ");
    if (!isMovingName(names) && !/platform/i.test(names)) return object;

    const box = boundsOf(object.outline);
    const along = (from: Box, stops: readonly Point[]): LevelObject => {
      const [first = from, ...rest] = stops;
      const outline = corners({ ...from, x: first.x, y: first.y });
      const by = rest.map(({ x, y }) => ({ x: x - first.x, y: y - first.y }));
      const trip = travelOf(by, source.properties, map.tilewidth, scale);
      return {
        ...object,
        description: { ...description, isMoving: true },
        outline,
        anchor: anchorOf(outline),
        isLine: false,
        ...trip,
      };
    };
    const centredOn = ({ width, height }: Box, path: readonly Point[]): Point[] =>
      path.map(({ x, y }) => ({ x: x - width / 2, y: y - height / 2 }));

    const path = pathOf(placed)?.object.outline;
    if (path)
      return along(
        box,
        path.map(({ x, y }) => ({ x: box.x + x - path[0]!.x, y: box.y + y - path[0]!.y })),
      );
    const bounded = stopsWithin(placed, box, map.height * map.tileheight, scale);
    if (bounded) return along(box, bounded);
    const drawn = isMovingName(names) ? drawnPath(placed, box) : undefined;
    if (!drawn) return object;
    const width = numberIn(source.properties, /^(platform )?width$/);
    const deck = { x: 0, y: 0, width: width ? width / scale : ASSUMED_WIDTH * map.tilewidth, height: 0 };
    const lift = along(deck, centredOn(deck, drawn));
    return width
      ? lift
      : { ...lift, doubt: `has only its path in the file, so a width of ${ASSUMED_WIDTH} tiles stands in` };
  };
}

/** The path, where that is what the object itself is. */
function drawnPath({ object, source }: Placed, { x, y, width, height }: Box): readonly Point[] | undefined {
  if (object.isLine) return object.outline;
  if (source.gid || source.polygon) return undefined;
  const middle = { x: x + width / 2, y: y + height / 2 };
  if (height > SLENDER * width) return [y, y + height].map((end) => ({ ...middle, y: end }));
  // A level one may as well be the platform itself, unless it is given a speed and nowhere to go.
  const hasSpeed = numberIn(source.properties, /\b(speed|velocity)\b/) !== undefined;
  return hasSpeed && width > SLENDER * height ? [x, x + width].map((end) => ({ ...middle, x: end })) : undefined;
}

/** The two ends of its top left corner's trip, from properties in the game's pixels: bounds, or a distance. */
function stopsWithin(
  { source: { properties } }: Placed,
  box: Box,
  mapHeight: number,
  scale: number,
): Point[] | undefined {
  const length = (name: RegExp): number | undefined => {
    const pixels = numberIn(properties, name);
    return pixels === undefined ? undefined : pixels / scale;
  };
  const bound = (side: string, limit: string): number | undefined =>
    length(new RegExp(`^((boundary|bound|limit) ${side}|${side} (boundary|bound|limit)|${limit})$`));
  const [left, right] = [bound("left", "min x"), bound("right", "max x")];
  const [top, bottom] = [bound("top", "min y"), bound("bottom", "max y")];
  const xs = left !== undefined && right !== undefined && [left, right - box.width];
  // Where the top is the greater, the game counts up from the map's bottom.
  const down = (y: number): number => (top! > bottom! ? mapHeight - y : y);
  const ys = top !== undefined && bottom !== undefined && [down(bottom) - box.height, down(top)];
  if (xs || ys) return [0, 1].map((end) => ({ x: xs ? xs[end]! : box.x, y: ys ? ys[end]! : box.y }));

  const [x = 0, y = 0] = ["x", "y"].map((axis) =>
    length(new RegExp(`^(d${axis}|(move|distance|travel|offset) ${axis})$`)),
  );
  return x || y ? [box, { x: box.x + x, y: box.y + y }] : undefined;
}
