import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Column, Entry, TableValue } from "../../cells/kinds/table.ts";
import { toCsv } from "../../formats/text/csv.ts";
import { fixed, type Scale, scaleOf, withUnit } from "../../formats/text/units.ts";
import { valueText } from "../../formats/text/wording.ts";
import { LETHAL } from "../../sim/tuning/fall-tiers.ts";
import { titled } from "../charts/marks.ts";
import { tuningStyle } from "../common/colours.ts";
import { download } from "../common/local-files.ts";
import { StoreElement } from "../page/store-element.ts";
import "./figures.css";
import { tuningChips } from "./tuning-chips.ts";

/** A table with more rows than this scrolls, and draws only so many at a time. */
const WINDOW_ROWS = 48;
const ROW_PX = 24;

@customElement("apex-table")
export class TableElement extends StoreElement {
  @property() name = "";
  @property({ attribute: false }) value!: TableValue;
  @state() private topRow = 0;

  protected override watched(): readonly unknown[] {
    return [this.store.session.units, this.store.graph.namesOf("tuning").join()];
  }

  protected override render(): TemplateResult {
    const { title, rows, empty } = this.value.data;
    return html`
      <div class="caption">
        <strong>${title}</strong>
        ${tuningChips(this.store, this.name, this.value.tunings)}
        <span class="saves">
          <button class="quiet" aria-label="Save ${this.name} as CSV" @click=${this.#saveCsv}>CSV</button>
        </span>
      </div>
      ${rows.length > 0 ? this.#table() : html`<p class="soft">${empty}</p>`}
    `;
  }

  #table(): TemplateResult {
    const { title, columns, rows } = this.value.data;
    const first = Math.max(Math.min(this.topRow - WINDOW_ROWS / 3, rows.length - WINDOW_ROWS), 0);
    const drawn = rows.slice(first, first + WINDOW_ROWS);
    const gap = (count: number): TemplateResult | typeof nothing =>
      count > 0 ? html`<tr aria-hidden="true" style="height: ${count * ROW_PX}px"></tr>` : nothing;
    return html`<div
      class="rows ${rows.length > WINDOW_ROWS ? "long" : ""}"
      style="--row-height: ${ROW_PX}px; --columns: ${columns.length}"
      role="group"
      aria-label=${title}
      tabindex="0"
      @scroll=${this.#onScroll}
    >
      <table aria-rowcount=${rows.length + 1}>
        <thead><tr>${columns.map((column) => this.#heading(column))}</tr></thead>
        <tbody>
          ${gap(first)}
          ${drawn.map(
            (row, index) =>
              html`<tr aria-rowindex=${first + index + 2}>${row.map((entry, at) => this.#entry(entry, at))}</tr>`,
          )}
          ${gap(rows.length - first - drawn.length)}
        </tbody>
      </table>
    </div>`;
  }

  #heading(column: Column): TemplateResult {
    const { tuning } = column;
    const owner = tuning && html`<span style=${tuningStyle(this.store.graph, tuning)}>${tuning}</span>`;
    return html`<th scope="col">${owner} ${titled(column.title, this.#scale(column))}</th>`;
  }

  #entry(entry: Entry | undefined, at: number): TemplateResult {
    const text = this.#text(entry, at);
    if (at === 0) return html`<th scope="row">${text}</th>`;
    const damage = entry?.damage;
    const harm = damage === undefined ? "" : damage >= LETHAL ? "lethal" : damage > 0 ? "hurts" : "soft";
    return html`<td class=${harm}>${text}</td>`;
  }

  #text(entry: Entry | undefined, at: number): string {
    if (!entry) return "";
    const { value, digits } = entry;
    const scale = entry.unit ? this.#scale(entry) : { ...this.#scale(this.value.data.columns[at]!), label: "" };
    const isMeasured = typeof value === "number" && digits !== undefined;
    return isMeasured ? withUnit(fixed(value, digits, scale), scale) : valueText(value, scale);
  }

  #scale({ unit = "" }: Pick<Column, "unit">): Scale {
    return scaleOf(unit, this.store.session.units);
  }

  #onScroll({ target }: Event): void {
    this.topRow = Math.floor((target as Element).scrollTop / ROW_PX);
  }

  #saveCsv(): void {
    const { columns, rows } = this.value.data;
    const headings = columns.map((column) =>
      `${column.tuning ?? ""} ${titled(column.title, this.#scale(column))}`.trim(),
    );
    const entries = rows.map((row) => row.map((entry, at) => entry?.damage ?? this.#text(entry, at)));
    download(`${this.name}.csv`, toCsv([headings, ...entries]), "text/csv");
  }
}
