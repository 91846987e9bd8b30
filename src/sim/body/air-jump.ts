import { constants } from "../tuning/constants.ts";
import { announce, type Sim, takeOff } from "./sim.ts";

/** Boosts multiply, so they stop at a speed that the body could be given anyway. */
export const BOOST_LIMIT = constants.run_speed.range[1];

/** Spends a press that no floor or wall has used. */
export function airJump(sim: Sim): void {
  const { body, memory, tick, until, rules } = sim;
  if (tick >= until.buffer || airJumpsLeft(sim) === 0) return;
  memory.airJumpsUsed++;
  takeOff(sim, rules.airJump);
  body.vx = Math.min(Math.max(body.vx * rules.tuning.air_jump_boost, -BOOST_LIMIT), BOOST_LIMIT);
  announce(sim, { type: "jump", from: "air" });
}

export const airJumpsLeft = ({ memory, rules }: Sim): number =>
  Math.max(rules.tuning.air_jumps - memory.airJumpsUsed, 0);
