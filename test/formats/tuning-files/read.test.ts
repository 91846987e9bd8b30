import { describe, expect, test } from "vitest";
import { exportTuning } from "../../../src/formats/export/export.ts";
import { readTuningFile } from "../../../src/formats/tuning-files/read.ts";
import { defaults, resolveTuning } from "../../../src/sim/index.ts";
import { asSaved, handWritten, handWrittenValues } from "./hand-written.ts";

describe.each(Object.entries(handWritten))("a hand-written %s", (name, text) => {
  test.each(Object.entries(asSaved))("opens %s, and lists the key that is not a constant", (_, save) => {
    expect(readTuningFile(name, save(text))).toMatchObject({
      tuning: resolveTuning(handWrittenValues),
      unused: ["tile"],
    });
  });
});

test.each([
  ["t.lua", "return { gravity = 60 }"],
  ["t.lua", "local T = {}\nT.gravity = 50\nT.gravity = -(4 - 2^6)\nreturn T"],
  ["t.lua", "local M = {}\nM.tuning = { gravity = 0x3C }\nreturn M"],
  ["t.lua", "return setmetatable({ gravity = 60 }, { __index = base })"],
  ["t.lua", "T = { gravity = 60 }\nfunction moon() T.gravity = 8 end\n-- T.gravity = 9\nlocal s = 'T.gravity = 10'"],
  ["T.LUA", "T = { gravity = 60 }"],
  ["t.ts", "export default { gravity: 60 } as const;"],
  ["t.ts", "const gravity = 60;\nexport const T: Readonly<Feel> = Object.freeze({ gravity });"],
  ["t.ts", 'import { defaults } from "apexbook";\nexport const tuning = { ...defaults, gravity: (10 + 20) * 2 };'],
  [
    "t.ts",
    "enum State { Stand }\ninterface Feel { gravity: number }\nexport const T = { gravity: 60 }\nclass A { b = 1 }",
  ],
  ["t.ts", "// Feel\rconst T = { gravity: 60 };\r"],
  ["t.ts", "export const T = <Feel>{ gravity: 60 };"],
  ["t.lua", "T = T or {}\nT.gravity = 60"],
  ["t.js", "module.exports = { gravity: 60 };"],
  ["t.json", '{ "player": { "gravity": 60, } } // a comment'],
])("finds the table in %s: %j", (name, text) => {
  expect(readTuningFile(name, text).tuning).toEqual(resolveTuning({ gravity: 60 }));
});

test("a file is never run", () => {
  const { tuning } = readTuningFile("t.js", "globalThis.ran = true;\nexport const tuning = { hp: 3 };\nthrow 1;");
  expect(tuning.hp).toBe(3);
  expect(globalThis.ran).toBeUndefined();
});

test("tiers in any order make a custom preset, and what else a game keeps on them is listed", () => {
  const text = "T = { fall_tiers = { { tiles = 9, damage = 99, tint = 'red' }, { tiles = 3, damage = 1 } } }";
  const { tuning, unused } = readTuningFile("t.lua", text);
  expect(tuning).toMatchObject({ fall_preset: "custom", fall_tiers: [{ tiles: 3 }, { tiles: 9 }] });
  expect(unused).toEqual(["fall_tiers.tint"]);
});

test("of several tables the one named tuning is read, and the others are listed", () => {
  const { tuning, unused } = readTuningFile("t.ts", "const bat = { hp: 1, gravity: 5 }, tuning = { hp: 6 };");
  expect([tuning.hp, tuning.gravity, unused]).toEqual([6, 50, ["bat"]]);
});

test.each(
  [
    ["t.lua", "T = {\n  gravity = 0,\n}", "line 2: gravity must be a number from 2 to 1000"],
    ["t.lua", "T = {\n  gravity = '60',\n}", 'line 2: gravity must be a number from 2 to 1000 tiles/s², not "60"'],
    ["t.lua", "T = {\n  gravity = nil,\n}", "line 2: gravity must be a number"],
    ["t.lua", "T = {\n  gravity = 1/0,\n}", "not Infinity"],
    ["t.lua", "T = {\n  walk_speed = 5,5,\n}", "line 2: 5 has no key; if it is a decimal, write a point"],
    ["t.lua", "T = {\n  gravity = moon(),\n}", "line 2: gravity is moon(), which only running the file would tell"],
    ["t.lua", "T = {\n  gravity = 60\n  hp = 3\n}", "line 3: syntax error"],
    ["t.lua", "T = { hp = 1 }\nT.fall_tiers = { T }\nT.gravity = T", "nested too deeply"],
    ["t.ts", "const T = {\n  hp: 3,\n  hp: 4,\n};", "line 3: hp is given twice"],
    ["t.ts", "const T = {\n  ...base,\n  hp: 4,\n};", "line 2: expected a key and its value, not ...base"],
    ["t.ts", "const T = { hp: 4 };\nT.hp += 1;", "line 2: hp is T.hp += 1, which only running"],
    ["t.ts", "const T = {\n  gravity: 60,\n", "line 2: the file ends too soon"],
    ["t.ts", "const a = { hp: 1 };\nconst b = { hp: 2 };", 'line 2: both a and b hold constants: name one "tuning"'],
    ["t.json", '{\n  "gravity": 60\n  "hp": 3\n}', "syntax error"],
    ["t.json", '{ "name": "cave" }', "found no table of constants"],
    ["t.ts", "const T = { hp: 2 ** 2 ** 3 };", "hp is 2 ** 2 ** 3, which only running"],
    [
      "t.ts",
      "const T = { hp: 4 };\n<<<<<<< HEAD\nT.hp = 5;\n=======\n>>>>>>> b",
      "line 2: the file holds a merge conflict",
    ],
    ["t.json", " \n", "the file is empty"],
    ["t.json", "[".repeat(100_000), /ends too soon|syntax error|nested too deeply/],
    ["t.json", " ".repeat(5_000_001), "over the limit of 5 MB"],
    ["t.yaml", "gravity: 60", "only these tuning files can be opened or updated: .ts, .js, .json, .lua"],
    ["t.ts", exportTuning(defaults, "ts").replace("apexbook: 1", "apexbook: 2"), "line 3: this export is in format 2"],
  ].map(([name, text, message]) => ({ name, text, message })),
)("$name is refused with $message", ({ name, text, message }) => {
  expect(() => readTuningFile(name, text)).toThrow(message);
});
