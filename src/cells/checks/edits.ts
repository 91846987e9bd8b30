import { addItem, removeItem, renameKey } from "../../formats/text/yaml-edit.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { editCell } from "../edits/edits.ts";
import { type Changes, type DefaultCells, switchingTo, withChanges } from "../edits/switch-measure.ts";
import { choices, type MeasureName, measures, type Question, type TuningMeasureName } from "../measures/measures.ts";
import { measureTuning } from "../measures/measuring.ts";
import type { Comparison, Rule } from "../measures/rule.ts";
import type { Edit } from "../notebook/editor.ts";

/** Where a rule is written: a check cell's name, and its place in that list. */
export type RuleAddress = Readonly<{ cell: string; item: number }>;
type Bound = Pick<Rule, "comparison" | "target">;

const DEFAULT_ARGUMENTS = { gait: choices.gait[0], grab: choices.grab[0], by: choices.by[0] };

/** What is most often asked of a take or a room. */
const usualBounds: Readonly<Record<Exclude<MeasureName, TuningMeasureName>, Bound>> = {
  goal_reached: { comparison: "is", target: true },
  damage: { comparison: "at_most", target: 0 },
  end_state: { comparison: "is", target: "stand" },
  tightest_window: { comparison: "at_least", target: 0.1 },
  pickups: { comparison: "at_least", target: 0 },
  goal_reachable: { comparison: "is", target: true },
  all_reachable: { comparison: "is", target: true },
  things_lost: { comparison: "at_most", target: 0 },
  places_lost: { comparison: "at_most", target: 0 },
  places_gained: { comparison: "at_most", target: 0 },
};

/** A new rule starts as something that is true of this tuning, and names it if it is given a name. */
export function addRule(cell: string, tuning: Tuning, name?: string): Edit {
  return editCell(cell, (text, newline) => addItem(text, trueRule("widest_gap", tuning, name), newline));
}

/** A rule's keys, with a bound that this tuning just meets. */
export function trueRule(measure: TuningMeasureName, tuning: Tuning, name?: string): object {
  const { comparison, target } = boundFor({ measure }, tuning);
  return { measure, ...(name && { tuning: name }), [comparison]: target };
}

export function removeRule({ cell, item }: RuleAddress): Edit {
  return editCell(cell, (text) => removeItem(text, item));
}

/** Sets keys other than the comparison's, and then the bound if one is given. */
export function changeRule(
  { cell, item }: RuleAddress,
  rule: Rule,
  changes: Changes,
  bound: Partial<Bound> = {},
): Edit {
  const { comparison, target } = { ...rule, ...bound };
  return editCell(cell, (text, newline) => {
    const renamed = comparison === rule.comparison ? text : renameKey(text, rule.comparison, comparison, { item });
    return withChanges(renamed, { ...changes, [comparison]: target }, newline, { item, before: comparison });
  });
}

/** The old target means nothing to another measure, so the rule starts again from what that reads now. */
export function changeMeasure(
  at: RuleAddress,
  rule: Rule,
  measure: MeasureName,
  tuning: Tuning,
  defaultCells: DefaultCells = {},
): Edit {
  const changes = switchingTo(measure, rule.question, defaultCells);
  return changeRule(at, rule, changes, boundFor({ ...rule.question, ...changes }, tuning));
}

function boundFor(question: Question, tuning: Tuning): Bound {
  const { measure } = question;
  if (measure in usualBounds) return usualBounds[measure as keyof typeof usualBounds];
  const reading = measureTuning({ ...DEFAULT_ARGUMENTS, ...question } as Question<TuningMeasureName>, tuning);
  const { unit, digits, answers } = measures[measure];
  if (answers) return { comparison: "is", target: reading === 1 };
  const comparison: Comparison = unit === "HP" ? "at_most" : "at_least";
  const scale = 10 ** Math.min(digits, 2);
  return { comparison, target: reading === Infinity ? 0 : Math.floor(reading * scale + 1e-4) / scale };
}
