import { type Air, airOf, type Thrust, toTicks } from "./air.ts";
import { constants, type NumberKey, type Tuning } from "./constants.ts";
import { type FallTable, fallTable } from "./fall-table.ts";
import { type Launch, solveLaunch, thrustForHeld } from "./launch.ts";
import { resolveTuning } from "./resolve.ts";

/** A tuning with everything that follows from it, worked out once so that `step` only adds and multiplies. */
export type Rules = Readonly<{
  tuning: Tuning;
  dt: number;
  air: Air;
  launch: Launch;
  airJump: Thrust;
  wallJump: Thrust;
  dash: Readonly<{ ticks: number; speed: number; exitSpeed: number }>;
  falls: FallTable;
  /** The share of a speed cap that one tick of steering on the ground gains. */
  gainPerTick: number;
  /** The same, for what a tick of braking loses, and a tick of turning. */
  brakePerTick: number;
  turnPerTick: number;
  /** Turning in the air, as a share of the ground's. */
  airTurn: number;
  /** The share of unsteered air speed that one tick keeps. */
  dragPerTick: number;
}>;

// Instant acceleration stays finite, so that multiplying it by no air control gives 0 rather than NaN.
const INSTANT = 1e12;

const known = new WeakMap<Tuning, Rules>();

export function rulesOf(tuning: Tuning): Rules {
  let rules = known.get(tuning);
  if (!rules) {
    rules = deriveRules(resolveTuning(tuning));
    known.set(tuning, rules).set(rules.tuning, rules);
  }
  return rules;
}

function deriveRules(tuning: Tuning): Rules {
  const air = airOf(tuning);
  const perTick = (seconds: number): number => Math.min(air.dt / seconds, INSTANT);
  const steering = steeringOf(tuning);
  const launch = solveLaunch(tuning);
  const dashTicks = toTicks(tuning.dash_time, tuning.tick_rate);
  return {
    tuning,
    dt: air.dt,
    air,
    launch,
    airJump: thrustForHeld(air, launch, tuning.air_jump_apex),
    wallJump: thrustForHeld(air, launch, tuning.wall_jump_apex),
    dash: {
      ticks: dashTicks,
      speed: tuning.dash_distance / (dashTicks * air.dt),
      exitSpeed: tuning.dash_exit_speed === "auto" ? tuning.walk_speed : tuning.dash_exit_speed,
    },
    falls: fallTable(air),
    gainPerTick: perTick(tuning.ground_accel_time),
    brakePerTick: perTick(steering.ground_brake_time),
    turnPerTick: perTick(steering.ground_turn_time),
    airTurn: steering.air_turn,
    // Rounded, because engines may differ in the last digits of a power.
    dragPerTick: Math.round(0.5 ** (air.dt / tuning.air_drag_halflife) * 1e12) / 1e12,
  };
}

/** The constants that always hold a number. */
type PlainKey = { [Key in NumberKey]: Tuning[Key] extends number ? Key : never }[NumberKey];

/** How many ticks a constant lasts. It must be one in seconds. */
export const ticksOf = ({ tuning }: Rules, key: PlainKey): number => toTicks(tuning[key], tuning.tick_rate);

/** A constant's value, or about what `auto` comes to. */
export function numberIn(tuning: Tuning, key: NumberKey): number {
  const value = tuning[key];
  if (value !== "auto") return value;
  const { launch, dash } = rulesOf(tuning);
  const apex = Math.min(Number(launch.apexHeld.toFixed(3)), constants.air_jump_apex.range[1]);
  const solved: Record<Exclude<NumberKey, PlainKey>, number> = {
    ...steeringOf(tuning),
    jump_ramp_from: Number(launch.rampFraction.toFixed(3)),
    air_jump_apex: apex,
    wall_jump_apex: apex,
    dash_exit_speed: dash.exitSpeed,
  };
  return solved[key as keyof typeof solved];
}

type Steering = Readonly<Record<"ground_brake_time" | "ground_turn_time" | "air_turn", number>>;

/** The constants of steering that follow others when they are `auto`. */
function steeringOf(tuning: Tuning): Steering {
  const given = (key: keyof Steering, otherwise: number): number => (tuning[key] === "auto" ? otherwise : tuning[key]);
  const ground_brake_time = given("ground_brake_time", tuning.ground_accel_time);
  return {
    ground_brake_time,
    // Pressing against the motion should never stop it more slowly than letting go does.
    ground_turn_time: given("ground_turn_time", Math.min(tuning.ground_accel_time, ground_brake_time)),
    air_turn: given("air_turn", tuning.air_control),
  };
}
