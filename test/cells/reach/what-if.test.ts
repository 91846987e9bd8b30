import { expect, test } from "vitest";
import { marginOf, moved, remedyOf, smallestRemedy } from "../../../src/cells/reach/what-if.ts";
import { alongText, marginText } from "../../../src/cells/reach/wording.ts";
import { tidy } from "../../../src/formats/text/quantity.ts";
import { defaultUnits } from "../../../src/formats/text/units.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { parseRoom, replay, resolveTuning } from "../../../src/sim/index.ts";
import { reach } from "../../../src/sim/reach/reach.ts";
import { holdsOf } from "../../../src/sim/reach/reach-result.ts";
import { constants } from "../../../src/sim/tuning/constants.ts";

const plain = resolveTuning({ ledge_grab: false, rope_count: 0, run_speed: 5.5 });
const cliff = (tiles) => parseRoom(`....G\n${"...##\n".repeat(tiles - 1)}P..##\n#####`);
const tunnel = parseRoom("###########\n.P.......G.\n###^^^^^###\n###########");

function ask(task, room, tuning) {
  const last = finish(reach({ room, tuning }));
  const [prize] = last.goals;
  return finish(task({ room, tuning, prize, way: prize.way, last }));
}

/** By a fresh search, whose route is then played. */
function isWon(room, tuning) {
  const result = finish(reach({ room, tuning }));
  const { way } = result.goals[0];
  return way !== undefined && replay(room, { holds: holdsOf(result, way) }, tuning).goal_tick !== null;
}

test.each([
  ["a cliff", cliff(2), plain],
  ["a tunnel", tunnel, resolveTuning({ ...plain, dash_count: 1, dash_distance: 2 })],
])("the remedy for %s gets there, and the slider's stop before it does not", (_, room, tuning) => {
  const { remedy, isSure } = ask(smallestRemedy, room, tuning);
  const { key, was, value } = remedy;
  expect([was, isSure]).toEqual([tuning[key], true]);
  const stopBefore = tidy(value - Math.sign(value - was) * constants[key].slider[2]);
  expect([value, stopBefore].map((stop) => isWon(room, moved(tuning, key, stop)))).toEqual([true, false]);
});

test.each([
  ["jump_apex_held", 1.7, {}, /^$/],
  ["walk_speed", 6, {}, /^That also changes run_speed from 5\.5 to 6 tiles\/s\.$/],
  ["jump_apex_held", 3, { jump_apex_tap: 1.6 }, /^That also changes jump_apex_tap from 1\.6 to 3 tiles\.$/],
  ["jump_apex_held", 0.5, {}, /jump_apex_tap from .* to 0\.5 tiles, which leaves no short hop\.$/],
])("a remedy of %s at %d says what else it changes", (key, value, changes, text) => {
  expect(alongText(remedyOf(resolveTuning({ ...plain, ...changes }), key, value), defaultUnits)).toMatch(text);
});

test("a remedy never gives the character a move that it lacks", () => {
  expect(ask(smallestRemedy, cliff(12), plain)).toEqual({ remedy: undefined, isSure: true });
});

test("the search for a remedy tells of each constant as it tries it, even if none will do", () => {
  const room = cliff(12);
  const [prize] = finish(reach({ room, tuning: plain })).goals;
  const told = [...smallestRemedy({ room, tuning: plain, prize })].flatMap((news) => news?.value ?? []);
  expect(told[0]).toMatchObject({ trying: "jump_apex_held", remedy: undefined });
  expect(told.map(({ done, of }) => [done, of])).toEqual(told.map((_, at) => [at, told.length]));
  expect(told.map(({ trying }) => trying)).not.toContain("dash_distance");
});

test.each([1, 2])("the margin's jump gets up %i tiles, and a hundredth lower does not", (tiles) => {
  const [room, tuning] = [cliff(tiles), moved(plain, "jump_apex_held", 2.5)];
  const { lowest, spare } = ask(marginOf, room, tuning);
  expect(lowest + spare).toBeCloseTo(2.5);
  const wins = [lowest, tidy(lowest - 0.01)].map((apex) => isWon(room, moved(tuning, "jump_apex_held", apex)));
  expect(wins).toEqual([true, false]);
});

test("the search for a margin tells of ever lower jumps that get there", () => {
  const [room, tuning] = [cliff(1), moved(plain, "jump_apex_held", 2.5)];
  const last = finish(reach({ room, tuning }));
  const [prize] = last.goals;
  const told = [...marginOf({ room, tuning, prize, way: prize.way, last })].flatMap((news) => news?.value.lowest ?? []);
  expect(told).toEqual(told.toSorted((a, b) => b - a));
  expect(told.at(-1)).toBeLessThan(1.5);
  expect(isWon(room, moved(tuning, "jump_apex_held", told.at(-1)))).toBe(true);
});

test("a margin counts no route that spends a rope which today's does not", () => {
  const roped = resolveTuning({ ...plain, rope_count: 2 });
  expect(ask(marginOf, cliff(1), roped).lowest).toBe(ask(marginOf, cliff(1), plain).lowest);
});

test("a goal on level ground needs no jump", () => {
  expect(marginText(ask(marginOf, parseRoom("P.G\n###"), plain), defaultUnits)).toBe("It needs no jump to speak of.");
});
