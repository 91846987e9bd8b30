import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { ChartPart, JsValue, Output } from "../../cells/kinds/js.ts";
import type { Cell } from "../../cells/notebook/file.ts";
import type { Result } from "../../sim/common/result.ts";
import { lazily } from "../common/lazy.ts";
import { playFrom } from "../editor/play-from.ts";
import { StoreElement } from "../page/store-element.ts";
import { reachIn } from "../reach/show.ts";
import { valueTable } from "./value-table.ts";
import "./output.css";

/** A js cell's value. Whatever the code made is only ever text or an image here. */
@customElement("apex-js")
export class JsOutput extends StoreElement {
  @property({ attribute: false }) cell!: Cell;

  get #result(): Result<JsValue> {
    return this.store.graph.result(this.cell as Cell & { kind: "js" });
  }

  protected override watched(): readonly unknown[] {
    return [this.#result, this.store.session.trusted];
  }

  protected override render(): TemplateResult | typeof nothing {
    const result = this.#result;
    if (result.status === "failed") return nothing;
    const output = result.value?.output;
    const isStale = result.status === "stale";
    const { trusted } = this.store.session;
    const waiting = isStale ? html`<p class="soft">${trusted ? "Running…" : "Not run yet."}</p>` : "";
    return html`<div aria-busy=${isStale && trusted}>
      ${output ? guard([output, this.cell.name], () => this.#show(output)) : waiting}
    </div>`;
  }

  #show(output: Output): TemplateResult {
    const { name } = this.cell;
    switch (output.type) {
      case "text":
        return html`<pre tabindex="0" role="group" aria-label="Value of ${name}">${output.text}</pre>
          ${output.whyNotRoom ? html`<p class="soft">Not a room: ${output.whyNotRoom}</p>` : ""}`;
      case "table":
        return valueTable(output, name);
      case "chart":
        return html`<div class="drawing" role="img" aria-label=${output.label || `Chart of ${name}`}>
          ${output.rows.map((parts) => html`<div>${parts.map(chartPart)}</div>`)}
        </div>`;
      case "room":
        lazily(import("../editor/room-editor.ts"));
        return html`<apex-room-editor playable .label=${name} .room=${output.room} @play-from=${playFrom(this.store, name)}></apex-room-editor>
          ${reachIn(this.store, name, output.room)}
          <button aria-label="Play ${name}" @click=${() => this.store.set({ room: name })}>Play</button>
          <button class="quiet" @click=${() => this.store.jsCells.runAgain(name)}>Run again</button>`;
    }
  }
}

function chartPart(part: ChartPart): TemplateResult {
  if ("text" in part) return html`<span>${part.text}</span>`;
  // In an image, an SVG runs no script and loads nothing.
  return html`<img alt="" src="data:image/svg+xml,${encodeURIComponent(part.svg)}" />`;
}
