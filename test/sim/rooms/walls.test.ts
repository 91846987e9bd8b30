import { expect, test } from "vitest";
import { wallsRoom } from "../../../src/sim/rooms/built-in.ts";
import { play } from "../play.ts";

test("the walls room is a chute 3 wide with nothing to catch on the way down", () => {
  const game = play(wallsRoom(), { fall_preset: "none" }).until("right", ({ y }) => y > 3);
  game.hold("right", 80).untilLanding("left");
  const xs = game.trail.filter(({ y }) => y > 3).map(({ x }) => x);
  expect(Math.max(...xs) - Math.min(...xs) + 0.6).toBeCloseTo(3, 9);
  expect(game.landing.tiles).toBeCloseTo(40, 8);
});
