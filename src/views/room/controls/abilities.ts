import type { Button } from "../../../sim/body/sim.ts";
import type { Room, Tuning } from "../../../sim/index.ts";
import { hasTile } from "../../../sim/rooms/room.ts";
import { Tile } from "../../../sim/rooms/tiles.ts";
import { hasMove, type MoveName, optionalMoves } from "../../../sim/tuning/optional-moves.ts";

/** Something that a part of the room's controls `needs` if it is to be shown. */
export type Ability = MoveName | "climbing";

const moveNames = Object.keys(optionalMoves) as MoveName[];

/** The buttons that do nothing without a move. The legend and the touch pad leave them out. */
export const buttonNeeds: Readonly<Partial<Record<Button, Ability>>> = { run: "run", rope: "ropes" };

/** Whether this character, in this room, has an ability. What needs none is always there. */
export type Has = (ability: Ability | undefined) => boolean;

export function abilitiesOf(tuning: Tuning, room: Room | undefined): Has {
  const climbs = (): boolean => hasMove(tuning, "ropes") || (room !== undefined && hasTile(room, Tile.rope));
  return (ability) => ability === undefined || (ability === "climbing" ? climbs() : hasMove(tuning, ability));
}

/** Equal for two tunings that have the same moves. */
export const movesOf = (tuning: Tuning): string => moveNames.filter((name) => hasMove(tuning, name)).join();
