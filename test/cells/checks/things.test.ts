import { expect, test } from "vitest";
import { changeRule } from "../../../src/cells/checks/edits.ts";
import { suiteOf } from "../../../src/cells/checks/findings.ts";
import { nudgesOf } from "../../../src/cells/checks/nudges.ts";
import { safeRanges } from "../../../src/cells/checks/safe-ranges.ts";
import { sentenceOf } from "../../../src/cells/checks/sentence.ts";
import { synchronousGraph } from "../../../src/cells/graph/synchronous.ts";
import { behindText } from "../../../src/cells/reach/wording.ts";
import { defaultUnits } from "../../../src/formats/text/units.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { resolveTuning } from "../../../src/sim/index.ts";
import { constants } from "../../../src/sim/tuning/constants.ts";
import { cell, notebookOf, resultOf } from "../notebooks.ts";
import { checkOf } from "./rules.ts";

const sky = ".....\n".repeat(5);
const withCells = (...more) =>
  notebookOf(
    cell("tuning plain", "rope_count: 0\ntick_rate: 30"),
    cell("tuning double", "from: plain\nair_jumps: 1"),
    cell(
      "room vault",
      `${sky}P.*..\n#####\n\ngoal 4,5 name door\npickup 3,0 name secret\npickup 1,3 name 7\npickup 1,2 height 0.5 name secret`,
    ),
    cell("room attic", `....G\n${sky}P....\n#####`),
    cell("room bare", "P\n#"),
    cell("take hops", "room: vault\nstart: [1, 5]\nrate: 30\nbuttons: |\n  9 jump\n  1\n  9 jump\n  30"),
    ...more,
  );
const verdictOn = (rule) => resultOf(withCells(checkOf(rule)), "rules").value[0];
const suiteWith = (...rules) => suiteOf(synchronousGraph(withCells(checkOf(...rules))));
const sweepOf = (...lines) =>
  resultOf(withCells(cell("plot curve", ["kind: sweep", ...lines].join("\n"))), "curve").value.data;

test.each([
  ["goal_reachable, room: vault, is: true", "passes", "A route is found to at least one goal in vault"],
  ["all_reachable, room: vault, is: true", "fails", "A route is found to every goal and pickup in vault"],
  [
    "all_reachable, room: vault, except: [secret, 7], is: true",
    "passes",
    "A route is found to every goal and pickup in vault except secret, 7",
  ],
  [
    "all_reachable, room: vault, except: [door], is: false",
    "passes",
    "No route is found to some goal or pickup in vault except door",
  ],
  ["goal_reachable, room: attic, is: false", "passes", "No route is found to any goal in attic"],
  [
    "things_lost, room: vault, against: double, at_most: 0",
    "fails",
    "No goal or pickup is lost in vault against double",
  ],
  [
    "things_lost, room: vault, against: double, at_most: 1",
    "passes",
    "The goals and pickups lost in vault against double number at most 1",
  ],
  ["pickups, take: hops, is: 1", "passes", "The take hops collects exactly 1 pickup"],
  ["pickups, take: hops, at_least: 2", "fails", "The take hops collects at least 2 pickups"],
])("%s %s", (rule, status, sentence) => {
  const verdict = verdictOn(rule);
  expect([verdict.status, sentenceOf(verdict.rule, defaultUnits)]).toEqual([status, sentence]);
});

test.each([
  [
    "all_reachable, room: vault, except: [secrte], is: true",
    "wrong",
    'unknown goal or pickup "secrte"; did you mean "secret"?',
  ],
  ["all_reachable, room: attic, except: [door], is: true", "wrong", 'none in the room "attic" has a name'],
  ["all_reachable, room: vault, except: secret, is: true", "wrong", "except must be a list"],
  ["all_reachable, room: bare, is: true", "fails", "has no goal or pickup to reach"],
  ["pickups, take: hops, is: 0.5", "wrong", "a whole number of pickups"],
])("%s says why it has no reading", (rule, status, reason) => {
  expect(verdictOn(rule)).toMatchObject({ status, problem: { reason: expect.stringContaining(reason) } });
});

test("a failing all_reachable names what has no route", () => {
  const verdict = verdictOn("all_reachable, room: vault, is: true");
  expect(behindText(verdict.rule.question, verdict)).toBe("No route found to secret ×2 in vault.");
});

test("exceptions are written into the rule, whatever their names hold", () => {
  const notebook = withCells(checkOf("all_reachable, room: vault, is: true"));
  const { rule } = resultOf(notebook, "rules").value[0];
  const except = ["7", "a, b", "true", "#: x"];
  const changed = changeRule({ cell: "rules", item: 0 }, rule, { except })(notebook);
  expect(resultOf(changed, "rules").value[0].rule.question.except).toEqual(except);
});

test("a rule that there is no route is safe until the air jumps are enough to make one", () => {
  const suite = suiteWith("goal_reachable, room: attic, is: false");
  expect(finish(safeRanges({ suite, tuning: "plain", key: "air_jumps", values: [0, 1, 3] }))).toEqual([[0, 1]]);
});

test("a fix never touches a move that is off, and moves a count by whole numbers and an auto length from its value", () => {
  const ofMoves = (changes) =>
    nudgesOf(resolveTuning(changes)).filter(({ key }) => ["air", "walls", "dash"].includes(constants[key].group));
  expect(ofMoves({})).toEqual([]);
  const nudges = ofMoves({ air_jumps: 1 }).sort((a, b) => a.size - b.size);
  const valuesOf = (wanted) => nudges.filter(({ key }) => key === wanted).map(({ value }) => value);
  expect(valuesOf("air_jumps")).toEqual([2, 3, 0]);
  expect(valuesOf("air_jump_apex").slice(0, 2).sort()).toEqual([1.55, 1.65]);
});

test("a count is swept in whole numbers, and the pickups follow it", () => {
  const { values, swept } = sweepOf("measure: pickups", "take: hops", "constant: air_jumps");
  expect([values, swept.curves[0].readings]).toEqual([
    [0, 1, 2, 3],
    [1, 2, 2, 2],
  ]);
});

test("a yes or no is swept as 1 or 0", () => {
  const asked = [
    "measure: all_reachable",
    "room: vault",
    "except: [secret]",
    "constant: jump_apex_held",
    "range: [1, 2]",
    "points: 2",
  ];
  expect(sweepOf(...asked, "tunings: [plain]")).toMatchObject({
    swept: { curves: [{ readings: [0, 1] }] },
  });
});

test("a sweep offers only constants that are in use", () => {
  const sweepUnder = (name) =>
    sweepOf("measure: goal_reachable", "room: vault", "constant: dash_count", `tunings: [${name}]`);
  const [plain, double] = ["plain", "double"].map(sweepUnder);
  expect([plain, double].map(({ offered }) => offered.includes("air_jump_apex"))).toEqual([false, true]);
});

const kicker = cell("tuning kicker", "wall_jump: true\nwall_jump_kick: 16\nwall_jump_lock: 0.3\ntick_rate: 60");
const wallRule = (rule) => notebookOf(kicker, checkOf(rule));

test.each([
  ["climbs_one_wall, is: false", "passes", "A single wall cannot be climbed"],
  ["climbs_one_wall, is: true", "fails", "A single wall can be climbed"],
  ["widest_shaft, at_least: 3", "passes", "The widest shaft that can be climbed is at least 3 tiles"],
  ["widest_shaft, at_most: 2", "fails", "The widest shaft that can be climbed is at most 2 tiles"],
])("with a hard kick off the wall, %s %s", (rule, status, sentence) => {
  const [verdict] = resultOf(wallRule(rule), "rules").value;
  expect([verdict.status, sentenceOf(verdict.rule, defaultUnits)]).toEqual([status, sentence]);
});

test("a short lock lets one wall be climbed, and the safe range and the sweeps agree on it", () => {
  const suite = suiteOf(synchronousGraph(wallRule("climbs_one_wall, is: false")));
  const ranges = finish(safeRanges({ suite, tuning: "kicker", key: "wall_jump_lock", values: [0, 0.25, 0.5] }));
  expect(ranges).toEqual([[0.25, 0.5]]);
  const [climbs, widest] = ["climbs_one_wall", "widest_shaft"].map((measure) => {
    const plot = cell("plot curve", `kind: sweep\nmeasure: ${measure}\nconstant: wall_jump_lock\npoints: 3`);
    return resultOf(notebookOf(kicker, plot), "curve").value.data.swept.curves[0].readings;
  });
  expect(climbs).toEqual([1, 0, 0]);
  expect(widest.map(Number.isFinite)).toEqual([false, true, true]);
});

test("a rule or a sweep of the widest gap says that it leaves wall jumps out, if the character has them", () => {
  const caveatsUnder = (tuning) => {
    const plot = cell("plot curve", "kind: sweep\nmeasure: widest_gap\nconstant: gravity\npoints: 2");
    const notebook = notebookOf(tuning, plot, checkOf("widest_gap, at_most: 9"));
    return [resultOf(notebook, "rules").value[0].caveat, resultOf(notebook, "curve").value.data.caveat];
  };
  expect(caveatsUnder(kicker)).toEqual(Array(2).fill(expect.stringContaining("Wall jumps are not used")));
  expect(caveatsUnder(cell("tuning plain"))).toEqual([undefined, undefined]);
});
