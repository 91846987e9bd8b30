import { InputError } from "../../sim/common/input-error.ts";
import { HELD, TAP } from "../../sim/measure/jump.ts";
import { isMissing, isNumber, type Row, rowsIn, SEPARATORS, type Separator, SPACES } from "../text/csv.ts";
import { parseNumber } from "../text/quantity.ts";

const MAX_ROWS = 2000;
const MAX_CHARACTERS = 1_000_000;

/** What the time column counts. Only ticks are known to line up with the game's own. */
type Clock = "ticks" | "frames" | "seconds" | "ms";
/** `press` is in frames, and `time` and `height` are as the file has them. */
export type Reading = Readonly<{ line: number; time: number; height: number; press: number }>;
export type Heights = Readonly<{
  clock: Clock;
  unit: "tiles" | "px" | undefined;
  readings: readonly Reading[];
  /** What was guessed or passed over. */
  notes: readonly string[];
}>;

type Columns = Omit<Heights, "readings"> & Readonly<{ time: number; height: number; press: number; count: number }>;

const UNIT = /^[([]?(-|m?s|sec|seconds|frames|ticks|px|pixels|tiles|)[)\]]?$/i;
const NO_HEADER = "expected a row of column names, such as tick,height or seconds,height, above the numbers";

const clocks: readonly (readonly [Clock, RegExp])[] = [
  ["ticks", /^((t|time) )?ticks?( |$)/],
  ["frames", /^((t|time) )?frames?( |$)/],
  ["ms", /^((t|time) )?(ms|milliseconds)$/],
  ["seconds", /^(t|time)$|^((t|time) )?(s|secs?|seconds?)$/],
];
/** Likeliest first. */
const heightNames = [
  /^((jump|feet|foot|player) )?heights?( |$)/,
  /^((pos|position|feet|foot|player) )*[hy]( |$)/,
  /\bheights?\b/,
];
const namedPresses = new Map([
  ["tap", TAP],
  ["held", HELD],
]);

/** Reads CSV as a spreadsheet or a video tracker saves it. */
export function readHeights(text: string): Heights {
  refuseLong(text.length);
  const tables = tablesIn(text);
  if (tables[0]!.length === 0) throw new InputError("there are no heights");
  const named = namedIn(tables);
  if (named) return readRows(named.rows, named.columns);
  // Two bare columns of numbers are a time and a height.
  for (const rows of tables) {
    if (rows[0]?.fields.length !== 2 || !rows[0].fields.every(isNumber)) continue;
    const isWhole = rows.every(({ fields }) => /^\d+$/.test(fields[0]!));
    const clock = isWhole ? "frames" : "seconds";
    return readRows(rows, { clock, unit: undefined, time: 0, height: 1, press: -1, count: 2, notes: [] });
  }
  throw new InputError(NO_HEADER, { line: tables[0]![0]!.line });
}

export function refuseLong(size: number): void {
  if (size > MAX_CHARACTERS) throw new InputError("the heights are over 1 MB; keep just the rows of the jumps");
}

/** Whether the text names the columns of a jump, which tells it from a level that is also CSV. */
export function namesHeights(text: string): boolean {
  return namedIn(tablesIn(text)) !== undefined;
}

/** The rows as each separator would part them. */
const tablesIn = (text: string): Row[][] => SEPARATORS.map((separator) => withUnitsInNames(rowsOf(text, separator)));

/** Units may have a row of their own, under the names. */
function withUnitsInNames(rows: Row[]): Row[] {
  const at = rows.findIndex(({ fields }) => fields.every((field) => UNIT.test(field)));
  if (at < 1 || !columnsIn(rows[at - 1]!)) return rows;
  const { line, fields } = rows[at - 1]!;
  return rows.toSpliced(at - 1, 2, {
    line,
    fields: fields.map((name, column) => `${name} ${rows[at]!.fields[column] ?? ""}`),
  });
}

/** Without blank rows, comments, code fences, or the empty fields that end a row. */
function rowsOf(text: string, separator: Separator): Row[] {
  // Between names that only spaces part, "jump height (px)" is still one.
  const joined = separator === SPACES ? text.replace(/ +(?=[([]|(px|pixels|tiles)\b)|(?<=\bjump) +(?=h)/gi, "_") : text;
  return rowsIn(joined, separator)
    .map(({ line, fields }) => ({ line, fields: fields.slice(0, fields.findLastIndex(Boolean) + 1) }))
    .filter(({ fields }) => fields.length > 0 && !/^(#.|```)/.test(fields[0]!))
    .filter(({ fields }) => separator !== SPACES || fields[0] !== "#");
}

/** The rows under the columns' names. A title may have the same words, so names with numbers under them come first. */
function namedIn(tables: readonly (readonly Row[])[]): { columns: Columns; rows: readonly Row[] } | undefined {
  const found = tables.flatMap((rows, index) =>
    rows.flatMap((row, at) => {
      const columns = columnsIn(row);
      const hasNumbers = columns && [columns.time, columns.height].every((column) => isNumberNear(rows, at, column));
      return columns && (hasNumbers || SEPARATORS[index] !== SPACES) ? [{ columns, rows, at, hasNumbers }] : [];
    }),
  );
  const best = found.find(({ hasNumbers }) => hasNumbers) ?? found[0];
  return best && { columns: best.columns, rows: best.rows.slice(best.at + 1) };
}

/** Whether the row under `at` has a number in this column, or else no value and the next row has. */
function isNumberNear(rows: readonly Row[], at: number, column: number): boolean {
  const [first = "", second = ""] = [rows[at + 1]?.fields[column], rows[at + 2]?.fields[column]];
  return isNumber(isMissing(first) ? second : first);
}

function columnsIn({ fields }: Row): Columns | undefined {
  const names = fields.map((field) => (field.match(/[A-Z]?[a-z]+|[A-Z]+/g) ?? []).join(" ").toLowerCase());
  const find = (name: RegExp): number => names.findIndex((each) => name.test(each));
  const [clock, clockName] = clocks.find(([, each]) => find(each) >= 0) ?? [];
  if (!clock) return undefined;
  const time = find(clockName!);
  const [height, ...rivals] =
    heightNames
      .map((name) => names.flatMap((each, at) => (at !== time && name.test(each) ? at : [])))
      .find((columns) => columns.length > 0) ?? [];
  if (height === undefined) return undefined;
  const unit = / (px|pixels)$/.test(names[height]!) ? "px" : / tiles$/.test(names[height]!) ? "tiles" : undefined;
  const notes =
    rivals.length > 0
      ? [`several columns may hold the heights, and ${JSON.stringify(fields[height])} is the one read`]
      : [];
  return { clock, unit, time, height, press: find(/^press( ?ticks| ?frames)?$/), count: fields.length, notes };
}

function readRows(rows: readonly Row[], columns: Columns): Heights {
  if (rows.length > MAX_ROWS) throw new InputError(`a fit takes up to ${MAX_ROWS} rows, not ${rows.length}`);
  // A tracker leaves a frame blank when it loses the figure. A row that is not even a time is a mistake.
  const isGap = ({ fields }: Row): boolean =>
    isMissing(fields[columns.height] ?? "") && isNumber(fields[columns.time] ?? "");
  const gaps = rows.filter(isGap).map(({ line }) => line);
  if (gaps.length > 0 && gaps.length === rows.length) throw new InputError("no row has a height", { line: gaps[0] });
  const others = gaps.length > 1 ? ` and ${gaps.length - 1} more have no height, and are` : " has no height, and is";
  return {
    clock: columns.clock,
    unit: columns.unit,
    readings: rows.filter((row) => !isGap(row)).map((row) => readingOf(row, columns)),
    notes: [...columns.notes, ...(gaps.length > 0 ? [`line ${gaps[0]}${others} passed over`] : [])],
  };
}

function readingOf({ line, fields }: Row, columns: Columns): Reading {
  if (fields.length > columns.count) {
    const counts = `this row has ${fields.length} fields, not ${columns.count}`;
    throw new InputError(`${counts}; with decimal commas, separate the fields by semicolons or tabs`, { line });
  }
  const read = (column: "time" | "height" | "press", wanted: string, isValid: (value: number) => boolean): number => {
    const text = fields[columns[column]] ?? "";
    const value = parseNumber(text) ?? NaN;
    if (isValid(value)) return value;
    throw new InputError(`expected ${wanted}, not ${text ? `"${text.slice(0, 40)}"` : "an empty field"}`, { line });
  };
  const time =
    columns.clock === "ticks" || columns.clock === "frames"
      ? read("time", `a whole number of ${columns.clock}`, Number.isInteger)
      : read("time", "a time", Number.isFinite);
  const press =
    namedPresses.get(columns.press < 0 ? "held" : (fields[columns.press] ?? "").toLowerCase()) ??
    read("press", "a press of 1 or more whole ticks, tap or held", (ticks) => Number.isInteger(ticks) && ticks > 0);
  return { line, time, height: read("height", "a height", Number.isFinite), press };
}
