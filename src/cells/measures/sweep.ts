import type { Work } from "../../sim/common/work.ts";
import type { NumberKey } from "../../sim/tuning/constants.ts";
import { changeTuning } from "../../sim/tuning/resolve.ts";
import { measureIfAble } from "./measure.ts";
import type { Named, Question, Trial } from "./measures.ts";

export type Sweep = Readonly<{ question: Question; constant: NumberKey; values: readonly number[] }>;
/** A curve has a reading for each of the values, except where its tuning is not valid or has no answer. */
export type Swept = Sweep &
  Readonly<{ curves: readonly Readonly<{ tuning: string; readings: readonly (number | undefined)[] }>[] }>;

export function* sweep(asked: Sweep & Trial & Readonly<{ tunings: readonly Named[] }>): Work<Swept> {
  const { question, constant, values } = asked;
  const curves = [];
  for (const { name, tuning } of asked.tunings) {
    const readings = [];
    for (const value of values) {
      readings.push(yield* measureIfAble(asked, () => changeTuning(tuning, { [constant]: value })));
      yield;
    }
    curves.push({ tuning: name, readings: readings as (number | undefined)[] });
  }
  return { question, constant, values, curves };
}
