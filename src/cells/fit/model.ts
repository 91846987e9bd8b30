import {
  type Air,
  type AirConstants,
  airOf,
  isHeld,
  NOT_HELD,
  type Thrust,
  velocityAfter,
} from "../../sim/tuning/air.ts";
import { constants, type Tuning } from "../../sim/tuning/constants.ts";
import { apexOf } from "../../sim/tuning/launch.ts";
import type { Axis, Values } from "./least-squares.ts";
import type { Measured, MeasuredJump } from "./measured.ts";

// A jump as a list of numbers to search. It holds the launch speed and ramp fraction themselves, rather than the apexes
// that they are solved from, and is flown by the rule of the air with no room: so a trial takes microseconds.

/** `given` constants are not searched. `base` has them, and the plainest value of the others. */
export type Problem = Measured & Readonly<{ base: Tuning; given: Partial<Tuning> }>;
export type Mode = Tuning["jump_hold_mode"];

/** What is searched. The values are these, and then for each jump how many seconds after its points begin it launches. */
export const parameters = [
  "launch_speed",
  "jump_ramp_from",
  "gravity",
  "jump_hold_time",
  "terminal_velocity",
  "jump_release_lag",
  "fall_gravity",
  "apex_hang_speed",
  "apex_hang_gravity",
] as const;
export type Parameter = (typeof parameters)[number];

const at = Object.fromEntries(parameters.map((parameter, index) => [parameter, index])) as Record<Parameter, number>;

export const latenessIn = (values: Values): Values => values.slice(parameters.length);
export const pressTicksOf = ({ pressSeconds }: MeasuredJump, tickRate: number): number =>
  Math.max(Math.round(pressSeconds * tickRate), 1);

export function axisOf(parameter: Parameter): Axis {
  if (parameter === "launch_speed") return { index: at[parameter], range: [0.01, 1000] };
  // At full gravity a hang is none, and would serve only to switch fall_gravity off for the held jump.
  return { index: at[parameter], range: parameter === "apex_hang_gravity" ? [0.1, 0.9] : constants[parameter].range };
}

export function jumpIn(values: Values, mode: Mode, tickRate: number): AirConstants & Thrust {
  return {
    tick_rate: tickRate,
    jump_hold_mode: mode,
    speed: values[at.launch_speed]!,
    rampFraction: values[at.jump_ramp_from]!,
    gravity: values[at.gravity]!,
    jump_hold_time: values[at.jump_hold_time]!,
    terminal_velocity: values[at.terminal_velocity]!,
    jump_release_lag: values[at.jump_release_lag]!,
    fall_gravity: values[at.fall_gravity]!,
    apex_hang_speed: values[at.apex_hang_speed]!,
    apex_hang_gravity: values[at.apex_hang_gravity]!,
  };
}

/** How far above each point these values pass, in tiles. Missing a given apex counts `apexWeight` times over. */
export function errorsOf({ jumps, base, given }: Problem, mode: Mode, values: Values, apexWeight = 1): number[] {
  const trial = jumpIn(values, mode, base.tick_rate);
  const air = airOf(trial);
  const errors: number[] = [];
  for (const [index, jump] of jumps.entries())
    addErrorsOf(air, trial, jump, values[parameters.length + index]!, errors);
  if (given.jump_apex_tap) errors.push(apexWeight * (apexOf(air, trial, 1) - given.jump_apex_tap));
  if (given.jump_apex_held) errors.push(apexWeight * (apexOf(air, trial, Infinity) - given.jump_apex_held));
  return errors;
}

/** A point between two ticks is compared with the line between them. */
function addErrorsOf(air: Air, thrust: Thrust, jump: MeasuredJump, late: number, errors: number[]): void {
  const pressTicks = pressTicksOf(jump, 1 / air.dt);
  let vy = -thrust.speed;
  let height = 0;
  let before = 0;
  let tick = 0;
  for (const point of jump.points) {
    const ticks = Math.max(point.seconds - late, 0) / air.dt;
    for (; tick < ticks - 1e-9; tick++) {
      vy = velocityAfter(air, thrust, vy, isHeld(air, tick, pressTicks) ? tick : NOT_HELD);
      before = height;
      height = Math.max(height - vy * air.dt, 0);
    }
    errors.push(height + (before - height) * (tick - ticks) - point.height);
  }
}
