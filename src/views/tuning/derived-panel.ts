import { html, type TemplateResult } from "lit";
import type { Quantity } from "../../formats/text/quantity.ts";
import { fixed, scaleOf } from "../../formats/text/units.ts";
import { type Derived, type DerivedMeasure, derivedMeasures, derivedOf } from "../../sim/measure/derived.ts";
import { type MoveMeasure, moveMeasuresOf, shownValue } from "../../sim/measure/derived-moves.ts";
import type { Gait } from "../../sim/measure/jump.ts";
import {
  APEX_TIMES,
  JUMP_DISTANCES,
  withJumpDistance,
  withTimeToApex,
  workableJumpDistances,
  workableTimesToApex,
} from "../../sim/measure/reshape.ts";
import { constants, type Key, type Tuning } from "../../sim/tuning/constants.ts";
import { findMiss } from "../../sim/tuning/miss.ts";
import { groupOf, hasMove, type MoveName } from "../../sim/tuning/optional-moves.ts";
import type { Controls } from "./controls.ts";
import { carriedNotice, missNotice, oneHeightNotice } from "./notices.ts";

type Reshaping = Readonly<{ quantity: Quantity; hint: string; changes(value: number): Partial<Tuning> }>;

const needs: Partial<Record<DerivedMeasure["key"], MoveName>> = { run_distance: "run", mantle_time: "ledge_grab" };

/** What follows from the constants, measured by playing them. Searches are of the tuning where the slider last `paused`. */
export function derivedPanel(
  derived: Derived,
  paused: Tuning,
  controls: Controls,
  keysOnShow: readonly Key[],
): TemplateResult {
  const miss = findMiss(controls.tuning);
  const row = (measure: DerivedMeasure): TemplateResult => measureRow(measure, derived[measure.key], controls);
  // All at once, they would push the charts out of view.
  const groupsOnShow = new Set(keysOnShow.map((key) => constants[key].group));
  const isOnShow = ({ needs }: MoveMeasure): boolean =>
    needs.some((move) => hasMove(settled, move) && groupsOnShow.has(groupOf(move)!));
  const moveRow = (measure: MoveMeasure): TemplateResult => {
    const tuning = measure.isSearched ? paused : controls.tuning;
    return readOnlyRow(measure, shownValue(measure, tuning), controls, tuning !== controls.tuning);
  };
  const isApex = ({ key }: DerivedMeasure): boolean => key.startsWith("apex_");
  const { settled, carried } = controls;
  const shown = derivedMeasures.filter(({ key }) => !needs[key] || hasMove(settled, needs[key]));
  const isCarriedUnseen =
    carried?.variants.length || Object.keys(carried?.was ?? {}).some((key) => !keysOnShow.includes(key as Key));
  const isLevel = settled.jump_apex_tap === settled.jump_apex_held;
  const notice = isCarriedUnseen ? carriedNotice(controls) : isLevel ? oneHeightNotice(controls) : "";
  const apexes = html`${shown.filter(isApex).map(row)} ${notice}`;
  return html`<div class="derived">
    ${shown.filter((measure) => !isApex(measure)).map(row)}
    ${moveMeasuresOf(settled).filter(isOnShow).map(moveRow)}
    <div class="solved">${miss ? missNotice(miss, controls) : apexes}</div>
  </div>`;
}

/** Just how long and how far a held jump goes. */
export function jumpMeasures(controls: Controls): TemplateResult[] {
  const derived = derivedOf(controls.tuning);
  return derivedMeasures
    .filter(({ key }) => ["time_to_apex", "air_time", "walk_distance"].includes(key))
    .map((measure) => measureRow(measure, derived[measure.key], controls));
}

function readOnlyRow(
  measure: DerivedMeasure | MoveMeasure,
  value: number | string,
  { store }: Controls,
  isBehind = false,
): TemplateResult {
  const scale = scaleOf(measure.unit, store.session.units);
  const isWord = typeof value === "string";
  return html`<div class="measure" data-measure=${measure.key} aria-busy=${isBehind}>
    <span>${measure.title}</span>
    <span class="value">${isWord ? value : fixed(value, measure.digits, scale)}</span>
    <span class="unit">${isWord ? "" : scale.label}</span>
  </div>`;
}

function measureRow(measure: DerivedMeasure, value: number | undefined, controls: Controls): TemplateResult {
  const { key, title, digits } = measure;
  const { store, settled, editFor } = controls;
  const reshaping = reshapingsOf(settled)[key];
  if (!reshaping) return readOnlyRow(measure, value ?? "none", controls);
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
