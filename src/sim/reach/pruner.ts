import { hasCoyoteJump } from "../body/jump.ts";
import { readFall } from "../body/land.ts";
import type { Sim } from "../body/sim.ts";
import { NOT_HELD } from "../tuning/air.ts";
import { LETHAL, tiersMet } from "../tuning/fall-tiers.ts";
import { Buckets } from "./buckets.ts";
import type { Airborne, Envelopes } from "./envelope.ts";
import { costOf, type Foothold, type Target } from "./footholds.ts";
import type { Cost } from "./places.ts";

/** What a round of the search is for. */
export type Purpose = Readonly<{
  targets: readonly Target[];
  /** Whether it would be news to get there, having spent this much. */
  wants(target: Target, spent: Cost): boolean;
  /** Whether anything is still to be gained from this foothold. */
  isWorthLeaving(foothold: Foothold): boolean;
  /** Flights of one group that meet in the air go on as one. */
  groupOf(foothold: Foothold): number;
}>;

type Flight = Airborne & Readonly<{ isHeld: boolean; fallen: number }>;

const launchAt = ({ rules }: Sim, x: number, y: number): Flight => ({
  x,
  y,
  vy: -rules.launch.speed,
  isHeld: true,
  fallen: 0,
});

const isLarge = ({ box }: Target): boolean => box !== undefined && Math.max(box.width, box.height) > 2;

/** Says whether a body could still get to somewhere that is wanted. A flight that could not is given up. */
export class Pruner {
  readonly #purpose: Purpose;
  readonly #envelopes: Envelopes;
  readonly #targets: Buckets<Target>;
  readonly #ropes: Buckets<Target>;
  /** Goals and pickups that may be in range while the tile that they are filed under is not. */
  readonly #large: readonly Target[];
  #lastInRange: Target | undefined;

  constructor(purpose: Purpose, envelopes: Envelopes) {
    this.#purpose = purpose;
    this.#envelopes = envelopes;
    this.#targets = new Buckets(purpose.targets);
    this.#ropes = new Buckets(purpose.targets.filter(({ kind }) => kind === "rope"));
    this.#large = purpose.targets.filter(isLarge);
  }

  /** Whether to reach for ropes, which would otherwise only cut a flight short. */
  atRope(sim: Sim): boolean {
    return this.inFlight(sim, this.#ropes);
  }

  inFlight(sim: Sim, among = this.#targets): boolean {
    const { body, memory } = sim;
    if (hasCoyoteJump(sim)) return this.#canReach(sim, launchAt(sim, body.x, body.y), costOf(sim), among);
    const { x, y, vy } = body;
    // A spring has thrown it harder than any jump, so the envelope cannot say how far it will get.
    if (among === this.#targets && sim.contents.hasSprings && vy < -sim.rules.launch.speed) return true;
    const flight = { x, y, vy, isHeld: memory.heldTicks !== NOT_HELD, fallen: readFall(sim).tiles };
    return this.#canReach(sim, flight, costOf(sim), among);
  }

  /** From a lip, coyote time carries the takeoff further out. */
  fromFoothold({ runner: { sim }, footing }: Foothold): boolean {
    const { x, y, vx } = sim.body;
    const from = (x: number): boolean => this.#canReach(sim, launchAt(sim, x, y), costOf(sim));
    return from(x) || (footing === "lip" && from(x + vx * sim.rules.tuning.coyote_time));
  }

  /** From the top of a rope thrown here, or from the bottom of one that is lowered. */
  withRope({ runner: { sim }, damage, ropes }: Foothold): boolean {
    const { x, y } = sim.body;
    const { rope_throw_speed, rope_throw_gravity, rope_length, jump_apex_held } = sim.rules.tuning;
    const highest = y - rope_throw_speed ** 2 / (2 * rope_throw_gravity) - jump_apex_held - 1;
    const spent = { damage, ropes: ropes + 1 };
    for (let feet = highest; feet < y + rope_length + 2; feet += 2) {
      if (this.#canReach(sim, launchAt(sim, x, feet), spent)) return true;
    }
    return false;
  }

  #canReach({ rules }: Sim, body: Flight, spent: Cost, among = this.#targets): boolean {
    const envelope = this.#envelopes[body.isHeld ? "held" : "released"];
    const { wants } = this.#purpose;
    const { fall_tiers, fall_tier_epsilon } = rules.tuning;
    const phase = envelope.phaseOf(body.vy);
    const isInRange = (target: Target): boolean => {
      if (!wants(target, spent) || !envelope.allows(body, phase, target)) return false;
      // Only the feet are hurt: a corner or a rope stops any fall for free.
      if (target.kind !== "stand" || target.isCorner) return true;
      const tier = tiersMet(fall_tiers, body.fallen + target.y + 1 - body.y, fall_tier_epsilon);
      const damage = fall_tiers[tier - 1]?.damage ?? 0;
      return damage === 0 || (damage < LETHAL && wants(target, { damage: spent.damage + damage, ropes: spent.ropes }));
    };
    // What was last in range most likely still is.
    if (among === this.#targets && this.#lastInRange && isInRange(this.#lastInRange)) return true;
    if (among === this.#targets && this.#large.some(isInRange)) return true;
    return among.some(envelope.boxOf(body, phase), (bucket) => {
      const inRange = bucket.find(isInRange);
      this.#lastInRange = inRange ?? this.#lastInRange;
      return inRange !== undefined;
    });
  }
}
