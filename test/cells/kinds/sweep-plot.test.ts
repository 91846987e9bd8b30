import { expect, test } from "vitest";
import { defaults, resolveTuning } from "../../../src/sim/index.ts";
import { dropInto } from "../../../src/sim/measure/drop.ts";
import { HELD, movingJump } from "../../../src/sim/measure/jump.ts";
import { withMoved } from "../../../src/sim/tuning/carry.ts";
import { withCheck } from "../checks/rules.ts";
import { cell, resultOf } from "../notebooks.ts";

const sweepOf = (...lines) => resultOf(withCheck(cell("plot curve", ["kind: sweep", ...lines].join("\n"))), "curve");
const readingsOf = (...lines) => sweepOf(...lines).value.data.swept.curves.map(({ readings }) => readings);

test("a sweep plays the jump at every stop of the slider, and knows where the constant stands", () => {
  const { values, swept, current } = sweepOf("measure: jump_distance", "gait: run", "constant: gravity").value.data;
  expect(values).toEqual(Array.from({ length: 136 }, (_, index) => 15 + index));
  const played = values.map(
    (gravity) => movingJump(withMoved(defaults, "gravity", gravity), HELD, "run").landing.distance,
  );
  expect(swept.curves).toEqual([{ tuning: "base", readings: played }]);
  expect(current).toEqual([{ tuning: "base", value: 50 }]);
});

test("a sweep of an apex carries along what its slider would, so it reaches every height", () => {
  const [readings] = readingsOf("measure: apex_held", "constant: jump_apex_held", "range: [0.5, 3.5]", "points: 4");
  expect(readings).toEqual([0.5, 1.5, 2.5, 3.5].map((tiles) => expect.closeTo(tiles, 5)));
});

test("each tuning has its own curve, over the range that is asked for", () => {
  const asked = [
    "measure: drop_damage",
    "tiles: 6",
    "by: jump",
    "constant: jump_apex_tap",
    "range: [1, 3]",
    "points: 3",
  ];
  const costs = (fall_preset) =>
    [1, 2, 3].map((jump_apex_tap) => dropInto(resolveTuning({ fall_preset, jump_apex_tap }), 6, "jump").damage);
  expect(readingsOf(...asked, "tunings: [base, prince]")).toEqual([costs("spelunky"), costs("prince")]);
});

test("a value that makes the tuning invalid leaves a gap in the curve", () => {
  const asked = ["measure: highest_ledge", "constant: hitbox_h", "range: [0.2, 0.8]", "points: 2"];
  expect(readingsOf(...asked)).toEqual([[undefined, 1]]);
});

test("a whole constant is swept over whole values, once each", () => {
  expect(sweepOf("measure: air_time", "constant: hp", "range: [1, 4]").value.data.values).toEqual([1, 2, 3, 4]);
});

test("a take's window grows with coyote time, and a take is swept under its own tuning", () => {
  const asked = ["measure: tightest_window", "take: hop", "constant: coyote_time", "range: [0, 0.1]", "points: 2"];
  const [[without, forgiving]] = readingsOf(...asked);
  expect(forgiving).toBeGreaterThan(without + 0.05);
  expect(sweepOf("measure: damage", "take: cliff", "constant: hp").value.tunings).toEqual(["prince"]);
});

test.each([
  ["measure: air_time\nconstant: gravty", 'did you mean "gravity"', 3],
  ["measure: air_time\nconstant: ledge_grab", "unknown numeric constant", 3],
  ["measure: air_time\nconstant: gravity\nrange: [9, 3]", "range must be", 4],
  ["measure: air_time\nconstant: gravity\nrange: [0, 3]", "gravity must be", 4],
  ["measure: air_time\nconstant: gravity\npoints: 1e9", "points must be", 4],
  ["measure: end_state\ntake: hop\nconstant: gravity", "is not a number", 2],
  ["measure: damage\ntake: hoop\nconstant: gravity", 'did you mean "hop"', 3],
])("%j is refused on its line", (text, reason, line) => {
  expect(sweepOf(text)).toEqual({ status: "failed", reason: expect.stringContaining(reason), place: { line } });
});
