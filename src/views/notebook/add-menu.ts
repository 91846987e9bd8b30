import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { addBlock, type NewBlock } from "../../cells/edits/structure.ts";
import { picks } from "../../cells/store/session.ts";
import { refusalOf } from "../../sim/common/result.ts";
import { iconButton } from "../common/icons.ts";
import { lazily } from "../common/lazy.ts";
import { StoreElement } from "../page/store-element.ts";
import { newCellsFor } from "./new-cells.ts";

/** Offers each kind of cell, and adds the one that is chosen. */
@customElement("apex-add-menu")
export class AddMenuElement extends StoreElement {
  @state() private problem: string | undefined;
  #before: number | undefined;

  get #dialog(): HTMLDialogElement {
    return this.querySelector("dialog")!;
  }

  /** Resolves when the menu closes, whether or not anything was added. */
  async offer(before: number | undefined): Promise<void> {
    this.#before = before;
    this.problem = undefined;
    this.requestUpdate();
    await this.updateComplete;
    this.#dialog.showModal();
    await new Promise((resolve) => this.#dialog.addEventListener("close", resolve, { once: true }));
  }

  protected override render(): TemplateResult {
    const button = ([title, block]: [string, NewBlock]): TemplateResult =>
      html`<button @click=${() => this.#add(block)}>${title}</button>`;
    return html`<dialog aria-label="Add a cell" closedby="any">
      ${Object.entries(newCellsFor(this.store.graph, picks(this.store).tuning)).map(
        ([heading, cells]) => html`<div role="group" aria-label=${heading}>
          <strong>${heading}</strong>${Object.entries(cells).map(button)}
          ${heading === "Cell" ? html`<button @click=${this.#addLevel}>Level from a file…</button>` : nothing}
        </div>`,
      )}
      ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : nothing}
      ${iconButton("close", "Close", () => this.#dialog.close())}
    </dialog>`;
  }

  readonly #addLevel = async (): Promise<void> => {
    this.#dialog.close();
    (await lazily(import("../levels/open-levels.ts")))?.chooseLevel(this.store, { before: this.#before });
  };

  #add(block: NewBlock): void {
    this.problem = refusalOf(() => this.store.edit("commit", addBlock(block, this.#before)));
    if (!this.problem) this.#dialog.close();
  }
}
