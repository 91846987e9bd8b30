import { nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { ChartPart, JsValue } from "../../cells/kinds/js.ts";
import type { Cell } from "../../cells/notebook/file.ts";
import { picks } from "../../cells/store/session.ts";
import { latest, type Result } from "../../sim/common/result.ts";
import { hasTile, type Room } from "../../sim/rooms/room.ts";
import { Tile } from "../../sim/rooms/tiles.ts";
import { need } from "../common/lazy.ts";
import { StoreElement } from "../page/store-element.ts";
import { playFrom, reachIn } from "../room-cells/play-and-reach.ts";
import "./output.css";
import { html, type TemplateResult } from "lit";
import type { Output } from "../../cells/kinds/js.ts";

type Table = Output & { type: "table" };

const MOST_DECIMALS = 4;

/** A js cell's value. Whatever the code made is only ever text or an image here. */
@customElement("apex-js")
export class JsOutput extends StoreElement {
  @property({ attribute: false }) cell!: Cell;

  get #result(): Result<JsValue> {
    return this.store.graph.result(this.cell as Cell & { kind: "js" });
  }

  get #hidesLoose(): boolean {
    return latest(this.store.graph.tuning(picks(this.store).tuning))?.tuning.loose_hidden ?? false;
  }

  protected override watched(): readonly unknown[] {
    return [this.#result, this.store.session.trusted, this.#hidesLoose];
  }

  protected override render(): TemplateResult | typeof nothing {
    const result = this.#result;
    if (result.status === "failed") return nothing;
    const output = result.value?.output;
    const isStale = result.status === "stale";
    const { trusted } = this.store.session;
    const waiting = isStale ? html`<p class="soft">${trusted ? "Running…" : "Not run yet."}</p>` : "";
    return html`<div aria-busy=${isStale && trusted}>
      ${output ? guard([output, this.cell.name, this.#hidesLoose], () => this.#show(output)) : waiting}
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
        need("apex-room-editor", () => import("../editor/room-editor.ts"));
        return html`${this.#map(output.room)}
          <button aria-label="Play ${name}" @click=${() => this.store.set({ room: name })}>Play</button>
          <button class="quiet" @click=${() => this.store.jsCells.runAgain(name)}>Run again</button>`;
    }
  }

  /** Nobody has seen a generated room, so a map that would give its hidden tiles away starts folded. */
  #map(room: Room): TemplateResult {
    const { name } = this.cell;
    const map = html`<apex-room-editor playable .label=${name} .room=${room} @play-from=${playFrom(this.store, name)}></apex-room-editor>
      ${reachIn(this.store, name, room)}`;
    const isSecret = this.#hidesLoose && hasTile(room, Tile.loose);
    return isSecret ? html`<details><summary>Show the map</summary>${map}</details>` : map;
  }
}

function chartPart(part: ChartPart): TemplateResult {
  if ("text" in part) return html`<span>${part.text}</span>`;
  // In an image, an SVG runs no script and loads nothing.
  return html`<img alt="" src="data:image/svg+xml,${encodeURIComponent(part.svg)}" />`;
}

function valueTable({ columns, rows, columnCount, rowCount }: Table, name: string): TemplateResult {
  const decimals = columns.map((_, at) => decimalsOf(rows.map((row) => row[at])));
  const alignment = (at: number): string => (decimals[at] === undefined ? "" : "number");
  const entry = (value: string | number, at: number): TemplateResult =>
    typeof value === "number"
      ? html`<td class="number" title=${value}>${value.toFixed(decimals[at])}</td>`
      : html`<td class=${alignment(at)}>${value}</td>`;
  return html`<div class="rows" tabindex="0" role="group" aria-label="Value of ${name}">
      <table>
        <thead><tr>${columns.map((title, at) => html`<th class=${alignment(at)}>${title}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => html`<tr>${row.map(entry)}</tr>`)}</tbody>
      </table>
    </div>
    <p class="soft">${share(rows.length, rowCount, "row")}, ${share(columns.length, columnCount, "column")}</p>`;
}

/** A column's numbers all get the decimals that any of them needs, so that they line up. Undefined if it has none. */
function decimalsOf(column: readonly unknown[]): number | undefined {
  const needed = column
    .filter((value) => typeof value === "number")
    .map((value) => /\.(\d*?)0*$/.exec(value.toFixed(MOST_DECIMALS))?.[1]?.length ?? 0);
  return needed.length > 0 ? Math.max(...needed) : undefined;
}

function share(shown: number, all: number, what: string): string {
  return `${shown < all ? `first ${shown} of ` : ""}${all.toLocaleString("en")} ${what}${all === 1 ? "" : "s"}`;
}
