import { Progress, type Work } from "../../sim/common/work.ts";
import { type ReachQuery, reach } from "../../sim/reach/reach.ts";
import type { ReachResult } from "../../sim/reach/reach-result.ts";

/** The whole search, traps and all, told as it goes. */
export function* searchRoom(query: Pick<ReachQuery, "room" | "tuning" | "last">): Work<ReachResult> {
  const search = reach({ ...query, until: "traps" });
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
    yield value && new Progress(value);
  }
}
