import { dequal } from "dequal";
import { comparisonOf } from "../../cells/reach/comparison.ts";
import { parWay } from "../../cells/reach/standing.ts";
import { latest } from "../../sim/common/result.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { PageStore } from "../page/page-store.ts";
import type { ShownTake } from "./draw/scene.ts";

/**
 * The seconds that the best route to a goal takes, by the very search that the room's cell shows.
 * Undefined until one is found, and for play that does not begin where the route does.
 */
export function parOf(store: PageStore, name: string, room: Room, take: ShownTake | undefined): number | undefined {
  const isSameCourse = take ? dequal([take.room, take.start], [room, room.start]) : !store.session.from;
  // A moving slider would only cancel the search on every frame.
  if (!isSameCourse || store.isPreviewing || room.shaft || !store.graph.cell(name)) return undefined;
  const tuning = comparisonOf(store)?.now.tuning;
  const found = tuning && latest(store.searches.result(name, "now", room, tuning));
  const way = found && parWay(found);
  return way && way.ticks / tuning.tick_rate;
}
