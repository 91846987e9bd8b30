import type { Buttons, Sim } from "../body/sim.ts";
import { step } from "../body/step.ts";
import { firstWhere } from "../common/binary-search.ts";
import { InputError } from "../common/input-error.ts";
import type { Room, Spot } from "../rooms/room.ts";
import { Tile } from "../rooms/tiles.ts";
import type { Tuning } from "../tuning/constants.ts";

// Bare rooms in which to measure, and ways to drive the body through them.

/** Wide enough for the largest body to stand on, or to fall past. */
export const BODY_SPACE = 5;

/** No move is followed for more tiles than this, across or up. What goes further is said to have no limit. */
export const FARTHEST = 1000;

/** Nothing but air, above y = 0. */
export const SKY: Room = bareRoom(8 * FARTHEST, 0, new Uint8Array());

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

/** A floor `width` long and `depth` down, with a ledge on its right. It may have one on its left too. */
export function shaftRoom(width: number, depth: number, hasLeftWall = true): Room {
  const left = hasLeftWall ? 1 : 0;
  const whole = left + width + BODY_SPACE;
  const tiles = new Uint8Array(whole * (depth + 1)).fill(Tile.solid);
  for (let row = 0; row < depth; row++) tiles.fill(Tile.empty, row * whole + left, row * whole + left + width);
  return bareRoom(whole, depth + 1, tiles);
}

let tallest: Room | undefined;

/** A single wall, too high to get to the top of. */
export function tallWall(): Room {
  tallest ??= shaftRoom(FARTHEST / 4, 2 * FARTHEST, false);
  return tallest;
}

/** The start that puts a body `gap` from the right wall of a `shaftRoom`, with its feet `depth` below the top. */
export const besideWall = ({ width }: Room, { hitbox_w }: Tuning, depth: number, gap = 0): Spot => ({
  x: width - BODY_SPACE - gap - hitbox_w / 2 - 0.5,
  y: depth - 1,
});

/** The largest size of room in a range that a play gets through. It is nearly always among the first few. */
export function largestThat(least: number, most: number, works: (size: number) => boolean): number | undefined {
  const rest = Math.max(most - 2, least);
  for (let size = most; size >= rest; size--) if (works(size)) return size;
  const tooLarge = firstWhere(least, rest, (size) => !works(size));
  return tooLarge > least ? tooLarge - 1 : undefined;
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
