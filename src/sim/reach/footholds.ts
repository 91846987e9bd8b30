import { EPSILON, firstTile, floorUnder, gapToWall, lastTile } from "../body/collision.ts";
import { readFall } from "../body/land.ts";
import { liftPlace } from "../body/live-things.ts";
import type { Sim } from "../body/sim.ts";
import type { Side } from "../body/state.ts";
import { addIfNew } from "../common/sets.ts";
import type { Spot } from "../rooms/room.ts";
import type { Lift } from "../rooms/things.ts";
import { MAX_TAKE_SECONDS } from "../takes/take.ts";
import { type Box, Buckets } from "./buckets.ts";
import { type Cost, costOf, isWithin, plus } from "./cost.ts";
import type { Focus } from "./focus.ts";
import { surroundOf } from "./leads.ts";
import { phaseOf } from "./lift-times.ts";
import type { Limits } from "./limits.ts";
import { rowStoodIn } from "./places.ts";
import { isPastPeak } from "./prospect.ts";
import type { Runner } from "./runner.ts";
import type { Arrival, Target, Targets } from "./targets.ts";

/** A `lip` is the last tick on a floor before running off it. `air` is a flight that nobody chose, or a very long one. */
const footings = ["floor", "lip", "hang", "rope", "left wall", "right wall", "spring", "air"] as const;
export type Footing = (typeof footings)[number];

/** A real state from which the search sets out. `x` and `y` are its tile. */
export type Foothold = Spot &
  Readonly<{
    cost: Cost;
    footing: Footing;
    runner: SearchRunner;
    target: Target | undefined;
    /** That it stands on. */
    lift: Lift | undefined;
    /** What it is one for. Without that, it would be too like another to keep. */
    focus: Focus | undefined;
    /** Footholds that are joined by footwork alone share this number, with the walls and springs that were got to from them. */
    region: number;
    /** The last one on its route. */
    before: Foothold | undefined;
    /** The footholds from which one move leads here, each with what that move costs. */
    waysIn: Readonly<{ from: Foothold; cost: Cost }>[];
    /** What it takes to go on from here to a goal. None is within another. */
    needs: Cost[];
    /** The efforts that no round need make from here again. */
    done: { hasTurned: boolean; hasPaused: boolean; hasClimbed: boolean };
  }>;

export type SearchRunner = Runner<Foothold | undefined>;

export const wallSideOf = (footing: Footing): Side | 0 =>
  footing === "left wall" ? -1 : footing === "right wall" ? 1 : 0;

export const isAloft = (footing: Footing): boolean =>
  footing === "air" || footing === "spring" || wallSideOf(footing) !== 0;

/** The most ways in which footholds of one tile and footing are told apart. */
const VARIANTS = 32;
const SQUARE = 8;
const LEAST_GAIN = 0.05;
const NEAR_MIDDLE = 0.2;
const FREE: Cost = { damage: 0, ropes: 0, slips: 0, airMoves: 0 };

/** Everywhere that the search has been, and the moves between. */
export class Footholds {
  readonly all: Foothold[] = [];
  /** Targets that have become a way to a goal, since this was last emptied. */
  readonly newlySafe = new Set<Target>();
  readonly targets: Targets;
  readonly budget: Cost;
  placesReached = 0;
  /** Whether a route was given up for being longer than any take can be. */
  hasOverlongRoute = false;
  readonly #liftIds = new Map<Lift, number>();
  /** The first so many, by where they are. */
  readonly #buckets = new Buckets<Readonly<{ foothold: Foothold; box: Box }>>();
  #filed = 0;
  readonly #byKey = new Map<number | string, Foothold[]>();

  constructor(targets: Targets, budget: Cost) {
    this.targets = targets;
    this.budget = budget;
  }

  /**
   * Returns the foothold if it is a new one: no other like it was reached as cheaply. That then owns the runner, unless
   * it is only passing a wall.
   */
  arrive(runner: SearchRunner, footing: Footing, onFoot: boolean, focus = runner.origin?.focus): Foothold | undefined {
    const { sim, origin } = runner;
    const { body } = sim;
    const cost = this.#allowed(sim);
    if (!cost) return undefined;
    const isStanding = footing === "floor" || footing === "lip";
    const lift = isStanding && sim.contents.hasLifts ? floorUnder(sim)?.lift : undefined;
    const row = isStanding ? rowStoodIn(sim) : firstTile(body.y - body.height);
    const [x, y] = [Math.floor(body.x), row ?? lastTile(body.y)];
    const target = this.#targetOf(sim, footing, x, row);

    // On a lift, it is where on the lift and when that tell footholds apart.
    const spot = lift
      ? Math.floor(body.x - liftPlace(sim, lift).x)
      : (y * sim.room.width + x) * 2 + Number(row === undefined);
    const number = (spot * footings.length + footings.indexOf(footing)) * VARIANTS + variantOf(sim, footing);
    let key = lift ? `${number} ${this.#idOf(lift)} ${phaseOf(sim, lift)}` : number;
    // A wall is climbed by however little each jump gains.
    const lowest = wallSideOf(footing) !== 0 && isPastPeak(sim) ? body.y + LEAST_GAIN : Infinity;
    let known = this.#knownAs(key, cost, lowest);
    const narrowed = known && focus?.covers(x, y, target) ? focus : undefined;
    if (narrowed) {
      this.#link(origin, known!, cost);
      key = `${key} ${narrowed.detailOf(sim, footing, lift)}`;
      known = this.#knownAs(key, cost, lowest);
    }
    if (known) {
      this.#link(origin, known, cost);
      return undefined;
    }

    const own = wallSideOf(footing) === 0 ? runner : runner.fork();
    const region = origin && (onFoot || isAloft(footing)) ? origin.region : this.all.length;
    const foothold: Foothold = {
      x,
      y,
      cost,
      footing,
      runner: own,
      target,
      lift,
      focus: narrowed,
      region,
      before: origin,
      waysIn: [],
      needs: [],
      done: { hasTurned: false, hasPaused: false, hasClimbed: false },
    };
    this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), foothold]);
    this.all.push(foothold);
    this.#link(origin, foothold, cost);
    if (target) this.#note(target, own, cost);
    own.origin = foothold;
    return foothold;
  }

  /** Those from which one of the targets may be in range, or within `margin` tiles of it. */
  near(targets: readonly Target[], limits: Limits, margin = 0): Foothold[] {
    for (const foothold of this.all.slice(this.#filed)) {
      const { x, y, target } = foothold;
      const apex = target?.apex ?? 0;
      this.#buckets.add({ foothold, box: { left: x - apex, right: x + 1 + apex, top: y - apex, bottom: y + 1 } });
    }
    this.#filed = this.all.length;
    // Neighbouring targets have much the same footholds round them, which are looked at only once.
    const asked = new Set<string>();
    const found = new Set<Foothold>();
    for (const { box } of targets) {
      const [left, top] = [box.left, box.top].map((edge) => Math.floor(edge / SQUARE) * SQUARE) as [number, number];
      const [right, bottom] = [box.right, box.bottom].map((edge) => Math.ceil(edge / SQUARE) * SQUARE) as [
        number,
        number,
      ];
      if (!addIfNew(asked, `${left} ${top} ${right} ${bottom}`)) continue;
      for (const { foothold } of this.#buckets.within(surroundOf({ left, top, right, bottom }, limits, margin)))
        found.add(foothold);
    }
    return [...found];
  }

  /** A goal or a pickup. */
  touch(target: Target, runner: SearchRunner): void {
    const spent = this.#allowed(runner.sim);
    if (!spent) return;
    this.#note(target, runner, plus(spent, FREE));
    if (target.kind === "goal" && runner.origin) this.#need(runner.origin, plus(spent, runner.origin.cost, -1));
  }

  /** The cost so far, unless that is too much or the route too long. */
  #allowed(sim: Sim): Cost | undefined {
    const isOverlong = sim.tick > MAX_TAKE_SECONDS * sim.rules.tuning.tick_rate;
    this.hasOverlongRoute ||= isOverlong;
    const cost = costOf(sim);
    return isOverlong || !isWithin(cost, this.budget) ? undefined : cost;
  }

  #knownAs(key: number | string, cost: Cost, lowest: number): Foothold | undefined {
    return this.#byKey.get(key)?.find((other) => isWithin(other.cost, cost) && other.runner.sim.body.y <= lowest);
  }

  #idOf(lift: Lift): number {
    if (!this.#liftIds.has(lift)) this.#liftIds.set(lift, this.#liftIds.size);
    return this.#liftIds.get(lift)!;
  }

  #targetOf(sim: Sim, footing: Footing, x: number, row: number | undefined): Target | undefined {
    const { targets } = this;
    switch (footing) {
      case "floor":
      case "lip":
        return row === undefined ? targets.liftUnder(sim) : targets.at("stand", x, row);
      case "rope":
        return targets.at("rope", x, row!);
      case "left wall":
      case "right wall":
        return targets.wallBeside(sim, wallSideOf(footing) as Side);
      case "spring":
        return targets.springAt(sim);
      case "hang":
      case "air":
        return undefined;
    }
  }

  #note({ arrivals, place }: Target, { route, sim }: SearchRunner, cost: Cost): void {
    const isBetter = (other: Arrival): boolean =>
      isWithin(other.cost, cost) && (!isWithin(cost, other.cost) || other.ticks <= sim.tick);
    if (arrivals.some(isBetter)) return;
    if (arrivals.length === 0 && place) this.placesReached++;
    const others = arrivals.filter((other) => !isWithin(cost, other.cost));
    arrivals.splice(0, Infinity, ...others, { cost, route, ticks: sim.tick });
  }

  #link(from: Foothold | undefined, to: Foothold, spent: Cost): void {
    if (!from || from === to) return;
    const cost = isWithin(spent, from.cost) ? FREE : plus(spent, from.cost, -1);
    if (to.waysIn.at(-1)?.from === from && isWithin(to.waysIn.at(-1)!.cost, cost)) return;
    to.waysIn.push({ from, cost });
    for (const need of to.needs) this.#need(from, plus(need, cost));
  }

  /** Passes a way to a goal back along every move that leads to it. */
  #need(first: Foothold, firstNeed: Cost): void {
    const waiting: [Foothold, Cost][] = [[first, firstNeed]];
    for (const [foothold, need] of waiting) {
      if (!isWithin(need, this.budget) || foothold.needs.some((other) => isWithin(other, need))) continue;
      foothold.needs.push(need);
      if (foothold.target && !foothold.target.needs.some((other) => isWithin(other, need))) {
        foothold.target.needs.push(need);
        this.newlySafe.add(foothold.target);
      }
      for (const { from, cost } of foothold.waysIn) waiting.push([from, cost === FREE ? need : plus(need, cost)]);
    }
  }
}

export const isSettled = ({ body }: Sim): boolean => body.vx === 0 && Math.abs((body.x % 1) - 0.5) < NEAR_MIDDLE;

/** What tells footholds of one tile apart: the speed on a floor, the side of a corner, the top of a rope, a rise along a wall. */
function variantOf(sim: Sim, footing: Footing): number {
  const { body, memory } = sim;
  const head = body.y - body.height;
  switch (footing) {
    case "hang":
      return memory.gripSide + 1;
    case "rope":
      return head - firstTile(head) < EPSILON ? 1 : 0;
    case "left wall":
    case "right wall":
      // A kick gains more from right against the wall, and with no tick lost in letting go of the button.
      if (!isPastPeak(sim)) return 0;
      return 1 + Number(gapToWall(sim, wallSideOf(footing) as Side, 0) === undefined) + 2 * Number(memory.jumpWasDown);
    case "spring":
    case "air":
      return Math.sign(body.vx) + 1 + (readFall(sim).damage > 0 ? 3 : 0);
    case "floor":
    case "lip":
      return isSettled(sim) ? 0 : VARIANTS / 2 + Math.sign(body.vx) * gradeOf(sim, footing === "lip");
  }
}

/** Where getting up to speed takes several tiles, a longer run-up is another foothold. */
function gradeOf({ body, rules }: Sim, isLip: boolean): number {
  const { walk_speed, run_speed, ground_accel_time } = rules.tuning;
  const top = Math.max(walk_speed, run_speed);
  const grades = Math.min(Math.max(Math.ceil(top * ground_accel_time), 1), 8);
  const share = Math.abs(body.vx) / top;
  // At a lip only top speed itself will do for the longest jump.
  return isLip && share > 1 - EPSILON ? grades + 1 : Math.min(Math.ceil(share * grades), grades);
}
