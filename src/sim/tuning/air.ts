import type { Tuning } from "./constants.ts";

// The vertical rule of an airborne tick. `step`, the solver and the fall table all integrate with these.

export type Air = Readonly<{
  dt: number;
  gravity: number;
  fallGravity: number;
  terminalVelocity: number;
  mode: Tuning["jump_hold_mode"];
  holdTime: number;
  /** For how many ticks holding lightens gravity. */
  holdTicks: number;
  lagTicks: number;
  hangSpeed: number;
  hangGravity: number;
}>;

/** The solver's two unknowns. */
export type Thrust = Readonly<{ speed: number; rampFraction: number }>;

/** For a rise that no button began, so that no release cuts it short. */
export const UNCUT: Thrust = { speed: Number.MAX_VALUE, rampFraction: 1 };

/** In place of an air tick: there is no jump, or it no longer counts as held. */
export const NOT_HELD = -1;

export function toTicks(seconds: number, tickRate: number): number {
  return Math.max(0, Math.ceil(seconds * tickRate - 1e-9));
}

// biome-ignore format: a line for the fall and one for the jump
export type AirConstants = Pick<Tuning,
  | "tick_rate" | "gravity" | "fall_gravity" | "terminal_velocity"
  | "jump_hold_mode" | "jump_hold_time" | "jump_release_lag" | "apex_hang_speed" | "apex_hang_gravity"
>;

export function airOf(tuning: AirConstants): Air {
  const { tick_rate, jump_hold_mode, jump_hold_time } = tuning;
  return {
    dt: 1 / tick_rate,
    gravity: tuning.gravity,
    fallGravity: tuning.fall_gravity,
    terminalVelocity: tuning.terminal_velocity,
    mode: jump_hold_mode,
    holdTime: jump_hold_time,
    holdTicks: jump_hold_mode === "cut" ? 0 : toTicks(jump_hold_time, tick_rate),
    lagTicks: Math.round(tuning.jump_release_lag * tick_rate),
    hangSpeed: tuning.apex_hang_speed,
    hangGravity: tuning.apex_hang_gravity,
  };
}

/** Whether this air tick of a jump counts as held. Tick 0 always does, however short the press. */
export function isHeld(air: Air, airTick: number, pressTicks: number): boolean {
  return airTick < Math.max(pressTicks, 1) + air.lagTicks;
}

/** The downward velocity after one tick. `heldTick` is the air tick of a held jump, or NOT_HELD. */
export function velocityAfter(air: Air, { speed, rampFraction }: Thrust, vy: number, heldTick: number): number {
  if (heldTick !== NOT_HELD && heldTick < air.holdTicks && vy < 0) return boost(air, rampFraction, vy, heldTick);
  const next = accelerate(air, vy, gravityShare(air, vy, heldTick));
  return air.mode === "cut" && heldTick === NOT_HELD ? Math.max(next, 0 - rampFraction * speed) : next;
}

function boost(air: Air, fraction: number, vy: number, airTick: number): number {
  if (air.mode === "ramp") return accelerate(air, vy, fraction + ((1 - fraction) * airTick * air.dt) / air.holdTime);
  const next = accelerate(air, vy, fraction);
  // What is left of the tick past the peak gets full gravity, or rounding would decide a peak at exactly 0.
  return next > 0 ? Math.min(next / fraction, air.terminalVelocity) : next;
}

/** The share of gravity on a tick that holding does not boost. */
export function gravityShare(air: Air, vy: number, heldTick: number): number {
  if (heldTick !== NOT_HELD && Math.abs(vy) < air.hangSpeed) return air.hangGravity;
  return vy < 0 ? 1 : air.fallGravity;
}

/** The downward velocity after one tick under `share` of gravity. */
export function accelerate(air: Air, vy: number, share: number): number {
  return Math.min(vy + share * air.gravity * air.dt, air.terminalVelocity);
}
