import { liftPlace } from "../body/live-things.ts";
import type { Sim } from "../body/sim.ts";
import { addIfNew } from "../common/sets.ts";
import type { Lift } from "../rooms/things.ts";
import { type Box, Buckets } from "./buckets.ts";
import { type Foothold, type Footing, isAloft } from "./footholds.ts";
import { isStill, phaseOf } from "./lift-times.ts";
import type { Limits } from "./limits.ts";
import type { Target } from "./targets.ts";

/** How many times finer a second try is. */
const FINE = 4;

let lastId = 0;

/**
 * A closer look at a small part of the room, where footholds that would count as one are told apart: by the moment, to
 * catch a lift, or else by finer steps, to make a tight jump.
 */
export class Focus {
  readonly id = ++lastId;
  readonly lift: Lift | undefined;
  /** Whether what it is for is still wanted. */
  readonly isLive: () => boolean;
  /** Walls and springs on the way, which are worth getting to again. */
  readonly stones = new Set<Target>();
  readonly #targets: Buckets<Target>;
  readonly #tiles = new Set<string>();
  readonly #runUp: number;

  constructor(targets: readonly Target[], isLive: () => boolean, { runUp }: Limits, lift?: Lift) {
    this.#targets = new Buckets(targets);
    this.isLive = isLive;
    this.#runUp = runUp;
    this.lift = lift;
  }

  /** Of lengths, as a share of the usual. */
  get grain(): number {
    return this.lift ? 1 : 1 / FINE;
  }

  /** All that it steers for in this box. */
  within(box: Box): Target[] {
    return [...new Set(this.#targets.within(box))];
  }

  /** Widens it to a foothold and the way there, back to where the body could last have stayed. Gives that foothold. */
  takeIn(foothold: Foothold): Foothold | undefined {
    for (let at: Foothold | undefined = foothold; at; at = at.before) {
      const { x, y, footing, target } = at;
      for (let across = -this.#runUp; across <= this.#runUp; across++) this.#tiles.add(`${x + across} ${y}`);
      if (!isAloft(footing) && footing !== "lip") return at;
      if (target && isAloft(footing) && addIfNew(this.stones, target)) this.#targets.add(target);
    }
    return undefined;
  }

  covers(x: number, y: number, target: Target | undefined): boolean {
    return this.isLive() && ((target !== undefined && this.stones.has(target)) || this.#tiles.has(`${x} ${y}`));
  }

  detailOf(sim: Sim, footing: Footing, ridden: Lift | undefined): string {
    const { x, y } = sim.body;
    if (this.lift) return `${this.id} ${phaseOf(sim, this.lift)}`;
    if (ridden && !isStill(ridden) && footing !== "lip")
      return `${this.id} ${Math.floor((x - liftPlace(sim, ridden).x) * FINE)} ${phaseOf(sim, ridden, 0, this.grain)}`;
    // How far the last tick on a floor overhangs it is a matter of much less than a tile.
    const across = footing === "lip" ? FINE / (Math.abs(sim.body.vx) * sim.rules.dt || 1) : FINE;
    return `${this.id} ${Math.floor(x * across)} ${Math.floor(y * FINE)}`;
  }
}
