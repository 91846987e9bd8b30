import * as v from "valibot";
import { checkShape, type Mapping, oneOf, wholeNumber } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { LETHAL } from "../../sim/tuning/fall-tiers.ts";
import { type MeasureName, measureNames, measures, type Reading } from "../measures/measures.ts";
import { type Comparison, comparisons, type Rule } from "../measures/rule.ts";
import { readQuestion } from "./read-question.ts";

/** In seconds. A target past it was meant in milliseconds, and could never be met or never be missed. */
export const LONGEST_WINDOW = 2;

const others = {
  tuning: v.optional(v.string("tuning must be the name of a tuning")),
  ...Object.fromEntries(comparisons.map((comparison) => [comparison, v.optional(v.unknown())])),
};

export function readRule(mapping: Mapping): Rule {
  const { question, rest } = readQuestion(mapping, measureNames, others);
  const { measure } = question;
  const allowed = comparisonsFor(measure);
  const [comparison, second] = comparisons.filter((key) => key in mapping.values);
  const refusal = (reason: string, key: string): InputError => new InputError(reason, { line: mapping.lineOf([key]) });
  if (second) throw refusal(`a rule has ${comparison} or ${second}, not both: write two rules`, second);
  if (!comparison || !allowed.includes(comparison)) {
    throw refusal(`${measure} needs ${allowed.map((key) => `"${key}"`).join(" or ")}`, comparison ?? "measure");
  }
  const target = checkShape(mapping, v.object({ [comparison]: targetSchema(measure, comparison) }))[comparison]!;
  return { question, tuning: rest.tuning, comparison, target };
}

export const comparisonsFor = (measure: MeasureName): readonly Comparison[] =>
  measures[measure].words ? ["is"] : comparisons;

function targetSchema(measure: MeasureName, comparison: Comparison): v.GenericSchema<Reading> {
  const { words, unit, digits } = measures[measure];
  const mustBe = (what: string): string => `${comparison} must be ${what}`;
  const upTo = (most: number, message: string): v.GenericSchema<number> =>
    v.pipe(v.number(message), v.minValue(0, message), v.maxValue(most, message));

  if (words) return words.includes(true) ? v.boolean(mustBe("true or false")) : (oneOf("state", words as []) as never);
  if (unit === "HP") return wholeNumber(0, LETHAL, mustBe(`a whole number from 0 to ${LETHAL}, which is death`));
  if (unit === "ms") return upTo(LONGEST_WINDOW, mustBe(`seconds, from 0 to ${LONGEST_WINDOW}: 100 ms is 0.1`));
  const counts = unit || (measure === "pickups" ? "pickups" : measure === "things_lost" ? "things" : "places");
  if (digits === 0) return wholeNumber(0, Infinity, mustBe(`a whole number of ${counts}, 0 or more`));
  return upTo(Number.MAX_VALUE, mustBe(`a number of ${unit === "s" ? "seconds" : unit}, 0 or more`));
}
