import { gapToWall } from "../body/collision.ts";
import type { Sim } from "../body/sim.ts";
import { isAirborne, type State } from "../body/state.ts";
import { type Box, Buckets } from "./buckets.ts";
import { type Cost, leastLike, priceOf } from "./cost.ts";
import type { Focus } from "./focus.ts";
import type { Foothold, Footing, SearchRunner } from "./footholds.ts";
import { type Ending, hasBounced } from "./footwork.ts";
import type { Ground } from "./ground.ts";
import { Heap } from "./heap.ts";
import type { Limits } from "./limits.ts";
import { type Pad, SIDES } from "./pads.ts";
import { takeoffs } from "./takeoffs.ts";
import type { Target } from "./targets.ts";
import { isWanted, Outlook, type Purpose } from "./wanting.ts";

/** The kinds of work, in the order in which they are done. Each is left only what those before it did not find. */
const efforts = [
  "footwork",
  "leaps",
  "looks",
  "near",
  "far",
  "waits",
  "throws",
  "floods",
  "walls",
  "waves",
  "plunges",
  "fine",
] as const;
export type Effort = (typeof efforts)[number];

/** The first few take turns, each this many seconds of play behind footwork. In strict order they would find slow routes. */
const lags: Partial<Record<Effort, number>> = { footwork: 0, leaps: 0.2, looks: 1.5, near: 1.5 };

/** What the search makes of a move that ends in each state. One that is stuck in a mantle or a lowering leads nowhere. */
const endings: Readonly<Record<State, Footing | undefined>> = {
  stand: "floor",
  walk: "floor",
  run: "floor",
  crouch: "floor",
  jump: "air",
  fall: "air",
  wall_slide: "air",
  dash: "air",
  hang: "hang",
  climb_up: undefined,
  lower_off: undefined,
  rope: "rope",
  dead: undefined,
};

type Task = Readonly<{ rank: number; effort: Effort; foothold: Foothold | undefined; cost: Cost; work(): void }>;

/** What is still wanted at one price. Neither list ever grows. */
type Wants = Readonly<{ ends: Target[]; targets: Buckets<Target> }>;

/** One round of the search: the work that is waiting, cheapest first so that little is done twice, and where moves end. */
export class Round {
  readonly ground: Ground;
  readonly purpose: Purpose;
  readonly #lastEffort: number;
  readonly #onNew: (foothold: Foothold) => void;
  readonly #tasks = new Heap<Task>();
  /** Of the work in hand. */
  #price = 0;
  readonly #wants = new Map<number, Wants>();

  constructor(ground: Ground, purpose: Purpose, lastEffort: Effort, onNew: (foothold: Foothold) => void) {
    this.ground = ground;
    this.purpose = purpose;
    this.#lastEffort = efforts.indexOf(lastEffort);
    this.#onNew = onNew;
  }

  get limits(): Limits {
    return this.ground.limits;
  }

  /** Does one small piece of the work. Returns false when there is none left. */
  advance(): boolean {
    const task = this.#tasks.pop();
    if (!task) return false;
    const { effort, foothold, cost, work } = task;
    if (effort !== "footwork") this.#price = priceOf(cost);
    const isWorthIt = !foothold || (this.purpose.isWorthLeaving(foothold) && (foothold.focus?.isLive() ?? true));
    if (effort === "footwork" || (isWorthIt && this.endsAt(cost).length > 0)) work();
    return true;
  }

  /** Work from a foothold, which is dropped if there is nothing to gain by then. Within an effort, the quickest goes first. */
  plan(
    effort: Effort,
    foothold: Foothold,
    work: () => void,
    { cost = foothold.cost, tie = foothold.runner.sim.tick } = {},
  ): void {
    this.#add(effort, foothold, cost, tie, work);
  }

  /** Work for all the footholds of one price. */
  planOnce(effort: Effort, cost: Cost, work: () => void): void {
    this.#add(effort, undefined, cost, 0, work);
  }

  #add(effort: Effort, foothold: Foothold | undefined, cost: Cost, tie: number, work: () => void): void {
    const order = efforts.indexOf(effort);
    if (order > this.#lastEffort) return;
    const price = priceOf(cost);
    const lag = lags[effort];
    // A dearer floor is walked at once, or each of its places would be aimed at.
    const turn =
      effort === "footwork" && price > this.#price ? -1 : price * efforts.length + (lag === undefined ? order : 0);
    this.#tasks.push({
      rank: turn * 1e8 + tie + (lag ?? 0) * this.ground.tuning.tick_rate,
      effort,
      foothold,
      cost,
      work,
    });
  }

  /** Whether it is wanted at no more than this foothold has cost. */
  wants({ focus, cost }: Foothold, target: Target): boolean {
    return isWanted(this.purpose, focus, target, cost);
  }

  /** Takes up a move wherever it has ended. */
  follow({ runner, isLip }: Ending, onFoot = true, focus?: Focus): void {
    const { sim } = runner;
    const ending = endings[sim.body.state];
    if (!ending || sim.body.y - sim.body.height >= this.ground.rows) return;
    const footing = ending === "floor" && isLip ? "lip" : ending === "air" && hasBounced(sim) ? "spring" : ending;
    this.#arrive(runner, footing, onFoot, focus);
  }

  /** Plays one tick of a flight, noting any wall that it passes. Returns false if the flight is over. */
  fly(runner: SearchRunner, pad: Pad): boolean {
    runner.tick(pad);
    const { sim } = runner;
    const { body } = sim;
    if (!isAirborne(body) || hasBounced(sim)) {
      this.follow({ runner }, false);
      return false;
    }
    const { wall_jump, wall_jump_reach } = sim.rules.tuning;
    if (body.state === "wall_slide" || (wall_jump && body.state !== "dash")) {
      for (const side of SIDES) {
        if (body.vx * side < 0 || gapToWall(sim, side, wall_jump ? wall_jump_reach : 0) === undefined) continue;
        this.#arrive(runner, side < 0 ? "left wall" : "right wall", false);
      }
    }
    return body.y - body.height < this.ground.rows;
  }

  /** The takeoffs that are in the air. Any other is followed to where it has got. */
  fliersFrom(foothold: Foothold, runners = takeoffs(foothold)): SearchRunner[] {
    return runners.filter((runner) => {
      const isFlying = isAirborne(runner.sim.body) && (foothold.footing === "spring" || !hasBounced(runner.sim));
      if (!isFlying) this.follow({ runner }, false);
      return isFlying;
    });
  }

  outlookOf(sim: Sim, { focus }: Foothold): Outlook {
    return new Outlook(sim, this.ground.limits, this.purpose, focus);
  }

  wantedWithin(box: Box, cost: Cost): Target[] {
    const least = leastLike(cost);
    return this.#wantsAt(cost).targets.within(box, (target) => this.purpose.wants(target, least));
  }

  /** What is wanted for its own sake, and not as a way to something else. Some may have been reached since, but not all. */
  endsAt(cost: Cost): readonly Target[] {
    const { ends } = this.#wantsAt(cost);
    const least = leastLike(cost);
    while (ends.length > 0 && !this.purpose.wants(ends.at(-1)!, least)) ends.pop();
    return ends;
  }

  #wantsAt(cost: Cost): Wants {
    let wants = this.#wants.get(priceOf(cost));
    if (!wants) {
      const least = leastLike(cost);
      const wanted = this.purpose.targets.filter((target) => this.purpose.wants(target, least));
      wants = {
        ends: wanted.filter(this.purpose.isEnd),
        targets: new Buckets(wanted.filter((target) => target.kind !== "wall" || this.purpose.isEnd(target))),
      };
      this.#wants.set(priceOf(cost), wants);
    }
    return wants;
  }

  #arrive(runner: SearchRunner, footing: Footing, onFoot: boolean, focus?: Focus): void {
    const foothold = this.ground.footholds.arrive(runner, footing, onFoot, focus);
    if (foothold) this.#onNew(foothold);
  }
}
