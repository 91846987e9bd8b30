import { expect, test } from "vitest";
import { parseRoom, start, tileAt } from "../../../src/sim/index.ts";

const CLEAN = "..G\nP.|\n###\n";

test("each character is a tile, and the start is an empty one", () => {
  const sim = start(parseRoom("P #G|-^%."));
  const tiles = Array.from({ length: 9 }, (_, x) => tileAt(sim, x + 0.5, 0.5));
  expect(tiles).toEqual(["empty", "empty", "solid", "goal", "rope", "platform", "hazard", "loose", "empty"]);
});

test("short rows and blank rows inside a room are padded with empty tiles", () => {
  expect(parseRoom("#\n\n.P\n###")).toEqual(parseRoom("#..\n...\n.P.\n###"));
});

test.each([
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["a byte-order mark", `\uFEFF${CLEAN}`],
  ["trailing spaces and tabs", CLEAN.replaceAll("\n", "  \t\n")],
  ["outer blank lines", `\n  \n${CLEAN}\n \n`],
  ["no final newline", CLEAN.trimEnd()],
  ["spaces for dots", CLEAN.replaceAll(".", " ")],
])("a room saved with %s is the same room", (_, text) => {
  expect(parseRoom(text)).toEqual(parseRoom(CLEAN));
});

test.each([
  ["no start", "\n...\n###", 2, 1, "no start"],
  ["nothing in it", "", 1, 1, "no start"],
  ["two starts", "\n.P.\n..P\n###", 3, 3, "a second start; the first is at row 1, column 2"],
  ["an unknown character", "\n\nP..\n#x#", 4, 2, 'unknown character "x"'],
  ["a tab", "P\t.", 1, 2, 'unknown character "\\t"'],
  ["an emoji", "P.🙂", 1, 3, 'unknown character "🙂"'],
])("a room with %s is refused with line and column", (_, text, line, column, reason) => {
  expect(() => parseRoom(text)).toThrow(expect.objectContaining({ name: "InputError", place: { line, column } }));
  expect(() => parseRoom(text)).toThrow(`line ${line}, column ${column}: `);
  expect(() => parseRoom(text)).toThrow(reason);
});

test("a room may have 4 million tiles and no more", () => {
  const room = (rows) => `${"P".padEnd(2000, ".")}${"\n#".repeat(rows - 1)}`;
  expect(parseRoom(room(2000))).toMatchObject({ width: 2000, height: 2000 });
  expect(() => parseRoom(room(2001))).toThrow("2000 × 2001, over the limit");
});
