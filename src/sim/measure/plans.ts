import type { Tuning } from "../tuning/constants.ts";
import type { Move, Plan } from "./pilot.ts";

// Which moves to make, and when. A move in the air starts the fall afresh, so a flight does best by falling about as
// fast before each one. That leaves one number to search for, after which each leg is adjusted alone.

export type Route = readonly Move[];

export const hasAirMoves = ({ air_jumps, dash_count }: Tuning): boolean => air_jumps + dash_count > 0;

export const planOf = (route: Route, sink: number): Plan => route.map((move) => ({ move, sink }));

export const times = <Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

/** The orders and aims that are worth trying for so many air jumps and dashes. */
export function airRoutes({ air_jumps, dash_count, dash_aim }: Pick<Tuning, AirKey>): Route[] {
  const jumps = times<Move>(air_jumps, "air_jump");
  const aimings = dash_aim === "eight_way" ? aimingsOf(dash_count) : [times<Move>(dash_count, "dash_ahead")];
  const inEachOrder = (some: readonly Route[]): Route[] => [
    ...some.map((dashes) => [...jumps, ...dashes]),
    ...some.map((dashes) => inTurn(dashes, jumps)),
    ...some.map((dashes) => [...dashes, ...jumps]),
  ];
  // Those that keep to one aim come first, in case there is no time for all.
  return distinct([...inEachOrder(aimings.filter((dashes) => dashes[0] === dashes.at(-1))), ...inEachOrder(aimings)]);
}

type AirKey = "air_jumps" | "dash_count" | "dash_aim";

export const distinct = (routes: readonly Route[]): Route[] => [
  ...new Map(routes.map((route) => [route.join(), route])).values(),
];

/** From all ahead to all up, a dash at a time. Two diagonals outdo one of each, and no dash gains by going down. */
function aimingsOf(count: number): Route[] {
  const shifting = (from: Move, to: Move): Route[] =>
    Array.from({ length: count + 1 }, (_, shifted) => [...times(shifted, to), ...times(count - shifted, from)]);
  return [...shifting("dash_ahead", "dash_diagonal"), ...shifting("dash_diagonal", "dash_up")];
}

const inTurn = (first: Route, second: Route): Route =>
  Array.from({ length: Math.max(first.length, second.length) }, (_, at) => [first[at] ?? [], second[at] ?? []]).flat(2);

/** How well a plan did, the fastest that it fell, and how many ticks it took to play. */
export type Trial = Readonly<{ score: number; sink: number; ticks: number }>;
export type Tried<Result> = Result & Readonly<{ plan: Plan }>;

/** Each stage of a search stops after so many ticks of play, so that no tuning holds up a drag. */
export const TICKS_A_STAGE = 15_000;
/** Enough for each aim of a dash. */
export const LEAST_ROUTES = 3;
const FINALISTS = 2;

/** The plan that scores highest when it is played. */
export function bestPlan<Result extends Trial>(routes: readonly Route[], play: (plan: Plan) => Result): Tried<Result> {
  let ticksLeft = 0;
  const attempt = (plan: Plan): Tried<Result> => {
    const result = play(plan);
    ticksLeft -= result.ticks;
    return { ...result, plan };
  };
  /** Tries one leg, or else all of them, a little sooner and a little later. */
  const nudged = (best: Tried<Result>, by: number, only?: number): Tried<Result> => {
    for (const change of [by, -by]) {
      if (ticksLeft <= 0 || by <= 0 || best.plan[only ?? 0]!.sink + change < 0) continue;
      const next = attempt(
        best.plan.map((leg, at) => ((only ?? at) === at ? { ...leg, sink: leg.sink + change } : leg)),
      );
      if (next.score > best.score) return next;
    }
    return best;
  };
  /** No leg gains by falling faster than the body does when every move is made at an apex. */
  type Entry = Readonly<{ best: Tried<Result>; fastest: number }>;
  const narrowed = ({ best, fastest }: Entry, shares: readonly number[]): Entry => ({
    best: shares.reduce((last, share) => nudged(last, fastest * share), best),
    fastest,
  });
  const ranked = (entries: Entry[]): Entry[] => entries.sort((a, b) => b.best.score - a.best.score || 0);

  ticksLeft = 2 * TICKS_A_STAGE;
  const entries: Entry[] = [];
  for (const route of routes) {
    if (ticksLeft <= 0 && entries.length >= LEAST_ROUTES) break;
    const best = attempt(planOf(route, 0));
    if (best.score === Infinity) return best;
    // A flight that falls too far never gets back up, which hides how well the route can do.
    let entry: Entry = { best, fastest: best.sink };
    for (const share of [1 / 2, 1 / 4, 1 / 8]) if (entry.best === best) entry = narrowed(entry, [share]);
    entries.push(entry);
  }

  ticksLeft = 2 * TICKS_A_STAGE;
  const finalists = ranked(entries).slice(0, FINALISTS);
  let { best, fastest } = ranked(finalists.map((entry) => narrowed(entry, [1 / 4, 1 / 8, 1 / 16])))[0]!;

  ticksLeft = Math.min(ticksLeft, TICKS_A_STAGE / 2);
  for (const share of [1 / 4, 1 / 12, 1 / 36]) {
    for (const leg of best.plan.keys()) best = nudged(best, fastest * share, leg);
  }
  return best;
}
