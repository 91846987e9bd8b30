import { InputError } from "../../../sim/common/input-error.ts";
import { isMissing, isNumber, type Row, rowsIn, SEPARATORS, type Separator, SPACES } from "../../text/csv.ts";
import { parseNumber } from "../../text/quantity.ts";
import { listed } from "../../text/wording.ts";
import { refuseTiles } from "../level.ts";

// A level with a field for each tile: CSV and its like.

export type Table = Readonly<{
  /** Each tile's value. A blank field is a space, as in a level of characters. */
  rows: readonly (readonly string[])[];
  /** The line of the file that each row is on. */
  lines: readonly number[];
  notices: readonly string[];
}>;

/** The separator is chosen by this many lines. */
const SAMPLE_LINES = 50;
/** Fewer numbers than this, in a row or counting up, may be so by chance. */
const LEAST_IN_A_ROW = 3;

const isTile = (field: string): boolean => field.length <= 2 || isNumber(field) || isMissing(field);
const isPlainTile = (field: string): boolean => [...field].length <= 1 || isNumber(field);

/**
 * Undefined if the text is no table. In a level of characters a comma may be a tile, so unless the file `isNamedTable`
 * (.csv or .tsv), every line must be numbers or single characters with separators between.
 */
export function readTable(text: string, isNamedTable: boolean): Table | undefined {
  const separator = separatorOf(text, isNamedTable);
  if (!separator) return undefined;
  let count = 0;
  const all = rowsIn(text, separator, ({ fields }) => {
    count += fields.length - 1;
    refuseTiles("the level, in its first rows alone,", count);
  });
  if ((!isNamedTable || separator === SPACES) && !isPlainTable(all, separator)) return undefined;

  const isHeading = (row: Row): boolean => isHeadingAmong(all, row);
  const hasTiles = (row: Row): boolean => !row.fields.every(isMissing) && !isHeading(row);
  const [first, last] = [all.findIndex(hasTiles), all.findLastIndex(hasTiles)];
  if (first < 0) throw new InputError("this is not a level: it has no row of tiles");
  const headings = [...all.slice(0, first), ...all.slice(last + 1)].filter((row) => !row.fields.every(isMissing));
  // Blank rows at the top are sky, unless they set a title apart.
  const top = headings.some(({ line }) => line < all[first]!.line) ? first : 0;
  const { rows, notices } = withoutNumbering(all.slice(top, last + 1));

  // Many programs end each row with a separator.
  const width = rows.reduce((most, { fields }) => Math.max(most, fields.findLastIndex(Boolean) + 1), 0);
  const tiles = rows.map(({ line, fields }) => fields.slice(0, width).map((field) => tileIn(field, line)));
  const mayBeWider = rows.every(({ fields }) => fields.length > width) && tiles.some((row) => row.includes(" "));
  const said = [
    headings.length > 0 && `Passed over as words, not tiles: ${listed(headings.map(({ line }) => `line ${line}`))}.`,
    mayBeWider && "The blank columns at the right are left out. To keep them, put a 0 in the last.",
    ...notices,
  ];
  return { rows: tiles, lines: rows.map(({ line }) => line), notices: said.filter((notice) => notice !== false) };
}

/** The one that splits the most lines into what look like tiles. */
function separatorOf(text: string, isNamedTable: boolean): Separator | undefined {
  const sample = text.split(/\r\n?|\n/, SAMPLE_LINES).join("\n");
  // The parser takes whatever follows a closing quote for a separator, so one that is not there could seem to fit.
  const present = SEPARATORS.filter((separator) => separator === SPACES || sample.includes(separator));
  const scored = present.flatMap((separator) => {
    const rows = rowsIn(sample, separator);
    const split = rows.filter(({ fields }) => fields.length > 1);
    const fits = isNamedTable && separator !== SPACES ? split.length * 2 >= rows.length : isPlainTable(rows, separator);
    const fields = split.flatMap((row) => row.fields);
    return fits && split.length > 0 ? [{ separator, share: fields.filter(isTile).length / fields.length }] : [];
  });
  return scored.sort((a, b) => b.share - a.share)[0]?.separator;
}

function isPlainTable(rows: readonly Row[], separator: Separator): boolean {
  // Tabs that only indent a level of digits, or trail it, part nothing.
  if (separator === "\t" && rows.every(({ fields }) => fields.filter(Boolean).length < 2)) return false;
  if (separator !== SPACES) return rows.every(({ fields }) => fields.length > 1 && fields.every(isPlainTile));
  // A space is the blank in many a level of characters, so this takes a full block of numbers with a blank of its own.
  const width = Math.max(rows[0]?.fields.length ?? 0, LEAST_IN_A_ROW);
  if (!rows.every(({ fields }) => fields.length === width && fields.every(isNumber))) return false;
  const numbers = rows.flatMap(({ fields }) => fields);
  // Numbers have leading zeros only to make them all as long.
  const areRunsOfTiles =
    numbers.some((each) => /^0\d/.test(each)) && numbers.some(({ length }) => length !== numbers[0]!.length);
  return !areRunsOfTiles && numbers.some((each) => parseNumber(each)! <= 0);
}

/** A title, a note or the columns' names: words, none of which is a tile in another row. */
function isHeadingAmong(rows: readonly Row[], row: Row): boolean {
  const words = row.fields.filter(Boolean);
  const isAtLeft = row.fields[0] !== "" || (words.length > 1 && words.length === row.fields.length - 1);
  if (!isAtLeft || words.some((word) => isPlainTile(word) || isMissing(word))) return false;
  const own = new Set(words);
  return own.size === words.length && !rows.some((other) => other !== row && other.fields.some((f) => own.has(f)));
}

/** A data frame is saved with its rows and columns numbered. Only the blank corner tells that from tiles for sure. */
function withoutNumbering(rows: readonly Row[]): Readonly<{ rows: readonly Row[]; notices: readonly string[] }> {
  const [top, ...below] = rows as [Row, ...Row[]];
  const [corner, ...across] = top.fields;
  const down = below.map(({ fields }) => fields[0]!);
  if (corner === "" && countsUp(across) && countsUp(down)) {
    return {
      rows: below.map(({ line, fields }) => ({ line, fields: fields.slice(1) })),
      notices: ["The first row and the first column only number the others, and are passed over."],
    };
  }
  const doubt = (what: string): string =>
    `The first ${what} counts up, and is read as tiles. If it only labels the others, take it out of the file.`;
  return {
    rows,
    notices: [
      ...(countsUp(top.fields) ? [doubt("row")] : []),
      ...(countsUp([corner!, ...down]) ? [doubt("column")] : []),
    ],
  };
}

/** From 0, 1 or A. */
function countsUp(fields: readonly string[]): boolean {
  const places = fields.map((field) => (/^[A-Z]$/.test(field) ? field.charCodeAt(0) - 64 : parseNumber(field)));
  const from = places[0] === 0 ? 0 : 1;
  return places.length >= LEAST_IN_A_ROW && places.every((place, index) => place === from + index);
}

/** A whole number stays as it is written, since a cell may select it as `07`. */
function tileIn(field: string, line: number): string {
  if (/^-?\d+$/.test(field)) return field;
  if (isMissing(field)) return " ";
  if (/[\r\n]/.test(field)) throw new InputError("a quote is opened and not closed", { line });
  const number = parseNumber(field);
  if (number === undefined) return field;
  if (Number.isInteger(number)) return String(number);
  throw new InputError(`${field} is no tile: a tile's number is whole`, { line });
}
