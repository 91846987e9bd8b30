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
  /** Whether the rope button, the dash button and up went down on this tick. */
  throws: boolean;
  dashes: boolean;
  pressesUp: boolean;
}>;

// biome-ignore format: one line reads best
const NO_INPUT: Input = { across: 0, up: false, down: false, run: false, jump: false, throws: false, dashes: false, pressesUp: false };

/** Notices presses and turns the body. While it taps, it heeds nothing. */
export function listen(sim: Sim, buttons: Buttons): Input {
  const { body, memory, tick, until } = sim;
  const jump = Boolean(buttons.jump);
  const rope = Boolean(buttons.rope);
  const dash = sim.rules.tuning.dash_count > 0 && Boolean(buttons.dash);
  const up = Boolean(buttons.up);
  const across = ((buttons.right ? 1 : 0) - (buttons.left ? 1 : 0)) as Side | 0;

  const isTapping = tick < until.tap;
  const attentive = takesPresses(body) && !isTapping;
  // One more than the buffer, because a press always counts on its own tick.
  if (attentive && jump && !memory.jumpWasDown) until.buffer = tick + ticksOf(sim.rules, "jump_buffer") + 1;
  const throws = attentive && rope && !memory.ropeWasDown;
  const dashes = attentive && dash && !memory.dashWasDown;
  const pressesUp = up && !memory.upWasDown;
  memory.jumpWasDown = jump;
  memory.ropeWasDown = rope;
  memory.dashWasDown = dash;
  memory.upWasDown = up;
  if (isTapping) return NO_INPUT;

  const canTurn = !isOnLedge(body) && tick >= until.dash && tick >= until.wallLock;
  if (across !== 0 && canTurn) body.facing = across;
  return { across, up, down: Boolean(buttons.down), run: Boolean(buttons.run), jump, throws, dashes, pressesUp };
}
