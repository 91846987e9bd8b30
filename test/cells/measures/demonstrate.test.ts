import fc from "fast-check";
import { expect, test } from "vitest";
import { games } from "../../../src/cells/games/games.ts";
import { demonstrate } from "../../../src/cells/measures/demonstrate.ts";
import { measureTuning } from "../../../src/cells/measures/measuring.ts";
import { resolveTuning, start, step } from "../../../src/sim/index.ts";
import { exits } from "../../../src/sim/measure/drop.ts";
import { Tile } from "../../../src/sim/rooms/tiles.ts";
import { replayFrom } from "../../../src/sim/takes/replay.ts";
import { seeded, usualTuning, usualTuningWithMoves } from "../../sim/arbitraries.ts";

/** Replays the demonstration of each question, for `look` to compare with the reading. */
function forAll(questions, look, tunings = usualTuning) {
  const property = fc.property(tunings, fc.record(questions), (tuning, question) => {
    const take = demonstrate(question, tuning);
    const replay = replayFrom(start(take.room, tuning, take.start), take);
    look({ ...replay, room: take.room, floor: take.start.y + 1, reading: measureTuning(question, tuning), tuning });
  });
  fc.assert(property, { ...seeded(30), endOnFailure: true });
}

const named = (...names) => fc.constantFrom(...names);

test("the jump that is watched peaks at the reading, inside its room", () => {
  forAll({ measure: named("apex_tap", "apex_held") }, ({ ticks, floor, reading, tuning }) => {
    const peak = Math.min(...ticks.map(({ y }) => y));
    expect(floor - peak).toBeCloseTo(reading, 9);
    expect(peak).toBeGreaterThan(tuning.hitbox_h);
  });
});

test("the leap that is watched crosses a gap as wide as the reading", () => {
  const questions = { measure: named("widest_gap"), gait: named("walk", "run"), grab: fc.boolean() };
  forAll(questions, ({ ticks, room, floor, reading }) => {
    const ground = room.tiles.subarray(floor * room.width, (floor + 1) * room.width);
    const { state, x, y } = ticks.at(-1);
    expect(ground.filter((tile) => tile === Tile.empty)).toHaveLength(reading || 1);
    expect(state === "hang" || (y === floor && x > ground.lastIndexOf(Tile.empty))).toBe(reading > 0);
  });
});

test("the climb that is watched gets onto a ledge as high as the reading, or hangs from it", () => {
  forAll({ measure: named("highest_ledge"), grab: fc.boolean() }, ({ ticks, floor, reading, tuning }) => {
    const { state, y } = ticks.find(
      ({ state }, at) => !["jump", "fall"].includes(state) && ticks[at - 1]?.vy !== 0 && at > 0,
    );
    expect(floor - y + (state === "hang" ? tuning.hitbox_h : 0)).toBeCloseTo(reading);
  });
});

test("the drop that is watched costs the reading, and the deepest free one costs nothing", () => {
  const by = named(...exits);
  forAll({ measure: named("drop_damage"), tiles: fc.integer({ min: 1, max: 26 }), by }, ({ landings, reading }) => {
    expect(landings.map(({ damage }) => damage)).toEqual([reading]);
  });
  forAll({ measure: named("deepest_free_drop"), by }, ({ landings, reading }) => {
    expect(landings.map(({ damage }) => damage === 0)).toEqual([reading > 0]);
  });
});

test("with air jumps, walls and dashes, what is watched still ends across the gap or up the ledge, inside its room", () => {
  const questions = { measure: named("widest_gap", "highest_ledge"), gait: named("run"), grab: named(false) };
  const look = ({ ticks, room, floor, reading }) => {
    fc.pre(reading > 0 && reading < Infinity);
    const row = room.tiles.subarray(floor * room.width, (floor + 1) * room.width);
    const pit = row.filter((tile) => tile === Tile.empty).length;
    const landing = ticks.findLast(({ state }, at) => at > 0 && state !== "fall" && ticks[at - 1].state !== state);
    if (pit > 0) expect([pit, landing.y, landing.x > row.indexOf(Tile.empty)]).toEqual([reading, floor, true]);
    else expect(Math.min(...ticks.filter(({ vy }) => vy === 0).map(({ y }) => y))).toBeLessThanOrEqual(floor - reading);
    expect(Math.min(...ticks.map(({ y }) => y))).toBeGreaterThan(0);
  };
  forAll(questions, look, usualTuningWithMoves);
});

test.each([
  ["climbs_one_wall", "the default wall jump", resolveTuning({ wall_jump: true }), true],
  ["climbs_one_wall", "Celeste", games.celeste, false],
  ["widest_shaft", "Celeste", games.celeste, true],
])("the wall jumps that are watched for %s with %s gain height only if they climb", (measure, _, tuning, climbs) => {
  const take = demonstrate({ measure }, tuning);
  const sim = start(take.room, tuning, take.start);
  const depths = [];
  for (const { ticks, buttons } of take.holds) {
    for (let tick = 0; tick < ticks; tick++) {
      step(sim, buttons);
      if (sim.events.some(({ from }) => from === "wall")) depths.push(sim.body.y);
    }
  }
  expect(depths).toHaveLength(3);
  expect(depths[2] < depths[1]).toBe(climbs);
});
