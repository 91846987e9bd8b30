import * as Plot from "@observablehq/plot";
import { range } from "d3";
import type { ChartContext } from "./chart.ts";
import { type Curve, distinct, type Label, labels, MARGINS } from "./marks.ts";

/** Where the two axes end, in their own values, and how many pixels high the chart is. */
export type PlotSize = Readonly<{ width: number; height: number; heightPx: number }>;
/** In pixels, upward from the origin. */
type Box = Readonly<{ left: number; right: number; bottom: number; top: number }>;

const LETTER_PX = 6.2;
const HALF_LINE_PX = 7;
/** Far enough above its point to clear a handle there. */
const LIFT_PX = 15;
const SLIDE_PX = 6;

/** Labels that no curve crosses. Each is above its point if it can be, or else level with it on a dotted line, or nearby. */
export function clearLabels(
  all: readonly Label[],
  curves: readonly Curve[],
  size: PlotSize,
  context: ChartContext,
): Plot.Markish {
  const widthPx = context.width - MARGINS.marginLeft - MARGINS.marginRight;
  const heightPx = size.heightPx - MARGINS.marginTop - MARGINS.marginBottom;
  const [across, up] = [widthPx / size.width, heightPx / size.height];
  const taken: Box[] = curves.flatMap(({ points }) =>
    points.slice(1).map(([x, y], index) => {
      const [fromX, fromY] = points[index]!;
      return { left: fromX * across, right: x * across, bottom: Math.min(y, fromY) * up, top: Math.max(y, fromY) * up };
    }),
  );

  const place = (label: Label): Label & Readonly<{ from: number; lineTo?: number }> => {
    const half = (label.text.length * LETTER_PX) / 2;
    const boxAt = (x: number, y: number): Box => ({
      left: x - half,
      right: x + half,
      bottom: y - HALF_LINE_PX,
      top: y + HALF_LINE_PX,
    });
    const [x, y] = [label.x * across, label.y * up];
    const above = boxAt(Math.max(x, half), y + LIFT_PX);
    const further = range(x + LIFT_PX + half, widthPx - half, SLIDE_PX);
    const level = further.map((middle) => boxAt(middle, y));
    const others = [boxAt(Math.max(x, half), y - LIFT_PX), ...further.map((middle) => boxAt(middle, y + LIFT_PX))];
    const box = [above, ...level, ...others].find((each) => !taken.some((other) => overlap(each, other))) ?? above;
    taken.push(box);
    const middle = { x: (box.left + half) / across, y: (box.bottom + HALF_LINE_PX) / up };
    return { ...label, ...middle, from: label.x, ...(level.includes(box) && { lineTo: box.left / across }) };
  };

  const placed = distinct(all).map(place);
  return [
    Plot.ruleY(
      placed.filter(({ lineTo }) => lineTo !== undefined),
      { x1: "from", x2: "lineTo", y: "y", stroke: ({ tuning }) => context.colourOf(tuning), strokeDasharray: "1 3" },
    ),
    labels(placed, context, { className: "apex-label" }),
  ];
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
