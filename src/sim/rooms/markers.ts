import type { Grid, Spot } from "./room.ts";
import type { Rectangle, Stroke } from "./sketch.ts";
import { isFloorTile, Tile } from "./tiles.ts";

// A start or a goal fills a tile, so one that is put on a floor has to go above it, or it would make a hole.

/** The spot itself, or if that is floor the first free tile above it. Undefined if there is none. */
export function offFloor({ width, tiles }: Grid, { x, y }: Spot): Spot | undefined {
  if (!isFloorTile(tiles[y * width + x])) return { x, y };
  for (let row = y - 1; row >= 0; row--) {
    const tile = tiles[row * width + x];
    if (tile === Tile.empty || tile === Tile.goal) return { x, y: row };
  }
  return undefined;
}

/** A stroke of the start or of goals, with the floors left whole. Nothing may be left of it. */
export function sparingFloors(grid: Grid, stroke: Stroke): Stroke {
  if (stroke.brush !== "start" && stroke.brush !== "goal") return stroke;
  const rectangles: Rectangle[] = [];
  for (const { x: left, y: top, width, height } of stroke.rectangles) {
    for (let x = left; x < left + width; x++) {
      const isFloorAt = (y: number): boolean => isFloorTile(grid.tiles[y * grid.width + x]);
      const above = isFloorAt(top) && offFloor(grid, { x, y: top });
      if (above) rectangles.push({ ...above, width: 1, height: 1 });
      for (let y = top, from = top; y <= top + height; y++) {
        if (y < top + height && !isFloorAt(y)) continue;
        if (y > from) rectangles.push({ x, y: from, width: 1, height: y - from });
        from = y + 1;
      }
    }
  }
  return { ...stroke, rectangles };
}
