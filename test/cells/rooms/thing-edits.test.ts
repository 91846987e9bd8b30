import { expect, test } from "vitest";
import { parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { changeLift, paintRoom, resizeRoom } from "../../../src/cells/rooms/redraw.ts";
import { MAX_THINGS } from "../../../src/sim/rooms/thing-lines.ts";
import { cell, notebookOf } from "../notebooks.ts";

const GRID = "P.....\n..//..\n######\n";
/** As a person might type them. */
const LINES = [
  "LIFT 0.1, 1   seconds 2.0 width 2 to 3,0",
  "",
  '  goal 4,0 name "the $& door"',
  "slope 2,1 right .5 left 0",
];
const typed = (lines = LINES, grid = GRID) => `${grid}\n${lines.join("\n")}`;

const textAfter = (text, edit) => edit(notebookOf(cell("room r", text))).blocks[0].text.slice(0, -1);
const paint = (brush, x, y) => paintRoom(0, { brush, rectangles: [{ x, y, width: 1, height: 1 }] });
const resize = (sides) => resizeRoom(0, { left: 0, top: 0, right: 0, bottom: 0, ...sides });
const lift = (more = {}) => ({ kind: "lift", x: 1, y: 1, width: 2, to: [], ...more });

test("paint leaves every line after the grid as it was typed", () => {
  expect(textAfter(typed(), paint("spring", 4, 0))).toBe(typed(LINES, "P...S.\n..//..\n######\n"));
  expect(textAfter(typed(), paint("empty", 3, 1))).toBe(typed(LINES, "P.....\n../...\n######\n"));
});

test("painting over a slope, even with the same tile, removes its line and no other", () => {
  expect(textAfter(typed(), paint("solid", 2, 1))).toBe(typed(LINES.slice(0, 3), "P.....\n..#/..\n######\n"));
  expect(textAfter(typed(), paint("uphill", 2, 1))).toBe(typed(LINES.slice(0, 3)));
});

test("changing, adding or deleting a lift touches its line alone", () => {
  const after = (index, changed) => textAfter(typed(), changeLift(0, { index, lift: changed }));
  expect(after(0, lift())).toBe(typed(LINES.with(0, "lift 1,1 width 2")));
  expect(after(3, lift())).toBe(typed([...LINES, "lift 1,1 width 2"]));
  expect(after(0, undefined)).toBe(typed(LINES.slice(1)));
});

test("a lift that is put back where it was changes nothing", () => {
  const notebook = notebookOf(cell("room r", typed()));
  const same = lift({ x: 0.1, to: [{ x: 3, y: 0 }], seconds: 2 });
  expect(changeLift(0, { index: 0, lift: same })(notebook)).toBe(notebook);
});

test("the first lift takes the cell's indent and line endings, and deleting it gives back the file", () => {
  const file = (...more) =>
    ["```room r", "P...", "####", ...more, "```"].map((line) => `${line && "  "}${line}\r\n`).join("");
  const added = changeLift(0, { index: 0, lift: lift() })(parseNotebook(file()));
  expect(printNotebook(added)).toBe(file("", "lift 1,1 width 2"));
  expect(printNotebook(changeLift(0, { index: 0, lift: undefined })(added))).toBe(file());
});

test("a lift that could not be typed is refused", () => {
  const adding =
    (more, text = typed()) =>
    () =>
      textAfter(text, changeLift(0, { index: MAX_THINGS, lift: lift(more) }));
  expect(adding({ width: 0 })).toThrow(/width must be a number of 0.01 or more/);
  expect(adding({ width: 6 })).toThrow(/goes outside the room/);
  expect(adding({}, typed(Array(MAX_THINGS).fill("pickup 1,0")))).toThrow(/limit of 10000 things/);
});

test("a resize at the right or bottom keeps the lines, and one at the left or top moves them with the tiles", () => {
  expect(textAfter(typed(), resize({ bottom: 1 }))).toBe(typed(LINES, `${GRID}......\n`));
  const grown = textAfter(typed(), resize({ left: 2, top: 1 }));
  expect(grown.split("\n").slice(5)).toEqual([
    "lift 2.1,2 width 2 to 5,1 seconds 2",
    "",
    '  goal 6,1 name "the $& door"',
    "slope 4,2 left 0 right 0.5",
  ]);
  expect(textAfter(grown, resize({ left: -2, top: -1 }))).toContain(`${GRID}\nlift 0.1,1 width 2 to 3,0 seconds 2`);
});

test("a resize that would leave things outside is refused, and names one", () => {
  expect(textAfter(typed(), resize({ right: -1 }))).toBe(typed(LINES, "P....\n..//.\n#####\n"));
  expect(() => textAfter(typed(), resize({ right: -2 }))).toThrow(
    "the lift at 0.1,1 and 1 other thing would be left outside the room. Move or delete them first",
  );
  expect(() => textAfter(typed(), resize({ bottom: -2 }))).toThrow(/the slope at 2,1 would be left outside/);
});
