import { bisectCenter, least, sort } from "d3";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { editCell } from "../../cells/edits/edits.ts";
import { moveConstants } from "../../cells/edits/move-constants.ts";
import { type Changes, switchingTo, withChanges } from "../../cells/edits/switch-measure.ts";
import { plottable, type SweepData } from "../../cells/kinds/sweep-plot.ts";
import { readingText } from "../../cells/measures/wording.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import { exact, scaleOf, toShown } from "../../formats/text/units.ts";
import { constants } from "../../sim/tuning/constants.ts";
import type { Chart } from "../charts/chart.ts";
import { type Drawing, pixelOf } from "../charts/draw.ts";
import { drawnOf, heightsOf, sweepChart } from "../charts/sweep-chart.ts";
import { tuningStyle } from "../common/colours.ts";
import { argumentFields, measureSelect, select } from "../controls/fields.ts";
import { Gesture, stepsOf } from "../controls/gesture.ts";
import { PlotElement } from "./plot.ts";
import "./sweep-plot.css";

type Mark = SweepData["current"][number];

/** A plot whose caption chooses what is swept, and on which a click, a drag or the arrow keys pick a value. */
@customElement("apex-sweep")
export class SweepElement extends PlotElement<SweepData> {
  readonly #gesture = new Gesture<number>(this);

  protected override get chart(): Chart<SweepData> {
    return sweepChart(this.shown.data, this.units);
  }

  protected override updated(): void {
    this.ariaBusy = String(this.value.data.isStale);
  }

  protected override heading(): TemplateResult {
    const { store, name } = this;
    const { question, constant, offered, caveat } = this.value.data;
    const editFor = (changes: Changes): Edit => editCell(name, (text, newline) => withChanges(text, changes, newline));
    const change = (changes: Changes): void => store.edit("commit", editFor(changes));
    return html`<span class="question" role="group" aria-label="What ${name} sweeps">
      ${measureSelect(store, plottable, question.measure, (to, offers) => change(switchingTo(to, question, offers)))}
      ${argumentFields(store, question, editFor)} against
      ${select("Constant", offered, constant, (key) => change({ constant: key, range: undefined }))}
      ${caveat ? html`<span class="soft">${caveat}</span>` : nothing}
    </span>`;
  }

  protected override overlay(drawing: Drawing): unknown {
    const { problem } = this.#gesture;
    const marks = this.#marks;
    drawing.onclick = (event) => this.#onClick(event, drawing);
    return html`${marks.map((mark, index) => this.#knob(mark, drawing, this.layerOf(mark.tuning, index, marks.length)))}
      ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}`;
  }

  /** The tunings that can be set from what is drawn. */
  get #marks(): readonly Mark[] {
    const { data } = this.value;
    if (drawnOf(data).constant !== data.constant) return [];
    return data.current.filter(({ tuning }) => this.store.graph.tuning(tuning));
  }

  #knob({ tuning, value }: Mark, drawing: Drawing, layer: number): TemplateResult {
    const { units } = this.store.session;
    const { question, constant, values, curves } = drawnOf(this.value.data);
    const [low, high] = [values[0]!, values.at(-1)!];
    const scale = scaleOf(constants[constant].unit, units);
    const reading = curves.find((curve) => curve.tuning === tuning)?.readings[values.indexOf(value)];
    const left = pixelOf(drawing, "x", Math.min(Math.max(value, low), high));
    const onKeyDown = (event: KeyboardEvent): void => {
      const steps = stepsOf(event, { sideways: true });
      const next = steps > 0 ? values.filter((each) => each > value) : values.filter((each) => each < value).reverse();
      if (steps !== 0) this.#move(tuning, next[Math.min(Math.ceil(Math.abs(steps)), next.length) - 1] ?? value);
      else if (event.key === "Home" || event.key === "End") this.#move(tuning, event.key === "Home" ? low : high);
      else if (event.key === "Escape" && this.#gesture.value !== undefined) this.#gesture.cancel();
      else return;
      event.preventDefault();
    };
    const onDrag = (event: PointerEvent): void => {
      if (!(event.target as Element).hasPointerCapture(event.pointerId)) return;
      this.#gesture.onNextFrame(() => this.#move(tuning, values[this.#indexAt(event, drawing)]!));
    };
    return html`<div
      class="knob"
      style="${tuningStyle(this.store.graph, tuning)}; left: ${left}px; top: ${pixelOf(drawing, "y", 0)}px; z-index: ${layer}"
      role="slider"
      tabindex="0"
      aria-label="${constant} of ${tuning}, along ${this.name}"
      aria-valuemin=${toShown(low, scale)}
      aria-valuemax=${toShown(high, scale)}
      aria-valuenow=${toShown(value, scale)}
      aria-valuetext="${exact(value, scale)}${reading === undefined ? "" : `, giving ${readingText(question.measure, reading, units)}`}"
      @pointerdown=${({ target, pointerId }: PointerEvent) => (target as Element).setPointerCapture(pointerId)}
      @pointermove=${onDrag}
      @pointerup=${() => this.#gesture.commit()}
      @pointercancel=${() => this.#gesture.cancel()}
      @keydown=${onKeyDown}
      @keyup=${() => this.#gesture.commit()}
      @blur=${() => this.#gesture.commit()}
    ></div>`;
  }

  /** Sets the value under the pointer, in the tuning whose curve is nearest, or of equals the one in play. */
  #onClick(event: MouseEvent, drawing: Drawing): void {
    const swept = drawnOf(this.shown.data);
    const index = this.#indexAt(event, drawing);
    const { heights } = heightsOf(swept);
    const y = event.clientY - this.#corner.top;
    const distance = ({ tuning }: Mark): number => {
      const height = heights[swept.curves.findIndex((curve) => curve.tuning === tuning)]?.[index] ?? NaN;
      return Number.isNaN(height) ? Infinity : Math.abs(pixelOf(drawing, "y", height) - y);
    };
    const isResting = ({ tuning }: Mark): boolean => tuning !== this.store.session.tuning;
    const nearest = least(sort(this.#marks, isResting), distance);
    if (nearest) this.#move(nearest.tuning, swept.values[index]!);
    this.#gesture.commit();
  }

  get #corner(): DOMRect {
    return this.querySelector(".drawing")!.getBoundingClientRect();
  }

  #indexAt({ clientX }: MouseEvent, drawing: Drawing): number {
    const pixels = drawnOf(this.value.data).values.map((value) => pixelOf(drawing, "x", value));
    return bisectCenter(pixels, clientX - this.#corner.left);
  }

  #move(tuning: string, value: number): void {
    this.#gesture.preview(
      () => value,
      () => moveConstants(tuning, { [this.value.data.constant]: value }, this.store.graph.games),
    );
  }
}
