import { html, nothing, type TemplateResult } from "lit";
import { changeMeasure, changeRule, type RuleAddress } from "../../cells/checks/edits.ts";
import { comparisonWords } from "../../cells/checks/sentence.ts";
import type { DefaultCells } from "../../cells/edits/switch-measure.ts";
import { namedTunings } from "../../cells/kinds/figure.ts";
import { comparisonsFor, LONGEST_WINDOW } from "../../cells/kinds/read-rule.ts";
import { type MeasureName, measureNames, measures, type Reading } from "../../cells/measures/measures.ts";
import type { Rule } from "../../cells/measures/rule.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import type { Store } from "../../cells/store/store.ts";
import { type Quantity, tidy } from "../../formats/text/quantity.ts";
import { latest } from "../../sim/common/result.ts";
import { defaults, type Tuning } from "../../sim/tuning/constants.ts";
import { LETHAL } from "../../sim/tuning/fall-tiers.ts";
import { argumentFields, measureSelect, numberField, select } from "../controls/fields.ts";

type Form = Readonly<{ store: Store; at: RuleAddress; rule: Rule; under?: string; commit(edit: () => Edit): void }>;

const FARTHEST = 10_000;

/** A rule's parts as controls, in the order of a sentence. Each change goes straight into the cell's text. */
export function ruleForm(form: Form): TemplateResult {
  const { store, at, rule, under, commit } = form;
  const { question, comparison } = rule;
  const allowed = comparisonsFor(question.measure);
  const pickMeasure = (measure: MeasureName, offers: DefaultCells): void =>
    commit(() => changeMeasure(at, rule, measure, tuningOrDefaults(store, under), offers));
  const pickComparison = (picked: Rule["comparison"]): void =>
    commit(() => changeRule(at, rule, {}, { comparison: picked }));
  return html`<span class="form" role="group" aria-label="Rule ${at.item + 1} of ${at.cell}">
    ${measureSelect(store, measureNames, question.measure, pickMeasure, under)}
    ${argumentFields(store, question, (changes) => changeRule(at, rule, changes), commit)} is
    ${allowed.length > 1 ? select("Comparison", allowed, comparison, pickComparison, (each) => comparisonWords[each]) : nothing}
    ${targetField(form)} ${tuningField(form)}
  </span>`;
}

/** The named tuning or else the first, for a new target to start from. */
export function tuningOrDefaults({ graph }: Store, name: string | undefined): Tuning {
  const named = graph.consult((inputs) => namedTunings(inputs, name === undefined ? undefined : [name]));
  return latest(named)?.[0]?.tuning ?? defaults;
}

function targetField({ store, at, rule, commit }: Form): TemplateResult {
  const { measure } = rule.question;
  const { words, unit, digits } = measures[measure];
  const editFor = (target: Reading): Edit => changeRule(at, rule, {}, { target });
  if (words) {
    return select("Target", words, rule.target, (word) => commit(() => editFor(word)));
  }
  const target = rule.target as number;
  if (unit === "ms") {
    const field = numberField(store, "Target", upTo(LONGEST_WINDOW * 1000, 10), tidy(target * 1000), (ms) =>
      editFor(tidy(ms / 1000)),
    );
    return html`${field}<span class="soft">ms</span>`;
  }
  if (unit === "HP") {
    const field = numberField(store, "Target", { ...upTo(LETHAL, 1), whole: true }, target, editFor);
    return html`${field}<span class="soft">${target === LETHAL ? "(death)" : `HP (${LETHAL} is death)`}</span>`;
  }
  const quantity =
    digits === 0 ? { ...upTo(FARTHEST, 1), whole: true as const } : upTo(FARTHEST, unit === "s" ? 0.01 : 0.1);
  return numberField(store, "Target", { ...quantity, unit }, target, editFor);
}

const upTo = (most: number, step: number): Quantity => ({ unit: "", range: [0, most], slider: [0, most, step] });

function tuningField({ store, at, rule, commit }: Form): TemplateResult | typeof nothing {
  const names = store.graph.namesOf("tuning");
  if (names.length < 2 && rule.tuning === undefined) return nothing;
  const { take, against = "" } = rule.question;
  const isStored = store.graph.cell(against)?.kind === "baseline";
  const usual = take ? "its own tuning" : isStored ? "the baseline's tuning" : `the first tuning (${names[0]})`;
  const pick = (tuning: string | undefined): void => commit(() => changeRule(at, rule, { tuning }));
  return select("Tuning", [undefined, ...names], rule.tuning, pick, (name) => `under ${name ?? usual}`);
}
