import fc from "fast-check";
import { floorUnder, gapToWall } from "../../src/sim/body/collision.ts";
import { isGrounded } from "../../src/sim/body/state.ts";
import { copy, resolveTuning, start, step } from "../../src/sim/index.ts";
import { usualTuning, usualTuningWithMoves } from "../sim/arbitraries.ts";
import { draw } from "../sim/play.ts";

// What `step` does on some takes, for each mover to be held against. A mover has no collision of its own,
// so it is told of the floors, walls, ceilings and springs that `step` met, as an engine would tell it.

const room = draw(`
  ................
  ....###.........
  .......P........
  ..#..#####......
  ..####...#......
  ................
  ................
  ##..........####
  ................
  ....#...........
  ...######.......
  ${"................\n".repeat(7)}.......##......#
  ################`);

/** Shafts, walls that end, a low roof, and springs of the tuning's height and of their own. */
const shafts = draw(`
  ################
  #...#......#...#
  #...#..P...#...#
  #.....###......#
  #.#.........#..#
  #.#..#...#..#..#
  #.#..#...#..#..#
  #....#.#.#.....#
  #....#.#.#..S..#
  ##.....#.......#
  #..#...#...#...#
  #..#.......#.#.#
  #..#..##...#.#.#
  #..............#
  #.S.....#......#
  ################

  spring 9,14.5 width 1 height 0.5 apex 9`);

const styles = [
  {},
  { tick_rate: 30, jump_release_lag: 0.033, fall_gravity: 1.7, ground_accel_time: 0, air_drag_halflife: 0 },
  {
    tick_rate: 60,
    jump_hold_mode: "constant",
    gravity: 112.5,
    jump_hold_time: 0.2,
    jump_apex_tap: 0.875,
    jump_apex_held: 3.34375,
    apex_hang_speed: 5,
    air_brake: 0.65,
  },
  {
    tick_rate: 60,
    jump_hold_mode: "constant",
    jump_hold_time: 1,
    jump_release_lag: 0.017,
    coyote_time: 0,
    jump_buffer: 0,
  },
  { tick_rate: 50, jump_hold_mode: "cut", jump_apex_held: 3, apex_hang_speed: 2, fall_gravity: 2, coyote_time: 0.2 },
  {
    tick_rate: 60,
    ground_accel_time: 0.5,
    ground_brake_time: 0.2,
    ground_turn_time: 0.1,
    air_turn: 0.3,
    air_brake: 0.4,
  },
  { tick_rate: 60, jump_hold_time: 0, air_control: 0, ground_brake_time: 0, ground_turn_time: 0.4, fall_tiers: [] },
];

const allOn = { air_jumps: 1, wall_slide: true, wall_jump: true, dash_count: 1 };

/** One for each of the styles. */
const moves = [
  {},
  { air_jumps: 0, wall_slide_speed: 0, wall_coyote_time: 0.2, wall_jump_kick: 2, wall_jump_reach: 0.5 },
  { dash_aim: "eight_way", dash_exit_speed: 20, wall_jump_kick: 16.25, wall_jump_reach: 0.375, wall_refills: true },
  { air_jumps: 9, air_jump_boost: 5, air_jump_apex: 0.3, walk_speed: 19, wall_jump: false, dash_cooldown: 0 },
  { dash_aim: "eight_way", dash_count: 2, air_jump_apex: 1, wall_jump_apex: 4, wall_coyote_time: 0.1, spring_apex: 8 },
  { wall_slide: false, wall_refills: true, wall_jump_reach: 1.5, wall_jump_lock: 0.5, wall_coyote_time: 0.3 },
  { dash_aim: "eight_way", dash_exit_speed: 0, dash_distance: 2, dash_cooldown: 0.6, wall_jump_lock: 0 },
];

/** Less the verbs that a mover leaves out. Tiers are close together, so that a misread fall shows. */
const bare = { ledge_grab: false, corner_correction: 0, step_up: 0, hp: 999, loose_hidden: false };
const box = { hitbox_w: 0.6, hitbox_h: 0.8, hitbox_h_crouch: 0.45 };
const fall_tiers = Array.from({ length: 12 }, (_, index) => ({ tiles: index + 1, damage: index + 1 }));

const tuningOf = (values) => resolveTuning({ fall_tiers, ...values, ...bare, ...box });
const sampled = (arbitrary) => fc.sample(arbitrary, { seed: 3, numRuns: 5 }).map((one) => ({ ...one, fall_tiers }));

function takesOf(buttons, lengths, holds) {
  const anyHold = fc.record({ seconds: fc.constantFrom(...lengths), buttons: fc.record(buttons) });
  return fc.sample(fc.noBias(fc.array(anyHold, { minLength: holds, maxLength: holds })), { seed: 4, numRuns: 3 });
}

const often = fc.boolean();
const seldom = fc.constantFrom(true, false, false, false);
const fourButtons = { left: often, right: often, run: often, jump: often };
const plainTakes = takesOf(fourButtons, [0.01, 0.05, 0.1, 0.3, 0.7], 30);
const busyTakes = takesOf({ ...fourButtons, dash: seldom, up: often, down: often }, [0.01, 0.05, 0.1, 0.2, 0.5], 160);

const isWhole = (edge) => Math.abs(edge - Math.round(edge)) < 1e-9;

/** A mover cannot crouch, so down is let go wherever it would do that. */
function withoutCrouching(sim, buttons) {
  const tried = copy(sim);
  step(tried, buttons);
  return tried.memory.crouched || tried.body.state === "crouch" ? { ...buttons, down: false } : buttons;
}

/** How high the spring that has just thrown the body throws, or null for the tuning's own height. */
const apexOfSpring = ({ body, room }) => (body.y > 14 && body.x > 7 ? room.things[0].apex : null);

function traceOf(room, tuning, take) {
  const sim = start(room, tuning);
  const { body } = sim;
  const ticks = take.flatMap(({ seconds, buttons }) => Array(Math.ceil(seconds * tuning.tick_rate)).fill(buttons));
  const isOnFloor = () => isGrounded(body) || (body.state === "dash" && body.vy === 0 && !!floorUnder(sim));
  return ticks.map((held) => {
    const buttons = withoutCrouching(sim, held);
    const before = { ...body, grounded: isOnFloor() };
    const gaps = [gapToWall(sim, -1, 2), gapToWall(sim, 1, 2)];
    step(sim, buttons);
    const event = (wanted) => sim.events.find(({ type }) => type === wanted);
    return {
      buttons,
      before,
      gaps,
      after: { ...body },
      floor: isOnFloor(),
      wall: body.vx === 0 && (isWhole(body.x - body.width / 2) || isWhole(body.x + body.width / 2)),
      ceiling: body.vy === 0 && !isGrounded(body) && isWhole(body.y - body.height),
      spring: event("spring") && { apex: apexOfSpring(sim) },
      jumped: event("jump") && (event("jump").from ?? "floor"),
      dashed: !!event("dash"),
      damage: event("land")?.damage ?? 0,
    };
  });
}

/** Every other one is in pixels. */
function casesOf(room, tunings, takes, hasContacts) {
  return tunings.map(tuningOf).map((tuning, index) => ({
    tuning,
    hasContacts,
    tilePx: index % 2 === 0 ? undefined : 24,
    traces: takes.map((take) => traceOf(room, tuning, take)),
  }));
}

/** Timers long enough to outlast the move that should end them. */
const lenient = {
  tick_rate: 60,
  coyote_time: 1,
  wall_coyote_time: 1,
  dash_count: 9,
  dash_cooldown: 0,
  dash_distance: 1,
};

const withMoves = [
  ...styles.map((style, index) => ({ ...style, ...allOn, ...moves[index] })),
  { ...allOn, ...lenient },
];

/** Those without contacts call the mover as a game with no wall moves does, with four buttons and three arguments. */
export const cases = [
  ...casesOf(room, [...styles, ...sampled(usualTuning), { air_jumps: 2, dash_count: 1 }], plainTakes, false),
  ...casesOf(shafts, [...withMoves, ...sampled(usualTuningWithMoves)], busyTakes, true),
];

/** What a game tells its mover on each tick, in the mover's unit. `apex` is null where a spring has none of its own. */
export function ticksOf({ traces, hasContacts, tilePx = 1 }) {
  const scaled = (tiles) => (typeof tiles === "number" ? tiles * tilePx : null);
  return traces.flatMap((trace) =>
    trace.map(({ buttons, before, gaps, wall, ceiling, spring }, tick) => ({
      fresh: tick === 0,
      buttons,
      grounded: before.grounded,
      y: scaled(before.y),
      hasContacts,
      gapLeft: scaled(gaps[0]),
      gapRight: scaled(gaps[1]),
      wall,
      ceiling,
      spring: !!spring,
      apex: scaled(spring?.apex),
    })),
  );
}

const COLUMNS =
  "fresh left right run jump dash up down grounded y hasContacts gapLeft gapRight wall ceiling spring apex";

/** The same as a table, which every driver reads: a line of names, then one for each tick, with "-" for no number. */
export function linesOf(one) {
  const lines = ticksOf(one).map(({ buttons, ...rest }) => {
    const values = { ...buttons, ...rest };
    return COLUMNS.split(" ").map((name) => (values[name] === null ? "-" : Number(values[name] ?? false)));
  });
  return [COLUMNS, ...lines.map((line) => line.join(" "))].join("\n");
}

/**
 * Moves a body by a mover's rows of `vx vy damage facing sliding dashing`. Gives how far it ever strays from `step`, in
 * tiles, and the first tick on which it says anything else than `step` does.
 */
export function compare({ tuning, traces, tilePx = 1 }, rows) {
  const tilesPerTick = 1 / tilePx / tuning.tick_rate;
  let worst = 0;
  let mismatch: object | undefined;
  for (const trace of traces) {
    let { x, y } = trace[0].before;
    for (const [tick, { before, after, wall, floor, ceiling, spring }] of trace.entries()) {
      const [vx, vy, ...said] = rows.next().value;
      x = wall ? after.x : x + vx * tilesPerTick;
      y = floor || ceiling || spring ? after.y : y + vy * tilesPerTick;
      worst = Math.max(worst, Math.abs(x - after.x), Math.abs(y - after.y));
      // A mover hears of a floor or a spring only after the step, so it cannot know that they have ended a move.
      const sliding = (floor && !before.grounded) || spring ? said[2] : after.state === "wall_slide";
      const dashing = spring ? said[3] : after.state === "dash";
      const truth = [trace[tick - 1]?.damage ?? 0, after.facing, sliding, dashing].map(Number);
      if (said.join() !== truth.join()) mismatch ??= { tick, said, truth };
    }
  }
  return { worst, mismatch };
}
