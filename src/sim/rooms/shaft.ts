import type { Grid, Room, Shaft } from "./room.ts";
import { parseGrid, parseRoom } from "./room-text.ts";
import { chunks, entrance } from "./shaft-chunks.ts";
import { orderOf, placeAt } from "./shaft-order.ts";
import { Tile } from "./tiles.ts";

export const MAX_SEED = 2 ** 32 - 1;

export function shaftRoom(seed: number): Room {
  const bothWays = Object.values(chunks).flatMap((text) => [...new Set([text, mirror(text)])]);
  return stack(parseRoom(entrance), bothWays.map(parseGrid), seed);
}

/** An endless room, as wide as its widest chunk. `top` stands in the first chunk's first place, so it is as tall. */
export function stack(top: Room, chunks: readonly Grid[], seed: number): Room {
  const width = Math.max(...chunks.map((chunk) => chunk.width));
  const tiles = chunks.map((chunk) => widened(chunk, width));
  const shaft = shuffled(tiles, width, seed);
  return { width, height: Infinity, start: top.start, tiles: widened(top, width), things: [], shaft, stations: [] };
}

/** The same chunks in another order. A room that is not a shaft has no use for a seed. */
export function withSeed(room: Room, seed: number | undefined): Room {
  if (!room.shaft || seed === undefined || seed === room.shaft.seed) return room;
  return { ...room, shaft: shuffled(room.shaft.chunks, room.width, seed) };
}

/** The row just under the chunk that holds this one. */
export function chunkEnd(shaft: Shaft, row: number): number {
  const inLap = row % shaft.tops.at(-1)!;
  return row - inLap + shaft.tops[placeAt(shaft, inLap) + 1]!;
}

function shuffled(chunks: readonly Uint8Array[], width: number, seed: number): Shaft {
  const heights = chunks.map((tiles) => tiles.length / width);
  return { seed, chunks, ...orderOf(seed, heights) };
}

/** Rock fills what a narrow chunk lacks on the right, where it has a wall when it is played alone. */
export function widened(chunk: Grid, width: number): Uint8Array {
  const tiles = new Uint8Array(width * chunk.height).fill(Tile.solid);
  for (let y = 0; y < chunk.height; y++) {
    tiles.set(chunk.tiles.subarray(y * chunk.width, (y + 1) * chunk.width), y * width);
  }
  return tiles;
}

function mirror(text: string): string {
  return text.replace(/.+/g, (row) => [...row].reverse().join(""));
}
