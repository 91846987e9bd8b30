import { tidy } from "../../formats/text/quantity.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { Progress, type Work } from "../../sim/common/work.ts";
import { isSamePlace, type PlaceId } from "../../sim/reach/places.ts";
import { reach } from "../../sim/reach/reach.ts";
import { prizesOf, type ReachResult, type Way } from "../../sim/reach/reach-result.ts";
import type { LastSearch } from "../../sim/reach/retrace.ts";
import { contentsOf } from "../../sim/rooms/contents.ts";
import type { Room } from "../../sim/rooms/room.ts";
import { withMoved } from "../../sim/tuning/carry.ts";
import { constants, type NumberKey, type Tuning } from "../../sim/tuning/constants.ts";
import { APEX_TOLERANCE } from "../../sim/tuning/launch.ts";
import { hasMove, type MoveName } from "../../sim/tuning/optional-moves.ts";
import { changeTuning, differingKeys } from "../../sim/tuning/resolve.ts";
import { numberIn, rulesOf } from "../../sim/tuning/rules.ts";
import { nudgesOf } from "../checks/nudges.ts";
import { changesOf, type Fix } from "../checks/smallest-fix.ts";
import { expressedKeys, type GameNumbers, type MovedNumber, movedInGame, numbersMoved } from "../tunings/game-moves.ts";

// Whether one goal or pickup would be reached under other tunings. Each answer is a search, so they are found by halving.

/** If the tuning is a `game` cell's, it moves only as that game can. */
export type PrizeQuestion = Readonly<{ room: Room; tuning: Tuning; prize: PlaceId; game?: GameNumbers }>;

/** The way in which each constant can open a route, the likeliest first. */
const helpful: readonly (readonly [NumberKey, 1 | -1])[] = [
  ["jump_apex_held", 1],
  ["run_speed", 1],
  ["walk_speed", 1],
  ["air_jump_apex", 1],
  ["dash_distance", 1],
  ["wall_jump_apex", 1],
  ["spring_apex", 1],
  ["gravity", -1],
  ["coyote_time", 1],
  ["air_control", 1],
  ["ground_accel_time", -1],
  ["wall_jump_kick", 1],
  ["wall_jump_kick", -1],
  ["hand_window", 1],
  ["hitbox_w", -1],
  ["hitbox_h_crouch", -1],
  ["jump_apex_tap", -1],
  ["air_jumps", 1],
  ["dash_count", 1],
  ["rope_count", 1],
  ["hp", 1],
];

/** A character that lacks the move is never given it. With no run button, walk_speed moves both speeds. */
const needs: Partial<Record<NumberKey, MoveName>> = {
  run_speed: "run",
  hand_window: "ledge_grab",
  rope_count: "ropes",
  hp: "fall_damage",
};

/** A move of one slider, which carries `along` what it always does. That may leave a tap as high as a held jump. */
export type Remedy = Readonly<{
  key: NumberKey;
  was: number;
  value: number;
  along: readonly Omit<Fix, "tuning">[];
  endsShortHop: boolean;
  /** In a game, the numbers in its files that do this. */
  numbers?: readonly MovedNumber[];
}>;
/** Without `isSure`, a search on the way passed its budget, so a smaller change may do. */
export type RemedyAnswer = Readonly<{ remedy: Remedy | undefined; isSure: boolean }>;
/** The best so far, with the constant that is being tried: the one after `done` of `of`. */
export type RemedyProgress = RemedyAnswer & Readonly<{ trying: NumberKey; done: number; of: number }>;

/** The shortest move of a slider, as a share of its length, with which the prize is reached. It tells of each that it tries. */
export function* smallestRemedy({ room, tuning, prize, game }: PrizeQuestion): Work<RemedyAnswer> {
  const trials = new Trials(room, prize);
  const nudges = nudgesOf(tuning, game).sort((a, b) => a.size - b.size);
  let best: Readonly<{ remedy: Remedy; size: number }> | undefined;
  const sliders = helpful.filter(([key]) => {
    const move = needs[key];
    if (key === "spring_apex" && !contentsOf(room).hasSprings) return false;
    return (!move || hasMove(tuning, move)) && nudges.some((nudge) => nudge.key === key);
  });
  for (const [done, [key, direction]] of sliders.entries()) {
    const soFar = { remedy: best?.remedy, isSure: trials.isSure };
    yield new Progress({ ...soFar, trying: key, done, of: sliders.length } satisfies RemedyProgress);
    const was = numberIn(tuning, key);
    const stops = nudges.flatMap(({ key: moved, value, size }) => {
      const isCandidate = moved === key && typeof value === "number" && (value - was) * direction > 0;
      return isCandidate && size < (best?.size ?? Infinity) ? { value, size } : [];
    });
    const first = yield* trials.firstThatWorks(stops.length, (index) => moved(tuning, key, stops[index]!.value, game));
    if (first !== undefined)
      best = { remedy: remedyOf(tuning, key, stops[first]!.value, game), size: stops[first]!.size };
  }
  return { remedy: best?.remedy, isSure: trials.isSure };
}

export function remedyOf(tuning: Tuning, key: NumberKey, value: number, game?: GameNumbers): Remedy {
  const after = moved(tuning, key, value, game);
  const others = differingKeys(tuning, after).filter((other) => other !== key);
  return {
    key,
    was: numberIn(tuning, key),
    value,
    along: others.map((other) => ({ key: other, was: tuning[other], value: after[other] })),
    endsShortHop: hasShortHop(tuning) && !hasShortHop(after),
    ...(game && { numbers: numbersMoved(game, { [key]: value }) }),
  };
}

function hasShortHop(tuning: Tuning): boolean {
  const { apexTap, apexHeld } = rulesOf(tuning).launch;
  return apexHeld - apexTap > APEX_TOLERANCE;
}

/** `lowest` is 0 for what is reached with the least jump that there can be. `spare` is how far under today's that is. */
export type Margin = Readonly<{ lowest: number; spare: number; isSure: boolean }>;

/** The lowest jump that is known to get there so far. */
export type MarginProgress = Pick<Margin, "lowest">;

const MARGIN_STEP = 0.01;
/** Each time that a search finds a new route, the next goes this many times further under it. */
const STRIDE_GROWTH = 8;

/**
 * The lowest held jump, in hundredths of a tile, that gets to a prize for no more health and ropes than its `way` takes.
 * `last` is the search that found that way.
 */
export function* marginOf({
  room,
  tuning,
  prize,
  way,
  last,
  game,
}: PrizeQuestion & Readonly<{ way: Pick<Way, "damage" | "ropes">; last?: ReachResult }>): Work<Margin> {
  const trials = new Trials(room, prize, { damage: way.damage, ropes: way.ropes });
  if (last) trials.remember(tuning, last);
  const now = rulesOf(tuning).launch.apexHeld;
  const [least] = constants.jump_apex_held.range;
  const lower = Math.max(Math.ceil((now - least) / MARGIN_STEP - 1e-3), 0);
  const apexAt = (index: number): number => (index === lower ? now : tidy(least + index * MARGIN_STEP));
  const jumping = game && expressedKeys(game).includes("jump_apex_held") ? game : undefined;
  const tuningAt = (index: number): Tuning => moved(tuning, "jump_apex_held", apexAt(index), jumping);
  // A search that fails costs most, and halving fails half the time. So the known route is taken as low as it will go,
  // which is quick, and the whole room is searched only from just under that.
  let [low, high] = [0, lower];
  for (let stride = 1; low < high; stride *= STRIDE_GROWTH) {
    high = yield* trials.halve(low, high, tuningAt, "route");
    if (low === high) break;
    yield new Progress({ lowest: apexAt(high) } satisfies MarginProgress);
    const next = Math.max(high - stride, (low + high) >>> 1);
    if (yield* trials.works(() => tuningAt(next), "room")) high = next;
    else low = next + 1;
  }
  const lowest = high === 0 && lower > 0 ? 0 : apexAt(high);
  return { lowest, spare: now - lowest, isSure: trials.isSure };
}

/** The tuning as that slider leaves it. */
export const moved = (tuning: Tuning, key: NumberKey, value: number, game?: GameNumbers): Tuning =>
  game
    ? movedInGame(game, { [key]: value })
    : changeTuning(withMoved(tuning, key, value), changesOf(tuning, key, value));

/** Along the last route alone, which can prove only that a tuning works, or then in the whole room. */
type Scope = "route" | "room";

/** Searches for one prize, each of which begins with the last route that worked. */
class Trials {
  isSure = true;
  readonly #room: Room;
  readonly #prize: PlaceId;
  readonly #budget: Pick<Way, "damage" | "ropes"> | undefined;
  #last: LastSearch | undefined;

  constructor(room: Room, prize: PlaceId, budget?: Pick<Way, "damage" | "ropes">) {
    this.#room = room;
    this.#prize = prize;
    this.#budget = budget;
  }

  /** Of so many tunings, each better than the one before. Those at the end that are not valid are left out. */
  *firstThatWorks(count: number, tuningAt: (index: number) => Tuning): Work<number | undefined> {
    const isValid = (index: number): boolean => attempt(() => tuningAt(index)).status === "ready";
    let high = count - 1;
    while (high >= 0 && !isValid(high)) high--;
    if (high < 0 || !(yield* this.works(() => tuningAt(high), "room"))) return undefined;
    return yield* this.halve(0, high, tuningAt, "room");
  }

  /** The first from `low` on that works, given that `high` does. */
  *halve(low: number, high: number, tuningAt: (index: number) => Tuning, scope: Scope): Work<number> {
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (yield* this.works(() => tuningAt(middle), scope)) high = middle;
      else low = middle + 1;
    }
    return high;
  }

  /** Keeps only the prize's own route, so that no time goes on following the others. */
  remember(tuning: Tuning, result: ReachResult): void {
    const [goals, pickups] = [result.goals.filter(this.#isPrize), result.pickups.filter(this.#isPrize)];
    this.#last = { room: this.#room, tuning, result: { ...result, goals, pickups } };
  }

  /** A tuning that is not valid does not. */
  *works(makeTuning: () => Tuning, scope: Scope): Work<boolean> {
    const tuning = latest(attempt(makeTuning));
    if (!tuning || (scope === "route" && !this.#last)) return false;
    const query = { room: this.#room, tuning, budget: this.#budget, awaits: this.#isPrize, last: this.#last };
    const search = reach({ ...query, until: "all", ...(scope === "route" && { mostTicks: 0 }) });
    let result: ReachResult | undefined;
    while (!result) {
      // A body that no longer fits at the start gets nowhere.
      const turn = latest(attempt(() => search.next()));
      if (!turn) return false;
      if (turn.done) result = turn.value;
      else yield;
    }
    const isReached = prizesOf(result).some((each) => this.#isPrize(each) && each.way);
    if (isReached) this.remember(tuning, result);
    else if (scope === "room") this.isSure &&= result.unfinished === undefined;
    return isReached;
  }

  readonly #isPrize = (place: PlaceId): boolean => isSamePlace(place, this.#prize);
}
