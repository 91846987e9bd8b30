import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import type { Store } from "../../cells/store/store.ts";

/** Renders into the page itself, so that one theme styles everything and labels reach across elements. */
export class PlainElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** An element that reads the store, and redraws when anything that it watches is no longer the same object. */
export class StoreElement extends PlainElement {
  @property({ attribute: false }) store!: Store;
  #seen: readonly unknown[] = [];
  #unsubscribe?: () => void;

  protected watched(): readonly unknown[] {
    return [];
  }

  protected storeChanged(): void {
    const now = this.watched();
    if (now.length !== this.#seen.length || now.some((value, index) => value !== this.#seen[index])) {
      this.requestUpdate();
    }
    this.#seen = now;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // An element that was on the page before its code loaded gets its properties only with its first update.
    if (!this.store) this.performUpdate();
    this.#unsubscribe = this.store.subscribe(() => this.storeChanged());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }
}
