import fc from "fast-check";
import { expect, test } from "vitest";
import { floorUnder, gapToWall } from "../../../src/sim/body/collision.ts";
import { isAirborne } from "../../../src/sim/body/state.ts";
import { copy, parseRoom, resolveTuning, start, step } from "../../../src/sim/index.ts";
import { limitsOf } from "../../../src/sim/reach/limits.ts";
import { buttonsOf, DASH, JUMP, RIGHT, RUN } from "../../../src/sim/reach/pads.ts";
import { prospectOf, rangeOf, slackOf } from "../../../src/sim/reach/prospect.ts";
import { dice } from "../../bench/seeded.ts";
import { anyTuningWithMoves, between, seeded, usualTuningWithMoves } from "../arbitraries.ts";
import { randomPad } from "./baselines.ts";

/** Open air with a few ledges and springs, over a long floor. */
function airyRoom(below) {
  const rows = Array.from({ length: 40 }, () => Array(120).fill("."));
  for (let count = 0; count < 40; count++) {
    const x = below(120);
    rows[8 + below(30)].fill("###-S"[below(5)], x, x + 1 + below(4));
  }
  rows[39].fill("#");
  rows[6].fill("#", 54, 64);
  rows[5][58] = "P";
  return parseRoom(rows.map((row) => row.join("")).join("\n"));
}

/** Stairs that go up to the right from the start, ever less steeply, whose edges a jump may clip one after another. */
function stairRoom(below) {
  const rows = Array.from({ length: 40 }, () => Array(120).fill("."));
  for (let [y, x] = [39, 0]; y > 4; x += 1 + below(1 + Number(y < 20))) rows[y--].fill("#", x);
  rows[38][0] = "P";
  return parseRoom(rows.map((row) => `...${row.join("")}`).join("\n"));
}

/** The search sets out afresh from these, so no limit need hold past them. */
function isFooting(sim) {
  const { wall_jump, wall_jump_reach } = sim.rules.tuning;
  const isAtWall = wall_jump && [-1, 1].some((side) => gapToWall(sim, side, wall_jump_reach) !== undefined);
  const wasThrown = sim.events.some(({ type, from }) => type === "spring" || type === "land" || from === "wall");
  return (
    !isAirborne(sim.body) || sim.body.state === "wall_slide" || isAtWall || wasThrown || floorUnder(sim) !== undefined
  );
}

/** Half of the presses go for distance, which plain chance would rarely keep up. */
const padOf = (below) =>
  below(2)
    ? randomPad(below)
    : (RIGHT * Number(below(8) > 0)) | RUN | (JUMP * Number(below(4) > 0)) | (DASH * Number(below(5) === 0));

/** The least slack, from any tick of a flight, of where the body really was on a later one. */
function tightest(tuning, seed, roomOf) {
  const below = dice(seed);
  const first = start(roomOf(below), tuning);
  const limits = limitsOf(first.rules);
  let [least, pairs] = [Infinity, 0];
  for (let play = 0; play < 6; play++) {
    const sim = copy(first);
    const { body } = sim;
    let earlier = [];
    for (let holds = 0; holds < 25 && body.state !== "dead"; holds++) {
      const pad = padOf(below);
      for (let ticks = 1 + below(below(3) ? tuning.tick_rate / 2 : 3); ticks > 0; ticks--) {
        step(sim, buttonsOf[pad]);
        if (isFooting(sim)) earlier = [];
        for (const prospect of earlier) {
          const range = rangeOf(prospect);
          if (body.y > range.bottom) continue;
          const inRange = Math.min(body.x - range.left, range.right - body.x, body.y - range.top) + 1e-9;
          least = Math.min(
            least,
            inRange,
            slackOf(prospect, { left: body.x, right: body.x, top: body.y, bottom: body.y }),
          );
          pairs++;
        }
        if (isAirborne(body) && (earlier.length === 0 || below(8) === 0)) earlier.push(prospectOf(sim, limits));
      }
    }
  }
  return { least, pairs };
}

const steppingTuning = fc
  .tuple(usualTuningWithMoves, between(0.05, 0.5))
  .map(([tuning, step_up]) => resolveTuning({ ...tuning, step_up, ledge_grab: false, wall_jump: false }));

test.each([
  ["that the sliders allow", usualTuningWithMoves, 130, airyRoom],
  ["that is valid", anyTuningWithMoves, 40, airyRoom],
  ["that steps up, on stairs", steppingTuning, 60, stairRoom],
])("under any tuning %s, no random play leaves the range that the search prunes by", (_, tunings, runs, roomOf) => {
  const results = [];
  fc.assert(
    fc.property(tunings, fc.nat(), (tuning, seed) => {
      results.push(tightest(tuning, seed, roomOf));
      expect(results.at(-1).least).toBeGreaterThanOrEqual(0);
    }),
    { ...seeded(runs), endOnFailure: true },
  );
  // Or limits that allowed everything would pass.
  expect(results.filter(({ least, pairs }) => pairs > 1000 && least < 0.05).length).toBeGreaterThan(runs / 4);
});
