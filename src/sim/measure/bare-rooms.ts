import type { Buttons, Sim } from "../body/sim.ts";
import { step } from "../body/step.ts";
import { InputError } from "../common/input-error.ts";
import type { Room } from "../rooms/room.ts";
import { Tile } from "../rooms/tiles.ts";

// Bare rooms in which to measure, and ways to drive the body through them.

/** Wide enough for the largest body to stand on, or to fall past. */
export const BODY_SPACE = 5;

/** A floor `width` long that starts near its left end. */
export function flatRoom(width: number): Room {
  return bareRoom(width, 1, new Uint8Array(width).fill(Tile.solid));
}

/** A ledge with a pit `depth` tiles deep on its right. */
export function pitRoom(depth: number): Room {
  if (!Number.isInteger(depth) || depth < 1) {
    throw new InputError(`a pit's depth must be a whole number of tiles, 1 or more, not ${depth}`);
  }
  const width = 2 * BODY_SPACE;
  const tiles = new Uint8Array(width * (depth + 1)).fill(Tile.solid);
  for (let row = 0; row < depth; row++) tiles.fill(Tile.empty, row * width + BODY_SPACE, (row + 1) * width);
  return bareRoom(width, depth + 1, tiles);
}

/** The ground's surface is y = 0, so a height is exactly -y. */
function bareRoom(width: number, height: number, tiles: Uint8Array): Room {
  return { width, height, tiles, start: { x: 2, y: -1 }, things: [], shaft: undefined, stations: [] };
}

/** Holds the buttons until `done`, which is asked before each tick, and returns how many ticks that took. */
export function holdUntil(sim: Sim, buttons: Buttons, done: () => boolean): number {
  const from = sim.tick;
  while (!done() && sim.body.state !== "dead") step(sim, buttons);
  return sim.tick - from;
}
