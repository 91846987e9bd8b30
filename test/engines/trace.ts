import fc from "fast-check";
import { isGrounded } from "../../src/sim/body/state.ts";
import { resolveTuning, start, step } from "../../src/sim/index.ts";
import { usualTuning } from "../sim/arbitraries.ts";
import { draw } from "../sim/play.ts";

// What `step` does on some takes, for each mover to be held against. A mover has no collision of its own,
// so it is told of the floors, walls and ceilings that `step` met, as an engine would tell it.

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

/** Less the verbs that a mover leaves out. Tiers are close together, so that a misread fall shows. */
const bare = { ledge_grab: false, corner_correction: 0, hp: 999, hitbox_w: 0.6, hitbox_h: 0.8, hitbox_h_crouch: 0.45 };
const fall_tiers = Array.from({ length: 12 }, (_, index) => ({ tiles: index + 1, damage: index + 1 }));

const tunings = [
  ...styles.map((style) => resolveTuning({ fall_tiers, ...style, ...bare })),
  ...fc.sample(usualTuning, { seed: 3, numRuns: 5 }).map((tuning) => resolveTuning({ ...tuning, fall_tiers, ...bare })),
];

const anyButtons = fc.record({ left: fc.boolean(), right: fc.boolean(), run: fc.boolean(), jump: fc.boolean() });
const anyHold = fc.record({ seconds: fc.constantFrom(0.01, 0.05, 0.1, 0.3, 0.7), buttons: anyButtons });
const takes = fc.sample(fc.noBias(fc.array(anyHold, { minLength: 30, maxLength: 30 })), { seed: 4, numRuns: 3 });

const isWhole = (edge) => Math.abs(edge - Math.round(edge)) < 1e-9;

function traceOf(tuning, take) {
  const sim = start(room, tuning);
  const { body } = sim;
  const ticks = take.flatMap(({ seconds, buttons }) => Array(Math.ceil(seconds * tuning.tick_rate)).fill(buttons));
  return ticks.map((buttons) => {
    const before = { ...body, grounded: isGrounded(body) };
    step(sim, buttons);
    return {
      buttons,
      before,
      after: { ...body },
      floor: isGrounded(body),
      wall: body.vx === 0 && (isWhole(body.x - body.width / 2) || isWhole(body.x + body.width / 2)),
      ceiling: body.vy === 0 && !isGrounded(body) && isWhole(body.y - body.height),
      jumped: sim.events.some(({ type }) => type === "jump"),
      damage: sim.events.find(({ type }) => type === "land")?.damage ?? 0,
    };
  });
}

/** Every other one is in pixels. */
export const cases = tunings.map((tuning, index) => ({
  tuning,
  tilePx: index % 2 === 0 ? undefined : 24,
  traces: takes.map((take) => traceOf(tuning, take)),
}));

/** A line for each tick, which every driver reads: fresh left right run jump grounded wall ceiling y. */
export function linesOf({ traces, tilePx = 1 }) {
  const lines = traces.flatMap((trace) =>
    trace.map(({ buttons: { left, right, run, jump }, before, wall, ceiling }, tick) => {
      const flags = [tick === 0, left, right, run, jump, before.grounded, wall, ceiling];
      return [...flags.map(Number), before.y * tilePx].join(" ");
    }),
  );
  return lines.join("\n");
}

/** Moves a body by a mover's rows of `vx vy damage`, and gives how far it ever strays from `step`, in tiles. */
export function compare({ tuning, traces, tilePx = 1 }, rows) {
  const tilesPerTick = 1 / tilePx / tuning.tick_rate;
  const damage = { mover: [], step: [] };
  let worst = 0;
  for (const trace of traces) {
    let { x, y } = trace[0].before;
    for (const [tick, { after, wall, floor, ceiling }] of trace.entries()) {
      const [vx, vy, cost] = rows.shift();
      x = wall ? after.x : x + vx * tilesPerTick;
      y = floor || ceiling ? after.y : y + vy * tilesPerTick;
      worst = Math.max(worst, Math.abs(x - after.x), Math.abs(y - after.y));
      // A mover hears of a landing on the next tick.
      damage.mover.push(cost);
      damage.step.push(trace[tick - 1]?.damage ?? 0);
    }
  }
  return { worst, damage };
}
