import { html, nothing, type TemplateResult } from "lit";
import { join } from "lit/directives/join.js";
import { exact, measured, scaleOf } from "../../formats/text/units.ts";
import { listed, valueText } from "../../formats/text/wording.ts";
import { type Key, unitOf } from "../../sim/tuning/constants.ts";
import type { Miss } from "../../sim/tuning/miss.ts";
import type { Controls } from "./controls.ts";

// What a tuning has to say about its apexes.

export function missNotice({ target, reached, fixes }: Miss, { store, commit }: Controls): TemplateResult {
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

/** For when their own rows, which are marked, are not on show. */
export function carriedNotice({ carried, tuning, store }: Controls): TemplateResult | typeof nothing {
  if (!carried) return nothing;
  const now = (key: Key): unknown =>
    html`<code>${key}</code> to ${valueText(tuning[key], scaleOf(unitOf(key), store.session.units))}`;
  const elsewhere = carried.variants.length > 0 ? [`the jump of ${listed(carried.variants, 2)}`] : [];
  const parts = [...(Object.keys(carried.was) as Key[]).map(now), ...elsewhere];
  return html`<p class="carried-notice">Carried along: ${join(parts, ", ")}</p>`;
}

/** The sliders keep such a jump's apexes together, so this is the way to part them. */
export function oneHeightNotice({ tuning, commit }: Controls): TemplateResult {
  const { jump_apex_held } = tuning;
  const part = (): void => commit({ jump_apex_tap: Math.ceil(jump_apex_held * 10) / 20, jump_apex_held });
  return html`<p class="one-height">One height, for any press. <button @click=${part}>Let a tap go lower</button></p>`;
}
