import { floorUnder, rockTop } from "../body/collision.ts";
import type { Sim } from "../body/sim.ts";
import { supportOf } from "../body/state.ts";
import { drawnTile, type Room } from "../rooms/room.ts";
import { holdsRock, isFloorTile, isSlopeTile } from "../rooms/tiles.ts";

/** Floors that meet this nearly, in tiles, are one. */
const SEAM = 1e-6;

/** A name for what holds the body. To hang from a ledge's corner is to have reached that ledge. */
export function ledgeOf(sim: Sim): string | undefined {
  const { body, memory, room } = sim;
  switch (supportOf(body.state)) {
    case "floor": {
      const { firstColumn, lastColumn, row, lift } = floorUnder(sim)!;
      if (lift) return `lift ${room.things.indexOf(lift)}`;
      let column = firstColumn;
      while (!isSurface(room, column, row) && column < lastColumn) column++;
      return ledgeAt(sim, column, row);
    }
    case "ledge":
      return ledgeAt(sim, memory.gripColumn, memory.gripRow);
    case "rope":
      return `rope ${memory.gripColumn}`;
    case "air":
    case "none":
      return undefined;
  }
}

/** A ledge goes by its left end, and runs on up and down slopes. */
function ledgeAt(sim: Sim, column: number, row: number): string {
  for (let next = rowToLeft(sim, column, row); next !== undefined; next = rowToLeft(sim, column, row)) {
    column--;
    row = next;
  }
  return `ledge ${column} ${row}`;
}

/** The row in which this tile's floor goes on to the left, if it does. */
function rowToLeft(sim: Sim, column: number, row: number): number | undefined {
  const { room } = sim;
  const heightAtSeam = (x: number, y: number): number =>
    isSlopeTile(drawnTile(room, x, y)) ? rockTop(sim, x, y, column) : y;
  const here = heightAtSeam(column, row);
  return [row, row - 1, row + 1].find(
    (other) => isSurface(room, column - 1, other) && Math.abs(heightAtSeam(column - 1, other) - here) < SEAM,
  );
}

/** As drawn, so that a ledge stays the same one while its loose tiles fall. */
function isSurface(room: Room, column: number, row: number): boolean {
  return isFloorTile(drawnTile(room, column, row)) && !holdsRock(drawnTile(room, column, row - 1));
}
