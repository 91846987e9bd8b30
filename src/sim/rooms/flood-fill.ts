import type { Grid, Spot } from "./room.ts";
import { isRockTile } from "./tiles.ts";

/** Says whether a tile is joined to `start` by anything but rock, through the room or the row of sky above it. */
export function joinedTo({ width, tiles }: Grid, start: Spot): (x: number, y: number) => boolean {
  // Index 0 is in the sky.
  const joined = new Uint8Array(width + tiles.length);
  const waiting: number[] = [];
  const visit = (at: number): void => {
    if (at < 0 || at >= joined.length || joined[at] || (at >= width && isRockTile(tiles[at - width]))) return;
    joined[at] = 1;
    waiting.push(at);
  };
  visit((start.y + 1) * width + start.x);
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    visit(at - width);
    visit(at + width);
    if (at % width > 0) visit(at - 1);
    if (at % width < width - 1) visit(at + 1);
  }
  return (x, y) => joined[(y + 1) * width + x] === 1;
}
