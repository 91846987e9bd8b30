import * as v from "valibot";
import { readQuestion } from "../../../cells/kinds/read-question.ts";
import { choices, type TuningMeasureName, tuningMeasures } from "../../../cells/measures/measures.ts";
import { measureTuning } from "../../../cells/measures/measuring.ts";
import { checkShape, fields, type Mapping, oneOf, wholeNumber } from "../../../formats/text/yaml.ts";
import { InputError } from "../../../sim/common/input-error.ts";
import { derivedOf } from "../../../sim/measure/derived.ts";
import { derivedOfMoves } from "../../../sim/measure/derived-moves.ts";
import { type Arc, HELD, movingJump, standingJump } from "../../../sim/measure/jump.ts";
import type { Tuning } from "../../../sim/tuning/constants.ts";
import { rulesOf } from "../../../sim/tuning/rules.ts";

// No compiler checks a cell's code, so these check their arguments as a cell's YAML is checked.

type Options = Readonly<Record<string, unknown>>;

export function measure(name: string, tuning: unknown, options: Options = {}): number {
  const names = Object.keys(tuningMeasures) as TuningMeasureName[];
  const { question } = readQuestion(mappingOf({ ...options, measure: name }), names, {});
  return measureTuning(question, wholeTuning(tuning));
}

/** What the tuning cell's panel shows, by key. */
export function derived(tuning: unknown): Record<string, number | boolean | undefined> {
  const whole = wholeTuning(tuning);
  return { ...derivedOf(whole), ...derivedOfMoves(whole) };
}

const jumpOptions = fields({
  press_ticks: v.optional(wholeNumber(1, Infinity, "press_ticks must be a whole number, 1 or more")),
  gait: v.optional(oneOf("gait", choices.gait)),
});

export function jumpArc(tuning: unknown, options: Options = {}): Arc {
  const { press_ticks = HELD, gait } = checkShape(mappingOf(options), jumpOptions);
  const whole = wholeTuning(tuning);
  // A copy, since code may change what it is given.
  return structuredClone(gait ? movingJump(whole, press_ticks, gait) : standingJump(whole, press_ticks));
}

const mappingOf = (values: Options): Mapping => ({ values, lineOf: () => undefined });

function wholeTuning(tuning: unknown): Tuning {
  if (typeof tuning !== "object" || !tuning)
    throw new InputError("expected a tuning, such as a tuning cell's name without quotes");
  return rulesOf(tuning as Tuning).tuning;
}
