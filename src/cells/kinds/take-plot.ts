import * as v from "valibot";
import { atKey, checkShape, fields, type Mapping } from "../../formats/text/yaml.ts";
import { start } from "../../sim/body/start.ts";
import { replayFrom } from "../../sim/takes/replay.ts";
import type { StagedTake } from "../../sim/takes/take.ts";
import { comparedTunings, type FigureTunings, figureTunings, plotOptions, tuningsSchema } from "./figure.ts";
import type { Inputs } from "./kinds.ts";
import { stageTake } from "./take.ts";

/** A longer take is sampled evenly. */
const MOST_SAMPLES = 2400;

/** Height is above the start. Speeds are positive to the right and upward. */
export type Sample = Readonly<{ seconds: number; height: number; across: number; up: number }>;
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

export function evaluateTakePlot(mapping: Mapping, inputs: Inputs): TakePlotValue {
  const { take, tunings: listed } = checkShape(mapping, schema);
  const own = atKey(mapping, "take", () => inputs.read("take", take).tuning);
  const named = atKey(mapping, "tunings", () => comparedTunings(inputs, listed ?? (own === undefined ? own : [own])));
  const traces = atKey(mapping, "take", () =>
    named.map(({ name, tuning }) => ({ tuning: name, samples: samplesOf({ ...stageTake(take, inputs), tuning }) })),
  );
  return { kind: "take", ...figureTunings(named, mapping), data: { take, traces } };
}

function samplesOf(take: StagedTake): Sample[] {
  const sim = start(take.room, take.tuning, take.start);
  const first = { ...sim.body };
  const frames = [first, ...replayFrom(sim, take).ticks];
  const stride = Math.ceil(frames.length / MOST_SAMPLES);
  return frames.flatMap(({ y, vx, vy }, tick) =>
    tick % stride === 0 || tick === frames.length - 1
      ? { seconds: tick / take.tuning.tick_rate, height: first.y - y, across: vx, up: 0 - vy }
      : [],
  );
}
