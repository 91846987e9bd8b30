import { html } from "lit";
import { customElement } from "lit/decorators.js";
import type { TakePlotData } from "../../cells/kinds/take-plot.ts";
import { picks } from "../../cells/store/session.ts";
import type { Chart } from "../charts/chart.ts";
import { type Drawing, pixelOf } from "../charts/draw.ts";
import { takeChart } from "../charts/take-chart.ts";
import { InView } from "../common/in-view.ts";
import { PlotElement } from "../figures/plot.ts";
import "./take.css";
import { watch } from "../../cells/store/watch.ts";

/** A take's height and speed, with a line where the room's playhead is. A click or a drag on it moves that. */
@customElement("apex-take-plot")
export class TakePlotElement extends PlotElement<TakePlotData> {
  #drawing: Drawing | undefined;
  readonly #inView: InView = new InView(this, () => this.#markIfStale());

  override connectedCallback(): void {
    super.connectedCallback();
    this.store.playhead.addEventListener("move", this.#placeCursor);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.store.playhead.removeEventListener("move", this.#placeCursor);
  }

  protected override storeChanged(): void {
    super.storeChanged();
    this.#markIfStale();
  }

  /** A long take's value stays the same while the worker replays it, so only the graph can say that it is stale. */
  #markIfStale(): void {
    const { graph } = this.store;
    const cell = this.#inView.value ? graph.cell(this.name) : undefined;
    this.ariaBusy = String(cell !== undefined && graph.result(cell).status === "stale");
  }

  protected override get chart(): Chart<TakePlotData> {
    return takeChart(this.value.data.take, this.units);
  }

  protected override overlay(drawing: Drawing): unknown {
    this.#drawing = drawing;
    drawing.onclick = drawing.onpointermove = (event: MouseEvent) => {
      if (event.type === "click" || event.buttons === 1) this.#scrubTo(event.clientX, drawing);
    };
    return html`<div class="cursor"></div>`;
  }

  protected override updated(): void {
    this.#placeCursor();
  }

  readonly #placeCursor = (): void => {
    const cursor = this.querySelector<HTMLElement>(".cursor");
    if (!cursor || !this.#drawing) return;
    const { playhead } = this.store;
    const { take, traces } = this.value.data;
    const seconds = Math.min(playhead.seconds, traces[0]!.samples.at(-1)!.seconds);
    cursor.hidden = playhead.take !== take;
    cursor.style.translate = `${pixelOf(this.#drawing, "x", seconds)}px`;
  };

  #scrubTo(clientX: number, drawing: Drawing): void {
    const { tunings, data } = this.value;
    const [zero, one] = [pixelOf(drawing, "x", 0), pixelOf(drawing, "x", 1)];
    const seconds = (clientX - drawing.getBoundingClientRect().left - zero) / (one - zero);
    const { tuning } = picks(this.store);
    const playable = tunings.filter((name) => this.store.graph.tuning(name));
    watch(this.store, { take: data.take }, playable.includes(tuning) ? tuning : playable[0], Math.max(seconds, 0));
  }
}
