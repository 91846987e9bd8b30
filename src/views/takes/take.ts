import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { DEFAULTS_NAME } from "../../cells/kinds/figure.ts";
import { stageTake, type TakeValue } from "../../cells/kinds/take.ts";
import { measured, scaleOf } from "../../formats/text/units.ts";
import { reasonText } from "../../formats/text/wording.ts";
import { latest, type Result } from "../../sim/common/result.ts";
import { ticksIn } from "../../sim/takes/take.ts";
import type { TimingWindow } from "../../sim/takes/windows.ts";
import { tuningStyle } from "../common/colours.ts";
import { InView } from "../common/in-view.ts";
import { StoreElement } from "../page/store-element.ts";
import "./take.css";
import { watch } from "../../cells/store/watch.ts";
import { windowsTable } from "./windows-table.ts";

/** A take cell: what it is, a way to watch it, and how much slack each of its jumps has. */
@customElement("apex-take")
export class TakeElement extends StoreElement {
  @property() name = "";
  @property({ attribute: false }) value!: TakeValue;
  #windows: Result<TimingWindow[]> = { status: "stale" };
  readonly #inView: InView = new InView(this, () => this.storeChanged());

  protected override watched(): readonly unknown[] {
    if (this.#inView.value) this.#windows = this.#askForWindows();
    return [this.#windows, this.store.session.units, this.#tuning];
  }

  protected override render(): TemplateResult {
    const { store, name } = this;
    const { take, room } = this.value;
    const { units } = store.session;
    const tuning = this.#tuning;
    const result = this.#windows;
    const windows = latest(result);
    const length = measured(ticksIn(take.holds) / take.rate!, 2, scaleOf("s", units));
    const show = (seconds?: number): void => watch(store, { take: name }, tuning, seconds);
    this.ariaBusy = String(this.#inView.value && result.status === "stale");
    return html`
      <div class="caption" style=${tuningStyle(store.graph, tuning)}>
        <button aria-label="Watch ${name}" @click=${() => show()}>Watch</button>
        <span>${length} in <code>${room}</code></span>
        <span class="chip"><span class="swatch"></span>${tuning}</span>
      </div>
      ${result.status === "failed" ? html`<p class="error">It cannot be played: ${reasonText(result, units)}</p>` : nothing}
      ${windows ? guard([windows, units, name, tuning], () => windowsTable(windows, units, show)) : nothing}
    `;
  }

  get #tuning(): string {
    return this.value.tuning ?? this.store.graph.namesOf("tuning")[0] ?? DEFAULTS_NAME;
  }

  #askForWindows(): Result<TimingWindow[]> {
    const staged = this.store.graph.consult((inputs) => stageTake(this.name, inputs));
    if (staged.status === "failed") return staged;
    if (staged.status === "stale") {
      return this.#windows.status === "stale" ? this.#windows : { status: "stale", value: latest(this.#windows) };
    }
    return this.store.worker.ask(`windows ${this.name}`, { task: "timingWindows", input: staged.value });
  }
}
