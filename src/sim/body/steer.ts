import type { Input } from "./listen.ts";
import { approach } from "./move.ts";
import type { Sim } from "./sim.ts";
import { isGrounded } from "./state.ts";

export function steer(sim: Sim, input: Input): void {
  const { body, memory, rules } = sim;
  const { tuning } = rules;
  if (sim.tick < sim.until.wallLock) return;
  const grounded = isGrounded(body);
  if (!grounded && input.across === 0) {
    drift(sim);
    return;
  }
  const upright = input.run ? tuning.run_speed : tuning.walk_speed;
  const cap = grounded && memory.crouched ? tuning.crawl_speed : upright;
  const speed = Math.abs(body.vx);
  // After release, or above the cap, speed is lost at the pace at which it was gained.
  const isBraking = input.across === 0 || speed > cap;
  if (!isBraking) memory.pace = cap;
  const control = grounded ? 1 : tuning.air_control;
  const gain = memory.pace * rules.gainPerTick * control;

  let change = isBraking ? memory.pace * rules.brakePerTick * control : gain;
  if (body.vx * input.across < 0) {
    const turn = memory.pace * rules.turnPerTick * (grounded ? 1 : rules.airTurn);
    // A turn ends at rest, and what is left of that tick accelerates.
    change = turn > speed ? gain + speed * (1 - gain / turn) : turn;
  }
  body.vx = approach(body.vx, input.across * cap, change);
}

function drift({ body, memory, rules }: Sim): void {
  const { air_brake } = rules.tuning;
  body.vx *= rules.dragPerTick;
  if (air_brake > 0) body.vx = approach(body.vx, 0, memory.pace * rules.brakePerTick * air_brake);
}
