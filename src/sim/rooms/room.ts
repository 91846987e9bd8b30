import { type Order, placeAt } from "./shaft-order.ts";
import type { LeftOut, Thing } from "./things.ts";
import { Tile } from "./tiles.ts";

/** A tile's column and row. */
export type Spot = Readonly<{ x: number; y: number }>;
/** A labelled place that the player can go straight to. `tiles` is the length that its label gives, if it gives one. */
export type Station = Spot & Readonly<{ label: string; tiles?: number }>;

export type Room = Readonly<{
  width: number;
  /** Infinity for a shaft. */
  height: number;
  start: Spot;
  /** @internal Row by row. A shaft keeps only its entrance here. */
  tiles: Uint8Array;
  /** @internal What the lines after the grid place, in their order. */
  things: readonly Thing[];
  /** @internal What follows the entrance, for ever. */
  shaft: Shaft | undefined;
  /** @internal */
  stations: readonly Station[];
  /** @internal Of a room that was imported. It has no part in a play. */
  leftOut?: readonly LeftOut[];
}>;

/** All that says which tile is where. */
export type Terrain = Omit<Room, "start" | "stations">;

/** Tiles row by row, with no start. */
export type Grid = Readonly<{ width: number; height: number; tiles: Uint8Array }>;

/** Chunks are as wide as the room, and the seed picks their order. */
export type Shaft = Order & Readonly<{ seed: number; chunks: readonly Uint8Array[] }>;

/** The tile as the room was drawn. The sides are solid at every height; the sky and the void below are open. */
export function drawnTile(room: Terrain, column: number, row: number): number {
  if (column < 0 || column >= room.width) return Tile.solid;
  if (row < 0 || row >= room.height) return Tile.empty;
  const { shaft } = room;
  if (!shaft || row < shaft.tops[1]!) return room.tiles[row * room.width + column]!;
  const inLap = row % shaft.tops.at(-1)!;
  const place = placeAt(shaft, inLap);
  return shaft.chunks[shaft.places[place]!]![(inLap - shaft.tops[place]!) * room.width + column]!;
}

/** The first so many rows of a shaft, or all of any other room. */
export function gridOf(room: Terrain, rows: number): Grid {
  if (!room.shaft) return room;
  const { width } = room;
  const tiles = new Uint8Array(width * rows).map((_, at) => drawnTile(room, at % width, Math.floor(at / width)));
  return { width, height: rows, tiles };
}

export function hasTile(room: Terrain, tile: number): boolean {
  return [room.tiles, ...(room.shaft?.chunks ?? [])].some((each) => each.includes(tile));
}
