import { expect, test } from "vitest";
import { draw, play } from "../play.ts";

const hill = draw(String.raw`
  ......../##\.../\.........
  ......./####\./##\........
  P...../###########\.......
  ##########################`);
const gentle = draw(String.raw`
  P.//##\\./....
  ##############

  slope 2,0 left 0 right 0.5
  slope 3,0 left 0.5 right 1
  slope 6,0 left 1 right 0.5
  slope 7,0 left 0.5 right 0
  slope 9,0 left 0.5 right 0.5`);

test.each([
  [120, 5.5, 0.6],
  [60, 15, 1],
  [30, 200, 0.6],
  [240, 0.9, 0.1],
  [30, 30, 2.5],
])(
  "at %i Hz and %d tiles/s, a body %d wide crosses hills both ways with no snag, bounce or fall",
  (tick_rate, walk_speed, hitbox_w) => {
    const changes = { tick_rate, walk_speed, hitbox_w, ground_accel_time: 0 };
    const player = play(hill, changes, { x: 2, y: 2 });
    for (const [way, side] of [
      ["right", 1],
      ["left", -1],
    ]) {
      let { x } = player.body;
      for (let ticks = Math.floor((20 * tick_rate) / walk_speed); ticks > 0; ticks--) {
        x += (side * walk_speed) / tick_rate;
        const { body } = player.hold(way);
        if (body.state !== "walk" || body.fallTime !== 0 || Math.abs(body.x - x) > 1e-9)
          expect.fail(JSON.stringify(body));
      }
    }
    expect(player.events("land")).toEqual([]);
    expect(player.peakAbove(3)).toBeGreaterThan(2);
  },
);

test("the box rests on its uphill corner, and does not slide", () => {
  const player = play(hill)
    .until("right", ({ x }) => x > 7)
    .hold("", 30);
  const { x, y } = player.body;
  expect(y).toBeCloseTo(9 - (x + 0.3), 9);
  expect(player.hold("", 100).body).toMatchObject({ x, y, state: "stand" });
});

test("a fall lands on a slope's line, and a jump from there gains its whole apex", () => {
  const player = play(hill, {}, { x: 7, y: -5 }).untilLanding();
  expect(player.body.y).toBeCloseTo(1.2, 9);
  expect(player.landing.tiles).toBeCloseTo(5.2, 6);
  expect(player.body.y - Math.min(...player.until("jump", "fall").last.map(({ y }) => y))).toBeCloseTo(1.6, 6);
});

test("jumping into a slope keeps the sideways speed", () => {
  const player = play(hill)
    .until("right run", ({ x }) => x > 4)
    .hold("right run jump")
    .untilLanding("right run");
  expect(player.last.every(({ vx }) => vx === 10)).toBe(true);
  expect(player.body.y).toBeLessThan(3);
});

test("gentle slopes are walked like any other, and a half block is a wall half a tile high", () => {
  const player = play(gentle).hold("right", 300);
  expect(player.states).toEqual(["walk", "stand"]);
  expect([player.peakAbove(1), player.body.x]).toEqual([1, 8.7]);
  expect(player.hold("jump", 10).hold("right", 15).untilLanding().body.y).toBe(0.5);
});

test("a slope's tall side is a wall with a corner, and its underside is a ceiling", () => {
  const player = play(draw("./..\n.#..\n.#P.\n####"), { jump_apex_held: 2.4, jump_apex_tap: 2.4 }).until(
    "left jump",
    "hang",
  );
  expect(player.hold("").until("jump", "stand").body.y).toBeCloseTo(0, 9);
  expect(play(draw("/\n.\nP\n#"), { corner_correction: 0 }).hold("jump", 60).peakAbove(3)).toBeCloseTo(1.2);
});

test("a slope under a ceiling stops the body where its head has no more room", () => {
  const player = play(draw("####\nP./#\n####")).hold("right", 100);
  expect(player.body).toMatchObject({ x: expect.closeTo(1.9), y: expect.closeTo(1.8), vx: 0 });
  expect(player.hold("left", 100).body.x).toBe(0.3);
});

test("a crouched body crawls over slopes at full pace, and stops at the lip where one ends", () => {
  const player = play(hill, { crawl_speed: 5, ground_accel_time: 0 }).hold("right down", 500);
  expect(player.trail.every(({ vx, state }) => vx === 5 && state === "crouch")).toBe(true);
  const atCliff = play(draw("P/..\n##..\n##..\n####")).until("right down", "hang");
  expect(atCliff.states).toEqual(["crouch", "lower_off", "hang"]);
});

test("a dash along the ground follows a hill up and down", () => {
  const player = play(hill, { dash_count: 1, dash_distance: 22 }).hold("dash", 18);
  expect(player.body).toMatchObject({ x: expect.closeTo(22.5), y: 3 });
});

test("a body that grows wider on a slope is lifted onto it", () => {
  const player = play(hill)
    .until("right", ({ x }) => x > 7)
    .hold("", 30);
  const { x, y } = player.body;
  expect(player.tune({ hitbox_w: 1 }).hold("", 2).body).toMatchObject({
    x,
    y: expect.closeTo(y - 0.2),
    state: "stand",
  });
});

test.each([30, 60, 240])("at %i Hz a jump while walking up a slope gains its height and no more", (tick_rate) => {
  const player = play(draw("P./..\n#####"), { tick_rate }).until("right", ({ y }) => y < 0.9);
  const { y } = player.body;
  expect(player.hold("right jump").until("jump", "fall").peakAbove(y)).toBeCloseTo(1.6, 6);
});

test.each([30, 240])("at %i Hz a dash off a half block stays level", (tick_rate) => {
  const room = draw(".P......\n.//.....\n########\n\nslope 1,1 left .5 right .5\nslope 2,1 left .5 right .5");
  const player = play(room, { tick_rate, dash_count: 1 })
    .untilLanding()
    .hold("dash", Math.ceil(0.15 * tick_rate));
  expect(player.body).toMatchObject({ x: expect.closeTo(6), y: 1.5 });
});
