import * as Plot from "@observablehq/plot";
import { max } from "d3";
import type { FallCurve } from "../../cells/kinds/plot.ts";
import { measured, toShown } from "../../formats/text/units.ts";
import { damageText } from "../../formats/text/wording.ts";
import type { Chart, Sheet } from "./chart.ts";
import { axis, type Curve, extent, hoverValues, type Label, labels, lines, titled } from "./marks.ts";

type Falls = readonly FallCurve[];

const longest = (falls: Falls): number => max(falls, ({ points }) => points.at(-1)!.seconds)!;
const deepest = (falls: Falls): number => max(falls, ({ points }) => Math.floor(points.at(-1)!.tiles))!;

export const fallHeight: Chart<Falls> = {
  title: "Fall height against time",

  plot(falls, sheet, before) {
    const curves = curvesOf(falls, sheet);
    const tiersOf = ({ tuning, tiers }: FallCurve): Label[] =>
      tiers.map(({ tiles, damage, seconds }) => ({
        tuning,
        x: seconds,
        y: tiles,
        text: `${damageText(damage)} after ${measured(seconds, 2, sheet.time)}`,
      }));
    const tiers = falls.flatMap(tiersOf).reverse();
    const colour = ({ tuning }: Label): string => sheet.colourOf(tuning);
    return {
      height: 280,
      x: axis("Time falling", sheet.time, extent(falls, before, longest)),
      y: axis("Fallen", sheet.length, Math.max(deepest(falls), deepest(before ?? falls)) + 1),
      marks: [
        Plot.ruleY([0]),
        Plot.ruleX(tiers, { x: "x", y1: 0, y2: "y", stroke: colour, strokeOpacity: 0.4, strokeDasharray: "2 3" }),
        lines(curves, before && curvesOf(before, sheet), sheet),
        Plot.dot(tiers, { x: "x", y: "y", fill: colour, stroke: sheet.paper, r: 4.5 }),
        // Tunings take turns at the two sides of the curve, since they often share a tier's height.
        falls.map((fall, index) =>
          labels(
            tiersOf(fall),
            sheet,
            index % 2 === 0 ? { textAnchor: "start", dx: 9, dy: 7 } : { textAnchor: "end", dx: -7, dy: -7 },
          ),
        ),
        hoverValues(curves, sheet),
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

function curvesOf(falls: Falls, { length, time }: Sheet): Curve[] {
  return falls.map(({ tuning, points }) => ({
    tuning,
    points: points.map(({ seconds, tiles }) => [seconds, tiles]),
    describe(index) {
      const { seconds, tiles, damage } = points[index]!;
      return `${tuning}\n${measured(tiles, 2, length)} in ${measured(seconds, 3, time)}: ${damageText(damage)}`;
    },
  }));
}
