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

/** The constant is at `value`, and changes by `perTile` for each tile that its handle is dragged along the `axis`. */
export type Dial = Readonly<{ axis: "x" | "y"; value: number; perTile: number }>;
/** A point, in tiles and seconds, that sets a constant when it is dragged: without a `dial`, to its height. */
export type Handle = Readonly<{ tuning: string; key: NumberKey; label: string; x: number; y: number; dial?: Dial }>;

export const dialOf = ({ dial, y }: Handle): Dial => dial ?? { axis: "y", value: y, perTile: 1 };

/** A plot cell's value, of whichever kind. */
export type Plotted<Data> = FigureTunings & Readonly<{ kind: string; data: Data }>;

/** Pure functions of a plot cell's data. `before` is that data as it was when the present drag began. */
export type Chart<Data> = Readonly<{
  title: string;
  legend?(data: Data): Readonly<Record<string, LineStyle>>;
  plot(data: Data, context: ChartContext, before?: Data): PlotOptions;
  rows(data: Data, scales: Scales): CsvRows;
  handles?(data: Data, before?: Data): Handle[];
}>;
