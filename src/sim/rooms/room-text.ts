import { InputError, type Place } from "../common/input-error.ts";
import type { Grid, Spot } from "./room.ts";
import { drawnTile, type Room } from "./room.ts";
import { beginsThings, MAX_THINGS, parseThing, thingLine } from "./thing-lines.ts";
import { reshapesTile, type Thing } from "./things.ts";
import { tileKinds } from "./tile-kinds.ts";
import { Tile } from "./tiles.ts";

export const MAX_ROOM_TILES = 4_000_000;

const characters: readonly string[] = Object.values(tileKinds).map(({ character }) => character);
const NOT_A_TILE = new RegExp(`[^ P${characters.join("").replace(/[-\\\]]/g, "\\$&")}]`);

/** Reads room text: a character a tile, then a line for each thing. Throws with line and column if it is not a room. */
export function parseRoom(text: string): Room {
  return roomOf(parseGrid(text));
}

/** `otherwise` is where to start if the text has no P. */
export function roomOf({ starts, firstLine, width, height, tiles, things }: Drawing, otherwise?: Spot): Room {
  const [start = otherwise, second] = starts;
  if (!start) throw new InputError("the room has no start: put a P in it", { line: firstLine, column: 1 });
  if (second) {
    throw new InputError(`a second start; the first is at row ${start.y + 1}, column ${start.x + 1} of the room`, {
      line: firstLine + second.y,
      column: second.x + 1,
    });
  }
  return { width, height, tiles, things, start, shaft: undefined, stations: [] };
}

/** `thingLines` has the line of each thing. Lines count from 1. */
export type Drawing = Grid &
  Readonly<{ starts: Spot[]; firstLine: number; things: readonly Thing[]; thingLines: readonly number[] }>;

/** Room text with any number of starts. Outer blank lines and trailing spaces are dropped; short rows are padded. */
export function parseGrid(text: string): Drawing {
  const lines = text
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const first = Math.max(lines.findIndex(Boolean), 0);
  const thingsFrom = lines.findIndex((line, index) => index > first && beginsThings(line, lines[index - 1] === ""));
  const gridLines = thingsFrom < 0 ? lines : lines.slice(0, thingsFrom);
  const rows = gridLines.slice(first, gridLines.findLastIndex(Boolean) + 1);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  refuseOverlarge(width, rows.length, { line: first + 1 });

  const tiles = new Uint8Array(width * rows.length).fill(Tile.empty);
  const starts: Spot[] = [];
  for (const [y, row] of rows.entries()) {
    const stray = row.search(NOT_A_TILE);
    if (stray >= 0) {
      const character = JSON.stringify(String.fromCodePoint(row.codePointAt(stray)!));
      const reason = `unknown character ${character}; a room is made of ${characters.join(" ")} P and spaces`;
      throw new InputError(reason, { line: first + y + 1, column: stray + 1 });
    }
    for (let x = 0; x < row.length; x++) {
      if (row[x] === "P") starts.push({ x, y });
      else if (row[x] !== " ") tiles[y * width + x] = row.charCodeAt(x);
    }
  }
  const grid = { width, height: rows.length, tiles };
  return { ...grid, starts, firstLine: first + 1, ...thingsIn(lines, gridLines.length, grid) };
}

function thingsIn(lines: readonly string[], from: number, grid: Grid): Pick<Drawing, "things" | "thingLines"> {
  const thingLines = lines.slice(from).flatMap((line, index) => (line ? from + index + 1 : []));
  if (thingLines.length > MAX_THINGS) {
    const reason = `the room has ${thingLines.length} things, over the limit of ${MAX_THINGS}`;
    throw new InputError(reason, { line: thingLines[MAX_THINGS] });
  }
  const things = thingLines.map((line) => parseThing(lines[line - 1]!, line, grid));
  const reshaped = new Set<string>();
  for (const [index, thing] of things.entries()) {
    if (!reshapesTile(thing)) continue;
    const at = `${thing.kind} at ${thing.x},${thing.y}`;
    if (reshaped.has(at)) throw new InputError(`the ${at} has a line already`, { line: thingLines[index] });
    reshaped.add(at);
  }
  return { things, thingLines };
}

export function refuseOverlarge(width: number, height: number, place?: Place): void {
  if (width * height <= MAX_ROOM_TILES) return;
  throw new InputError(`the room is ${width} × ${height}, over the limit of ${MAX_ROOM_TILES} tiles`, place);
}

/** The text that `parseRoom` reads. A shaft has no end, so it gives its entrance unless told how many `rows`. */
export function roomText(room: Room, rows = room.tiles.length / room.width): string {
  const { width, start } = room;
  const character = (x: number, y: number): string =>
    x === start.x && y === start.y ? "P" : String.fromCharCode(drawnTile(room, x, y));
  const row = (y: number): string => Array.from({ length: width }, (_, x) => character(x, y)).join("");
  const grid = Array.from({ length: rows }, (_, y) => row(y));
  return (room.things.length > 0 ? [...grid, "", ...room.things.map(thingLine)] : grid).join("\n");
}
