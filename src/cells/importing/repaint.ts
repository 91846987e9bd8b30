import { type Imported, nearestFloor, patched, terrainOf } from "../../formats/levels/import/compose.ts";
import type { Settings } from "../../formats/levels/import/settings.ts";
import { offFloor } from "../../sim/rooms/markers.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import { painted, type Stroke } from "../../sim/rooms/sketch.ts";
import { Tile } from "../../sim/rooms/tiles.ts";
import { repainted } from "../levels/write-level.ts";

// Between the room editor and a level's settings.

export function withStroke(imported: Imported, settings: Settings, stroke: Stroke): Settings {
  const { x, y } = stroke.rectangles[0]!;
  if (stroke.brush === "start") return { ...settings, start: [x, y] };
  return repainted(
    imported,
    settings,
    painted({ ...patched(imported, settings), things: [], shaft: undefined }, stroke),
  );
}

/** What a click on a tile places. One on a floor means the tile above it. */
export function withMarker(imported: Imported, settings: Settings, marker: "start" | "goal", clicked: Spot): Settings {
  const grid = patched(imported, settings);
  const terrain = terrainOf(imported, settings);
  const { x, y } = offFloor(grid, clicked) ?? nearestFloor(terrain, [clicked.x, clicked.y]);
  if (marker === "start") return { ...settings, start: [x, y] };
  // A click on a goal takes it away, and gives back what it covered.
  const index = y * grid.width + x;
  const under = terrain.tiles[index]!;
  const without = under === Tile.goal ? Tile.empty : under;
  grid.tiles[index] = grid.tiles[index] === Tile.goal ? without : Tile.goal;
  return repainted(imported, settings, grid);
}
