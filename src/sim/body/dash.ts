import { ticksOf } from "../tuning/rules.ts";
import { ceilingWithin, floorUnder, floorWithin } from "./collision.ts";
import type { Input } from "./listen.ts";
import { refill } from "./memory.ts";
import { moveTo } from "./move.ts";
import { announce, fling, kick, type Sim, takeHold } from "./sim.ts";
import { moveAcross } from "./slopes.ts";
import { bounce, bounceAcross, springAlong } from "./spring.ts";
import { isGrounded } from "./state.ts";
import { stepUp } from "./step-up.ts";

/** Begins a dash or carries it on. Returns false if the body is not dashing. */
export function dash(sim: Sim, input: Input): boolean {
  const { body, memory, tick, until, rules } = sim;
  if (input.dashes && body.state !== "dash" && dashesLeft(sim) > 0 && tick >= until.dashCooldown) begin(sim, input);
  if (body.state !== "dash") return false;

  const { x, y } = body;
  body.vx = memory.dashX * rules.dash.speed;
  body.vy = memory.dashY * rules.dash.speed;
  const dx = body.vx * rules.dt;
  moveAcross(sim, dx, body.vy >= 0);
  if (rules.tuning.step_up > 0) stepUp(sim, x + dx, body.vy >= 0);
  if (body.x !== x + dx) body.vx = 0;
  if (!bounceAcross(sim, x, y)) dashAlong(sim, y - body.y);
  return true;
}

export const dashesLeft = ({ memory, rules }: Sim): number => Math.max(rules.tuning.dash_count - memory.dashesUsed, 0);

/** Whether a press on the next tick would begin one. */
export const isDashReady = (sim: Sim): boolean =>
  dashesLeft(sim) > 0 && sim.tick + 1 >= sim.until.dashCooldown && !sim.memory.dashWasDown;

function begin(sim: Sim, { across, up, down }: Input): void {
  const { body, memory, tick, until, rules } = sim;
  const vertical = rules.tuning.dash_aim === "eight_way" ? Number(down) - Number(up) : 0;
  if (across !== 0) body.facing = across;
  const horizontal = vertical === 0 ? body.facing : across;
  const share = horizontal !== 0 && vertical !== 0 ? Math.SQRT1_2 : 1;
  memory.dashX = horizontal * share;
  memory.dashY = vertical * share;
  memory.dashesUsed++;
  memory.isDashOnFloor = isGrounded(body);
  const coyote = memory.isDashOnFloor ? tick + ticksOf(rules, "coyote_time") + 1 : until.coyote;
  takeHold(sim, "dash");
  if (vertical >= 0) until.coyote = coyote;
  until.wallCoyote = until.wallLock = 0;
  until.dash = tick + rules.dash.ticks;
  until.dashCooldown = tick + ticksOf(rules, "dash_cooldown");
  announce(sim, { type: "dash" });
}

/** The part of a tick that goes up or down. A rise is less by what a slope or a step has `lifted` the body on the way across. */
function dashAlong(sim: Sim, lifted: number): void {
  const { body, memory, tick, until, rules } = sim;
  const isRising = body.vy < 0;
  const dy = isRising ? Math.min(body.vy * rules.dt + lifted, 0) : body.vy * rules.dt;
  const ceiling = isRising ? ceilingWithin(sim, -dy) : undefined;
  const floor = isRising ? undefined : floorWithin(sim, dy);
  const y = ceiling ? ceiling.y + body.height : (floor?.y ?? body.y + dy);
  const spring = springAlong(sim, y);
  if (floor && !spring && !memory.isDashOnFloor) {
    refill(memory);
    announce(sim, { type: "land", tiles: 0, damage: 0 });
  }
  memory.isDashOnFloor = floor !== undefined;
  moveTo(sim, body.x, spring?.y ?? y);
  if (ceiling || floor) body.vy = 0;
  // Coyote time as for a body that walks off the edge on the next tick.
  if (floor) until.coyote = tick + ticksOf(rules, "coyote_time") + 2;
  if (spring) bounce(sim, spring);
}

/** A dash whose time is up leaves the body going the same way at the exit speed, on each axis that is not blocked. */
export function endDash(sim: Sim): void {
  const { body, memory, tick, until, rules } = sim;
  if (tick < until.dash) return;
  const { exitSpeed } = rules.dash;
  kick(sim, body.vx === 0 ? 0 : memory.dashX * exitSpeed);
  fling(sim, body.vy === 0 ? 0 : memory.dashY * exitSpeed);
  if (body.vy === 0 && floorUnder(sim)) body.state = memory.crouched ? "crouch" : "stand";
}
