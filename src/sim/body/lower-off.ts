import { ticksOf } from "../tuning/rules.ts";
import { distanceToLip, EPSILON, floorUnder, isClear, type Wall, xAgainst } from "./collision.ts";
import { setCrouched } from "./crouch.ts";
import { canHang, grip, hangX } from "./grab-ledge.ts";
import type { Input } from "./listen.ts";
import { approach, moveTo } from "./move.ts";
import { type Sim, takeHold } from "./sim.ts";
import { isGrounded, type Side } from "./state.ts";

/** How far the body may go this tick: all that its speed asks for, unless it is crouched and comes to a lip. */
export function stopAtLip(sim: Sim, input: Input): number {
  const { body, memory, rules } = sim;
  const dx = body.vx * rules.dt;
  const side = (Math.sign(dx) || input.across) as Side | 0;
  const toLip = memory.crouched && isGrounded(body) && side !== 0 ? distanceToLip(sim, side, Math.abs(dx)) : undefined;
  if (side === 0 || toLip === undefined) {
    memory.lipTicks = 0;
    return dx;
  }
  memory.lipTicks = toLip === 0 && input.across === side ? memory.lipTicks + 1 : 0;
  if (memory.lipTicks < Math.max(ticksOf(rules, "lower_off_hold"), 1)) return side * toLip;
  // Where it could not hang, it crawls off.
  return beginLowering(sim, side) ? 0 : dx;
}

function beginLowering(sim: Sim, side: Side): boolean {
  const { body, memory, until, rules } = sim;
  const floor = floorUnder(sim);
  if (!floor || floor.lift) return false;
  const wall: Wall = { column: side > 0 ? floor.lastColumn : floor.firstColumn, side: -side as Side };
  const outX = xAgainst(sim, wall);
  const half = body.width / 2;
  const possible =
    rules.tuning.ledge_grab &&
    Math.abs(body.y - floor.row) <= EPSILON &&
    canHang(sim, wall, floor.row) &&
    isClear(sim, Math.min(body.x, outX) - half, body.y - body.height, Math.max(body.x, outX) + half, body.y);
  if (!possible) return false;
  grip(sim, wall, floor.row);
  takeHold(sim, "lower_off");
  until.buffer = 0;
  memory.lowering = Math.max(ticksOf(rules, "lower_off_time"), 1);
  return true;
}

/** Out past the lip, then down until the head is level with it, at an even pace. */
export function lowerOff(sim: Sim): boolean {
  const { body, memory } = sim;
  if (body.state !== "lower_off") return false;
  const endX = hangX(sim);
  const endY = memory.gripRow + sim.rules.tuning.hitbox_h;
  const across = Math.abs(endX - body.x);
  const stride = (across + endY - body.y) / memory.lowering--;
  moveTo(sim, approach(body.x, endX, stride), body.y);
  if (body.x === endX) moveTo(sim, endX, approach(body.y, endY, Math.max(stride - across, 0)));

  if (memory.lowering === 0) {
    setCrouched(sim, false);
    body.state = "hang";
    body.facing = memory.gripSide;
  }
  return true;
}
