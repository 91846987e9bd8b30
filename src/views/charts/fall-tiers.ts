import * as Plot from "@observablehq/plot";
import { sort, union } from "d3";
import type { TierCurve } from "../../cells/kinds/plot.ts";
import { exact, toShown } from "../../formats/text/units.ts";
import { damageText, exitTitles } from "../../formats/text/wording.ts";
import { exits } from "../../sim/measure/drop.ts";
import type { Chart, ChartContext } from "./chart.ts";
import { axis, titled } from "./marks.ts";

type Curves = readonly TierCurve[];
type Drop = Readonly<{ tuning: string; exit: string; tiles: number; damage: number; isStep: boolean }>;

/** Tunings are drawn this many pixels apart, so that where they agree neither hides the other. */
const APART = 2.5;
/** Narrower than this, it is no taller than the arcs that it may be beside. */
const NARROW_PX = 480;

export const fallTiers: Chart<Curves> = {
  title: "Damage against drop height",

  plot(curves, context, before) {
    const drops = dropsOf(curves);
    const earlier = dropsOf(before ?? []);
    const tunings = [...union(curves.map(({ tuning }) => tuning))];
    const deepest = Math.max(...[...curves, ...(before ?? [])].map(({ tiles, damages }) => tiles * damages.length));
    // Damage is ranked rather than scaled, or one death would flatten every other step.
    const damages = sort(
      union(
        [0],
        [...drops, ...earlier].map(({ damage }) => damage),
      ),
    );
    const at = { x: "tiles", y: "damage", fy: "exit" } as const;
    const stairs = (all: readonly Drop[], style: Plot.LineOptions): Plot.Markish =>
      tunings.map((name, index) =>
        Plot.line(
          all.filter(({ tuning }) => tuning === name),
          { ...at, curve: "step-after", stroke: () => context.colourOf(name), dy: -APART * index, ...style },
        ),
      );
    return {
      height: context.width < NARROW_PX ? 232 : 340,
      x: axis("Drop", context.length, deepest),
      y: {
        type: "point",
        domain: damages.toReversed(),
        tickFormat: damageText,
        label: "Damage",
        labelAnchor: "top",
        tickSize: 0,
        padding: 0.4,
      },
      fy: { domain: exits.map((by) => exitTitles[by]), axis: null, padding: 0.12 },
      marks: [
        Plot.frame({ fill: "currentColor", fillOpacity: 0.04 }),
        Plot.text(
          exits.map((by) => exitTitles[by]),
          { fy: Plot.identity, frameAnchor: "top-left", dx: 6, dy: 6, fontWeight: 600 },
        ),
        stairs(earlier, { className: "trace", strokeWidth: 1.5, strokeOpacity: 0.25 }),
        stairs(drops, { className: "curve", strokeWidth: 2 }),
        Plot.text(
          drops.filter(({ isStep }) => isStep),
          {
            ...at,
            text: ({ tiles }: Drop) => String(toShown(tiles, context.length)),
            fill: ({ tuning }: Drop) => context.colourOf(tuning),
            fontWeight: 550,
            textAnchor: "start",
            dx: 4,
            dy: 8,
          },
        ),
        Plot.tip(
          drops,
          Plot.pointer({ ...at, title: (drop: Drop) => describe(drop, context), fill: context.background }),
        ),
      ],
    };
  },

  rows: (curves, { length }) => [
    ["tuning", "exit", titled("drop", length), "damage"],
    ...dropsOf(curves).map(({ tuning, exit, tiles, damage }) => [tuning, exit, toShown(tiles, length), damage]),
  ],
};

function dropsOf(curves: Curves): Drop[] {
  return curves.flatMap(({ tuning, by, tiles, damages }) =>
    damages.map((damage, index) => ({
      tuning,
      exit: exitTitles[by],
      tiles: Number((tiles * (index + 1)).toFixed(2)),
      damage,
      isStep: damage !== (damages[index - 1] ?? 0),
    })),
  );
}

function describe({ tuning, exit, tiles, damage }: Drop, { length }: ChartContext): string {
  return `${tuning}, ${exit}\n${exact(tiles, length)}: ${damageText(damage)}`;
}
