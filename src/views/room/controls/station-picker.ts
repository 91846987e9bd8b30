import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Station } from "../../../sim/rooms/room.ts";
import { PlainElement } from "../../common/plain-element.ts";

/** Someone who picks with the arrow keys is still choosing, so only a pick `byPointer` should move the focus. */
export type StationPick = Readonly<{ station: Station; byPointer: boolean }>;

/** The labelled places of a room. Fires `station-pick`. */
@customElement("apex-station-picker")
export class StationPicker extends PlainElement {
  @property({ attribute: false }) stations: readonly Station[] = [];
  @property({ attribute: false }) station: Station | undefined;
  #byPointer = false;

  protected override render(): TemplateResult {
    return html`
      <select aria-label="Station" @pointerdown=${this.#noteDevice} @keydown=${this.#noteDevice} @change=${this.#pick}>
        ${this.stations.map((station) => html`<option .selected=${station === this.station}>${station.label}</option>`)}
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
