import fc from "fast-check";
import { expect, test } from "vitest";
import { impactOf } from "../../../src/sim/reach/impact.ts";
import { verbsUsed } from "../../../src/sim/reach/verbs.ts";
import { anyRoomWithThings, seeded } from "../arbitraries.ts";
import { expectRoutesToReplay, search as searchAtAnyRate } from "./searched.ts";

const search = (text, changes, until = "traps") => searchAtAnyRate(text, { tick_rate: 60, ...changes }, { until });
const verdicts = (findings) => findings.map(({ name, x, y, way }) => [name, x, y, way !== undefined]);
const hall = `${".......\n".repeat(6)}P......\n#######`;

test("a goal with a box is reached by touching any part of it, and goes by its name and its middle", () => {
  const { goals, replayTo } = search(`${hall}\n\ngoal 5,0 height 6 name mast\ngoal 2,0 name cloud`);
  expect(verdicts(goals)).toEqual([
    ["mast", 5, 3, true],
    ["cloud", 2, 0, false],
  ]);
  expect(replayTo(goals[0]).goal_tick).not.toBeNull();
});

test("pickups that share a tile each get their own verdict", () => {
  const lines = "pickup 3,4 height 0.2 name high\npickup 3,4.8 height 0.2 name low";
  const { pickups } = search(`${hall}\n\n${lines}`, { jump_apex_held: 1.5 });
  expect(verdicts(pickups)).toEqual([
    ["high", 3, 4, false],
    ["low", 3, 4, true],
  ]);
});

test("a pickup counts though it costs the attempt, and one sealed in rock has no route", () => {
  expect(verdicts(search("P..###\n#*##*#\n#^####").pickups)).toEqual([
    [undefined, 1, 1, true],
    [undefined, 4, 1, false],
  ]);
});

test("a lower jump cuts off a pickup", () => {
  const [high, low] = [1.6, 0.9].map((jump_apex_held) => search(`${hall}\n\npickup 3,4`, { jump_apex_held }));
  expect(impactOf(high, low).lost).toMatchObject([{ kind: "pickup", x: 3, y: 4 }]);
});

test("a hill is walked over, and each tile of it is a place", () => {
  const { stands, goals, takeTo } = search("........\n.../\\...\nP./##\\.G\n########", {
    jump_apex_held: 0.1,
    jump_apex_tap: 0.1,
  });
  expect(stands.map(({ way }) => way !== undefined)).toEqual(Array(8).fill(true));
  expect(verbsUsed(takeTo(goals[0]))).toContain("slope");
});

test.each([
  ["a spring that bounces it for ever", "#P#\n#.#\n#S#\n###", {}],
  ["a wall that it clings to", "P.#\n#.#\n#.#\n#.#\n###", { wall_slide: true, wall_slide_speed: 0 }],
  ["the slowest slide", "P.#\n#.#\n#.#\n#.#\n###", { wall_slide: true, wall_slide_speed: 1e-9 }],
  ["a lift that never stops", ".....\nP....\n.....\n\nlift 0,2 width 1 to 4,2 seconds 1", {}],
])("the search ends in spite of %s", (_, text, changes) => {
  expect(search(text, changes).stage).toBe("done");
});

test("with any move and any thing, every route replays to what it claims", { timeout: 120_000 }, () => {
  const moves = fc.record({
    air_jumps: fc.nat(2),
    air_jump_apex: fc.constantFrom("auto", 4),
    wall_slide: fc.boolean(),
    wall_jump: fc.boolean(),
    dash_count: fc.nat(1),
    loose_hidden: fc.boolean(),
    slip_limit: fc.nat(1),
    tick_rate: fc.constant(30),
  });
  const seen = new Set();
  fc.assert(
    fc.property(anyRoomWithThings, moves, (room, changes) => {
      for (const { kind } of expectRoutesToReplay(search(room, changes, "explored"))) seen.add(kind);
    }),
    seeded(5),
  );
  expect(seen).toEqual(new Set(["stand", "rope", "goal", "pickup"]));
});
