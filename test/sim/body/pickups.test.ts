import { expect, test } from "vitest";
import { copy, parseTake, replay, thingsIn, tileAt } from "../../../src/sim/index.ts";
import { draw, play } from "../play.ts";

const room = draw(`
  P.*.*.....
  ##########

  pickup 6.1,0.5 width 0.2 height 0.2 name Coin7
  pickup 6.6,0.5 width 0.2 height 0.2
  pickup 7,0 height 0.1 name overhead
  goal 8.5,0 width 1.5 name "the exit"`);

test("a pickup is taken once, at any speed, and is then gone", () => {
  const player = play(room, { walk_speed: 200, tick_rate: 30 });
  const before = copy(player.sim);
  player.hold("right", 9).hold("left", 9);
  const taken = player.events("pickup").map(({ x, y, name }) => [x, y, name]);
  expect(taken).toEqual([
    [2, 0, undefined],
    [4, 0, undefined],
    [6, 0, "Coin7"],
    [6, 0, undefined],
  ]);
  expect([tileAt(player.sim, 2, 0), tileAt(before, 2, 0)]).toEqual(["empty", "pickup"]);
  expect(thingsIn(player.sim).map(({ name }) => name)).toEqual(["overhead", "the exit"]);
  expect(thingsIn(before)).toHaveLength(4);
});

test("a goal's own box counts from its edge, once, and says its name", () => {
  const player = play(room).until("right", ({ x }) => x + 0.3 > 8.5);
  expect(player.hold("right", 50).events("goal")).toEqual([
    { type: "goal", name: "the exit", tick: player.trail.length - 50 },
  ]);
});

test("a replay lists the pickups with their ticks", () => {
  const { pickups, ticks } = replay(room, parseTake("60 right"));
  expect(pickups).toEqual([{ tick: ticks.findIndex(({ x }) => x + 0.3 > 2), x: 2, y: 0 }]);
});

test.each(["level", "sloped"])("in a %s room, a body that only stands takes the pickup that it is in", (ground) => {
  const player = play(draw(`P..${ground === "sloped" ? "/" : "#"}\n####\n\npickup 0,0`)).hold("", 1);
  expect(player.events("pickup")).toHaveLength(1);
});

test("goals that touch each other are each announced", () => {
  const player = play(draw("P.G...\n######\n\ngoal 3,0 name a\ngoal 4,0 name b")).hold("right", 200);
  expect(player.events("goal").map(({ name }) => name)).toEqual([undefined, "a", "b"]);
});
