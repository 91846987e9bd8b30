import type { Sim } from "../body/sim.ts";
import { start } from "../body/start.ts";
import { isAirborne } from "../body/state.ts";
import { addIfNew } from "../common/sets.ts";
import type { Room } from "../rooms/room.ts";
import type { Tuning } from "../tuning/constants.ts";
import { isAloft, type SearchRunner } from "./footholds.ts";
import type { Ground } from "./ground.ts";
import { isPrize } from "./places.ts";
import { prizesOf, type ReachResult } from "./reach-result.ts";
import { Runner } from "./runner.ts";
import { Search } from "./search.ts";
import { anyUnreached, isUnreached } from "./targets.ts";
import { exploring } from "./wanting.ts";

/** A finished search, of the room and the tuning as they were before an edit. */
export type LastSearch = Readonly<{ room: Room; tuning: Tuning; result: ReachResult }>;

/** Following the old routes may play this many ticks for each of theirs. */
const PATIENCE = 25;
/** With routes over more than this share of the places, the whole search is about as quick. */
const MOST_OF_ROOM = 1 / 3;

/** Presses the buttons of the last routes to the goals and pickups. Whatever that touches is reached. */
export function replayRoutes(ground: Ground, { result }: LastSearch): void {
  playRoutes(ground.newRunner(), result, () => {});
}

/**
 * Searches along the last routes alone, for the prizes that their buttons no longer get to. After a small change the same
 * jumps most often work, with other timing.
 */
export function* followRoutes(ground: Ground, { room, tuning, result }: LastSearch): Generator<undefined> {
  const { targets, footholds } = ground;
  const wasReached = new Set(prizesOf(result).flatMap(({ kind, x, y, way }) => (way ? `${kind} ${x} ${y}` : [])));
  const missing = targets.places.filter(
    (each) => isPrize(each) && isUnreached(each) && wasReached.has(`${each.kind} ${each.x} ${each.y}`),
  );
  if (missing.length === 0) return;

  const held = new Set<number>();
  const keyOf = (x: number, y: number): number => y * (ground.room.width + 2) + x;
  const watcher = { ticksPlayed: 0, onTouch() {} };
  playRoutes(new Runner(start(room, tuning), undefined, watcher), result, ({ body }: Sim) => {
    if (!isAirborne(body)) held.add(keyOf(Math.floor(body.x), Math.ceil(body.y - 1e-6) - 1));
  });
  const isOnTheWay = ({ x, y }: Readonly<{ x: number; y: number }>): boolean =>
    [-1, 0, 1].some((across) => held.has(keyOf(x + across, y)) || held.has(keyOf(x + across, y + 1)));
  const onTheWay = targets.places.filter((each) => !isPrize(each) && isOnTheWay(each));
  if (onTheWay.length > MOST_OF_ROOM * targets.places.length) return;

  const stones = targets.all.filter(({ place }) => !place);
  const purpose = exploring([...missing, ...onTheWay, ...stones], footholds.budget);
  const search = new Search(
    ground,
    { ...purpose, isWorthLeaving: (each) => isAloft(each.footing) || isOnTheWay(each) },
    "waves",
  );
  search.begin(ground.newRunner());
  const last = ground.ticksPlayed + PATIENCE * watcher.ticksPlayed;
  const isAnyMissing = anyUnreached(missing);
  while (isAnyMissing() && ground.ticksPlayed < last && search.advance()) yield;
}

/** Routes that begin alike are played once as far as that. */
function playRoutes(first: SearchRunner, result: ReachResult, onTick: (sim: Sim) => void): void {
  const { legs } = result;
  const next = new Map<number, number[]>();
  const seen = new Set<number>();
  for (const { way } of prizesOf(result)) {
    for (let leg = way?.leg ?? -1; leg >= 0 && addIfNew(seen, leg); leg = legs[3 * leg]!)
      next.set(legs[3 * leg]!, [...(next.get(legs[3 * leg]!) ?? []), leg]);
  }
  const waiting: [SearchRunner, number][] = [[first, -1]];
  for (let top = waiting.pop(); top; top = waiting.pop()) {
    const [from, before] = top;
    for (const leg of next.get(before) ?? []) {
      const runner = from.fork();
      const { sim } = runner;
      for (let tick = 0; tick < legs[3 * leg + 2]! && sim.body.state !== "dead"; tick++) {
        runner.step(legs[3 * leg + 1]!);
        onTick(sim);
      }
      waiting.push([runner, leg]);
    }
  }
}
