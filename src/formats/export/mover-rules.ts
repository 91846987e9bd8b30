import { BOOST_LIMIT } from "../../sim/body/air-jump.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { rulesOf, ticksOf } from "../../sim/tuning/rules.ts";
import type { Values } from "./spell.ts";

// Each file in movers is src/sim/body's moves in another language, and test/engines holds it to them.

/** The numbers that every mover reads, which are `step`'s own. `scale` turns tiles into the game's unit. */
export function moverRules(tuning: Tuning, scale: (tiles: number) => number): Values {
  const rules = rulesOf(tuning);
  const { dt, air, launch, gainPerTick, brakePerTick, turnPerTick, airTurn, dragPerTick } = rules;
  return {
    dt,
    walk_speed: scale(tuning.walk_speed),
    run_speed: scale(tuning.run_speed),
    gain_per_tick: gainPerTick,
    brake_per_tick: brakePerTick,
    turn_per_tick: turnPerTick,
    drag_per_tick: dragPerTick,
    air_control: tuning.air_control,
    air_brake: tuning.air_brake,
    air_turning: airTurn,
    gravity: scale(air.gravity),
    fall_gravity: air.fallGravity,
    terminal_velocity: scale(air.terminalVelocity),
    launch_speed: scale(launch.speed),
    ramp_fraction: launch.rampFraction,
    ramp_per_tick: air.holdTicks > 0 && air.mode === "ramp" ? ((1 - launch.rampFraction) * dt) / air.holdTime : 0,
    mode: air.mode,
    hold_ticks: air.holdTicks,
    lag_ticks: air.lagTicks,
    hang_speed: scale(air.hangSpeed),
    hang_gravity: air.hangGravity,
    coyote_ticks: ticksOf(rules, "coyote_time"),
    buffer_ticks: ticksOf(rules, "jump_buffer"),
    air_jumps: tuning.air_jumps,
    air_jump_speed: scale(rules.airJump.speed),
    air_jump_boost: tuning.air_jump_boost,
    boost_limit: scale(BOOST_LIMIT),
    wall_slide: tuning.wall_slide,
    wall_slide_speed: scale(tuning.wall_slide_speed),
    wall_jump: tuning.wall_jump,
    wall_jump_speed: scale(rules.wallJump.speed),
    wall_jump_kick: scale(tuning.wall_jump_kick),
    wall_jump_reach: scale(tuning.wall_jump_reach),
    wall_lock_ticks: ticksOf(rules, "wall_jump_lock"),
    wall_coyote_ticks: ticksOf(rules, "wall_coyote_time"),
    wall_refills: tuning.wall_refills,
    dash_count: tuning.dash_count,
    dash_aim: tuning.dash_aim,
    dash_speed: scale(rules.dash.speed),
    dash_ticks: rules.dash.ticks,
    exit_speed: scale(rules.dash.exitSpeed),
    cooldown_ticks: ticksOf(rules, "dash_cooldown"),
    spring_apex: scale(tuning.spring_apex),
  };
}
