import { expect, test } from "vitest";
import { draw, play } from "../play.ts";

const sprung = (player, words) => player.until(words, () => player.events("spring").length > 0);
const peakOf = (player, words) => Math.min(...player.until(words, "fall").last.map(({ y }) => y));

test.each([30, 60, 240])("at %i Hz a spring throws to its apex, whatever the jump button does", (tick_rate) => {
  for (const jump_hold_mode of ["ramp", "constant", "cut"]) {
    for (const words of ["", "jump"]) {
      const player = sprung(play(draw("P.S...\n######"), { tick_rate, jump_hold_mode, apex_hang_speed: 3 }), "right");
      expect(peakOf(player, words)).toBeCloseTo(1 - 5, 6);
      expect([player.events("spring").length, player.events("jump").length]).toEqual([1, 0]);
    }
  }
});

test("a fall of any depth is thrown from the spring's top, unhurt, each time", () => {
  const player = play(draw("P.\nS.\n##"), { tick_rate: 30 }, { x: 0, y: -40 });
  for (let bounces = 1; bounces <= 3; bounces++) {
    player.until("", "jump");
    expect(player.body).toMatchObject({ y: 1, hp: 4 });
    expect(peakOf(player, "")).toBeCloseTo(-4, 6);
    expect(player.events("spring")).toHaveLength(bounces);
  }
});

test("a row of springs, a low throw and a spring met from below each fire once", () => {
  const row = sprung(play(draw("P.SSS...\n########")), "right run").until("right run", "fall");
  const low = sprung(play(draw("P.S...\n######"), { spring_apex: 0.3 }), "right").until("", "fall");
  const below = sprung(play(draw("S\n.\nP\n#")), "jump").until("jump", "fall");
  expect([row, low, below].map((player) => player.events("spring").length)).toEqual([1, 1, 1]);
  expect(low.peakAbove(1)).toBeCloseTo(0.3, 6);
  expect(below.peakAbove(1.8)).toBeCloseTo(5, 6);
});

test("a spring that is set into the floor throws a body that walks onto it", () => {
  expect(peakOf(sprung(play(draw("P.....\n##S###\n######")), "right"), "")).toBeCloseTo(-4, 6);
});

test("a spring's own line gives its box and its height", () => {
  const player = play(draw("P.\n..\n..\n##\n\nspring 0,2.75 height 0.25 apex 8.5"));
  expect(peakOf(sprung(player, ""), "")).toBeCloseTo(2.75 - 8.5, 6);
});

test("a spring gives back air jumps and dashes, and a press that was waiting does not spoil the throw", () => {
  const player = play(draw("P\nS\n#"), { air_jumps: 1, dash_count: 1 }, { x: 0, y: -3 }).hold("jump").hold("dash");
  player.until("", ({ y }) => y > 0.8);
  expect(peakOf(sprung(player, "jump"), "jump")).toBeCloseTo(-4, 6);
  player.hold("").hold("jump").hold("dash");
  expect([player.events("jump").length, player.events("dash").length]).toEqual([2, 2]);
});

test("a spring ends a dash, however fast", () => {
  const player = play(draw("P.S.......\n##########"), { dash_count: 1 }).hold("dash");
  expect(sprung(player, "").body).toMatchObject({ state: "jump", vx: 5.5 });
  expect(peakOf(player, "")).toBeCloseTo(-4, 6);
});

test("a tall body that rises into a second spring is thrown by that one too", () => {
  const player = sprung(play(draw("..S..\n.....\nP.S..\n#####"), { hitbox_h: 1.375 }), "right");
  expect(peakOf(player, "")).toBeCloseTo(1 + 1.375 - 5, 6);
  expect(player.events("spring")).toHaveLength(2);
});

test("springs under a ceiling that leaves no room to rise still hold the body up", () => {
  const player = play(draw("########\nP.......\n###SS###"), { hitbox_h: 1 }).hold("right", 200);
  expect(player.body).toMatchObject({ x: 7.7, y: 2 });
});
