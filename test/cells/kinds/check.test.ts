import { expect, test } from "vitest";
import starter from "../../../notebooks/first-jump.md?raw";
import { renameCell } from "../../../src/cells/edits/structure.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { checkOf, verdictOn, withCheck } from "../checks/rules.ts";
import { after, cell, idOf, notebookOf, resultOf } from "../notebooks.ts";

const resultFor = (text) => resultOf(withCheck(cell("check rules", text)), "rules");

test.each([
  ["highest_ledge, grab: true, at_least: 2", "passes", 2],
  ["highest_ledge, at_least: 2", "fails", 1],
  ["widest_gap, gait: run, at_most: 5", "fails", 6],
  ["drop_damage, tiles: 7, is: 0", "passes", 0],
  ["drop_damage, tiles: 7, tuning: prince, is: 0", "fails", 1],
  ["drop_damage, tiles: 24, at_most: 98", "fails", 99],
  ["deepest_free_drop, by: hang, is: 8", "passes", 8],
  ["goal_reached, take: hop, is: true", "passes", true],
  ["goal_reached, take: stroll, is: true", "fails", false],
  ["goal_reached, take: stroll, is: false", "passes", false],
  ["end_state, take: hop, is: stand", "passes", "stand"],
  ["end_state, take: stroll, is: stand", "fails", "dead"],
  ["damage, take: hop, at_most: 0", "passes", 0],
])("%s %s", (rule, status, reading) => {
  expect(verdictOn(rule)).toMatchObject({ status, reading });
});

test("a take that falls out of the room is not free, though it never lands", () => {
  expect(verdictOn("damage, take: stroll, at_most: 4")).toMatchObject({ status: "fails", reading: 99 });
});

test("a take is measured under its own tuning, unless the rule names another", () => {
  expect(verdictOn("damage, take: cliff, is: 1")).toMatchObject({ status: "passes", under: "prince" });
  expect(verdictOn("damage, take: cliff, tuning: base, is: 0")).toMatchObject({ status: "passes", under: "base" });
});

test("a window is in seconds, and a take with no jump fails any rule about one", () => {
  expect(verdictOn("tightest_window, take: hop, at_least: 0.1").status).toBe("passes");
  expect(verdictOn("tightest_window, take: hop, at_least: 0.9").status).toBe("fails");
  expect(verdictOn("tightest_window, take: stroll, at_least: 0")).toMatchObject({
    status: "fails",
    problem: { reason: expect.stringContaining("no jump") },
  });
});

test.each([
  ["apex_held, at_least: 1.6", "passes"],
  ["apex_tap, at_most: 0.8", "passes"],
  ["apex_held, at_least: 1.6001", "fails"],
  ["air_time, is: 0.558", "passes"],
  ["air_time, is: 0.56", "fails"],
  ["air_time, at_most: 0.558", "fails"],
])("the last digits of a float decide nothing, but the shown ones do: %s %s", (rule, status) => {
  expect(verdictOn(rule).status).toBe(status);
});

test("a drop with no limit passes every at_least and fails every at_most", () => {
  const rules = checkOf("deepest_free_drop, at_least: 5000", "deepest_free_drop, at_most: 5000");
  const { value } = resultOf(notebookOf(cell("tuning soft", "fall_preset: none"), rules), "rules");
  expect(value.map(({ status }) => status)).toEqual(["passes", "fails"]);
});

test("a take whose body does not fit at its start fails, and says so", () => {
  const cells = [cell("tuning wide", "hitbox_w: 2"), cell("room slot", "#P#\n###")];
  const take = cell("take wait", "room: slot\nrate: 60\nbuttons: 5");
  const [verdict] = resultOf(notebookOf(...cells, take, checkOf("damage, take: wait, is: 0")), "rules").value;
  expect([verdict.status, verdict.problem.reason]).toEqual(["fails", expect.stringContaining("does not fit")]);
});

test.each([
  ["{ measure: air_tim, is: 1 }", 'did you mean "air_time"'],
  ["{ measure: air_time, at_lest: 1 }", 'did you mean "at_least"'],
  ["{ at_least: 1 }", '"measure" is missing'],
  ["{ measure: air_time }", 'needs "at_least" or "at_most" or "is"'],
  ["{ measure: air_time, at_least: 0, at_most: 1 }", "write two rules"],
  ["{ measure: air_time, at_least: }", "must be a number of seconds"],
  ["{ measure: air_time, at_most: .inf }", "must be a number of seconds"],
  ["{ measure: air_time, at_most: .nan }", "must be a number of seconds"],
  ['{ measure: air_time, at_most: "1" }', "must be a number of seconds"],
  ["{ measure: air_time, gait: run, is: 1 }", "air_time takes no gait"],
  ["{ measure: widest_gap, is: 2.5 }", "whole number of tiles"],
  ["{ measure: drop_damage, is: 1 }", 'drop_damage needs "tiles"'],
  ["{ measure: drop_damage, tiles: 3, is: death }", "99, which is death"],
  ["{ measure: air_time, tuning: princ, is: 1 }", 'did you mean "prince"'],
  ["{ measure: damage, is: 0 }", 'damage needs "take"'],
  ["{ measure: damage, take: hoop, is: 0 }", 'did you mean "hop"'],
  ["{ measure: damage, take: gap, is: 0 }", "is a room cell, not a take"],
  ["{ measure: goal_reached, take: hop, at_least: 1 }", 'goal_reached needs "is"'],
  ["{ measure: goal_reached, take: hop, is: yes }", "true or false"],
  ["{ measure: end_state, take: hop, is: standing }", 'did you mean "stand"'],
  ["{ measure: tightest_window, take: hop, at_most: 100 }", "100 ms is 0.1"],
  ["air_time", "expected keys and values"],
  ["", "expected keys and values"],
])("the rule %s is wrong on its own line, and hides no other", (rule, reason) => {
  const good = "- { measure: air_time, at_most: 1 }";
  const { value } = resultFor([good, "# a comment", `- ${rule}`, good].join("\n"));
  expect(value.map(({ status }) => status)).toEqual(["passes", "wrong", "passes"]);
  expect(value[1].problem).toMatchObject({ reason: expect.stringContaining(reason), place: { line: 3 } });
});

test("a mistake in a rule of several lines names the very line", () => {
  expect(resultFor("- measure: widest_gap\n  at_least: 2\n  gait: jog").value[0]).toMatchObject({
    line: 1,
    problem: { place: { line: 3 } },
  });
});

test("a rule on a tuning with an error is wrong, and never measured under the defaults", () => {
  const { value } = resultOf(notebookOf(cell("tuning base", "gravity: 0"), checkOf("air_time, at_least: 0")), "rules");
  expect(value[0]).toMatchObject({ status: "wrong", problem: { reason: expect.stringContaining("gravity must be") } });
});

test("a cell of comments has no rules, and one that is not a list or is too long is an error", () => {
  for (const text of ["", "# later", "[]"]) expect(resultFor(text)).toEqual({ status: "ready", value: [] });
  expect(resultFor("measure: air_time").reason).toContain("expected a list");
  expect(resultFor("- 1\n".repeat(1001)).reason).toContain("over the limit of 1000");
});

test("rules follow a renamed take and a renamed tuning", () => {
  const notebook = withCheck(checkOf("damage, take: hop, tuning: prince, is: 0"));
  const renamed = (name) => after(notebook, renameCell(idOf(notebook, name), "other"));
  expect(renamed("hop")).toContain("take: other, tuning: prince, is");
  expect(renamed("prince")).toContain("take: hop, tuning: other, is");
});

test("every rule in the opening notebook passes", () => {
  const { value } = resultOf(parseNotebook(starter), "rules");
  expect(new Set(value.map(({ status }) => status))).toEqual(new Set(["passes"]));
  expect(value[0].note).toBe("a 2-tile ledge can be grabbed");
});
