import { gapToWall } from "./collision.ts";
import type { Input } from "./listen.ts";
import { endHold, refill } from "./memory.ts";
import type { Sim } from "./sim.ts";
import { isAirborne } from "./state.ts";

/** Slows a body that is about to fall along a wall which it presses into. Returns whether it does. */
export function wallSlide(sim: Sim, { across }: Input): boolean {
  const { body, memory } = sim;
  const { wall_slide_speed, wall_refills } = sim.rules.tuning;
  if (across === 0 || !isAirborne(body) || gapToWall(sim, across, 0) === undefined) return false;
  body.state = "wall_slide";
  body.vy = Math.min(body.vy, wall_slide_speed);
  body.fallTime = 0;
  endHold(memory);
  if (wall_refills) refill(memory);
  return true;
}
