import { InputError } from "../../sim/common/input-error.ts";
import { airOf } from "../../sim/tuning/air.ts";
import { constants, defaults, type NumberKey, type Tuning } from "../../sim/tuning/constants.ts";
import { apexOf, launchForTap } from "../../sim/tuning/launch.ts";
import { rulesOf } from "../../sim/tuning/rules.ts";
import { describeValid } from "../../sim/tuning/validate.ts";
import type { Engine, Numbers } from "./engines.ts";

export type Setup = Readonly<{ engine: Engine; tilePx: number; tickRate: number }>;

/** The most that a tuning allows stands for no cap at all. */
const NO_CAP = constants.terminal_velocity.range[1];

export function constantsOf(setup: Setup, numbers: Numbers): Partial<Tuning> {
  const { engine, tilePx, tickRate } = setup;
  const checked = (key: NumberKey, source: keyof Numbers, exact: number): number => {
    const value = Number(exact.toPrecision(8));
    const [min, max] = constants[key].range;
    if (value >= min && value <= max) return value;
    const fault = `${engine.labels[source]} is too ${value < min ? "low" : "high"} for a tile of ${tilePx} px`;
    throw new InputError(`${fault}: ${key} must be ${describeValid(constants[key])}`, { key: source });
  };
  const unit = unitsOf(setup);
  const gravity = checked("gravity", "gravity", numbers.gravity / unit.acceleration);
  const walk = checked("walk_speed", "walk", numbers.walk / unit.speed);
  const cap = checked("terminal_velocity", "maxFall", Math.min((numbers.maxFall ?? Infinity) / unit.speed, NO_CAP));

  const tickOfGravity = gravity / tickRate;
  const asked = numbers.jump / unit.speed + (engine.skipsLaunchGravity ? tickOfGravity : 0);
  const speed = engine.capsRise ? Math.min(asked, cap + tickOfGravity) : asked;
  const air = airOf({ ...defaults, gravity, tick_rate: tickRate });
  const apex = checked(
    "jump_apex_held",
    speed < asked ? "maxFall" : "jump",
    apexOf(air, { speed, rampFraction: 1 }, 1),
  );
  return {
    walk_speed: walk,
    run_speed: walk,
    jump_apex_held: apex,
    jump_apex_tap: apex,
    gravity,
    terminal_velocity: cap,
    tick_rate: tickRate,
  };
}

/** The numbers with which the controller's one jump peaks where the tuning's held jump does. */
export function numbersFor(setup: Setup, tuning: Tuning): Numbers {
  const { engine, tickRate } = setup;
  const { gravity, terminal_velocity, walk_speed } = tuning;
  const air = airOf({ ...defaults, gravity, tick_rate: tickRate });
  const { speed } = launchForTap(air, rulesOf(tuning).launch.apexHeld, 1);
  const firstMove = speed - gravity / tickRate;
  const cap = engine.capsRise ? Math.max(terminal_velocity, firstMove) : terminal_velocity;
  const unit = unitsOf(setup);
  const short = (value: number): number => Number(value.toPrecision(6));
  return {
    gravity: short(gravity * unit.acceleration),
    jump: short((engine.skipsLaunchGravity ? firstMove : speed) * unit.speed),
    walk: short(walk_speed * unit.speed),
    maxFall: cap < NO_CAP ? short(cap * unit.speed) : undefined,
  };
}

/** A tile a second, and a tile a second squared, as the engine counts them. */
export function unitsOf({ engine, tilePx, tickRate }: Setup): Readonly<{ speed: number; acceleration: number }> {
  const seconds = engine.isPerTick ? 1 / tickRate : 1;
  return { speed: tilePx * seconds, acceleration: tilePx * seconds * seconds };
}
