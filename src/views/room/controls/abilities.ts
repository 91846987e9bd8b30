import { countsSlips } from "../../../sim/body/loose-tiles.ts";
import type { Button } from "../../../sim/body/sim.ts";
import type { Room, Tuning } from "../../../sim/index.ts";
import { hasTile } from "../../../sim/rooms/room.ts";
import { Tile } from "../../../sim/rooms/tiles.ts";
import { hasMove, type MoveName, optionalMoves } from "../../../sim/tuning/optional-moves.ts";

/** Something that a part of the room's controls `needs` if it is to be shown. */
export type Ability = MoveName | "climbing" | "crouching" | "tapping" | "slips";

const moveNames = Object.keys(optionalMoves) as MoveName[];

/** The buttons that do nothing without a move. The legend and the touch pad leave them out. */
export const buttonNeeds: Readonly<Partial<Record<Button, Ability>>> = { run: "run", rope: "ropes", dash: "dash" };

/** Whether this character, in this room, has an ability. What needs none is always there. */
export type Has = (ability: Ability | undefined) => boolean;

export function abilitiesOf(tuning: Tuning, room: Room | undefined): Has {
  return (ability) => {
    switch (ability) {
      case undefined:
        return true;
      case "climbing":
        return hasMove(tuning, "ropes") || (room !== undefined && hasTile(room, Tile.rope));
      case "crouching":
        return tuning.hitbox_h_crouch < tuning.hitbox_h || tuning.crawl_speed !== tuning.walk_speed;
      case "tapping":
        return tuning.loose_hidden;
      case "slips":
        return countsSlips(tuning);
      default:
        return hasMove(tuning, ability);
    }
  };
}

/** Equal for two tunings that have the same abilities. */
export const movesOf = (tuning: Tuning): string =>
  [...moveNames, "crouching" as const, "tapping" as const, "slips" as const]
    .filter(abilitiesOf(tuning, undefined))
    .join();
