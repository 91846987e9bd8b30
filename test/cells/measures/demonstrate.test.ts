import fc from "fast-check";
import { expect, test } from "vitest";
import { demonstrate } from "../../../src/cells/measures/demonstrate.ts";
import { measureTuning } from "../../../src/cells/measures/measuring.ts";
import { start } from "../../../src/sim/index.ts";
import { exits } from "../../../src/sim/measure/drop.ts";
import { Tile } from "../../../src/sim/rooms/tiles.ts";
import { replayFrom } from "../../../src/sim/takes/replay.ts";
import { seeded, usualTuning } from "../../sim/arbitraries.ts";

/** Replays the demonstration of each question, for `look` to compare with the reading. */
function forAll(questions, look) {
  const property = fc.property(usualTuning, fc.record(questions), (tuning, question) => {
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
