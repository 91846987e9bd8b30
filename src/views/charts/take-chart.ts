import * as Plot from "@observablehq/plot";
import { max, min, scaleLinear } from "d3";
import type { Sample, TakePlotData } from "../../cells/kinds/take-plot.ts";
import { measured, type Scale, scaleOf, toShown, type Units } from "../../formats/text/units.ts";
import type { Chart } from "./chart.ts";
import { axis, type Curve, hoverValues, lines, titled } from "./marks.ts";

/** Of a panel's third of the chart, the share that its curves may fill. The rest holds its title. */
const FILL = 0.72;

type Panel = Readonly<{ key: Exclude<keyof Sample, "seconds">; title: string; scale: Scale }>;

/** Three panels on one time axis. They share a drawing, and so a file, by each taking a third of a y from 0 to 3. */
export function takeChart(take: string, units: Units): Chart<TakePlotData> {
  const [length, speed, time] = [scaleOf("tiles", units), scaleOf("tiles/s", units), scaleOf("s", units)];
  const panels: readonly Panel[] = [
    { key: "height", title: "Height", scale: length },
    { key: "across", title: "Speed to the right", scale: speed },
    { key: "up", title: "Speed upward", scale: speed },
  ];

  return {
    title: `Height and speed in ${take}`,

    plot(data, context, before) {
      const samples = [data, before ?? data].flatMap(({ traces }) => traces.flatMap((trace) => trace.samples));
      const drawn = panels.map(({ key, title, scale }, index) => {
        const shown = (sample: Sample): number => sample[key] * scale.factor;
        const [low, high] = [Math.min(min(samples, shown)!, 0), Math.max(max(samples, shown)!, scale.factor)];
        const floor = panels.length - 1 - index;
        const y = scaleLinear([low, high], [floor, floor + FILL]).nice(3);
        const curvesOf = ({ traces }: TakePlotData): Curve[] =>
          traces.map(({ tuning, samples }) => ({
            tuning,
            points: samples.map((sample) => [sample.seconds, y(shown(sample))]),
            describe: (at) =>
              `${tuning}, after ${measured(samples[at]!.seconds, 3, time)}\n${title} ${measured(samples[at]![key], 2, scale)}`,
          }));
        const curves = curvesOf(data);
        const ticks = y.ticks(3);
        const marks = [
          Plot.ruleY(ticks, { y, strokeOpacity: (tick) => (tick === 0 ? 0.6 : 0.1) }),
          Plot.text(ticks, { y, text: y.tickFormat(3), frameAnchor: "left", textAnchor: "end", dx: -4 }),
          Plot.text([titled(title, scale)], { y: () => floor + FILL, frameAnchor: "left", dx: -40, dy: -13 }),
          lines(curves, before && curvesOf(before), context),
        ];
        return { curves, marks };
      });
      const curves = drawn.flatMap((panel) => panel.curves);
      return {
        height: 340,
        x: axis("Time", time, max(samples, ({ seconds }) => seconds) || 1),
        y: { domain: [0, panels.length - 1 + FILL], axis: null },
        marks: [drawn.map(({ marks }) => marks), hoverValues(curves, context)],
      };
    },

    rows: ({ traces }) => [
      ["tuning", titled("time", time), ...panels.map(({ title, scale }) => titled(title.toLowerCase(), scale))],
      ...traces.flatMap(({ tuning, samples }) =>
        samples.map((sample) => [
          tuning,
          toShown(sample.seconds, time),
          ...panels.map(({ key, scale }) => toShown(sample[key], scale)),
        ]),
      ),
    ],
  };
}
