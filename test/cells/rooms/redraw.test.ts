import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDrawing } from "../../../src/cells/kinds/room.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { paintRoom, resizeRoom, sketchOf } from "../../../src/cells/rooms/redraw.ts";
import { drawnTile } from "../../../src/sim/rooms/room.ts";
import { allowedGrowth, isInside, painted } from "../../../src/sim/rooms/sketch.ts";
import { Tile, tileNames } from "../../../src/sim/rooms/tiles.ts";
import { seeded } from "../../sim/arbitraries.ts";
import { after, cell, notebookOf } from "../notebooks.ts";

const stroke = (brush, x, y, width = 1, height = 1) => ({ brush, rectangles: [{ x, y, width, height }] });
const growth = (sides) => ({ left: 0, top: 0, right: 0, bottom: 0, ...sides });
const textAfter = (text, edit) => edit(notebookOf(cell("room r", text))).blocks[0].text.slice(0, -1);
const sketchIn = (notebook) => sketchOf(parseDrawing(notebook.blocks[0]));
const linesIn = (notebook) => notebook.blocks[0].text.split(/(?<=\n|\r(?!\n))/);

/** Rooms as people type them: ragged, with spaces for air, in an indented fence, with any line ending. */
const anyRoom = fc
  .record({
    rows: fc.array(fc.string({ unit: fc.constantFrom(..."  ..#-|^%G"), maxLength: 6 }), { minLength: 1, maxLength: 6 }),
    at: fc.nat(),
    indent: fc.constantFrom("", "  "),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
  })
  .map(({ rows, at, indent, newline }) => {
    const lines = ["```room r", ...rows.with(at % rows.length, `${rows[at % rows.length]}P`), "```"];
    return parseNotebook(lines.map((line) => indent + line + newline).join(""));
  });

test("a stroke gives the room that its preview showed, and rewrites only the rows that differ", () => {
  const anyBrush = fc.constantFrom(...tileNames, "start");
  const corners = fc.array(fc.nat(100), { minLength: 4, maxLength: 4 });
  const property = fc.property(anyRoom, anyBrush, corners, (notebook, brush, [a, b, c, d]) => {
    const before = sketchIn(notebook);
    const { width, height } = before;
    const [x, y] = [a % width, b % height];
    const size = brush === "start" ? [] : [1 + (c % (width - x)), 1 + (d % (height - y))];
    const paint = stroke(brush, x, y, ...size);
    const edited = paintRoom(0, paint)(notebook);
    expect(sketchIn(edited)).toEqual(painted(before, paint));

    const rowOf = ({ tiles, start }, row) =>
      `${tiles.slice(row * width, (row + 1) * width)} ${start.y === row && start.x}`;
    const rows = Array.from({ length: height }, (_, row) => row);
    const changedRows = rows.filter((row) => rowOf(before, row) !== rowOf(sketchIn(edited), row));
    const changedLines = linesIn(edited).filter((line, index) => line !== linesIn(notebook)[index]);
    expect(changedLines).toHaveLength(changedRows.length);
    expect(edited === notebook).toBe(changedRows.length === 0);
  });
  fc.assert(property, seeded(400));
});

test("a resized room has just that size, its start, and every tile that is still inside it", () => {
  const side = fc.integer({ min: -7, max: 3 });
  const anyGrowth = fc.record({ left: side, top: side, right: side, bottom: side });
  const property = fc.property(anyRoom, anyGrowth, (notebook, wanted) => {
    const before = sketchIn(notebook);
    const { left, top, right, bottom } = allowedGrowth(before, wanted);
    const resized = sketchIn(resizeRoom(0, { left, top, right, bottom })(notebook));
    const [width, height] = [before.width + left + right, before.height + top + bottom];
    const tiles = Uint8Array.from({ length: width * height }, (_, index) => {
      const spot = { x: (index % width) - left, y: Math.floor(index / width) - top };
      return isInside(before, spot) ? drawnTile(before, spot.x, spot.y) : Tile.empty;
    });
    const start = { x: before.start.x + left, y: before.start.y + top };
    expect(resized).toEqual({ width, height, tiles, things: [], start });
  });
  fc.assert(property, seeded(400));
});

test("spaces stay spaces, and a short row grows only as far as the paint", () => {
  expect(textAfter(" P\n#  #\n######", paintRoom(0, stroke("platform", 2, 0, 2, 2)))).toBe(" P--\n# --\n######");
});

test("paint goes round the start, and placing the start moves it", () => {
  expect(textAfter(".P.\n###", paintRoom(0, stroke("solid", 0, 0, 3)))).toBe("#P#\n###");
  expect(textAfter(".P.\n###", paintRoom(0, stroke("start", 2, 1)))).toBe("...\n##P");
});

test("a room with no start or with several can be mended", () => {
  expect(textAfter("...", paintRoom(0, stroke("start", 1, 0)))).toBe(".P.");
  expect(textAfter("P.PP", paintRoom(0, stroke("start", 1, 0)))).toBe(".P..");
  expect(textAfter("P.PP", paintRoom(0, stroke("empty", 2, 0)))).toBe("P..P");
});

test("widening keeps full rows full, and leaves short ones alone", () => {
  expect(textAfter("P\n###\n###", resizeRoom(0, growth({ right: 2 })))).toBe("P\n###..\n###..");
});

test("takes that start in the room move with its tiles", () => {
  const take = (name, room, start) => cell(`take ${name}`, `room: ${room}\nstart: ${start} # the ledge`);
  const notebook = notebookOf(cell("room r", "P."), take("here", "r", "[1, 0]"), take("there", "walls", "[1, 0]"));
  expect(after(notebook, resizeRoom(0, growth({ left: 2, top: 1 })))).toBe(
    [cell("room r", "....\n..P."), take("here", "r", "[3, 1]"), take("there", "walls", "[1, 0]")].join("\n"),
  );
});

test("a size over the limit is refused before any of it is made", () => {
  expect(() => textAfter("P", resizeRoom(0, growth({ bottom: 1e12 })))).toThrow(/over the limit of 4000000 tiles/);
});
