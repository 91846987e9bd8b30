import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type Renewal, renewalLabels, renewalOf, skippedText } from "../../cells/baselines/renew.ts";
import type { BaselineValue } from "../../cells/kinds/baseline.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import { counted } from "../../formats/text/wording.ts";
import { type Result, refusalOf } from "../../sim/common/result.ts";
import { StoreElement } from "../page/store-element.ts";
import "./baseline.css";

/** Searches every room in the background, and then stores what was reached in one edit. It fires `stored` if all were. */
@customElement("apex-store-baseline")
export class StoreBaselineElement extends StoreElement {
  @property() label = "";
  @property({ attribute: false }) old!: BaselineValue;
  @property({ attribute: false }) editFor!: (value: BaselineValue) => Edit;
  @state() private isSearching = false;
  @state() private problems: readonly string[] = [];
  /** What was done, which is said until the next edit. */
  @state() private news: Readonly<{ text: string; of: unknown }> | undefined;

  reset(isSearching = false): void {
    const { store, isSearching: wasSearching } = this;
    this.isSearching = isSearching;
    this.problems = [];
    this.news = undefined;
    if (!wasSearching) return;
    for (const label of renewalLabels(store.graph, this.old)) store.worker.withdraw(label);
    // Another baseline may be waiting for the same searches, and must ask for them again.
    store.notify();
  }

  /** An edit meanwhile starts the searches again, so what is stored is true of the notebook that it goes into. */
  #renewal(): Result<Renewal> | undefined {
    const { graph, isPreviewing } = this.store;
    return this.isSearching && !isPreviewing ? renewalOf(graph, this.old) : undefined;
  }

  protected override watched(): readonly unknown[] {
    return [this.#renewal()?.status, this.store.editor.committed];
  }

  protected override updated(): void {
    const renewal = this.#renewal();
    if (!renewal || renewal.status === "stale") return;
    this.isSearching = false;
    if (renewal.status === "failed") this.problems = [`Nothing was stored: ${renewal.reason}`];
    else this.#keep(renewal.value);
  }

  #keep({ value, stored, skipped }: Renewal): void {
    const { store } = this;
    const before = store.editor.committed;
    const refusal = refusalOf(() => stored.length > 0 && store.edit("commit", this.editFor(value)));
    this.problems = refusal ? [refusal] : skipped.map(skippedText);
    if (refusal || stored.length === 0) return;
    const { committed } = store.editor;
    const text = committed === before ? "Nothing has changed." : `Stored ${counted(stored.length, "room")}.`;
    this.news = { text, of: committed };
    if (skipped.length === 0) this.dispatchEvent(new Event("stored"));
  }

  protected override render(): TemplateResult {
    const { isSearching, news } = this;
    const status = isSearching ? "Searching the rooms…" : news?.of === this.store.editor.committed ? news.text : "";
    return html`<button @click=${() => this.reset(!isSearching)}>${isSearching ? "Stop" : this.label}</button>
      <span class="soft" role="status">${status}</span>
      ${this.problems.length > 0 ? html`<p class="error" role="alert">${this.problems.join("\n")}</p>` : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "apex-store-baseline": StoreBaselineElement;
  }
}
