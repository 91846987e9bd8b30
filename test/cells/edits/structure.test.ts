import fc from "fast-check";
import { expect, test } from "vitest";
import { setSource, sourceOf } from "../../../src/cells/edits/source.ts";
import {
  addBlock,
  addLabelledTuning,
  addTuning,
  deleteBlock,
  duplicateBlock,
  freeName,
  moveBlock,
  renameCell,
} from "../../../src/cells/edits/structure.ts";
import { renameInJs } from "../../../src/cells/js/names.ts";
import { isBlank, isCell, parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { resolveTuning } from "../../../src/sim/index.ts";
import { seeded } from "../../sim/arbitraries.ts";
import { after, anyNotebookText, cell, idOf, namesIn, notebookOf, resultOf } from "../notebooks.ts";

const [a, b, c] = ["a", "b", "c"].map((name) => cell(`tuning ${name}`, "hp: 3 # mine"));
const abc = notebookOf(a, b, c);
const file = (...parts) => parts.join("\n");

test("blocks are added, duplicated, moved and deleted with one blank line between them", () => {
  const id = (name) => idOf(abc, name);
  expect(after(abc, addBlock({ kind: "prose", text: "Hello\n" }, id("b")))).toBe(file(a, "Hello\n", b, c));
  expect(after(abc, addBlock({ kind: "room", name: "a", text: "P\n" }))).toBe(file(a, b, c, cell("room a_2", "P")));
  expect(after(abc, duplicateBlock(id("a")))).toBe(file(a, a.replace("tuning a", "tuning a_2"), b, c));
  expect(after(abc, moveBlock(id("c"), id("a")))).toBe(file(c, a, b));
  expect(after(abc, moveBlock(id("a"), undefined))).toBe(file(b, c, a));
  expect(after(abc, deleteBlock(id("b")))).toBe(file(a, c));
  expect(moveBlock(id("c"), undefined)(abc)).toBe(abc);
});

test("after any rearranging, every block says what it said, in the file's own line endings", () => {
  const shown = ({ blocks }) => blocks.filter((block) => !isBlank(block));
  const move = fc.tuple(fc.constantFrom("move", "duplicate", "delete"), fc.nat(), fc.nat());
  fc.assert(
    fc.property(anyNotebookText, fc.array(move, { maxLength: 5 }), (text, moves) => {
      let notebook = parseNotebook(text);
      const expected = shown(notebook).map(sourceOf);
      for (const [what, first, second] of moves) {
        const blocks = shown(notebook);
        if (blocks.length === 0) break;
        const [from, to] = [first % blocks.length, second % (blocks.length + 1)];
        const { id } = blocks[from];
        notebook = { move: moveBlock(id, blocks[to]?.id), duplicate: duplicateBlock(id), delete: deleteBlock(id) }[
          what
        ](notebook);
        if (what === "duplicate") expected.splice(from, 0, expected[from]);
        else if (what === "delete") expected.splice(from, 1);
        else expected.splice(to > from ? to - 1 : to, 0, ...expected.splice(from, 1));
      }
      expect(shown(notebook).map(sourceOf)).toEqual(expected);
      expect(new Set(notebook.blocks.map(({ id }) => id)).size).toBe(notebook.blocks.length);
      const saved = printNotebook(notebook);
      expect(namesIn(parseNotebook(saved))).toEqual(namesIn(notebook));
      expect(saved.replaceAll(notebook.newline, "")).not.toMatch(/[\r\n]/);
    }),
    seeded(400),
  );
});

test("a rename follows every reference, and no lookalike", () => {
  const book = (name) =>
    file(
      "About pits.\n",
      cell(`tuning ${name}`, "# pits"),
      cell("tuning other", `from: ${name} # pits\ngravty: 1`),
      cell("table t", `kind: pits\ntunings:\n  - other\n  - ${name}`),
      cell("take k", `room: pits\ntuning: ${name}`),
      cell("js j", `${name}.gravity + other.pits + "pits"`),
    );
  const notebook = parseNotebook(book("pits"));
  expect(after(notebook, renameCell(idOf(notebook, "pits"), "holes", renameInJs))).toBe(book("holes"));
});

test("a name that YAML would read as something else is quoted", () => {
  const notebook = notebookOf(a, cell("tuning b", "from: a"));
  const renamed = renameCell(idOf(notebook, "a"), "null", renameInJs)(notebook);
  expect(resultOf(renamed, "b").value.from).toBe("null");
});

test("a name that is taken or malformed is refused", () => {
  expect(() => renameCell(idOf(abc, "a"), "b", renameInJs)(abc)).toThrow('already named "b"');
  expect(() => renameCell(idOf(abc, "a"), "My jump", renameInJs)(abc)).toThrow("begins with a letter");
});

test("a file's name makes a cell's name", () => {
  expect(["Été final (2)", "3d", "a", "日本"].map((wish) => freeName(abc, wish))).toEqual([
    "ete_final_2",
    "d",
    "a_2",
    "untitled",
  ]);
});

test("an imported tuning becomes a cell of just its differences", () => {
  const tuning = resolveTuning({ gravity: 60, fall_preset: "prince" });
  expect(after(abc, addTuning("mine", tuning))).toBe(
    file(a, b, c, cell("tuning mine", "gravity: 60\nfall_preset: prince")),
  );
});

test("a tuning that starts as a game remembers that game's values, and a variant of it does not", () => {
  const tuning = resolveTuning({ gravity: 60, fall_tiers: [{ tiles: 5, damage: 2 }] });
  const text = after(abc, addLabelledTuning("mine", tuning, ["A game."])).replace("gravity: 60\n", "gravity: 70\n");
  const notebook = notebookOf(text, cell("tuning more", "from: mine"));
  expect(resultOf(notebook, "mine").value).toMatchObject({ tuning: { gravity: 70 }, original: tuning });
  expect(resultOf(notebook, "more").value.original.gravity).toBe(70);
});

test.each([
  ["reset_to: celest", 'did you mean "celeste"'],
  ["reset_to: [60]", "reset_to must name a game"],
  ["reset_to: { gravty: 60 }", 'did you mean "gravity"'],
])("%j is refused on its line", (line, reason) => {
  expect(resultOf(notebookOf(cell("tuning a", `hp: 3\n${line}`)), "a")).toMatchObject({
    reason: expect.stringContaining(reason),
    place: { line: 2 },
  });
});

test("any text typed into a cell stays in that cell", () => {
  const typed = fc.string({ unit: fc.constantFrom("```", "`", "~~~", "tuning x", "\n", " ", "a") });
  fc.assert(
    fc.property(typed, (source) => {
      const reopened = parseNotebook(after(abc, setSource(idOf(abc, "b"), source)));
      expect(reopened.blocks.filter(isCell).map(sourceOf)).toEqual(["hp: 3 # mine", source, "hp: 3 # mine"]);
    }),
    seeded(300),
  );
});

test("prose keeps its gaps when reworded, goes when emptied, and yields a cell that is typed into it", () => {
  const notebook = notebookOf(a, "Old\n", b);
  const { id } = notebook.blocks[1];
  expect(after(notebook, setSource(id, "New\n\nwords"))).toBe(file(a, "New\n\nwords\n", b));
  expect(after(notebook, setSource(id, " "))).toBe(file(a, b));
  expect(namesIn(setSource(id, `Old\n${c}`)(notebook))).toEqual(["a", "c", "b"]);
  expect(() => setSource(id, "```sh")(notebook)).toThrow('fence or a list open around the cell "b"');
});
