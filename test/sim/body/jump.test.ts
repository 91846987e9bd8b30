import { describe, expect, test } from "vitest";
import { draw, flat, pit, play } from "../play.ts";

const apexOf = (pressTicks, changes = {}) => play(flat, changes).hold("jump", pressTicks).hold("", 240).peakAbove(1);

describe("jumping", () => {
  test("a jump moves on the tick of the press", () => {
    const { body, sim } = play(flat).hold("jump");
    const vy = -8.816906 + (0.189146 * 50) / 120;
    expect(body).toMatchObject({ state: "jump", vy: expect.closeTo(vy, 5), y: expect.closeTo(1 + vy / 120, 6) });
    expect(sim.events).toEqual([{ type: "jump" }]);
  });

  test.each([30, 60, 120, 240])("a tap peaks at 0.8 and a held jump at 1.6 at %i Hz", (tick_rate) => {
    expect(apexOf(1, { tick_rate })).toBeCloseTo(0.8, 6);
    expect(apexOf(tick_rate, { tick_rate })).toBeCloseTo(1.6, 6);
  });

  test("a longer press peaks between the two", () => {
    expect(apexOf(2)).toBeCloseTo(0.857, 3);
    expect(apexOf(10)).toBeCloseTo(1.233, 3);
  });

  test("a held jump rises for 36 ticks and is back on the ground after 67", () => {
    const game = play(flat).untilLanding("jump");
    expect(game.trail.filter(({ state }) => state === "jump")).toHaveLength(36);
    expect(game.landing.tick).toBe(67);
    expect(game.states).toEqual(["jump", "fall", "stand"]);
  });

  test("gravity is full again once jump_hold_time is up", () => {
    const { trail } = play(flat, { jump_hold_time: 0.05, jump_ramp_from: 0.4 }).hold("jump", 9);
    const shares = trail.slice(1).map(({ vy }, tick) => ((vy - trail[tick].vy) * 120) / 50);
    expect(shares).toEqual([0.5, 0.6, 0.7, 0.8, 0.9, 1, 1, 1].map((share) => expect.closeTo(share, 9)));
  });

  test("holding jump does not lighten the way down", () => {
    const game = play(flat, { jump_hold_time: 2 }).hold("jump").until("jump", "fall").hold("jump", 2);
    expect(game.last[1].vy - game.last[0].vy).toBeCloseTo(50 / 120, 9);
  });

  test("pressing again on the way up does not bring the lightness back", () => {
    expect(play(flat).hold("jump").hold("").hold("jump", 100).peakAbove(1)).toBeCloseTo(0.8, 6);
  });

  test("a button kept down does not jump again", () => {
    expect(play(flat).hold("jump", 300).events("jump")).toHaveLength(1);
  });

  test("with no input the feet never rise", () => {
    const game = play(flat).hold("", 120);
    expect(game.peakAbove(1)).toBe(0);
    expect(game.states).toEqual(["stand"]);
  });

  test("a press in the air is forgotten by a restart", () => {
    const { tuning, sim } = play(flat).hold("jump").hold("", 10).hold("jump");
    expect(play(sim.room, tuning).hold("", 120).peakAbove(1)).toBe(0);
  });
});

describe("coyote time", () => {
  const jumpsAfter = (ticks, changes = {}) =>
    play(pit(6), changes)
      .until("right", "fall")
      .hold("right", ticks - 1)
      .hold("right jump").body.state === "jump";

  test("a jump works 0.05 s after walking off an edge, but not 0.12 s after", () => {
    expect(jumpsAfter(6)).toBe(true);
    expect(jumpsAfter(15)).toBe(false);
  });

  test.each([
    [0.08, 10],
    [0.1, 12],
    [0.001, 1],
  ])("%f s lasts %i ticks", (coyote_time, ticks) => {
    expect(jumpsAfter(ticks, { coyote_time })).toBe(true);
    expect(jumpsAfter(ticks + 1, { coyote_time })).toBe(false);
  });

  test("0 turns it off", () => {
    expect(jumpsAfter(1, { coyote_time: 0 })).toBe(false);
  });

  test("a jump from the ground leaves none for a second", () => {
    const game = play(flat).hold("jump").hold("", 3).hold("jump").hold("", 100);
    expect(game.events("jump")).toHaveLength(1);
    expect(game.peakAbove(1)).toBeCloseTo(0.8, 6);
  });

  test("a late jump is a full one, and spends what was left", () => {
    const game = play(pit(6)).until("right", "fall").hold("right", 2);
    const from = game.body.y;
    game.hold("right jump").hold("right").hold("right jump").untilLanding("right");
    expect(game.events("jump")).toHaveLength(1);
    expect(game.peakAbove(from)).toBeCloseTo(0.8, 6);
  });

  test("a body that starts in the air has none", () => {
    const room = draw(`
      P
      .
      .
      #`);
    expect(play(room).hold("jump", 5).states).toEqual(["fall"]);
  });
});

describe("the jump buffer", () => {
  const landingTick = play(pit(3)).untilLanding("right").landing.tick;
  const pressEarly = (ticks, changes = {}) =>
    play(pit(3), changes)
      .hold("right", landingTick - ticks - 1)
      .hold("right jump");

  test("a tap that ends before the landing gives one jump, of tap height", () => {
    const game = pressEarly(6).hold("right jump", 2).untilLanding("right").hold("", 200);
    expect(game.events("jump")).toMatchObject([{ tick: landingTick + 1 }]);
    expect(4 - Math.min(...game.last.map(({ y }) => y))).toBeCloseTo(0.8, 6);
  });

  test("an early press that stays down gives a held jump", () => {
    const game = pressEarly(6).untilLanding("right jump").hold("jump", 200);
    expect(4 - Math.min(...game.last.map(({ y }) => y))).toBeCloseTo(1.6, 6);
  });

  test("a press is remembered for 10 ticks and no longer", () => {
    // The first tick that can jump is the one after the landing.
    expect(pressEarly(9).hold("right", 60).events("jump")).toHaveLength(1);
    expect(pressEarly(10).hold("right", 60).events("jump")).toEqual([]);
  });

  test("with no buffer a press counts on its own tick alone", () => {
    expect(pressEarly(0, { jump_buffer: 0 }).hold("right", 60).events("jump")).toEqual([]);
    expect(pressEarly(-1, { jump_buffer: 0 }).body.state).toBe("jump");
  });

  test("a press is used once, however long the buffer", () => {
    expect(play(flat, { jump_buffer: 2 }).hold("jump").hold("", 240).events("jump")).toHaveLength(1);
  });
});

describe("one-way platforms", () => {
  const planks = draw(`
    .P.
    ---
    ...
    ---
    ...
    ###`);

  test("a jump passes up through a platform and lands on it", () => {
    const room = draw(`
      ...
      ---
      #P#
      ###`);
    expect(play(room, { jump_apex_held: 2.3, jump_hold_time: 0.6 }).untilLanding("jump").body.y).toBe(1);
  });

  test("a platform does not lift a body that is only partly through it", () => {
    const room = draw(`
      ---
      .P.
      ###`);
    expect(play(room).untilLanding("jump").body.y).toBe(2);
  });

  test("a platform is no wall", () => {
    const room = draw(`
      P--.
      ####`);
    expect(play(room).hold("right", 120).body).toMatchObject({ x: 3.7, y: 1 });
  });

  test("down with jump drops through one platform, and the next one stops the fall", () => {
    const game = play(planks).untilLanding("down jump");
    expect(game.body.y).toBe(3);
    expect(game.events("jump")).toEqual([]);
  });

  test.each([
    ["platform", planks],
    ["lift", draw("P\n.\n#\n\nlift 0,1 width 1")],
  ])("without drop_through, down with jump on a %s is a jump", (_, room) => {
    const game = play(room, { drop_through: false }).hold("", 2).hold("down jump").untilLanding("down jump");
    expect([game.events("jump").length, game.body.y]).toEqual([1, 1]);
  });

  test("down alone stays on the platform", () => {
    expect(play(planks).hold("down", 60).body).toMatchObject({ state: "crouch", y: 1 });
  });

  test("dropping through gives no coyote time", () => {
    expect(play(planks).hold("down jump").hold("").hold("jump", 3).states).toEqual(["fall"]);
  });

  test("with a foot on solid ground, down with jump is a jump", () => {
    const room = draw(`
      P..
      #--`);
    const game = play(room, { ground_accel_time: 0 }).until("right", ({ x }) => x > 1.1);
    expect(game.hold("down jump").body.state).toBe("jump");
  });
});
