import { expect, test } from "vitest";
import { draw, play } from "../play.ts";

/** A chute from x = 1 to 4 whose floor is at y = 31. */
const chute = draw(`..P..\n${"#...#\n".repeat(30)}#####`);
const MIDWAY = { x: 2, y: 12 };
const inChute = (changes) => play(chute, { ledge_grab: false, ...changes }, MIDWAY);
const atRightWall = (changes) => inChute(changes).until("right", ({ x }) => x >= 3.7 - 1e-9);
const kinds = (player) => player.events("jump").map(({ from }) => from ?? "floor");

test("a wall only stops the body unless the tuning says more", () => {
  const player = atRightWall({}).hold("right jump", 20);
  expect([player.states, kinds(player)]).toEqual([["fall"], []]);
});

test("pressing into a wall slows a fall to the slide's speed, and the landing is free", () => {
  const player = atRightWall({ wall_slide: true }).hold("right", 100);
  expect(player.last.every(({ state, vy, fallTime }) => state === "wall_slide" && vy === 2.5 && fallTime === 0)).toBe(
    true,
  );
  expect(player.untilLanding("right").landing).toMatchObject({ tiles: 0, damage: 0 });
});

test("letting go ends the slide, and a rising body does not slide", () => {
  expect(atRightWall({ wall_slide: true }).hold("").body.state).toBe("fall");
  const player = play(chute, { wall_slide: true }, { x: 3, y: 30 })
    .hold("right", 20)
    .hold("right jump")
    .untilLanding("right jump");
  expect(player.peakAbove(31)).toBeCloseTo(1.6, 6);
  expect(player.states.slice(-3)).toEqual(["jump", "wall_slide", "stand"]);
});

test("a slide speed of 0 clings", () => {
  const player = atRightWall({ wall_slide: true, wall_slide_speed: 0 });
  const { y } = player.body;
  expect(player.hold("right", 200).body).toMatchObject({ y, state: "wall_slide" });
});

test("a grab wins over a slide", () => {
  const player = play(chute, { wall_slide: true }, { x: 3.2, y: 0.1 }).until("right", "hang");
  expect([player.states, player.head]).toEqual([["wall_slide", "hang"], 1]);
});

test("the room's invisible sides cannot be slid on or climbed", () => {
  const player = play(draw("P.\n##"), { wall_slide: true, wall_jump: true, wall_jump_kick: 0, jump_buffer: 0 });
  player.hold("left", 20).hold("left jump", 10).hold("left").untilLanding("left jump");
  expect(kinds(player)).toEqual(["floor"]);
  expect(player.states).not.toContain("wall_slide");
});

test.each([30, 60, 120, 240])("at %i Hz a held wall jump gains its apex, with no direction held", (tick_rate) => {
  for (const [wall_jump_apex, gain] of [
    ["auto", 1.6],
    [2.3, 2.3],
  ]) {
    const player = atRightWall({ tick_rate, wall_jump: true, wall_jump_apex });
    const { y } = player.body;
    expect(player.hold("jump").body).toMatchObject({ vx: -8, facing: -1, fallTime: 0 });
    expect(y - Math.min(...player.until("jump", "fall").last.map((frame) => frame.y))).toBeCloseTo(gain, 6);
  }
});

test("the kick is kept for wall_jump_lock, whatever is pressed", () => {
  const player = atRightWall({ wall_jump: true, wall_jump_lock: 0.1 }).hold("right jump", 20);
  expect(player.last.filter(({ vx }) => vx === -8)).toHaveLength(12);
});

test("a wall works from as far as wall_jump_reach, and no further", () => {
  const jumpsFrom = (gap, wall_jump_reach) =>
    kinds(play(chute, { wall_jump: true, wall_jump_reach }, { x: 3.2 - gap, y: 12 }).hold("jump")).length;
  expect([jumpsFrom(0.1, 0.1), jumpsFrom(0.11, 0.1), jumpsFrom(0, 0), jumpsFrom(0.01, 0)]).toEqual([1, 0, 1, 0]);
});

test("wall_coyote_time allows a jump just after leaving the wall, away from it", () => {
  const late = (wall_coyote_time, ticks) => {
    const player = atRightWall({ wall_jump: true, wall_coyote_time }).until("left", ({ x }) => x < 3.6);
    return player.until("", () => player.last.length === ticks).hold("jump").body.vx === -8;
  };
  expect([late(0, 0), late(0.1, 11), late(0.1, 12)]).toEqual([false, true, false]);
});

test("but a wall jump does not begin a coyote time of its own", () => {
  const player = atRightWall({ wall_jump: true, wall_coyote_time: 0.2 }).hold("jump", 4).hold("").hold("jump", 4);
  expect(kinds(player)).toEqual(["wall"]);
});

test("a press goes to the floor, then the wall, then an air jump", () => {
  const player = play(chute, { wall_jump: true, air_jumps: 1 }, { x: 3.2, y: 30 });
  for (let press = 0; press < 3; press++) player.hold("jump", 8).hold("");
  expect(kinds(player)).toEqual(["floor", "wall", "air"]);
});

test("a press just before the wall is remembered for it", () => {
  const player = inChute({ wall_jump: true })
    .until("right", ({ x }) => x > 3.4)
    .hold("right jump", 10);
  expect(kinds(player)).toEqual(["wall"]);
});

test.each([{ wall_slide: true }, { wall_jump: true }])("%o gives back air jumps only with wall_refills", (move) => {
  const airJumps = (wall_refills) => {
    const player = inChute({ air_jumps: 1, jump_buffer: 0, wall_refills, ...move }).hold("jump");
    player.until("right", ({ x, vy }) => x > 3.65 && vy > 0).hold("right", 3);
    if (move.wall_jump) player.hold("jump");
    return kinds(player.hold("left", 12).hold("jump")).filter((kind) => kind === "air").length;
  };
  expect([airJumps(false), airJumps(true)]).toEqual([1, 2]);
});

test("the block behind a slope is no wall to jump from", () => {
  const hill = draw("...../\n..../#\n.../##\nP./###\n######");
  const player = play(hill, { wall_jump: true, wall_jump_reach: 1, jump_buffer: 0 });
  while (player.body.x < 5) player.hold("right jump").hold("right");
  expect(kinds(player)).not.toContain("wall");
});
