import type { PlotOptions } from "@observablehq/plot";
import type { FigureTunings } from "../../cells/kinds/figure.ts";
import type { CsvRows } from "../../formats/text/csv.ts";
import type { Scale } from "../../formats/text/units.ts";
import type { NumberKey } from "../../sim/tuning/constants.ts";

/** How lengths, times and speeds are shown. */
type Scales = Readonly<{ length: Scale; time: Scale; speed: Scale }>;

/** Where a chart is drawn: on the page, or in a saved file. */
export type ChartContext = Scales & Readonly<{ width: number; background: string; colourOf(tuning: string): string }>;

export const strokePatterns = { solid: undefined, dashed: "5 4", dotted: "1 4" } as const;
export type LineStyle = keyof typeof strokePatterns;

/** A point, in tiles and seconds, that sets a constant to its height when it is dragged. */
export type Handle = Readonly<{ tuning: string; key: NumberKey; label: string; x: number; y: number }>;

/** A plot cell's value, of whichever kind. */
export type Plotted<Data> = FigureTunings & Readonly<{ kind: string; data: Data }>;

/** Pure functions of a plot cell's data. `before` is that data as it was when the present drag began. */
export type Chart<Data> = Readonly<{
  title: string;
  legend?(data: Data): Readonly<Record<string, LineStyle>>;
  plot(data: Data, context: ChartContext, before?: Data): PlotOptions;
  rows(data: Data, scales: Scales): CsvRows;
  handles?(data: Data): Handle[];
}>;
