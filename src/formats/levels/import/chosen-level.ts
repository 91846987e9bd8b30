import { InputError } from "../../../sim/common/input-error.ts";
import { listed } from "../../text/wording.ts";
import { type Box, type LevelFile, type Point, refuseTiles } from "../level.ts";
import { eachCovered, span } from "../shapes.ts";
import { type Group, type GroupedLayer, type GroupedLevel, groupLevel, inTiles } from "./groups.ts";
import { guessLayer } from "./guess.ts";
import type { ImportOptions, Pair } from "./settings.ts";

/** One level of a file, with the layer that gives the room its grid and its size. */
export type ChosenLevel = GroupedLevel & Readonly<{ level: string | undefined; main: GroupedLayer; area: Box }>;

const lastGrouped = new WeakMap<LevelFile, { index: number; level: GroupedLevel }>();

export function groupedLevelOf(file: LevelFile, level: string | undefined): GroupedLevel {
  if (level !== undefined && file.levels.length === 0) {
    throw new InputError(`there is no level "${level}": the file is a single level, so name none`);
  }
  const index = level === undefined ? 0 : indexOf("level", level, file.levels);
  if (lastGrouped.get(file)?.index !== index) lastGrouped.set(file, { index, level: groupLevel(file.open(index)) });
  return lastGrouped.get(file)!.level;
}

export function chosenLevelOf(file: LevelFile, { level, layer }: Pick<ImportOptions, "level" | "layer">): ChosenLevel {
  const found = groupedLevelOf(file, level);
  const names = found.layers.map(({ name }) => name);
  const main = layer === undefined ? guessLayer(found) : found.layers[indexOf("layer", layer, names)]!;
  const area = main.source.area ?? main.extent;
  if (!area || area.width * area.height === 0) throw new InputError(`layer "${main.name}" is empty`);
  refuseTiles(`layer "${main.name}", at ${area.width} × ${area.height},`, area.width * area.height);
  return { ...found, level: level ?? file.levels[0], main, area };
}

/** A layer in a group also goes by its last name, if no other has it. */
function indexOf(what: string, name: string, names: readonly string[]): number {
  const [only, rival] = names.filter((other) => other.endsWith(`/${name}`));
  const index = names.indexOf(names.includes(name) || rival ? name : only!);
  if (index >= 0) return index;
  throw new InputError(`there is no ${what} "${name}"; the ${what}s are ${listed(names.map((each) => `"${each}"`))}`);
}

/** Visits each tile of the room that the groups cover, by its index. */
export function eachTileOf(
  chosen: ChosenLevel,
  groups: readonly Group[],
  visit: (index: number, group: Group) => void,
): void {
  const { area, main } = chosen;
  const { grid } = main.source;
  const put = (x: number, y: number, group: Group): void => {
    const [column, row] = [x - area.x, y - area.y];
    if (column >= 0 && column < area.width && row >= 0 && row < area.height) visit(row * area.width + column, group);
  };
  for (const group of groups) {
    for (const { outline, isLine = false } of group.objects) {
      const points = outline.map((point) => inTiles(point, grid));
      eachCovered(points, isLine, area, (x, y) => put(x, y, group));
    }
  }

  const wanted = new Set(groups);
  for (const { source, groups: byId } of new Set(groups.map(({ layer }) => layer))) {
    if (!("eachTile" in source)) continue;
    // Another layer may be offset, or have tiles of another size.
    const corner = inTiles(source.grid, grid);
    const [wide, high] = [source.grid.width / grid.width, source.grid.height / grid.height];
    source.eachTile((x, y, id) => {
      const group = byId.get(id)!;
      if (!wanted.has(group)) return;
      if (source === main.source) return put(x, y, group);
      const [[left, right], [top, bottom]] = [span(corner.x + x * wide, wide), span(corner.y + y * high, high)];
      for (let row = Math.max(top, area.y); row < Math.min(bottom, area.y + area.height); row++) {
        for (let at = Math.max(left, area.x); at < Math.min(right, area.x + area.width); at++) put(at, row, group);
      }
    });
  }
}

/** Where the groups are, as markers: each of their tiles, and the one tile in which each object stands. */
export function placesOf(chosen: ChosenLevel, groups: readonly Group[]): Pair[] {
  const { area, main } = chosen;
  const standing = (anchor: Point): Pair => {
    const { x, y } = inTiles(anchor, main.source.grid);
    return [Math.floor(x) - area.x, Math.floor(y) - area.y];
  };
  const places = groups.flatMap(({ objects }) => objects.map(({ anchor }) => standing(anchor)));
  const tiles = groups.filter(({ layer }) => layer.isTiles);
  eachTileOf(chosen, tiles, (index) => places.push([index % area.width, Math.floor(index / area.width)]));
  return places;
}
