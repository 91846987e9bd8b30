import { APEX_TOLERANCE } from "../../sim/tuning/launch.ts";
import { measures, type Question, type Reading } from "./measures.ts";

export const comparisons = ["at_least", "at_most", "is"] as const;
export type Comparison = (typeof comparisons)[number];

/** What a measure must read. `tuning` is only what the rule itself names. */
export type Rule = Readonly<{ question: Question; tuning?: string; comparison: Comparison; target: Reading }>;

export function holds({ question, comparison, target }: Rule, reading: Reading): boolean {
  if (typeof reading !== "number" || typeof target !== "number") return reading === target;
  // The solver meets an apex only so nearly, and a jump of 1.6 tiles must be both at least and at most 1.6.
  if (comparison === "at_least") return reading >= target - APEX_TOLERANCE;
  if (comparison === "at_most") return reading <= target + APEX_TOLERANCE;
  // Nobody can write 0.558333… out, so a reading is what it is shown as.
  return Math.abs(reading - target) <= 0.5 * 10 ** -measures[question.measure].digits + APEX_TOLERANCE;
}
