import fc from "fast-check";
import { expect, test } from "vitest";
import { games } from "../../../src/cells/games/games.ts";
import { heightsOf, measure } from "../../cells/fit/fitting.ts";
import { seeded } from "../../sim/arbitraries.ts";

const AIR = [0.5, 0.875, 1.125, 1.25, 1.25, 1.125, 0.875, 0.5];

function read(heights, ground = 0) {
  const { jumps, notes } = measure(`frame,y\n${heights.map((height, frame) => [frame, height + ground]).join("\n")}`);
  return { peak: jumps[0].peak.height, last: jumps[0].points.at(-1).height, notes };
}

test.each([
  ["at both ends", [0, 0, 0, ...AIR, 0, 0], "where the rows stand still at line 2"],
  ["before it", [0, 0, ...AIR], "where the rows stand still at line 2"],
  ["after it", [...AIR, 0, 0, 0], "where the rows stand still at line 12"],
  ["for one row at each end", [0, ...AIR, 0], "the height on line 2; if it is not, give the ground's height"],
])("a jump that stands %s is counted from there, wherever 0 is", (_, heights, note) => {
  for (const ground of [-100, -0.625, 0.25, 3, 100]) {
    expect(read(heights, ground)).toMatchObject({ peak: 1.25, notes: [expect.stringContaining(note)] });
    expect(read(heights, ground).notes[0]).toContain(`at ${ground},`);
  }
  expect(read(heights)).toMatchObject({ peak: 1.25, notes: [] });
});

test("with no row on the ground, 0 is taken for it, and that is said", () => {
  expect(read(AIR)).toMatchObject({ peak: 1.25, notes: [expect.stringContaining("no row stands on the ground")] });
});

test("a jump that lands on a ledge or in a pit is counted from where it began", () => {
  expect(read([0, 0, ...AIR, 0.4, 0.4, 0.4], 2)).toMatchObject({
    peak: 1.25,
    last: 0.5,
    notes: [expect.stringContaining("at 2,"), expect.stringContaining("ends at 2.4, above the ground")],
  });
  expect(read([0, 0, ...AIR, 0, -0.625, -1, -1, -1], 2)).toMatchObject({ peak: 1.25, last: 0 });
});

test("each jump has its own ground, or else that of one that stands", () => {
  const rows = (press, ground, heights) => heights.map((height, frame) => [frame, height + ground, press]);
  const all = [...rows(1, 5, [0, 0, ...AIR, 0]), ...rows(2, 9, [0, 0, ...AIR, 0]), ...rows(3, 5, [...AIR, 0])];
  const { jumps } = measure(`frame,y,press_ticks\n${all.join("\n")}`);
  expect(jumps.map(({ peak }) => peak.height)).toEqual([1.25, 1.25, 1.25]);
});

test("through a tracker's jitter, any game's ground is found to within that jitter", () => {
  const jitter = 1 / 32;
  const standing = fc.array(fc.double({ min: -jitter, max: jitter, noNaN: true }), { minLength: 6, maxLength: 30 });
  const cases = [fc.constantFrom(...Object.values(games)), fc.integer({ min: -50, max: 50 }), standing, standing];
  const property = fc.property(...cases, (game, ground, before, after) => {
    const air = heightsOf(game, 999);
    const { peak } = read([...before, ...air, ...after], ground);
    expect(Math.abs(peak - Math.max(...air))).toBeLessThanOrEqual(jitter + 1e-9);
  });
  fc.assert(property, seeded(300));
});
