import * as Plot from "@observablehq/plot";
import { max, range } from "d3";
import { type JumpArcs, LEDGE_HEIGHTS } from "../../cells/kinds/plot.ts";
import { fixed, measured, toShown } from "../../formats/text/units.ts";
import { apexDots, apexHandle, apexLabels } from "./apexes.ts";
import type { Chart, ChartContext, LineStyle } from "./chart.ts";
import { axis, type Curve, grownToFit, hoverValues, isCrowded, labels, lines, MARGINS, titled } from "./marks.ts";

/** Tiles between the longest jump's landing and the first ledge. */
const RUN_OUT = 0.75;
/** Where grid lines would be closer than this, every other one is left out. */
const CLOSEST_LINES_PX = 20;

export const jumpArcs: Chart<JumpArcs> = {
  title: "Jump arcs",
  legend: (data): Record<string, LineStyle> =>
    distinctJumps(data).some(isRunning) ? { walk: "solid", run: "dashed" } : {},

  plot(data, context, before) {
    const { across, up, height } = frame(data, before, context.width);
    const spacing = 2 ** Math.max(Math.ceil(Math.log2((across * CLOSEST_LINES_PX) / context.width)), 0);
    const gridTo = (end: number): Plot.ScaleOptions => ({
      ticks: range(0, end + 1e-9, spacing).map((tiles) => tiles * context.length.factor),
      tickFormat: String,
    });
    const curves = curvesOf(data, context);
    const jumps = distinctJumps(data);
    const size = { width: across, height: up, heightPx: height };
    return {
      height,
      x: { ...axis("Distance", context.length, across), ...gridTo(across) },
      y: { ...axis("Height", context.length, up), ...gridTo(up) },
      marks: [
        data.reaches.length > 0 ? ledges(data, Math.floor(across) - LEDGE_HEIGHTS.length, context) : null,
        Plot.ruleY([0]),
        lines(curves, before && curvesOf(before, context), context),
        apexDots(jumps, "distance", context),
        apexLabels(data.jumps.filter(isRunning), "distance", context, curves, size),
        hoverValues(curves, context),
      ],
    };
  },

  rows: ({ jumps }, { length, time }) => [
    ["tuning", "press", "gait", titled("time", time), titled("distance", length), titled("height", length)],
    ...jumps.flatMap(({ tuning, press, gait, arc }) =>
      arc.points.map(({ seconds, distance, height }) => [
        ...[tuning, press, gait],
        ...[toShown(seconds, time), toShown(distance, length), toShown(height, length)],
      ]),
    ),
  ],

  handles: (data) => distinctJumps(data).map((jump) => apexHandle(jump, "distance", ` at a ${jump.gait}`)),
};

const isRunning = ({ gait }: JumpArcs["jumps"][number]): boolean => gait === "run";

/** With no run button, a running jump is the walking one over again. */
function distinctJumps({ jumps }: JumpArcs): JumpArcs["jumps"] {
  return jumps.filter(
    (jump) =>
      !isRunning(jump) ||
      !jumps.some(
        (walk) =>
          !isRunning(walk) &&
          walk.tuning === jump.tuning &&
          walk.press === jump.press &&
          walk.arc.landing.distance === jump.arc.landing.distance,
      ),
  );
}

/** How many tiles to show each way so that a tile is square. The chart's size never depends on a constant. */
function frame(
  data: JumpArcs,
  before: JumpArcs | undefined,
  width: number,
): Record<"across" | "up" | "height", number> {
  const widthPx = width - MARGINS.marginLeft - MARGINS.marginRight;
  const heightPx = Math.round(Math.min(Math.max(widthPx / 2, 120), 198) * (isCrowded(data.jumps) ? 1.5 : 1));
  const longest = ({ jumps }: JumpArcs): number => max(jumps, ({ arc }) => arc.landing.distance)!;
  const highest = ({ jumps, reaches }: JumpArcs): number =>
    Math.max(
      ...jumps.map(({ arc, target }) => Math.max(arc.apex.height, target)),
      ...reaches.map(({ hands }) => hands ?? 0),
    );
  const settled = before ?? data;
  const across = Math.ceil(grownToFit(Math.ceil(longest(settled) + RUN_OUT), longest(data))) + LEDGE_HEIGHTS.length;
  const up = grownToFit(Math.max(highest(settled), ...LEDGE_HEIGHTS) * 1.12, highest(data));
  const tilePx = Math.min(widthPx / across, heightPx / up);
  return {
    across: widthPx / tilePx + 1e-9,
    up: heightPx / tilePx,
    height: heightPx + MARGINS.marginTop + MARGINS.marginBottom,
  };
}

function curvesOf(data: JumpArcs, { length, time }: ChartContext): Curve[] {
  return distinctJumps(data).map(({ tuning, press, gait, arc: { points } }) => ({
    tuning,
    lineStyle: gait === "run" ? "dashed" : "solid",
    points: points.map(({ distance, height }) => [distance, height]),
    describe(index) {
      const { seconds, distance, height } = points[index]!;
      return [
        `${tuning}, ${press} at a ${gait}`,
        `${measured(height, 2, length)} up, ${measured(distance, 2, length)} along`,
        `after ${measured(seconds, 3, time)}`,
      ].join("\n");
    },
  }));
}

/** A stair of ledges that begins at `left`, each saying how a held jump gets onto it, under the hands' reach. */
function ledges({ reaches }: JumpArcs, left: number, context: ChartContext): Plot.Markish {
  const right = left + LEDGE_HEIGHTS.length;
  const isNarrow = context.width / right < 50;
  const verdict = ({ hop, grab }: JumpArcs["reaches"][number], ledge: number): string =>
    ledge <= hop ? "hop" : ledge <= grab ? "grab" : isNarrow ? "no" : "too high";
  const hands = reaches.flatMap(({ tuning, hands }) =>
    hands === undefined
      ? []
      : [{ tuning, x: left - 0.5, y: hands, text: `hands reach ${fixed(hands, 2, context.length)}` }],
  );
  return [
    Plot.rect(LEDGE_HEIGHTS, {
      x1: (ledge) => left + ledge - 1,
      x2: (ledge) => left + ledge,
      y1: 0,
      y2: Plot.identity,
      fillOpacity: 0.13,
      inset: 0.5,
    }),
    reaches.map((reach, row) => {
      const differing = LEDGE_HEIGHTS.filter(
        (ledge) => row === 0 || verdict(reach, ledge) !== verdict(reaches[0]!, ledge),
      );
      const verdicts = differing.map((y) => ({
        tuning: reach.tuning,
        x: left + y - 0.5,
        y: 0,
        text: verdict(reach, y),
      }));
      return labels(verdicts, context, {
        dy: -10 - 13 * row,
        stroke: "none",
        fontSize: context.width / right < 32 ? 9 : undefined,
      });
    }),
    Plot.ruleY(hands.toReversed(), {
      x1: "x",
      x2: right,
      y: "y",
      stroke: ({ tuning }) => context.colourOf(tuning),
      strokeDasharray: "2 3",
      strokeWidth: 1.5,
    }),
    labels(hands, context, { textAnchor: "end", dx: -4 }),
  ];
}
