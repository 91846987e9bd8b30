import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Graph } from "../../../src/cells/graph/graph.ts";
import { isCell, lineOfCell, MAX_CELLS, parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { seeded } from "../../sim/arbitraries.ts";
import { anyNotebookText, cell, namesIn, notebookOf, resultOf } from "../notebooks.ts";

const version1 = readFileSync("test/fixtures/v1/notebook.md", "utf8");

function resultsOf(text) {
  const graph = new Graph(parseNotebook(text));
  const cells = graph.notebook.blocks.filter((block) => isCell(block) && block.kind !== "js");
  return Object.fromEntries(cells.map((block) => [block.name, graph.result(block)]));
}

const failuresIn = (text) => Object.entries(resultsOf(text)).filter(([, { status }]) => status === "failed");

test("opening and saving changes no byte", () => {
  const scraps = fc.string({
    unit: fc.constantFrom("```", "~~~", "tuning a", "js b", "\n", "\r", " ", "é", ">", "- "),
  });
  fc.assert(
    fc.property(fc.oneof(anyNotebookText, scraps), (text) => {
      expect(printNotebook(parseNotebook(text))).toBe(text);
    }),
    seeded(500),
  );
});

test("a version 1 notebook opens whole", () => {
  expect(failuresIn(version1)).toEqual([]);
  const { diver, frail, gap, hop, ...figures } = resultsOf(version1);
  expect(Object.keys(figures)).toHaveLength(9);
  expect(diver.value.tuning).toMatchObject({ jump_apex_held: 1.8, gravity: 60, jump_apex_tap: 0.8 });
  expect(frail.value.tuning).toMatchObject({
    gravity: 60,
    fall_preset: "custom",
    fall_tiers: [{ tiles: 3 }, { tiles: 6 }],
  });
  expect(gap.value).toMatchObject({ width: 8, height: 2 });
  expect(hop.value.take.holds.map(({ ticks }) => ticks)).toEqual([50, 36, 80]);
});

test.each(readdirSync("notebooks"))("no cell of %s has an error", (name) => {
  expect(failuresIn(readFileSync(`notebooks/${name}`, "utf8"))).toEqual([]);
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["a byte-order mark", (text) => `\uFEFF${text}`],
  ["trailing spaces", (text) => text.replaceAll("\n", "  \n")],
  ["blank lines at both ends", (text) => `\n\n${text}\n\n`],
  ["no final newline", (text) => text.trimEnd()],
  ["tilde fences", (text) => text.replaceAll("```", "~~~")],
])("a notebook saved with %s gives the same results", (_, save) => {
  expect(resultsOf(save(version1))).toEqual(resultsOf(version1));
});

test("only a top-level fence with a kind and a name is a cell", () => {
  const quoted = `> ${cell("tuning quoted").replace("\n", "\n> ")}`;
  const example = `\`\`\`\`markdown\n${cell("tuning example")}\`\`\`\`\n`;
  const notebook = notebookOf(
    cell("js"),
    cell('js title="a.js"'),
    cell("yaml a"),
    quoted,
    example,
    cell("tuning real"),
  );
  expect(namesIn(notebook)).toEqual(["real"]);
});

test("a cell knows its line in the file", () => {
  const notebook = parseNotebook(version1);
  const diver = notebook.blocks.find(isCell);
  expect(version1.split("\n")[lineOfCell(notebook, diver) - 1]).toBe("```tuning diver");
});

test.each([
  ["tuning a", "hp: 3\ngravty: 40", 2, 'unknown constant "gravty"; did you mean "gravity"?'],
  ["tuning a", "\ngravity: 0", 2, "gravity must be a number from 2 to 1000 tiles/s², not 0"],
  ["tuning a", "gravity: 1,6", 1, 'not "1,6"'],
  ["tuning a", "gravity:40", 1, "with a space after the colon"],
  ["tuning a", "hp: 3\ngravity 40", 2, 'expected lines of "key: value"'],
  ["tuning a", "hp: 3\nhp: 4", 2, "unique"],
  ["plot a", "kind: jump_arc", 1, 'did you mean "jump_arcs"?'],
  ["plot a", "kind: jump_arcs\ntuning: [good]", 2, 'did you mean "tunings"?'],
  ["table a", "kind: pits\ntunings: [god]", 2, 'did you mean "good"?'],
  ["room a", "P.\n#?", 2, '"?"'],
  ["take a", "room: walls\nrate: 120\nbuttons: |\n  5 right\n  5 jmup", 5, 'did you mean "jump"?'],
])("a mistake in %s (%j) names its line, and spares the other cells", (heading, text, line, reason) => {
  const notebook = notebookOf(cell("tuning good"), cell(heading, text));
  expect(resultOf(notebook, "a")).toMatchObject({
    status: "failed",
    place: { line },
    reason: expect.stringContaining(reason),
  });
  expect(resultOf(notebook, "good").status).toBe("ready");
});

test("a newer format is refused by name", () => {
  expect(() => parseNotebook("---\napexbook: 2\n---\n")).toThrow("line 2: this notebook is in format 2");
});

test("a notebook past a limit is refused", () => {
  const cells = (count) => Array.from({ length: count }, (_, at) => cell(`tuning t${at}`));
  expect(namesIn(notebookOf(...cells(MAX_CELLS)))).toHaveLength(MAX_CELLS);
  expect(() => notebookOf(...cells(MAX_CELLS + 1))).toThrow("over the limit of 1000");
  expect(() => parseNotebook("a".repeat(5_000_001))).toThrow("over the limit of 5 MB");
});

test.each([
  "title: Cave diver\napexbook: 1\ntags: [design]",
  "title: Cave diver",
  "title: Cave: the game",
  "experts: [none]\nexport: pdf",
  "A rule, some prose, and another rule.",
])("front matter with %j does not stop a notebook", (matter) => {
  const text = `---\n${matter}\n---\n${cell("tuning a")}`;
  expect([namesIn(parseNotebook(text)), printNotebook(parseNotebook(text))]).toEqual([["a"], text]);
});

test.each([
  ["title: Cave\napexbok: 1", 'line 3: unknown key "apexbok"; did you mean "apexbook"?'],
  ["export:\n  - { path: t.ts }", 'line 2: unknown key "export"; did you mean "exports"?'],
  ["apexbook: 1\nexports: [", "line"],
])("but a slip in its own keys, as in %j, does", (matter, message) => {
  expect(() => parseNotebook(`---\n${matter}\n---\n`)).toThrow(message);
});
