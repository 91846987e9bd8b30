import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { roleOf } from "../../../src/formats/levels/readers/recognise.ts";
import { imported } from "./fixtures.ts";

const GRID = ["000000", "002200", "000000", "110111"].map((row) => [...row]);
const ROWS = ["......", "..##..", "......", "##.###"];
const written = (separator, field = (value) => value) => GRID.map((row) => row.map(field).join(separator)).join("\n");
const csv = written(",");
const fixture = (name) => ({ [name]: readFileSync(`test/fixtures/cases/${name}`, "utf8") });

test("a blank cell is an empty tile, and the tiles after it keep their columns", () => {
  expect(imported(fixture("level-blank-cells.csv")).rows).toEqual(["......", "...##.", "##..##"]);
});

test("semicolons part tiles as commas do", () => {
  expect(imported(fixture("level-semicolons.csv")).rows).toEqual(ROWS);
});

test("quotes around some cells do not make another character the separator", () => {
  const text = '"";"";""\n"P";"";"G"\n1;1;1\n';
  expect(imported({ "a.csv": text }).rows).toEqual(imported({ "a.csv": text.replaceAll('"', "") }).rows);
  expect(imported({ "a.csv": text }).rows.at(-1)).toBe("###");
});

test.each([
  ["tabs", written("\t")],
  ["spaces", written(" ")],
  ["a comma and a tab", written(",\t")],
  ["quotes", written(",", (value) => `"${value}"`)],
  ["decimal points", written(",", (value) => `${value}.0`)],
  ["decimal commas", written(";", (value) => `${value},0`)],
  ["NumPy's exponents", written(" ", (value) => `${value}.000000e+00`)],
  ["leading zeros", written(",", (value) => `0${value}`)],
  ["blanks for 0, between tabs", written("\t", (value) => value.replace("0", ""))],
  ["room text in each cell", ROWS.map((row) => [...row].join()).join("\n")],
  ["a comma after each row but the last, as in Tiled", csv.replaceAll("\n", ",\n")],
  ["a blank line after each row", `${csv}\n`.replaceAll("\n", "\r\r\n")],
  ["blank rows below", `${csv}\n,,,,,\n,,,,,\n`],
])("a level saved with %s has the same tiles, whatever its file is called", (_, text) => {
  for (const name of ["a.csv", "a.tsv", "a.txt"]) {
    expect(roleOf(name, () => text)).toBe("level");
    expect(imported({ [name]: text })).toMatchObject({ rows: ROWS, notices: [] });
  }
});

test("P, G and spikes among numbers mean what they do in a room", () => {
  expect(imported({ "a.csv": "0,P,0,G\n1,#,^,1\n" })).toMatchObject({
    rows: ["...G", "##^#"],
    start: [1, 0],
    notices: [],
  });
});

test("1.0 is selected as 1, and 07 as it is written", () => {
  expect(imported({ "a.csv": "1.0,07,2\n" }, { solid: ["1"], hazard: ["07"] }).rows).toEqual(["#^."]);
});

test("words in the cells are guessed from, like a tile's properties", () => {
  expect(imported({ "a.csv": ",player,,exit\nwall,wall,spike,wall\nwall,wall,wall,wall\n" })).toMatchObject({
    rows: ["...G", "##^#", "####"],
    start: [1, 0],
  });
});

test.each([
  ["a title", `Cave 1,,,,,\n,,,,,\n${csv}`, "line 1"],
  ["columns' names", `c1,c2,c3,c4,c5,c6\n${csv}`, "line 1"],
  ["a note below", `${csv}\nDrawn in May`, "line 5"],
  ["a data frame's numbering", `,0,1,2,3,4,5\n${GRID.map((row, y) => [y, ...row]).join("\n")}`, "only number"],
])("%s is passed over, with a notice", (_, text, notice) => {
  expect(imported({ "a.csv": text })).toMatchObject({ rows: ROWS, notices: [expect.stringContaining(notice)] });
});

test.each([
  [`0,1,2,3,4,5\n${csv}`, "The first row counts up"],
  [csv.replace("2,2", "#REF!,2"), '"#REF!" on line 2'],
  [",,,\n1,,1,\n", "The blank columns at the right are left out"],
])("what may not be meant as tiles gets notice %#", (text, notice) => {
  expect(imported({ "a.csv": text }).notices).toEqual([expect.stringContaining(notice)]);
});

test.each([
  ["commas", ",,,,,\n,X,,X\nXXXXX\n", { empty: [","] }, [".....", ".#..#", "#####"]],
  ["trailing tabs", "1001\t\n1001\t\n1111\t\n", {}, ["#..#", "#..#", "####"]],
  ["as many gaps in each row", "0 00 1\n1 0 01\n01 1 1\n", {}, ["#.##.#", "#.#.##", "##.#.#"]],
  ["digits and spaces", "1   1\n1 1 1\n11111\n", {}, ["#...#", "#.#.#", "#####"]],
])("a level of characters with %s in it is no table", (_, text, keys, rows) => {
  expect(imported({ "a.txt": text }, keys).rows).toEqual(rows);
});

test.each([
  ["a fraction", csv.replace("2,2", "2.5,2"), "line 2: 2.5 is no tile"],
  ["an open quote", csv.replace("2,2", '"2,2'), "line 2: a quote is opened and not closed"],
  ["a list of prices", "item,price\nrope,12\nbomb,30\ncape,75\n", "not a level"],
  ["a last row that is cut short", csv.slice(0, -6), "last row has 3 of 6"],
  ["too many tiles", `${"1,".repeat(2100)}1\n`.repeat(2000), "over the limit"],
])("a table with %s is refused", (_, text, message) => {
  expect(() => imported({ "a.csv": text })).toThrow(message);
});
