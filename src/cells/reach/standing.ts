import { type Finding, isUndecided, prizesOf, type ReachResult, type Way } from "../../sim/reach/reach-result.ts";
import { bestGoal, verdictOf, verdicts } from "./wording.ts";

// What may truthfully be said of a search, at any stage of it.

export const standings = { ...verdicts, searching: "searching…", undecided: "undecided" } as const;
export type Standing = keyof typeof standings;

export function standingOf(found: ReachResult, finding: Finding): Standing {
  if (!isUndecided(found, finding)) return verdictOf(finding);
  return found.unfinished ? "undecided" : "searching";
}

/** `open` are those that are undecided, or still being searched for. */
export type Tally = Readonly<{ reached: number; missed: number; open: number; of: number }>;

export function tallyOf(found: ReachResult, prizes: readonly Finding[]): Tally {
  const reached = prizes.filter(({ way }) => way).length;
  const open = prizes.filter((prize) => isUndecided(found, prize)).length;
  return { reached, missed: prizes.length - reached - open, open, of: prizes.length };
}

/** The one to talk of until the designer picks another: the first with no route, or else the best goal. */
export function foremostPrize(found: ReachResult): Finding | undefined {
  const prizes = prizesOf(found);
  return prizes.find((prize) => standingOf(found, prize) === "none") ?? bestGoal(found) ?? prizes[0];
}

/** The way that sets par. One that costs something must wait for the search, which may yet find a cheaper. */
export function parWay(found: ReachResult): Way | undefined {
  const goal = bestGoal(found);
  return goal && (found.stage !== "exploring" || verdictOf(goal) === "free") ? goal.way : undefined;
}

/** The goals and pickups of an earlier search, with nothing known of them, for a search that has yet to answer. */
export function unanswered(earlier: ReachResult): ReachResult {
  const bare = ({ miss, isSealed, ...prize }: Finding): Finding => ({ ...prize, way: undefined });
  const [goals, pickups] = [earlier.goals.map(bare), earlier.pickups.map(bare)];
  return { stage: "exploring", stands: [], ropes: [], goals, pickups, legs: new Int32Array() };
}
