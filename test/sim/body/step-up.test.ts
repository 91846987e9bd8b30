import { expect, test } from "vitest";
import { draw, play } from "../play.ts";

const stepping = { step_up: 0.25, ledge_grab: false, ground_accel_time: 0 };
const fixedJump = (tiles) => ({ jump_apex_tap: tiles, jump_apex_held: tiles });

/** A floor at y = 2 with a block of this height from x = 2 to 3, and the start on either side of it. */
const kerb = (height, roof = ".....", more = "") =>
  draw(`${roof}\nP./..\n#####\n\nslope 2,1 left ${height} right ${height}\n${more}`);
const cliff = draw(`
  ......
  ..####
  P.####
  ######`);

test.each([
  ["right", 0, 5.5],
  ["left", 4, -5.5],
])("a body that walks %s goes over a kerb as high as step_up, and loses no ground or speed", (way, x, vx) => {
  const [over, level] = [kerb(0.25), draw(".\nP....\n#####")].map((room) =>
    play(room, stepping, { x, y: 1 }).hold(way, 44),
  );
  expect(over.body).toMatchObject({ y: 1.75, vx });
  expect(over.trail.map(({ x }) => x)).toEqual(level.trail.map(({ x }) => x));
  expect([over.states, over.events("land")]).toEqual([["walk"], []]);
});

test.each([
  ["is higher than step_up", kerb(0.26), {}],
  ["is low, with step_up off", kerb(0.01), { step_up: 0 }],
  ["has no room above it", kerb(0.25, "..#.."), {}],
  ["has a ceiling before it", kerb(0.25, ".#..."), {}],
])("a kerb that %s stops the body", (_, room, changes) => {
  expect(play(room, { ...stepping, ...changes }).hold("right", 60).body).toMatchObject({ x: 1.7, y: 2, vx: 0 });
});

test("a body fits over a kerb with exactly its height to spare, or by crawling", () => {
  const room = kerb(0.25, ".##..");
  expect(play(room, { ...stepping, hitbox_h: 0.75 }).hold("right", 44).body.y).toBe(1.75);
  expect(play(room, stepping).hold("right down", 150).body).toMatchObject({ state: "crouch", y: 1.75 });
});

test("the sides of the room are no step", () => {
  expect(play(cliff, stepping).hold("left jump", 120).body).toMatchObject({ x: 0.3, y: 3 });
});

test.each([30, 60, 240])("a jump gets onto a ledge that it falls short of by up to step_up, at %i Hz", (tick_rate) => {
  const landsAt = (apex) =>
    play(cliff, { ...stepping, ...fixedJump(apex), tick_rate }).untilLanding("right jump").body.y;
  expect([landsAt(1.751), landsAt(1.749)]).toEqual([1, 3]);
});

test("a rising body flies on from a step at the speed that it had", () => {
  const changes = { ...stepping, ...fixedJump(2.5) };
  const game = play(cliff, changes, { x: 1.2, y: 2 }).until("right jump", ({ y }) => y <= 1);
  const free = play(cliff, changes).hold("jump", game.trail.length);
  expect(game.body).toMatchObject({ y: 1, vy: free.body.vy, state: "jump" });
  expect(free.body.y).toBeGreaterThan(1.1);
});

test("a dash takes several steps in one tick, and goes its whole distance", () => {
  const stairs = draw("P.//#...\n########\n\nslope 2,0 left 0.3 right 0.3\nslope 3,0 left 0.6 right 0.6");
  const dash = { dash_count: 1, dash_distance: 4, dash_time: 0.01, tick_rate: 60, step_up: 0.4 };
  expect(play(stairs, dash).hold("dash").body).toMatchObject({ x: 4.5, y: 0, vx: 240 });
});

test("a step meets what it lifts the body into", () => {
  const room = kerb(0.25, ".....", "hazard 1.5,0.5 width 0.4 height 0.5");
  const after = (step_up) => play(room, { ...stepping, step_up }).hold("right", 60).body.state;
  expect([after(0), after(0.25)]).toEqual(["stand", "dead"]);
});
