import { latest } from "../../sim/common/result.ts";
import type { Impact } from "../../sim/reach/impact.ts";
import type { ReachResult } from "../../sim/reach/reach-result.ts";
import type { Mention } from "../../sim/reach/reached.ts";
import type { Graph } from "../graph/graph.ts";
import { type Tally, tallyOf } from "./standing.ts";

// The table of all rooms, in the page and in the command alike.

/** Whatever is not known yet is missing. */
export type Counts = Readonly<{
  goals?: Tally;
  pickups?: Tally;
  /** They are "moot" where no goal is reached. */
  traps?: number | "undecided" | "moot";
  /** Its search passed its budget. */
  isUnfinished?: boolean;
}>;

/** `problem` is why the room has no search. */
export type Summary = Counts & Readonly<{ problem?: string; impact?: Impact<Mention> }>;

/** The gravest fault first: the greater is the worse room. */
export type Ranked = Readonly<{ faults: readonly number[] }>;

/** Every room but the chunks of a shaft. */
export const roomsListed = (graph: Graph): string[] =>
  graph.roomNames().filter((name) => !latest(graph.consult((inputs) => inputs.isChunk(name))));

export function countsOf(found: ReachResult): Counts {
  const [goals, pickups] = [tallyOf(found, found.goals), tallyOf(found, found.pickups)];
  const counts = { goals, pickups, isUnfinished: found.unfinished !== undefined };
  if (goals.missed === goals.of) return { ...counts, traps: "moot" };
  if (found.stage !== "done") return counts;
  return { ...counts, traps: found.unfinished ? "undecided" : found.stands.filter(({ isTrap }) => isTrap).length };
}

/** Such as "2 of 3", or "2+ of 3" if more may be reached. */
export const shareText = ({ reached, open, of }: Tally): string => `${reached}${open > 0 ? "+" : ""} of ${of}`;

export function faultsOf({ problem, goals, pickups, traps, isUnfinished = false, impact }: Summary): number[] {
  const lost = (kind: Mention["kind"]): number => impact?.lost.filter((each) => each.kind === kind).length ?? 0;
  return [
    lost("goal"),
    lost("pickup"),
    Number(problem !== undefined),
    goals?.missed ?? 0,
    pickups?.missed ?? 0,
    Number(isUnfinished),
    lost("stand"),
    typeof traps === "number" ? traps : 0,
    impact?.dearer.length ?? 0,
    impact?.gained.length ?? 0,
  ];
}

export const worstFirst = (a: Ranked, b: Ranked): number =>
  b.faults.map((fault, at) => fault - a.faults[at]!).find(Boolean) ?? 0;
