import { html, type TemplateResult } from "lit";
import type { Quantity } from "../../formats/text/quantity.ts";
import { exact, fixed, measured, scaleOf } from "../../formats/text/units.ts";
import { type Derived, type DerivedMeasure, derivedMeasures } from "../../sim/measure/derived.ts";
import type { Gait } from "../../sim/measure/jump.ts";
import {
  APEX_TIMES,
  JUMP_DISTANCES,
  withJumpDistance,
  withTimeToApex,
  workableJumpDistances,
  workableTimesToApex,
} from "../../sim/measure/reshape.ts";
import { type Tuning, unitOf } from "../../sim/tuning/constants.ts";
import { findMiss, type Miss } from "../../sim/tuning/miss.ts";
import type { Controls } from "./constant-row.ts";

type Reshaping = Readonly<{ quantity: Quantity; hint: string; changes(value: number): Partial<Tuning> }>;

/** What follows from the constants, measured by playing them. */
export function derivedPanel(derived: Derived, controls: Controls): TemplateResult {
  const miss = findMiss(controls.tuning);
  const row = (measure: DerivedMeasure): TemplateResult => measureRow(measure, derived[measure.key], controls);
  const isApex = ({ key }: DerivedMeasure): boolean => key.startsWith("apex_");
  return html`<div class="derived">
    ${derivedMeasures.filter((measure) => !isApex(measure)).map(row)}
    <div class="solved">${miss ? missNotice(miss, controls) : derivedMeasures.filter(isApex).map(row)}</div>
  </div>`;
}

function measureRow(measure: DerivedMeasure, value: number | undefined, controls: Controls): TemplateResult {
  const { key, title, unit, digits } = measure;
  const { store, settled, editFor } = controls;
  const scale = scaleOf(unit, store.session.units);
  const reshaping = reshapingsOf(settled)[key];
  if (!reshaping) {
    return html`<div class="measure" data-measure=${key}>
      <span>${title}</span>
      <span class="value">${value === undefined ? "none" : fixed(value, digits, scale)}</span>
      <span class="unit">${value === undefined ? "" : scale.label}</span>
    </div>`;
  }
  return html`<div class="measure" data-measure=${key} title=${reshaping.hint}>
    <span>${title}</span>
    <apex-number
      .store=${store}
      .label=${title}
      .quantity=${reshaping.quantity}
      .value=${value}
      .digits=${digits}
      .editFor=${(wanted: number) => editFor(reshaping.changes(wanted))}
    ></apex-number>
  </div>`;
}

function reshapingsOf(tuning: Tuning): Partial<Record<DerivedMeasure["key"], Reshaping>> {
  const distance = (gait: Gait): Reshaping => ({
    quantity: {
      unit: "tiles",
      range: JUMP_DISTANCES,
      slider: [...JUMP_DISTANCES, 0.1],
      workable: () => workableJumpDistances(tuning, gait),
    },
    hint: `Sets ${gait}_speed`,
    changes: (tiles) => withJumpDistance(tuning, gait, tiles),
  });
  return {
    time_to_apex: {
      quantity: {
        unit: "s",
        range: APEX_TIMES,
        slider: [...APEX_TIMES, 1 / tuning.tick_rate],
        workable: () => workableTimesToApex(tuning),
      },
      hint: "Sets gravity, the hold, any hang and both speeds, so that the jump stays as high and as far",
      changes: (seconds) => withTimeToApex(tuning, seconds),
    },
    walk_distance: distance("walk"),
    run_distance: distance("run"),
  };
}

function missNotice({ target, reached, fixes }: Miss, { store, commit }: Controls): TemplateResult {
  const { units } = store.session;
  const length = scaleOf("tiles", units);
  const why = target === undefined ? "the most there can be, so the pin gives way" : `not ${exact(target, length)}`;
  return html`<div class="miss" role="status">
    <p>A held jump reaches ${measured(reached, 2, length)}, ${why}. ${fixes.length > 0 ? "To mend it, set:" : ""}</p>
    ${fixes.map(
      ({ key, value }) => html`<button @click=${() => commit({ [key]: value })}>
        <code>${key}</code> to ${exact(value, scaleOf(unitOf(key), units))}
      </button>`,
    )}
  </div>`;
}
