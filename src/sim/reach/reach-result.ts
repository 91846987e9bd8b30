import type { Hold } from "../takes/take.ts";
import { priceOf } from "./cost.ts";
import type { Miss } from "./near-miss.ts";
import { buttonsOf } from "./pads.ts";
import type { Place } from "./places.ts";
import type { Leg } from "./runner.ts";
import type { Arrival, Target } from "./targets.ts";

/** Buttons from the start. `leg` is the last of them among the result's `legs`, or -1 if there are none. */
export type Played = Readonly<{ ticks: number; leg: number }>;
/** The cheapest way found: the fewest ropes, and then the least damage. */
export type Way = Played & Readonly<{ damage: number; ropes: number }>;
type Shown = Omit<Place, "isCorner">;
/** What a try was aimed at. */
type Aim = Omit<Shown, "kind"> & Readonly<{ kind: Place["kind"] | "lift" | "spring" }>;
/**
 * The try that came nearest to opening the way, up to its nearest tick. It is `toward` the goal or pickup itself, or a
 * place, lift or spring that looks to lead there, and ends `across` tiles to the side of that and `up` tiles too low. `up` may be below 0.
 */
export type NearestMiss = Played & Readonly<{ toward: Aim; across: number; up: number }>;
export type Finding = Shown & Readonly<{ way: Way | undefined; isTrap: boolean; miss?: NearestMiss; isSealed?: true }>;

/** What a search found, as plain data. */
export type ReachResult = Readonly<{
  stage: "exploring" | "traps" | "done";
  /**
   * What the search passed its budget before it had finished. With "places", whatever has no way is undecided, unless
   * rock seals it off, and no trap was looked for. With "traps", only those are undecided, and none is marked.
   */
  unfinished?: "places" | "traps";
  /** Each tile just above a floor, reached or not, in reading order but for those that rock seals off. */
  stands: readonly Finding[];
  ropes: readonly Finding[];
  goals: readonly Finding[];
  /** Each is taken alone: its way says nothing of the others, or of going on to a goal. */
  pickups: readonly Finding[];
  /** Three numbers for each: the leg before it, its buttons and its ticks. */
  legs: Int32Array;
}>;

export type Verdicts = Readonly<{
  unfinished?: ReachResult["unfinished"];
  misses?: ReadonlyMap<Target, Miss>;
  /** Without this, nothing is a trap. */
  safe?: ReadonlySet<Target | undefined>;
}>;

type Found = Verdicts &
  Readonly<{
    stage: ReachResult["stage"];
    targets: readonly Target[];
    sealed: readonly Place[];
    /** For each target, the ways to it that were known before this search. */
    kept?: readonly (readonly Arrival[])[];
  }>;

export function resultOf({ stage, unfinished, targets, sealed, kept, misses, safe }: Found): ReachResult {
  const legs: number[] = [];
  const numbers = new Map<Leg | undefined, number>([[undefined, -1]]);
  const numberOf = (last: Leg | undefined): number => {
    const unnumbered: Leg[] = [];
    for (let leg = last; !numbers.has(leg); leg = leg!.before) unnumbered.push(leg!);
    for (const leg of unnumbered.reverse())
      numbers.set(leg, legs.push(numbers.get(leg.before)!, leg.pad, leg.ticks) / 3 - 1);
    return numbers.get(last)!;
  };

  const found: Record<Place["kind"], Finding[]> = { stand: [], rope: [], goal: [], pickup: [] };
  for (const [index, target] of targets.entries()) {
    const place = target.place!;
    const best = cheapest(kept?.[index] ?? [], cheapest(target.arrivals));
    const way = best && {
      damage: best.cost.damage,
      ropes: best.cost.ropes,
      ticks: best.ticks,
      leg: numberOf(best.route),
    };
    const finding = findingAt(place, way, way !== undefined && place.kind === "stand" && safe?.has(target) === false);
    const miss = way ? undefined : misses?.get(target);
    if (!miss) found[place.kind].push(finding);
    else {
      const { toward, across, up, ticks, route } = miss;
      found[place.kind].push({
        ...finding,
        miss: { toward: aimOf(toward), across, up, ticks, leg: numberOf(route) },
      });
    }
  }
  for (const place of sealed) found[place.kind].push({ ...findingAt(place), isSealed: true });
  const { stand: stands, rope: ropes, goal: goals, pickup: pickups } = found;
  return { stage, ...(unfinished && { unfinished }), stands, ropes, goals, pickups, legs: Int32Array.from(legs) };
}

/** A tie goes to the `first`. */
function cheapest(arrivals: readonly Arrival[], first?: Arrival): Arrival | undefined {
  let best = first;
  for (const arrival of arrivals) if (!best || priceOf(arrival.cost) < priceOf(best.cost)) best = arrival;
  return best;
}

function findingAt({ kind, x, y, incline, box, thing, name }: Place, way?: Way, isTrap = false): Finding {
  const finding = { kind, x, y, way, isTrap };
  return box ? { ...finding, box, thing, name } : incline ? { ...finding, incline } : finding;
}

/** A lift that stays still is just a floor off the grid. */
const aimOf = ({ place, lift, x, y, outline }: Target): Aim =>
  place ? findingAt(place) : { kind: !lift ? "spring" : lift.to.length > 0 ? "lift" : "stand", x, y, box: outline };

export const prizesOf = ({ goals, pickups }: ReachResult): Finding[] => [...goals, ...pickups];

/** Whether it has no way only because the search has not got that far: as yet, or within its budget. */
export const isUndecided = ({ stage, unfinished }: ReachResult, { way, isSealed }: Finding): boolean =>
  !way && !isSealed && (stage === "exploring" || unfinished === "places");

/** The buttons of a way or a miss, from the start, in ticks of the tuning that was searched. */
export function holdsOf({ legs }: ReachResult, played: Played): Hold[] {
  const holds: Hold[] = [];
  for (let leg = played.leg; leg >= 0; leg = legs[3 * leg]!)
    holds.push({ buttons: buttonsOf[legs[3 * leg + 1]!]!, ticks: legs[3 * leg + 2]! });
  return holds.reverse();
}
