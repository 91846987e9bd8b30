import { counted } from "../../formats/text/wording.ts";
import { latest } from "../../sim/common/result.ts";
import { withSeed } from "../../sim/rooms/shaft.ts";
import type { ShaftValue } from "../kinds/shaft.ts";
import type { Store } from "../store/store.ts";
import type { Comparison } from "./comparison.ts";
import { reachOfRoom } from "./room-reach.ts";
import type { RoomSearches } from "./room-searches.ts";
import { countsOf, faultsOf, type Ranked, roomsListed, type Summary } from "./summary.ts";
import { gainText, lossText } from "./wording.ts";

/** One room among all the notebook's. */
export type RoomRow = Summary &
  Ranked &
  Readonly<{ name: string; isSearching: boolean; change?: string; isImpactInDoubt: boolean }>;

/** In the notebook's order. One that is being searched keeps its `earlier` faults. One that is not `isAsked` has to wait. */
export function roomRows(
  { graph, session }: Store,
  searches: RoomSearches,
  comparison: Comparison,
  earlier: readonly RoomRow[] = [],
  isAsked: (name: string) => boolean = () => true,
): RoomRow[] {
  const faultsBefore = new Map(earlier.map(({ name, faults }) => [name, faults]));
  const factsOf = (name: string): Omit<RoomRow, "faults"> => {
    const result = graph.room(name);
    const value = latest(result);
    if (result.status === "failed") return { name, isSearching: false, problem: result.reason, isImpactInDoubt: true };
    if (!value || !isAsked(name)) return { name, isSearching: true, isImpactInDoubt: false };
    const room = withSeed(value, (value as ShaftValue).hasSeed ? undefined : session.seed);
    const { now, impact, change, isImpactInDoubt } = reachOfRoom(searches, name, room, comparison);
    if (now.status === "failed") return { name, isSearching: false, problem: now.reason, isImpactInDoubt };
    const isSearching = now.status === "stale" || (comparison.before !== undefined && change === undefined);
    return { name, isSearching, impact, change, isImpactInDoubt, ...(now.value && countsOf(now.value)) };
  };
  return roomsListed(graph).map((name) => {
    const facts = factsOf(name);
    const isTooSoon = facts.isSearching && !facts.impact;
    return { ...facts, faults: (isTooSoon && faultsBefore.get(name)) || faultsOf(facts) };
  });
}

/** What the pending change loses in these rooms, or else gains. It says that nothing is lost only once that is known of them all. */
export function headlineOf(rows: readonly RoomRow[]): Readonly<{ text: string; isLoss: boolean }> {
  const impacts = rows.flatMap(({ name, impact }) => (impact ? { name, impact } : []));
  const loss = lossText(impacts);
  if (loss) return { text: loss, isLoss: true };
  if (rows.some(({ isSearching, change }) => isSearching && change === undefined))
    return { text: "Searching for what this change does…", isLoss: false };
  const inDoubt = rows.filter(({ isImpactInDoubt }) => isImpactInDoubt).length;
  const gain = gainText(impacts);
  const kept =
    inDoubt > 0
      ? `No loss was found, but ${counted(inDoubt, "room is", "rooms are")} undecided.`
      : `${gain ? "It" : "This change"} keeps every goal and pickup that was reached.`;
  return { text: gain ? `${gain} ${kept}` : kept, isLoss: false };
}
