import { describe, expect, test } from "vitest";
import { constants } from "../../../src/sim/tuning/constants.ts";
import { draw, play } from "../play.ts";

const FASTEST = {
  ...Object.fromEntries(["gravity", "terminal_velocity", "run_speed"].map((key) => [key, constants[key].range[1]])),
  tick_rate: 30,
  ground_accel_time: 0,
  fall_preset: "none",
};

describe("walls, floors and ceilings", () => {
  test.each([
    ["right", 29.7],
    ["left", 11.3],
  ])("the fastest run %s stops exactly on a wall 1 tile thick", (side, x) => {
    const room = draw(`
      ..........#.........P.........#..........
      #########################################`);
    expect(play(room, FASTEST).hold(`${side} run`, 2).body).toMatchObject({ x, vx: 0, y: 1 });
  });

  test.each(["#", "-", "%"])("the fastest fall stops exactly on a floor of %s 1 tile thick", (floor) => {
    const room = draw(`P\n${".\n".repeat(199)}${floor}\n${".\n".repeat(40)}#`);
    const game = play(room, FASTEST).untilLanding();
    expect(game.trail.at(-2).vy).toBe(500);
    expect(game.body).toMatchObject({ y: 200, vy: 0 });
  });

  test("the fastest jump stops exactly under a ceiling 1 tile thick, and falls from rest", () => {
    const room = draw(`
      .
      #
      .
      P
      #`);
    const game = play(room, { ...FASTEST, jump_apex_tap: 20, jump_apex_held: 20 }).hold("jump");
    expect(game.body).toMatchObject({ y: 2.8, vy: 0, state: "fall" });
  });

  test("a ceiling ends the rise, though the button stays down", () => {
    const room = draw(`
      #
      .
      P
      #`);
    const game = play(room).hold("jump").until("jump", "fall");
    expect(game.head).toBeCloseTo(1, 9);
    expect(game.hold("jump").body.vy).toBeCloseTo(50 / 120, 9);
  });

  test("pressing into a wall neither slows a fall nor gives a jump", () => {
    const room = draw(`P#\n${".#\n".repeat(7)}##`);
    const heights = ({ trail }) => trail.map(({ y }) => y);
    const against = play(room, { ledge_grab: false }).hold("right", 20).hold("right jump", 20).untilLanding("right");
    expect(heights(against)).toEqual(heights(play(room).untilLanding()));
    expect(against.body.x).toBe(0.7);
  });

  test("the sides of a room are solid even above its top row, and the sky is open", () => {
    const room = draw(`
      .P.
      ###`);
    const game = play(room, { jump_apex_tap: 6, jump_apex_held: 6 }).untilLanding("left jump");
    expect(game.peakAbove(1)).toBeCloseTo(6, 6);
    expect(Math.min(...game.trail.map(({ x }) => x))).toBe(0.3);
    expect(game.states).not.toContain("hang");
  });
});

describe("seams and gaps", () => {
  test.each([
    ["right", 5.5],
    ["left", -5.5],
  ])("a body 1 tile tall walks %s along a corridor 1 tile high without a snag", (side, vx) => {
    const row = side === "right" ? `P${".".repeat(39)}` : `${".".repeat(39)}P`;
    const room = draw(["#".repeat(40), row, "#".repeat(40)].join("\n"));
    const game = play(room, { hitbox_h: 1 }).hold(side, 8).hold(side, 840);
    expect(new Set(game.last.map((frame) => frame.vx))).toEqual(new Set([vx]));
    expect(new Set(game.trail.map(({ y }) => y))).toEqual(new Set([2]));
  });

  const hole = draw(`
    P....
    ##.##
    ##.##
    #####`);

  test("a body drops into a gap of exactly its width on a tick when it lines up", () => {
    const quarterATick = { hitbox_w: 1, ground_accel_time: 0, walk_speed: 30, ledge_grab: false };
    expect(play(hole, quarterATick).hold("right", 120).body).toMatchObject({ x: 2.5, y: 3 });
  });

  test("a body that never lines up with such a gap walks over it", () => {
    expect(play(hole, { hitbox_w: 1 }).hold("right", 120).body).toMatchObject({ x: 4.5, y: 1 });
  });
});

describe("corner correction", () => {
  const lintels = {
    left: draw(`
      ##...
      .....
      ..P..
      #####`),
    right: draw(`
      ...##
      .....
      ..P..
      #####`),
  };
  // A body wider than its tile overlaps the ceiling by half of the excess.
  const jumpUnder = (room, overlap, changes = {}) =>
    play(room, { hitbox_w: 1 + 2 * overlap, ...changes }).untilLanding("jump");

  test.each([
    ["left", 2.75],
    ["right", 2.25],
  ])("a head that clips a corner on its %s by 0.25 slides clear and loses no height", (side, x) => {
    const game = jumpUnder(lintels[side], 0.25);
    expect(game.body.x).toBe(x);
    expect(game.peakAbove(3)).toBeCloseTo(1.6, 6);
  });

  test("a deeper overlap bumps the head", () => {
    const game = jumpUnder(lintels.left, 0.26);
    expect(game.body.x).toBe(2.5);
    expect(game.peakAbove(3)).toBeCloseTo(1.2, 9);
  });

  test("0 turns it off", () => {
    expect(jumpUnder(lintels.left, 0.01, { corner_correction: 0 }).peakAbove(3)).toBeCloseTo(1.2, 9);
  });

  test("a head does not slide toward a gap too narrow for it", () => {
    const room = draw(`
      ##.##
      .....
      ..P..
      #####`);
    const game = jumpUnder(room, 0.1);
    expect(game.body.x).toBe(2.5);
    expect(game.peakAbove(3)).toBeCloseTo(1.2, 9);
  });

  test("falling feet get no such help: the edge of a floor holds them", () => {
    const room = draw(`
      ..P..
      .....
      ##...
      #####`);
    expect(play(room, { hitbox_w: 1.1 }).untilLanding().body).toMatchObject({ x: 2.5, y: 2 });
  });
});
