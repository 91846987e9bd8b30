import * as Plot from "@observablehq/plot";
import type { Jump } from "../../cells/kinds/plot.ts";
import { exact, fixed } from "../../formats/text/units.ts";
import { APEX_TOLERANCE } from "../../sim/tuning/launch.ts";
import type { ChartContext, Handle } from "./chart.ts";
import { clearLabels, type PlotSize } from "./clear-labels.ts";
import { type Curve, isCrowded, labels } from "./marks.ts";

// The apexes of jumps, drawn against distance or against time.

type Along = "distance" | "seconds";

export function apexDots(jumps: readonly Jump[], along: Along, context: ChartContext): Plot.Markish {
  return Plot.dot(jumps.toReversed(), {
    x: ({ arc }: Jump) => arc.apex[along],
    y: ({ arc }: Jump) => arc.apex.height,
    fill: ({ tuning }: Jump) => context.colourOf(tuning),
    r: 3,
  });
}

/** Each apex's height, and a rule at any target that was missed. */
export function apexLabels(
  jumps: readonly Jump[],
  along: Along,
  context: ChartContext,
  curves: readonly Curve[],
  size: PlotSize,
): Plot.Markish {
  const isFixed = ({ tuning, arc }: Jump): boolean =>
    jumps.every((other) => other.tuning !== tuning || other.arc.apex.height === arc.apex.height);
  const named = jumps.filter((jump) => jump.press === "held" || !(isCrowded(jumps) || isFixed(jump)));
  const reached = named.map(({ tuning, press, arc: { apex } }) => ({
    tuning,
    x: apex[along],
    y: apex.height,
    text: `${press} ${fixed(apex.height, 2, context.length)}`,
  }));
  const missed = jumps
    .filter(({ target, arc }) => Math.abs(target - arc.apex.height) > APEX_TOLERANCE)
    .map(({ tuning, press, target }) => ({
      tuning,
      x: 0,
      y: target,
      text: `${press} target ${exact(target, context.length)}`,
    }));
  return [
    Plot.ruleY(missed, { y: "y", strokeDasharray: "2 3", strokeOpacity: 0.6 }),
    labels(missed, context, { textAnchor: "start", dx: 4, dy: -7 }),
    clearLabels(reached, curves, size, context),
  ];
}

export function apexHandle({ tuning, press, arc: { apex } }: Jump, along: Along, when = ""): Handle {
  return {
    tuning,
    key: `jump_apex_${press}`,
    label: `Apex of ${tuning}'s ${press === "tap" ? "tapped" : "held"} jump${when}`,
    x: apex[along],
    y: apex.height,
  };
}
