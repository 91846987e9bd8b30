import { ticksOf } from "../tuning/rules.ts";
import { floorUnder } from "./collision.ts";
import type { Input } from "./listen.ts";
import { liftPlace } from "./live-things.ts";
import { announce, kick, type Sim, takeOff } from "./sim.ts";
import { isGrounded } from "./state.ts";

/** Spends a remembered press, from the ground, a rope or thin air just past an edge. */
export function jump(sim: Sim, input: Input): void {
  const { body, tick, until, rules } = sim;
  const onRope = body.state === "rope";
  if (tick >= until.buffer || !(isGrounded(body) || onRope || tick < until.coyote)) return;

  takeOff(sim);
  if (onRope) {
    kick(sim, input.across * rules.tuning.rope_jump_kick);
    // At least this tick, or a held up would catch the rope before the body had left it.
    until.ropeLockout = tick + Math.max(ticksOf(rules, "rope_lockout_jump"), 1);
  }
  announce(sim, { type: "jump" });
}

/** Whether a press on the next tick would still be in coyote time. */
export const hasCoyoteJump = ({ tick, until }: Sim): boolean => tick + 1 < until.coyote;

/** Down with jump, with nothing but platform underfoot, spends the press on falling through it. */
export function dropThrough(sim: Sim, input: Input): boolean {
  const { body, tick, until } = sim;
  if (tick >= until.buffer || !input.down || !isGrounded(body)) return false;
  const floor = floorUnder(sim);
  if (floor?.isOneWay === false) return false;
  until.buffer = 0;
  body.state = "fall";
  // From rest, the body would only come down on a sinking lift again.
  if (floor?.lift) body.vy = Math.max(liftPlace(sim, floor.lift, 1).y - floor.y, 0) / sim.rules.dt;
  return true;
}
