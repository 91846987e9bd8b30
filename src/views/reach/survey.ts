import type { Comparison } from "../../cells/reach/comparison.ts";
import { impactText } from "../../cells/reach/wording.ts";
import type { Store } from "../../cells/store/store.ts";
import { latest, type Result } from "../../sim/common/result.ts";
import type { Atlas } from "../../sim/reach/atlas.ts";
import { type Impact, impactOf } from "../../sim/reach/impact.ts";
import type { Room } from "../../sim/rooms/room.ts";
import { atlasFor } from "./atlases.ts";

/** What has been found so far, with the room and the tunings that it is true of. */
export type Survey = Readonly<{
  room: Room;
  comparison: Comparison;
  now: Result<Atlas>;
  impact: Impact | undefined;
  /** The impact in words, or why there can be none. Missing until one of those is known. */
  change: string | undefined;
}>;

const impacts = new WeakMap<Atlas, Readonly<{ before: Atlas; impact: Impact }>>();

export function surveyRoom(store: Store, name: string, room: Room, comparison: Comparison): Survey {
  const before = comparison.before && atlasFor(store, name, "before", room, comparison.before);
  const now = atlasFor(store, name, "now", room, comparison.now.tuning);
  const impact = impactBetween(explored(before), explored(now));
  const change =
    before?.status === "failed"
      ? `nothing to compare with, since ${before.reason}`
      : impact && (impactText(impact) || "no place changes");
  return { room, comparison, now, impact, change };
}

/** A search that has found all its places, though perhaps not yet its traps. */
export function explored(result: Result<Atlas> | undefined): Atlas | undefined {
  const atlas = latest(result);
  return atlas?.stage === "exploring" ? undefined : atlas;
}

function impactBetween(before: Atlas | undefined, after: Atlas | undefined): Impact | undefined {
  if (!before || !after) return undefined;
  if (impacts.get(after)?.before !== before) impacts.set(after, { before, impact: impactOf(before, after) });
  return impacts.get(after)!.impact;
}
