import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Edit } from "../../cells/notebook/editor.ts";
import {
  askWithin,
  nudge,
  parseNumber,
  type Quantity,
  readQuantity,
  shownStep,
  tidy,
  within,
} from "../../formats/text/quantity.ts";
import { fixed, fromShown, type Scale, scaleOf, shownText, toShown, type Units } from "../../formats/text/units.ts";
import { StoreElement } from "../page/store-element.ts";
import { Gesture, stepsOf } from "./gesture.ts";
import { SliderTouch } from "./slider-touch.ts";

type Value = number | "auto";

const HEADROOM = 1.25;

/** A slider's ends and its step, in the units that are shown. */
export type SliderTrack = Readonly<{ min: number; max: number; step: number }>;

/** An exact number field, with its unit and its errors, and with a slider if that is given a name. */
@customElement("apex-number")
export class NumberElement extends StoreElement {
  /** Gives each field ids of its own. */
  private static count = 0;

  @property() label = "";
  @property() sliderLabel = "";
  @property({ attribute: false }) quantity!: Quantity;
  @property({ attribute: false }) value!: Value;
  /** What `auto` comes to. */
  @property({ attribute: false }) solved = 0;
  /** Given for a measured value, which is rounded to show. */
  @property({ attribute: false }) digits: number | undefined;
  /** For a quantity with no unit of the workbench's: what its own is called. */
  @property() unitText: string | undefined;
  /** It is shown with a minus sign, which may be typed or left out. The value and the slider go by its size. */
  @property({ attribute: false }) isNegative = false;
  @property({ attribute: false }) editFor!: (value: Value) => Edit;
  /** What to lay along the slider while it is in use. An element with that id describes the slider. */
  @property({ attribute: false }) shading: ((track: SliderTrack, id: string) => unknown) | undefined;
  @state() private isInUse = false;
  /** What has been typed and not yet entered. */
  @state() private typed: string | undefined;
  readonly #gesture = new Gesture<Value>(this);
  readonly #touch = new SliderTouch();
  readonly #problemId = `number-problem-${NumberElement.count++}`;
  readonly #shadingId = `number-shading-${NumberElement.count}`;
  /** The slider stretches to hold a value that was typed beyond its ends, and stays so while it is dragged. */
  #stretchedTo = 0;
  #textBeforeTyping = "";
  /** The units of the last drawing. */
  #units: Units | undefined;

  get #scale(): Scale {
    const scale = scaleOf(this.quantity.unit, this.store.session.units);
    return { ...scale, label: this.unitText ?? scale.label };
  }

  get #number(): number {
    const value = this.#gesture.value ?? this.value;
    return value === "auto" ? Number(this.solved.toFixed(2)) : value;
  }

  protected override firstUpdated(): void {
    const follow = ({ type, relatedTarget }: FocusEvent): void => {
      this.isInUse = type === "focusin" || this.contains(relatedTarget as Node | null);
    };
    if (!this.shading) return;
    this.addEventListener("focusin", follow);
    this.addEventListener("focusout", follow);
  }

  protected override watched(): readonly unknown[] {
    return [this.store.session.units];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("value") && !this.contains(document.activeElement)) this.#forgetTyping();
    if (this.#gesture.value === undefined) this.#stretch();
    // Refused text, and the reason beside it, would be read in the wrong units.
    if (this.#units !== this.store.session.units) this.#forgetTyping();
    this.#units = this.store.session.units;
  }

  /** Past the top it leaves room to go further, or a game with a high jump could only be dragged lower. */
  #stretch(): void {
    const value = this.#number;
    if (value <= this.quantity.slider[1]) this.#stretchedTo = value;
    else if (value >= this.#stretchedTo) this.#stretchedTo = within(value * HEADROOM, this.quantity);
  }

  protected override render(): TemplateResult {
    const scale = this.#scale;
    const { problem } = this.#gesture;
    const [min, max] = this.quantity.range;
    const text = this.#text();
    return html`
      ${this.sliderLabel ? this.#slider() : nothing}
      <input
        type="text"
        role="spinbutton"
        inputmode=${this.quantity.default === "auto" ? "text" : "decimal"}
        autocomplete="off"
        spellcheck="false"
        aria-label=${this.label}
        aria-valuemin=${toShown(min, scale)}
        aria-valuemax=${toShown(max, scale)}
        aria-valuenow=${toShown(this.#number, scale)}
        aria-valuetext=${this.isNegative ? text : nothing}
        aria-invalid=${this.typed !== undefined && problem !== undefined}
        aria-describedby=${problem ? this.#problemId : nothing}
        style="--letters: ${text.length}"
        .value=${live(this.typed ?? text)}
        @input=${this.#onType}
        @keydown=${this.#onKeyDown}
        @keyup=${this.#onKeyUp}
        @blur=${this.#enter}
      />
      <span class="unit">${scale.label}</span>
      ${problem ? html`<p id=${this.#problemId} class="problem" role="alert">${problem}</p>` : nothing}
    `;
  }

  #text(): string {
    if ((this.#gesture.value ?? this.value) === "auto") return "auto";
    const scale = this.#scale;
    const size = this.digits === undefined ? shownText(this.#number, scale) : fixed(this.#number, this.digits, scale);
    return this.isNegative ? `-${size}` : size;
  }

  #slider(): TemplateResult {
    const scale = this.#scale;
    const step = shownStep(this.quantity, scale);
    const [low, high] = this.quantity.slider;
    const inSteps = (value: number): number => tidy(toShown(value, scale) / step);
    const min = tidy(Math.floor(inSteps(Math.min(low, this.#stretchedTo))) * step);
    const max = tidy(Math.ceil(inSteps(Math.max(high, this.#stretchedTo))) * step);
    const shading = this.isInUse ? this.shading?.({ min, max, step }, this.#shadingId) : undefined;
    return html`${shading}<input
      type="range"
      aria-label=${this.sliderLabel}
      aria-valuetext="${this.#text()} ${scale.label}"
      aria-describedby=${shading ? this.#shadingId : nothing}
      min=${min}
      max=${max}
      step=${step}
      .value=${live(String(toShown(this.#number, scale)))}
      @input=${this.#onSlide}
      @keydown=${this.#onKeyDown}
      @keyup=${this.#onKeyUp}
      @change=${this.#enter}
      @pointerdown=${this.#onPress}
      @pointermove=${this.#onDrag}
      @pointerup=${this.#onRelease}
      @pointercancel=${this.#onScroll}
      @touchend=${() => this.#touch.end()}
      @touchcancel=${() => this.#touch.end()}
      @blur=${this.#enter}
    />`;
  }

  #onPress(event: PointerEvent): void {
    this.#touch.begin(event);
    if (!this.#touch.mayScroll) this.#grip(event);
  }

  #onDrag(event: PointerEvent): void {
    if (this.#touch.turnsSideways(event)) this.#grip(event);
  }

  #onRelease(event: PointerEvent): void {
    // A finger that lifts without having gone either way has tapped.
    if (this.#touch.mayScroll) this.#grip(event);
    this.#enter();
  }

  #onScroll(): void {
    this.#touch.scroll();
    this.#gesture.cancel();
  }

  /** The pointer is meant for the slider. Safari and touch screens do not focus one that is dragged. */
  #grip({ target }: Event): void {
    (target as HTMLElement).focus({ preventScroll: true });
    const heldBack = this.#touch.end();
    if (heldBack !== undefined) this.#slideTo(heldBack);
  }

  #onSlide({ target }: Event): void {
    const slider = target as HTMLInputElement;
    if (!this.#touch.mayScroll) this.#slideTo(slider.valueAsNumber);
    else {
      this.#touch.holdBack(slider.valueAsNumber);
      slider.valueAsNumber = toShown(this.#number, this.#scale);
    }
  }

  #slideTo(shown: number): void {
    this.#gesture.onNextFrame(() => this.#move(within(fromShown(shown, this.#scale), this.quantity)));
  }

  #onType({ target }: Event): void {
    const text = (target as HTMLInputElement).value;
    if (this.typed === undefined) this.#textBeforeTyping = this.#text();
    this.typed = text;
    // A measured value is rounded to show it, so typing that again would move it.
    if (this.digits !== undefined && parseNumber(text) === Number(this.#textBeforeTyping)) {
      this.#gesture.problem = undefined;
      this.#gesture.cancel();
      return;
    }
    const size = this.isNegative ? text.replace(/^\s*[-−]/, "") : text;
    this.#preview(() => readQuantity(size, this.quantity, this.store.session.units));
    // On the way to "1,2,3" the field held 1.2, which was never meant.
    if (this.#gesture.problem) this.#gesture.cancel();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const steps = stepsOf(event, { sideways: (event.target as HTMLInputElement).type === "range" });
    const isUnderWay = this.typed !== undefined || this.#gesture.value !== undefined;
    const backsOut = event.key === "Escape" || (event.key === "z" && (event.ctrlKey || event.metaKey));
    if (event.key === "Enter") this.#enter();
    if (steps !== 0) this.#move(nudge(this.#number, steps, this.quantity, this.store.session.units));
    else if (backsOut && isUnderWay) {
      this.#gesture.cancel();
      this.#forgetTyping();
    } else return;
    event.preventDefault();
  }

  #onKeyUp(event: KeyboardEvent): void {
    if (this.typed === undefined && stepsOf(event, { sideways: true }) !== 0) this.#enter();
  }

  #move(value: number): void {
    this.typed = undefined;
    this.#preview(() => value);
  }

  #preview(read: () => Value): void {
    const { quantity, digits = 0 } = this;
    this.#gesture.preview(read, this.editFor);
    if (this.#gesture.problem && quantity.workable) {
      this.#gesture.problem = askWithin(quantity.workable(), quantity, digits, this.store.session.units);
    }
  }

  /** Text that was refused stays, beside the reason, to be mended. */
  #enter(): void {
    if (!this.#gesture.problem) this.typed = undefined;
    this.#gesture.commit();
  }

  #forgetTyping(): void {
    this.typed = this.#gesture.problem = undefined;
  }
}
