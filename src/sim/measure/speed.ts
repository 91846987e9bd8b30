import type { Buttons } from "../body/sim.ts";
import { start } from "../body/start.ts";
import { step } from "../body/step.ts";
import { constants, type Tuning } from "../tuning/constants.ts";
import { BODY_SPACE, flatRoom } from "./bare-rooms.ts";
import { HELD, standingJump } from "./jump.ts";

/** Speeds are shares of the top speed. */
const moves = {
  start: { from: 0, to: 1, buttons: { right: true, run: true } },
  stop: { from: 1, to: 0, buttons: {} },
  turn: { from: 1, to: -1, buttons: { left: true, run: true } },
} satisfies Record<string, Readonly<{ from: number; to: number; buttons: Buttons }>>;
/** Drag never quite stops a body, so it counts as stopped at this share of its top speed. */
const STILL = 0.01;

export type Move = keyof typeof moves;
export const moveNames = Object.keys(moves) as Move[];
type SpeedPoint = Readonly<{ seconds: number; speed: number }>;
/** A point as the buttons change, and one after every tick until the speed settles or a held jump would have landed. */
export type SpeedChange = Readonly<{ move: Move; inAir: boolean; points: readonly SpeedPoint[] }>;

/** How a run starts, stops and turns, on the ground and in the air. */
export function speedChanges(tuning: Tuning): SpeedChange[] {
  return [false, true].flatMap((inAir) =>
    moveNames.map((move) => ({ move, inAir, points: trace(tuning, move, inAir) })),
  );
}

function trace(tuning: Tuning, move: Move, inAir: boolean): SpeedPoint[] {
  const { from, to, buttons } = moves[move];
  const { run_speed, tick_rate, terminal_velocity } = tuning;
  // Two of the slowest changes, end to end.
  const most = inAir ? standingJump(tuning, HELD).landing.seconds : 2 * constants.ground_accel_time.range[1];
  const reach = Math.ceil(run_speed * most) + BODY_SPACE;
  const sim = start(flatRoom(2 * reach), tuning, {
    x: reach,
    y: inAir ? -BODY_SPACE - terminal_velocity * (most + 1) : -1,
  });
  sim.body.vx = from * run_speed;
  sim.memory.pace = run_speed;

  const points = [{ seconds: 0, speed: sim.body.vx }];
  while (Math.abs(sim.body.vx / run_speed - to) > (inAir ? STILL : 0) && sim.tick < most * tick_rate) {
    step(sim, buttons);
    points.push({ seconds: sim.tick / tick_rate, speed: sim.body.vx });
  }
  return points;
}
