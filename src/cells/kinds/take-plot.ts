import * as v from "valibot";
import { atKey, checkShape, fields, type Mapping } from "../../formats/text/yaml.ts";
import { whenReady } from "../../sim/common/result.ts";
import { finish } from "../../sim/common/work.ts";
import { type Sample, sampleTakes } from "../../sim/takes/samples.ts";
import { isLong } from "../../sim/takes/take.ts";
import type { Cell } from "../notebook/file.ts";
import { comparedTunings, type FigureTunings, figureTunings, plotOptions, tuningsSchema } from "./figure.ts";
import type { Inputs } from "./kinds.ts";
import { stageTake } from "./take.ts";

export type { Sample };
export type TakePlotData = Readonly<{
  take: string;
  traces: readonly Readonly<{ tuning: string; samples: readonly Sample[] }>[];
}>;
export type TakePlotValue = FigureTunings & Readonly<{ kind: "take"; data: TakePlotData }>;

const schema = fields({
  kind: v.string(),
  take: v.string("take must be the name of a take"),
  tunings: tuningsSchema,
  ...plotOptions,
});

export function evaluateTakePlot({ id }: Cell, mapping: Mapping, inputs: Inputs): TakePlotValue {
  const { take, tunings: listed } = checkShape(mapping, schema);
  const own = atKey(mapping, "take", () => inputs.read("take", take).tuning);
  const named = atKey(mapping, "tunings", () => comparedTunings(inputs, listed ?? (own === undefined ? own : [own])));
  const sampled = atKey(mapping, "take", () => {
    const takes = named.map(({ tuning }) => ({ ...stageTake(take, inputs), tuning }));
    if (!takes.some(isLong)) return finish(sampleTakes(takes));
    // While it waits, the cell keeps the very value that it had, so its chart is not drawn again for nothing.
    return whenReady(inputs.slow(`samples ${id}`, { task: "sampleTakes", input: takes }));
  });
  const traces = named.map(({ name }, index) => ({ tuning: name, samples: sampled[index]! }));
  return { kind: "take", ...figureTunings(named, mapping), data: { take, traces } };
}
