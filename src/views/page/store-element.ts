import { property } from "lit/decorators.js";
import { PlainElement } from "../common/plain-element.ts";
import type { PageStore } from "./page-store.ts";

/** An element that reads the store, and redraws when anything that it watches is no longer the same object. */
export class StoreElement extends PlainElement {
  @property({ attribute: false }) store!: PageStore;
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
