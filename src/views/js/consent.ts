import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { StoreElement } from "../page/store-element.ts";
import "./consent.css";

/** Asks before the code in someone else's notebook runs. */
@customElement("apex-consent")
export class Consent extends StoreElement {
  get #cellsHeldBack(): number {
    return this.store.session.trusted ? 0 : this.store.graph.namesOf("js").length;
  }

  protected override watched(): readonly unknown[] {
    return [this.#cellsHeldBack];
  }

  protected override render(): TemplateResult | typeof nothing {
    const count = this.#cellsHeldBack;
    if (count === 0) return nothing;
    return html`<section aria-label="Code in this notebook">
      <p>
        <strong>This notebook has ${count === 1 ? "a js cell" : `${count} js cells`} that you have not run.</strong>
        Code can read the notebook, but cannot change it or reach your files or the network.
      </p>
      <button class="primary" @click=${() => this.store.set({ trusted: true })}>Run the code</button>
    </section>`;
  }
}
