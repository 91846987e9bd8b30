import { create } from "d3";
import { type Chart, type ChartContext, type Plotted, strokePatterns } from "./chart.ts";
import { draw } from "./draw.ts";

const INK = "#1d2027";
const PADDING = 16;
const LINE_HEIGHT = 18;
const LEGEND_WIDTH = 150;

/** A chart that stands alone, with its title and its legend. */
export function svgFile<Data>(chart: Chart<Data>, value: Plotted<Data>, context: ChartContext): string {
  const { title } = chart;
  const legend = chart.legend?.(value.data) ?? {};
  const drawing = draw(chart, value, context);
  const keys = [
    ...value.tunings.map((label) => ({ label, colour: context.colourOf(label), pattern: strokePatterns.solid })),
    ...Object.entries(legend).map(([label, lineStyle]) => ({ label, colour: INK, pattern: strokePatterns[lineStyle] })),
  ];
  const top = PADDING + LINE_HEIGHT;
  const width = context.width + LEGEND_WIDTH + 2 * PADDING;
  const height = top + Math.max(Number(drawing.getAttribute("height")), (keys.length + 2) * LINE_HEIGHT) + PADDING;

  const file = create("svg")
    .attr("width", width)
    .attr("height", height)
    .attr("viewBox", [0, 0, width, height])
    .attr("color", INK)
    .attr("fill", INK)
    .attr("font-family", "Inter, system-ui, sans-serif")
    .attr("font-size", 12);
  file.append("rect").attr("width", width).attr("height", height).attr("fill", context.background);
  file
    .append("text")
    .attr("x", PADDING)
    .attr("y", PADDING + 8)
    .attr("font-weight", 600)
    .text(title);
  file
    .append(() => drawing)
    .attr("x", PADDING)
    .attr("y", top);
  for (const [row, { label, colour, pattern }] of keys.entries()) {
    const key = file
      .append("g")
      .attr("transform", `translate(${context.width + PADDING}, ${top + (row + 2) * LINE_HEIGHT})`);
    key
      .append("path")
      .attr("d", "M0 -4h20")
      .attr("stroke", colour)
      .attr("stroke-width", 2)
      .attr("stroke-dasharray", pattern ?? null);
    key.append("text").attr("x", 26).text(label);
  }
  return `${new XMLSerializer().serializeToString(file.node()!)}\n`;
}
