import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { live } from "lit/directives/live.js";
import { atHand } from "../../cells/store/session.ts";
import type { Store } from "../../cells/store/store.ts";
import { scaleOf } from "../../formats/text/units.ts";
import { referenceText, valueText } from "../../formats/text/wording.ts";
import { isApex, otherApex } from "../../sim/tuning/carry.ts";
import { type Constant, constants, type Key, type NumberKey, type Tuning, unitOf } from "../../sim/tuning/constants.ts";
import { valuesOf } from "../../sim/tuning/resolve.ts";
import { numberIn } from "../../sim/tuning/rules.ts";
import { iconButton, iconToggle } from "../common/icons.ts";
import { need } from "../common/lazy.ts";
import type { Controls } from "./controls.ts";
import "../controls/number.ts";
import type { SliderTrack } from "../controls/number.ts";
import { tierRows } from "./tier-rows.ts";

/** A row that `isSpare` may be left out where there is little room. */
export function constantRow(key: Key, controls: Controls, { isSpare = false } = {}): TemplateResult {
  const { tuning, original, carried, store } = controls;
  const shown = (value: Tuning[Key]): string => valueText(value, scaleOf(unitOf(key), store.session.units));
  const isChanged = !dequal(tuning[key], original[key]);
  const reference = referenceText(key, store.session.units);
  const was = carried?.was[key];
  const marks = classMap({ changed: isChanged, carried: was !== undefined, spare: isSpare });
  return html`<div class="constant ${marks}" data-key=${key}>
    <code>${key}</code>
    ${control(key, controls)}
    ${iconButton("reset", `Reset ${key} to ${shown(original[key])}`, () => controls.commit(resetting(key, controls)), !isChanged)}
    ${pinButton(key, store)}
    ${was === undefined ? nothing : html`<p class="note why">Carried along by ${carried!.by}, from ${shown(was)}</p>`}
    <p class="note">${constants[key].meaning}<span class="reference">${reference && ` · ${reference}`}</span></p>
    ${key === "fall_tiers" ? tierRows(controls) : nothing}
  </div>`;
}

export function pinButton(key: Key, store: Store): TemplateResult {
  const { pinned } = atHand(store.session);
  const isPinned = pinned.includes(key);
  const toggle = (): void => store.set({ pinned: isPinned ? pinned.filter((each) => each !== key) : [...pinned, key] });
  return iconToggle("pin", `Keep ${key} by the room`, isPinned, toggle);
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

export function safeRanges(
  store: Store,
  tuning: string,
  key: Key,
  track: SliderTrack,
  id: string,
): TemplateResult | undefined {
  if (store.graph.namesOf("check").length === 0) return undefined;
  need("apex-safe-ranges", () => import("../checks/safe-ranges.ts"));
  return html`<apex-safe-ranges id=${id} .store=${store} .tuning=${tuning} .key=${key} .track=${track}></apex-safe-ranges>`;
}

/** The preset and its tiers go back together, and so do apexes that have met. */
function resetting(key: Key, { tuning, original }: Controls): Partial<Tuning> {
  if (isApex(key) && tuning.jump_apex_tap === tuning.jump_apex_held) return valuesOf(original, [key, otherApex(key)]);
  if (key !== "fall_preset" && key !== "fall_tiers") return valuesOf(original, [key]);
  return valuesOf(original, [original.fall_preset === "custom" ? "fall_tiers" : "fall_preset"]);
}
