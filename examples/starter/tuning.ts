// Movement constants from Apexbook. Lengths are tiles and times are seconds.
// Once this file is edited, its checksum fails and no export replaces it without --force.
// apexbook: 1
// checksum: d697aadfa3e9ac9a
//
// The numbers assume this order, at a fixed dt = 1 / tick_rate, with y growing downward:
//   1. A jump sets vy = -launch_speed, and moves on the tick of the press, which is air tick 0.
//   2. After a press of p ticks (at least 1), air tick n is held if n < p + round(jump_release_lag / dt).
//      A held tick is boosted while vy < 0 and n * dt < jump_hold_time, unless jump_hold_mode is cut.
//   3. vy += share * gravity * dt. With f for ramp_fraction, share is the first of these that applies:
//        boosted, in ramp mode              f + (1 - f) * n * dt / jump_hold_time
//        boosted, in constant mode          f; and if that leaves vy > 0, then vy /= f
//        held, and |vy| < apex_hang_speed   apex_hang_gravity
//        vy < 0                             1
//        otherwise                          fall_gravity
//   4. In cut mode, on a tick that is not held, vy = max(vy, -f * launch_speed).
//   5. vy = min(vy, terminal_velocity).
//   6. Move by vx * dt, then by vy * dt.
// The other moves fit into it so:
//   - A press goes to the floor or coyote time, else to a wall, else to an air jump. Those two jump as above, with
//     wall_jump_speed or air_jump_speed for launch_speed. A wall jump sets vx to wall_jump_kick, away from the wall,
//     and steering waits for wall_jump_lock. An air jump multiplies vx by air_jump_boost.
//   - A wall slide sets vy = min(vy, wall_slide_speed) between the two moves of step 6.
//   - A dash skips steps 1 to 5, and moves at dash_speed for ceil(dash_time / dt) ticks. It leaves at dash_exit_speed.
//   - A spring ends the tick and sets vy = -spring_speed. After a spring or a dash no tick is held, and step 4 is skipped.

export const tuning = {
  /** Height of a jump with the button held (tiles) */
  jump_apex_held: 1.6,
  /** Height of the shortest possible press (tiles) */
  jump_apex_tap: 0.8,
  /** How long holding keeps gravity light (s) */
  jump_hold_time: 0.3,
  /** Downward acceleration (tiles/s²) */
  gravity: 50,
  /** Share of gravity at launch, or of speed after a cut */
  jump_ramp_from: "auto" as number | "auto",
  /** Fastest fall (tiles/s) */
  terminal_velocity: 18,

  /** What holding, or letting go, does to a jump */
  jump_hold_mode: "ramp" as "ramp" | "constant" | "cut",
  /** Gravity on the way down, as a multiple */
  fall_gravity: 1,
  /** How long a jump still counts as held after release (s) */
  jump_release_lag: 0,
  /** A held jump slower than this hangs; 0 is off (tiles/s) */
  apex_hang_speed: 0,
  /** Share of gravity while a jump hangs */
  apex_hang_gravity: 0.5,

  /** Top speed without the run button (tiles/s) */
  walk_speed: 5.5,
  /** Top speed with the run button (tiles/s) */
  run_speed: 10,
  /** Top speed while crouched (tiles/s) */
  crawl_speed: 1.5,
  /** Time from rest to top speed (s) */
  ground_accel_time: 0.06,
  /** Time from top speed to rest, after letting go (s) */
  ground_brake_time: "auto" as number | "auto",
  /** Time from top speed to rest, pressing the other way (s) */
  ground_turn_time: "auto" as number | "auto",
  /** Steering in the air, as a share of the ground's */
  air_control: 0.65,
  /** Turning in the air, as a share of the ground's */
  air_turn: "auto" as number | "auto",
  /** Braking in the air, as a share of the ground's, besides drag */
  air_brake: 0,
  /** Time for unsteered air speed to halve (s) */
  air_drag_halflife: 0.1,
  /** Whether down with jump drops through a platform or lift */
  drop_through: true,

  /** Jumps that need no floor */
  air_jumps: 0,
  /** Height that a held air jump gains (tiles) */
  air_jump_apex: "auto" as number | "auto",
  /** Sideways speed after an air jump, as a multiple */
  air_jump_boost: 1,

  /** Whether pressing into a wall slows a fall */
  wall_slide: false,
  /** Fastest slide down a wall; 0 clings (tiles/s) */
  wall_slide_speed: 2.5,
  /** Whether a wall can be jumped from */
  wall_jump: false,
  /** Height that a held wall jump gains (tiles) */
  wall_jump_apex: "auto" as number | "auto",
  /** Speed of a wall jump away from the wall (tiles/s) */
  wall_jump_kick: 8,
  /** How long that speed is kept, whatever is pressed (s) */
  wall_jump_lock: 0.16,
  /** How far from a wall a wall jump still works (tiles) */
  wall_jump_reach: 0.1,
  /** How long after leaving a wall a wall jump still works (s) */
  wall_coyote_time: 0,
  /** Whether a slide or wall jump gives back air jumps and dashes */
  wall_refills: false,

  /** Dashes between refills */
  dash_count: 1,
  /** How far a dash goes (tiles) */
  dash_distance: 4.5,
  /** How long a dash lasts (s) */
  dash_time: 0.15,
  /** Whether a dash goes ahead, or the way that is held */
  dash_aim: "facing" as "facing" | "eight_way",
  /** Speed when a dash ends (tiles/s) */
  dash_exit_speed: "auto" as number | "auto",
  /** Time from one dash's start to the next (s) */
  dash_cooldown: 0.2,

  /** How long after an edge a jump still works (s) */
  coyote_time: 0.08,
  /** How long an early press is remembered (s) */
  jump_buffer: 0.08,
  /** Overlap at which a head slides round a ceiling (tiles) */
  corner_correction: 0.25,
  /** How far below a wall's top the feet can be and get onto it (tiles) */
  step_up: 0,

  /** Width of the body (tiles) */
  hitbox_w: 0.6,
  /** Height of the standing body (tiles) */
  hitbox_h: 0.8,
  /** Height of the crouched body, at most hitbox_h (tiles) */
  hitbox_h_crouch: 0.45,
  /** Simulation ticks a second (Hz) */
  tick_rate: 120,

  /** Whether the body grabs ledges and lowers off them */
  ledge_grab: true,
  /** How far below a corner the head can be and grab (tiles) */
  hand_window: 0.25,
  /** Free space needed under hanging feet (tiles) */
  hang_clearance: 0.5,
  /** Time after a drop before the next grab (s) */
  hang_lockout: 0.15,
  /** Outward speed of a jump away from a hang (tiles/s) */
  hang_kick: 2.75,
  /** Speed of a mantle (tiles/s) */
  climb_up_speed: 8,
  /** How long to press over a lip before lowering off (s) */
  lower_off_hold: 0.12,
  /** How long lowering off takes (s) */
  lower_off_time: 0.15,

  /** Ropes in the bag at the start */
  rope_count: 4,
  /** Longest that a rope unrolls (tiles) */
  rope_length: 8,
  /** Upward speed of a thrown coil (tiles/s) */
  rope_throw_speed: 22,
  /** Gravity on a thrown coil (tiles/s²) */
  rope_throw_gravity: 34,
  /** How fast a rope unrolls (tiles/s) */
  rope_unroll_speed: 15,
  /** Speed up and down a rope (tiles/s) */
  rope_climb_speed: 3,
  /** How far off centre the body can catch a rope (tiles) */
  rope_snap: 0.25,
  /** Sideways speed of a jump off a rope (tiles/s) */
  rope_jump_kick: 4,
  /** Time after climbing off the end before the next catch (s) */
  rope_lockout: 0.15,
  /** Time after jumping off before the next catch (s) */
  rope_lockout_jump: 0.3,

  /** Which heights cost health */
  fall_preset: "spelunky" as "spelunky" | "prince" | "none" | "custom",
  /** Heights in tiles and their damage; 99 kills at any hp */
  fall_tiers: [
    { tiles: 8, damage: 1 },
    { tiles: 16, damage: 2 },
    { tiles: 24, damage: 99 },
  ] as { tiles: number; damage: number }[],
  /** Slack when a height meets a tier (tiles) */
  fall_tier_epsilon: 0.02,
  /** Health at the start */
  hp: 4,

  /** How high a spring throws, unless it gives its own (tiles) */
  spring_apex: 5,
  /** How long a loose tile bears weight (s) */
  loose_time: 0.4,
  /** Whether loose tiles look solid until tapped */
  loose_hidden: false,
  /** How long the body stands still to tap for loose tiles (s) */
  loose_tap_time: 0.5,
  /** Slips that end the attempt; 0 is no limit */
  slip_limit: 0,

  /** Share of the view above the character */
  cam_anchor: 0.4,
  /** Share of the gap that the view closes (per 1/60 s) */
  cam_tween: 0.2,
  /** How far ahead of a rise or fall the view looks (s) */
  cam_lead: 0.25,
  /** How long to hold up or down before the view scrolls (s) */
  peek_delay: 0.4,
  /** How fast a peek scrolls (tiles/s) */
  peek_speed: 8,
  /** How far a peek scrolls (tiles) */
  peek_max: 6,
};

export const derived = {
  /** Upward speed before the first tick of a jump (tiles/s) */
  launch_speed: 8.816906199108661,
  /** Upward speed before the first tick of an air jump (tiles/s) */
  air_jump_speed: 8.816906199108661,
  /** Upward speed before the first tick of a wall jump (tiles/s) */
  wall_jump_speed: 8.816906199108661,
  /** Speed along a dash, whatever its direction (tiles/s) */
  dash_speed: 30,
  /** Upward speed with which a spring throws the body spring_apex high (tiles/s) */
  spring_speed: 22.569444444444443,
  /** Share of gravity on the first tick of a jump; in cut mode, of the launch speed that a release keeps */
  ramp_fraction: 0.1891463064121126,
  /** Deepest first. A fall from rest takes `seconds` to cover `tiles`, and `from_seconds` to come within the epsilon. */
  fall_tiers: [
    { tiles: 24, damage: 99, seconds: 1.5091820987654323, from_seconds: 1.5080709875987655 },
    { tiles: 16, damage: 2, seconds: 1.0647376543209877, from_seconds: 1.063626543154321 },
    { tiles: 8, damage: 1, seconds: 0.6202932098765432, from_seconds: 0.6191820987098765 },
  ] as { tiles: number; damage: number; seconds: number; from_seconds: number }[],
  /** Tiles fallen from rest after each tick. Past the end, each tick adds terminal_velocity / tick_rate. */
  fall_heights: [
    0, 0.0034722222222222225, 0.010416666666666668, 0.020833333333333336, 0.034722222222222224,
    0.052083333333333336, 0.07291666666666667, 0.09722222222222222, 0.125, 0.15625,
    0.1909722222222222, 0.22916666666666666, 0.2708333333333333, 0.3159722222222222, 0.3645833333333333,
    0.41666666666666663, 0.4722222222222222, 0.53125, 0.59375, 0.6597222222222222,
    0.7291666666666666, 0.8020833333333333, 0.8784722222222221, 0.9583333333333333, 1.0416666666666665,
    1.128472222222222, 1.2187499999999998, 1.3124999999999998, 1.4097222222222219, 1.5104166666666663,
    1.614583333333333, 1.7222222222222219, 1.833333333333333, 1.9479166666666663, 2.065972222222222,
    2.1874999999999996, 2.3124999999999996, 2.440972222222222, 2.572916666666666, 2.7083333333333326,
    2.8472222222222214, 2.9895833333333326, 3.135416666666666, 3.2847222222222214, 3.4347222222222213,
  ],
};

/** The damage of a landing after this many seconds of descent. 99 kills at any hp. */
export function fallDamage(seconds: number): number {
  for (const tier of derived.fall_tiers) {
    if (seconds >= tier.from_seconds) return tier.damage;
  }
  return 0;
}
