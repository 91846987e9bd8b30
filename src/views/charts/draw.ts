import * as Plot from "@observablehq/plot";
import type { Chart, ChartContext, Plotted } from "./chart.ts";
import { MARGINS, pixelOn } from "./marks.ts";

export type Drawing = SVGSVGElement & Plot.Plot;
type Drawable<Data> = Omit<Chart<Data>, "rows">;

/** Where along an axis a value in tiles and seconds is drawn. */
export function pixelOf(drawing: Drawing, axis: "x" | "y", value: number): number {
  return pixelOn(drawing.scale(axis)!, value);
}

export function draw<Data>(chart: Drawable<Data>, value: Plotted<Data>, context: ChartContext): Drawing {
  return plot(optionsFor(chart, value, context));
}

/** One chart on the page. During a gesture it stays the same element, and keeps its axes for as long as they hold. */
export class LiveDrawing {
  #drawing: Drawing | undefined;
  #axes = "";

  /** `traced` is drawn faintly behind it. */
  update<Data>(
    chart: Drawable<Data>,
    value: Plotted<Data>,
    context: ChartContext,
    before?: Plotted<Data>,
    traced = before,
  ): Drawing {
    const options = optionsFor(chart, value, context, traced);
    const { width, height, x, y, marks = [] } = options;
    const axes = JSON.stringify([x, y]);
    const [drawing, hasSameAxes] = [this.#drawing, axes === this.#axes];
    this.#axes = axes;
    if (!before || drawing?.getAttribute("viewBox") !== `0 0 ${width} ${height}`) {
      this.#drawing = plot(options);
      return this.#drawing;
    }

    // A tip listens to the drawing that it was made with, so there is none until the gesture's end makes a new one.
    const moving = { ...options, marks: marks.filter((mark) => Object(mark).ariaLabel !== "tip") };
    const bare = { axis: null, grid: false };
    const next = plot(hasSameAxes ? { ...moving, x: { ...x, ...bare }, y: { ...y, ...bare } } : moving);
    for (const part of hasSameAxes ? [".marks"] : [".axes", ".marks"]) {
      replaceChanged(drawing.querySelector(part)!, next.querySelector(part)!);
    }
    drawing.scale = next.scale;
    drawing.style.pointerEvents = "none";
    return drawing;
  }
}

/** What is still the same is left alone, and so is not styled or painted again. */
function replaceChanged(group: Element, next: Element): void {
  const [old, fresh] = [[...group.children], [...next.children]];
  for (const [index, child] of fresh.entries()) {
    if (!old[index]) group.append(child);
    else if (!old[index].isEqualNode(child)) old[index].replaceWith(child);
  }
  for (const spare of old.slice(fresh.length)) spare.remove();
}

function optionsFor<Data>(
  chart: Drawable<Data>,
  value: Plotted<Data>,
  context: ChartContext,
  before?: Plotted<Data>,
): Plot.PlotOptions {
  return {
    width: context.width,
    height: 230,
    ...MARGINS,
    color: { type: "identity" },
    style: "font-size: 11px; font-family: inherit; overflow: visible",
    ariaLabel: `${chart.title}, for ${value.tunings.join(" and ")}`,
    ...chart.plot(value.data, context, before?.kind === value.kind ? before.data : undefined),
  };
}

/** What Plot draws, in two groups: `.axes`, with the grid, and `.marks`. */
function plot(options: Plot.PlotOptions): Drawing {
  const svg = Plot.plot(options) as Drawing;
  const drawn = [...svg.querySelectorAll(":scope > g")];
  const isAxis = (group: Element): boolean => /-(axis|grid)/.test(group.ariaLabel ?? "");
  for (const part of ["axes", "marks"]) {
    const group = svg.appendChild(document.createElementNS(svg.namespaceURI, "g"));
    group.classList.add(part);
    group.append(...drawn.filter((each) => isAxis(each) === (part === "axes")));
  }
  // Plot labels each of its groups, which ARIA does not allow. The picture as a whole has the name.
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  svg.setAttribute("role", "img");
  return svg;
}
