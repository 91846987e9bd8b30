import { type Air, airOf, toTicks } from "./air.ts";
import type { NumberKey, Tuning } from "./constants.ts";
import { type FallTable, fallTable } from "./fall-table.ts";
import { type Launch, solveLaunch } from "./launch.ts";
import { resolveTuning } from "./resolve.ts";

/** A tuning with everything that follows from it, worked out once so that `step` only adds and multiplies. */
export type Rules = Readonly<{
  tuning: Tuning;
  dt: number;
  air: Air;
  launch: Launch;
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
  return {
    tuning,
    dt: air.dt,
    air,
    launch: solveLaunch(tuning),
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
  const jump_ramp_from = Number(rulesOf(tuning).launch.rampFraction.toFixed(3));
  return { jump_ramp_from, ...steeringOf(tuning) }[key as "jump_ramp_from" | keyof Steering];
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
