import { ticksOf } from "../tuning/rules.ts";
import type { Input } from "./listen.ts";
import { hasRock } from "./live-tiles.ts";
import { canMantle } from "./mantle.ts";
import { kick, type Sim } from "./sim.ts";
import { isOnLedge } from "./state.ts";

/** A corner that has crumbled drops whoever hangs from it, climbs it or lowers off it. */
export function loseCorner(sim: Sim): void {
  const { body, memory } = sim;
  if (isOnLedge(body) && !hasRock(sim, memory.gripColumn, memory.gripRow)) body.state = "fall";
}

/** Returns false if the body is not hanging, or has just begun a mantle. */
export function hang(sim: Sim, input: Input): boolean {
  const { body, memory, tick, until, rules } = sim;
  if (body.state !== "hang") return false;
  if (tick >= until.buffer) return true;

  until.buffer = 0;
  if (input.down || input.across === -memory.gripSide) {
    body.state = "fall";
    until.hangLockout = tick + ticksOf(rules, "hang_lockout");
    if (!input.down) kick(sim, input.across * rules.tuning.hang_kick);
    if (input.across !== 0) body.facing = input.across;
    return true;
  }
  if (!canMantle(sim)) return true;
  body.state = "climb_up";
  return false;
}
