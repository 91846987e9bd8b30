import { counted } from "../../formats/text/wording.ts";
import type { Impact } from "../../sim/reach/impact.ts";
import type { Finding, ReachResult, Way } from "../../sim/reach/reach-result.ts";
import type { Omission } from "../../sim/reach/unsearched.ts";

// What a search found, as people say it. It can miss a route, so nothing is ever called impossible.

export const verdicts = { free: "free", hurts: "costs health", rope: "needs a rope", none: "no route found" } as const;
export type Verdict = keyof typeof verdicts;

export function verdictOf({ way }: Finding): Verdict {
  return !way ? "none" : way.ropes > 0 ? "rope" : way.damage > 0 ? "hurts" : "free";
}

export function costText({ damage, ropes }: Way): string {
  const parts = [damage > 0 && `${damage} HP`, ropes > 0 && counted(ropes, "rope")].filter(Boolean);
  return parts.length > 0 ? `for ${parts.join(" and ")}` : "for free";
}

/** Such as "not searched: air jumps, lifts". */
export const unsearchedText = (unsearched: readonly Omission[]): string => `not searched: ${unsearched.join(", ")}`;

/** The same as a sentence, with what it leaves in doubt. */
export const caveatText = (unsearched: readonly Omission[], doubt: string): string =>
  `Not searched: ${unsearched.join(", ")}. ${doubt}`;

export const ROOM_DOUBT =
  "A route uses them only by chance, so what has none may still be reached, and a trap may have a way out.";

/** Such as `Pickup "key" [4, 2]`, or just the tile for a place. */
export function findingTitle({ kind, name, x, y }: Finding): string {
  const what = kind === "goal" ? "Goal " : kind === "pickup" ? "Pickup " : "";
  return `${what}${name === undefined ? "" : `${JSON.stringify(name)} `}[${x}, ${y}]`;
}

/** The goal with the cheapest way, and of those the quickest. */
export function bestGoal({ goals }: ReachResult): Finding | undefined {
  const rank = ({ way: a }: Finding, { way: b }: Finding): number =>
    a!.ropes - b!.ropes || a!.damage - b!.damage || a!.ticks - b!.ticks;
  return goals.filter(({ way }) => way).sort(rank)[0];
}

/** Empty if nothing has changed. */
export function impactText({ lost, gained, dearer }: Impact): string {
  const part = (findings: readonly Finding[], fate: string): string[] =>
    (["goal", "pickup", "stand"] as const).flatMap((kind) => {
      const count = findings.filter((finding) => finding.kind === kind).length;
      return count > 0 ? `${counted(count, kind === "stand" ? "place" : kind)} ${fate}` : [];
    });
  return [...part(lost, "cut off"), ...part(gained, "newly open"), ...part(dearer, "dearer")].join(", ");
}
