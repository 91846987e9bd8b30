import { latest, type Result } from "../../sim/common/result.ts";
import { type Impact, impactOf } from "../../sim/reach/impact.ts";
import type { ReachResult } from "../../sim/reach/reach-result.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Comparison } from "./comparison.ts";
import type { RoomSearches } from "./room-searches.ts";
import { impactText } from "./wording.ts";

/** What has been found so far, with the room and the tunings that it is true of. */
export type RoomReach = Readonly<{
  room: Room;
  comparison: Comparison;
  now: Result<ReachResult>;
  impact: Impact | undefined;
  /** The impact in words, or why there can be none. Missing until one of those is known. */
  change: string | undefined;
  /** Whether one of the two that are compared failed or passed its budget, so that the impact may not be all of it. */
  isImpactInDoubt: boolean;
}>;

const impacts = new WeakMap<ReachResult, Readonly<{ before: ReachResult; impact: Impact }>>();

export function reachOfRoom(searches: RoomSearches, name: string, room: Room, comparison: Comparison): RoomReach {
  const before = comparison.before && searches.result(name, "before", room, comparison.before);
  const now = searches.result(name, "now", room, comparison.now.tuning);
  const impact = impactBetween(explored(before), explored(now));
  const isCutShort = [before, now].some((each) => latest(each)?.unfinished === "places");
  const change =
    before?.status === "failed"
      ? `nothing to compare with, since ${before.reason}`
      : impact && changeText(impact, isCutShort);
  const isImpactInDoubt = isCutShort || [before, now].some((each) => each?.status === "failed");
  return { room, comparison, now, impact, change, isImpactInDoubt };
}

function changeText(impact: Impact, isCutShort: boolean): string {
  const known = impactText(impact);
  if (!isCutShort) return known || "no place changes";
  return `${known && `${known}; the rest is `}undecided, since a search passed its budget`;
}

/** A search that will find no more places, though perhaps it has yet to find its traps. */
export function explored(result: Result<ReachResult> | undefined): ReachResult | undefined {
  const found = latest(result);
  return found?.stage === "exploring" ? undefined : found;
}

function impactBetween(before: ReachResult | undefined, after: ReachResult | undefined): Impact | undefined {
  if (!before || !after) return undefined;
  if (impacts.get(after)?.before !== before) impacts.set(after, { before, impact: impactOf(before, after) });
  return impacts.get(after)!.impact;
}
