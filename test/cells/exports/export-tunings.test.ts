import { expect, test } from "vitest";
import { addBlock, addOpenedTuning, deleteBlock, moveBlock, renameCell } from "../../../src/cells/edits/structure.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { namedExports } from "../../../src/cells/notebook/front-matter.ts";
import { resolveTuning } from "../../../src/sim/index.ts";
import { cell, idOf } from "../notebooks.ts";

const head = `---
title: Cave
exports:
  - { path: a.ts } # the game's
  - path: b.ts
    tuning: "prince" # the rival
  - path: c.lua
    update: true
---
`;
const text = `${head}${cell("tuning hero")}\nWords\n\n${cell("tuning prince")}`;
const notebook = parseNotebook(text);
const [hero, prince] = ["hero", "prince"].map((name) => idOf(notebook, name));
const tuningsAfter = (edit) => namedExports(edit(notebook).head).map(({ tuning }) => tuning);

test.each(["\n", "\r\n", "\r"])("a rename follows into the exports, and changes no other byte (%j)", (newline) => {
  const renamed = renameCell(prince, "king", String)(parseNotebook(`\uFEFF${text.replaceAll("\n", newline)}`));
  expect(renamed.head).toBe(`\uFEFF${head.replace('"prince"', "king").replaceAll("\n", newline)}`);
});

test.each([
  ["another is moved to the top", moveBlock(prince, hero)],
  ["the first is moved to the end", moveBlock(hero, undefined)],
  ["one is added above", addBlock({ kind: "tuning", name: "new", text: "" }, hero)],
  ["the first is deleted", deleteBlock(hero)],
])("an export that names no tuning keeps the one that it had when %s", (_, edit) => {
  expect(tuningsAfter(edit)).toEqual(["hero", "prince", "hero"]);
  expect(edit(notebook).head).toContain("{ path: a.ts, tuning: hero } # the game's\n");
});

test("an update keeps its tuning when its file is opened as another", () => {
  const edit = addOpenedTuning("mine", { file: "c.lua", tuning: resolveTuning({ hp: 3 }) });
  expect(tuningsAfter(edit)).toEqual([undefined, "prince", "hero"]);
});

test.each([
  ["the first is renamed", renameCell(hero, "diver", String)],
  ["the first moves past prose", moveBlock(hero, prince)],
  ["one is added below", addBlock({ kind: "tuning", name: "new", text: "" })],
])("the front matter is left alone when %s", (_, edit) => {
  expect(edit(notebook).head).toBe(head);
});
