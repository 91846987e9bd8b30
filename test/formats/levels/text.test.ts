import { expect, test } from "vitest";
import { imported } from "./fixtures.ts";

const level = "-#--G-\nM#-TT-\nXXXXXX\n";
const tiles = { X: ["solid"], "-": ["empty"], T: ["solidtop"], "#": ["climbable"], M: ["spawn"], G: ["gold"] };

test("a legend's tags decide, even where its characters clash with room text's", () => {
  const files = { "a.txt": level, "key.json": JSON.stringify({ tiles }) };
  expect(imported(files, { legend: "key.json" })).toMatchObject({
    rows: [".|....", ".|.--.", "######"],
    start: [0, 1],
  });
});

test("a cell's own keys are a legend too", () => {
  const keys = { solid: ["X"], one_way: ["T"], ladder: ["#"], start: "M", goals: ["G"] };
  expect(imported({ "a.txt": level }, keys)).toMatchObject({ rows: [".|..G.", ".|.--.", "######"], start: [0, 1] });
});

test("with no legend, all but the blank is solid", () => {
  expect(imported({ "a.txt": "-@--\n-?--\nXXXX" })).toMatchObject({ rows: ["....", ".#..", "####"], start: [1, 0] });
});

test("room text means what it means in a room", () => {
  expect(imported({ "a.txt": "\r\nP |G\r\n#-|^##\r\n######\r\n" })).toMatchObject({
    rows: ["..|G..", "#-|^##", "######"],
    start: [0, 0],
  });
});

test("numbers with commas between are a tile each", () => {
  expect(imported({ "a.csv": "-1,-1,12\n0,0,12\n" }).rows).toEqual(["..#", "###"]);
});

test.each([
  ["prose", "Remember to buy milk.\nThen fix the jump, which feels floaty.\n", /not a level/],
  ["a notebook", "~~~room a\n########\n########\n~~~\n", /not a level/],
  ["a file cut short", "------\n------\nXXXXXX\nXXX", /last row has 3 of 6/],
  ["a level over the limit", `${"X".repeat(3000)}\n${"X\n".repeat(2000)}`, /over the limit/],
])("%s is refused", (_, text, message) => {
  expect(() => imported({ "a.txt": text })).toThrow(message);
});

const hills = { "a.txt": "P..*..G\n.S./\\-^\n#######\n" };

test("a level that holds / \\ S or * imports as it did in the release, where they were not tiles", () => {
  expect(imported(hills)).toMatchObject({ rows: ["...#..#", ".#.####", "#######"], start: [0, 0], notices: [] });
});

test("a spring and a pickup are guessed from their tags, and a slope is not", () => {
  const legend = JSON.stringify({ "#": "solid", S: "spring", "*": "pickup", "/": "uphill", "\\": "downhill" });
  expect(imported({ ...hills, legend }, { legend: "legend" }).rows).toEqual(["...*...", ".S.....", "#######"]);
});

test("slopes, springs and pickups can be chosen by hand", () => {
  const keys = { uphill: ["/"], downhill: ["\\"], spring: ["S"], pickup: ["*"] };
  expect(imported(hills, keys).rows).toEqual(["...*..#", ".S./\\##", "#######"]);
});

test("room text that places things is refused, and its lines are not taken for rock", () => {
  const text = "P..........G\n##........##\n############\n\nlift 2,1 width 2 to 8,1 seconds 2\n";
  expect(() => imported({ "a.txt": text })).toThrow("paste it into a room cell");
});
