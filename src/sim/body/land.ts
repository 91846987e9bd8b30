import { heightAfter } from "../tuning/fall-table.ts";
import { LETHAL, tiersMet } from "../tuning/fall-tiers.ts";
import type { Input } from "./listen.ts";
import { endHold, refill } from "./memory.ts";
import { announce, type Sim } from "./sim.ts";
import { isAirborne, type State } from "./state.ts";

export type FallReading = Readonly<{ tiles: number; tier: number; damage: number }>;

/** What the fall so far would cost if it ended now. Tier 0 is free. */
export function readFall({ body, rules }: Sim): FallReading {
  const { fall_tiers, fall_tier_epsilon } = rules.tuning;
  const tiles = heightAfter(rules.falls, body.fallTime);
  const tier = tiersMet(fall_tiers, tiles, fall_tier_epsilon);
  return { tiles, tier, damage: tier === 0 ? 0 : fall_tiers[tier - 1]!.damage };
}

/** The feet are on a floor, whether they have just come down on it or never left. */
export function land(sim: Sim, input: Input): void {
  const { body, memory, until } = sim;
  // Under heavy gravity a whole fall can fit in the tick that walked off the edge.
  if (isAirborne(body) || body.fallTime > 0) {
    const { tiles, damage } = readFall(sim);
    body.hp = damage >= LETHAL ? 0 : Math.max(body.hp - damage, 0);
    announce(sim, { type: "land", tiles, damage });
  }
  body.vy = body.fallTime = until.coyote = 0;
  endHold(memory);
  body.state = gait(sim, input);
}

/** A floor, a ledge or a rope gives back what was spent in the air, and ends what a wall began. */
export function recover({ body, memory, until }: Sim): void {
  if (isAirborne(body)) return;
  refill(memory);
  until.wallCoyote = until.wallLock = 0;
}

function gait({ body, memory, rules }: Sim, input: Input): State {
  if (memory.crouched) return "crouch";
  if (body.vx === 0) return "stand";
  return input.run || Math.abs(body.vx) > rules.tuning.walk_speed ? "run" : "walk";
}

/** The one way to die: no health left, or wholly below the room. */
export function checkDeath(sim: Sim): void {
  const { body } = sim;
  if (body.hp > 0 && body.y - body.height < sim.room.height) return;
  body.state = "dead";
  body.hp = body.vx = body.vy = 0;
  announce(sim, { type: "death" });
}
