import { InputError } from "../../sim/common/input-error.ts";
import type { Work } from "../../sim/common/work.ts";
import { impactOf } from "../../sim/reach/impact.ts";
import { reach } from "../../sim/reach/reach.ts";
import { hasTile, type Room } from "../../sim/rooms/room.ts";
import { Tile } from "../../sim/rooms/tiles.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import type { Question, Reading } from "./measures.ts";

export function* measureRoom(
  question: Question,
  room: Room,
  tuning: Tuning,
  against: Tuning | undefined,
): Work<Reading> {
  if (question.measure === "goal_reachable") {
    // Or a rule that it cannot be reached would pass in a room that has lost its G.
    if (!hasTile(room, Tile.goal)) throw new InputError(`the room "${question.room}" has no goal`);
    const budget = { damage: question.max_damage, ropes: question.ropes };
    const { goals } = yield* reach({ room, tuning, budget, until: "goal" });
    return goals.some(({ way }) => way);
  }
  const { lost, gained } = impactOf(yield* reach({ room, tuning: against! }), yield* reach({ room, tuning }));
  return (question.measure === "places_lost" ? lost : gained).filter(({ kind }) => kind === "stand").length;
}
