import { gapToWall } from "../body/collision.ts";
import type { Input } from "../body/listen.ts";
import type { Buttons, Sim } from "../body/sim.ts";
import type { Side } from "../body/state.ts";
import { steer } from "../body/steer.ts";
import { type Gait, topSpeed } from "./jump.ts";

/** A `slide` presses nothing: it waits on a wall until that has given back the moves, and the dash is ready. */
export type Move = "jump" | "air_jump" | "wall_jump" | "slide" | "dash_ahead" | "dash_diagonal" | "dash_up";
/** A move, made once the body falls at `sink` tiles a second. At 0 that is the apex. */
export type Leg = Readonly<{ move: Move; sink: number }>;
export type Plan = readonly Leg[];

export type Style = Readonly<{
  gaits: readonly Gait[];
  /** Whether a wall jump goes on to the opposite wall, rather than back to its own. */
  crosses?: boolean;
  /** Whether it steers only once the last move is made, to keep off a wall that would take an air jump's press. */
  keepsOff?: boolean;
}>;

export const EITHER_GAIT: readonly Gait[] = ["walk", "run"];

/** Turns a plan into each tick's buttons, heading right and holding every jump. It only presses: `step` does the rest. */
export class Pilot {
  /** How many of the plan's moves it has made. */
  made = 0;
  #side: Side = 1;
  readonly #plan: Plan;
  readonly #style: Style;

  constructor(plan: Plan, style: Style) {
    this.#plan = plan;
    this.#style = style;
  }

  get isDone(): boolean {
    return this.made === this.#plan.length;
  }

  /** To be asked once before each tick. */
  buttons(sim: Sim): Buttons {
    const { jumpWasDown } = sim.memory;
    const leg = this.#plan[this.made];
    if (!leg) return this.#steering(sim, jumpWasDown);
    const { move } = leg;
    const isJump = move === "jump" || move === "air_jump" || move === "wall_jump";
    // The button comes up a tick early, to go down again on the very tick that is wanted.
    if (isJump && jumpWasDown) return this.#steering(sim, !this.#isDue(sim, leg, 1));
    if (!this.#isDue(sim, leg, 0)) return this.#steering(sim, jumpWasDown);

    this.made++;
    if (move === "slide") return this.buttons(sim);
    if (move === "wall_jump" && this.#style.crosses) this.#side = -this.#side as Side;
    if (isJump) return this.#steering(sim, true);
    return pressing(move === "dash_up" ? 0 : this.#side, false, false, true, move !== "dash_ahead");
  }

  /** Whether to make the move on the coming tick, or so many ticks `later`. */
  #isDue(sim: Sim, { move, sink }: Leg, later: number): boolean {
    const { body, memory, until, rules } = sim;
    const { gravity, wall_jump_reach } = rules.tuning;
    const tick = sim.tick + 1 + later;
    if (move === "jump") return true;
    if (tick < until.dash) return false;
    if (move === "slide") return body.state === "wall_slide" && tick >= until.dashCooldown;

    const vy = body.vy + (1 + later) * gravity * rules.dt;
    if (vy < 0) return false;
    if (move === "wall_jump") {
      const closing = later * Math.max(body.vx * this.#side, 0) * rules.dt;
      return gapToWall(sim, this.#side, wall_jump_reach + closing) !== undefined;
    }
    if (move !== "air_jump" && (tick < until.dashCooldown || memory.dashWasDown)) return false;
    // Falling buys time to cover ground, and at the wall there is none left to cover.
    return vy >= sink || gapToWall(sim, this.#side, 0) !== undefined;
  }

  #steering(sim: Sim, jump: boolean): Buttons {
    const { gaits, keepsOff } = this.#style;
    if (keepsOff && !this.isDone) return pressing(0, false, jump);
    const gait = quickestGait(sim, this.#side, gaits);
    return pressing(gait ? this.#side : 0, gait === "run", jump);
  }
}

/** Whatever leaves the body fastest toward a side. That may be none: letting go can keep a dash's speed, or lose a kick's sooner. */
export function quickestGait(sim: Sim, side: Side, gaits: readonly Gait[]): Gait | undefined {
  const { tuning } = sim.rules;
  let gait = gaits[0]!;
  for (const other of gaits) if (topSpeed(tuning, other) > topSpeed(tuning, gait)) gait = other;
  const speed = sim.body.vx * side;
  if (speed >= 0 && speed <= topSpeed(tuning, gait)) return gait;

  const speedWith = (across: Side | 0, each: Gait): number => side * speedAfter(sim, across, each === "run");
  for (const other of gaits) if (speedWith(side, other) > speedWith(side, gait)) gait = other;
  return speedWith(0, gait) > speedWith(side, gait) ? undefined : gait;
}

function pressing(across: Side | 0, run: boolean, jump: boolean, dash = false, up = false): Buttons {
  return { left: across < 0, right: across > 0, run: run && across !== 0, jump, dash, up };
}

/** Tries the rule for steering and takes it back, which costs far less than a tick of a copy. */
function speedAfter(sim: Sim, across: Side | 0, run: boolean): number {
  const { body, memory } = sim;
  const { vx } = body;
  const { pace } = memory;
  const input: Input = {
    across,
    run,
    up: false,
    down: false,
    jump: false,
    throws: false,
    dashes: false,
    pressesUp: false,
  };
  steer(sim, input);
  const after = body.vx;
  body.vx = vx;
  memory.pace = pace;
  return after;
}
