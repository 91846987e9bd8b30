import * as Plot from "@observablehq/plot";
import { max } from "d3";
import type { HoldCurve } from "../../cells/kinds/plot.ts";
import { measured, toShown } from "../../formats/text/units.ts";
import type { Chart, ChartContext } from "./chart.ts";
import { clearLabels } from "./clear-labels.ts";
import { axis, type Curve, extent, heightFor, hoverValues, isCrowded, labels, lines, titled } from "./marks.ts";

type Holds = readonly HoldCurve[];

const longest = (holds: Holds): number => max(holds, ({ points }) => points.at(-1)!.seconds)!;
const highest = (holds: Holds): number => max(holds, ({ points }) => points.at(-1)!.height)!;

export const apexByHold: Chart<Holds> = {
  title: "Apex against how long the button is held",

  plot(holds, context, before) {
    const end = extent(holds, before, longest);
    const curves = curvesOf(holds, end, context);
    const ends = (at: number, word: string): Parameters<typeof labels>[0] =>
      holds.map(({ tuning, points }) => {
        const { seconds, height } = points.at(at)!;
        return { tuning, x: seconds, y: height, text: `${word} ${measured(height, 2, context.length)}` };
      });
    const size = { width: end, height: extent(holds, before, highest), heightPx: heightFor(holds) };
    return {
      height: size.heightPx,
      x: axis("Button held", context.time, end),
      y: axis("Apex", context.length, size.height),
      marks: [
        Plot.ruleY([0]),
        lines(curves, before && curvesOf(before, end, context), context),
        labels(isCrowded(holds) ? [] : ends(0, "tap"), context, { textAnchor: "start", dy: 14 }),
        clearLabels(ends(-1, "held"), curves, size, context),
        hoverValues(curves, context),
      ],
    };
  },

  rows: (holds, { length, time }) => [
    ["tuning", "ticks", titled("held", time), titled("apex", length)],
    ...holds.flatMap(({ tuning, points }) =>
      points.map(({ ticks, seconds, height }) => [tuning, ticks, toShown(seconds, time), toShown(height, length)]),
    ),
  ],
};

/** Past its last point a longer press changes nothing, so each curve runs on level to the `end` of the axis. */
function curvesOf(holds: Holds, end: number, { length, time }: ChartContext): Curve[] {
  return holds.map(({ tuning, points }) => ({
    tuning,
    points: [...points, { ...points.at(-1)!, seconds: end }].map(({ seconds, height }) => [seconds, height]),
    describe(index) {
      const { ticks, seconds, height } = points[index] ?? points.at(-1)!;
      const press = `${measured(seconds, 3, time)} (${ticks === 1 ? "1 tick" : `${ticks} ticks`})`;
      return `${tuning}\nheld ${press}${index < points.length - 1 ? "" : " or longer"}\npeaks at ${measured(height, 2, length)}`;
    },
  }));
}
