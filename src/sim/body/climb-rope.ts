import { ticksOf } from "../tuning/rules.ts";
import { ceilingWithin, firstTile, fits, floorWithin } from "./collision.ts";
import { setCrouched } from "./crouch.ts";
import type { Input } from "./listen.ts";
import { isRope } from "./live-tiles.ts";
import { moveTo } from "./move.ts";
import type { Sim } from "./sim.ts";

/** Returns false if the body is not on a rope, or is about to jump off it. */
export function climbRope(sim: Sim, input: Input): boolean {
  const { body, memory, tick, until, rules } = sim;
  if (body.state !== "rope" || tick < until.buffer) return false;
  if (memory.crouched && canUnfold(sim)) setCrouched(sim, false);
  const stride = rules.tuning.rope_climb_speed * rules.dt;
  const from = body.y;
  if (input.up && !input.down) climbUp(sim, stride);
  else if (input.down && !input.up) climbDown(sim, stride);
  // A body that has let go, or stepped off, starts from rest.
  body.vy = body.state !== "rope" || body.y === from ? 0 : Math.sign(body.y - from) * rules.tuning.rope_climb_speed;
  return true;
}

/** There must be room to stand, and rope where the head would then be. */
function canUnfold(sim: Sim): boolean {
  const { x, y } = sim.body;
  const { hitbox_h } = sim.rules.tuning;
  return fits(sim, x, y, hitbox_h) && isRope(sim, sim.memory.gripColumn, firstTile(y - hitbox_h));
}

function climbUp(sim: Sim, stride: number): void {
  const { x, y, height } = sim.body;
  const goal = ceilingWithin(sim, stride)?.y ?? y - height - stride;
  let top = firstTile(y - height);
  while (top > goal && isRope(sim, sim.memory.gripColumn, top - 1)) top--;
  moveTo(sim, x, Math.max(goal, top) + height);
}

function climbDown(sim: Sim, stride: number): void {
  const { body, memory, tick, until } = sim;
  const floor = floorWithin(sim, stride, isPassedByRope);
  const goal = floor?.y ?? body.y + stride;
  for (let row = firstTile(body.y - body.height) + 1; row <= firstTile(goal - body.height); row++) {
    if (isRope(sim, memory.gripColumn, row)) continue;
    moveTo(sim, body.x, Math.min(row + body.height, goal));
    body.state = "fall";
    until.ropeLockout = tick + ticksOf(sim.rules, "rope_lockout");
    return;
  }
  moveTo(sim, body.x, goal);
  if (floor) body.state = memory.crouched ? "crouch" : "stand";
}

/** A climber passes any platform that the rope passes, and stands on one that it only reaches. */
const isPassedByRope = (sim: Sim, y: number): boolean => isRope(sim, sim.memory.gripColumn, firstTile(y));
