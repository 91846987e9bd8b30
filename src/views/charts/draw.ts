import * as Plot from "@observablehq/plot";
import type { Chart, ChartContext, Plotted } from "./chart.ts";
import { MARGINS } from "./marks.ts";

export type Drawing = SVGSVGElement & Plot.Plot;

/** Where along an axis a value in tiles and seconds is drawn. */
export function pixelOf(drawing: Drawing, axis: "x" | "y", value: number): number {
  const { apply, transform } = drawing.scale(axis)!;
  return apply(transform!(value));
}

export function draw<Data>(
  chart: Omit<Chart<Data>, "rows">,
  value: Plotted<Data>,
  context: ChartContext,
  before?: Plotted<Data>,
): Drawing {
  const svg = Plot.plot({
    width: context.width,
    height: 230,
    ...MARGINS,
    color: { type: "identity" },
    style: "font-size: 11px; font-family: inherit; overflow: visible",
    ...chart.plot(value.data, context, before?.kind === value.kind ? before.data : undefined),
  }) as Drawing;
  // Plot labels each of its groups, which ARIA does not allow. The picture as a whole gets the name.
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", `${chart.title}, for ${value.tunings.join(" and ")}`);
  return svg;
}
