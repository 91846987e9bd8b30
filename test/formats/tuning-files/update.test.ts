import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exportTuning } from "../../../src/formats/export/export.ts";
import { readTuningFile } from "../../../src/formats/tuning-files/read.ts";
import { updateTuningFile } from "../../../src/formats/tuning-files/update.ts";
import { defaults, resolveTuning } from "../../../src/sim/index.ts";
import { anyTuning } from "../export/any-tuning.ts";
import { asSaved, handWritten, handWrittenValues } from "./hand-written.ts";

const update = (name, text, changes) => updateTuningFile(name, text, resolveTuning(changes));

describe.each(Object.entries(handWritten))("updating a hand-written %s", (name, clean) => {
  test.each(Object.entries(asSaved))("%s changes the two values and no other byte", (_, save) => {
    const text = save(clean);
    const result = update(name, text, { ...handWrittenValues, ledge_grab: true, fall_preset: "none" });
    expect(result).toEqual({
      text: text.replace("false", "true").replace("prince", "none"),
      changes: expect.arrayContaining(["ledge_grab: false → true", "fall_preset: prince → none"]),
      warnings: [],
    });
  });

  test("with its own tuning changes nothing", () => {
    expect(update(name, clean, handWrittenValues)).toEqual({ text: clean, changes: [], warnings: [] });
  });

  test("with any tuning gives a file that opens as that tuning, and keeps the game's own key", () => {
    fc.assert(
      fc.property(anyTuning, anyTuning, (first, second) => {
        const { text } = updateTuningFile(name, updateTuningFile(name, clean, first).text, second);
        expect(readTuningFile(name, text)).toMatchObject({ tuning: second, unused: ["tile"] });
        if (name.endsWith(".json")) expect(JSON.parse(text).tile).toBe(16);
      }),
      { seed: 2, numRuns: 30 },
    );
  });
});

test("a formula stays while it gives the right value, and its loss is reported", () => {
  const text = "T = { walk_speed = 6 }\nT.run_speed = T.walk_speed * 2\n";
  expect(update("t.lua", text, { walk_speed: 7, run_speed: 14 }).text).toBe(text.replace("6", "7"));
  expect(update("t.lua", text, { walk_speed: 7, run_speed: 12 })).toMatchObject({
    text: "T = { walk_speed = 7 }\nT.run_speed = 12\n",
    warnings: ["run_speed was the formula T.walk_speed * 2, and is now 12"],
  });
});

test("a game's own table of presets is left alone when the preset changes", () => {
  const ladder = (storey) =>
    `{ {tiles=${storey}, damage=1}, {tiles=${2 * storey}, damage=2}, {tiles=${3 * storey}, damage=99} }`;
  const text = `local presets = { spelunky = ${ladder(8)}, prince = ${ladder(4)} }
    T = { fall_preset = "spelunky" }
    T.fall_tiers = presets[T.fall_preset]`;
  expect(update("t.lua", text, { fall_preset: "prince" }).text).toBe(text.replace('"spelunky"', '"prince"'));
});

test("tiers keep the file's order and what else the game keeps on them, and need no preset beside them", () => {
  const lua = (a, b, c) =>
    `T = { fall_tiers = { {tiles=${c}, damage=99, tint=RED}, {tiles=${b}, damage=2}, {tiles=${a}, damage=1} } }`;
  expect(update("t.lua", lua(8, 16, 24), {})).toMatchObject({ text: lua(8, 16, 24), changes: [] });
  expect(update("t.lua", lua(8, 16, 24), { fall_preset: "prince" }).text).toBe(lua(4, 8, 12));
  expect(() => update("t.lua", lua(8, 16, 24), { fall_preset: "none" })).toThrow("would lose their tint");
});

test("auto is written as nil in Lua", () => {
  expect(update("t.lua", "T = { jump_ramp_from = 0.2 }", {}).text).toBe("T = { jump_ramp_from = nil }");
});

test.each([
  ["t.lua", "T = {\r\n\thp = 4 -- hearts, whole\r\n}", "T = {\r\n\thp = 4, -- hearts, whole\r\n\tgravity = 60\r\n}"],
  ["t.ts", "const T = {\n  hp: 4,\n};", "const T = {\n  hp: 4,\n  gravity: 60,\n};"],
  ["t.json", '{"hp": 4}', '{"hp": 4, "gravity": 60}'],
  ["t.json", "{}", '{ "gravity": 60 }'],
])("a changed constant that %s lacks is added in its style, with a warning", (name, text, expected) => {
  expect(update(name, text, { gravity: 60 })).toMatchObject({
    text: expected,
    warnings: ["added gravity, which the file lacked"],
  });
});

test("a launch speed copied into the table is reported as out of date", () => {
  const { text, warnings } = update("t.lua", "T = { gravity = 50, launch_speed = 8.8169 }", { gravity: 60 });
  expect(text).toBe("T = { gravity = 60, launch_speed = 8.8169 }");
  expect(warnings).toEqual([expect.stringContaining("left launch_speed as it was")]);
});

test("a dash speed copied into the table is reported as out of date", () => {
  const { warnings } = update("t.lua", "T = { dash_distance = 4.5, dash_speed = 30 }", { dash_distance: 3 });
  expect(warnings).toEqual(["left dash_speed as it was, since it is not a constant; the solver now gives 20"]);
});

describe.each([
  ["ts", {}],
  ["ts", { mover: true }],
  ["json", {}],
  ["lua", { mover: true }],
  ["lua", { global: true }],
])("updating a %s export", (format, options) => {
  const changed = resolveTuning({ gravity: 60, fall_preset: "prince" });
  const [was, is] = [defaults, changed].map((tuning) => exportTuning(tuning, format, { tilePx: 16, ...options }));

  test("that nobody edited gives a fresh one, with the file's line endings and tile size", () => {
    const crlf = asSaved["with CRLF"];
    expect(updateTuningFile(`t.${format}`, crlf(was), changed).text).toBe(crlf(is));
  });

  test("that was edited keeps the edit, and brings the derived values along", () => {
    const edit = (text) => `${text.replace(/[0-9a-f]{16}/, "edited")}// mine\n`;
    expect(updateTuningFile(`t.${format}`, edit(was), changed).text).toBe(edit(is));
  });
});

describe("a tier that comes or goes leaves the others' lines alone", () => {
  const tiers = (...pairs) => ({ fall_tiers: pairs.map(([tiles, damage]) => ({ tiles, damage })) });
  const lua = readFileSync("test/fixtures/cases/tiers.lua", "utf8");
  const [bruise, fracture] = lua.split(/(?<=\n)/).slice(1, 3);
  const withLines = (...lines) => lua.replace(bruise + fracture, lines.join(""));

  test.each([
    ["last", tiers([5, 1], [9, 2], [14, 99]), withLines(bruise, fracture, " { tiles = 14, damage = 99 },\n")],
    ["between", tiers([5, 1], [7, 1], [9, 2]), withLines(bruise, " { tiles = 7, damage = 1 },\n", fracture)],
    ["first", tiers([2, 1], [5, 1], [9, 2]), withLines(" { tiles = 2, damage = 1 },\n", bruise, fracture)],
    [
      "while one moves",
      tiers([5, 1], [10, 2], [14, 99]),
      withLines(bruise, fracture.replace("9", "10"), " { tiles = 14, damage = 99 },\n"),
    ],
    ["the first removed", tiers([9, 2]), withLines(fracture)],
    ["the last removed", tiers([5, 1]), withLines(bruise)],
  ])("%s", (_, changes, expected) => {
    for (const save of [asSaved["as it is"], asSaved["with CRLF"]]) {
      expect(update("t.lua", save(lua), { gravity: 60, ...changes }).text).toBe(save(expected));
    }
  });

  test.each([
    '{"fall_tiers": [{"tiles": 9, "damage": 2}, {"tiles": 5, "damage": 1}]}',
    '{"fall_tiers": [\n  {"tiles": 9, "damage": 2},\n  {"tiles": 5, "damage": 1}\n]}',
    '{"fall_tiers": [{"tiles": 9, "damage": 2}\n  , {"tiles": 5, "damage": 1}\n]}',
  ])("and %j stays JSON, deepest first", (text) => {
    for (const pairs of [
      [],
      [[9, 2]],
      [[5, 1]],
      [
        [20, 99],
        [9, 2],
        [7, 1],
        [5, 1],
        [2, 1],
      ],
    ]) {
      expect(JSON.parse(update("t.json", text, tiers(...pairs)).text)).toEqual(tiers(...pairs));
    }
  });
});
