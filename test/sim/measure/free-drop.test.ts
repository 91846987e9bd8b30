import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveTuning } from "../../../src/sim/index.ts";
import { deepestFreeDrop, dropInto, exits } from "../../../src/sim/measure/drop.ts";
import { seeded, usualTuning } from "../arbitraries.ts";

test("a jump takes from the deepest free drop, and a hang adds to it", () => {
  const tuning = resolveTuning();
  expect(exits.map((by) => deepestFreeDrop(tuning, by))).toEqual([7, 6, 8]);
});

test("with no tier that hurts there is no limit", () => {
  expect(deepestFreeDrop(resolveTuning({ fall_preset: "none" }), "walk")).toBe(Infinity);
  expect(deepestFreeDrop(resolveTuning({ fall_tiers: [{ tiles: 3, damage: 0 }] }), "hang")).toBe(Infinity);
});

test("the deepest free drop is the last pit before the first that hurts, trying each in turn", () => {
  const tier = fc.record({ tiles: fc.integer({ min: 1, max: 24 }).map((halves) => halves / 2), damage: fc.nat(2) });
  const tiers = fc.uniqueArray(tier, { selector: ({ tiles }) => tiles, maxLength: 3 });
  const property = fc.property(usualTuning, tiers, fc.constantFrom(...exits), (usual, fall_tiers, by) => {
    const tuning = resolveTuning({ ...usual, fall_preset: "custom", fall_tiers });
    const depths = Array.from({ length: 20 }, (_, index) => index + 1);
    const firstToHurt = depths.find((depth) => dropInto(tuning, depth, by).damage > 0) ?? Infinity;
    expect(deepestFreeDrop(tuning, by)).toBe(firstToHurt - 1);
  });
  fc.assert(property, seeded(60));
});
