import { MAX_CHART_BYTES, MAX_CHART_PARTS, MAX_ENTRY, type Shown } from "../../../cells/js/protocol.ts";
import type { ChartPart } from "../../../cells/kinds/js.ts";
import { clip } from "./clip.ts";
import type { Canvases } from "./document.ts";

/** An image takes no colours from the page, so it brings the theme's ink and panel with it. */
const THEME = `<style>
  svg:root { color: #1d2027; --plot-background: #ffffff }
  @media (prefers-color-scheme: dark) { svg:root { color: #e7e9ee; --plot-background: #191c23 } }
</style>`;
const NAMESPACES = { xmlns: "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink" };
const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export function isElement(value: unknown): value is Element {
  return value instanceof Object && "nodeType" in value && value.nodeType === 1 && "localName" in value;
}

/** Plot gives an SVG, or a figure in which a title, legends, the SVG and a caption each take a row. */
export async function chart(root: Element, canvases: Canvases): Promise<Shown> {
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
