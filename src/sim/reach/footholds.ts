import { firstTile, lastTile } from "../body/collision.ts";
import type { Sim } from "../body/sim.ts";
import { isGrounded } from "../body/state.ts";
import type { Spot } from "../rooms/room.ts";
import { MAX_TAKE_SECONDS } from "../takes/take.ts";
import { Buckets } from "./buckets.ts";
import { type Cost, isWithin, type Place, rowStoodIn } from "./places.ts";
import type { Leg, Runner } from "./runner.ts";

/** A place, with the cheapest ways found to get there, and what it takes to go on from there to a goal. */
export type Target = Place & Readonly<{ arrivals: Arrival[]; needs: Cost[] }>;
type Arrival = Cost & Readonly<{ route: Leg | undefined; ticks: number }>;

/** A `lip` is the last tick on a floor before running off it. */
export type Footing = "floor" | "lip" | "hang" | "rope";

/** A real state in which the body has a hold on something. `x` and `y` are its tile. */
export type Foothold = Spot &
  Cost &
  Readonly<{
    footing: Footing;
    runner: SearchRunner;
    target: Target | undefined;
    /** Footholds that are joined by footwork alone share this number. */
    region: number;
    /** The footholds from which one move leads here, each with what that move costs. */
    waysIn: (Cost & Readonly<{ from: Foothold }>)[];
    /** What it takes to go on from here to a goal. None is within another. */
    needs: Cost[];
  }>;

export type SearchRunner = Runner<Foothold | undefined>;

export const costOf = ({ body, rules }: Sim): Cost => ({
  damage: rules.tuning.hp - body.hp,
  ropes: rules.tuning.rope_count - body.ropes,
});

const less = (cost: Cost, paid: Cost): Cost => ({
  damage: cost.damage - paid.damage,
  ropes: cost.ropes - paid.ropes,
});

/** Whether, having spent this much, there is enough left to meet one of the needs. */
export const canAfford = (needs: readonly Cost[], spent: Cost, budget: Cost): boolean =>
  needs.some(({ damage, ropes }) => spent.damage + damage <= budget.damage && spent.ropes + ropes <= budget.ropes);

/** No take could hold the route that has got here. */
const isOverlong = ({ tick, rules }: Sim): boolean => tick > MAX_TAKE_SECONDS * rules.tuning.tick_rate;

const footings: readonly Footing[] = ["floor", "lip", "hang", "rope"];
const kinds: readonly Place["kind"][] = ["stand", "rope", "goal", "pickup"];
/** The most ways in which footholds of one tile and footing are told apart. */
export const VARIANTS = 32;

/** Everywhere that the search has been, and the moves between. */
export class Footholds {
  readonly all: Foothold[] = [];
  readonly near = new Buckets<Foothold>();
  /** Places that have become a way to a goal, since this was last emptied. */
  readonly newlySafe = new Set<Target>();
  readonly budget: Cost;
  placesReached = 0;
  hasTouchedGoal = false;
  readonly #width: number;
  readonly #targets = new Map<number, Target>();
  readonly #ofThings = new Map<number, Target>();
  readonly #byKey = new Map<number, Foothold[]>();

  constructor(targets: readonly Target[], width: number, budget: Cost) {
    this.#width = width;
    this.budget = budget;
    for (const target of targets) {
      if (target.thing === undefined) this.#targets.set(this.#targetKey(target.kind, target.x, target.y), target);
      else this.#ofThings.set(target.thing, target);
    }
  }

  /** By its place in `room.things`. */
  targetOfThing(index: number): Target | undefined {
    return this.#ofThings.get(index);
  }

  /** Of those that the grid draws. */
  targetAt(kind: Place["kind"], x: number, y: number): Target | undefined {
    return this.#targets.get(this.#targetKey(kind, x, y));
  }

  /** Returns the foothold if it is a new one: no other like it was reached as cheaply. */
  arrive(runner: SearchRunner, footing: Footing, variant: number, onFoot: boolean): Foothold | undefined {
    const { sim, origin } = runner;
    const { body } = sim;
    const cost = costOf(sim);
    if (!isWithin(cost, this.budget) || isOverlong(sim)) return undefined;
    const x = Math.floor(body.x);
    const row = isGrounded(body) ? rowStoodIn(sim) : firstTile(body.y - body.height);
    const y = row ?? lastTile(body.y);
    // One on a lift must not stand in for one on the floor of the same tile.
    const spot = (y * this.#width + x) * 2 + Number(row === undefined);
    const key = (spot * footings.length + footings.indexOf(footing)) * VARIANTS + variant;
    const alike = this.#byKey.get(key) ?? [];
    const known = alike.find((other) => isWithin(other, cost));
    if (known) {
      this.#link(origin, known, cost);
      return undefined;
    }

    const isAtPlace = footing !== "hang" && row !== undefined;
    const target = isAtPlace ? this.targetAt(footing === "rope" ? "rope" : "stand", x, y) : undefined;
    const region = onFoot && origin ? origin.region : this.all.length;
    const { damage, ropes } = cost;
    const foothold: Foothold = { x, y, damage, ropes, footing, runner, target, region, waysIn: [], needs: [] };
    this.#byKey.set(key, [...alike, foothold]);
    this.all.push(foothold);
    this.near.add(foothold);
    this.#link(origin, foothold, cost);
    if (target) this.#note(target, runner, cost);
    runner.origin = foothold;
    return foothold;
  }

  /** A goal or a pickup. */
  touch(target: Target, runner: SearchRunner): void {
    const cost = costOf(runner.sim);
    if (!isWithin(cost, this.budget) || isOverlong(runner.sim)) return;
    this.#note(target, runner, cost);
    if (target.kind !== "goal") return;
    this.hasTouchedGoal = true;
    if (runner.origin) this.#need(runner.origin, less(cost, runner.origin));
  }

  #note({ arrivals }: Target, { route, sim }: SearchRunner, cost: Cost): void {
    const isBetter = (other: Arrival): boolean =>
      isWithin(other, cost) && (!isWithin(cost, other) || other.ticks <= sim.tick);
    if (arrivals.some(isBetter)) return;
    if (arrivals.length === 0) this.placesReached++;
    const others = arrivals.filter((other) => !isWithin(cost, other));
    arrivals.splice(0, Infinity, ...others, { ...cost, route, ticks: sim.tick });
  }

  #link(from: Foothold | undefined, to: Foothold, cost: Cost): void {
    if (!from || from === to) return;
    const { damage, ropes } = less(cost, from);
    to.waysIn.push({ from, damage, ropes });
    for (const need of to.needs) this.#need(from, { damage: need.damage + damage, ropes: need.ropes + ropes });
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
      for (const { from, damage, ropes } of foothold.waysIn) {
        waiting.push([from, { damage: need.damage + damage, ropes: need.ropes + ropes }]);
      }
    }
  }

  #targetKey(kind: Place["kind"], x: number, y: number): number {
    return (y * this.#width + x) * kinds.length + kinds.indexOf(kind);
  }
}
