import { countEach } from "../common/sets.ts";
import { priceOf } from "./cost.ts";
import { keyInRoom } from "./places.ts";
import { type Finding, isUndecided, type ReachResult } from "./reach-result.ts";
import { keyInRecord, type Mention, mentionsIn, type Reached } from "./reached.ts";

/** Stands, goals and pickups that are newly cut off, newly open, or still reached but at a greater cost. */
export type Impact<Item = Finding> = Readonly<Record<"lost" | "gained" | "dearer", readonly Item[]>>;

export type Change = Impact<Mention> &
  Readonly<{
    /** Those of the lost that the room no longer has. */
    gone: readonly Mention[];
    /** What may be lost or gained besides, for all that the searches got to. */
    undecided: Readonly<Record<"lost" | "gained", readonly Mention[]>>;
  }>;

/** Between two searches of one room. Whatever is undecided in either is left out. */
export function impactOf(before: ReachResult, after: ReachResult): Impact {
  const [was, is] = [sideOf(before), sideOf(after)];
  // A search that has not finished may yet find a cheaper way.
  const hasCheapest = after.stage !== "exploring" && after.unfinished !== "places";
  const prices = new Map(was.reached.map((finding) => [keyInRoom(finding), priceOf(finding.way!)]));
  const isDearer = (finding: Finding): boolean => priceOf(finding.way!) > (prices.get(keyInRoom(finding)) ?? Infinity);
  return {
    lost: without(was.reached, is.possible, keyInRoom),
    gained: without(is.reached, was.possible, keyInRoom),
    dearer: hasCheapest ? is.reached.filter(isDearer) : [],
  };
}

/** Since another search of the same room, or since a record, which may be of the room before it was edited. */
export function changeSince(before: ReachResult | Reached, after: ReachResult): Change {
  const is = sideOf(after);
  if ("stage" in before)
    return { ...impactOf(before, after), gone: [], undecided: undecidedBetween(sideOf(before), is, keyInRoom) };
  const reached = mentionsIn(before);
  return {
    lost: without(reached, is.possible, keyInRecord),
    gained: without<Mention>(is.reached, reached, keyInRecord),
    dearer: [],
    gone: without(reached, findingsOf(after), keyInRecord),
    undecided: undecidedBetween({ reached, possible: reached }, is, keyInRecord),
  };
}

/** What is `possible` is either reached or undecided. */
type Side<Item> = Readonly<Record<"reached" | "possible", readonly Item[]>>;
type KeyOf<Item> = (item: Item) => string;

const findingsOf = ({ stands, goals, pickups }: ReachResult): Finding[] => [...stands, ...goals, ...pickups];

function sideOf(result: ReachResult): Side<Finding> {
  const possible = findingsOf(result).filter((finding) => finding.way || isUndecided(result, finding));
  return { reached: possible.filter(({ way }) => way), possible };
}

function undecidedBetween<Item>(
  was: Side<Item>,
  is: Side<Item>,
  keyOf: KeyOf<Item>,
): Record<"lost" | "gained", Item[]> {
  const perhapsOnlyIn = (one: Side<Item>, other: Side<Item>): Item[] =>
    without(without(one.possible, other.reached, keyOf), without(one.reached, other.possible, keyOf), keyOf);
  return { lost: perhapsOnlyIn(was, is), gained: perhapsOnlyIn(is, was) };
}

/** Each of `those` takes away one of `these` that has its key. */
function without<Item>(these: readonly Item[], those: readonly Item[], keyOf: KeyOf<Item>): Item[] {
  const counts = countEach(those.map(keyOf));
  return these.filter((item) => {
    const key = keyOf(item);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
}
