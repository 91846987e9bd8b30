import { expect, test } from "vitest";
import { tileAt } from "../../../src/sim/index.ts";
import { draw, play } from "../play.ts";

const room = draw(`
  %...............
  ................
  ................
  ................
  P...............
  ##%%###########%`);
const looks = ({ sim }) => [tileAt(sim, 2, 5), tileAt(sim, 15, 5), tileAt(sim, 0, 0)];

test("loose tiles look loose, and up costs nothing, unless they are hidden", () => {
  const player = play(room).hold("up").hold("right");
  expect([looks(player), player.body.state]).toEqual([["loose", "loose", "loose"], "walk"]);
});

test("a tap holds the body still for its time, and then shows the loose tiles within a jump", () => {
  const player = play(room, { loose_hidden: true }).hold("up").hold("right jump", 58);
  expect([looks(player), player.states]).toEqual([["solid", "solid", "solid"], ["stand"]]);
  expect(looks(player.hold("right"))).toEqual(["loose", "solid", "solid"]);
  expect(player.hold("right").body.state).toBe("walk");
});

test("only a fresh press while standing taps", () => {
  const player = play(room, { loose_hidden: true });
  expect(player.hold("up", 200).hold("jump").hold("up").events("tap")).toHaveLength(1);
});

test("weight gives a hidden tile away", () => {
  expect(looks(play(room, { loose_hidden: true }).hold("right", 40))[0]).toBe("loose");
});

const stack = draw("P\n%\n%\n%\n%\n#");

test("losing a floor or a hold is a slip, and the last that is allowed ends the attempt", () => {
  const player = play(stack, { slip_limit: 3 }).until("", "dead");
  expect(player.events("slip").map(({ tick }) => tick)).toEqual(player.events("crumble").map(({ tick }) => tick));
  expect(player.events("slip")).toHaveLength(3);

  const hanger = play(draw(".%\nP#\n##"), { loose_hidden: true }).until("right jump", "hang").hold("", 200);
  expect([hanger.events("slip").length, hanger.body.state]).toEqual([1, "stand"]);
});

test("a tile that falls behind the body, or from under half of it, is no slip", () => {
  const passed = play(draw("P.....\n#%####"), { slip_limit: 1 }).hold("right", 200);
  const straddling = play(draw("P.\n#%"), { slip_limit: 1 }, { x: 0.5, y: 0 }).hold("", 200);
  for (const player of [passed, straddling])
    expect([player.events("crumble").length, player.events("slip")]).toEqual([1, []]);
});

test("a tap still shows the tiles if the tick rate drops near its end", () => {
  const player = play(room, { loose_hidden: true, tick_rate: 240 }).hold("up", 118).tune({ tick_rate: 30 });
  expect(looks(player.hold("", 2))[0]).toBe("loose");
});
