import { countsSlips } from "../body/loose-tiles.ts";
import type { Sim } from "../body/sim.ts";
import type { NumberSet } from "../common/number-set.ts";
import { hasPrize } from "../rooms/prizes.ts";
import { drawnTile, hasTile, type Room } from "../rooms/room.ts";
import { isMoving } from "../rooms/things.ts";
import { Tile } from "../rooms/tiles.ts";
import type { Tuning } from "../tuning/constants.ts";

// What there is to win in a room, and how a play of it stands.

/** `pickups` is Infinity in a shaft that has any. */
type Stock = Readonly<{ pickups: number; hasGoal: boolean; hasMovingLift: boolean }>;

const stocks = new WeakMap<Room, Stock>();

export function stockOf(room: Room): Stock {
  let stock = stocks.get(room);
  if (!stock) {
    const placed = (wanted: string): number => room.things.filter(({ kind }) => kind === wanted).length;
    const drawn = (): number =>
      room.shaft ? Infinity : room.tiles.reduce((count, tile) => count + Number(tile === Tile.pickup), 0);
    stock = {
      pickups: placed("pickup") + (hasTile(room, Tile.pickup) ? drawn() : 0),
      hasGoal: hasPrize(room, "goal"),
      hasMovingLift: room.things.some(isMoving),
    };
    stocks.set(room, stock);
  }
  return stock;
}

export function pickupsTaken({ room, gone }: Sim): number {
  // Of the things, whose ids are below 0, only pickups go. Of the tiles, loose ones go too.
  const isPickup = (id: number): boolean =>
    id < 0 || drawnTile(room, id % room.width, Math.floor(id / room.width)) === Tile.pickup;
  const countIn = (set: NumberSet): number =>
    set ? Number(isPickup(set.member)) + countIn(set.even) + countIn(set.odd) : 0;
  return countIn(gone);
}

/** A game with slips is a race to the goal, since it is the clock that makes a tap cost anything. */
export const isTimed = (room: Room, tuning: Tuning): boolean => countsSlips(tuning) && stockOf(room).hasGoal;

export function isLostToSlips({ body, memory, rules: { tuning } }: Sim): boolean {
  return body.state === "dead" && tuning.slip_limit > 0 && memory.slips >= tuning.slip_limit;
}
