import { hasTile, type Room } from "./room.ts";
import { Tile } from "./tiles.ts";

// Goals and pickups, whether the grid draws them or a line places them.

export const hasPrize = (room: Room, kind: "goal" | "pickup"): boolean =>
  hasTile(room, Tile[kind]) || room.things.some((thing) => thing.kind === kind);

/** Each name once, in the order of the room's lines. */
export function prizeNames({ things }: Room): string[] {
  const names = things.flatMap((thing) => (thing.kind === "goal" || thing.kind === "pickup" ? (thing.name ?? []) : []));
  return [...new Set(names)];
}
