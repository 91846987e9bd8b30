import type { SweepData } from "../../cells/kinds/sweep-plot.ts";
import { measures } from "../../cells/measures/measures.ts";
import type { Plotted } from "./chart.ts";

/** The fields of any chart's data that hold tiles, or tiles a second. */
const LENGTHS = ["height", "distance", "target", "tiles", "speed", "across", "up"];

/** A plot whose cell asks for body heights, with each tuning's lengths divided by its own. */
export function inBodyHeights<Data>(plotted: Plotted<Data>): Plotted<Data> {
  const { bodies, data } = plotted;
  if (!bodies) return plotted;
  const { swept } = data as Partial<SweepData>;
  const lengths = swept && measures[swept.question.measure].unit === "tiles" ? ["readings"] : swept ? [] : LENGTHS;
  const shrink = (value: unknown, body: number, key = ""): unknown => {
    if (typeof value === "number" && lengths.includes(key)) return value / body;
    // Ledges are whole tiles, which no two bodies agree on.
    if (Array.isArray(value)) return key === "reaches" ? [] : value.map((item) => shrink(item, body, key));
    if (typeof value !== "object" || value === null) return value;
    const own = "tuning" in value ? bodies[String(value.tuning)] : undefined;
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, shrink(part, own ?? body, name)]));
  };
  return { ...plotted, data: shrink(data, 1) as Data };
}
