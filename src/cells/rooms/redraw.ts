import { refuseOversize } from "../../formats/text/file-text.ts";
import { linesWithEndings } from "../../formats/text/splice.ts";
import { counted } from "../../formats/text/wording.ts";
import { readMapping } from "../../formats/text/yaml.ts";
import { setKey } from "../../formats/text/yaml-edit.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { type Drawing, refuseOverlarge } from "../../sim/rooms/room-text.ts";
import {
  covers,
  type Growth,
  grownBounds,
  type LiftChange,
  moved,
  painted,
  type Sketch,
  type Stroke,
  strandedBy,
} from "../../sim/rooms/sketch.ts";
import { parseThing, thingLine } from "../../sim/rooms/thing-lines.ts";
import type { Thing } from "../../sim/rooms/things.ts";
import { tileKinds } from "../../sim/rooms/tile-kinds.ts";
import { indentOf, parseDrawing } from "../kinds/room.ts";
import type { Edit } from "../notebook/editor.ts";
import { type Block, blockById, type Cell, printNotebook } from "../notebook/file.ts";
import { linesAfterGrid, type ThingEdits } from "./thing-edits.ts";

const EMPTY = tileKinds.empty.character;

// Edits to a room cell. A row or a thing that comes out the same keeps its line, byte for byte.
// Given the graph's `drawingIn`, an edit need not parse the room again.

/** A row of the room, and its line in the cell unless it is new. */
type Row = Readonly<{ tiles: string; line?: string }>;
type Redrawn = Readonly<{ rows: readonly Row[]; things: ThingEdits }>;

export function sketchOf({ width, height, tiles, things, starts }: Drawing): Sketch {
  return { width, height, tiles, things, shaft: undefined, start: starts[0] };
}

export function paintRoom(id: number, stroke: Stroke, drawingIn = parseDrawing): Edit {
  return redraw(id, drawingIn, (rows, drawing) => {
    const { width, tiles, things, start } = painted(sketchOf(drawing), stroke);
    // A second P is a mistake, but one for the user to mend: by painting over it, or by placing the start.
    const strays = stroke.brush === "start" ? [] : drawing.starts.slice(1).filter((spot) => !covers(stroke, spot));
    const wanted = tiles.slice();
    for (const { x, y } of start ? [start, ...strays] : []) wanted[y * width + x] = "P".charCodeAt(0);
    const text = new TextDecoder().decode(wanted);
    const kept = new Set(things);
    return {
      rows: rows.map((row, y) => ({ ...row, tiles: respelt(row.tiles, text.slice(y * width, (y + 1) * width)) })),
      things: drawing.things.map((thing) => (kept.has(thing) ? thing : undefined)),
    };
  });
}

export function changeLift(id: number, { index, lift }: LiftChange, drawingIn = parseDrawing): Edit {
  return redraw(id, drawingIn, (rows, drawing) => {
    const things: (Thing | undefined)[] = [...drawing.things];
    const [before, line] = [things[index], lift && thingLine(lift)];
    // Read back, so that a lift which could not be typed is refused in the same words.
    if (line) parseThing(line, drawing.thingLines[index] ?? drawing.firstLine, drawing);
    if (!before || line !== thingLine(before)) things[index] = lift;
    return { rows, things };
  });
}

/** New tiles are empty. Things, and takes that start in the room, move with its tiles. */
export function resizeRoom(id: number, growth: Growth, drawingIn = parseDrawing): Edit {
  const { left, top } = growth;
  const resize = redraw(id, drawingIn, (rows, drawing) => {
    const { width, height } = grownBounds(sketchOf(drawing), growth);
    refuseOverlarge(width, height);
    refuseStranded(strandedBy(sketchOf(drawing), growth));
    const resized = Array.from({ length: height }, (_, y): Row => {
      const row = rows[y - top];
      if (!row) return { tiles: EMPTY.repeat(width) };
      const shifted = (EMPTY.repeat(Math.max(left, 0)) + row.tiles).slice(Math.max(-left, 0)).slice(0, width);
      return { ...row, tiles: row.tiles.length === drawing.width ? shifted.padEnd(width, EMPTY) : shifted };
    });
    return {
      rows: withOutline(resized, width),
      things: drawing.things.map((thing) => moved(thing, { x: left, y: top })),
    };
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

function refuseStranded([first, ...others]: readonly Thing[]): void {
  if (!first) return;
  const more = others.length > 0 ? ` and ${counted(others.length, "other thing", "other things")}` : "";
  const them = others.length > 0 ? "them" : "it";
  throw new InputError(
    `the ${first.kind} at ${first.x},${first.y}${more} would be left outside the room. Move or delete ${them} first`,
  );
}

function redraw(
  id: number,
  drawingIn: typeof parseDrawing,
  change: (rows: readonly Row[], drawing: Drawing) => Redrawn,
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
    const redrawn = change(rows, drawing);
    const written = redrawn.rows.map(({ tiles, line = "" }) => {
      const ending = /\r\n$|[\r\n]$/.exec(line.slice(-2))?.[0];
      return ending && tilesIn(line) === tiles ? line : " ".repeat(indent) + tiles + (ending ?? notebook.newline);
    });
    const after = linesAfterGrid(lines, drawing, redrawn.things, {
      indent: " ".repeat(indent),
      newline: notebook.newline,
    });
    const text = [lines.slice(0, from), written, after].flat().join("");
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
