import { playThrough } from "../../sim/takes/course.ts";
import { timingWindows } from "../../sim/takes/windows.ts";
import { safeRanges } from "../checks/safe-ranges.ts";
import { smallestFix } from "../checks/smallest-fix.ts";
import { fit } from "../fit/fit.ts";
import { cellTasks } from "../measures/measuring.ts";
import { searchRoom } from "../reach/search-room.ts";
import { marginOf, smallestRemedy } from "../reach/what-if.ts";
import type { Tasks } from "../slow/job.ts";

/** All that a background worker can do. */
export const tasks = {
  ...cellTasks,
  searchRoom,
  smallestRemedy,
  marginOf,
  fit,
  safeRanges,
  smallestFix,
  timingWindows,
  playThrough,
} satisfies Tasks;
