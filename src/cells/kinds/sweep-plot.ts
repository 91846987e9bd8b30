import * as v from "valibot";
import { atKey, type Mapping, oneOf, wholeNumber } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { Waiting } from "../../sim/common/result.ts";
import { isApex } from "../../sim/tuning/carry.ts";
import { constants, isInUse, isNumberKey, keys, type NumberKey } from "../../sim/tuning/constants.ts";
import { numberIn } from "../../sim/tuning/rules.ts";
import { validValue } from "../../sim/tuning/validate.ts";
import { measureNames, measures } from "../measures/measures.ts";
import type { Sweep, Swept } from "../measures/measuring.ts";
import { caveatOn } from "../measures/wording.ts";
import type { Cell } from "../notebook/file.ts";
import { expressedKeys, numbersOnly } from "../tunings/game-moves.ts";
import { tuningIn } from "../tunings/lines.ts";
import { comparedTunings, type FigureTunings, figureTunings, plotOptions, tuningsSchema } from "./figure.ts";
import type { Inputs } from "./kinds.ts";
import { ownTuningOf, readQuestion, trialOf } from "./read-question.ts";

const MAX_SWEEP_POINTS = 2000;
const POINTS_IN_A_RANGE = 101;
const LEAST_STEPS = 60;

export const sweepable = keys.filter(isNumberKey);
/** True is drawn as 1, and false as 0. */
export const plottable = measureNames.filter((name) => !measures[name].words || measures[name].answers);

/** `swept` is missing until the first curves arrive. While it is stale it may be of another measure or constant. */
export type SweepData = Sweep &
  Readonly<{
    current: readonly Readonly<{ tuning: string; value: number }>[];
    /** The constants that any of its tunings reads. */
    offered: readonly NumberKey[];
    /** What the measure leaves out under any of its tunings. */
    caveat: string | undefined;
    swept?: Swept;
    isStale: boolean;
  }>;
export type SweepValue = FigureTunings & Readonly<{ kind: "sweep"; data: SweepData }>;

const RANGE = "range must be [lowest, highest]";

const options = {
  kind: v.string(),
  tunings: tuningsSchema,
  ...plotOptions,
  constant: oneOf("numeric constant", sweepable),
  range: v.optional(
    v.pipe(
      v.strictTuple([v.number(RANGE), v.number(RANGE)], RANGE),
      v.check(([low, high]) => low < high, RANGE),
    ),
  ),
  points: v.optional(wholeNumber(2, MAX_SWEEP_POINTS, `points must be a whole number from 2 to ${MAX_SWEEP_POINTS}`)),
};

export function evaluateSweep({ id }: Cell, mapping: Mapping, inputs: Inputs): SweepValue {
  const { question, rest } = readQuestion(mapping, measureNames, options);
  if (!plottable.includes(question.measure)) {
    const reason = `${question.measure} is not a number, so a sweep cannot plot it; a check can test it`;
    throw new InputError(reason, { line: mapping.lineOf(["measure"]) });
  }
  const { constant, range, points } = rest;
  for (const end of range ?? []) atKey(mapping, "range", () => validValue(constant, end));
  const trial = trialOf(question, mapping, inputs);
  const own = ownTuningOf(question, inputs);
  const named = atKey(mapping, "tunings", () => comparedTunings(inputs, rest.tunings ?? (own ? [own] : undefined)));
  const sweep = { question, constant, values: valuesOf(constant, range, points) };

  // Each curve is what its slider would give. The job leaves out where that now stands, so moving it is no new job.
  const tunings = named.map(({ name, tuning }) => {
    const start = inputs.startOfMove(name, constant);
    const game =
      start?.get(name)?.game ?? (inputs.kindOf(name) === "game" ? inputs.read("game", name).game : undefined);
    if (game && expressedKeys(game).includes(constant))
      return { name, tuning: start ? tuningIn(start, name) : tuning, game: numbersOnly(game) };
    return {
      name,
      tuning: { ...(start ? tuningIn(start, name) : tuning), ...(!isApex(constant) && { [constant]: 0 }) },
    };
  });
  const result = inputs.slow(`sweep ${id}`, { task: "sweep", input: { ...sweep, ...trial, tunings } });
  if (result.status === "failed") throw new InputError(result.reason);
  const current = named.map(({ name, tuning }) => ({ tuning: name, value: numberIn(tuning, constant) }));
  const compared = named.map(({ tuning }) => tuning);
  const offered = sweepable.filter((key) => compared.some((tuning) => isInUse(key, tuning)));
  const caveat = caveatOn(question, compared);
  const data = { ...sweep, current, offered, caveat, swept: result.value, isStale: result.status === "stale" };
  const value = { kind: "sweep", ...figureTunings(named, mapping), data } as const;
  if (data.isStale) throw new Waiting(value);
  return value;
}

/** Left to itself a sweep visits the slider's stops, or even parts of them, so that a click picks a round number. */
function valuesOf(key: NumberKey, range: readonly [number, number] | undefined, points: number | undefined): number[] {
  const { slider, whole } = constants[key];
  const [low, high] = range ?? slider;
  const steps = Math.round((high - low) / slider[2]);
  const parts = [1, 2, 5].find((each) => each * steps >= LEAST_STEPS) ?? 10;
  const count = points ?? (range ? POINTS_IN_A_RANGE : parts * steps + 1);
  const decimals = whole ? 0 : Math.min(Math.max(Math.ceil(Math.log10(count / (high - low))) + 2, 0), 15);
  const between = Array.from({ length: count - 2 }, (_, index) => low + ((high - low) * (index + 1)) / (count - 1));
  return [...new Set([low, ...between.map((value) => Number(value.toFixed(decimals))), high])];
}
