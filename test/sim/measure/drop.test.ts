import fc from "fast-check";
import { expect, test } from "vitest";
import { defaults, resolveTuning } from "../../../src/sim/index.ts";
import {
  damageByDepth,
  deepestFreeDrop,
  dropInto,
  exits,
  freeFall,
  mantleTime,
} from "../../../src/sim/measure/drop.ts";
import { anyTuning, seeded } from "../arbitraries.ts";

const depths = (deepest) => Array.from({ length: deepest }, (_, index) => index + 1);
const oneByOne = (tuning, deepest, by) => depths(deepest).map((depth) => dropInto(tuning, depth, by).damage);

test.each([
  ["walk", 8, 1],
  ["jump", 9.6, 1],
  ["hang", 7.2, 0],
])("by %s, a pit of 8 is a fall of %f", (by, tiles, damage) => {
  expect(dropInto(defaults, 8, by)).toEqual({ tiles: expect.closeTo(tiles, 2), damage });
});

test("a body that cannot hang has to walk off", () => {
  expect(dropInto(resolveTuning({ ledge_grab: false }), 8, "hang").tiles).toBeCloseTo(8, 8);
  expect(dropInto(defaults, 1, "hang").tiles).toBeCloseTo(1, 8);
});

test.each(exits)("by %s, a pit that takes less than a tick to fall is measured too", (by) => {
  const leaden = resolveTuning({ tick_rate: 30, gravity: 1000, terminal_velocity: 500 });
  expect(dropInto(leaden, 1, by).tiles).toBeGreaterThan(0.99);
});

test.each([0, -1, 2.5, NaN])("a pit %f deep is refused", (depth) => {
  expect(() => dropInto(defaults, depth, "walk")).toThrow("a whole number of tiles");
});

test.each([
  ["walk", [8, 16, 24]],
  ["jump", [7, 15, 23]],
  ["hang", [9, 17, 25]],
])("by %s, the tiers begin at pits of %j", (by, firsts) => {
  const damages = damageByDepth(defaults, 30, by);
  expect([1, 2, 99].map((damage) => damages.indexOf(damage) + 1)).toEqual(firsts);
  expect(damages).toEqual(oneByOne(defaults, 30, by));
});

test("a pit too shallow to hang in can cost more than a deeper one", () => {
  const tall = resolveTuning({ hitbox_h: 3, hang_clearance: 1.5, fall_preset: "prince" });
  expect(damageByDepth(tall, 10, "hang")).toEqual([0, 0, 0, 1, 0, 0, 1, 1, 1, 1]);
});

test("a jump that hangs meets its tiers in deeper pits", () => {
  const floaty = { apex_hang_speed: 8, apex_hang_gravity: 0.1 };
  const prince = resolveTuning({ ...floaty, fall_preset: "prince" });
  expect(damageByDepth(prince, 30, "jump")).toEqual(oneByOne(prince, 30, "jump"));
  const deadly = resolveTuning({ ...floaty, fall_tiers: [{ tiles: 12, damage: 99 }] });
  expect(deepestFreeDrop(deadly, "jump")).toBe(oneByOne(deadly, 30, "jump").indexOf(99));
});

test("under any tuning the damage curve is what each pit costs when tried", () => {
  const property = fc.property(anyTuning, fc.constantFrom(...exits), (tuning, by) => {
    expect(damageByDepth(tuning, 30, by)).toEqual(oneByOne(tuning, 30, by));
  });
  fc.assert(property, seeded(25));
});

test("a free fall runs from rest to the depth asked for, with the damage earned so far", () => {
  const points = freeFall(defaults, 8);
  expect(points[0]).toEqual({ tick: 0, seconds: 0, tiles: 0, speed: 0, damage: 0 });
  expect(points[12]).toMatchObject({ seconds: 0.1, speed: expect.closeTo(5, 9) });
  expect(points[12].tiles).toBeCloseTo((50 / 120 ** 2) * ((12 * 13) / 2), 9);
  expect(points.filter(({ tiles }) => tiles >= 8)).toMatchObject([{ speed: 18, damage: 1 }]);
});

test("the mantle takes 21 ticks, and has no time where nothing can be grabbed", () => {
  expect(mantleTime(defaults)).toBe(21 / 120);
  expect(mantleTime(resolveTuning({ ledge_grab: false }))).toBeUndefined();
});
