import { expect, test } from "vitest";
import { defaults, parseRoom, parseTake, resolveTuning } from "../../../src/sim/index.ts";
import { Play } from "../../../src/sim/play/play.ts";
import { MAX_TRAIL_POINTS } from "../../../src/sim/play/trail.ts";
import { fallWarning } from "../../../src/views/room/draw/fall-warning.ts";

const flat = parseRoom(`.P\n${"#".repeat(30)}`);
const pit = (depth) => parseRoom(`P\n${"#\n".repeat(depth)}######`);

function hold(play, lines, tuning = play.sim.rules.tuning) {
  for (const { ticks, buttons } of parseTake(lines).holds) {
    for (let tick = 0; tick < ticks; tick++) play.tick(buttons, tuning);
  }
  return play;
}

test("the trail of a held jump runs from launch to landing and peaks at the held apex", () => {
  const { trail } = hold(new Play(flat, defaults), "100 jump right");
  expect(trail.height).toBeCloseTo(1.6, 6);
  expect(trail.points).toHaveLength(1 + 67);
  expect([trail.launch.y, trail.points.at(-1).y]).toEqual([1, 1]);
  expect(trail.apex).toBe(trail.points[36]);
});

test("the apex is marked only once the rise is over", () => {
  const play = hold(new Play(flat, defaults), "30 jump");
  expect(play.trail.hasPeaked).toBe(false);
  expect(hold(play, "10 jump").trail.hasPeaked).toBe(true);
});

test("a jump that catches a ledge on the way up has no apex", () => {
  const play = hold(new Play(parseRoom("..#\n.P#\n###"), defaults), "60 jump right");
  expect(play.sim.body.state).toBe("hang");
  expect(play.trail).toMatchObject({ hasEnded: true, hasPeaked: false });
});

test("the trail stays until the next jump takes its place", () => {
  const play = hold(new Play(flat, defaults), "100 jump \n 100 right");
  expect(play.trail.height).toBeCloseTo(1.6, 6);
  expect(hold(play, "1 jump \n 100").trail.height).toBeCloseTo(0.8, 6);
});

test("a jump that never lands keeps its apex and only so much of its trail", () => {
  const play = hold(new Play(pit(1000), defaults), "60 jump right \n 5000");
  expect(play.sim.body.state).toBe("fall");
  expect(play.trail.points).toHaveLength(MAX_TRAIL_POINTS);
  expect(play.trail.height).toBeCloseTo(1.6, 6);
});

test("a new tuning bends the jump that is under way", () => {
  const play = hold(new Play(flat, defaults), "10 jump");
  const { trail } = play;
  hold(play, "90 jump", resolveTuning({ jump_apex_held: 1.2 }));
  expect(play.trail).toBe(trail);
  expect(trail.height).toBeGreaterThan(1.2);
  expect(trail.height).toBeLessThan(1.5);
});

test("depth counts whole tiles below the start, and the best depth only grows", () => {
  const play = new Play(pit(8), defaults, undefined, 5);
  expect([play.depth, play.bestDepth]).toEqual([0, 5]);
  hold(play, "30 right \n 200");
  expect(play.landing).toMatchObject({ tiles: expect.closeTo(8), damage: 1 });
  hold(play, "36 jump");
  expect([play.depth, play.bestDepth]).toEqual([6, 8]);
});

/** Each warning that a fall of 30 tiles shows, in order. */
function tellsOfLongFall(changes) {
  const play = hold(new Play(pit(30), resolveTuning(changes)), "30 right");
  const warnings = new Set();
  for (let warning = fallWarning(play.sim); warning; warning = fallWarning(hold(play, "1").sim)) {
    warnings.add(`${warning.level} ${warning.text}`.trim());
  }
  return [...warnings];
}

test("a long fall shows each tier as it is earned, in words as well as colour", () => {
  expect(tellsOfLongFall({})).toEqual(["0", "1 −1 HP", "2 −2 HP", "3 fatal"]);
});

test("a fall that would take the last heart shows as fatal", () => {
  expect(tellsOfLongFall({ hp: 2 })).toEqual(["0", "1 −1 HP", "3 fatal"]);
});

test("red is kept for a fall that kills", () => {
  const fall_tiers = [1, 2, 3].map((damage) => ({ tiles: 4 * damage, damage }));
  expect(tellsOfLongFall({ fall_preset: "custom", fall_tiers })).toEqual(["0", "1 −1 HP", "2 −2 HP", "2 −3 HP"]);
});
