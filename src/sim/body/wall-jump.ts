import { ticksOf } from "../tuning/rules.ts";
import { gapToWall } from "./collision.ts";
import { refill } from "./memory.ts";
import { announce, kick, type Sim, takeOff } from "./sim.ts";
import { isAirborne, type Side } from "./state.ts";

/** Spends a press that no floor has used on a wall that is within reach, or was until just now. */
export function wallJump(sim: Sim): void {
  const { body, memory, tick, until, rules } = sim;
  if (!isAirborne(body)) return;
  const near = nearestWall(sim);
  if (tick >= until.buffer || (near === undefined && tick >= until.wallCoyote)) {
    watchWall(sim, near);
    return;
  }
  memory.wallSide = near ?? memory.wallSide;
  memory.hasKickedOff = true;
  takeOff(sim, rules.wallJump);
  body.facing = -memory.wallSide as Side;
  kick(sim, body.facing * rules.tuning.wall_jump_kick);
  until.wallLock = tick + ticksOf(rules, "wall_jump_lock");
  if (rules.tuning.wall_refills) refill(memory);
  announce(sim, { type: "jump", from: "wall" });
}

/** Keeps coyote time going beside a wall, but not while the body leaves it by a jump: that would give a second one. */
function watchWall({ body, memory, tick, until, rules }: Sim, near: Side | undefined): void {
  memory.hasKickedOff &&= near === memory.wallSide && body.vx * near < 0;
  if (near === undefined || memory.hasKickedOff) return;
  memory.wallSide = near;
  // One more than the coyote time, because it begins on the next tick.
  until.wallCoyote = tick + ticksOf(rules, "wall_coyote_time") + 1;
}

/** Between two walls as near, it is the one that the body faces. */
function nearestWall(sim: Sim): Side | undefined {
  const { facing } = sim.body;
  const behind = -facing as Side;
  const { wall_jump_reach } = sim.rules.tuning;
  const gapAhead = gapToWall(sim, facing, wall_jump_reach);
  const gapBehind = gapToWall(sim, behind, wall_jump_reach);
  if (gapBehind === undefined) return gapAhead === undefined ? undefined : facing;
  return gapAhead !== undefined && gapAhead <= gapBehind ? facing : behind;
}
