import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { editCell } from "../../../src/cells/edits/edits.ts";
import { Graph } from "../../../src/cells/graph/graph.ts";
import { evaluators } from "../../../src/cells/kinds/kinds.ts";
import { isCell, MAX_CELLS, parseNotebook } from "../../../src/cells/notebook/file.ts";

const fence = ([head, text]) => `\`\`\`${head}\n${text}\n\`\`\`\n`;
const graphOf = (cells: Record<string, string>) => new Graph(parseNotebook(Object.entries(cells).map(fence).join("")));
const resultOf = (graph, name) => graph.result(graph.cell(name));
const results = (graph) => graph.notebook.blocks.filter(isCell).map((cell) => graph.result(cell));

function edit(graph, name, text) {
  graph.notebook = editCell(name, () => `${text}\n`)(graph.notebook);
}

function remove(graph, name) {
  graph.notebook = { ...graph.notebook, blocks: graph.notebook.blocks.filter((block) => block.name !== name) };
}

/** The cells that have to be evaluated to bring every result up to date. */
function evaluated(graph) {
  const spies = [vi.spyOn(evaluators, "tuning"), vi.spyOn(evaluators, "table")];
  for (const spy of spies) spy.mockClear();
  results(graph);
  return spies.flatMap((spy) => spy.mock.calls.map(([cell]) => cell.name)).sort();
}

afterEach(() => vi.restoreAllMocks());

const family = {
  "table sums": "kind: solution\ntunings: [child]",
  "tuning child": "from: parent",
  "tuning parent": "gravity: 55",
  "tuning apart": "",
};

describe("after an edit", () => {
  test("only the cells that depend on it are worked out again, once each", () => {
    const graph = graphOf(family);
    expect(evaluated(graph)).toEqual(["apart", "child", "parent", "sums"]);
    expect(evaluated(graph)).toEqual([]);
    edit(graph, "parent", "gravity: 60");
    expect(evaluated(graph)).toEqual(["child", "parent", "sums"]);
    expect(resultOf(graph, "child").value.tuning.gravity).toBe(60);
  });

  test("that changes only a comment, every result is the very same one", () => {
    const graph = graphOf(family);
    const before = results(graph);
    edit(graph, "parent", "gravity: 55 # snappy");
    expect(evaluated(graph)).toEqual(["parent"]);
    for (const [at, result] of results(graph).entries()) expect(result).toBe(before[at]);
  });

  test("a table that names no tuning follows whichever is first", () => {
    const graph = graphOf({ "table sums": "kind: solution", "tuning one": "", "tuning two": "" });
    expect(resultOf(graph, "sums").value.tunings).toEqual(["one"]);
    remove(graph, "one");
    expect(resultOf(graph, "sums").value.tunings).toEqual(["two"]);
  });

  test("results are those of opening the file afresh, whatever came before", () => {
    const names = ["a", "b", "c", "d"];
    const texts = ["", "gravity: 55", "gravity: -1", "from: gone", ...names.map((name) => `from: ${name}\nhp: 3`)];
    const change = fc.tuple(fc.constantFrom(...names), fc.constantFrom(...texts), fc.constantFrom(...names));
    const outcomes = (graph) => results(graph).map(({ status, value }) => ({ status, value }));
    fc.assert(
      fc.property(fc.array(change, { size: "medium" }), (changes) => {
        const graph = graphOf(Object.fromEntries(names.map((name) => [`tuning ${name}`, ""])));
        for (const [name, text, askedFirst] of changes) {
          edit(graph, name, text);
          resultOf(graph, askedFirst);
          expect(outcomes(graph)).toEqual(outcomes(new Graph(graph.notebook)));
        }
      }),
      { seed: 3, numRuns: 30 },
    );
  });
});

describe("a mistake", () => {
  test("in a name suggests the nearest, on its line", () => {
    const graph = graphOf({ ...family, "tuning child": "hp: 3\nfrom: parnet" });
    expect(resultOf(graph, "child")).toEqual({
      status: "failed",
      reason: 'unknown tuning "parnet"; did you mean "parent"?',
      place: { line: 2 },
    });
    expect(resultOf(graph, "apart").status).toBe("ready");
  });

  test("is traced to its source by the cells that read it, which recover with it", () => {
    const graph = graphOf({ ...family, "tuning parent": "gravity: heavy" });
    expect(resultOf(graph, "sums").reason).toMatch(/^tuning "parent" has an error: gravity/);
    edit(graph, "parent", "");
    expect(resultOf(graph, "sums").status).toBe("ready");
  });

  test("is the same result for as long as it stands", () => {
    const graph = graphOf(family);
    remove(graph, "parent");
    const before = resultOf(graph, "child");
    edit(graph, "apart", "hp: 2");
    expect(before.reason).toContain('unknown tuning "parent"');
    expect(resultOf(graph, "child")).toBe(before);
  });

  test("of kind says what the cell is", () => {
    const graph = graphOf({ "room gap": "P\n#", "tuning child": "from: gap" });
    expect(resultOf(graph, "child").reason).toBe('"gap" is a room cell, not a tuning');
  });

  test("that makes a cycle is spelt out in each of its cells, and spares the rest", () => {
    const graph = graphOf({ "tuning a": "from: b", "tuning b": "from: a", "tuning c": "from: c", "tuning d": "" });
    const [a, b, c, d] = results(graph);
    for (const { reason } of [a, b]) expect(reason).toContain("cycle: a → b → a");
    expect(c.reason).toContain("cycle: c → c");
    expect(d.status).toBe("ready");
  });

  test("of using a name twice fails the later cell, until the earlier one goes", () => {
    const graph = graphOf({ "tuning twin": "hp: 1", "tuning  twin": "hp: 2", "tuning child": "from: twin" });
    expect(results(graph)[1].reason).toBe('an earlier cell is already named "twin"');
    expect(resultOf(graph, "child").value.tuning.hp).toBe(1);
    graph.notebook = { ...graph.notebook, blocks: graph.notebook.blocks.slice(1) };
    expect(resultOf(graph, "child").value.tuning.hp).toBe(2);
  });

  test("in a fence is that cell's error", () => {
    const [badName, unclosed] = results(new Graph(parseNotebook("```tuning Big\n```\n```tuning open\nhp: 1\n")));
    expect(badName.reason).toContain('"Big" cannot name a cell');
    expect(unclosed.reason).toContain("never closed");
  });
});

test("the longest chain that a notebook can hold is followed to its end, before and after an edit", () => {
  const links = Array.from({ length: MAX_CELLS }, (_, at) => [`tuning t${at}`, at === 0 ? "" : `from: t${at - 1}`]);
  const graph = graphOf(Object.fromEntries(links));
  const last = () => resultOf(graph, `t${MAX_CELLS - 1}`);
  expect(last().status).toBe("ready");
  edit(graph, "t0", "hp: 7");
  expect(last().value.tuning.hp).toBe(7);
});

test("so is the longest cycle", () => {
  const links = Array.from({ length: MAX_CELLS }, (_, at) => [`tuning t${at}`, `from: t${(at + 1) % MAX_CELLS}`]);
  const reasons = results(graphOf(Object.fromEntries(links))).map(({ reason }) => reason);
  expect(reasons.filter((reason) => reason.includes("in a cycle"))).toHaveLength(MAX_CELLS);
});
