import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { setUnit } from "../../cells/edits/edits.ts";
import type { PlotValue } from "../../cells/kinds/plot.ts";
import { resultOnDisk } from "../../cells/own-game/on-disk.ts";
import { expressedKeys } from "../../cells/tunings/game-moves.ts";
import { scaleOf, type Units } from "../../formats/text/units.ts";
import { latest } from "../../sim/common/result.ts";
import { inBodyHeights } from "../charts/body-heights.ts";
import {
  type Chart,
  type ChartContext,
  dialOf,
  type Handle,
  type LineStyle,
  type Plotted,
  strokePatterns,
} from "../charts/chart.ts";
import { type Drawing, LiveDrawing, pixelOf } from "../charts/draw.ts";
import { jumpArcs } from "../charts/jump-arcs.ts";
import { colourOf, cssColour, tuningStyle } from "../common/colours.ts";
import { lazily } from "../common/lazy.ts";
import { download } from "../common/local-files.ts";
import { StoreElement } from "../page/store-element.ts";
import "./figures.css";
import "./handle.ts";
import { sameness } from "./sameness.ts";
import { tuningChips } from "./tuning-chips.ts";

const FILE_WIDTH = 800;

@customElement("apex-plot")
export class PlotElement<Data = PlotValue["data"]> extends StoreElement {
  /** The first screen needs only the arcs. The other charts load when one of them is first drawn. */
  private static charts: Readonly<Record<string, unknown>> = { jump_arcs: jumpArcs };

  @property() name = "";
  @property({ attribute: false }) value!: Plotted<Data>;
  @property({ attribute: false }) earlier: Plotted<Data> | undefined;
  @state() private width = 0;
  readonly #drawing = new LiveDrawing();
  readonly #resizes = new ResizeObserver(() => this.#measure());

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected get chart(): Chart<Data> {
    return PlotElement.charts[this.value.kind] as Chart<Data>;
  }

  /** The value, in the unit that the cell asks for. */
  protected get shown(): Plotted<Data> {
    return inBodyHeights(this.value);
  }

  protected get units(): Units {
    return { ...this.store.session.units, inBodies: this.value.bodies !== undefined };
  }

  protected override watched(): readonly unknown[] {
    const { session, graph } = this.store;
    const waiting = graph.namesOf("game").filter((name) => latest(graph.tuning(name))?.onDisk);
    return [session.units, graph.namesOf("tuning").join(), session.tuning, graph.games, waiting.join()];
  }

  protected override shouldUpdate(): boolean {
    if (!this.chart) this.#loadCharts();
    return Boolean(this.chart);
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#measure();
  }

  protected override render(): TemplateResult {
    const { store, name, value, chart } = this;
    const legend = chart.legend?.(value.data) ?? {};
    const [earlier, onDisk] = [this.earlier, this.#onDisk()].map((each) => each && inBodyHeights(each));
    const drawing = this.#drawing.update(chart, this.shown, this.#context(), earlier, onDisk);
    const toggleUnit = (): void => store.edit("commit", setUnit(name, value.bodies ? undefined : "body_heights"));
    return html`
      <div class="caption">
        ${this.heading()}
        ${tuningChips(store, name, value.tunings)}
        <span class="line-keys">${Object.entries(legend).map(([label, lineStyle]) => lineKey(label, lineStyle))}</span>
        ${this.#onDiskKey(onDisk !== undefined)}
      </div>
      <div class="drawing">${drawing} ${this.overlay(drawing)} ${sameness(store.graph, value)}</div>
      <span class="saves">
        <button class="quiet" aria-label="Show ${name} in body heights" aria-pressed=${Boolean(value.bodies)} @click=${toggleUnit}>Body heights</button>
        <button class="quiet" aria-label="Save ${name} as SVG" @click=${this.#saveSvg}>SVG</button>
        <button class="quiet" aria-label="Save ${name} as CSV" @click=${this.#saveCsv}>CSV</button>
      </span>
    `;
  }

  protected heading(): TemplateResult {
    return html`<strong>${this.chart.title}</strong>`;
  }

  /** The controls that lie over the drawing. */
  protected overlay(drawing: Drawing): unknown {
    const before = this.earlier?.kind === this.value.kind ? this.earlier.data : undefined;
    const handles = (!this.value.bodies && this.chart.handles?.(this.value.data, before)) || [];
    const editable = handles.filter(({ tuning, key }) => {
      const result = this.store.graph.tuning(tuning);
      const game = latest(result)?.game;
      return game ? expressedKeys(game).includes(key) : result;
    });
    return repeat(
      editable,
      ({ label }) => label,
      (handle, index) => this.#handle(handle, drawing, this.layerOf(handle.tuning, index, editable.length)),
    );
  }

  /** Of handles that lie on one another, that of the tuning in play is on top, and then the first. */
  protected layerOf(tuning: string, index: number, count: number): number {
    return (tuning === this.store.session.tuning ? 2 * count : count) - index;
  }

  /** The same chart without the edits that wait in a game cell. */
  #onDisk(): Plotted<Data> | undefined {
    const { graph } = this.store;
    const result = graph.cell(this.name)?.kind === "plot" && resultOnDisk(graph, graph.find("plot", this.name));
    return result && result.status === "ready" ? (result.value as Plotted<Data>) : undefined;
  }

  /** It has its place before it is needed, so that a drag moves nothing. */
  #onDiskKey(isShown: boolean): TemplateResult | typeof nothing {
    const { graph } = this.store;
    const game = this.value.tunings.find((name) => graph.cell(name)?.kind === "game");
    if (game === undefined) return nothing;
    return html`<span class="on-disk" ?data-shown=${isShown} style=${tuningStyle(graph, game)}>${lineKey("on disk", "solid")}</span>`;
  }

  #handle(handle: Handle, drawing: Drawing, layer: number): TemplateResult {
    const pixel = (axis: "x" | "y", value: number): number => pixelOf(drawing, axis, value);
    const { axis } = dialOf(handle);
    const place = `translate: ${pixel("x", handle.x)}px ${pixel("y", handle.y)}px; z-index: ${layer}`;
    return html`<apex-handle
      style="${tuningStyle(this.store.graph, handle.tuning)}; ${place}"
      .store=${this.store}
      .handle=${handle}
      .tilePx=${pixel(axis, 1) - pixel(axis, 0)}
    ></apex-handle>`;
  }

  async #loadCharts(): Promise<void> {
    const part = await lazily(import("../charts/by-kind.ts"));
    if (part) PlotElement.charts = part.charts;
    if (this.chart) this.requestUpdate();
  }

  #measure(): void {
    this.width = this.clientWidth || this.width;
  }

  #context(): ChartContext {
    const { graph } = this.store;
    const colours = new Map(this.value.tunings.map((name) => [name, cssColour(colourOf(graph, name))]));
    return {
      width: this.width,
      length: scaleOf("tiles", this.units),
      time: scaleOf("s", this.units),
      speed: scaleOf("tiles/s", this.units),
      background: "var(--panel)",
      colourOf: (tuning) => colours.get(tuning) ?? "currentColor",
    };
  }

  async #saveSvg(): Promise<void> {
    const { svgFile } = await import("../charts/svg-file.ts");
    const onLight = (tuning: string): string => colourOf(this.store.graph, tuning).onLight;
    const context = { ...this.#context(), width: FILE_WIDTH, background: "white", colourOf: onLight };
    download(`${this.name}.svg`, svgFile(this.chart, this.shown, context), "image/svg+xml");
  }

  async #saveCsv(): Promise<void> {
    const { toCsv } = await import("../../formats/text/csv.ts");
    download(`${this.name}.csv`, toCsv(this.chart.rows(this.shown.data, this.#context())), "text/csv");
  }
}

function lineKey(label: string, lineStyle: LineStyle): TemplateResult {
  return html`<span class="line-key">
    <svg viewBox="0 0 24 2" aria-hidden="true"><path d="M0 1h24" stroke-dasharray=${strokePatterns[lineStyle] ?? nothing} /></svg>${label}
  </span>`;
}
