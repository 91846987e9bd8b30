import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { suiteOf } from "../../cells/checks/findings.ts";
import type { Range } from "../../cells/checks/safe-ranges.ts";
import { rangesText } from "../../cells/checks/sentence.ts";
import { dependsOn, isSlow, type Suite } from "../../cells/checks/suite.ts";
import { lastMoveIn } from "../../cells/notebook/last-move.ts";
import { type Tunings, tuningIn } from "../../cells/tunings/lines.ts";
import { tidy, within } from "../../formats/text/quantity.ts";
import { fromShown, type Scale, scaleOf, toShown } from "../../formats/text/units.ts";
import type { Result } from "../../sim/common/result.ts";
import { shapesJump } from "../../sim/tuning/carry.ts";
import { constants, type NumberKey } from "../../sim/tuning/constants.ts";
import { findMiss } from "../../sim/tuning/miss.ts";
import type { SliderTrack } from "../controls/number.ts";
import { StoreElement } from "../page/store-element.ts";
import "./safe-ranges.css";

/** Shades the stops of a slider at which every rule passes, and says the same in words. */
@customElement("apex-safe-ranges")
export class SafeRangesElement extends StoreElement {
  @property() tuning = "";
  @property() key!: NumberKey;
  @property({ attribute: false, hasChanged: (now, before) => !dequal(now, before) }) track!: SliderTrack;
  #suite: Suite | undefined;
  #answer: Result<Range[]> | undefined;
  #skipsRooms = false;
  /** The tunings that the slider starts from. */
  #start: Tunings = new Map();
  /** Whether every rule is about other tunings, so that a band would vouch for nothing. */
  #hasNoRule = false;
  /** The last that were worked out for this slider. The worker's own last answer may be about another. */
  #ranges: readonly Range[] | undefined;

  get #scale(): Scale {
    return scaleOf(constants[this.key].unit, this.store.session.units);
  }

  get #stops(): number[] {
    const { min, max, step } = this.track;
    const valueAt = (index: number): number =>
      within(fromShown(tidy(min + index * step), this.#scale), constants[this.key]);
    return Array.from({ length: Math.round((max - min) / step) + 1 }, (_, index) => valueAt(index));
  }

  /** Once the answer is in, a drag need not ask again. */
  #ask(): Result<Range[]> | undefined {
    if (!this.store.isPreviewing || this.#answer?.status !== "ready") this.#answer = this.#askWorker();
    return this.#answer;
  }

  #askWorker(): Result<Range[]> | undefined {
    const { store, tuning, key } = this;
    // A drag changes nothing that the ranges depend on, even where it passes through a value that breaks a cell.
    if (!store.isPreviewing || !this.#suite) this.#suite = suiteOf(store.graph);
    const cases = this.#suite?.cases.filter((each) => store.session.triesRooms || !isSlow(each)) ?? [];
    this.#skipsRooms = cases.length !== this.#suite?.cases.length;
    this.#hasNoRule = this.#suite?.cases.every((each) => !dependsOn(this.#suite!, each, tuning)) ?? false;
    if (!this.#suite || cases.length === 0 || this.#hasNoRule) return undefined;
    // The job starts where the slider did, so that letting go of it is no new job.
    this.#start = lastMoveIn(store.editor.shown, tuning, [key], store.graph)?.start ?? this.#suite.tunings;
    const suite = { cases, tunings: this.#start };
    return store.worker.ask("safe ranges", { task: "safeRanges", input: { suite, tuning, key, values: this.#stops } });
  }

  protected override watched(): readonly unknown[] {
    return [this.#ask(), this.#hasNoRule, this.store.session.units];
  }

  protected override render(): TemplateResult | typeof nothing {
    const result = this.#ask();
    if (result?.status !== "stale") this.#ranges = result?.status === "ready" ? result.value : undefined;
    this.ariaBusy = String(result?.status === "stale");
    if (this.#hasNoRule && this.#suite!.cases.length > 0)
      return html`<span class="words">No rule is measured under ${this.tuning}</span>`;
    if (!result) return nothing;
    return html`<span class="bands">${this.#ranges?.map((range) => this.#band(range))}</span>
      <span class="words" aria-live="polite">${this.#words(result)}</span>`;
  }

  #words(result: Result<Range[]>): string {
    if (result.status === "failed") return `No safe values: ${result.reason}`;
    if (result.status === "stale") return "Finding the safe values…";
    // A jump that misses its apex as written is not the one that the slider gives at the same value.
    const mendsMiss = shapesJump(this.key) && findMiss(tuningIn(this.#start, this.tuning)) !== undefined;
    const provisos = [this.#skipsRooms && "rooms aside", mendsMiss && "once a move mends the apex"];
    return [rangesText(result.value, this.#stops, this.#scale), ...provisos].filter(Boolean).join(", ");
  }

  /** It reaches half a step past its ends, so that a single safe stop shows. */
  #band([lowest, highest]: Range): TemplateResult {
    const { min, max, step } = this.track;
    const percentAt = (value: number, steps: number): number =>
      Math.min(Math.max((toShown(value, this.#scale) + steps * step - min) / (max - min), 0), 1) * 100;
    return html`<span style="left: ${percentAt(lowest, -0.5)}%; right: ${100 - percentAt(highest, 0.5)}%"></span>`;
  }
}
