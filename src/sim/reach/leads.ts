import type { Box, Buckets } from "./buckets.ts";
import type { Limits } from "./limits.ts";
import { type Prospect, prospectAt, rangeOf, slackOf } from "./prospect.ts";
import type { Target } from "./targets.ts";

// What might lead to what, going by range alone. It decides only where effort is spent.

/** The most that a body could do from anywhere on a target. */
export function prospectFrom({ kind, box, apex }: Target, limits: Limits): Prospect {
  const half = (box.right - box.left) / 2;
  return prospectAt(box.left + half, box.top - apex, limits, half + apex, kind === "wall");
}

/** Where a body must be to have any chance of this box, if it gains at most `boost` tiles before it jumps. */
export function surroundOf(box: Box, limits: Limits, boost = 0): Box {
  const { right, top, bottom } = rangeOf(prospectAt(0, 0, limits, limits.runUp + 1 + boost, true));
  return {
    left: box.left - right,
    right: box.right + right,
    top: box.top - bottom,
    bottom: box.bottom - top + boost + 1,
  };
}

/** Takes out of `candidates` those from which the target is in range, and gives them. */
export function takeLeadsTo(target: Target, candidates: Buckets<Target>, limits: Limits, boost = 0): Target[] {
  return candidates.take(
    surroundOf(target.box, limits, boost),
    (from) => slackOf(prospectFrom(from, limits), target.box) >= 0,
  );
}
