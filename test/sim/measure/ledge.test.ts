import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveTuning, solve } from "../../../src/sim/index.ts";
import { highestLedge } from "../../../src/sim/measure/ledge.ts";
import { between, seeded, usualTuning } from "../arbitraries.ts";

const fixedJump = (tiles) => ({ jump_apex_tap: tiles, jump_apex_held: tiles });

test.each([
  ["the default jump", {}, 1, 2],
  ["a body that cannot grab", { ledge_grab: false }, 1, 1],
  ["a tall body", { hitbox_h: 1.2 }, 1, 3],
  ["a jump of 0.5", fixedJump(0.5), 0, 0],
  ["a jump of 1.9", fixedJump(1.9), 1, 2],
  ["a jump of 1.96", fixedJump(1.96), 1, 3],
  ["a jump of exactly 2", { jump_apex_held: 2, jump_hold_time: 0.5 }, 2, 3],
  ["a jump of 1.9 with a step of 0.1", { ...fixedJump(1.9001), step_up: 0.1, tick_rate: 30 }, 2, 2],
  ["a jump of 1.9 with a step of 0.09", { ...fixedJump(1.9), step_up: 0.09 }, 1, 2],
  ["two jumps of 1.4 with a step of 0.3", { ...fixedJump(1.4), air_jumps: 1, step_up: 0.3, ledge_grab: false }, 3, 3],
])("%s hops and grabs the ledges that it should", (_, changes, hop, grab) => {
  const tuning = resolveTuning(changes);
  expect([highestLedge(tuning, false), highestLedge(tuning, true)]).toEqual([hop, grab]);
});

test("a body that can steer hops any ledge no higher than its apex and its step, and grabbing never lowers that", () => {
  const property = fc.property(usualTuning, fc.oneof(fc.constant(0), between(0, 0.5)), (drawn, step_up) => {
    const tuning = resolveTuning({ ...drawn, step_up });
    fc.pre(tuning.air_control > 0);
    const hop = highestLedge(tuning, false);
    expect(hop).toBe(Math.floor(solve(tuning).apex_held + step_up + 1e-9));
    expect(highestLedge(tuning, true)).toBeGreaterThanOrEqual(hop);
  });
  fc.assert(property, seeded(120));
});
