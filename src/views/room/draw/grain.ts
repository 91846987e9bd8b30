import { scramble } from "../../../sim/rooms/shaft-order.ts";

/** A number from 0 to 1 that is always the same for a tile, so that decoration needs no memory. */
export function tileNoise(column: number, row: number, layer: number): number {
  return scramble(scramble(column, row), layer) / 2 ** 32;
}
