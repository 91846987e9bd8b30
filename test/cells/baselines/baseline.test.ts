import fc from "fast-check";
import { expect, test } from "vitest";
import { renewalOf } from "../../../src/cells/baselines/renew.ts";
import { baselineText, setBaseline } from "../../../src/cells/baselines/write.ts";
import { suiteOf } from "../../../src/cells/checks/findings.ts";
import { safeRanges } from "../../../src/cells/checks/safe-ranges.ts";
import { editCell } from "../../../src/cells/edits/edits.ts";
import { renameCell } from "../../../src/cells/edits/structure.ts";
import { synchronousGraph } from "../../../src/cells/graph/synchronous.ts";
import { vocabularyOf } from "../../../src/cells/graph/vocabulary.ts";
import { evaluateBaseline } from "../../../src/cells/kinds/baseline.ts";
import { behindText } from "../../../src/cells/reach/wording.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { checkOf } from "../checks/rules.ts";
import { cell, idOf, notebookOf, resultOf } from "../notebooks.ts";
import { hero, steps } from "../reach/rooms.ts";

const textOf = (notebook, name = "good") => synchronousGraph(notebook).cell(name).text;
const renewed = (notebook) => {
  const { value } = renewalOf(synchronousGraph(notebook), resultOf(notebook, "good").value);
  return setBaseline("good", value.value)(notebook);
};
const measures = ["things_lost", "places_lost", "places_gained"];
const rules = checkOf(...measures.map((measure) => `${measure}, room: steps, against: good, at_most: 0`));
const stored = renewed(notebookOf(cell("tuning hero", hero), cell("room steps", steps), cell("baseline good"), rules));

const edited = (name, from, to, notebook = stored) => editCell(name, (text) => text.replace(from, to))(notebook);
const verdictsIn = (notebook) => resultOf(notebook, "rules").value;
const readingsIn = (notebook) => verdictsIn(notebook).map(({ reading }) => reading);
const lossIn = (notebook) => behindText(verdictsIn(notebook)[0].rule.question, verdictsIn(notebook)[0]);
const lowered = edited("hero", "1.6", "0.9");

test("a baseline has a line for each thing that was reached and each row, in order", () => {
  expect(textOf(stored)).toBe(`rooms:
  steps:
    goals:
      - exit
    pickups:
      - Coin7
      - {name: coin, count: 2}
      - [2, 5]
    places:
      4: 4-7
      5: 0-3
`);
  expect(readingsIn(stored)).toEqual([0, 0, 0]);
});

test("a lower jump loses things by name, and places, until the baseline is renewed", () => {
  expect(readingsIn(lowered)).toEqual([3, 4, 0]);
  expect(lossIn(lowered)).toBe("This loses the exit, coin and Coin7 of steps.");
  expect(readingsIn(renewed(lowered))).toEqual([0, 0, 0]);
  expect(readingsIn(edited("hero", "0.9", "1.6", renewed(lowered)))).toEqual([0, 0, 4]);
});

test("an edit to the level is caught with no change to the tuning", () => {
  const walled = edited("steps", "........\n........\n........\nP", "......#.\n......#.\n......#.\nP");
  expect(lossIn(walled)).toBe("This loses the exit and Coin7 of steps.");
});

test.each([
  ["a named thing that is moved is the same thing", "pickup 7,3", "pickup 0,4", undefined],
  ["a new thing out of reach loses nothing", "pickup 7,3", "pickup 1,0\npickup 7,3", undefined],
  ["a renamed thing is lost", "Coin7", "Coin8", "This loses Coin7 of steps. The room no longer has Coin7."],
  [
    "one fewer of a name is lost",
    "pickup 1,5 name coin\n",
    "",
    "This loses coin of steps. The room no longer has coin.",
  ],
  [
    "a thing with no name is known by its tile",
    "P.*.",
    "P..*",
    "This loses the pickup at [2, 5] of steps. The room no longer has the pickup at [2, 5].",
  ],
])("%s", (_, from, to, loss) => {
  expect(lossIn(edited("steps", from, to))).toBe(loss);
});

test("a place whose floor is built over is lost, and the top of the new floor is gained", () => {
  expect(readingsIn(edited("steps", "P.*.", "P.*#"))).toEqual([0, 1, 1]);
});

test("a rule about a room that the baseline lacks is an error, and one that only the baseline has is none", () => {
  const [verdict] = verdictsIn(edited("good", "steps:", "cellar:"));
  expect(verdict).toMatchObject({
    status: "wrong",
    problem: { reason: 'the baseline "good" holds no room "steps": renew it' },
  });
  const extra = edited("good", "rooms:", "rooms:\n  cellar:\n    goals: [door]");
  expect(readingsIn(extra)).toEqual([0, 0, 0]);
  expect(textOf(renewed(extra))).toBe(textOf(stored));
});

test("a built-in room is stored once it is listed", () => {
  expect(textOf(renewed(edited("good", "rooms:", "rooms:\n  walls:")))).toMatch(/ {2}walls:\n.*places:\n +\d+: /s);
});

test("a room that is listed and not yet stored passes no rule, and stays listed if it cannot be stored", () => {
  const reasonFor = (listed) => {
    const notebook = edited("good", "rooms:", `rooms:${listed}`, edited("rules", "steps", "walls"));
    return verdictsIn(notebook)[0].problem?.reason;
  };
  expect(reasonFor("")).toBe('the baseline "good" holds no room "walls": write "walls:" under its rooms, and renew it');
  expect(reasonFor("\n  walls:")).toBe('the baseline "good" holds no room "walls": renew it');
  const listed = "rooms:\n  broken: # to come\n";
  expect(textOf(renewed(notebookOf(cell("room broken", "..\n##"), cell("baseline good", listed.trim()))))).toBe(listed);
});

test("renaming the room, the tuning or the baseline keeps the rules working, and renames no thing", () => {
  let notebook = edited("good", "rooms:", "tuning: hero\nrooms:");
  for (const [from, to] of [
    ["steps", "exit"],
    ["exit", "places"],
    ["places", "null"],
    ["hero", "diver"],
    ["good", "fine"],
  ])
    notebook = renameCell(idOf(notebook, from), to)(notebook);
  expect(textOf(notebook, "fine")).toBe(`tuning: diver\n${textOf(stored).replace("steps", '"null"')}`);
  expect(readingsIn(notebook)).toEqual([0, 0, 0]);
});

test("a rule is measured under its baseline's tuning, unless it names one", () => {
  const notebook = notebookOf(
    cell("tuning weak", hero.replace("1.6", "0.9")),
    cell("tuning hero", hero),
    cell("room steps", steps),
    cell("baseline good", "tuning: hero"),
    checkOf(...["", "tuning: weak,"].map((own) => `things_lost, room: steps, against: good, ${own} is: 0`)),
  );
  expect(verdictsIn(renewed(notebook))).toMatchObject([
    { under: "hero", reading: 0 },
    { under: "weak", reading: 3 },
  ]);
});

test("safe ranges hold a tuning to its baseline", () => {
  const suite = suiteOf(synchronousGraph(stored));
  expect(finish(safeRanges({ suite, tuning: "hero", key: "jump_apex_held", values: [0.9, 1.6, 1.7] }))).toEqual([
    [1.6, 1.7],
  ]);
});

test("renewing keeps the comments on whatever is still there", () => {
  const noted = [
    ["rooms:", "# as shipped\nrooms:"],
    ["  steps:", "  # the first level\n  steps:"],
    ["- [2, 5]", "- [2, 5] # a tease"],
    ["5: 0-3", "5: 0-2 # the floor"],
  ].reduce((notebook, [from, to]) => edited("good", from, to, notebook), lowered);
  expect(textOf(renewed(noted))).toBe(`# as shipped
rooms:
  # the first level
  steps:
    pickups:
      - coin
      - [2, 5] # a tease
    places:
      5: 0-3 # the floor
`);
});

test("a comment stays with its own line when others come in above it, or its count changes", () => {
  const old = `rooms: # as shipped
  # the first level
  steps: # by the sea
    goals: [exit] # the only one
    pickups:
      # in plain sight
      - coin # one so far
    places:
      # the floor
      5: 0-3
  cave: # to come
`;
  const { rooms } = resultOf(stored, "good").value;
  const value = { rooms: new Map([...rooms, ["cave", { prizes: [], runs: [{ y: 0, from: 0, to: 1 }] }]]) };
  const text = baselineText(value, old, "\n");
  expect(text).toBe(`rooms: # as shipped
  cave: # to come
    places:
      0: 0-1
  # the first level
  steps: # by the sea
    goals: # the only one
      - exit
    pickups:
      - Coin7
      # in plain sight
      - {name: coin, count: 2} # one so far
      - [2, 5]
    places:
      4: 4-7
      # the floor
      5: 0-3
`);
  expect(baselineText(value, text, "\n")).toBe(text);
});

test.each(["- [2,", "- [2, 5, 1]"])("a renewal does not write over an edit that is half made: %s", (typed) => {
  const renew = setBaseline("good", resultOf(stored, "good").value);
  expect(() => renew(edited("good", "- [2, 5]", typed))).toThrow('the baseline "good" has an error: mend it');
});

test("any names are read back as they were stored", () => {
  const name = fc.oneof(fc.string(), fc.constantFrom("7", "007", "true", "null", "[4, 2]", "a: b # c", "a\n```\nb"));
  const room = fc.constantFrom("constructor", "prototype", "null", "true", "cave");
  fc.assert(
    fc.property(room, fc.uniqueArray(name), fc.constantFrom("\n", "\r\n", "\r"), (room, names, newline) => {
      const prizes = names.map((name) => ({ kind: "pickup", name }));
      const value = { tuning: room, rooms: new Map([[room, { prizes, runs: [{ y: -1, from: 3, to: 3 }] }]]) };
      const text = baselineText(value, "", newline);
      expect(text).not.toMatch(/^\s*```/m);
      expect(evaluateBaseline({ text })).toEqual(value);
      expect(baselineText(value, text, newline)).toBe(text);
    }),
    { seed: 13, numRuns: 60 },
  );
});

test.each([
  ["rooms:", "romos:", 1, 'unknown key "romos"; did you mean "rooms"?'],
  [/rooms:.*/s, "rooms: [steps]", 1, "rooms must give each room's name"],
  [/steps:.*/s, "steps: 3", 2, "expected keys and values"],
  ["goals:", "gaols:", 3, 'did you mean "goals"?'],
  ["count: 2", "count: 0", 7, "count must be a whole number"],
  ["[2, 5]", "[2, 5, 1]", 8, "expected a name, a tile"],
  ["4: 4-7", "4: 4 to 7", 10, "places must give each row and its columns"],
  ["5: 0-3", "top: 0-3", 11, "places must give each row and its columns"],
  ["4: 4-7", "4: 4-7, 6", 10, "from left to right, each once"],
  ["4: 4-7", "4: 4-999999999", 2, "at most 20000 places"],
  ["5: 0-3", "4: 0-3", 11, "unique"],
])("%s written as %s is an error on line %i", (from, to, line, reason) => {
  const notebook = edited("good", from, to);
  expect(resultOf(notebook, "good")).toMatchObject({ place: { line }, reason: expect.stringContaining(reason) });
  expect(verdictsIn(notebook)[0].status).toBe("wrong");
});

test("against is completed with baselines and tunings, and a slip is told the nearest", () => {
  expect(vocabularyOf("check", synchronousGraph(stored)).find(({ key }) => key === "against").words).toEqual([
    "hero",
    "good",
  ]);
  const reasonFor = (name) => verdictsIn(edited("rules", "good", name))[0].problem.reason;
  expect(reasonFor("goood")).toBe('unknown tuning or baseline "goood"; did you mean "good"?');
  expect(reasonFor("steps")).toBe('"steps" is a room cell, not a tuning or a baseline');
});
