import type { Sim } from "../body/sim.ts";
import { isAirborne } from "../body/state.ts";

/** What a route has used up. Slips count only where they are limited, and air jumps and dashes until they come back. */
export type Cost = Readonly<{ damage: number; ropes: number; slips: number; airMoves: number }>;

export const costOf = ({ body, memory, rules: { tuning } }: Sim): Cost => ({
  damage: tuning.hp - body.hp,
  ropes: tuning.rope_count - body.ropes,
  slips: tuning.slip_limit > 0 ? memory.slips : 0,
  airMoves: isAirborne(body) && !tuning.wall_refills ? memory.airJumpsUsed + memory.dashesUsed : 0,
});

export const isWithin = (cost: Cost, most: Cost): boolean =>
  cost.damage <= most.damage && cost.ropes <= most.ropes && cost.slips <= most.slips && cost.airMoves <= most.airMoves;

/** The sum of what never comes back, or with a `sign` of -1 the difference. */
export const plus = (cost: Cost, more: Cost, sign = 1): Cost => ({
  damage: cost.damage + sign * more.damage,
  ropes: cost.ropes + sign * more.ropes,
  slips: cost.slips + sign * more.slips,
  airMoves: 0,
});

/** Whether, having spent this much, there is enough left to meet one of the needs. */
export const canAfford = (needs: readonly Cost[], spent: Cost, budget: Cost): boolean =>
  needs.some((need) => isWithin(plus(spent, need), budget));

/** The least cost that has the same price. */
export const leastLike = (cost: Cost): Cost =>
  cost.slips + cost.airMoves === 0 ? cost : { ...cost, slips: 0, airMoves: 0 };

/** The cheapest route has the fewest ropes, and then the least damage. */
export const priceOf = ({ ropes, damage }: Pick<Cost, "ropes" | "damage">): number => ropes * 1000 + damage;
