import { Mark } from "@observablehq/plot";
import { inspect } from "node-inspect-extracted";
import {
  MAX_CHART_BYTES,
  MAX_CHART_PARTS,
  MAX_COLUMNS,
  MAX_ENTRY,
  MAX_ROWS,
  MAX_TEXT,
  type Shown,
} from "../../../cells/js/protocol.ts";
import type { ChartPart } from "../../../cells/kinds/js.ts";
import type { Canvases } from "./document.ts";

const MAX_ITEMS = 100;

/** An image takes no colours from the page, so it brings the theme's ink and panel with it. */
const THEME = `<style>
  svg:root { color: #1d2027; --plot-background: #ffffff }
  @media (prefers-color-scheme: dark) { svg:root { color: #e7e9ee; --plot-background: #191c23 } }
</style>`;
const NAMESPACES = { xmlns: "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink" };
const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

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

function isElement(value: unknown): value is Element {
  return value instanceof Object && "nodeType" in value && value.nodeType === 1 && "localName" in value;
}

/** Plot gives an SVG, or a figure in which a title, legends, the SVG and a caption each take a row. */
async function chart(root: Element, canvases: Canvases): Promise<Shown> {
  await canvases.embedIn(root);
  const rows = (root.localName === "figure" ? [...root.children] : [root]).map(partsOf);
  const parts = rows.flat();
  const bytes = parts.reduce((sum, part) => sum + ("svg" in part ? part.svg.length : 0), 0);
  if (bytes > MAX_CHART_BYTES)
    throw new Error(`the chart is over the limit of ${MAX_CHART_BYTES / 1e6} MB; plot fewer points`);
  if (parts.length > MAX_CHART_PARTS) throw new Error("the chart's legend has too many entries to show");
  const label = root.querySelector("h2")?.textContent ?? root.getAttribute("aria-label") ?? "";
  return { type: "chart", label: clip(label, MAX_ENTRY), rows };
}

function partsOf(node: Node): ChartPart[] {
  if (!isElement(node)) return node.textContent?.trim() ? [{ text: clip(node.textContent, MAX_ENTRY) }] : [];
  if (node.localName === "svg") return [{ svg: image(node) }];
  return node.localName === "style" ? [] : [...node.childNodes].flatMap(partsOf);
}

function image(svg: Element): string {
  for (const [name, address] of Object.entries(NAMESPACES)) svg.setAttribute(name, address);
  return svg.outerHTML.replace(/<\/svg>$/, `${THEME}</svg>`).replace(NOT_XML, "\uFFFD");
}

/** At most `most` characters, ending in an ellipsis if there were more. */
export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}
