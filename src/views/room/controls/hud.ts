import { html, nothing, svg, type TemplateResult } from "lit";
import { measured, type Scale, scaleOf, toShown, type Units } from "../../../formats/text/units.ts";
import { airJumpsLeft } from "../../../sim/body/air-jump.ts";
import { dashesLeft } from "../../../sim/body/dash.ts";
import { countsSlips } from "../../../sim/body/loose-tiles.ts";
import type { Sim } from "../../../sim/index.ts";
import type { Play } from "../../../sim/play/play.ts";
import { isTimed, pickupsTaken, stockOf } from "../../../sim/play/score.ts";
import { hasMove } from "../../../sim/tuning/optional-moves.ts";

/** More hearts than this are shown as a number. */
const MOST_HEARTS = 8;

const heart = svg`<path d="M6 11 1.3 6.1a2.9 2.9 0 0 1 4.7-3.4 2.9 2.9 0 0 1 4.7 3.4z" />`;
const coil = svg`<path d="M2 2.5h6.5a1.2 1.2 0 0 1 0 2.4h-5a1.2 1.2 0 0 0 0 2.4h5a1.2 1.2 0 0 1 0 2.4H5" />`;
const chevronsUp = svg`<path d="M2 6l4-4 4 4M2 10.5l4-4 4 4" />`;
const chevronsOn = svg`<path d="M1.5 2l4 4-4 4M6 2l4 4-4 4" />`;
const gem = svg`<path d="M6 .5 10.5 6 6 11.5 1.5 6z" />`;

/** Spikes and the void kill outright, so hearts count only where a fall can cost some. */
export function hud(play: Play, tuningName: string, par: number | undefined, units: Units): TemplateResult {
  const { sim } = play;
  const { hp, ropes } = sim.body;
  const { tuning } = sim.rules;
  return html`
    <div class="room-hud">
      ${hasMove(tuning, "fall_damage") ? hearts(hp, tuning.hp) : nothing}
      ${hasMove(tuning, "ropes") ? coils(ropes) : nothing}
      ${hasMove(tuning, "air_jump") ? charges("Air jumps", chevronsUp, airJumpsLeft(sim), tuning.air_jumps) : nothing}
      ${hasMove(tuning, "dash") ? charges("Dashes", chevronsOn, dashesLeft(sim), tuning.dash_count) : nothing}
      ${stockOf(sim.room).pickups > 0 ? pickups(pickupsText(sim)) : nothing}
      ${countsSlips(tuning) ? html`<span class="room-slips" ?data-any=${sim.memory.slips > 0}><small>slips</small> ${slipsText(sim)}</span>` : nothing}
      <span class="room-tuning" ?hidden=${!tuningName}>${tuningName}</span>
      ${isTimed(sim.room, tuning) ? clock(play, par, scaleOf("s", units)) : depths(play, scaleOf("tiles", units))}
    </div>
  `;
}

const outOf = (count: number, most: number): string =>
  most > 0 && most < Infinity ? `${count} of ${most}` : `${count}`;
export const pickupsText = (sim: Sim): string => outOf(pickupsTaken(sim), stockOf(sim.room).pickups);
export const slipsText = ({ memory, rules }: Sim): string => outOf(memory.slips, rules.tuning.slip_limit);

function depths({ depth, bestDepth }: Play, length: Scale): TemplateResult {
  return html`<span class="room-depth">
    <small>depth</small> ${toShown(depth, length)} <small>best</small> ${toShown(bestDepth, length)}
    <small class="unit">${length.label}</small>
  </span>`;
}

function clock(play: Play, par: number | undefined, time: Scale): TemplateResult {
  const seconds = play.endSeconds ?? play.seconds;
  return html`<span class="room-clock">
    <small>time</small> ${measured(seconds, 2, time)}
    ${par === undefined ? nothing : html`<small>par</small> ${measured(par, 2, time)}`}
  </span>`;
}

function charges(name: string, icon: TemplateResult, left: number, most: number): TemplateResult {
  return html`<span role="img" aria-label="${name}: ${left} of ${most}"><svg class=${left > 0 ? "charge" : "charge spent"} viewBox="0 0 12 12">${icon}</svg>${left}</span>`;
}

function pickups(count: string): TemplateResult {
  return html`<span role="img" aria-label="Pickups: ${count}"><svg class="gem" viewBox="0 0 12 12">${gem}</svg>${count}</span>`;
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
