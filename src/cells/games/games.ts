import { resolveTuning } from "../../sim/tuning/resolve.ts";

// Real games as tunings. Each jump is what `fit` finds, given the game's tick rate, fall cap and two apexes.
// about.ts says where the rest comes from, and what is left out.

const noCaving = { ledge_grab: false, rope_count: 0, fall_preset: "none", tick_rate: 60 } as const;
/** The most that each constant allows. */
const [NO_CAP, NO_DRAG] = [500, 100];

// biome-ignore format: a line each for the jump, the run, any further moves and the body
export const games = {
  spelunky_classic: resolveTuning({
    jump_apex_tap: 0.875, jump_apex_held: 1.522917, gravity: 56.78, terminal_velocity: 18.75,
    jump_hold_time: 0.3376, jump_release_lag: 0.033,
    walk_speed: 5.625, run_speed: 11.25, ground_accel_time: 0.1, coyote_time: 0, jump_buffer: 0,
    hitbox_w: 0.625, hitbox_h: 1, tick_rate: 30,
    fall_tiers: [{ tiles: 8, damage: 1 }, { tiles: 18, damage: 2 }, { tiles: 28, damage: 99 }],
  }),
  celeste: resolveTuning({
    jump_apex_tap: 0.875, jump_apex_held: 3.34375, gravity: 112.5, terminal_velocity: 20,
    jump_hold_mode: "constant", jump_hold_time: 0.2, apex_hang_speed: 5,
    walk_speed: 11.25, run_speed: 11.25, ground_accel_time: 0.09, air_brake: 0.65, air_drag_halflife: NO_DRAG,
    wall_slide: true, wall_jump: true, wall_jump_kick: 16.25, wall_jump_reach: 0.375,
    dash_count: 1, dash_aim: "eight_way", dash_exit_speed: 20,
    hitbox_w: 1, hitbox_h: 1.375, coyote_time: 0.1, corner_correction: 0.5, ...noCaving,
  }),
  mario: resolveTuning({
    jump_apex_tap: 1.445312, jump_apex_held: 4.125, gravity: 98.4, terminal_velocity: 15.82,
    jump_hold_mode: "constant", jump_hold_time: 1, jump_release_lag: 0.017,
    walk_speed: 5.625, run_speed: 9.375, ground_accel_time: 0.674, ground_turn_time: 0.34, air_drag_halflife: NO_DRAG,
    hitbox_w: 0.75, hitbox_h: 0.875, coyote_time: 0, jump_buffer: 0, ...noCaving,
  }),
  sonic: resolveTuning({
    jump_apex_tap: 2.412109, jump_apex_held: 6.240234, gravity: 48.47, terminal_velocity: NO_CAP, jump_hold_mode: "cut",
    walk_speed: 22.5, run_speed: 22.5, ground_accel_time: 2.14, ground_turn_time: 0.2,
    air_control: 2, air_turn: 0.2, air_drag_halflife: NO_DRAG,
    hitbox_w: 1.1875, hitbox_h: 2.4375, coyote_time: 0, jump_buffer: 0, ...noCaving,
  }),
  godot_template: resolveTuning({
    jump_apex_tap: 5.3125, jump_apex_held: 5.3125, gravity: 61.25, terminal_velocity: NO_CAP,
    walk_speed: 18.75, run_speed: 18.75, ground_accel_time: 0, air_drag_halflife: 0,
    coyote_time: 0, jump_buffer: 0, corner_correction: 0, ...noCaving,
  }),
};

export type GameName = keyof typeof games;
export const gameNames = Object.keys(games) as GameName[];
export const isGame = (name: string): name is GameName => Object.hasOwn(games, name);
