import * as Plot from "@observablehq/plot";
import { max } from "d3";
import type { Envelope } from "../../cells/kinds/plot.ts";
import { fixed, measured, toShown } from "../../formats/text/units.ts";
import type { Band, EdgePoint } from "../../sim/measure/envelope.ts";
import type { Chart, ChartContext, Handle } from "./chart.ts";
import { axis, type Curve, extent, hoverValues, labels, lines, MARGINS, titled } from "./marks.ts";
import { type Note, notesAbove } from "./notes.ts";

type Envelopes = readonly Envelope[];

const titles: Readonly<Record<Band["adds"], string>> = {
  jump: "jump",
  run: "with run",
  air_jump: "with air jump",
  dash: "with dash",
};
/** How opaque each band is. One that takes more moves is fainter. */
const shades: Readonly<Record<Band["adds"], number>> = { jump: 0.5, run: 0.33, air_jump: 0.19, dash: 0.08 };
const FRAME_PX = 230;
const LETTER_PX = 6;

export const reachEnvelope: Chart<Envelopes> = {
  title: "Reach envelope",

  plot(envelopes, context, before) {
    const notes = notesAbove(
      envelopes.map((envelope, index) => noteOn(envelope, index === 0, context)),
      titled("Height", context.length),
      context.width < 760 ? 2 : 1,
      context,
    );
    const across = extent(envelopes, before, (all) => max(edgesOf(all), ({ distance }) => distance)! * 0.9);
    const up = extent(envelopes, before, (all) => max(edgesOf(all), ({ height }) => height)!);
    const right = Math.max(across, ...edgesOf(envelopes).map(({ distance }) => distance));
    // In body heights each tuning stops at its own depth.
    const down = max(envelopes, ({ tiles }) => tiles)!;
    const curves = curvesOf(envelopes, context);
    const tilePx = (context.width - MARGINS.marginLeft - MARGINS.marginRight) / right;
    return {
      height: notes.marginTop + FRAME_PX + MARGINS.marginBottom,
      marginTop: notes.marginTop,
      x: axis("Distance from the takeoff", context.length, right),
      y: { ...axis("Height", context.length, up, -down), label: null },
      marks: [
        shading(envelopes[0]!, context),
        Plot.ruleY([0]),
        lines(curves, before && curvesOf(before, context), context),
        bandLabels(envelopes[0]!, tilePx, context),
        notes.mark,
        hoverValues(curves, context),
      ],
    };
  },

  rows: (envelopes, { length }) => [
    ["tuning", "band", titled("distance", length), titled("height", length)],
    ...envelopes.flatMap(({ tuning, bands }) =>
      bands.flatMap(({ adds, edge }) =>
        edge.map(({ distance, height }) => [tuning, adds, toShown(distance, length), toShown(height, length)]),
      ),
    ),
  ],

  handles: (envelopes) =>
    envelopes.flatMap(({ tuning, bands, dials }) =>
      bands.flatMap(({ adds, edge, across }): Handle[] => {
        const top = { tuning, x: edge[0]!.distance, y: edge[0]!.height };
        if (adds === "jump") return [{ ...top, key: "jump_apex_held", label: `Apex of ${tuning}'s held jump` }];
        if (adds === "air_jump") {
          const dial = { axis: "y", value: dials.airApex, perTile: 1 / dials.airJumps } as const;
          return [{ ...top, key: "air_jump_apex", label: `Height of ${tuning}'s air jump`, dial }];
        }
        const end = { tuning, x: Math.min(across, edge.at(-1)!.distance), y: 0 };
        if (adds === "run") {
          const dial = { axis: "x", value: dials.runSpeed, perTile: dials.runSpeed / end.x } as const;
          return [{ ...end, key: "run_speed", label: `Speed of ${tuning}'s run`, dial }];
        }
        const dial = { axis: "x", value: dials.dashDistance, perTile: 1 / dials.dashes } as const;
        return [{ ...end, key: "dash_distance", label: `Length of ${tuning}'s dash`, dial }];
      }),
    ),
};

const edgesOf = (envelopes: Envelopes): EdgePoint[] => envelopes.flatMap(({ bands }) => bands.at(-1)!.edge);

/** From above the takeoff, since a slower jump peaks anywhere nearer, to where the edge leaves the chart. */
function outline({ edge }: Band, depth: number): EdgePoint[] {
  const points = [{ distance: 0, height: edge[0]!.height }, ...edge];
  const below = points.findIndex(({ height }) => height < -depth);
  if (below < 1) return points;
  const [last, next] = [points[below - 1]!, points[below]!];
  const share = (last.height + depth) / (last.height - next.height);
  return [
    ...points.slice(0, below),
    { distance: last.distance + share * (next.distance - last.distance), height: -depth },
  ];
}

/** Only the first tuning is shaded. Each band is painted between its own edge and the one inside it. */
function shading({ tuning, bands, tiles }: Envelope, context: ChartContext): Plot.Markish {
  const closed = (band: Band): EdgePoint[] => {
    const points = outline(band, tiles);
    return [...points, { distance: points.at(-1)!.distance, height: -tiles }];
  };
  return bands.map((band, at) => {
    const inner = at > 0 ? closed(bands[at - 1]!).reverse() : [{ distance: 0, height: -tiles }];
    const style = { fill: context.colourOf(tuning), fillOpacity: shades[band.adds], className: "band" };
    return Plot.line([...closed(band), ...inner], { x: "distance", y: "height", ...style });
  });
}

function curvesOf(envelopes: Envelopes, { length }: ChartContext): Curve[] {
  return envelopes.flatMap(({ tuning, bands, tiles }, index) =>
    bands.map((band, at) => {
      const points = outline(band, tiles);
      return {
        tuning,
        lineStyle: index > 0 && at < bands.length - 1 ? "dashed" : "solid",
        points: points.map(({ distance, height }) => [distance, height]),
        describe(point) {
          const { distance, height } = points[point]!;
          const level = `${measured(Math.abs(height), 2, length)} ${height < 0 ? "down" : "up"}`;
          return `${tuning}, ${titles[band.adds]}\n${level}, as far as ${measured(distance, 2, length)}`;
        },
      };
    }),
  );
}

/** Each band's name, just under the level of the takeoff, if it fits there. */
function bandLabels({ tuning, bands }: Envelope, tilePx: number, context: ChartContext): Plot.Markish {
  const named = bands.flatMap(({ adds, across }, at) => {
    const from = bands[at - 1]?.across ?? 0;
    // The band itself is what the move adds, where the key's figures are totals.
    const text = titles[adds].replace("with", "+");
    const fits = across < Infinity && (across - from) * tilePx > text.length * LETTER_PX + 12;
    return fits ? [{ tuning, x: (from + across) / 2, y: 0, text }] : [];
  });
  return labels(named, context, { dy: 12, dx: 4, fill: "currentColor", stroke: "none" });
}

function noteOn({ tuning, bands }: Envelope, isShaded: boolean, { length }: ChartContext): Note {
  const phrases = bands.map(({ adds, edge, across }) => {
    const far = across === Infinity ? "no limit" : fixed(across, 1, length);
    const text = `${titles[adds]}: ${far} across, ${fixed(edge[0]!.height, 1, length)} up`;
    return isShaded ? { text, swatch: shades[adds] } : { text };
  });
  return { tuning, phrases };
}
