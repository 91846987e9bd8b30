import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { renameCell } from "../../cells/edits/structure.ts";
import type { Cell } from "../../cells/notebook/file.ts";
import { refusalOf } from "../../sim/common/result.ts";
import { StoreElement } from "../page/store-element.ts";

/** A cell's name, which is typed over to rename it. */
@customElement("apex-cell-name")
export class CellNameElement extends StoreElement {
  @property({ attribute: false }) cell!: Cell;
  @state() private typed: string | undefined;
  @state() private problem: string | undefined;

  protected override render(): TemplateResult {
    const text = this.typed ?? this.cell.name;
    return html`<input
        type="text"
        aria-label="Name of ${this.cell.name}"
        aria-invalid=${this.problem !== undefined}
        title="Type to rename"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        style="width: ${text.length + 2}ch"
        .value=${live(text)}
        @input=${({ target }: Event) => this.#show((target as HTMLInputElement).value)}
        @change=${this.#rename}
        @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.#show(undefined)}
      />
      ${this.problem ? html`<span class="error" role="alert">${this.problem}</span>` : nothing}`;
  }

  #show(typed: string | undefined): void {
    this.typed = typed;
    this.problem = undefined;
  }

  async #rename(): Promise<void> {
    const { store, cell, typed } = this;
    if (typed === undefined) return;
    const name = typed.trim();
    const inJs =
      store.graph.namesOf("js").length > 0 ? (await import("../../cells/js/names.ts")).renameInJs : undefined;
    this.problem = refusalOf(() => store.edit("commit", renameCell(cell.id, name, inJs ?? String)));
    if (!this.problem) this.typed = undefined;
  }
}
