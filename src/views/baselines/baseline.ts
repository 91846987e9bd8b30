import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { isRoomName } from "../../cells/baselines/renew.ts";
import { setBaseline } from "../../cells/baselines/write.ts";
import type { BaselineValue } from "../../cells/kinds/baseline.ts";
import { prizesText } from "../../cells/reach/wording.ts";
import { placeCount } from "../../sim/reach/reached.ts";
import { StoreElement } from "../page/store-element.ts";
import "./store-button.ts";

const MOST_NAMED = 3;

/** A baseline cell: a line for each room, and the button that renews it. */
@customElement("apex-baseline")
export class BaselineElement extends StoreElement {
  @property() name = "";
  @property({ attribute: false }) value!: BaselineValue;

  protected override watched(): readonly unknown[] {
    const { graph } = this.store;
    return [graph.roomNames().join(), graph.namesOf("tuning").join()];
  }

  protected override render(): TemplateResult {
    const { store, name, value } = this;
    const rooms = [...new Set([...store.graph.roomNames(), ...value.rooms.keys()])];
    const under = value.tuning ?? store.graph.distinctName(store.graph.namesOf("tuning")[0]);
    return html`<div class="rows" tabindex="0" role="group" aria-label="What ${name} holds">
        <table>
          <thead><tr><th>Room</th><th>Goals reached</th><th>Pickups reached</th><th>Places</th></tr></thead>
          <tbody>${rooms.map((room) => html`<tr><th scope="row">${room}</th>${this.#entries(room)}</tr>`)}</tbody>
        </table>
      </div>
      <p class="soft">
        Rules compare with it by <code>against: ${name}</code>.
        Renew stores what ${under ? html`<code>${under}</code> reaches` : "is reached"} now.
      </p>
      <apex-store-baseline
        .store=${store}
        label="Renew"
        .old=${value}
        .editFor=${(renewed: BaselineValue) => setBaseline(name, renewed)}
      ></apex-store-baseline>`;
  }

  #entries(room: string): TemplateResult {
    const reached = this.value.rooms.get(room);
    if (!isRoomName(this.store.graph, room))
      return html`<td colspan="3" class="amiss">No room has this name now, so Renew will drop it</td>`;
    if (!reached) return html`<td colspan="3" class="amiss">Not stored yet</td>`;
    const prizes = (wanted: string): TemplateResult => {
      const found = reached.prizes.filter(({ kind }) => kind === wanted);
      return html`<td>${prizesText(found, MOST_NAMED) || "none"}</td>`;
    };
    return html`${prizes("goal")}${prizes("pickup")}<td class="count">${placeCount(reached)}</td>`;
  }
}
