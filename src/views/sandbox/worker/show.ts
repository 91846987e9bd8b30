import { Mark } from "@observablehq/plot";
import { inspect } from "node-inspect-extracted";
import { MAX_COLUMNS, MAX_ENTRY, MAX_ROWS, MAX_TEXT, type Shown } from "../../../cells/js/protocol.ts";
import { chart, isElement } from "./chart.ts";
import { clip } from "./clip.ts";
import type { Canvases } from "./document.ts";

const MAX_ITEMS = 100;

export async function show(value: unknown, canvases: Canvases): Promise<Shown> {
  if (isElement(value)) return chart(value, canvases);
  if (isMark(value)) return chart(value.plot(), canvases);
  if (Array.isArray(value) && value.length > 0 && Array.from(value.slice(0, MAX_ROWS)).every(isRecord))
    return table(value);
  return { type: "text", text: clip(typeof value === "string" && value !== "" ? value : describe(value), MAX_TEXT) };
}

export function describe(value: unknown, breakLength = 80): string {
  const options = { depth: 3, maxArrayLength: MAX_ITEMS, maxStringLength: MAX_TEXT, breakLength };
  if (!Array.isArray(value) || value.length <= MAX_ITEMS) return inspect(value, options);
  // Left to cut a list short by itself, inspect would first go through all of it.
  return `${inspect(value.slice(0, MAX_ITEMS), options)} and ${value.length - MAX_ITEMS} more items`;
}

/** A compound mark, such as a box plot, is an array that can plot itself. */
function isMark(value: unknown): value is Mark {
  return value instanceof Mark || (Array.isArray(value) && "plot" in value);
}

function isRecord(value: unknown): boolean {
  return Object.prototype.toString.call(value) === "[object Object]";
}

function table(records: readonly Record<string, unknown>[]): Shown {
  const shown = records.slice(0, MAX_ROWS);
  const keys = [...new Set(shown.flatMap(Object.keys))];
  const columns = keys.slice(0, MAX_COLUMNS);
  return {
    type: "table",
    columns: columns.map((key) => clip(key, MAX_ENTRY)),
    rows: shown.map((record) => columns.map((key) => entry(record[key]))),
    columnCount: keys.length,
    rowCount: records.length,
  };
}

function entry(value: unknown): string | number {
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  return clip(typeof value === "string" ? value : value === undefined ? "" : describe(value, Infinity), MAX_ENTRY);
}
