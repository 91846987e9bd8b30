import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addBlock } from "../../../src/cells/edits/structure.ts";
import { isBlank, parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { reconcileWith } from "../../../src/cells/notebook/reconcile.ts";

const hero = "~~~tuning hero\ngravity: 40\n~~~\n";
const gap = "~~~room gap\nP.G\n###\n~~~\n";
const text = `# Cave\n${hero}Why gaps?\n${gap}`;
const before = parseNotebook(text);

/** For each block: "=" and its id if it is the very same object, or else just its id. */
const fates = (changed) =>
  reconcileWith(changed)(before).blocks.map((block) => `${before.blocks.includes(block) ? "=" : ""}${block.id}`);

test("the same text is the same notebook, so it makes no undo step", () => {
  expect(reconcileWith(text)(before)).toBe(before);
});

test.each([
  ["a changed value", text.replace("40", "50"), ["=0", "1", "=2", "=3"]],
  ["reworded prose", text.replace("Cave", "Mine").replace("Why", "How"), ["0", "=1", "2", "=3"]],
  ["a renamed cell", text.replace("hero", "diver"), ["=0", "1", "=2", "=3"]],
  ["a new cell above", `~~~tuning other\n~~~\n${text}`, ["4", "=0", "=1", "=2", "=3"]],
  ["a deleted cell", text.replace(gap, ""), ["=0", "=1", "=2"]],
  [
    "cells swapped, one of them edited",
    `# Cave\n${gap}Why gaps?\n${hero.replace("40", "50")}`,
    ["=0", "=3", "=2", "1"],
  ],
  ["a cell of another kind in its place", text.replace("room gap", "take gap"), ["=0", "=1", "=2", "4"]],
  ["new front matter", `---\napexbook: 1\n---\n${text}`, ["=0", "=1", "=2", "=3"]],
  ["new line endings", text.replaceAll("\n", "\r\n"), ["0", "1", "2", "3"]],
])("after %s in another editor, every block is still itself", (_, changed, expected) => {
  expect(fates(changed)).toEqual(expected);
});

test("any notebook becomes any text exactly, with no id used twice", () => {
  const piece = fc.constantFrom(hero, gap, hero.replace("40", "50"), "\n", "Words\r\n", "~~~js open\n", "é");
  const anyText = fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(anyText, anyText, (from, to) => {
      const after = reconcileWith(to)(parseNotebook(from));
      expect(printNotebook(after)).toBe(to);
      expect(new Set(after.blocks.map(({ id }) => id)).size).toBe(after.blocks.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe("text cells that stand side by side stay apart", () => {
  const withSecond = addBlock({ kind: "prose", text: "Second.\n\nMore.\n" }, 3)(before);
  const saved = printNotebook(withSecond);
  const textCells = ({ blocks }) =>
    blocks.filter((block) => block.kind === "prose" && !isBlank(block)).map(({ id, text }) => `${id} ${text.trim()}`);

  test.each([
    ["another cell changes", saved.replace("40", "50"), ["2 Why gaps?", "4 Second.\n\nMore."]],
    ["both are reworded", saved.replace("Why", "How").replace("Second", "Next"), ["2 How gaps?", "4 Next.\n\nMore."]],
    ["the first grows", saved.replace("?\n", "?\n\nBecause.\n"), ["2 Why gaps?\n\nBecause.", "4 Second.\n\nMore."]],
    ["a cell comes between them", saved.replace("Second", "~~~js x\n~~~\n\n$&"), ["2 Why gaps?", "4 Second.\n\nMore."]],
    ["the cell before them goes", saved.replace(hero, "\n"), ["2 Why gaps?", "4 Second.\n\nMore."]],
  ])("when %s", (_, changed, expected) => {
    expect(textCells(reconcileWith(changed)(withSecond))).toEqual(["0 # Cave", ...expected]);
  });
});
