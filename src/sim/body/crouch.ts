import { fits } from "./collision.ts";
import type { Input } from "./listen.ts";
import type { Sim } from "./sim.ts";
import { isGrounded } from "./state.ts";

/** The body shrinks with its feet planted, and stays small until there is room to stand. */
export function crouch(sim: Sim, input: Input): void {
  const { body, memory } = sim;
  if (input.down && isGrounded(body)) setCrouched(sim, true);
  else if (memory.crouched && fits(sim, body.x, body.y, sim.rules.tuning.hitbox_h)) setCrouched(sim, false);
}

export function setCrouched(sim: Sim, crouched: boolean): void {
  const { hitbox_h, hitbox_h_crouch } = sim.rules.tuning;
  sim.memory.crouched = crouched;
  sim.body.height = crouched ? hitbox_h_crouch : hitbox_h;
}
