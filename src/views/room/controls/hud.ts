import { html, nothing, svg, type TemplateResult } from "lit";
import { type Scale, toShown } from "../../../formats/text/units.ts";
import type { Play } from "../../../sim/play/play.ts";
import { hasMove } from "../../../sim/tuning/optional-moves.ts";

/** More hearts than this are shown as a number. */
const MOST_HEARTS = 8;

const heart = svg`<path d="M6 11 1.3 6.1a2.9 2.9 0 0 1 4.7-3.4 2.9 2.9 0 0 1 4.7 3.4z" />`;
const coil = svg`<path d="M2 2.5h6.5a1.2 1.2 0 0 1 0 2.4h-5a1.2 1.2 0 0 0 0 2.4h5a1.2 1.2 0 0 1 0 2.4H5" />`;

/** Spikes and the void kill outright, so hearts count only where a fall can cost some. */
export function hud({ sim, depth, bestDepth }: Play, tuningName: string, length: Scale): TemplateResult {
  const { hp, ropes } = sim.body;
  const { tuning } = sim.rules;
  return html`
    <div class="room-hud">
      ${hasMove(tuning, "fall_damage") ? hearts(hp, tuning.hp) : nothing}
      ${hasMove(tuning, "ropes") ? coils(ropes) : nothing}
      <span class="room-tuning" ?hidden=${!tuningName}>${tuningName}</span>
      <span class="room-depth">
        <small>depth</small> ${toShown(depth, length)} <small>best</small> ${toShown(bestDepth, length)}
        <small class="unit">${length.label}</small>
      </span>
    </div>
  `;
}

function coils(ropes: number): TemplateResult {
  return html`<span role="img" aria-label="Ropes: ${ropes}"><svg class="coil" viewBox="0 0 12 12">${coil}</svg>${ropes}</span>`;
}

function hearts(hp: number, most: number): TemplateResult {
  const icon = (isFull: boolean): TemplateResult =>
    html`<svg class=${isFull ? "heart" : "heart lost"} viewBox="0 0 12 12">${heart}</svg>`;
  const icons = most > MOST_HEARTS ? [icon(hp > 0), hp] : Array.from({ length: most }, (_, index) => icon(index < hp));
  return html`<span role="img" aria-label="Health: ${hp} of ${most}">${icons}</span>`;
}
