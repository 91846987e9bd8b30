import * as Plot from "@observablehq/plot";
import { create, line as pathThrough } from "d3";
import { dequal } from "dequal";
import type { Scale } from "../../formats/text/units.ts";
import { type ChartContext, type LineStyle, strokePatterns } from "./chart.ts";

// What the charts are made of. Positions are in tiles and seconds; only an axis knows the units shown.

export const MARGINS = { marginTop: 24, marginRight: 16, marginBottom: 34, marginLeft: 44 } as const;

const GROWTH = 1.25;

/** With more than two tunings a chart grows taller, and labels only its held jumps. */
export const isCrowded = (parts: readonly Readonly<{ tuning: string }>[]): boolean =>
  new Set(parts.map(({ tuning }) => tuning)).size > 2;
export const heightFor = (parts: Parameters<typeof isCrowded>[0]): number => (isCrowded(parts) ? 340 : 230);

export const titled = (title: string, { label }: Scale): string => (label ? `${title} (${label})` : title);

export function axis(title: string, scale: Scale, most: number, least = 0): Plot.ScaleOptions {
  return {
    label: titled(title, scale),
    domain: [least * scale.factor, most * scale.factor],
    transform: (value: number) => value * scale.factor,
    grid: true,
    tickSize: 0,
  };
}

export const pixelOn = ({ apply, transform }: Plot.Scale, value: number): number => apply(transform?.(value) ?? value);

/** The end of an axis, with room to spare. During a drag it stays put for as long as the curves still fit. */
export function extent<Data>(data: Data, before: Data | undefined, most: (data: Data) => number): number {
  return grownToFit(most(before ?? data) * 1.2, most(data));
}

/** It grows in steps, so that most frames of a drag keep their axes. */
export function grownToFit(size: number, needed: number): number {
  return size > 0 && needed > size
    ? size * GROWTH ** Math.ceil(Math.log(needed / size) / Math.log(GROWTH))
    : Math.max(size, needed);
}

type Point = readonly [x: number, y: number];
export type Curve = Readonly<{
  tuning: string;
  lineStyle?: LineStyle;
  points: readonly Point[];
  /** What hovering near a point says. */
  describe(index: number): string;
}>;

/** A line for each curve, the first on top, over a faint trace of where the lines were before the drag. */
export function lines(curves: readonly Curve[], before: readonly Curve[] = [], context: ChartContext): Plot.Markish {
  // A curve that lies exactly under others is drawn wider, so that it still shows.
  const coverings = (all: readonly Curve[], index: number): number =>
    new Set(
      all
        .slice(0, index)
        .flatMap(({ tuning, points }) =>
          tuning !== all[index]!.tuning && dequal(points, all[index]!.points) ? [tuning] : [],
        ),
    ).size;
  const moved = before.filter(
    ({ points }, index) => !dequal(points, curves[index]?.points) && !coverings(before, index),
  );
  return [
    curves
      .map((curve, index) => {
        const covered = coverings(curves, index);
        return line(curve, context, { kind: "curve", width: 2 + 4 * covered, opacity: covered ? 0.3 : 1 });
      })
      .concat(moved.map((curve) => line(curve, context, { kind: "trace", width: 1.5, opacity: 0.25 })))
      .reverse(),
  ];
}

type Stroke = Readonly<{ kind: "curve" | "trace"; width: number; opacity: number }>;

/** Draws what `Plot.line` would, without its work on channels, which was most of the cost of a chart in a drag. */
function line(
  { tuning, lineStyle = "solid", points }: Curve,
  context: ChartContext,
  stroke: Stroke,
): Plot.RenderFunction {
  return (_, { scales: { x, y } }) => {
    const path = pathThrough<Point>(
      ([across]) => pixelOn(x!, across),
      ([, up]) => pixelOn(y!, up),
    );
    path.defined(([, up]) => !Number.isNaN(up)).digits(1);
    const group = create("svg:g").attr("class", stroke.kind);
    group
      .append("path")
      .attr("d", path(points))
      .attr("fill", "none")
      .attr("stroke", context.colourOf(tuning))
      .attr("stroke-width", stroke.width)
      .attr("stroke-opacity", stroke.opacity)
      .attr("stroke-dasharray", strokePatterns[lineStyle] ?? null)
      .attr("stroke-linecap", "round")
      .attr("stroke-linejoin", "round");
    return group.node() as SVGElement;
  };
}

export function hoverValues(curves: readonly Curve[], context: ChartContext): Plot.Markish {
  const spots = curves.flatMap((curve) => curve.points.map(([x, y], index) => ({ x, y, index, curve })));
  // There are hundreds of points, so one is described only when it is pointed at.
  const title = ({ curve, index }: (typeof spots)[number]): string => curve.describe(index);
  return Plot.tip(
    spots,
    Plot.pointer({ x: "x", y: "y", title: Plot.identity, format: { title }, fill: context.background }),
  );
}

export type Label = Readonly<{ tuning: string; x: number; y: number; text: string }>;

/** Text in each tuning's colour. What several tunings say at one spot is said once. */
export function labels(all: readonly Label[], context: ChartContext, options: Plot.TextOptions): Plot.Markish {
  if (all.length === 0) return null;
  const fill = ({ tuning }: Label): string => context.colourOf(tuning);
  return Plot.text(distinct(all), {
    x: "x",
    y: "y",
    text: "text",
    fill,
    stroke: context.background,
    fontWeight: 550,
    ...options,
  });
}

export const distinct = (all: readonly Label[]): Label[] =>
  all.filter(
    ({ x, y, text }, index) =>
      all.findIndex((other) => other.x === x && other.y === y && other.text === text) === index,
  );
