import { start } from "../body/start.ts";
import { InputError } from "../common/input-error.ts";
import type { Room } from "../rooms/room.ts";
import type { Tuning } from "../tuning/constants.ts";
import type { Cost } from "./cost.ts";
import { Ground, MOST_TICKS } from "./ground.ts";
import { nearestMisses } from "./near-miss.ts";
import { isPrize, type Place, placesIn } from "./places.ts";
import { type ReachResult, resultOf, type Verdicts } from "./reach-result.ts";
import { followRoutes, type LastSearch, replayRoutes } from "./retrace.ts";
import { Search } from "./search.ts";
import { lookAgain } from "./second-look.ts";
import { anyUnreached, isUnreached, type Target, Targets } from "./targets.ts";
import { safePlaces } from "./traps.ts";
import { exploring } from "./wanting.ts";

const MAX_PLACES = 20_000;
/** A partial result is given whenever this many times more places have been reached. */
const NEWS_GROWTH = 1.5;

export type ReachQuery = Readonly<{
  room: Room;
  tuning: Tuning;
  /** Less than the tuning's health and ropes allow. */
  budget?: Partial<Pick<Cost, "damage" | "ropes">>;
  /**
   * It stops at the first goal, once it has all the goals and pickups, once it has explored, or once it has also looked
   * for a way on from every place, and for the nearest miss at whatever has no route.
   */
  until?: "goal" | "all" | "explored" | "traps";
  /** The goals and pickups that "all" waits for, and that get a second look. By default, every one. */
  awaits?: (prize: Place) => boolean;
  /** Its routes are tried first, and any that still works is told of at once. */
  last?: LastSearch;
  /** It stops, unfinished, after playing this many ticks. */
  mostTicks?: number;
}>;

type Telling = Generator<ReachResult | undefined, ReachResult, undefined>;

/** Everywhere that the body can get to from the start. Now and then it yields what it has so far. */
export function* reach(query: ReachQuery): Telling {
  const { room, tuning, budget: asked, until = "explored", awaits = () => true, last, mostTicks = MOST_TICKS } = query;
  // A body that does not fit at the start is the first thing to be told of.
  start(room, tuning);
  const { open, sealed, isOpen } = placesIn(room, tuning);
  if (open.length > MAX_PLACES) {
    throw new InputError(`the room has ${open.length} places, and at most ${MAX_PLACES} can be searched: split it up`);
  }
  const budget: Cost = {
    damage: Math.min(asked?.damage ?? Infinity, tuning.hp - 1),
    ropes: Math.min(asked?.ropes ?? Infinity, tuning.rope_count),
    slips: Math.max(tuning.slip_limit - 1, 0),
    airMoves: Infinity,
  };
  const newGround = (): Ground => new Ground(room, tuning, new Targets(room, tuning, open, isOpen), budget, mostTicks);
  const awaitedOf = ({ targets }: Ground): Target[] =>
    targets.places.filter((each) => (until === "goal" ? each.kind === "goal" : isPrize(each) && awaits(each.place!)));

  // The last routes have a ground of their own, so that they change nothing in what a fresh search would find.
  const retraced = last && newGround();
  if (retraced) {
    const hasEnough = enoughOf(awaitedOf(retraced), until);
    const tell = (stage: ReachResult["stage"]): ReachResult =>
      resultOf({ stage, targets: retraced.targets.places, sealed });
    replayRoutes(retraced, last);
    if (hasEnough()) return tell("done");
    yield tell("exploring");
    const replayed = retraced.footholds.placesReached;
    for (const _ of followRoutes(retraced, last)) {
      if (hasEnough()) return tell("done");
      yield;
    }
    if (retraced.footholds.placesReached > replayed) yield tell("exploring");
  }

  const ground = newGround();
  const { footholds, targets } = ground;
  const kept = retraced?.targets.places.map((each) => (isPrize(each) ? each.arrivals : []));
  const tell = (stage: ReachResult["stage"], verdicts?: Verdicts): ReachResult =>
    resultOf({ stage, targets: targets.places, sealed, kept, ...verdicts });
  const awaited = awaitedOf(ground);
  const hasEnough = enoughOf(awaited, until);
  let told = 0;
  for (const _ of explore(ground, awaited)) {
    if (hasEnough()) return tell("done");
    if (ground.isSpent) return tell("done", { unfinished: "places" });
    const isNews = footholds.placesReached > told * NEWS_GROWTH + 8;
    if (isNews) told = footholds.placesReached;
    yield isNews ? tell("exploring") : undefined;
  }
  if (footholds.hasOverlongRoute && !hasEnough() && targets.places.some(isUnreached))
    return tell("done", { unfinished: "places" });
  if (until !== "traps") return tell("done");

  const misses = yield* nearestMisses(awaited.filter(isUnreached), ground);
  if (!targets.places.some((each) => each.kind === "goal" && !isUnreached(each))) return tell("done", { misses });
  yield tell("traps", { misses });
  const safe = yield* safePlaces(ground);
  return tell("done", safe ? { misses, safe } : { misses, unfinished: "traps" });
}

function* explore(ground: Ground, awaited: readonly Target[]): Generator<undefined> {
  const search = new Search(ground, exploring(ground.targets.all, ground.footholds.budget));
  search.begin(ground.newRunner());
  while (search.advance()) yield;
  yield* lookAgain(search, ground, awaited);
}

/** Gives a test of whether a search that waits for these prizes can stop. */
function enoughOf(awaited: readonly Target[], until: ReachQuery["until"]): () => boolean {
  if (until === "goal") return () => !awaited.every(isUnreached);
  const isAnyMissing = anyUnreached(awaited);
  return () => until === "all" && !isAnyMissing();
}
