import * as Plot from "@observablehq/plot";
import { max } from "d3";
import type { Jump } from "../../cells/kinds/plot.ts";
import { measured, toShown } from "../../formats/text/units.ts";
import { apexDots, apexHandle, apexLabels } from "./apexes.ts";
import type { Chart, ChartContext } from "./chart.ts";
import { axis, type Curve, extent, heightFor, hoverValues, lines, titled } from "./marks.ts";

type Jumps = readonly Jump[];

const longest = (jumps: Jumps): number => max(jumps, ({ arc }) => arc.landing.seconds)!;
const highest = (jumps: Jumps): number => max(jumps, ({ arc, target }) => Math.max(arc.apex.height, target))!;

export const jumpHeight: Chart<Jumps> = {
  title: "Height against time",
  legend: () => ({ held: "solid", tap: "dashed" }),

  plot(jumps, context, before) {
    const curves = curvesOf(jumps, context);
    const size = {
      width: extent(jumps, before, longest),
      height: extent(jumps, before, highest),
      heightPx: heightFor(jumps),
    };
    return {
      height: size.heightPx,
      x: axis("Time", context.time, size.width),
      y: axis("Height", context.length, size.height),
      marks: [
        Plot.ruleY([0]),
        lines(curves, before && curvesOf(before, context), context),
        apexDots(jumps, "seconds", context),
        apexLabels(jumps, "seconds", context, curves, size),
        hoverValues(curves, context),
      ],
    };
  },

  rows: (jumps, { length, time }) => [
    ["tuning", "press", titled("time", time), titled("height", length)],
    ...jumps.flatMap(({ tuning, press, arc }) =>
      arc.points.map(({ seconds, height }) => [tuning, press, toShown(seconds, time), toShown(height, length)]),
    ),
  ],

  handles: (jumps) => jumps.map((jump) => apexHandle(jump, "seconds")),
};

function curvesOf(jumps: Jumps, { length, time }: ChartContext): Curve[] {
  return jumps.map(({ tuning, press, arc: { points } }) => ({
    tuning,
    lineStyle: press === "tap" ? "dashed" : "solid",
    points: points.map(({ seconds, height }) => [seconds, height]),
    describe(index) {
      const { seconds, height } = points[index]!;
      return `${tuning}, ${press}\n${measured(height, 2, length)} up after ${measured(seconds, 3, time)}`;
    },
  }));
}
