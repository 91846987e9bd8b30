import type { Room } from "../../../sim/rooms/room.ts";
import { counted, listed } from "../../text/wording.ts";
import { leftOutNotices } from "../left-out.ts";
import { goalsOn, type Imported, terrainOf, wantedStart } from "./compose.ts";
import type { Pair, Settings } from "./settings.ts";

export const pairText = ([x, y]: Pair): string => `[${x}, ${y}]`;

/** All that a user should know of how the room came out. `start` is where it does start. */
export function noticesOf(imported: Imported, settings: Settings, start: Room["start"] | undefined): string[] {
  const isOutside = ([x, y]: readonly [number, number, ...unknown[]], length = 1): boolean =>
    x < 0 || y < 0 || x + length > imported.width || y >= imported.height;
  const wanted = wantedStart(imported, settings);
  const notices = [...imported.notices, ...leftOutNotices(imported.leftOut, imported.margin)];
  const placeText = ([x, y]: Pair): string => pairText([x - imported.margin[0], y - imported.margin[1]]);
  if (wanted && start && (wanted[0] !== start.x || wanted[1] !== start.y)) {
    const trouble = isOutside(wanted) ? "outside the level" : "inside a solid";
    const floor = placeText([start.x, start.y]);
    notices.unshift(
      `The start at ${placeText(wanted)} is ${trouble}, so it is moved to the nearest free floor, ${floor}.`,
    );
  }
  const goals = settings.goals?.filter((goal) => Array.isArray(goal) && isOutside(goal)).length;
  const patches = settings.patches?.filter((patch) => isOutside(patch, patch[2].length)).length;
  const moved = movedGoals(imported, settings).map(placeText);
  if (moved.length > 0)
    notices.push(
      `${counted(moved.length, "goal is", "goals are")} in a floor, and put on top of it: ${listed(moved, 4)}.`,
    );
  if (goals) notices.push(`${counted(goals, "goal is", "goals are")} outside the level, and left out.`);
  if (patches) notices.push(`${counted(patches, "patch is", "patches are")} partly or wholly outside the level.`);
  return notices;
}

/** The places of the cell's goals that are in a floor. */
export function movedGoals(imported: Imported, settings: Settings): Pair[] {
  if (!settings.goals?.some(Array.isArray)) return [];
  const placed = goalsOn(terrainOf(imported, settings), settings);
  return placed.flatMap(({ wanted, spot }): Pair[] => (wanted.y === spot.y ? [] : [[wanted.x, wanted.y]]));
}
