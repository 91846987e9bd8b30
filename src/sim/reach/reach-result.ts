import type { Hold } from "../takes/take.ts";
import type { Target } from "./footholds.ts";
import type { Cost, Place } from "./places.ts";
import { buttonsOf, type Leg } from "./runner.ts";

/** The cheapest way found: the fewest ropes, and then the least damage. `leg` is its last one, or -1 at the start. */
export type Way = Cost & Readonly<{ ticks: number; leg: number }>;
export type Finding = Omit<Place, "isCorner"> & Readonly<{ way: Way | undefined; isTrap: boolean }>;

/** What a search found, as plain data. */
export type ReachResult = Readonly<{
  stage: "exploring" | "traps" | "done";
  /** Each tile just above a floor, reached or not, in reading order but for those that rock seals off. */
  stands: readonly Finding[];
  ropes: readonly Finding[];
  goals: readonly Finding[];
  /** Each is taken alone: its way says nothing of the others, or of going on to a goal. */
  pickups: readonly Finding[];
  /** Three numbers for each: the leg before it, its buttons and its ticks. */
  legs: Int32Array;
}>;

export function resultOf(
  targets: readonly Target[],
  sealed: readonly Place[],
  stage: ReachResult["stage"],
  isTrap: (target: Target) => boolean = () => false,
): ReachResult {
  const legs: number[] = [];
  const numbers = new Map<Leg | undefined, number>([[undefined, -1]]);
  const numberOf = (last: Leg | undefined): number => {
    const unnumbered: Leg[] = [];
    for (let leg = last; !numbers.has(leg); leg = leg!.before) unnumbered.push(leg!);
    for (const leg of unnumbered.reverse())
      numbers.set(leg, legs.push(numbers.get(leg.before)!, leg.pad, leg.ticks) / 3 - 1);
    return numbers.get(last)!;
  };
  const findingOf = (target: Target): Finding => {
    const [best] = target.arrivals.toSorted((a, b) => a.ropes - b.ropes || a.damage - b.damage);
    const way = best && { damage: best.damage, ropes: best.ropes, ticks: best.ticks, leg: numberOf(best.route) };
    return { ...shownOf(target), way, isTrap: way !== undefined && target.kind === "stand" && isTrap(target) };
  };
  const findings = (wanted: Place["kind"]): Finding[] => [
    ...targets.filter(({ kind }) => kind === wanted).map(findingOf),
    ...sealed
      .filter(({ kind }) => kind === wanted)
      .map((place) => ({ ...shownOf(place), way: undefined, isTrap: false })),
  ];
  const [stands, ropes, goals, pickups] = [findings("stand"), findings("rope"), findings("goal"), findings("pickup")];
  return { stage, stands, ropes, goals, pickups, legs: Int32Array.from(legs) };
}

const shownOf = ({ kind, x, y, incline, box, thing, name }: Place): Omit<Place, "isCorner"> => ({
  kind,
  x,
  y,
  ...(incline && { incline }),
  ...(box && { box, thing, name }),
});

/** The buttons of a way, from the start, in ticks of the tuning that was searched. */
export function holdsOf({ legs }: ReachResult, way: Way): Hold[] {
  const holds: Hold[] = [];
  for (let leg = way.leg; leg >= 0; leg = legs[3 * leg]!)
    holds.push({ buttons: buttonsOf[legs[3 * leg + 1]!]!, ticks: legs[3 * leg + 2]! });
  return holds.reverse();
}
