import * as Plot from "@observablehq/plot";
import { max } from "d3";
import type { Fit, FittedPoint } from "../../cells/fit/fit.ts";
import { measured } from "../../formats/text/units.ts";
import type { Chart, ChartContext } from "./chart.ts";
import { axis, type Curve, lines } from "./marks.ts";

export const FITTED = "the fit";

export const fitChart: Omit<Chart<Fit>, "rows"> = {
  title: "Measured heights",

  plot({ jumps, worst }, context) {
    const points = jumps.flatMap((jump) => jump.points);
    const all = [...points, ...jumps.flatMap(({ arc }) => arc.points)];
    const curves = jumps.map(
      ({ arc }): Curve => ({
        tuning: FITTED,
        points: arc.points.map(({ seconds, height }) => [seconds, height]),
        describe: () => FITTED,
      }),
    );
    const at = { x: "seconds", y: "height" } as const;
    return {
      x: axis("Time", context.time, 1.03 * max(all, ({ seconds }) => seconds)!),
      y: axis("Height", context.length, 1.1 * max(all, ({ height }) => height)!),
      marks: [
        Plot.ruleY([0]),
        Plot.dot(points, { ...at, r: 2.5, strokeWidth: 1, strokeOpacity: 0.7 }),
        lines(curves, [], context),
        Plot.dot([worst], { ...at, r: 7, stroke: () => "var(--danger)" }),
        Plot.tip(points, Plot.pointer({ ...at, title: (point) => describe(point, context), fill: context.background })),
      ],
    };
  },
};

function describe({ line, height, error }: FittedPoint, { length }: ChartContext): string {
  const miss = `${measured(Math.abs(error), 3, length)} ${error < 0 ? "below" : "above"}`;
  return `line ${line}: ${measured(height, 3, length)}\nthe fit passes ${miss}`;
}
