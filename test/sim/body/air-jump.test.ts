import fc from "fast-check";
import { expect, test } from "vitest";
import { numberIn } from "../../../src/sim/tuning/rules.ts";
import { anyTuningWithMoves, seeded } from "../arbitraries.ts";
import { draw, flat, pit, play } from "../play.ts";

const kinds = (player) => player.events("jump").map(({ from }) => from ?? "floor");

/** Taps jump, and returns what a second press, held for so many ticks, gains from there. */
function airJumpGain(changes, ticks = Infinity) {
  const player = play(draw("P\n.\n#"), { air_jumps: 1, coyote_time: 0, ...changes }, { x: 0, y: -600 });
  const from = player.body.y;
  player.hold("jump").until("jump", ({ vy }) => vy >= 0 || player.trail.length >= ticks);
  player.until("", ({ vy }) => vy >= 0);
  return player.peakAbove(from);
}

test("there is no air jump unless the tuning has one", () => {
  expect(kinds(play(flat).hold("jump", 20).hold("").hold("jump", 20))).toEqual(["floor"]);
});

test("each air jump takes a press of its own, and a floor gives them all back", () => {
  const player = play(flat, { air_jumps: 2, jump_buffer: 0 });
  for (let round = 0; round < 2; round++) {
    for (let press = 0; press < 4; press++) player.hold("jump", 10).hold("");
    player.untilLanding();
  }
  expect(kinds(player)).toEqual(["floor", "air", "air", "floor", "air", "air"]);
});

test.each([30, 60, 120, 240])("at %i Hz a held air jump gains its apex in every style of jump", (tick_rate) => {
  for (const jump_hold_mode of ["ramp", "constant", "cut"]) {
    const style = { tick_rate, jump_hold_mode };
    expect(airJumpGain(style)).toBeCloseTo(1.6, 6);
    expect(airJumpGain({ ...style, air_jump_apex: 2.7 })).toBeCloseTo(2.7, 6);
    expect(airJumpGain({ ...style, air_jump_apex: 2.7, apex_hang_speed: 3 })).toBeCloseTo(2.7, 6);
    expect(airJumpGain({ ...style, air_jump_apex: 2.7 }, 1)).toBeLessThan(2);
  }
});

test("and under any valid tuning", () => {
  const property = fc.property(anyTuningWithMoves, (tuning) => {
    const air_jump_apex = numberIn(tuning, "air_jump_apex");
    const gain = airJumpGain({ ...tuning, air_jumps: 1, hitbox_w: 0.5, air_jump_apex: Math.max(air_jump_apex, 0.05) });
    expect(Math.abs(gain - Math.max(air_jump_apex, 0.05))).toBeLessThan(1e-6);
  });
  fc.assert(property, seeded(100));
});

test("a press in coyote time is a floor's jump, and leaves the air jump", () => {
  const player = play(pit(12), { air_jumps: 1 }).until("right", "fall").hold("right", 3);
  expect(kinds(player.hold("jump", 5).hold("").hold("jump"))).toEqual(["floor", "air"]);
});

test("a buffered press is used once, by the floor, and spends no air jump", () => {
  const player = play(flat, { air_jumps: 1 }).hold("jump").hold("").hold("jump").hold("");
  player.until("", ({ y, vy }) => vy > 0 && y > 0.8).hold("jump", 30);
  expect(kinds(player)).toEqual(["floor", "air", "floor"]);
  expect(kinds(player.hold("").hold("jump")).at(-1)).toBe("air");
});

test("an air jump ends a fall, so the landing counts only what follows it", () => {
  const player = play(pit(20), { air_jumps: 1 }).until("right", ({ y }) => y > 19);
  expect(player.hold("jump").untilLanding().landing.damage).toBe(0);
});

test("a ledge and a rope give the air jump back", () => {
  const room = draw("..##\n..##\n..##\n|.##\n|P##\n####");
  const hanger = play(room, { air_jumps: 1, jump_apex_held: 2.4, jump_apex_tap: 2.4 }).hold("jump", 30).hold("");
  hanger.until("jump right", "hang").hold("").hold("down jump").hold("").hold("jump");
  expect(kinds(hanger)).toEqual(["floor", "air", "air"]);

  const climber = play(room, { air_jumps: 1 }).hold("jump").hold("").hold("jump").until("left up", "rope");
  expect(kinds(climber.hold("jump").hold("").hold("jump"))).toEqual(["floor", "air", "floor", "air"]);
});

test("dropping through a platform spends no air jump", () => {
  expect(kinds(play(draw("P\n-\n.\n#"), { air_jumps: 1 }).hold("down jump", 10))).toEqual([]);
});

test("air_jump_boost multiplies the sideways speed, which then wears off", () => {
  const player = play(flat, { air_jumps: 1, air_jump_boost: 2.5 }).hold("right", 30).hold("right jump").hold("right");
  expect(player.hold("right jump").body.vx).toBeCloseTo(5.5 * 2.5);
  expect(player.hold("right jump", 30).body.vx).toBe(5.5);
});
