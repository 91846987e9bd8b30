import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { BASELINE_NAME } from "../../cells/baselines/renew.ts";
import { baselineText } from "../../cells/baselines/write.ts";
import type { BaselineValue } from "../../cells/kinds/baseline.ts";
import "../baselines/store-button.ts";
import { addBlock, type NewBlock } from "../../cells/edits/structure.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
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
    this.querySelector("apex-store-baseline")?.reset();
  }

  protected override render(): TemplateResult {
    const button = ([title, block]: [string, NewBlock]): TemplateResult =>
      html`<button @click=${() => this.#add(block)}>${title}</button>`;
    return html`<dialog aria-label="Add a cell" closedby="any">
      ${Object.entries(newCellsFor(this.store.graph, picks(this.store).tuning)).map(
        ([heading, cells]) => html`<div role="group" aria-label=${heading}>
          <strong>${heading}</strong>${Object.entries(cells).map(button)}
          ${heading === "Cell" ? html`<button @click=${this.#addLevel}>Level from a file…</button>${this.#baselineButton()}` : nothing}
        </div>`,
      )}
      ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : nothing}
      ${iconButton("close", "Close", () => this.#dialog.close())}
    </dialog>`;
  }

  #baselineButton(): TemplateResult | typeof nothing {
    const { store } = this;
    if (store.graph.roomNames().length === 0) return nothing;
    const empty: BaselineValue = { tuning: store.graph.distinctName(picks(store).tuning), rooms: new Map() };
    const editFor = (value: BaselineValue): Edit =>
      addBlock({ kind: "baseline", name: BASELINE_NAME, text: baselineText(value, "", "\n") }, this.#before);
    return html`<apex-store-baseline
      .store=${store}
      label="Baseline"
      .old=${empty}
      .editFor=${editFor}
      @stored=${() => this.#dialog.close()}
    ></apex-store-baseline>`;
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
