import { Progress, type Work } from "../../sim/common/work.ts";
import { reach } from "../../sim/reach/reach.ts";
import type { ReachResult } from "../../sim/reach/reach-result.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";

/** The whole search, traps and all, told as it goes. */
export function* searchRoom({ room, tuning }: Readonly<{ room: Room; tuning: Tuning }>): Work<ReachResult> {
  const search = reach({ room, tuning, until: "traps" });
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
    yield value && new Progress(value);
  }
}
