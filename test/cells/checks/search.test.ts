import fc from "fast-check";
import { expect, test } from "vitest";
import { findingsIn, suiteOf } from "../../../src/cells/checks/findings.ts";
import { safeRanges } from "../../../src/cells/checks/safe-ranges.ts";
import { changesOf, smallestFix } from "../../../src/cells/checks/smallest-fix.ts";
import { setConstants } from "../../../src/cells/edits/edits.ts";
import { moveConstants } from "../../../src/cells/edits/move-constants.ts";
import { synchronousGraph } from "../../../src/cells/graph/synchronous.ts";
import { attempt } from "../../../src/sim/common/result.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { constants } from "../../../src/sim/tuning/constants.ts";
import { seeded } from "../../sim/arbitraries.ts";
import { cell, notebookOf, resultOf } from "../notebooks.ts";
import { checkOf, gapAndTakes } from "./rules.ts";

const notebookWith = (base, prince, ...rules) =>
  notebookOf(
    cell("tuning base", base),
    cell("tuning prince", `from: base\nfall_preset: prince\n${prince}`),
    ...gapAndTakes,
    checkOf(...rules),
  );

/** As it reaches the worker. */
const suiteIn = (notebook) => structuredClone(suiteOf(synchronousGraph(notebook)));
const rangesIn = (notebook, tuning, key, values) =>
  finish(safeRanges({ suite: suiteIn(notebook), tuning, key, values }));
const fixFor = (notebook) => finish(smallestFix(suiteIn(notebook)));
const allPass = (notebook) => findingsIn(synchronousGraph(notebook)).every(({ status }) => status === "passes");

const byFix = (notebook, { tuning, key, value }) => {
  const now = resultOf(notebook, tuning).value;
  return setConstants(tuning, now, changesOf(now.tuning, key, value));
};
const bySlider = (_, { tuning, key, value }) => moveConstants(tuning, { [key]: value });

/** The long way round: make the edit that a control would, and evaluate the whole notebook afresh. */
function passesWith(notebook, change, editFor = byFix) {
  const edited = attempt(() => editFor(notebook, change)(notebook));
  return edited.status === "ready" && allPass(edited.value);
}

function stopsOf(key, most = 1000) {
  const [low, high, step] = constants[key].slider;
  const stops = Array.from({ length: Math.round((high - low) / step) + 1 }, (_, at) => +(low + at * step).toFixed(6));
  return stops.filter((_, at) => at % Math.ceil(stops.length / most) === 0);
}

const KEYS = ["jump_apex_held", "gravity", "walk_speed", "hitbox_h", "hitbox_h_crouch", "coyote_time"];
const anyLine = fc.oneof(
  fc.constant(""),
  ...KEYS.slice(0, 4).map((key) => fc.constantFrom(...stopsOf(key)).map((value) => `${key}: ${value}`)),
);
const anyRule = fc
  .tuple(
    fc.constantFrom(
      "highest_ledge, grab: true, is: 2",
      "air_time, at_most: 0.55",
      "jump_distance, at_least: 2.5",
      "drop_damage, tiles: 8, by: hang, at_most: 1",
      "goal_reached, take: hop, is: true",
      "damage, take: cliff, at_most: 1",
    ),
    fc.constantFrom("", ", tuning: prince"),
  )
  .map((parts) => parts.join(""));
const anyNotebook = fc.noBias(
  fc
    .tuple(anyLine, anyLine, fc.array(anyRule, { minLength: 1, maxLength: 3 }))
    .map(([base, prince, rules]) => notebookWith(base, prince, ...rules)),
);

test("safe ranges hold just the values that pass when the slider is moved to them", () => {
  let partlySafe = 0;
  const property = fc.property(
    anyNotebook,
    fc.constantFrom("base", "prince"),
    fc.constantFrom(...KEYS),
    (notebook, tuning, key) => {
      const values = stopsOf(key, 12);
      const ranges = rangesIn(notebook, tuning, key, values);
      const safe = values.filter((value) => passesWith(notebook, { tuning, key, value }, bySlider));
      expect(values.filter((value) => ranges.some(([low, high]) => low <= value && value <= high))).toEqual(safe);
      if (safe.length > 0 && safe.length < values.length) partlySafe++;
    },
  );
  fc.assert(property, { ...seeded(60), endOnFailure: true });
  expect(partlySafe).toBeGreaterThan(5);
});

test("a variant follows the slider, unless it sets that constant itself, even to the same value", () => {
  const rangesWhen = (line) =>
    rangesIn(
      notebookWith("", line, "apex_held, tuning: prince, at_least: 1.5"),
      "base",
      "jump_apex_held",
      [1, 1.5, 1.8],
    );
  expect(rangesWhen("")).toEqual([[1.5, 1.8]]);
  expect(rangesWhen("jump_apex_held: 1.6")).toEqual([[1, 1.8]]);
});

test("ranges may have gaps: a slow walk stops short of the pit, and a quick one jumps it", () => {
  const notebook = notebookWith("", "", "damage, take: hop, is: 0");
  expect(rangesIn(notebook, "base", "walk_speed", [1, 1.5, 2.5, 5.5, 6])).toEqual([
    [1, 1.5],
    [5.5, 6],
  ]);
});

test("while a rule has an error there is nothing to search", () => {
  expect(suiteIn(notebookWith("", "", "air_time, at_most: 1", "air_tim, is: 1"))).toBeUndefined();
});

test("every fix passes when it is applied, and no stop nearer on that slider does", () => {
  let fixes = 0;
  const property = fc.property(anyNotebook, (notebook) => {
    fc.pre(!allPass(notebook));
    const fix = fixFor(notebook);
    if (!fix) return;
    fixes++;
    expect(passesWith(notebook, fix)).toBe(true);
    if (typeof fix.was !== "number") return;
    const nearer = stopsOf(fix.key).filter((value) => Math.abs(value - fix.was) < Math.abs(fix.value - fix.was) - 1e-9);
    expect(nearer.filter((value) => passesWith(notebook, { ...fix, value }))).toEqual([]);
  });
  fc.assert(property, { ...seeded(6), endOnFailure: true });
  expect(fixes).toBeGreaterThan(3);
}, 120_000);

test.each([
  [
    "a low jump is raised just enough",
    "jump_apex_held: 1.2",
    ["apex_held, at_least: 1.5"],
    { tuning: "base", key: "jump_apex_held", was: 1.2, value: 1.5 },
  ],
  [
    "a variant's failure is mended in the variant",
    "",
    ["apex_tap, tuning: prince, at_least: 0.9"],
    { tuning: "prince", key: "jump_apex_tap", value: 0.9 },
  ],
  [
    "a shared failure is mended in the parent",
    "",
    ["apex_tap, tuning: prince, is: 0.9", "apex_tap, is: 0.9"],
    { tuning: "base", value: 0.9 },
  ],
  [
    "a pit's cost is mended by one tier",
    "",
    ["drop_damage, tiles: 6, is: 1"],
    { key: "fall_tiers", value: [{ tiles: 6 }, { tiles: 16 }, { tiles: 24 }] },
  ],
  [
    "a switch is thrown if no slider will do",
    "ledge_grab: false",
    ["highest_ledge, is: 1", "highest_ledge, grab: true, is: 2"],
    { key: "ledge_grab", value: true },
  ],
])("%s", (_, base, rules, expected) => {
  const notebook = notebookWith(base, "", ...rules);
  const fix = fixFor(notebook);
  expect(fix).toMatchObject(expected);
  expect(passesWith(notebook, fix)).toBe(true);
});

test("a fix does not cut the jump's hold time when it could lower the apex", () => {
  const notebook = notebookWith("jump_apex_held: 1.85", "", "apex_held, at_most: 1.2");
  expect(fixFor(notebook)).toMatchObject({ key: "jump_apex_held", value: 1.2 });
});

test("rules that contradict each other have no fix", () => {
  expect(fixFor(notebookWith("", "", "highest_ledge, at_least: 2", "highest_ledge, at_most: 1"))).toBeNull();
});

test.each([
  ["has none", "walk_speed: 5\nrun_speed: 5", ""],
  ["has a variant with none", "walk_speed: 5", "run_speed: 5"],
  ["barely runs faster than it walks", "walk_speed: 5\nrun_speed: 5.1", ""],
])("a fix adds no run button, nor slows a run below a walk, for a character that %s", (_, base, prince) => {
  const notebook = notebookWith(base, prince, "jump_distance, at_least: 3");
  const fixed = byFix(notebook, fixFor(notebook))(notebook);
  const runOverWalk = (each) =>
    ["base", "prince"]
      .map((name) => resultOf(each, name).value.tuning)
      .map(({ run_speed, walk_speed }) => Math.sign(run_speed - walk_speed));
  expect([allPass(notebook), allPass(fixed)]).toEqual([false, true]);
  expect(runOverWalk(fixed)).toEqual(runOverWalk(notebook));
});

test("a character with no run button is sped up in both its speeds", () => {
  const notebook = notebookWith("walk_speed: 5\nrun_speed: 5", "", "jump_distance, at_least: 3");
  const fix = fixFor(notebook);
  const { tuning } = resultOf(byFix(notebook, fix)(notebook), "base").value;
  expect([fix.key, tuning.walk_speed, tuning.run_speed]).toEqual(["walk_speed", fix.value, fix.value]);
});
