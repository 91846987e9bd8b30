import { range, sum } from "d3";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveTuning } from "../../../src/sim/index.ts";
import { widestGap } from "../../../src/sim/measure/gap.ts";
import { highestLedge } from "../../../src/sim/measure/ledge.ts";
import { oneWallClimb, shaftClimb } from "../../../src/sim/measure/walls.ts";
import { breadthFirst, randomPlay } from "./baselines.ts";
import { furnishedRoom, tuningWithMoves } from "./rooms.ts";
import { expectRoutesToReplay, search } from "./searched.ts";

const plain = { ledge_grab: false, run_speed: 5.5 };
const rows = (row, count) => `${row}\n`.repeat(count);
const cliff = (height) => `.....G\n${rows("...###", height - 1)}P..###\n######`;
const gap = (width) => `${rows(".", 8)}P${".".repeat(width + 15)}G\n${"#".repeat(14)}${".".repeat(width)}###\n`;

describe("a room that needs one move or object is crossed with it, and not without", () => {
  test.each([
    ["air jump", cliff(3), { air_jumps: 1 }],
    ["air jump", cliff(6), { air_jumps: 3 }, { air_jumps: 2 }],
    ["dash", gap(7), { dash_count: 1 }],
    ["dash", cliff(5), { dash_count: 1, dash_aim: "eight_way" }, { dash_count: 1 }],
    ["wall jump", cliff(30), { wall_jump: true, wall_jump_kick: 4 }],
    ["wall jump", `.G...\n${rows("#...#", 40)}#.P.#\n#####`, { wall_jump: true, wall_jump_kick: 14, air_control: 0.2 }],
    ["wall slide", `P..\n${rows("#.#", 30)}G..\n###`, { wall_slide: true }],
    [
      "wall slide",
      cliff(9),
      { wall_slide: true, wall_refills: true, air_jumps: 1 },
      { wall_slide: true, air_jumps: 1 },
    ],
    ["spring", `......G\n${rows(".....##", 3)}P..S.##\n#######`, {}, { spring_apex: 2 }],
    [
      "spring",
      `${rows(".", 6)}P.....................G\n##..................###\n....S.....S.....S......`,
      {},
      { spring_apex: 1 },
    ],
  ])("%s, case %#", (verb, room, move, without = {}) => {
    const searched = search(room, { ...plain, ...move });
    expectRoutesToReplay(searched);
    expect(searched.verbs()).toContain(verb);
    expect(search(room, { ...plain, ...without }).goal).toBeUndefined();
  });

  const chasm = `${rows(".", 3)}P${".".repeat(38)}G\n###${".".repeat(34)}###\n`;
  test.each([
    ["waits for it to come back", "lift 33,4 width 2 to 5,4 seconds 6"],
    [
      "changes to a second, that keeps other time",
      "lift 4,4 width 2 to 16,4 seconds 2\nlift 20,4 width 2 to 33,4 seconds 2.1",
    ],
    [
      "hops over ones that stand still",
      range(5, 36, 4)
        .map((x) => `lift ${x}.3,3.7 width 1.5`)
        .join("\n"),
    ],
  ])("a lift: it %s", (_, lifts) => {
    const searched = search(`${chasm}\n${lifts}`, plain);
    expectRoutesToReplay(searched);
    expect(searched.verbs()).toContain("lift");
    expect(searched.spots(({ isTrap }) => isTrap)).toEqual([]);
  });

  test("two lifts that keep the same time, and so never come near, are no way across", () => {
    const lifts = "lift 4,4 width 2 to 16,4 seconds 2\nlift 20,4 width 2 to 33,4 seconds 2.1";
    const { goal, unfinished } = search(`${chasm}\n${lifts.replace("33,4 seconds 2.1", "32,4 seconds 2")}`, plain);
    expect([goal, unfinished]).toEqual([undefined, undefined]);
  });

  test("a lift is caught from a spring, by waiting before the bounce", () => {
    const room = `${".".repeat(29)}G\n${".".repeat(28)}##\n${rows(".", 3)}P.S\n####\n\nlift 24,2 width 2 to 3,2 seconds 5`;
    expect(search(room, plain).verbs()).toEqual(expect.arrayContaining(["spring", "lift"]));
  });

  test("a tall body ducks on a lift that passes under spikes", () => {
    const spikes = `${rows(".", 2)}${".".repeat(10)}${"^".repeat(20)}\n`;
    const room = `${chasm.replace(rows(".", 3), spikes)}\nlift 4,4 width 2 to 35,4 seconds 6`;
    expect(search(room, { ...plain, hitbox_h: 1.8, hitbox_h_crouch: 0.9 }).verbs()).toContain("lift");
    expect(search(room, { ...plain, hitbox_h: 1.8, hitbox_h_crouch: 1.5 }).goal).toBeUndefined();
  });

  test("where one slip is the end, a loose floor is opened by stepping off it", () => {
    const searched = search("P....\n##%##\n##.##\n##G##\n#####", { ...plain, slip_limit: 1 });
    expectRoutesToReplay(searched);
    expect(searched.goal).toBeDefined();
  });
});

test("a pit is no trap to a body that can jump out by its walls, or ride out", () => {
  const pit = `P........G\n${rows("####..####", 8)}##########`;
  const traps = (text, changes) =>
    search(text, { ...plain, fall_preset: "none", ...changes }).spots(({ isTrap }) => isTrap);
  expect(traps(pit)).toEqual(["4 8", "5 8"]);
  expect(traps(pit, { wall_jump: true })).toEqual([]);
  expect(traps(`${pit}\n\nlift 4,1 width 1 to 4,8.5 seconds 3`)).toEqual([]);
});

test.each([
  ["platform", "P..\n---\n..G\n###"],
  ["lift", "P..\n...\n..G\n###\n\nlift 0,1 width 3"],
])("what lies under a %s is out of reach without drop_through", (_, room) => {
  expect(search(room, plain).goal).toBeDefined();
  expect(search(room, { ...plain, drop_through: false }).goal).toBeUndefined();
});

describe("with step_up", () => {
  const jumpOf = (tiles) => ({ ...plain, jump_apex_held: tiles, jump_apex_tap: tiles, tick_rate: 60 });

  test.each([
    ["a cliff", cliff(3)],
    ["a shelf", `....G.\n...###\n.\nP\n######`],
    ["a loose shelf", `....G.\n...%%%\n.\nP\n######`],
    ["a slope's tall side", `...G\n...\\\n.\nP\n####`],
  ])("a jump of 190 px gets onto %s of 192 px by a step of 2.1 px, and not by one of 1.9", (_, room) => {
    const [enough, short] = [2.1, 1.9].map((px) => search(room, { ...jumpOf(190 / 64), step_up: px / 64 }));
    expectRoutesToReplay(enough);
    const isUp = ({ stands }) => stands.some(({ y, way }) => y === 0 && way);
    expect([isUp(enough), isUp(short)]).toEqual([true, false]);
  });

  test("a kerb in a passage too low to jump in is walked over", () => {
    const room = "#######\nP../..G\n#######\n\nslope 3,1 left 0.3 right 0.3";
    const changes = { ...jumpOf(0.1), hitbox_h: 0.7 };
    expect(search(room, { ...changes, step_up: 0.3 }).goal).toBeDefined();
    expect(search(room, changes).goal).toBeUndefined();
  });

  test("a throw that clips a corner goes higher than the spring alone would send it", () => {
    const room = `${rows(".", 4)}...#\n.\nP.S.\n####\n\npickup 2,0.5 width 1 height 0.5`;
    // The lift counts toward its tick's rise, so only a short tick leaves most of it as a gain.
    const changes = { ...jumpOf(0.3), spring_apex: 4, tick_rate: 240 };
    const isTaken = (step_up) => search(room, { ...changes, step_up }).pickups[0].way !== undefined;
    expect([isTaken(0), isTaken(0.5)]).toEqual([false, true]);
  });

  test("a gap is crossed that is too wide without it, as the measure finds", () => {
    const changes = { ...plain, walk_speed: 7, run_speed: 7 };
    const [without, widest] = [0, 0.5].map((step_up) =>
      widestGap(resolveTuning({ ...changes, step_up }), "walk", false),
    );
    expect(widest).toBe(without + 1);
    expect(search(gap(widest), { ...changes, step_up: 0.5 }).goal).toBeDefined();
    expect(search(gap(widest), changes).goal).toBeUndefined();
  });
});

describe("a rise of 128 px is made by a jump of 128.3 px, and not by one of 127.7", () => {
  const styles = [30, 60, 120].flatMap((tick_rate) =>
    ["ramp", "cut"].map((jump_hold_mode) => ({ tick_rate, jump_hold_mode })),
  );
  const shelf = (height, tile) => `....G.\n...${tile.repeat(3)}\n${rows(".", height - 2)}P\n######`;
  test.each(
    [16, 32, 64].flatMap((px) => [
      ["up a cliff", px, cliff(128 / px), 1],
      ["onto a shelf", px, shelf(128 / px, "#"), 1],
      ["through a platform", px, shelf(128 / px, "-"), 1],
      ["onto a shelf, in two jumps", px, shelf(128 / px, "#"), 2],
    ]),
  )("%s, in tiles of %i px", (_, px, room, jumps) => {
    // Letting go for a whole tick, to press again, takes more than 0.3 px off a ramped jump at 30 Hz.
    for (const style of styles.slice(jumps - 1)) {
      const reaches = (apex) => {
        const jump = apex / px / jumps;
        const changes = {
          ...plain,
          ...style,
          jump_apex_held: jump,
          jump_apex_tap: 0.7 * jump,
          air_jumps: jumps - 1,
          jump_hold_time: 1,
        };
        return search(room, changes, { until: "explored" }).stands.some(({ y, way }) => y === 0 && way);
      };
      expect([reaches(128.3), reaches(127.7)], JSON.stringify(style)).toEqual([true, false]);
    }
  });
});

test("with air jumps and dashes, it crosses the widest gap and climbs the highest ledge that the measures find", () => {
  const moves = fc.record({
    jump_apex_held: fc.constantFrom(1.2, 1.6, 2.4),
    gravity: fc.integer({ min: 30, max: 100 }),
    tick_rate: fc.constantFrom(30, 60),
    ledge_grab: fc.boolean(),
    air_jumps: fc.nat(2),
    air_jump_boost: fc.constantFrom(1, 2.5),
    dash_count: fc.nat(1),
    dash_aim: fc.constantFrom("facing", "eight_way"),
    step_up: fc.constantFrom(0, 0.2, 0.5),
  });
  fc.assert(
    fc.property(moves, (changes) => {
      const tuning = resolveTuning(changes);
      const reaches = (text) => search(text, changes, { until: "goal" }).goal !== undefined;
      expect(reaches(gap(widestGap(tuning, "run", tuning.ledge_grab))), "the gap").toBe(true);
      expect(reaches(cliff(highestLedge(tuning, tuning.ledge_grab))), "the ledge").toBe(true);
    }),
    { seed: 13, numRuns: 25, endOnFailure: true },
  );
});

test("it climbs any wall, and the widest shaft, up which the measures find that a jump gains a tenth of a tile", () => {
  const kicks = fc.record({
    jump_apex_held: fc.constantFrom(1.2, 1.6, 2.4),
    tick_rate: fc.constantFrom(30, 60, 120),
    wall_jump_kick: fc.integer({ min: 3, max: 18 }),
    wall_jump_reach: fc.constantFrom(0, 0.1, 0.375),
    wall_slide: fc.boolean(),
    air_control: fc.constantFrom(0.3, 0.65, 1),
  });
  const climbed = new Set();
  fc.assert(
    fc.property(kicks, (changes) => {
      const tuning = resolveTuning({ ...changes, wall_jump: true, ledge_grab: false, rope_count: 0 });
      const isOneWall = oneWallClimb(tuning).gain > 0.1;
      const { gain, width } = shaftClimb(tuning);
      fc.pre(isOneWall || gain > 0.1);
      const inside = ".".repeat(isOneWall ? 20 : width);
      const room = `${rows(`#${inside}#`, 20)}#P${inside.slice(1)}#\n#${inside.replaceAll(".", "#")}#\n\ngoal 1,4 width ${inside.length}`;
      expect(search(room, tuning, { until: "goal" }).goal).toBeDefined();
      climbed.add(isOneWall);
    }),
    { seed: 13, numRuns: 25, endOnFailure: true },
  );
  expect(climbed.size).toBe(2);
});

test("in rooms with every object, each route replays, and it misses at most 1% of what plain searches find", {
  timeout: 120_000,
}, () => {
  const rooms = range(10).map((seed) => {
    const [room, tuning] = [furnishedRoom(seed, 12, 9), tuningWithMoves(seed)];
    const searched = search(room, tuning, { until: "explored" });
    const found = expectRoutesToReplay(searched).map(({ x, y, name }) => name ?? `${x} ${y}`);
    const theirs = new Set([
      ...randomPlay(room, tuning, 20_000, seed),
      ...(seed < 2 ? breadthFirst(room, tuning, 1) : []),
    ]);
    theirs.delete(`${room.start.x} ${room.start.y}`);
    return { theirs: theirs.size, missed: [...theirs].filter((each) => !found.includes(each)).length };
  });
  expect(sum(rooms, ({ theirs }) => theirs)).toBeGreaterThan(120);
  expect(sum(rooms, ({ missed }) => missed) / sum(rooms, ({ theirs }) => theirs)).toBeLessThanOrEqual(0.01);
});
