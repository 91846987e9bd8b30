import { expect, test } from "vitest";
import { parseTake, replay, resolveTuning } from "../../../src/sim/index.ts";
import { shaftRoom } from "../../../src/sim/rooms/shaft.ts";
import { draw, flat } from "../play.ts";

test("ticks count from 0, and each frame is the body after its tick", () => {
  const { ticks, landings, goal_tick } = replay(flat, parseTake("70 jump"));
  expect(ticks).toHaveLength(70);
  expect(ticks[0].state).toBe("jump");
  expect(ticks[66]).toEqual({ x: 40.5, y: 1, vx: 0, vy: 0, state: "stand", facing: 1, hp: 4, ropes: 4 });
  expect(landings).toEqual([{ tick: 66, tiles: expect.closeTo(1.6, 2), damage: 0 }]);
  expect(goal_tick).toBeNull();
});

test("the goal's tick is that of the first visit", () => {
  const room = draw(`
    P.G..
    #####`);
  const { ticks, goal_tick } = replay(room, parseTake("120 right\n120 left"));
  expect(goal_tick).toBe(ticks.findIndex(({ x }) => x > 1.7));
});

test("the rope tiles are the room's own and the thrown ones, each once, in reading order", () => {
  const room = draw(`
    #.
    |.
    P|
    ##`);
  expect(replay(room, parseTake("120 rope")).rope_tiles.map(String)).toEqual(["0,1", "0,2", "1,2"]);
});

test("a take in the endless shaft ends, with the rope that it threw", () => {
  expect(replay(shaftRoom(1), parseTake("240 rope")).rope_tiles).toHaveLength(8);
});

test("a take with a rate lasts as long and goes as far under another", () => {
  const take = parseTake("rate 120\n120 right\n60");
  const [fast, slow] = [240, 30].map((tick_rate) => replay(flat, take, resolveTuning({ tick_rate })).ticks);
  expect([fast.length, slow.length]).toEqual([360, 45]);
  expect(slow.at(-1).x).toBeCloseTo(fast.at(-1).x, 6);
});

test("an empty take plays no tick", () => {
  expect(replay(flat, parseTake("# nothing yet"))).toEqual({
    ticks: [],
    landings: [],
    pickups: [],
    rope_tiles: [],
    goal_tick: null,
  });
});
