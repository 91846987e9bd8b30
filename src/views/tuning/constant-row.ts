import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { TuningValue } from "../../cells/kinds/tuning.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import type { Store } from "../../cells/store/store.ts";
import { scaleOf } from "../../formats/text/units.ts";
import { noteText, valueText } from "../../formats/text/wording.ts";
import { type Constant, constants, type Key, type NumberKey, type Tuning, unitOf } from "../../sim/tuning/constants.ts";
import { numberIn } from "../../sim/tuning/rules.ts";
import { iconButton } from "../common/icons.ts";
import { lazily } from "../common/lazy.ts";
import "../controls/number.ts";
import type { SliderTrack } from "../controls/number.ts";
import { tierRows } from "./tier-rows.ts";

/** What a tuning cell's controls share. Every edit starts from `settled`, the tuning as it was before the gesture. */
export type Controls = TuningValue &
  Readonly<{
    store: Store;
    name: string;
    settled: Tuning;
    editFor(changes: Partial<Tuning>): Edit;
    commit(changes: Partial<Tuning>): void;
  }>;

export function constantRow(key: Key, controls: Controls): TemplateResult {
  const { tuning, base, store } = controls;
  const isChanged = !dequal(tuning[key], base[key]);
  const original = valueText(base[key], scaleOf(unitOf(key), store.session.units));
  return html`<div class="constant ${isChanged ? "changed" : ""}" data-key=${key}>
    <code>${key}</code>
    ${control(key, controls)}
    ${iconButton("reset", `Reset ${key} to ${original}`, () => controls.commit(resetting(key, base)), !isChanged)}
    <p class="note">${noteText(key, store.session.units)}</p>
    ${key === "fall_tiers" ? tierRows(controls) : nothing}
  </div>`;
}

function control(key: Key, { name, tuning, store, editFor, commit }: Controls): TemplateResult | typeof nothing {
  const constant: Constant = constants[key];
  switch (constant.type) {
    case "number":
      return html`<apex-number
        .store=${store}
        .label=${key}
        .sliderLabel=${constant.meaning}
        .quantity=${constant}
        .value=${tuning[key]}
        .solved=${numberIn(tuning, key as NumberKey)}
        .editFor=${(value: unknown) => editFor({ [key]: value })}
        .shading=${(track: SliderTrack, id: string) => safeRanges(store, name, key, track, id)}
      ></apex-number>`;
    case "switch":
      return html`<input
        type="checkbox"
        aria-label=${key}
        .checked=${live(tuning[key])}
        @change=${() => commit({ [key]: !tuning[key] })}
      />`;
    case "choice": {
      const choose = ({ target }: Event): void => {
        const choice = (target as HTMLSelectElement).value;
        // Custom tiers begin as a copy of those in force.
        commit(choice === "custom" ? { fall_tiers: tuning.fall_tiers } : { [key]: choice });
      };
      return html`<select aria-label=${key} @change=${choose}>
        ${constant.choices.map((choice) => html`<option .selected=${live(choice === tuning[key])}>${choice}</option>`)}
      </select>`;
    }
    case "tiers":
      return nothing;
  }
}

function safeRanges(
  store: Store,
  tuning: string,
  key: Key,
  track: SliderTrack,
  id: string,
): TemplateResult | undefined {
  if (store.graph.namesOf("check").length === 0) return undefined;
  lazily(import("../checks/safe-ranges.ts"));
  return html`<apex-safe-ranges id=${id} .store=${store} .tuning=${tuning} .key=${key} .track=${track}></apex-safe-ranges>`;
}

/** The preset and its tiers go back together. */
function resetting(key: Key, base: Tuning): Partial<Tuning> {
  if (key !== "fall_preset" && key !== "fall_tiers") return { [key]: base[key] };
  return base.fall_preset === "custom" ? { fall_tiers: base.fall_tiers } : { fall_preset: base.fall_preset };
}
