import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { moveConstants } from "../../cells/edits/move-constants.ts";
import type { TuningValue } from "../../cells/kinds/tuning.ts";
import { nudge, shownStep, tidy, within } from "../../formats/text/quantity.ts";
import { fromShown, measured, scaleOf, toShown } from "../../formats/text/units.ts";
import { latest } from "../../sim/common/result.ts";
import { constants } from "../../sim/tuning/constants.ts";
import { numberIn } from "../../sim/tuning/rules.ts";
import { type Dial, dialOf, type Handle } from "../charts/chart.ts";
import { Gesture, stepsOf } from "../controls/gesture.ts";
import { StoreElement } from "../page/store-element.ts";

/** A drag sets values this many times more finely than the slider does. */
const FINER = 5;

/** A point on a chart that is dragged along one axis. It lies over the chart, which is redrawn beneath it. */
@customElement("apex-handle")
export class HandleElement extends StoreElement {
  @property({ attribute: false }) handle!: Handle;
  /** How far one tile along that axis is on the screen, where up is negative. */
  @property({ attribute: false }) tilePx = 1;
  readonly #gesture = new Gesture<number>(this);
  #grip: (Dial & Readonly<{ atPx: number; tilePx: number }>) | undefined;

  protected override render(): TemplateResult {
    const { key, label } = this.handle;
    const { axis, value } = dialOf(this.handle);
    const scale = scaleOf(constants[key].unit, this.store.session.units);
    const [min, max] = constants[key].range;
    return html`<div
      role="slider"
      tabindex="0"
      title="Drag to set ${key}"
      aria-label=${label}
      aria-orientation=${axis === "x" ? "horizontal" : "vertical"}
      aria-valuemin=${toShown(min, scale)}
      aria-valuemax=${toShown(max, scale)}
      aria-valuenow=${toShown(value, scale).toFixed(3)}
      aria-valuetext=${measured(value, 2, scale)}
      @pointerdown=${this.#onGrip}
      @pointermove=${this.#onDrag}
      @pointerup=${this.#release}
      @pointercancel=${this.#cancel}
      @keydown=${this.#onKeyDown}
      @keyup=${() => this.#grip || this.#release()}
      @blur=${this.#release}
    ></div>`;
  }

  get #tuning(): TuningValue {
    return latest(this.store.graph.tuning(this.handle.tuning))!;
  }

  #onGrip(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    const dial = dialOf(this.handle);
    this.#grip = { ...dial, atPx: event[dial.axis], tilePx: this.tilePx };
  }

  #onDrag(event: PointerEvent): void {
    if (!this.#grip) return;
    const { axis, value, perTile, atPx, tilePx } = this.#grip;
    if (event[axis] === atPx && this.#gesture.value === undefined) return;
    const constant = constants[this.handle.key];
    const scale = scaleOf(constant.unit, this.store.session.units);
    const step = shownStep(constant, scale) / FINER;
    const wanted = value + (perTile * (event[axis] - atPx)) / tilePx;
    const stop = within(fromShown(tidy(Math.round(toShown(wanted, scale) / step) * step), scale), constant);
    this.#gesture.onNextFrame(() => this.#move(stop));
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key } = this.handle;
    const steps = stepsOf(event, { sideways: true });
    if (steps !== 0)
      this.#move(nudge(numberIn(this.#tuning.tuning, key), steps, constants[key], this.store.session.units));
    else if (event.key === "Escape" && this.#grip) this.#cancel();
    else return;
    event.preventDefault();
  }

  #move(value: number): void {
    const { tuning, key } = this.handle;
    // The room shows what is dragged.
    if (this.store.session.tuning !== tuning) this.store.set({ tuning });
    this.#gesture.preview(
      () => value,
      () => moveConstants(tuning, { [key]: value }, this.store.graph.games),
    );
  }

  #release(): void {
    this.#grip = undefined;
    this.#gesture.commit();
  }

  #cancel(): void {
    this.#grip = undefined;
    this.#gesture.cancel();
  }
}
