import { randomLcg } from "d3";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "../../../src/cells/games/games.ts";
import { copy, parseRoom, resolveTuning, start, step } from "../../../src/sim/index.ts";
import { derivedOfMoves } from "../../../src/sim/measure/derived-moves.ts";
import { ENVELOPE_DEPTH, reachEnvelope } from "../../../src/sim/measure/envelope.ts";
import { widestGap } from "../../../src/sim/measure/gap.ts";
import { HELD, movingJump } from "../../../src/sim/measure/jump.ts";
import { highestLedge } from "../../../src/sim/measure/ledge.ts";
import { climbsOneWall, oneWallClimb, shaftClimb, widestShaft } from "../../../src/sim/measure/walls.ts";
import { anyTuningWithMoves, seeded } from "../arbitraries.ts";

const EIGHT_WAY = { dash_count: 1, dash_aim: "eight_way" };
/** Kicked too far to get back in time. */
const HARD_KICK = { wall_jump: true, wall_jump_kick: 12, wall_jump_lock: 0.25 };

describe("gaps and ledges", () => {
  test.each([
    ["an air jump", { air_jumps: 1 }, 12, 3],
    ["a dash ahead", { dash_count: 1 }, 12, 1],
    ["a dash in any aim", EIGHT_WAY, 14, 6],
    ["nine air jumps", { air_jumps: 9, air_jump_apex: 1.55 }, 55, 15],
    ["a wall jump that cannot get back", HARD_KICK, 6, 1],
    ["that wall jump with a dash back", { ...HARD_KICK, dash_count: 1 }, 12, 3],
    ["a wall jump that climbs", { wall_jump: true }, 6, Infinity],
    ["a body that clings", { wall_slide: true, wall_slide_speed: 0 }, 6, 1],
    [
      "a dash of 50 tiles, nine times, and a fast exit",
      { ...EIGHT_WAY, dash_count: 9, dash_distance: 50, dash_exit_speed: 200 },
      Infinity,
      Infinity,
    ],
  ])("%s crosses and climbs what it should", (_, changes, gap, ledge) => {
    const tuning = resolveTuning(changes);
    expect([widestGap(tuning, "run", false), highestLedge(tuning, false)]).toEqual([gap, ledge]);
  });

  test("a grab adds the hands' reach to an air jump", () => {
    expect(highestLedge(resolveTuning({ air_jumps: 1 }), true)).toBe(4);
  });

  test("an air jump that stops the body dead does not narrow the gap", () => {
    const tuning = resolveTuning({ air_jumps: 1, air_jump_boost: 0, air_control: 0 });
    expect(widestGap(tuning, "run", false)).toBe(widestGap(resolveTuning({ air_control: 0 }), "run", false));
  });
});

describe("walls", () => {
  test.each([
    ["no wall jump", {}, false, 0],
    ["the default wall jump", { wall_jump: true }, true, Infinity],
    ["a hard kick", HARD_KICK, false, 6],
    ["no steering in the air", { wall_jump: true, air_control: 0, air_drag_halflife: 100 }, false, 5],
    ["no kick and no steering", { wall_jump: true, wall_jump_kick: 0, air_control: 0 }, true, Infinity],
    ["a hard kick with one dash", { ...HARD_KICK, dash_count: 1 }, false, 6],
    ["a dash that the wall gives back", { ...HARD_KICK, dash_count: 1, wall_refills: true }, true, Infinity],
    [
      "a dash that is slow to come back",
      { ...HARD_KICK, dash_count: 1, wall_refills: true, dash_cooldown: 5 },
      false,
      6,
    ],
    ["a slide that gives back an air jump", { wall_slide: true, wall_refills: true, air_jumps: 1 }, true, Infinity],
    [
      "a cling that waits for a slow dash",
      { ...EIGHT_WAY, wall_slide: true, wall_slide_speed: 0, wall_refills: true, dash_cooldown: 5 },
      true,
      Infinity,
    ],
    ["Celeste", games.celeste, false, 9],
  ])("%s: one wall and the widest shaft", (_, changes, climbs, shaft) => {
    const tuning = resolveTuning(changes);
    expect([climbsOneWall(tuning), widestShaft(tuning)]).toEqual([climbs, shaft]);
  });
});

describe("the reach envelope", () => {
  test("has a band for each move that is on, and each holds the one before", () => {
    const bands = reachEnvelope(resolveTuning({ air_jumps: 1, ...EIGHT_WAY }));
    expect(bands.map(({ adds }) => adds)).toEqual(["jump", "run", "air_jump", "dash"]);
    expect(bands.map(({ edge }) => edge[0].height.toFixed(1))).toEqual(["1.6", "1.6", "3.2", "8.0"]);
    expect(bands.map(({ across }) => across)).toEqual(bands.map(({ across }) => across).toSorted((a, b) => a - b));
    expect(reachEnvelope(games.celeste).map(({ adds }) => adds)).toEqual(["jump", "dash"]);
  });

  test("of a plain jump is as long as its arc", () => {
    const tuning = resolveTuning();
    const arcs = ["walk", "run"].map((gait) => movingJump(tuning, HELD, gait).landing.distance);
    expect(reachEnvelope(tuning).map(({ across }) => across)).toEqual(arcs.map((tiles) => expect.closeTo(tiles, 6)));
  });
});

describe("derived values", () => {
  test.each([
    [{}, []],
    [{ air_jumps: 1 }, ["air_jump_speed", "air_jump_height", "widest_gap", "highest_ledge"]],
    [{ wall_slide: true }, ["wall_slide_time", "climbs_one_wall"]],
    [{ wall_jump: true }, ["wall_jump_speed", "wall_jump_height", "climbs_one_wall", "widest_shaft", "highest_ledge"]],
    [{ dash_count: 1 }, ["dash_speed", "widest_gap", "highest_ledge"]],
  ])("%j brings its own and no others", (changes, keys) => {
    expect(Object.keys(derivedOfMoves(resolveTuning(changes)))).toEqual(keys);
  });

  test.each([30, 240])("the heights that are played at %i Hz are those that were asked for", (tick_rate) => {
    const moves = { air_jumps: 1, air_jump_apex: 1.1, wall_jump: true, wall_jump_apex: 2.3, wall_slide: true };
    expect(derivedOfMoves(resolveTuning({ ...moves, tick_rate }))).toMatchObject({
      air_jump_height: expect.closeTo(1.1, 5),
      wall_jump_height: expect.closeTo(2.3, 5),
      wall_slide_time: 0.4,
    });
  });

  test("no valid tuning hangs a measure, or makes it NaN", () => {
    const property = fc.property(anyTuningWithMoves, (tuning) => {
      const edges = reachEnvelope(tuning).flatMap(({ edge, across }) => [across, ...edge.flatMap(Object.values)]);
      const climbs = [oneWallClimb(tuning)?.gain, shaftClimb(tuning)?.gain];
      const readings = [...Object.values(derivedOfMoves(tuning)), highestLedge(tuning, true), ...climbs, ...edges];
      expect(readings.filter(Number.isNaN)).toEqual([]);
    });
    fc.assert(property, { ...seeded(8), endOnFailure: true });
  });
});

// These know nothing of how the measures play. They press buttons at random, and keep any change that does better.
describe.each([
  ["an air jump", { air_jumps: 1 }],
  ["two dashes ahead", { dash_count: 2 }],
  ["an air jump and a dash in any aim", { air_jumps: 1, ...EIGHT_WAY }],
  ["an air jump that adds speed", { air_jumps: 1, air_jump_boost: 2.5, ground_accel_time: 0.3 }],
  ["a hard kick and an air jump", { ...HARD_KICK, air_jumps: 1 }],
  ["Celeste", games.celeste],
])("with %s, no random play", (_, changes) => {
  const tuning = resolveTuning({ ...changes, tick_rate: 60 });
  /** In tiles. */
  const MARGIN = 0.3;

  /** The best score that `watch` gives on any tick of any play that is found. */
  function bestFound(from, watch) {
    const random = randomLcg(7);
    const below = (most) => Math.floor(random() * most);
    const anyHold = () => ({
      ticks: 1 + below(below(2) ? 30 : 3),
      buttons: {
        right: below(5) > 0,
        left: below(8) === 0,
        up: below(3) === 0,
        run: below(8) > 0,
        jump: below(3) > 0,
        dash: below(4) === 0,
      },
    });
    const varied = (hold) => {
      const button = Object.keys(hold.buttons)[below(6)];
      if (below(3) === 0) return { ...hold, buttons: { ...hold.buttons, [button]: !hold.buttons[button] } };
      return below(4) === 0 ? anyHold() : { ...hold, ticks: Math.max(hold.ticks + below(9) - 4, 0) };
    };
    const scoreOf = (holds) => {
      const sim = copy(from);
      let score = 0;
      for (const { ticks, buttons } of holds) {
        for (let tick = 0; tick < ticks; tick++) {
          step(sim, buttons);
          const reading = watch(sim);
          if (reading === undefined) return score;
          score = Math.max(score, reading);
        }
      }
      return score;
    };
    const attempts = Array.from({ length: 4 }, () => {
      let best = { holds: Array.from({ length: 14 }, anyHold), score: -1 };
      for (let round = 0; round < 600; round++) {
        const holds = best.holds.map((hold) => (below(6) === 0 ? varied(hold) : hold));
        const score = scoreOf(holds);
        if (score >= best.score) best = { holds, score };
      }
      return best.score;
    });
    return Math.max(...attempts);
  }

  const LIP = 12;
  const cliff = parseRoom([`P${".".repeat(80)}`, "-".repeat(LIP), ...Array(20).fill(".")].join("\n"));
  function running(toX) {
    const sim = start(cliff, tuning);
    while (sim.body.x < toX) step(sim, { right: true, run: true });
    return sim;
  }

  test("gets outside the envelope", () => {
    const { edge, across } = reachEnvelope(tuning).at(-1);
    const takeOff = running(LIP);
    const takeoffX = takeOff.body.x;
    step(takeOff, { right: true, run: true, jump: true });
    for (const level of [1 - ENVELOPE_DEPTH, 0, edge[0].height * 0.7]) {
      const found = bestFound(takeOff, ({ body }) =>
        body.y > 8 || body.state === "stand" ? undefined : 1 - body.y >= level ? body.x - takeoffX : 0,
      );
      const allowed = level === 0 ? across : edge.findLast(({ height }) => height >= level - MARGIN).distance;
      expect(found).toBeLessThan(allowed + MARGIN);
      expect(found).toBeGreaterThan(allowed * 0.6);
    }
  });

  test("crosses a wider gap", () => {
    const found = bestFound(running(LIP - 1), ({ body }) =>
      body.y > 8 ? undefined : body.y <= 1 ? body.x + body.width / 2 - LIP : 0,
    );
    const gap = widestGap(tuning, "run", false);
    expect(found).toBeLessThan(gap + 1 + MARGIN);
    expect(found).toBeGreaterThan(gap * 0.7);
  });

  test("gets higher up a wall", () => {
    const wall = parseRoom([...Array(39).fill(`${".".repeat(20)}#`), `${".".repeat(19)}P#`, "#".repeat(21)].join("\n"));
    const found = bestFound(start(wall, tuning), ({ body }) => (body.x + body.width / 2 > 20 - 1e-6 ? 40 - body.y : 0));
    const ledge = highestLedge(tuning, false);
    expect(found).toBeLessThan(ledge + 1 + MARGIN);
    expect(found).toBeGreaterThan(ledge * 0.6);
  });

  if (!tuning.wall_jump) return;
  test("goes from wall to wall and gains height in a wider shaft", () => {
    const bare = resolveTuning({ ...tuning, air_jumps: 0, dash_count: 0 });
    const gainIn = (width) => {
      const shaft = parseRoom([`#P${".".repeat(width - 1)}#`, ...Array(40).fill(`#${".".repeat(width)}#`)].join("\n"));
      const { hitbox_w, wall_jump_reach } = bare;
      return (
        bestFound(
          start(shaft, bare, { x: 0.5 + hitbox_w / 2 + wall_jump_reach - 1e-6, y: 19 }),
          // Anything that gets there scores, so that the search has a slope to follow.
          ({ body }) =>
            body.x + hitbox_w / 2 + wall_jump_reach >= width + 1 && body.state !== "jump" ? 100 + 20 - body.y : body.x,
        ) - 100
      );
    };
    expect(gainIn(widestShaft(tuning) - 1)).toBeGreaterThan(0);
    expect(gainIn(widestShaft(tuning) + 1)).toBeLessThan(MARGIN);
  });
});
