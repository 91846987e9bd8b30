import { expect, test, vi } from "vitest";
import { finish } from "../../../src/sim/common/work.ts";
import { defaults, parseRoom, parseTake, replay, resolveTuning, start, tileAt } from "../../../src/sim/index.ts";
import { reach } from "../../../src/sim/reach/reach.ts";
import { timingWindows } from "../../../src/sim/takes/windows.ts";

// Two more rows in the table, and no other change: floors half a tile lower than their tile's top.
vi.mock("../../../src/sim/rooms/tile-kinds.ts", async (original) => {
  const { tileKinds } = await original();
  const low = { shape: { isSolid: false, floor: 0.5 }, effect: "none", brush: 7, imported: undefined };
  const added = { low: { ...low, character: "_" }, rotten: { ...low, character: "~", effect: "crumbles" } };
  return { tileKinds: { ...tileKinds, ...added } };
});

const endOf = (text, lines, tuning = defaults) => replay(parseRoom(text), parseTake(lines), tuning).ticks.at(-1);

test("room text reads a tile that was added to the table", () => {
  expect(tileAt(start(parseRoom("P\n_")), 0.5, 1.5)).toBe("low");
});

test("the body lands on its surface, walks along it, and jumps as high from there", () => {
  expect(endOf("P...\n____", "60\n30 right")).toMatchObject({ y: 1.5, state: "walk" });
  const { ticks } = replay(parseRoom("P\n_"), parseTake("60\n120 jump"));
  expect(Math.min(...ticks.slice(60).map(({ y }) => y))).toBeCloseTo(1.5 - defaults.jump_apex_held, 5);
});

test("the higher of two floors in a row carries the body", () => {
  const room = parseRoom("P.\n_-");
  const sim = start(room, defaults, { x: 0.5, y: 0 });
  expect(sim.body).toMatchObject({ y: 1, state: "stand" });
});

test("it drops through it, crouches at its lip, and falls when it crumbles", () => {
  expect(endOf("P\n_\n.\n#", "60\n60 down jump").y).toBe(3);
  const patient = resolveTuning({ lower_off_hold: 2 });
  expect(endOf("P..\n_..\n...\n###", "60\n90 down right", patient)).toMatchObject({
    y: 1.5,
    x: 1 - patient.hitbox_w / 2,
  });
  expect(endOf("P\n~\n.\n#", "600").y).toBe(3);
});

test("reach stands on it, and a jump onto it has a timing window", () => {
  const room = parseRoom("P.......\n##..____");
  const { stands } = finish(reach({ room, tuning: defaults }));
  expect(stands.filter(({ way }) => way).map(({ x, y }) => [x, y])).toEqual([0, 1, 4, 5, 6, 7].map((x) => [x, 0]));
  const take = { ...parseTake("30 right\n90 right jump"), room, start: room.start, tuning: defaults };
  expect(finish(timingWindows(take))[0].width).toBeGreaterThan(0.1);
});
