import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInNames } from "../../../src/cells/js/built-ins.ts";
import { renameInJs } from "../../../src/cells/js/names.ts";

test.each([
  ["old + old.gravity", "fresh + fresh.gravity"],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source code
  ["`${old} old`", "`${fresh} old`"],
  ["{ old }", "{ old: fresh }"],
  ["f({ old, [old]: old, ...old })", "f({ old: fresh, [fresh]: fresh, ...fresh })"],
  ["const { a = old } = b;\r\nreturn await old", "const { a = fresh } = b;\r\nreturn await fresh"],
  ["{ const old = 1; } old", "{ const old = 1; } fresh"],
  ["[(old) => old, old]", "[(old) => old, fresh]"],
  ["class A extends old { old = old; old() {} }", "class A extends fresh { old = fresh; old() {} }"],
])("a rename follows a cell into %j", (source, renamed) => {
  expect(renameInJs(source, "old", "fresh")).toBe(renamed);
});

test.each([
  "a.old + a?.old + 'old' + older // old",
  "({ old: 1 })",
  "const { old } = a; old",
  "old(); function old() {}",
  "old; { var old; }",
  "try {} catch (old) { old }",
  "old: for (;;) break old;",
  "old +",
])("a rename leaves %j alone", (source) => {
  expect(renameInJs(source, "old", "fresh")).toBe(source);
});

test.each([
  ["const fresh = 1; fresh + old", "fresh"],
  ["(fresh) => old", "fresh"],
  ["solve(old)", "solve"],
  ["old + 1", "new"],
  ["old + 1", "null"],
])("a rename that would change the meaning of %j is refused", (source, to) => {
  expect(() => renameInJs(source, "old", to)).toThrow(`"${to}" already means something else`);
});

test("the manual lists every built-in name", () => {
  const manual = readFileSync("docs/js-cells.md", "utf8");
  expect(builtInNames.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});
