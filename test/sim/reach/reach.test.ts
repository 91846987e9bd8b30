import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replay, resolveTuning } from "../../../src/sim/index.ts";
import { widestGap } from "../../../src/sim/measure/gap.ts";
import { highestLedge } from "../../../src/sim/measure/ledge.ts";
import { impactOf } from "../../../src/sim/reach/impact.ts";
import { rowsOf } from "../../../src/sim/reach/places.ts";
import { reach } from "../../../src/sim/reach/reach.ts";
import { verbsAllowed } from "../../../src/sim/reach/verbs.ts";
import { roomText } from "../../../src/sim/rooms/room-text.ts";
import { shaftRoom } from "../../../src/sim/rooms/shaft.ts";
import { cavern } from "../../bench/seeded.ts";
import { breadthFirst } from "./baselines.ts";
import { smallRoom } from "./rooms.ts";
import { expectRoutesToReplay, search } from "./searched.ts";

const plain = { ledge_grab: false, run_speed: 5.5 };

/** The goal is tucked away, so that it cannot be touched without landing. */
const pit = (depth) => `P....\n${"###..\n".repeat(depth - 1)}G....\n#####`;
const cliff = (height) => `....G\n${"...##\n".repeat(height - 1)}P..##\n#####`;
const gap = (width) => `P${".".repeat(width + 7)}G\n######${".".repeat(width)}###\n${"#\n".repeat(3)}`;

const tunings = fc.record({
  gravity: fc.integer({ min: 25, max: 110 }),
  jump_apex_held: fc.constantFrom(1.2, 1.6, 2.4),
  jump_hold_mode: fc.constantFrom("ramp", "constant", "cut"),
  ground_accel_time: fc.constantFrom(0, 0.06, 0.4),
  coyote_time: fc.constantFrom(0, 0.08),
  ledge_grab: fc.boolean(),
  tick_rate: fc.constantFrom(30, 60, 120),
});

test("every route replays from the start to its place, at the cost that it claims", { timeout: 120_000 }, () => {
  const extras = fc.record({
    rope_count: fc.nat(1),
    hitbox_h: fc.constantFrom(0.8, 1.6),
    fall_preset: fc.constantFrom("spelunky", "prince"),
  });
  let routes = 0;
  fc.assert(
    fc.property(fc.nat(10_000), tunings, extras, (seed, changes, more) => {
      routes += expectRoutesToReplay(search(smallRoom(seed, 9, 9), { ...changes, ...more })).length;
    }),
    { seed: 5, numRuns: 12 },
  );
  expect(routes).toBeGreaterThan(100);
});

test("it crosses the widest gap and climbs the highest ledge that the measures find, and no more", () => {
  fc.assert(
    fc.property(tunings, (changes) => {
      const tuning = resolveTuning(changes);
      const [widest, highest] = [widestGap(tuning, "run", tuning.ledge_grab), highestLedge(tuning, tuning.ledge_grab)];
      const reaches = (text) => search(text, changes).goal !== undefined;
      const runway = (width) => gap(width).replace("P", "P.....").replace("######", "###########");
      expect([reaches(runway(widest)), reaches(runway(widest + 1))]).toEqual([true, false]);
      expect([reaches(cliff(highest)), reaches(cliff(highest + 1))]).toEqual([true, false]);
    }),
    { seed: 6, numRuns: 25 },
  );
});

test("it finds every place that a breadth-first search does", () => {
  const { room, tuning, spots } = search("P..#.\n#.^#.\n##-..\n###.#", { ...plain, tick_rate: 30 });
  const found = [...breadthFirst(room, tuning)];
  expect(found.length).toBeGreaterThan(2);
  expect(spots(({ way }) => way)).toEqual(expect.arrayContaining(found));
});

describe("a route", () => {
  test("costs what the fall does, and none is found past the health that there is", () => {
    expect([7, 8, 16].map((depth) => search(pit(depth), plain).goal.damage)).toEqual([0, 1, 2]);
    expect(search(pit(16), { ...plain, hp: 2 }).goal).toBeUndefined();
    expect(search(pit(40), plain).spots(({ way }) => way)).toEqual(["0 0", "1 0", "2 0"]);
  });

  test("hangs before it drops, where that is free", () => {
    const { goal, verbs } = search(pit(8));
    expect([goal.damage, verbs().includes("ledge grab")]).toEqual([0, true]);
  });

  test("cuts its jump short, where the fall from a full one would hurt", () => {
    const changes = { ledge_grab: false, fall_preset: "prince", jump_hold_mode: "cut", jump_apex_held: 2.3 };
    const { stands } = search(smallRoom(3175, 12, 20, 14), { ...changes, tick_rate: 60 });
    // It is 6 tiles across and 2 down from the nearest floor, and a fall of 4 hurts.
    expect(stands.find(({ x, y }) => x === 11 && y === 15).way.damage).toBe(0);
  });

  test("throws a rope only where nothing else will do, and never more than there are", () => {
    expect(search(cliff(2), { rope_count: 4 }).goal.ropes).toBe(0);
    const { goal, verbs } = search(cliff(7), { rope_count: 4 });
    expect([goal.ropes, verbs()]).toEqual([1, expect.arrayContaining(["rope throw", "climb"])]);
    expect(search(cliff(7), { rope_count: 4 }, { budget: { ropes: 0 } }).goal).toBeUndefined();
    const twoCliffs = `.......G\n${"......##\n".repeat(7)}${"...#####\n".repeat(6)}P..#####\n########`;
    expect([1, 2].map((rope_count) => search(twoCliffs, { rope_count }).goal?.ropes)).toEqual([undefined, 2]);
  });

  test("lowers a rope to keep within a budget of health", () => {
    const budgeted = (budget) => search(pit(9), { ...plain, rope_count: 1 }, { budget, until: "explored" }).goal;
    expect([budgeted({}), budgeted({ damage: 0 })]).toMatchObject([
      { damage: 1, ropes: 0 },
      { damage: 0, ropes: 1 },
    ]);
  });

  test.each([
    ["crawls under a low roof", ".####.\n.####.\n.####.\n.####.\nP....G\n######", { hitbox_h: 1.6 }],
    ["climbs a ladder through a platform", "G|.\n#-#\n.|.\n.|.\n.|.\nP|.\n###", {}],
    ["drops through a platform", "P..\n#-#\n#.#\n#G#\n###", {}],
    ["waits for a loose floor to go", "P..\n#%#\n#.#\n#G#\n###", {}],
    [
      "jumps out and back round an overhang",
      "G....\n##...\n.....\nP....\n#####",
      { jump_apex_held: 3.2, jump_apex_tap: 2, jump_hold_time: 1 },
    ],
    [
      "steers in a fall far longer than it can see",
      `P..........\n##\n${"...........\n".repeat(60)}.........G.\n^^^^^^^^.#.`,
      { fall_preset: "none" },
    ],
    [
      "steers past spikes on the way down a long drop",
      `P..........\n##\n${".\n".repeat(8)}^^^^^^^...^\n${".\n".repeat(28)}.........G.\n^^^^^^^^.#.`,
      { fall_preset: "none", run_speed: 10 },
    ],
    ["taps under spikes", "######\n.^^^^.\n......\nP....G\n##^###", {}],
  ])("%s", (_, text, changes) => {
    expect(search(text, { ...plain, ...changes }).goal).toBeDefined();
  });
});

test("a trap is a place that can be got to, with no route on to a goal", () => {
  const room = "P.........G\n###..##..##\n###..######\n###..######\n###########";
  const traps = (changes) => search(room, changes).spots(({ isTrap }) => isTrap);
  expect([traps({}), traps({ rope_count: 1 })]).toEqual([["3 3", "4 3"], []]);
  expect(search(room.replace("G", ".")).spots(({ isTrap }) => isTrap)).toEqual([]);
});

test("a place is a trap if getting there spends what the way on needs", () => {
  const floor = ".".repeat(18);
  const twoTowers = `G.${floor}..\n${`##${floor}##\n`.repeat(6)}##P${floor.slice(1)}##\n${"#".repeat(22)}`;
  const traps = (rope_count) => search(twoTowers, { rope_count }).spots(({ isTrap }) => isTrap);
  expect([traps(1), traps(2)]).toEqual([["20 0", "21 0"], []]);
});

test("a pit is no trap if the way out is a jump from just one height on a rope", () => {
  const room = ["..........", "P.....###.", "......|.#.", "###...|.#G", "###...|.##", "###...|.##", "##########"];
  const changes = { ...plain, jump_apex_held: 2.3, jump_apex_tap: 1.4, jump_hold_time: 0.6 };
  const { goal, spots } = search(`.\n.\n${room.join("\n")}`, changes);
  expect([goal === undefined, spots(({ x, isTrap }) => isTrap && x < 8)]).toEqual([false, []]);
});

test("a way on that throws fewer ropes is looked for, where a place further off has need of them", () => {
  const goalAtTop = cavern(6, 24, 30).replace("G", ".").replace("P.", "PG");
  const traps = (rope_count) => search(goalAtTop, { rope_count }).spots(({ isTrap }) => isTrap).length;
  expect([traps(1) > 0, traps(2)]).toEqual([true, 0]);
});

test("traps are decided within a small budget, however much health there is", () => {
  const wells = `....P......\n${"###.###.###\n".repeat(9)}G...#....##\n###########`;
  const searched = search(wells, { ledge_grab: false, hp: 999 }, { mostTicks: 1_000_000 });
  expect([searched.unfinished, searched.spots(({ isTrap }) => isTrap)]).toEqual([
    undefined,
    ["5 10", "6 10", "7 10", "8 10"],
  ]);
});

test("a room with too many places is refused before any search", () => {
  expect(() => search(`P\n${"#".repeat(20_001)}`)).toThrow("has 20001 places, and at most 20000");
});

test("a sealed place is listed, with no route", () => {
  expect(search("P####\n##.G#\n#####").found.goals).toMatchObject([{ x: 3, y: 1, way: undefined }]);
});

test("a tile in which the body's centre cannot be is no place", () => {
  const places = (text, hitbox_w) => search(text, { hitbox_w, ledge_grab: false }).spots(({ y }) => y === 1);
  const slot = "......\n.P.#.#\n######";
  expect([places(slot, 1), places(slot, 1.2)]).toEqual([
    ["0 1", "1 1", "2 1", "4 1"],
    ["0 1", "1 1", "2 1"],
  ]);
  expect(places(".....\n..P..\n#####", 3)).toEqual(["1 1", "2 1", "3 1"]);
});

test("no route is longer than a take can be, and what lies beyond is undecided", () => {
  const crawl = { ...plain, walk_speed: 0.1, run_speed: 0.1, crawl_speed: 0, tick_rate: 30 };
  const { found, unfinished } = search(`P${".".repeat(368)}G\n${"#".repeat(370)}`, crawl, { until: "explored" });
  const seconds = found.stands.flatMap(({ way }) => (way ? way.ticks / 30 : []));
  expect(Math.max(...seconds)).toBeGreaterThan(3590);
  expect(Math.max(...seconds)).toBeLessThanOrEqual(3600);
  expect([found.goals[0].way, unfinished]).toEqual([undefined, "places"]);
});

test("a lower jump cuts off what a higher one opens", () => {
  const [high, low] = [1.6, 0.9].map((jump_apex_held) => search(cliff(2), { jump_apex_held }).found);
  const kinds = (findings) => findings.map(({ kind }) => kind);
  expect(kinds(impactOf(high, low).lost)).toEqual(["stand", "stand", "goal"]);
  expect(kinds(impactOf(low, high).gained)).toEqual(["stand", "stand", "goal"]);
  const roped = search(cliff(2), { jump_apex_held: 0.9, rope_count: 1 }).found;
  expect([impactOf(high, roped).dearer.length, impactOf(roped, high).dearer.length]).toEqual([3, 0]);
});

test("it owns up to the verbs that it may use", () => {
  const { room, tuning } = search(cliff(1), { ...plain, coyote_time: 0 });
  expect(verbsAllowed(room, tuning)).toEqual(["walk", "crawl", "jump"]);
});

test("it tells of more places as it goes", () => {
  const told = [...reach({ room: smallRoom(3, 40, 9), tuning: resolveTuning({}) })].filter(Boolean);
  const counts = told.map(({ stands }) => stands.filter(({ way }) => way).length);
  expect(counts.length).toBeGreaterThan(2);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
});

test.each(Array.from({ length: 20 }, (_, index) => index + 1))("shaft %i can be descended for 10 chunks", (seed) => {
  const shaft = shaftRoom(seed);
  const text = `${roomText(shaft, rowsOf(shaft))}\n${"G".repeat(shaft.width)}`;
  const { found, room, tuning, takeTo } = search(text, { fall_preset: "none" }, { until: "goal" });
  const take = takeTo(found.goals.find(({ way }) => way));
  expect(replay(shaft, take, tuning).ticks.at(-1).y).toBeGreaterThan(room.height - 1);
});
