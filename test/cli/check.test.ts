import { expect, test } from "vitest";
import { command, inFolderWith, json, notebook } from "./command.ts";

/** The first rule is on line 34. */
const withRules = (...rules) =>
  `${notebook}\n~~~check rules\n${rules.map((rule) => `- { measure: ${rule} }\n`).join("")}~~~\n`;

const GOOD = withRules("goal_reached, take: hop, is: true", "drop_damage, tiles: 7, tuning: prince, at_most: 1");
const BAD = withRules("air_time, at_least: 0", "highest_ledge, grab: true, at_least: 3");

test("rules that pass exit 0, and no js cell is run", async () => {
  inFolderWith({ "a.md": GOOD });
  expect(await command("check a.md")).toEqual({
    code: 0,
    err: "",
    out: `\
pass  a.md:34: The take hop reaches the goal (goal_reached under floaty: reached)
pass  a.md:35: A drop of 7 tiles, walking off, costs at most 1 HP (drop_damage under prince: 1 HP)

2 of 2 passed.
`,
  });
  expect(globalThis.ran).toBeUndefined();
});

test("a failure in any file exits 1, naming the file, line, rule, measure and reading", async () => {
  inFolderWith({ "a.md": GOOD, "b.md": BAD });
  const { code, out } = await command("check b.md a.md");
  expect(code).toBe(1);
  expect(out).toContain(
    "FAIL  b.md:35: The highest ledge reached with a grab is at least 3 tiles (highest_ledge under floaty: 2 tiles)",
  );
  expect(out).toContain("3 of 4 passed.");
});

test("--json gives each rule, with null for no limit and the reason for no reading", async () => {
  const still = "~~~take still\nroom: gap\nrate: 60\nbuttons: 9\n~~~\n";
  inFolderWith({
    "a.md": withRules("deepest_free_drop, at_least: 3", "tightest_window, take: still, at_least: 0") + still,
  });
  const common = { file: "a.md", tuning: "floaty", rule: expect.any(String) };
  expect(await json("check a.md --set fall_preset=none")).toEqual({
    passed: false,
    rules: [
      { ...common, line: 34, passed: true, measure: "deepest_free_drop", value: null },
      { ...common, line: 35, passed: false, measure: "tightest_window", error: expect.stringContaining("no jump") },
    ],
  });
  expect((await command("check a.md")).code).toBe(1);
});

test("a wrong rule or a missing file exits 2, and the rest still run", async () => {
  inFolderWith({ "a.md": withRules("air_tim, is: 1", "air_time, at_most: 0") });
  const { code, out, err } = await command("check gone.md a.md");
  expect(code).toBe(2);
  expect(err).toMatch(/gone\.md: no such file.*\n.*a\.md:34: unknown measure "air_tim"; did you mean "air_time"/);
  expect(out).toMatch(/ERROR a\.md:34.*\nFAIL {2}a\.md:35/);
  expect((await json("check gone.md")).passed).toBe(false);
});

test("a mistake in a take is named once, on the take's own line", async () => {
  const rules = withRules("damage, take: hop, is: 0", "goal_reached, take: hop, is: true");
  inFolderWith({ "a.md": rules.replace("36 right jump", "36 right jmup") });
  const { code, err } = await command("check a.md");
  expect([code, err]).toEqual([2, 'apexbook: a.md:25: unknown button "jmup"; did you mean "jump"?\n']);
});

test.each([
  ["no check cell", notebook, "nothing to check"],
  ["an empty check cell", withRules(), "nothing to check"],
  ["a check cell that is not YAML", GOOD.replace("is: true }", "is: true"), "a.md:35"],
  ["a check cell that is never closed", GOOD.replace(/~~~\n$/, ""), "never closed"],
  [
    "a second check cell of the same name",
    `${GOOD}~~~check rules\n- { measure: air_time, is: 9 }\n~~~\n`,
    "already named",
  ],
  ["a take in a js cell's room", GOOD.replace("room: gap", "room: noisy"), "only in the page"],
])("a notebook with %s does not pass", async (_, text, reason) => {
  inFolderWith({ "a.md": text });
  expect(await command("check a.md")).toMatchObject({ code: 2, err: expect.stringContaining(reason) });
});

test("an empty check cell beside a full one is a warning", async () => {
  inFolderWith({ "a.md": `${GOOD}~~~check later\n~~~\n` });
  expect(await command("check a.md")).toMatchObject({
    code: 0,
    err: 'warning: a.md:37: check "later" holds no rule\n',
  });
});

test("--set reaches a tuning's heirs, --tuning stands in for the first, and lines stay the file's", async () => {
  inFolderWith({ "a.md": withRules("apex_tap, tuning: prince, is: 1", "drop_damage, tiles: 5, is: 1") });
  const verdicts = async (flags) => (await json(`check a.md ${flags}`)).rules.map(({ line, passed }) => [line, passed]);
  expect(await verdicts("--set jump_apex_tap=1")).toEqual([
    [34, true],
    [35, false],
  ]);
  expect(await verdicts("--tuning prince")).toEqual([
    [34, false],
    [35, true],
  ]);
  expect(await verdicts("--tuning prince --set jump_apex_tap=1")).toEqual([
    [34, true],
    [35, true],
  ]);
});

test("--set warns of a rule that it does not reach, and of one whose other side it changes", async () => {
  const lost = (sides) => `- { measure: things_lost, room: step, ${sides}, at_most: 0 }\n`;
  inFolderWith({
    "a.md": `~~~check rules\n${lost("against: good")}${lost("tuning: heir, against: first")}~~~
~~~tuning first\n~~~\n~~~tuning heir\nfrom: first\n~~~\n~~~tuning hero\nrope_count: 0\nledge_grab: false\n~~~
~~~room step\n...\n..G\nP.#\n###\n~~~\n~~~baseline good\ntuning: hero\nrooms: { step: { goals: [[2, 1]] } }\n~~~\n`,
  });
  const low = "check a.md --set jump_apex_held=0.5 --set jump_apex_tap=0.5";
  const { code, err } = await command(low);
  expect([code, ...err.trim().split("\n")]).toEqual([
    0,
    expect.stringMatching(/a\.md:2: --set jump_apex_held and jump_apex_tap does not apply.* --tuning hero /),
    "warning: a.md:3: --set changes first, which is what this rule compares with",
  ]);
  expect(await command(`${low} --tuning hero`)).toMatchObject({ code: 1, err: expect.not.stringContaining("a.md:2") });
});

test.each([
  ["check", "needs a notebook"],
  ["check tuning.json", "holds no rules"],
  ["check a.md --tuning princ", 'did you mean "prince"'],
  ["check a.md --set gravity=0", "--set: gravity must be"],
  ["check a.md --jsno", 'did you mean "--json"'],
])("%s is bad input", async (line, reason) => {
  inFolderWith({ "a.md": GOOD, "tuning.json": "{}" });
  expect(await command(line)).toMatchObject({ code: 2, out: "", err: expect.stringContaining(reason) });
});

test("rules in a fence that is nearly a cell are not passed over", async () => {
  const { code, err } = await command("check test/fixtures/cases/noname-check.md");
  expect([code, err]).toEqual([
    2,
    expect.stringContaining("noname-check.md:6: this is not read as a cell: it needs a name"),
  ]);
});

test("a rule with no reading still names its tuning", async () => {
  const still = "~~~take still\nroom: gap\nrate: 60\nbuttons: 9\n~~~\n";
  inFolderWith({ "a.md": withRules("tightest_window, take: still, tuning: prince, at_least: 0") + still });
  expect((await command("check a.md")).out).toMatch(/FAIL.*\(tightest_window under prince: .*no jump/);
});

test.each(["# ~~old~~\n- { measure: air_time, at_most: 0 }", "- { mesure: air_time, at_most: 0 }"])(
  "nor is such a fence that holds %j",
  async (rules) => {
    inFolderWith({ "a.md": `${GOOD}~~~check\n${rules}\n~~~\n` });
    expect((await command("check a.md")).code).toBe(2);
  },
);

test("such a fence with no rule in it is only a warning", async () => {
  inFolderWith({ "a.md": `${GOOD}~~~check\nthat the door opens\n~~~\n` });
  expect(await command("check a.md")).toMatchObject({ code: 0, err: expect.stringContaining("warning: a.md:37") });
});
