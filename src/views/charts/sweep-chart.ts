import * as Plot from "@observablehq/plot";
import { max } from "d3";
import type { SweepData } from "../../cells/kinds/sweep-plot.ts";
import { measures } from "../../cells/measures/measures.ts";
import type { Swept } from "../../cells/measures/measuring.ts";
import { offScale, questionText, readingText, scaleFor } from "../../cells/measures/wording.ts";
import { exact, scaleOf, toShown, type Units } from "../../formats/text/units.ts";
import { constants } from "../../sim/tuning/constants.ts";
import type { Chart } from "./chart.ts";
import { axis, type Curve, labels, lines, titled } from "./marks.ts";

/** Readings that no scale holds, such as death, are drawn this far above the highest that one does. */
const HEADROOM = 1.25;

/** What is on show: the last curves to arrive, or empty axes until some do. */
export const drawnOf = (data: SweepData): Swept => data.swept ?? { ...data, curves: [] };

/** Where each reading is drawn, with NaN for a gap, and the top of the axis. */
export function heightsOf({ question, curves }: Swept): { heights: number[][]; top: number } {
  const isOnScale = (reading: number): boolean => !offScale(question.measure, reading);
  const top =
    HEADROOM * (max(curves, ({ readings }) => max(readings.filter((each) => isOnScale(each ?? 0)) as number[])) || 1);
  const heightOf = (reading: number | undefined): number =>
    reading === undefined ? NaN : isOnScale(reading) ? reading : top;
  return { heights: curves.map(({ readings }) => readings.map(heightOf)), top };
}

export function sweepChart(data: SweepData, units: Units): Chart<SweepData> {
  const swept = drawnOf(data);
  const { question, constant, values, curves } = swept;
  const { measure } = question;
  const [across, up] = [scaleOf(constants[constant].unit, { ...units, inBodies: false }), scaleFor(measure, units)];
  const [low, high] = [values[0]!, values.at(-1)!];

  const describe = (index: number): string =>
    [
      `${constant} ${exact(values[index]!, across)}`,
      ...curves.map(({ tuning, readings }) => {
        const reading = readings[index];
        return `${tuning}: ${reading === undefined ? "no reading" : readingText(measure, reading, units)}`;
      }),
    ].join("\n");

  return {
    title: `${questionText(question)} against ${constant}`,

    plot({ current }, context) {
      const { heights, top } = heightsOf(swept);
      const drawn = curves.map(
        ({ tuning }, at): Curve => ({ tuning, points: values.map((x, index) => [x, heights[at]![index]!]), describe }),
      );
      const marks = (constant === data.constant ? current : []).map(({ tuning, value }) => ({
        tuning,
        x: Math.min(Math.max(value, low), high),
        y: 0,
        text: `${value < low ? "← " : ""}${exact(value, across)}${value > high ? " →" : ""}`,
      }));
      const isOnLeft = ({ x }: Readonly<{ x: number }>): boolean => x < low + 0.8 * (high - low);
      const beyond = curves.flatMap(({ tuning, readings }) => {
        const first = readings.findIndex((reading) => offScale(measure, reading ?? 0));
        return first < 0 ? [] : [{ tuning, x: values[first]!, y: top, text: offScale(measure, readings[first]!)! }];
      });
      const isWhole = measures[measure].digits === 0 && up.factor === 1 && !units.inBodies;
      const tipAt = (index: number): number => max(heights, (each) => each[index]) ?? 0;
      return {
        x: axis(constant, across, high, low),
        y: { ...axis(measures[measure].title, up, top), ticks: isWhole ? Math.min(Math.floor(top), 5) : 5 },
        marks: [
          Plot.ruleY([0]),
          Plot.ruleX(marks.toReversed(), {
            x: "x",
            stroke: ({ tuning }) => context.colourOf(tuning),
            strokeDasharray: "3 3",
          }),
          lines(drawn, [], context),
          labels(marks.filter(isOnLeft), context, { textAnchor: "start", dx: 10, dy: -10 }),
          labels(
            marks.filter((mark) => !isOnLeft(mark)),
            context,
            { textAnchor: "end", dx: -10, dy: -10 },
          ),
          labels(beyond, context, { textAnchor: "start", dx: 4, dy: 10 }),
          Plot.tip(
            curves.length > 0 ? [...values.keys()] : [],
            Plot.pointerX({
              x: (index) => values[index],
              y: tipAt,
              title: Plot.identity,
              format: { title: describe },
              maxRadius: context.width,
              fill: context.background,
            }),
          ),
        ],
      };
    },

    rows: () => [
      ["tuning", titled(constant, across), titled(measure, up)],
      ...curves.flatMap(({ tuning, readings }) =>
        readings.map((reading, index) => [
          tuning,
          toShown(values[index]!, across),
          reading === undefined ? undefined : toShown(reading, up),
        ]),
      ),
    ],
  };
}
