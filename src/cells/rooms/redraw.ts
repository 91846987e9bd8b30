import { refuseOversize } from "../../formats/text/file-text.ts";
import { linesWithEndings } from "../../formats/text/splice.ts";
import { readMapping } from "../../formats/text/yaml.ts";
import { setKey } from "../../formats/text/yaml-edit.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import { type Drawing, refuseOverlarge } from "../../sim/rooms/room-text.ts";
import { type Growth, grownBounds, painted, type Sketch, type Stroke } from "../../sim/rooms/sketch.ts";
import { tileKinds } from "../../sim/rooms/tile-kinds.ts";
import { indentOf, parseDrawing } from "../kinds/room.ts";
import type { Edit } from "../notebook/editor.ts";
import { type Block, blockById, type Cell, printNotebook } from "../notebook/file.ts";

const EMPTY = tileKinds.empty.character;

// Edits to a room cell. A row that comes out the same keeps its line, byte for byte.
// Given the graph's `drawingIn`, an edit need not parse the room again.

/** A row of the room, and its line in the cell unless it is new. */
type Row = Readonly<{ tiles: string; line?: string }>;

export function sketchOf({ width, height, tiles, things, starts }: Drawing): Sketch {
  return { width, height, tiles, things, shaft: undefined, start: starts[0] };
}

export function paintRoom(id: number, stroke: Stroke, drawingIn = parseDrawing): Edit {
  return redraw(id, drawingIn, (rows, drawing) => {
    const { width, tiles, start } = painted(sketchOf(drawing), stroke);
    const isCovered = ({ x, y }: Spot): boolean =>
      stroke.rectangles.some((r) => x >= r.x && x < r.x + r.width && y >= r.y && y < r.y + r.height);
    // A second P is a mistake, but one for the user to mend: by painting over it, or by placing the start.
    const strays = stroke.brush === "start" ? [] : drawing.starts.slice(1).filter((spot) => !isCovered(spot));
    const wanted = tiles.slice();
    for (const { x, y } of start ? [start, ...strays] : []) wanted[y * width + x] = "P".charCodeAt(0);
    const text = new TextDecoder().decode(wanted);
    return rows.map((row, y) => ({ ...row, tiles: respelt(row.tiles, text.slice(y * width, (y + 1) * width)) }));
  });
}

/** New tiles are empty. Takes that start in the room move with its tiles. */
export function resizeRoom(id: number, growth: Growth, drawingIn = parseDrawing): Edit {
  const { left, top } = growth;
  const resize = redraw(id, drawingIn, (rows, drawing) => {
    const { width, height } = grownBounds(sketchOf(drawing), growth);
    refuseOverlarge(width, height);
    const resized = Array.from({ length: height }, (_, y): Row => {
      const row = rows[y - top];
      if (!row) return { tiles: EMPTY.repeat(width) };
      const moved = (EMPTY.repeat(Math.max(left, 0)) + row.tiles).slice(Math.max(-left, 0)).slice(0, width);
      return { ...row, tiles: row.tiles.length === drawing.width ? moved.padEnd(width, EMPTY) : moved };
    });
    return withOutline(resized, width);
  });
  return (notebook) => {
    const resized = resize(notebook);
    if (left === 0 && top === 0) return resized;
    const { name, shift: { x, y } = { x: 0, y: 0 } } = blockById(notebook, id) as Cell;
    const blocks = resized.blocks.map((block) =>
      block.id === id
        ? { ...block, shift: { x: x + left, y: y + top } }
        : withStartMoved(block, name, growth, notebook.newline),
    );
    return { ...resized, blocks };
  };
}

function redraw(
  id: number,
  drawingIn: typeof parseDrawing,
  change: (rows: readonly Row[], drawing: Drawing) => readonly Row[],
): Edit {
  return (notebook) => {
    const cell = blockById(notebook, id) as Cell;
    const drawing = drawingIn(cell);
    const indent = indentOf(cell);
    const margin = new RegExp(`^ {0,${indent}}`);
    const tilesIn = (line: string): string => line.replace(margin, "").trimEnd();
    const lines = linesWithEndings(cell.text);
    const [from, to] = [drawing.firstLine - 1, drawing.firstLine - 1 + drawing.height];
    const rows = lines.slice(from, to).map((line) => ({ tiles: tilesIn(line), line }));
    const written = change(rows, drawing).map(({ tiles, line = "" }) => {
      const ending = /\r\n$|[\r\n]$/.exec(line.slice(-2))?.[0];
      return ending && tilesIn(line) === tiles ? line : " ".repeat(indent) + tiles + (ending ?? notebook.newline);
    });
    const text = [lines.slice(0, from), written, lines.slice(to)].flat().join("");
    if (text === cell.text) return notebook;
    const edited = {
      ...notebook,
      blocks: notebook.blocks.map((block) => (block === cell ? { ...cell, text } : block)),
    };
    refuseOversize(printNotebook(edited).length);
    return edited;
  };
}

/** The wanted row as the old one was typed: its spaces stay spaces, and it is no longer than it must be. */
function respelt(old: string, wanted: string): string {
  if (old === wanted) return old;
  let length = wanted.length;
  while (length > old.length && wanted[length - 1] === EMPTY) length--;
  return wanted.slice(0, length).replace(/\./g, (dot, x: number) => (old[x] === " " ? " " : dot));
}

/** Blank outer rows and trailing spaces are not read, so dots have to hold the room to its size. */
function withOutline(rows: readonly Row[], width: number): Row[] {
  const trimmed = rows.map((row) => ({ ...row, tiles: row.tiles.trimEnd() }));
  const isWideEnough = trimmed.some(({ tiles }) => tiles.length === width);
  return trimmed.map((row, y) => {
    const isOuter = y === 0 || y === rows.length - 1;
    const needsDots = (isOuter && row.tiles === "") || (y === 0 && !isWideEnough);
    return needsDots ? { ...row, tiles: row.tiles.padEnd(width, EMPTY) } : row;
  });
}

function withStartMoved(block: Block, roomName: string, { left, top }: Growth, newline: string): Block {
  if (block.kind !== "take") return block;
  const { room, start } = latest(attempt(() => readMapping(block.text).values)) ?? {};
  if (room !== roomName || !Array.isArray(start) || start.length !== 2 || !start.every(Number.isInteger)) return block;
  return { ...block, text: setKey(block.text, "start", [start[0] + left, start[1] + top], newline) };
}
