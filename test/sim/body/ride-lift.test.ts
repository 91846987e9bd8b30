import { expect, test } from "vitest";
import { thingsIn } from "../../../src/sim/index.ts";
import { draw, play } from "../play.ts";

/** Starts at 1.5, 1 in an empty room 12 wide and 31 tall, unless `rows` fill its top. */
const withLift = (line, rows = [".P.........."]) =>
  draw([...rows, ...Array(30 - rows.length).fill("."), "############", "", line].join("\n"));
const liftOf = (player) => thingsIn(player.sim)[0];

test("a lift goes there and back at even speed through each stop, whatever the tick rate", () => {
  for (const tick_rate of [30, 120]) {
    const player = play(withLift("lift 4,9 width 2 to 10,9 to 10,7 seconds 2"), { tick_rate });
    const places = Array.from({ length: 8 }, () => liftOf(player.hold("", tick_rate / 2))).map(
      ({ x, y }) => `${x},${y}`,
    );
    expect(places).toEqual(["6,9", "8,9", "10,9", "10,7", "10,9", "8,9", "6,9", "4,9"]);
  }
});

test.each(["9,1", "1,29", "9,20"])(
  "a lift to %s carries a body there and back with no jitter, landing or damage",
  (to) => {
    for (const seconds of [0.25, 3]) {
      const player = play(withLift(`lift 1,1 width 2 to ${to} seconds ${seconds}`));
      for (let tick = 0; tick < 1000; tick++) {
        const { x, y, state, fallTime } = player.hold("").body;
        const lift = liftOf(player);
        if (Math.abs(x - lift.x - 0.5) > 1e-9 || y !== lift.y || state !== "stand" || fallTime !== 0)
          expect.fail(`tick ${tick}`);
      }
      expect(player.events("land")).toEqual([]);
    }
  },
);

test("a lift with nowhere to go is a ledge off the grid, which a jump passes from below", () => {
  const player = play(withLift("lift 1,28.75 width 1"), {}, { x: 1, y: 29 }).hold("jump").untilLanding("jump");
  expect(player.body.y).toBe(28.75);
});

test("a fast fall cannot pass a lift that is rushing up", () => {
  const player = play(withLift("lift 1,29 width 2 to 1,3 seconds 1"), {
    tick_rate: 30,
    gravity: 1000,
    terminal_velocity: 500,
  });
  expect(player.untilLanding().body.y).toBe(liftOf(player).y);
});

test("a lift that rises through the floor picks the body up, and sets it down again", () => {
  const player = play(withLift("lift 1,3 width 2 to 1,0 seconds 1", [".P", "############"])).hold("", 240);
  expect([player.peakAbove(1), player.body.y, player.states]).toEqual([1, 1, ["stand"]]);
});

test("a wall or a ceiling leaves the body behind", () => {
  const walled = play(withLift("lift 1,1 width 2 to 9,1 seconds 1", [".P..#......."])).untilLanding();
  expect(walled.body).toMatchObject({ x: 3.7, y: 30 });
  const roofed = play(withLift("lift 1,4 width 2 to 1,0 seconds 4", ["###", ".", ".", ".P"])).until("", "fall");
  expect(roofed.head).toBeCloseTo(1, 1);
  expect(roofed.untilLanding().body.y).toBe(30);
});

test("a jump from a moving lift gains its usual apex", () => {
  const player = play(withLift("lift 1,20 width 2 to 1,10 seconds 5"), {}, { x: 1, y: 19 }).hold("", 60).hold("jump");
  const { y } = liftOf(player);
  expect(player.until("jump", "fall").peakAbove(y)).toBeCloseTo(1.6, 6);
});

test.each(["1,20", "1,0"])("down and jump drops through a lift that is on its way to %s", (to) => {
  const player = play(withLift(`lift 1,10 width 2 to ${to} seconds 2`), {}, { x: 1, y: 9 })
    .hold("", 10)
    .hold("down jump");
  expect(player.untilLanding().body.y).toBe(30);
});

test("a crouched body crawls along a lift, and stops at its end", () => {
  const player = play(withLift("lift 1,1 width 2.25 to 6,1 seconds 9"), { lower_off_hold: 2 }).hold("right down", 200);
  expect(player.body.x + 0.3).toBeCloseTo(liftOf(player).x + 2.25, 9);
});

test("a change of tick rate leaves a lift and its rider where they were", () => {
  const player = play(withLift("lift 1,1 width 2 to 9,9 seconds 4")).hold("", 120).tune({ tick_rate: 30 }).hold("", 30);
  expect(player.body).toMatchObject({ x: expect.closeTo(5.5), y: expect.closeTo(5), state: "stand" });
  expect(player.events("land")).toEqual([]);
});

test.each(["right", "right down"])("a dash %s on a sinking lift stays on it, and lands nowhere", (words) => {
  const player = play(withLift("lift 1,1 width 8 to 1,9 seconds 4"), { dash_count: 1, dash_aim: "eight_way" });
  player.hold("", 5).hold(`${words} dash`, 18).hold("jump");
  expect([player.states, player.events("land")]).toEqual([["stand", "dash", "jump"], []]);
});

test("a fast lift does not carry the body past a spring", () => {
  const player = play(withLift("lift 1,1 width 2 to 10,1 seconds 0.1", [".P.S........"]), { tick_rate: 30 });
  expect(player.hold("", 2).events("spring")).toHaveLength(1);
});
