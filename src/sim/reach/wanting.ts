import { hasCoyoteJump } from "../body/jump.ts";
import { readFall } from "../body/land.ts";
import { liftPlace } from "../body/live-things.ts";
import type { Sim } from "../body/sim.ts";
import type { Lift } from "../rooms/things.ts";
import { LETHAL, tiersMet } from "../tuning/fall-tiers.ts";
import type { Box } from "./buckets.ts";
import { type Cost, costOf, isWithin } from "./cost.ts";
import type { Focus } from "./focus.ts";
import type { Foothold } from "./footholds.ts";
import { isStill, stretchOf } from "./lift-times.ts";
import type { Limits } from "./limits.ts";
import { type Prospect, prospectOf, slackOf } from "./prospect.ts";
import type { Target } from "./targets.ts";

/** What a round of the search is for. */
export type Purpose = Readonly<{
  targets: readonly Target[];
  /** Whether it is wanted for its own sake, and not as a way to something else. */
  isEnd(target: Target): boolean;
  /** Whether it would be news to get there, having spent this much. */
  wants(target: Target, spent: Cost): boolean;
  /** Whether anything is still to be gained from this foothold. */
  isWorthLeaving(foothold: Foothold): boolean;
  /** Flights of one group that meet in the air go on as one. */
  groupOf(foothold: Foothold): number;
}>;

export function isNews({ arrivals }: Target, spent: Cost, budget: Cost): boolean {
  for (const arrival of arrivals) if (isWithin(arrival.cost, spent)) return false;
  return isWithin(spent, budget);
}

/** Getting to each place, and as cheaply as can be. */
export const exploring = (targets: readonly Target[], budget: Cost): Purpose => ({
  targets,
  isEnd: ({ place }) => place !== undefined,
  wants: (target, spent) => isNews(target, spent, budget),
  isWorthLeaving: () => true,
  groupOf: ({ cost }) => cost.damage,
});

/** How often a lift's place is worked out along a flight, in seconds. */
export const LIFT_BEAT = 1 / 20;

export const isWanted = ({ wants }: Purpose, focus: Focus | undefined, target: Target, spent: Cost): boolean =>
  wants(target, spent) || (focus?.stones.has(target) ?? false);

/** Says of a body in the air whether a target is still wanted at the least that it would cost, and is in range. */
export class Outlook {
  readonly prospect: Prospect;
  readonly #sim: Sim;
  readonly #purpose: Purpose;
  readonly #focus: Focus | undefined;
  readonly #spent: Cost;

  constructor(
    sim: Sim,
    limits: Limits,
    purpose: Purpose,
    focus: Focus | undefined,
    prospect = prospectOf(sim, limits),
    spent = costOf(sim),
  ) {
    this.prospect = prospect;
    this.#sim = sim;
    this.#purpose = purpose;
    this.#focus = focus;
    this.#spent = spent;
  }

  /** Of a lift, at some time or other. */
  isWorthTrying(target: Target): boolean {
    if (!this.#wants(target, this.#spent) || slackOf(this.prospect, target.box) < 0) return false;
    const spent = this.#spent;
    if (target.kind === "wall")
      return this.#wants(target, { ...spent, airMoves: spent.airMoves + this.#fewestMoves(target.box) });
    const damage = this.#leastDamage(target);
    return damage === 0 || (damage < LETHAL && this.#wants(target, { ...spent, damage: spent.damage + damage }));
  }

  /** Of a lift, on this very flight. */
  canGetTo(target: Target): boolean {
    if (!this.isWorthTrying(target)) return false;
    const { lift, box, stretch } = target;
    if (!lift || isStill(lift)) return true;
    const { prospect } = this;
    const { jumps, dashes } = prospect;
    const beat = Math.ceil(LIFT_BEAT / this.#sim.rules.dt);
    for (let ticks = 0; slackOf(prospect, box, jumps, dashes, ticks - beat) >= 0; ticks += beat) {
      if (stretchOf(this.#sim, lift, ticks) !== stretch) continue;
      if (slackOf(prospect, liftBox(this.#sim, lift, ticks), jumps, dashes, ticks - beat) > -0.25) return true;
    }
    return false;
  }

  #wants(target: Target, spent: Cost): boolean {
    return isWanted(this.#purpose, this.#focus, target, spent);
  }

  #fewestMoves(box: Box): number {
    const { prospect } = this;
    if (this.#sim.rules.tuning.wall_refills) return 0;
    for (let moves = 0; ; moves++) {
      for (let jumps = Math.max(moves - prospect.dashes, 0); jumps <= Math.min(moves, prospect.jumps); jumps++)
        if (slackOf(prospect, box, jumps, moves - jumps) >= 0) return moves;
    }
  }

  /** Only the feet are hurt: a corner or a rope stops any fall for free, and any jump or dash begins it anew. */
  #leastDamage({ kind, place, box }: Target): number {
    const { y, jumps, dashes, isDrifting } = this.prospect;
    if (kind !== "stand" || place!.isCorner || jumps + dashes > 0) return 0;
    const { fall_tiers, fall_tier_epsilon, ledge_grab, hitbox_h } = this.#sim.rules.tuning;
    // A body that has yet to set out can first hang from the lip.
    const fallen = !isDrifting
      ? -hitbox_h * Number(ledge_grab)
      : hasCoyoteJump(this.#sim)
        ? 0
        : readFall(this.#sim).tiles;
    return fall_tiers[tiersMet(fall_tiers, fallen + box.top - y, fall_tier_epsilon) - 1]?.damage ?? 0;
  }
}

/** Where the centre and the feet must be to stand on the lift, so many ticks from now. */
export function liftBox(sim: Sim, lift: Lift, later: number): Box {
  const { x, y } = liftPlace(sim, lift, later);
  const half = sim.body.width / 2;
  return { left: x - half, right: x + lift.width + half, top: y, bottom: y };
}
