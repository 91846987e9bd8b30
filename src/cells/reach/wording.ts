import { counted } from "../../formats/text/wording.ts";
import type { Impact } from "../../sim/reach/impact.ts";
import type { Finding, ReachResult, Way } from "../../sim/reach/reach-result.ts";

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

/** The goal with the cheapest way, and of those the quickest. */
export function bestGoal({ goals }: ReachResult): Finding | undefined {
  const rank = ({ way: a }: Finding, { way: b }: Finding): number =>
    a!.ropes - b!.ropes || a!.damage - b!.damage || a!.ticks - b!.ticks;
  return goals.filter(({ way }) => way).sort(rank)[0];
}

/** Empty if nothing has changed. */
export function impactText({ lost, gained, dearer }: Impact): string {
  const part = (findings: readonly Finding[], fate: string): string[] =>
    (["goal", "stand"] as const).flatMap((kind) => {
      const count = findings.filter((finding) => finding.kind === kind).length;
      return count > 0 ? `${counted(count, kind === "goal" ? "goal" : "place")} ${fate}` : [];
    });
  return [...part(lost, "cut off"), ...part(gained, "newly open"), ...part(dearer, "dearer")].join(", ");
}
