import { gravityShare, isHeld, NOT_HELD, velocityAfter } from "../tuning/air.ts";
import type { Input } from "./listen.ts";
import { endHold } from "./memory.ts";
import type { Sim } from "./sim.ts";

/**
 * Applies gravity, on the ground too, where the floor then cancels it: so a body drops on the very tick
 * that it lines up with a gap. Returns how much of the tick counts as falling, in seconds.
 */
export function fall(sim: Sim, input: Input): number {
  const { body } = sim;
  const { air, launch } = sim.rules;
  const before = body.vy;
  const heldTick = holdOn(sim, input);
  body.vy = velocityAfter(air, sim.memory.thrust ?? launch, before, heldTick);

  // A tick that peaks or hangs counts for as long as a plain fall takes to gain the same speed.
  if (body.vy <= 0) return 0;
  if (before < 0) return body.vy / (air.gravity * air.fallGravity);
  return air.dt * (gravityShare(air, before, heldTick) / air.fallGravity);
}

/** Counts this tick of a jump and returns its number, or NOT_HELD once holding is over. */
function holdOn({ body, memory, rules: { air } }: Sim, input: Input): number {
  if (memory.heldTicks === NOT_HELD) return NOT_HELD;
  // A press that has missed a tick never catches up, so pressing again renews nothing.
  if (input.jump && memory.pressTicks === memory.heldTicks) memory.pressTicks++;
  const isPastHang = body.vy >= air.hangSpeed;
  if (!isPastHang && isHeld(air, memory.heldTicks, memory.pressTicks)) return memory.heldTicks++;
  endHold(memory);
  return NOT_HELD;
}
