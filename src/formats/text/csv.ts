import { csvFormatRows, dsvFormat } from "d3-dsv";
import { parseNumber } from "./quantity.ts";

// Text with separators, as spreadsheets, scripts and people write it. Levels and heights are both read through this.

export type Row = Readonly<{ line: number; fields: readonly string[] }>;

/** Stands for any run of spaces or tabs, as between columns that are lined up by eye. */
export const SPACES = " ";
/** A comma comes after a tab and a semicolon, since beside either it is a decimal comma. */
export const SEPARATORS = ["\t", ";", ",", SPACES] as const;
export type Separator = (typeof SEPARATORS)[number];

/** Whether the field has no value: R, NumPy and spreadsheets each have a word for that. */
export const isMissing = (field: string): boolean => /^(#?N\/?A|NaN|null|)$/i.test(field);

export const isNumber = (field: string): boolean => parseNumber(field) !== undefined;

/** Without blank lines, or spaces around a field. `check` sees each row as it is read, and may throw to stop there. */
export function rowsIn(text: string, separator: Separator, check?: (row: Row) => void): Row[] {
  let next = 1;
  const whole = text.replace(/^\uFEFF/, "");
  const spaced = separator === SPACES ? whole.replace(/^[ \t]+/gm, "").replace(/[ \t]+/g, SPACES) : whole;
  return dsvFormat(separator).parseRows(spaced, (written) => {
    const row = { line: next, fields: written.map((field) => field.trim().replace(/^"(.*)"$/, "$1")) };
    // A field in quotes may run over several lines.
    next += 1 + (written.join().match(/\r\n?|\n/g)?.length ?? 0);
    if (separator === SPACES && row.fields.at(-1) === "") row.fields.pop();
    if (row.fields.length <= 1 && !row.fields[0]) return undefined;
    check?.(row);
    return row;
  });
}

export type CsvRows = readonly (readonly (string | number | undefined)[])[];

/** A spreadsheet runs text that begins like a formula, unless an apostrophe comes first. */
export function toCsv(rows: CsvRows): string {
  const field = (value: string | number | undefined): string =>
    typeof value === "string" ? value.replace(/^[=+\-@\t\r]/, "'$&") : String(value ?? "");
  return `${csvFormatRows(rows.map((row) => row.map(field)))}\n`;
}
