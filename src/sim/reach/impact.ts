import { isWithin } from "./places.ts";
import type { Finding, ReachResult } from "./reach-result.ts";

/** Stands, goals and pickups that are newly cut off, newly open, or still reached but at a greater cost. */
export type Impact = Readonly<Record<"lost" | "gained" | "dearer", readonly Finding[]>>;

/** Between two finished searches of one room. */
export function impactOf(before: ReachResult, after: ReachResult): Impact {
  const [was, is] = [reachedIn(before), reachedIn(after)];
  const only = (these: typeof was, those: typeof was): Finding[] =>
    [...these].flatMap(([key, finding]) => (those.has(key) ? [] : finding));
  const dearer = [...is].flatMap(([key, finding]) => {
    const earlier = was.get(key)?.way;
    return earlier && finding.way!.ropes >= earlier.ropes && !isWithin(finding.way!, earlier) ? finding : [];
  });
  return { lost: only(was, is), gained: only(is, was), dearer };
}

function reachedIn({ stands, goals, pickups }: ReachResult): Map<string, Finding> {
  const reached = [...stands, ...goals, ...pickups].filter(({ way }) => way);
  return new Map(reached.map((finding) => [`${finding.kind} ${finding.x} ${finding.y} ${finding.thing}`, finding]));
}
