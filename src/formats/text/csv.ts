import { csvFormatRows } from "d3";

export type CsvRows = readonly (readonly (string | number | undefined)[])[];

/** A spreadsheet runs text that begins like a formula, unless an apostrophe comes first. */
export function toCsv(rows: CsvRows): string {
  const field = (value: string | number | undefined): string =>
    typeof value === "string" ? value.replace(/^[=+\-@\t\r]/, "'$&") : String(value ?? "");
  return `${csvFormatRows(rows.map((row) => row.map(field)))}\n`;
}
