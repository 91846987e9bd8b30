import * as Plot from "@observablehq/plot";
import { max } from "d3";
import type { FallCurve } from "../../cells/kinds/plot.ts";
import { measured, toShown } from "../../formats/text/units.ts";
import { damageText } from "../../formats/text/wording.ts";
import type { Chart, ChartContext } from "./chart.ts";
import { axis, type Curve, extent, hoverValues, type Label, labels, lines, titled } from "./marks.ts";

type Falls = readonly FallCurve[];

const longest = (falls: Falls): number => max(falls, ({ points }) => points.at(-1)!.seconds)!;
const deepest = (falls: Falls): number => max(falls, ({ points }) => Math.floor(points.at(-1)!.tiles))!;

export const fallHeight: Chart<Falls> = {
  title: "Fall height against time",

  plot(falls, context, before) {
    const curves = curvesOf(falls, context);
    const tiersOf = ({ tuning, tiers }: FallCurve): Label[] =>
      tiers.map(({ tiles, damage, seconds }) => ({
        tuning,
        x: seconds,
        y: tiles,
        text: `${damageText(damage)} after ${measured(seconds, 2, context.time)}`,
      }));
    const tiers = falls.flatMap(tiersOf).reverse();
    const colour = ({ tuning }: Label): string => context.colourOf(tuning);
    return {
      height: 280,
      x: axis("Time falling", context.time, extent(falls, before, longest)),
      y: axis("Fallen", context.length, Math.max(deepest(falls), deepest(before ?? falls)) + 1),
      marks: [
        Plot.ruleY([0]),
        Plot.ruleX(tiers, { x: "x", y1: 0, y2: "y", stroke: colour, strokeOpacity: 0.4, strokeDasharray: "2 3" }),
        lines(curves, before && curvesOf(before, context), context),
        Plot.dot(tiers, { x: "x", y: "y", fill: colour, stroke: context.background, r: 4.5 }),
        // Tunings take turns at the two sides of the curve, since they often share a tier's height.
        falls.map((fall, index) =>
          labels(
            tiersOf(fall),
            context,
            index % 2 === 0 ? { textAnchor: "start", dx: 9, dy: 7 } : { textAnchor: "end", dx: -7, dy: -7 },
          ),
        ),
        hoverValues(curves, context),
      ],
    };
  },

  rows: (falls, { length, time }) => [
    ["tuning", "tick", titled("time", time), titled("fallen", length), "damage"],
    ...falls.flatMap(({ tuning, points }) =>
      points.map(({ tick, seconds, tiles, damage }) => [
        tuning,
        tick,
        toShown(seconds, time),
        toShown(tiles, length),
        damage,
      ]),
    ),
  ],
};

function curvesOf(falls: Falls, { length, time }: ChartContext): Curve[] {
  return falls.map(({ tuning, points }) => ({
    tuning,
    points: points.map(({ seconds, tiles }) => [seconds, tiles]),
    describe(index) {
      const { seconds, tiles, damage } = points[index]!;
      return `${tuning}\n${measured(tiles, 2, length)} in ${measured(seconds, 3, time)}: ${damageText(damage)}`;
    },
  }));
}
