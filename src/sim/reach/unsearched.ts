import { contentsOf } from "../rooms/contents.ts";
import { hasTile, type Room } from "../rooms/room.ts";
import { Tile } from "../rooms/tiles.ts";
import type { Tuning } from "../tuning/constants.ts";
import { hasMove, type MoveName } from "../tuning/optional-moves.ts";

const omissions = [
  "air jumps",
  "wall slides",
  "wall jumps",
  "dashes",
  "slopes",
  "lifts",
  "springs",
  "avoiding slips",
] as const;
/** A move or an object that the search plans no route by. One that it finds may still chance to use it. */
export type Omission = (typeof omissions)[number];

/** What searches of this room under these tunings leave out. While there is any, "no route" says little. */
export function unsearchedIn(room: Room, ...tunings: readonly Tuning[]): Omission[] {
  const { hasSlopes, hasLifts, hasSprings } = contentsOf(room);
  const isOn = (move: MoveName): boolean => tunings.some((tuning) => hasMove(tuning, move));
  const applies: Record<Omission, boolean> = {
    "air jumps": isOn("air_jump"),
    "wall slides": isOn("wall_slide"),
    "wall jumps": isOn("wall_jump"),
    dashes: isOn("dash"),
    slopes: hasSlopes,
    lifts: hasLifts,
    springs: hasSprings,
    "avoiding slips": tunings.some(({ slip_limit }) => slip_limit > 0) && hasTile(room, Tile.loose),
  };
  return omissions.filter((omission) => applies[omission]);
}

/** Each that is in any of the lists, once. */
export const allUnsearched = (lists: readonly (readonly Omission[] | undefined)[]): Omission[] =>
  omissions.filter((omission) => lists.some((list) => list?.includes(omission)));
