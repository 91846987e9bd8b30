import * as Plot from "@observablehq/plot";
import { max } from "d3";
import type { SpeedCurve } from "../../cells/kinds/plot.ts";
import { measured, toShown } from "../../formats/text/units.ts";
import { moveNames } from "../../sim/measure/speed.ts";
import { type Chart, strokePatterns } from "./chart.ts";
import { axis, extent, heightFor, titled } from "./marks.ts";

type Curves = readonly SpeedCurve[];

const longest = (curves: Curves): number => max(curves, ({ points }) => points.at(-1)!.seconds)!;
const fastest = (curves: Curves): number => max(curves, ({ points }) => points[0]!.speed)!;
const placeOf = ({ inAir }: SpeedCurve): string => (inAir ? "air" : "ground");

export const speed: Chart<Curves> = {
  title: "Running speed against time",
  legend: () => ({ ground: "solid", air: "dashed" }),

  plot(curves, context, before = curves) {
    const top = extent(curves, before, fastest);
    const end = extent(curves, before, longest);
    const spots = curves.flatMap((curve) => curve.points.map((point) => ({ ...point, curve })));
    const at = { x: "seconds", y: "speed" } as const;
    const line = (curve: SpeedCurve, style: Plot.LineOptions): Plot.Markish =>
      // On the ground a change always finishes, and the speed then holds.
      Plot.line(curve.inAir ? curve.points : [...curve.points, { ...curve.points.at(-1)!, seconds: end }], {
        ...at,
        fx: () => curve.move,
        stroke: () => context.colourOf(curve.tuning),
        strokeDasharray: curve.inAir ? strokePatterns.dashed : undefined,
        ...style,
      });
    const title = ({ curve, seconds, speed }: (typeof spots)[number]): string =>
      `${curve.tuning}, ${placeOf(curve)}\n${measured(speed, 2, context.speed)} after ${measured(seconds, 3, context.time)}`;
    return {
      height: heightFor(curves),
      x: { ...axis("Time", context.time, end), ticks: context.width / 200 },
      y: axis("Speed", context.speed, top, -top),
      fx: { domain: moveNames, axis: null },
      marks: [
        Plot.ruleY([0]),
        Plot.text(moveNames, { fx: Plot.identity, frameAnchor: "bottom-left", dx: 6, dy: -6, fontWeight: 600 }),
        before === curves ? [] : before.map((curve) => line(curve, { className: "trace", strokeOpacity: 0.25 })),
        curves.toReversed().map((curve) => line(curve, { className: "curve", strokeWidth: 2 })),
        Plot.tip(
          spots,
          Plot.pointer({
            ...at,
            fx: ({ curve }) => curve.move,
            title: Plot.identity,
            format: { title },
            fill: context.background,
          }),
        ),
      ],
    };
  },

  rows: (curves, { time, speed }) => [
    ["tuning", "move", "place", titled("time", time), titled("speed", speed)],
    ...curves.flatMap((curve) =>
      curve.points.map((point) => [
        ...[curve.tuning, curve.move, placeOf(curve)],
        ...[toShown(point.seconds, time), toShown(point.speed, speed)],
      ]),
    ),
  ],
};
