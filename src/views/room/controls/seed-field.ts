import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { drawSeed } from "../../../sim/rooms/built-in.ts";
import { MAX_SEED } from "../../../sim/rooms/shaft.ts";
import { PlainElement } from "../../common/plain-element.ts";

const SEED_RULE = `A seed is a whole number from 0 to ${MAX_SEED}.`;

/** The shaft's seed. Fires `seed-change` for a good one, and explains a bad one. */
@customElement("apex-seed-field")
export class SeedField extends PlainElement {
  @property({ type: Number }) seed = 0;
  /** What was typed, for as long as it is not a seed. */
  @state() private refused: string | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("seed")) this.refused = undefined;
  }

  protected override render(): TemplateResult {
    const isRefused = this.refused !== undefined;
    return html`
      <label>
        Seed
        <input
          type="text"
          inputmode="numeric"
          autocomplete="off"
          aria-invalid=${isRefused}
          aria-describedby=${isRefused ? "room-seed-error" : nothing}
          .value=${live(this.refused ?? String(this.seed))}
          @change=${(event: Event) => this.#offer((event.target as HTMLInputElement).value)}
        />
      </label>
      <button type="button" aria-label="New seed" @click=${() => this.#offer(String(drawSeed()))}>New</button>
      ${isRefused ? html`<p id="room-seed-error" class="room-problem" role="alert">${SEED_RULE}</p>` : nothing}
    `;
  }

  #offer(text: string): void {
    const seed = parseSeed(text);
    this.refused = seed === undefined ? text : undefined;
    if (seed !== undefined) this.dispatchEvent(new CustomEvent("seed-change", { detail: seed, bubbles: true }));
  }
}

function parseSeed(text: string): number | undefined {
  return /^\s*\d+\s*$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}
