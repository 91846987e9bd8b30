import { InputError } from "../../../sim/common/input-error.ts";
import { offFloor } from "../../../sim/rooms/markers.ts";
import type { Grid, Room, Spot } from "../../../sim/rooms/room.ts";
import { parseGrid } from "../../../sim/rooms/room-text.ts";
import type { LeftOut, Thing } from "../../../sim/rooms/things.ts";
import { holdsRock, isFloorTile, Tile } from "../../../sim/rooms/tiles.ts";
import { thingsOf } from "./patched-things.ts";
import type { Pair, Settings } from "./settings.ts";

/** What an import makes of a file. */
export type Imported = Grid &
  Readonly<{
    things: readonly Thing[];
    /** The file's own tile at the room's top left. */
    origin: Pair;
    /** How many columns and rows the room has to the left of the main layer's box, and above it. */
    margin: Pair;
    /** It may be in a wall. */
    start?: Pair;
    leftOut: readonly LeftOut[];
    notices: readonly string[];
  }>;

// As they are written, places count from the main layer's box, so that no margin moves them. Once read, they count
// from the room's top left.

/** The file's tile from which written places count. */
export const ownOrigin = ({ origin, margin }: Imported): Pair => [origin[0] + margin[0], origin[1] + margin[1]];

/** From the places as they were written. */
export const inRoom = (settings: Settings, imported: Imported): Settings =>
  realigned(settings, settings.snapshot?.origin ?? ownOrigin(imported), imported.origin);

export function fromSnapshot({
  origin,
  margin,
  start,
  left_out,
  notices,
  tiles: text,
}: NonNullable<Settings["snapshot"]>): Imported {
  const { width, height, tiles, things } = parseGrid(text);
  const leftOut = left_out.map(([name, why, x, y, width, height]) => ({ name, why, x, y, width, height }));
  return {
    width,
    height,
    tiles,
    things,
    origin: [origin[0] - margin[0], origin[1] - margin[1]],
    margin,
    start,
    leftOut,
    notices,
  };
}

/** Places count from the top left. Where a level has grown or shrunk on those sides, they move with its tiles. */
export function realigned(settings: Settings, [left, top]: Pair, origin: Pair): Settings {
  const move = <Place>(place: Place): Place =>
    Array.isArray(place)
      ? ([place[0] + left - origin[0], place[1] + top - origin[1], ...place.slice(2)] as Place)
      : place;
  const { start, goals, patches } = settings;
  return { ...settings, start: move(start), goals: goals?.map(move), patches: patches?.map(move) };
}

/** The imported tiles under the cell's patches, without the goals that the cell places. */
export function terrainOf({ width, height, tiles: imported }: Imported, { goals, patches = [] }: Settings): Grid {
  const replacesGoals = goals?.every(Array.isArray);
  const tiles = imported.map((tile) => (replacesGoals && tile === Tile.goal ? Tile.empty : tile));
  for (const [x, y, run] of patches) {
    for (let at = Math.max(0, -x); at < run.length && x + at < width; at++)
      tiles[y * width + x + at] = run.charCodeAt(at);
  }
  return { width, height, tiles };
}

/** The goals that the cell places in the level, and where each is. One in the top of a floor stands on it instead. */
export function goalsOn(terrain: Grid, { goals = [] }: Settings): Readonly<{ wanted: Spot; spot: Spot }>[] {
  const { width, height, tiles } = terrain;
  return goals.flatMap((goal) => {
    if (!Array.isArray(goal)) return [];
    const [x, y] = goal;
    if (x < 0 || y < 0 || x >= width || y >= height) return [];
    // Deeper in the rock it is a door in a wall.
    const isDoor = isFloorTile(tiles[(y - 1) * width + x]);
    return [{ wanted: { x, y }, spot: (!isDoor && offFloor(terrain, { x, y })) || { x, y } }];
  });
}

/** The imported tiles under the cell's patches and goals. */
export function patched(imported: Imported, settings: Settings): Grid {
  const grid = terrainOf(imported, settings);
  for (const { spot } of goalsOn(grid, settings)) grid.tiles[spot.y * grid.width + spot.x] = Tile.goal;
  return grid;
}

export function wantedStart(imported: Imported, { start }: Settings): Pair | undefined {
  return Array.isArray(start) ? start : imported.start;
}

export function compose(imported: Imported, settings: Settings): Room {
  const grid = patched(imported, settings);
  return {
    ...grid,
    start: freeSpotNear(grid, wantedStart(imported, settings)),
    things: thingsOf(imported, settings),
    leftOut: imported.leftOut,
    shaft: undefined,
    stations: [],
  };
}

/** The wanted tile if a body can be in it, or else the nearest free floor. With none wanted, one near the bottom left. */
export function freeSpotNear(grid: Grid, wanted: Pair | undefined): Spot {
  const { width, height, tiles } = grid;
  const [x, y] = wanted ?? [-1, height];
  const isWall = holdsRock(tiles[y * width + x]);
  return x >= 0 && x < width && y >= 0 && y < height && !isWall ? { x, y } : nearestFloor(grid, [x, y]);
}

/** The nearest empty tile that has a floor under it, or failing that the nearest empty one. */
export function nearestFloor({ width, tiles }: Grid, [x, y]: Pair): Spot {
  let [best, least] = [-1, Infinity];
  for (let index = 0; index < tiles.length; index++) {
    if (tiles[index] !== Tile.empty) continue;
    const hasFloor = isFloorTile(tiles[index + width]);
    const distance = Math.hypot((index % width) - x, Math.floor(index / width) - y) + (hasFloor ? 0 : tiles.length);
    if (distance < least) [best, least] = [index, distance];
  }
  if (best < 0) throw new InputError("the level has no empty tile to start in");
  return { x: best % width, y: Math.floor(best / width) };
}
