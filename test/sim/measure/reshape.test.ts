import { expect, test } from "vitest";
import { askWithin, readQuantity } from "../../../src/formats/text/quantity.ts";
import { defaultUnits } from "../../../src/formats/text/units.ts";
import { refusalOf } from "../../../src/sim/common/result.ts";
import { defaults, resolveTuning } from "../../../src/sim/index.ts";
import { HELD, movingJump } from "../../../src/sim/measure/jump.ts";
import {
  APEX_TIMES,
  JUMP_DISTANCES,
  withJumpDistance,
  withTimeToApex,
  workableJumpDistances,
  workableTimesToApex,
} from "../../../src/sim/measure/reshape.ts";

const arcOf = (changes, gait) => movingJump(resolveTuning(changes), HELD, gait);

test.each([30, 60, 120])("at %i Hz a new time to apex keeps the jump as high and as far", (tick_rate) => {
  for (const seconds of [0.2, 0.25, 0.31, 0.4, 0.5, 0.75, 1]) {
    const changes = { tick_rate, ...withTimeToApex(resolveTuning({ tick_rate }), seconds) };
    for (const gait of ["walk", "run"]) {
      const { apex, landing } = arcOf(changes, gait);
      expect(apex.seconds).toBe(Math.round(seconds * tick_rate) / tick_rate);
      expect(apex.height).toBeCloseTo(1.6, 6);
      expect(landing.distance).toBeCloseTo(arcOf({ tick_rate }, gait).landing.distance, 2);
    }
  }
});

test("asking for the time that it already takes changes nothing", () => {
  expect(resolveTuning(withTimeToApex(defaults, 0.3))).toEqual(defaults);
});

test.each([0.01, 60])("a time of %f s, which no valid gravity gives, is refused", (seconds) => {
  expect(() => withTimeToApex(defaults, seconds)).toThrow("gravity must be a number from 2 to 1000");
});

test.each(["walk", "run"])("a new %s distance changes that speed alone", (gait) => {
  const changes = withJumpDistance(defaults, gait, 4);
  expect(Object.keys(changes)).toEqual([`${gait}_speed`]);
  expect(arcOf(changes, gait).landing.distance).toBeCloseTo(4, 3);
});

test.each([
  { jump_hold_mode: "cut" },
  { jump_hold_mode: "constant", jump_release_lag: 0.017, fall_gravity: 2 },
  { jump_hold_mode: "cut", apex_hang_speed: 3 },
])("with %o a new time to apex keeps the jump's height and shape", (style) => {
  const before = arcOf(style, "walk");
  const changes = withTimeToApex(resolveTuning(style), 0.5);
  const { apex } = arcOf({ ...style, ...changes }, "walk");
  expect(apex).toEqual({
    seconds: 0.5,
    height: expect.closeTo(1.6, 6),
    distance: expect.closeTo(before.apex.distance, 1),
  });
  expect("jump_hold_time" in changes).toBe(style.jump_hold_mode !== "cut");
});

const varied = [
  {},
  { tick_rate: 30 },
  { tick_rate: 60, jump_hold_mode: "cut", apex_hang_speed: 3 },
  { tick_rate: 60, jump_hold_mode: "constant", jump_release_lag: 0.017, fall_gravity: 2 },
  { tick_rate: 50, walk_speed: 0.2, run_speed: 120 },
];
const isAccepted = (tuning, changes) => !refusalOf(() => resolveTuning({ ...tuning, ...changes() }));

test.each(varied)("with %o the times to apex that are offered are just those that work", (changes) => {
  const tuning = resolveTuning(changes);
  const rate = tuning.tick_rate;
  const [least, most] = workableTimesToApex(tuning).map((seconds) => Math.round(seconds * rate));
  for (let ticks = Math.ceil(APEX_TIMES[0] * rate); ticks <= most + 10; ticks++) {
    const works = isAccepted(tuning, () => withTimeToApex(tuning, ticks / rate));
    expect([ticks, works]).toEqual([ticks, ticks >= least && ticks <= most]);
  }
});

test.each(varied)("with %o both ends of a range that is offered can be typed, in any units", (changes) => {
  const tuning = resolveTuning(changes);
  const fields = [
    [{ unit: "s", range: APEX_TIMES }, 3, workableTimesToApex(tuning), (to) => withTimeToApex(tuning, to)],
    [
      { unit: "tiles", range: JUMP_DISTANCES },
      2,
      workableJumpDistances(tuning, "run"),
      (to) => withJumpDistance(tuning, "run", to),
    ],
  ];
  for (const units of [
    defaultUnits,
    { system: "frames", tilePx: 24, fps: 59.94 },
    { system: "frames", tilePx: 700, fps: 320 },
  ]) {
    for (const [quantity, digits, range, reshape] of fields) {
      const ends = /from (\S+) to (\S+)/.exec(askWithin(range, quantity, digits, units)).slice(1);
      expect(ends.map((end) => isAccepted(tuning, () => reshape(readQuantity(end, quantity, units))))).toEqual([
        true,
        true,
      ]);
    }
  }
});
