import { InputError } from "../../../sim/common/input-error.ts";
import { listed } from "../../text/wording.ts";
import { type Box, type Level, type LevelFile, refuseTiles } from "../level.ts";
import { tilesAround } from "../shapes.ts";
import { type Group, type GroupedLayer, type GroupedLevel, groupLevel, groupsIn } from "./groups.ts";
import { guessLayer } from "./guess.ts";
import { type ImportOptions, meanings, type Settings } from "./settings.ts";

/** One level of a file, with its main layer. */
export type ChosenLevel = GroupedLevel &
  Readonly<{
    level: string | undefined;
    main: GroupedLayer;
    /** The room's tile [0, 0] if it had no margin or origin, in the file's pixels. */
    grid: Box;
    /** The main layer's box in tiles of that grid, from which a cell's places count. */
    area: Box;
    scale: number;
  }>;

const lastGrouped = new WeakMap<LevelFile, { key: string; opened: Level; level: GroupedLevel }>();

export function groupedLevelOf(
  file: LevelFile,
  level: string | undefined,
  scale = 1,
  selectors: readonly string[] = [],
): GroupedLevel {
  if (level !== undefined && file.levels.length === 0) {
    throw new InputError(`there is no level "${level}": the file is a single level, so name none`);
  }
  const index = level === undefined ? 0 : indexOf("level", level, file.levels);
  const key = `${index} ${scale}`;
  if (lastGrouped.get(file)?.key !== key) {
    const opened = file.open(index, scale);
    lastGrouped.set(file, { key, opened, level: groupLevel(opened, []) });
  }
  const { opened, level: plain } = lastGrouped.get(file)!;
  const isOwnName = (group: Group): boolean =>
    group.objects.some(({ name }) => name !== undefined && name !== group.value && selectors.includes(name));
  return groupsIn(plain.layers).some(isOwnName) ? groupLevel(opened, selectors) : plain;
}

export function chosenLevelOf(file: LevelFile, options: Settings | ImportOptions): ChosenLevel {
  const { level, layer, tile_px, scale = 1 } = options;
  const found = groupedLevelOf(file, level, scale, selectorsIn(options));
  const main = layer === undefined ? guessLayer(found) : layerNamed(layer, found.layers);
  const own = main.source.area ?? main.extent;
  if (!own || own.width * own.height === 0) throw new InputError(`layer "${main.name}" is empty`);
  const grid = tile_px ? { ...main.source.grid, width: tile_px / scale, height: tile_px / scale } : main.source.grid;
  const [wide, high] = [main.source.grid.width / grid.width, main.source.grid.height / grid.height];
  const area = tilesAround({ x: own.x * wide, y: own.y * high, width: own.width * wide, height: own.height * high });
  refuseTiles(`layer "${main.name}", at ${area.width} × ${area.height},`, area.width * area.height);
  return { ...found, level: level ?? file.levels[0], main, grid, area, scale };
}

const selectorsIn = (options: Settings | ImportOptions): string[] =>
  [options.start, ...(options.goals ?? []), ...meanings.flatMap((meaning) => options[meaning] ?? [])].filter(
    (each) => typeof each === "string",
  );

function layerNamed(name: string, layers: readonly GroupedLayer[]): GroupedLayer {
  const names = layers.map((layer) => layer.name);
  const aliased = names.includes(name) ? undefined : layers.find(({ source }) => source.alias === name);
  return aliased ?? layers[indexOf("layer", name, names)]!;
}

/** A layer in a group also goes by its last name, if no other has it. */
function indexOf(what: string, name: string, names: readonly string[]): number {
  const [only, rival] = names.filter((other) => other.endsWith(`/${name}`));
  const index = names.indexOf(names.includes(name) || rival ? name : only!);
  if (index >= 0) return index;
  throw new InputError(`there is no ${what} "${name}"; the ${what}s are ${listed(names.map((each) => `"${each}"`))}`);
}
