import type { Sim } from "../body/sim.ts";
import { isAirborne } from "../body/state.ts";
import { drawnTile, type Room } from "../rooms/room.ts";
import type { Point } from "../rooms/things.ts";
import { isRockTile } from "../rooms/tiles.ts";
import { aimAt } from "./aim.ts";
import { Buckets } from "./buckets.ts";
import type { Foothold, SearchRunner } from "./footholds.ts";
import type { Ground } from "./ground.ts";
import { prospectFrom } from "./leads.ts";
import type { Pad } from "./pads.ts";
import { isPrize } from "./places.ts";
import { prospectAt, prospectOf, rangeOf, slackOf } from "./prospect.ts";
import type { Leg } from "./runner.ts";
import { leadsTo } from "./second-look.ts";
import { takeoffs } from "./takeoffs.ts";
import { isUnreached, type Target } from "./targets.ts";

/** A try that ends where it came nearest, `across` tiles beside its target and `up` tiles under it. */
export type Miss = Readonly<{ toward: Target; across: number; up: number; route: Leg | undefined; ticks: number }>;

/** From so many footholds, each target is tried. */
const TRIES = 4;
/** A try that is further off than this says little about what stands in the way. */
const NEAR = 4;

const lengthOf = ({ across, up }: Pick<Miss, "across" | "up">): number => Math.sqrt(across * across + up * up);

/**
 * For each of these prizes, which have no route, the try that came nearest to opening the way: at the prize, or at a
 * place, a lift or a spring from which it looks to be within a few jumps.
 */
export function* nearestMisses(prizes: readonly Target[], ground: Ground): Generator<undefined, Map<Target, Miss>> {
  const { limits, room } = ground;
  const leads = leadsTo(prizes, ground).filter(({ kind }) => kind !== "wall");
  const tries: Miss[] = [];
  for (const lead of leads) {
    const isInsideFloor = lead.floor && lead.x > lead.floor.left && lead.x < lead.floor.right - 1;
    if (ground.isSpent) break;
    if (isInsideFloor) continue;
    const miss = nearestMissAt(lead, ground.footholds.near([lead], limits, NEAR), ground, NEAR);
    if (miss) tries.push(miss);
    yield;
  }

  const misses = new Map<Target, Miss>();
  const unexplained = new Buckets(leads);
  for (const miss of tries.sort((a, b) => lengthOf(a) - lengthOf(b))) {
    const opened = [miss.toward];
    for (const from of opened) {
      if (isPrize(from)) {
        if (!misses.has(from)) misses.set(from, miss);
        continue;
      }
      const prospect = prospectFrom(from, limits);
      const isNext = (to: Target): boolean =>
        slackOf(prospect, to.box) >= 0 && canSee(room, from, to, prospect.worths[0]! + from.apex);
      for (const to of unexplained.take(rangeOf(prospect), isNext)) opened.push(to);
    }
  }
  for (const prize of prizes) {
    const miss = misses.get(prize) ?? (ground.isSpent ? undefined : farMissAt(prize, ground));
    if (miss && isUnreached(prize)) misses.set(prize, miss);
    else misses.delete(prize);
    yield;
  }
  return misses;
}

function farMissAt(prize: Target, ground: Ground): Miss | undefined {
  const { footholds, limits, room, rows } = ground;
  for (let margin = NEAR; margin < 4 * (room.width + rows); margin *= 4) {
    const near = footholds.near([prize], limits, margin);
    if (near.length > 0) return nearestMissAt(prize, near, ground, Infinity);
  }
  return undefined;
}

/** Of those that end within `most` tiles of it. */
function nearestMissAt(
  target: Target,
  footholds: readonly Foothold[],
  { limits, rows }: Ground,
  most: number,
): Miss | undefined {
  // Among those that have it in range, or nearly, the nearest is least likely to have something in the way.
  const promiseOf = ({ runner: { sim }, footing }: Foothold): number => {
    const prospect = footing === "spring" ? prospectOf(sim, limits) : prospectAt(sim.body.x, sim.body.y, limits);
    return Math.min(slackOf(prospect, target.box), 0) - lengthOf(gapTo(target, sim)) / 4;
  };
  const promising: { foothold: Foothold; promise: number }[] = [];
  for (const foothold of footholds) {
    const promise = foothold.focus ? -Infinity : promiseOf(foothold) + (foothold.footing === "lip" ? 0.25 : 0);
    if (promise <= (promising[TRIES - 1]?.promise ?? -4 * most)) continue;
    promising.push({ foothold, promise });
    promising.sort((a, b) => b.promise - a.promise).splice(TRIES);
  }

  let nearest: Miss | undefined;
  for (const { foothold } of promising) {
    for (const flier of takeoffs(foothold)) {
      let best: Miss | undefined;
      const fly = (runner: SearchRunner, pad: Pad): boolean => {
        runner.tick(pad);
        const { sim } = runner;
        const gap = gapTo(target, sim);
        if (!best || lengthOf(gap) < lengthOf(best))
          best = { toward: target, ...gap, route: runner.route, ticks: sim.tick };
        return isAirborne(sim.body) && sim.body.y < rows && lengthOf(gap) < lengthOf(best) + 2 * NEAR;
      };
      aimAt({ limits, fly }, flier, target, Infinity);
      // One that got there and could not stay was stopped by something other than distance.
      if (best && lengthOf(best) > 0 && lengthOf(best) < (nearest ? lengthOf(nearest) : most)) nearest = best;
    }
  }
  return nearest;
}

/** `up` is below 0 for a body that is above it. */
function gapTo({ box }: Target, { body: { x, y } }: Sim): Pick<Miss, "across" | "up"> {
  return {
    across: Math.max(box.left - x, x - box.right, 0),
    up: y > box.bottom ? y - box.bottom : Math.min(y - box.top, 0),
  };
}

/** Whether rock leaves a way between their tiles: straight, or over a point halfway that is up to `rise` higher. */
function canSee(room: Room, from: Point, to: Point, rise: number): boolean {
  const isClear = (a: Point, b: Point): boolean => {
    const parts = Math.ceil(2 * Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y)));
    for (let part = 1; part < parts; part++) {
      const [x, y] = [a.x + ((b.x - a.x) * part) / parts, a.y + ((b.y - a.y) * part) / parts];
      if (isRockTile(drawnTile(room, Math.round(x), Math.round(y)))) return false;
    }
    return true;
  };
  const bends = [
    { x: from.x, y: to.y },
    { x: to.x, y: from.y },
    { x: (from.x + to.x) / 2, y: from.y - rise },
  ];
  return (
    isClear(from, to) ||
    bends.some(
      (bend) =>
        isClear(from, bend) &&
        isClear(bend, to) &&
        !isRockTile(drawnTile(room, Math.round(bend.x), Math.round(bend.y))),
    )
  );
}
