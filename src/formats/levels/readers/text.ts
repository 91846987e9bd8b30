import * as v from "valibot";
import { InputError } from "../../../sim/common/input-error.ts";
import { attempt, latest } from "../../../sim/common/result.ts";
import { parseGrid } from "../../../sim/rooms/room-text.ts";
import { linesOf } from "../../text/splice.ts";
import { listed } from "../../text/wording.ts";
import { eachInBlock, type LevelFile, refuseTiles, singleLevel } from "../level.ts";
import type { Legend, LevelFormat } from "./level-format.ts";
import { parseAs, parseJson } from "./reading.ts";
import { readTable, type Table } from "./table.ts";

export const characterGrid: LevelFormat = {
  extensions: [],
  takesLegend: true,
  readText: (text, _, legend) => readTextLevel(text, legend, false),
};

export const spreadsheet: LevelFormat = {
  extensions: ["csv", "tsv"],
  takesLegend: true,
  readText: (text, _, legend) => readTextLevel(text, legend, true),
};

/** In a level, at least this share of characters repeat the one before or above. In prose about a tenth do. */
const LEAST_REPEATS = 0.4;
const MOST_STRAYS = 4;

/**
 * What room text's characters are taken for in a text level. This does not follow the table of tiles: a level that holds
 * the character of a newer tile must import as it always has.
 */
const roomLegend: Legend = new Map(
  Object.entries({
    "#": "solid",
    "%": "solid",
    "-": "one_way",
    "|": "ladder",
    "^": "hazard",
    P: "start",
    G: "goal",
  }).map(([character, tag]) => [character, [tag]]),
);

const tagsByCharacter = v.record(v.string(), v.union([v.string(), v.array(v.string())]));

/** JSON that gives each character a tag or a list of them, either at the top or under "tiles". */
export function parseLegend(text: string): Legend {
  const data = parseJson(text);
  const tags = parseAs("a legend", tagsByCharacter, (data as { tiles?: unknown } | null)?.tiles ?? data);
  return new Map(Object.entries(tags).map(([character, words]) => [character, [words].flat()]));
}

/** A character a tile, or a field a tile with separators between. `isNamedTable` is true of a .csv or .tsv file. */
function readTextLevel(text: string, given: Legend | undefined, isNamedTable: boolean): LevelFile {
  if (latest(attempt(() => parseGrid(text)))?.things.length) {
    throw new InputError(
      "this room text places things, which a level cannot hold; paste it into a room cell, or give it to --room",
    );
  }
  const table = readTable(text, isNamedTable);
  const rows: readonly Iterable<string>[] = table?.rows ?? trimmedLines(text);
  const lengths = rows.map((row) => [...row].length);
  const area = { x: 0, y: 0, width: lengths.reduce((a, b) => Math.max(a, b), 0), height: rows.length };
  refuseTiles("the level", area.width * area.height);
  const hasWords = table?.rows.some((row) => row.some(isWord));
  if (table ? hasWords && !isRepetitive(table.rows) : !isGrid(text)) {
    throw new InputError("this is not a level: its text is not a grid of tiles");
  }
  const isCut = lengths.length > 3 && lengths.findIndex((length) => length < area.width) === lengths.length - 1;
  if (isCut && !/[\r\n]\s*$/.test(text.slice(-area.width - 1))) {
    throw new InputError(`the file is cut short: its last row has ${lengths.at(-1)} of ${area.width} tiles`);
  }

  const idOf = new Map<string, number>();
  const ids = new Uint32Array(area.width * area.height);
  for (const [y, row] of rows.entries()) {
    for (const [x, value] of [...row].entries()) {
      if (!idOf.has(value)) idOf.set(value, idOf.size + 1);
      ids[y * area.width + x] = idOf.get(value)!;
    }
  }
  const values = [...idOf.keys()];
  const guessed = guessTags(values, table !== undefined, given === undefined);
  const tagsOf = (value: string): readonly string[] => given?.get(value) ?? guessed(value);
  const layer = {
    name: "text",
    grid: { x: 0, y: 0, width: 1, height: 1 },
    area,
    eachTile: (visit: (x: number, y: number, id: number) => void) => eachInBlock(area, ids, visit),
    describe: (id: number) => ({ value: values[id - 1]!, tags: tagsOf(values[id - 1]!) }),
  };
  const unlisted = given ? values.filter((value) => !given.has(value) && value !== " ") : [];
  const lacks = unlisted.length > 0 ? [`The legend lacks ${unlisted.join(" ")}.`] : [];
  const notices = table ? [...table.notices, ...(given ? lacks : straysIn(table, values, guessed))] : lacks;
  return singleLevel({ layers: [layer], notices });
}

/** Among numbers, a field that is something else may be a marker, or a slip that would pass for a wall. */
function straysIn(
  { rows, lines }: Table,
  values: readonly string[],
  tagsOf: (value: string) => readonly string[],
): string[] {
  const others = values.filter((value) => !/^-?\d+$/.test(value));
  const strays = others.filter((value) => isWord(value) || (tagsOf(value).length === 0 && !roomLegend.has(value)));
  if (others.length === values.length || strays.length === 0) return [];
  const placed = (value: string): string => `"${value}" on line ${lines[rows.findIndex((row) => row.includes(value))]}`;
  // Finding a line searches the level, so it is done only for those that are shown.
  const named = strays.map((value, index) => (index < MOST_STRAYS ? placed(value) : value));
  return [`Not a number, so check what it is taken for: ${listed(named, MOST_STRAYS)}.`];
}

const isWord = (value: string): boolean => /\p{L}.|.\p{L}/u.test(value);

/** What each value is taken for. One with no tags is solid, unless the cell says otherwise. */
function guessTags(
  values: readonly string[],
  isTable: boolean,
  mayBeRoom: boolean,
): (value: string) => readonly string[] {
  const has = (value: string): boolean => values.includes(value);
  const blank = [" ", ".", "-", "-1", "0", "_"].find((value) => has(value) && (value !== " " || !has(".")));
  const isRoomText = blank !== "-" && values.every((value) => roomLegend.has(value) || value === "." || value === " ");
  // Tiled writes -1 for no tile, and then 0 is its first tile.
  const blankNumber = has("-1") ? -1 : 0;
  return (value) => {
    if (value === blank || value === " " || (isTable && Number(value) === blankNumber)) return ["empty"];
    if (value === "P" || value === "@") return ["start"];
    if (isTable && isWord(value)) return [value];
    // Among numbers, a tag of "solid" would say that the numbers are not.
    const tags = mayBeRoom && (isRoomText || isTable) ? roomLegend.get(value) : undefined;
    return tags?.filter((tag) => isRoomText || tag !== "solid") ?? [];
  };
}

/** Tells a level from prose, code or a notebook. */
export function isGrid(text: string): boolean {
  const lines = trimmedLines(text);
  if (lines.length < 2 || /^(```|~~~)[a-z]|^apexbook:|\0/m.test(text)) return false;
  return (lines.length > 2 && lines.every(({ length }) => length === lines[0]!.length)) || isRepetitive(lines);
}

function isRepetitive(rows: readonly ArrayLike<string>[]): boolean {
  let [repeats, all] = [0, 0];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === " ") continue;
      all++;
      if (row[x] === row[x - 1] || row[x] === rows[y - 1]?.[x]) repeats++;
    }
  }
  return repeats >= all * LEAST_REPEATS;
}

/** Without trailing spaces, or the blank lines above and below. */
function trimmedLines(text: string): string[] {
  const lines = linesOf(text).map((line) => line.trimEnd());
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
}
