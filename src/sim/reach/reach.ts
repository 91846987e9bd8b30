import { start } from "../body/start.ts";
import { InputError } from "../common/input-error.ts";
import type { Room } from "../rooms/room.ts";
import type { Tuning } from "../tuning/constants.ts";
import { type Envelope, envelopesOf } from "./envelope.ts";
import { canAfford, type Foothold, Footholds, type SearchRunner, type Target } from "./footholds.ts";
import { boxOfPlace, type Cost, isDemanded, isWithin, placesIn, rowsOf } from "./places.ts";
import type { Purpose } from "./pruner.ts";
import { type ReachResult, resultOf } from "./reach-result.ts";
import { Runner } from "./runner.ts";
import { Search } from "./search.ts";
import { noteTouches } from "./touches.ts";

const MAX_PLACES = 20_000;
/** The most times that the buttons change in one flight. */
const MOST_CHANGES = 2;
/** A partial result is given whenever this many times more places have been reached. */
const NEWS_GROWTH = 1.3;

export type ReachQuery = Readonly<{
  room: Room;
  tuning: Tuning;
  /** Less than the tuning's health and ropes allow. */
  budget?: Partial<Cost>;
  /**
   * It stops at the first goal, once it has all the goals and pickups, once it has explored, or once it has also looked
   * for a way on from every place.
   */
  until?: "goal" | "all" | "explored" | "traps";
  /** The names of those that "all" does not wait for. */
  except?: readonly string[];
}>;

/** Everywhere that the body can get to from the start. Now and then it yields what it has so far. */
export function* reach({
  room,
  tuning,
  budget: asked,
  until = "explored",
  except = [],
}: ReachQuery): Generator<ReachResult | undefined, ReachResult, undefined> {
  const first = start(room, tuning);
  const { open, sealed } = placesIn(room, tuning);
  if (open.length > MAX_PLACES) {
    throw new InputError(`the room has ${open.length} places, and at most ${MAX_PLACES} can be searched: split it up`);
  }
  const targets = open.map((place): Target => ({ ...place, arrivals: [], needs: [] }));
  const budget = {
    damage: Math.min(asked?.damage ?? Infinity, tuning.hp - 1),
    ropes: Math.min(asked?.ropes ?? Infinity, tuning.rope_count),
  };
  const footholds = new Footholds(targets, room.width, budget);
  const envelopes = envelopesOf(tuning);
  const searchFor = (purpose: Purpose, mostChanges: number): Search =>
    new Search(footholds, purpose, envelopes, rowsOf(room), mostChanges);

  const search = searchFor(exploring(targets, budget), MOST_CHANGES);
  const runner: SearchRunner = new Runner<Foothold | undefined>(first, undefined, (...touch) =>
    noteTouches(footholds, ...touch),
  );
  search.follow({ runner });
  const awaited = targets.filter((target) => isDemanded(target, except));
  const hasEnough = (): boolean => {
    while (awaited.at(-1)?.arrivals.length) awaited.pop();
    return until === "goal" ? footholds.hasTouchedGoal : until === "all" && awaited.length === 0;
  };
  for (let told = 0; !hasEnough() && search.advance(); ) {
    const isNews = footholds.placesReached > told * NEWS_GROWTH + 8;
    if (isNews) told = footholds.placesReached;
    yield isNews ? resultOf(targets, sealed, "exploring") : undefined;
  }

  const goals = targets.filter(({ kind, arrivals }) => kind === "goal" && arrivals.length > 0);
  if (until !== "traps" || goals.length === 0) return resultOf(targets, sealed, "done");
  yield resultOf(targets, sealed, "traps");
  for (const mostChanges of [0, MOST_CHANGES]) {
    // Each round aims for the places from which the last one found a way on.
    for (let safePlaces = [...goals, ...targets.filter(({ needs }) => needs.length > 0)]; safePlaces.length > 0; ) {
      footholds.newlySafe.clear();
      const round = searchFor(escaping(safePlaces, budget), mostChanges);
      for (const foothold of footholdsNear(safePlaces, footholds, envelopes.held, tuning)) round.leave(foothold);
      while (round.advance()) yield;
      safePlaces = [...footholds.newlySafe];
    }
  }
  const safe = new Set(
    footholds.all.filter((foothold) => canAfford(foothold.needs, foothold, budget)).map(({ target }) => target),
  );
  return resultOf(targets, sealed, "done", (target) => !safe.has(target));
}

function exploring(targets: readonly Target[], budget: Cost): Purpose {
  return {
    targets,
    wants({ arrivals }, spent) {
      for (const arrival of arrivals) if (isWithin(arrival, spent)) return false;
      return isWithin(spent, budget);
    },
    isWorthLeaving: () => true,
    groupOf: ({ damage, ropes }) => ropes * 1000 + damage,
  };
}

function escaping(safePlaces: readonly Target[], budget: Cost): Purpose {
  return {
    targets: safePlaces,
    wants: ({ kind, needs }, spent) => (kind === "goal" ? isWithin(spent, budget) : canAfford(needs, spent, budget)),
    isWorthLeaving: (foothold) => !canAfford(foothold.needs, foothold, budget),
    groupOf: ({ region }) => region,
  };
}

/** Those with no known way on that might get to one of the safe places, by a jump, a fall or a rope. */
function footholdsNear(
  safePlaces: readonly Target[],
  footholds: Footholds,
  envelope: Envelope,
  tuning: Tuning,
): Foothold[] {
  const { right, top, bottom } = envelope.boxOf({ x: 0, y: 0, vy: 0 }, 0);
  const ropeRise = tuning.rope_count > 0 ? tuning.rope_throw_speed ** 2 / (2 * tuning.rope_throw_gravity) - top : 0;
  const buckets = new Set<Foothold[]>();
  for (const place of safePlaces) {
    const { x, y, width, height } = boxOfPlace(place);
    const [lastX, lastY] = [x + width - 1, y + height - 1];
    const box = { left: x - right, right: lastX + right, top: y - bottom, bottom: lastY - top + ropeRise };
    footholds.near.some(box, (bucket) => !buckets.add(bucket));
  }
  return [...buckets].flat().filter((foothold) => !canAfford(foothold.needs, foothold, footholds.budget));
}
