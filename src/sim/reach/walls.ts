import type { Side } from "../body/state.ts";
import { addIfNew } from "../common/sets.ts";
import { aimAt } from "./aim.ts";
import type { Aiming } from "./aiming.ts";
import type { Box } from "./buckets.ts";
import { type Cost, leastLike, priceOf } from "./cost.ts";
import type { Floods } from "./floods.ts";
import { type Foothold, wallSideOf } from "./footholds.ts";
import { wantedFrom } from "./in-range.ts";
import { climbAndSlide } from "./leaps.ts";
import { SIDES } from "./pads.ts";
import { prospectAt, rangeOf } from "./prospect.ts";
import type { Round } from "./round.ts";
import { isWall, type Target } from "./targets.ts";
import { WallCalls } from "./wall-calls.ts";

/** A wall is aimed at from no further above it than this. */
const DEPTH = 12;
/** A climb is tried toward a wall that is out of range by up to this many tiles, since several jumps may get there. */
const BEYOND = 2;

/** Getting onto walls, and up and down them, for a body that can slide on one or jump off it. */
export class Walls {
  readonly #round: Round;
  readonly #aiming: Aiming;
  readonly #floods: Floods;
  /** By price. */
  readonly #calls = new Map<number, WallCalls>();
  readonly #awaitingWave = new Set<number>();

  constructor(round: Round, aiming: Aiming, floods: Floods) {
    this.#round = round;
    this.#aiming = aiming;
    this.#floods = floods;
  }

  plan(foothold: Foothold): void {
    this.#round.plan("walls", foothold, () => this.#try(foothold));
    this.#planWave(foothold.cost);
  }

  #try(foothold: Foothold): void {
    const round = this.#round;
    const { focus, cost, footing } = foothold;
    const within = (box: Box): Target[] => (focus ? focus.within(box).filter(isWall) : this.#callsAt(cost).within(box));
    const side = wallSideOf(footing);
    if (side !== 0 && !foothold.done.hasClimbed) this.#climb(foothold, side, within);
    const near = wantedFrom(round, foothold, within, DEPTH);
    if (near.length === 0) return;
    const fliers = round.fliersFrom(foothold);
    const walls = this.#aiming.inRange(foothold, fliers, near);
    this.#aiming.tryEach(foothold, walls, false, fliers);
    if (focus) this.#floods.plan("plunges", foothold, walls);
  }

  #climb(foothold: Foothold, side: Side, within: (box: Box) => Target[]): void {
    const round = this.#round;
    const { x, y } = foothold.runner.sim.body;
    const range = rangeOf(prospectAt(x, y - BEYOND, round.limits, 1, true), DEPTH);
    const walls = within(range);
    if (walls.length + round.wantedWithin(range, foothold.cost).length === 0) return;
    foothold.done.hasClimbed = true;
    climbAndSlide(round, foothold, side);
    if (!round.ground.tuning.wall_refills) return;
    // Air jumps and dashes are then free to spend.
    const distanceTo = ({ box }: Target): number => Math.abs(box.left - x) + y - box.bottom;
    const above = walls.filter(({ box }) => box.bottom < y).sort((a, b) => distanceTo(a) - distanceTo(b));
    for (const each of SIDES) {
      const wall = above.find((other) => other.side === each);
      if (wall) for (const flier of round.fliersFrom(foothold)) aimAt(round, flier, wall, BEYOND);
    }
  }

  /** Once all that is called for at this cost has been tried, more is. */
  #planWave(cost: Cost): void {
    const round = this.#round;
    const price = priceOf(cost);
    if (!addIfNew(this.#awaitingWave, price)) return;
    round.planOnce("waves", cost, () => {
      this.#awaitingWave.delete(price);
      const walls = this.#callsAt(cost).nextWave();
      if (walls.length === 0) return;
      for (const foothold of round.ground.footholds.near(walls, round.limits))
        if (priceOf(foothold.cost) === price) round.plan("walls", foothold, () => this.#try(foothold));
      this.#planWave(cost);
    });
  }

  #callsAt(cost: Cost): WallCalls {
    const price = priceOf(cost);
    if (!this.#calls.has(price)) this.#calls.set(price, new WallCalls(this.#round, leastLike(cost)));
    return this.#calls.get(price)!;
  }
}
