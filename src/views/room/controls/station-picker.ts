import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { defaultUnits, scaleOf } from "../../../formats/text/units.ts";
import type { Station } from "../../../sim/rooms/room.ts";
import { PlainElement } from "../../common/plain-element.ts";
import { stationText } from "../draw/station-text.ts";

/** Someone who picks with the arrow keys is still choosing, so only a pick `byPointer` should move the focus. */
export type StationPick = Readonly<{ station: Station; byPointer: boolean }>;

/** The labelled places of a room. Fires `station-pick`. */
@customElement("apex-station-picker")
export class StationPicker extends PlainElement {
  @property({ attribute: false }) stations: readonly Station[] = [];
  @property({ attribute: false }) station: Station | undefined;
  @property({ attribute: false }) units = defaultUnits;
  #byPointer = false;

  protected override render(): TemplateResult {
    const length = scaleOf("tiles", this.units);
    const option = (station: Station): TemplateResult =>
      html`<option value=${station.label} .selected=${station === this.station}>${stationText(station, length)}</option>`;
    return html`
      <select aria-label="Station" @pointerdown=${this.#noteDevice} @keydown=${this.#noteDevice} @change=${this.#pick}>
        ${this.stations.map(option)}
      </select>
    `;
  }

  #noteDevice({ type }: Event): void {
    this.#byPointer = type === "pointerdown";
  }

  #pick({ target }: Event): void {
    const station = this.stations[(target as HTMLSelectElement).selectedIndex]!;
    this.dispatchEvent(
      new CustomEvent<StationPick>("station-pick", { detail: { station, byPointer: this.#byPointer } }),
    );
  }
}
