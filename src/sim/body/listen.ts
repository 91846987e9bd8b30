import { ticksOf } from "../tuning/rules.ts";
import type { Buttons, Sim } from "./sim.ts";
import { isOnLedge, type Side, takesPresses } from "./state.ts";

export type Input = Readonly<{
  /** Left with right cancels. */
  across: Side | 0;
  up: boolean;
  down: boolean;
  run: boolean;
  jump: boolean;
  /** The rope button went down on this tick. */
  throws: boolean;
}>;

/** Notices presses and turns the body. */
export function listen(sim: Sim, buttons: Buttons): Input {
  const { body, memory, tick, until } = sim;
  const jump = Boolean(buttons.jump);
  const rope = Boolean(buttons.rope);
  const across = ((buttons.right ? 1 : 0) - (buttons.left ? 1 : 0)) as Side | 0;

  const attentive = takesPresses(body);
  // One more than the buffer, because a press always counts on its own tick.
  if (attentive && jump && !memory.jumpWasDown) until.buffer = tick + ticksOf(sim.rules, "jump_buffer") + 1;
  const throws = attentive && rope && !memory.ropeWasDown;
  memory.jumpWasDown = jump;
  memory.ropeWasDown = rope;

  if (across !== 0 && !isOnLedge(body)) body.facing = across;
  return { across, up: Boolean(buttons.up), down: Boolean(buttons.down), run: Boolean(buttons.run), jump, throws };
}
