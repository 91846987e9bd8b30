import type { Sim } from "../body/sim.ts";
import { drawnTile } from "../rooms/room.ts";
import { isSlopeTile } from "../rooms/tiles.ts";
import type { Box } from "./buckets.ts";
import { type Foothold, isAloft } from "./footholds.ts";
import type { Limits } from "./limits.ts";
import { type Prospect, prospectAt, prospectOf, rangeOf } from "./prospect.ts";
import type { Round } from "./round.ts";
import type { Target } from "./targets.ts";
import { Outlook } from "./wanting.ts";

// A first, cheap look from a foothold. Most have nothing in range that is wanted, and cost no more than this.

/** The most that could be done from here, or from anywhere a run-up away. */
export function prospectRound({ runner: { sim }, footing }: Foothold, limits: Limits): Prospect {
  const step = limits.runUp + 1;
  if (footing === "air") return prospectOf(sim, limits);
  if (footing === "spring") return { ...prospectOf(sim, limits), isDrifting: false, carry: step + 1 };
  const uphill = footing === "floor" && isNearSlope(sim, step) ? step : 0;
  return prospectAt(sim.body.x, sim.body.y - uphill, limits, step, isAloft(footing));
}

/** Of what `within` finds down to this depth, all that is wanted and in range. */
export function wantedFrom(
  { limits, purpose }: Round,
  foothold: Foothold,
  within: (box: Box) => Target[],
  depth: number,
  prospect = prospectRound(foothold, limits),
): Target[] {
  const found = within(rangeOf(prospect, depth));
  if (found.length === 0) return found;
  const outlook = new Outlook(foothold.runner.sim, limits, purpose, foothold.focus, prospect);
  return found.filter((target) => outlook.isWorthTrying(target));
}

function isNearSlope({ body, room, contents }: Sim, tiles: number): boolean {
  for (let across = -tiles; contents.hasSlopes && across <= tiles; across++)
    if (isSlopeTile(drawnTile(room, Math.floor(body.x) + across, Math.ceil(body.y) - 1))) return true;
  return false;
}
