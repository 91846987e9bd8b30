import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { ShaftValue } from "../../cells/kinds/shaft.ts";
import { againstText, type Comparison, comparisonOf, moveBaseline } from "../../cells/reach/comparison.ts";
import { unsearchedText } from "../../cells/reach/wording.ts";
import { scaleOf } from "../../formats/text/units.ts";
import { valueText } from "../../formats/text/wording.ts";
import { latest } from "../../sim/common/result.ts";
import { withSeed } from "../../sim/rooms/shaft.ts";
import { type Key, unitOf } from "../../sim/tuning/constants.ts";
import { differingKeys } from "../../sim/tuning/resolve.ts";
import { tuningStyle } from "../common/colours.ts";
import { goToCell } from "../common/focus.ts";
import { StoreElement } from "../page/store-element.ts";
import "./reach.css";
import { reachOfRoom } from "../../cells/reach/room-reach.ts";

/** A moving slider would only cancel every room's search on every frame. */
const PAUSE_MS = 100;

type Row = Readonly<{ name: string; text: string | undefined; isLoss: boolean; proviso?: string }>;

/** What the changes since the baseline do to each room of the notebook, beside the room so that it is seen from any slider. */
@customElement("apex-impact")
export class ImpactElement extends StoreElement {
  @state() private report: Readonly<{ comparison: Comparison; rows: readonly Row[] }> | undefined;
  #shown: unknown;
  #timer: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.storeChanged();
  }

  protected override storeChanged(): void {
    const { shown } = this.store.editor;
    if (shown !== this.#shown) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.ariaBusy = "true";
    }
    this.#shown = shown;
    this.#timer ??= setTimeout(() => this.#searchRooms(), PAUSE_MS);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.report?.rows.length) return nothing;
    return html`<section class="impact" aria-label="Impact on rooms">
      ${this.#heading(this.report.comparison)}
      <ul>
        ${this.report.rows.map(
          ({ name, text = "searching…", isLoss, proviso }) => html`<li>
            <button class="quiet" title="Go to ${name}" @click=${() => goToCell(name)}><code>${name}</code></button>
            <span class=${isLoss ? "error" : "soft"}>${text}${proviso ? html` <span class="unsearched">(${proviso})</span>` : nothing}</span>
          </li>`,
        )}
      </ul>
    </section>`;
  }

  #heading(comparison: Comparison): TemplateResult {
    const { store } = this;
    const { now, before, against } = comparison;
    const change = (key: Key): string => {
      const scale = scaleOf(unitOf(key), store.session.units);
      return `${key} ${valueText(before![key], { ...scale, label: "" })} → ${valueText(now.tuning[key], scale)}`;
    };
    const changes = against ? "" : differingKeys(before!, now.tuning).map(change).join(", ");
    // The report lags an edit, and the baseline must not.
    const move = (): void => moveBaseline(store, comparisonOf(store)?.now ?? now);
    return html`<div class="impact-heading" style=${tuningStyle(store.graph, now.name)}>
        <strong><span class="swatch"></span> ${now.name} against ${againstText(comparison)}</strong>
        ${against ? nothing : html`<button class="quiet" title="Compare later changes with ${now.name} as it is now" @click=${move}>Make this the baseline</button>`}
      </div>
      ${changes ? html`<p class="impact-changes soft" title=${changes}>${changes}</p>` : nothing}`;
  }

  #searchRooms(): void {
    const { store } = this;
    const { graph } = store;
    const comparison = comparisonOf(store);
    const names = graph.roomNames().filter((name) => !latest(graph.consult((inputs) => inputs.isChunk(name))));
    const rowOf = (name: string): Row | [] => {
      const value = latest(graph.room(name));
      if (!value) return [];
      const room = withSeed(value, (value as ShaftValue).hasSeed ? undefined : store.session.seed);
      const { now, impact, change, unsearched } = reachOfRoom(store.searches, name, room, comparison!);
      if (now.status === "failed") return { name, text: now.reason, isLoss: true };
      const proviso = impact && unsearched.either.length > 0 ? unsearchedText(unsearched.either) : undefined;
      return { name, text: change, isLoss: Boolean(impact?.lost.length), proviso };
    };
    this.report = comparison?.before && { comparison, rows: names.flatMap(rowOf) };
    this.ariaBusy = String(this.report?.rows.some(({ text }) => text === undefined) ?? false);
    this.#timer = undefined;
  }
}
