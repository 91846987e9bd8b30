import { type Air, airOf } from "../../../sim/tuning/air.ts";
import { constants, defaults, type Tuning } from "../../../sim/tuning/constants.ts";
import { apexOf, HIGHEST_APEX } from "../../../sim/tuning/launch.ts";
import type { Measure, Role, Unit } from "./roles.ts";
import type { GameSettings, Order } from "./settings.ts";

// The constants with which `step` moves as a script with these numbers does.

/** In tiles and seconds. An `ease` is a share for each tick. */
type Amount = Readonly<{ amount: number; unit: Unit; measure: Measure }>;
type Amounts = Readonly<Partial<Record<Role, Amount>>>;
type Clock = Pick<GameSettings, "engine" | "tick_rate" | "order">;

/** The most that a tuning allows stands for none at all. */
const NO_CAP = constants.terminal_velocity.range[1];
const NO_DRAG = constants.air_drag_halflife.range[1];
const HIGHEST_STEP = constants.step_up.range[1];

/** What the workbench's own character has, and no binding can give. */
const LACKING: Partial<Tuning> = {
  ledge_grab: false,
  rope_count: 0,
  corner_correction: 0,
  drop_through: false,
  fall_preset: "none",
};

export function movementOf(amounts: Amounts, clock: Clock): Partial<Tuning> {
  const { coyote_time, jump_buffer, body_width, body_height, dash_speed, dash_time, dash_count, dash_cooldown } =
    amounts;
  const height = body_height?.amount ?? defaults.hitbox_h;
  return {
    ...jumpsOf(amounts, clock),
    ...steeringOf(amounts, 1 / clock.tick_rate),
    ...(dash_speed &&
      dash_time && {
        dash_count: dash_count?.amount ?? 1,
        dash_distance: dash_speed.amount * dash_time.amount,
        dash_time: dash_time.amount,
        dash_cooldown: dash_cooldown?.amount ?? 0,
      }),
    coyote_time: coyote_time?.amount ?? 0,
    jump_buffer: jump_buffer?.amount ?? 0,
    hitbox_w: body_width?.amount ?? defaults.hitbox_w,
    hitbox_h: height,
    hitbox_h_crouch: height,
    tick_rate: clock.tick_rate,
    // Arcade lifts a blocked body by as much as it would have moved sideways.
    ...(clock.engine === "arcade" && { step_up: Math.min(amounts.walk_speed!.amount / clock.tick_rate, HIGHEST_STEP) }),
    ...LACKING,
  };
}

function jumpsOf(amounts: Amounts, { tick_rate, order }: Clock): Partial<Tuning> {
  const { jump_speed, jump_hold_time, fall_gravity, max_fall, max_rise, air_jumps, air_jump_speed } = amounts;
  const { air_jump_boost, wall_slide_speed, wall_jump_x, wall_jump_y, wall_jump_lock, wall_coyote_time } = amounts;
  const gravity = amounts.gravity!.amount;
  const style: Partial<Tuning> = {
    gravity,
    fall_gravity: fall_gravity ? fall_gravity.amount / gravity : 1,
    terminal_velocity: Math.min(max_fall?.amount ?? NO_CAP, NO_CAP),
    ...(jump_hold_time
      ? { jump_hold_mode: "constant", jump_hold_time: jump_hold_time.amount }
      : { jump_hold_mode: "cut" }),
  };
  const air = airOf({ ...defaults, ...style, tick_rate });
  const tickOfGravity = gravity * air.dt;
  const firstMoveOf = ({ amount }: Amount): number =>
    Math.min(amount - (order === "gravity, jump, move" ? 0 : tickOfGravity), max_rise?.amount ?? Infinity);
  // `step` takes a tick of gravity off before the first move, unless holding keeps the speed.
  const apexFor = (speed: Amount, pressTicks = Infinity): number =>
    jump_hold_time
      ? apexOf(air, { speed: firstMoveOf(speed), rampFraction: 0 }, pressTicks)
      : apexOf(air, { speed: firstMoveOf(speed) + tickOfGravity, rampFraction: 1 }, pressTicks);
  const ownApex = (speed: Amount | undefined): number | "auto" => (speed ? apexFor(speed) : "auto");
  const isCut = !jump_hold_time && (amounts.jump_cut || amounts.release_gravity);
  const held = apexFor(jump_speed!);
  return {
    jump_apex_held: held,
    jump_apex_tap: isCut
      ? Math.min(cutApex(amounts, air, firstMoveOf(jump_speed!), order), held)
      : apexFor(jump_speed!, 1),
    ...style,
    ...(air_jumps && {
      air_jumps: air_jumps.amount,
      air_jump_apex: ownApex(air_jump_speed),
      air_jump_boost: air_jump_boost?.amount ?? 1,
    }),
    ...(wall_slide_speed && { wall_slide: true, wall_slide_speed: wall_slide_speed.amount }),
    ...((wall_jump_x || wall_jump_y) && {
      wall_jump: true,
      wall_jump_apex: ownApex(wall_jump_y),
      wall_jump_kick: wall_jump_x?.amount ?? 0,
      wall_jump_lock: wall_jump_lock?.amount ?? 0,
      wall_jump_reach: 0,
      wall_coyote_time: wall_coyote_time?.amount ?? 0,
    }),
  };
}

/** The height of a jump that is let go on its second tick, which `step`'s own cut is then solved to meet. */
function cutApex(
  { jump_cut, release_gravity }: Amounts,
  { gravity, dt }: Air,
  firstMove: number,
  order: Order,
): number {
  const loss = (release_gravity?.amount ?? gravity) * dt;
  const cut = (speed: number): number => {
    if (!jump_cut) return speed;
    return jump_cut.measure === "speed" ? Math.min(speed, jump_cut.amount) : speed * Math.min(jump_cut.amount, 1);
  };
  const afterCut = (speed: number): number => (order === "gravity, jump, move" ? cut(speed - loss) : cut(speed) - loss);
  let height = firstMove * dt;
  for (let speed = afterCut(firstMove); speed > 0 && height < HIGHEST_APEX; ) {
    height += speed * dt;
    speed = jump_cut?.unit === "kept a tick" ? afterCut(speed) : speed - loss;
  }
  return height;
}

function steeringOf(amounts: Amounts, dt: number): Partial<Tuning> {
  const { acceleration, friction = acceleration, turn_acceleration = acceleration } = amounts;
  const { air_acceleration = acceleration, air_friction = friction } = amounts;
  const walk = amounts.walk_speed!.amount;
  // An ease never arrives. The steady change that falls as far behind an instant one stands in for it.
  const timeOf = (rate: Amount | undefined): number => {
    if (!rate) return 0;
    return rate.measure === "ease"
      ? (dt * (2 - Math.min(rate.amount, 1))) / Math.min(rate.amount, 1)
      : walk / rate.amount;
  };
  // The air's rates are shares of the ground's, and there is no share of "at once".
  const groundTime = (ground: Amount | undefined, inAir: Amount | undefined): number =>
    timeOf(ground) || (inAir ? dt : 0);
  const [gain, brake] = [groundTime(acceleration, air_acceleration), groundTime(friction, air_friction)];
  const drag =
    air_friction?.measure === "ease" ? Math.log(0.5) / Math.log(1 - Math.min(air_friction.amount, 1)) : undefined;
  return {
    walk_speed: walk,
    run_speed: amounts.run_speed?.amount ?? walk,
    crawl_speed: walk,
    ground_accel_time: gain,
    ground_brake_time: brake,
    ground_turn_time: groundTime(turn_acceleration, air_acceleration),
    air_control: air_acceleration ? gain / timeOf(air_acceleration) : 1,
    air_brake: air_friction && drag === undefined ? brake / timeOf(air_friction) : 0,
    air_drag_halflife: air_friction ? Math.min(Math.abs(drag ?? Infinity) * dt, NO_DRAG) : 0,
  };
}
