import fc from "fast-check";
import { expect, test } from "vitest";
import { fits } from "../../../src/sim/body/collision.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { parseRoom, resolveTuning, start, step } from "../../../src/sim/index.ts";
import { reach } from "../../../src/sim/reach/reach.ts";

const tuningWith = (changes) => resolveTuning({ rope_count: 0, ledge_grab: false, corner_correction: 0, ...changes });
const small = { hitbox_w: 0.5, hitbox_h: 0.6, hitbox_h_crouch: 0.6 };

/** Each place of the feet. */
function played(text, changes, buttons, ticks = 200) {
  const sim = start(parseRoom(text), tuningWith(changes));
  return Array.from({ length: ticks }, () => {
    step(sim, buttons);
    return { ...sim.body };
  });
}
const peakOf = (bodies) => Math.min(...bodies.map(({ y }) => y));
const isReached = (text, changes) =>
  !!finish(reach({ room: parseRoom(text), tuning: tuningWith(changes) })).goals[0].way;

test("a head stops at a slab's own underside", () => {
  expect(
    peakOf(played("#\n.\nP\n#\n\nslab 0,0 depth 0.7", { ...small, jump_apex_held: 3 }, { jump: true })),
  ).toBeCloseTo(1.3);
});

test("a body gets through under a slab only if it fits", () => {
  const tunnel = (depth) => `#####\nP.#.G\n#####\n\nslab 2,1 depth ${depth}`;
  expect([0.4, 0.41].map((depth) => isReached(tunnel(depth), small))).toEqual([true, false]);
});

test("no play among slabs and slopes ends up in rock", () => {
  const slabs = ["1,3 depth 0.3", "2,1 depth 0.5", "3,1 depth 0.8", "4,3 depth 0.35", "6,2 depth 0.1"];
  const room = parseRoom(
    `........\n..##....\n......#.\nP#../.\\.\n########\n\nslope 4,3 left 0.8 right 1\n${slabs.map((each) => `slab ${each}`).join("\n")}`,
  );
  const held = fc.record({
    left: fc.boolean(),
    right: fc.boolean(),
    jump: fc.boolean(),
    down: fc.boolean(),
    dash: fc.boolean(),
  });
  const tuning = tuningWith({ ...small, corner_correction: 0.25, dash_count: 1, ledge_grab: true });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(held, fc.integer({ min: 1, max: 50 })), { minLength: 20, maxLength: 40 }),
      (holds) => {
        const sim = start(room, tuning);
        return holds.every(([buttons, ticks]) =>
          Array.from({ length: ticks }).every(() => {
            step(sim, buttons);
            return (
              sim.body.state === "climb_up" ||
              sim.body.state === "lower_off" ||
              fits(sim, sim.body.x, sim.body.y, sim.body.height)
            );
          }),
        );
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test("a hazard kills just inside its box, so a thin one leaves a passage open", () => {
  const passage = (height) => `#####\nP...G\n#####\n\nhazard 2,1 height ${height}`;
  expect(played(passage(0.45), small, { right: true }).at(-1).state).toBe("dead");
  expect([0.35, 0.45].map((height) => isReached(passage(height), small))).toEqual([true, false]);
});

test("a route is found over hazards that lie on a floor", () => {
  expect(
    isReached("..........\n..........\nP........G\n##########\n\nhazard 3.2,2.8 width 1.5 height 0.2", small),
  ).toBe(true);
});

test("a spring with a speed throws higher under less gravity, and reach knows it", () => {
  const room = `G..\n${"...\n".repeat(9)}P..\n###\n\nspring 1,10.5 height 0.5 speed 30`;
  const rise = (gravity) => 11 - peakOf(played(room, { gravity }, { right: true }));
  expect([rise(100), rise(50)]).toEqual([expect.closeTo(4.4, 0), expect.closeTo(8.9, 0)]);
  expect([100, 45].map((gravity) => isReached(room, { gravity }))).toEqual([false, true]);
});

test.each([
  ["slab 0,0 depth 0.5", "there is none at 0,0"],
  ["slab 0,1", "needs the depth"],
  ["spring 0,0 apex 2 speed 3", "not both"],
])("%s is refused", (line, message) => {
  expect(() => parseRoom(`P\n#\n\n${line}`)).toThrow(message);
});
