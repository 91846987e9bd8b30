import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { againstText, type Comparison, comparisonOf, moveBaseline } from "../../cells/reach/comparison.ts";
import { headlineOf, type RoomRow, roomRows } from "../../cells/reach/overview.ts";
import { roomsListed, worstFirst } from "../../cells/reach/summary.ts";
import { expressedKeys } from "../../cells/tunings/game-moves.ts";
import { rounded, scaleOf } from "../../formats/text/units.ts";
import { valueText } from "../../formats/text/wording.ts";
import { latest } from "../../sim/common/result.ts";
import { isPrize } from "../../sim/reach/places.ts";
import { type Key, unitOf } from "../../sim/tuning/constants.ts";
import { differingKeys } from "../../sim/tuning/resolve.ts";
import { tuningStyle } from "../common/colours.ts";
import { StoreElement } from "../page/store-element.ts";
import "./impact.css";
import { roomsTable } from "./rooms-table.ts";
import { SteadyOrder } from "./steady-order.ts";

/** A moving slider would only cancel every room's search on every frame. */
const PAUSE_MS = 100;

/** Every room of the notebook, and what the changes since the baseline do to each. It is beside the room, to be seen from any slider. */
@customElement("apex-impact")
export class ImpactElement extends StoreElement {
  @state() private report: Readonly<{ comparison: Comparison; rows: readonly RoomRow[] }> | undefined;
  readonly #order = new SteadyOrder<RoomRow>(this, ".rooms", ({ name }) => name);
  #shown: unknown;
  /** A slider has not yet paused since its last step. */
  #isMoving = false;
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
      this.#isMoving = this.store.isPreviewing;
      this.ariaBusy = "true";
    } else if (this.#isMoving) this.#glance();
    this.#shown = shown;
    this.#timer ??= setTimeout(() => this.#searchRooms(), PAUSE_MS);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.report) return nothing;
    const { comparison } = this.report;
    const rows = this.#order.arrange(this.report.rows, worstFirst);
    const hasChange = comparison.before !== undefined;
    return html`<section class="impact" aria-label=${hasChange ? "Impact on rooms" : "All rooms"}>
      ${hasChange ? html`${this.#headline(this.report.rows)} ${this.#heading(comparison)}` : nothing}
      ${roomsTable(rows, hasChange)}
    </section>`;
  }

  #headline(rows: readonly RoomRow[]): TemplateResult {
    const { text, isLoss } = headlineOf(rows.toSorted(worstFirst));
    // Another line of it would push the rows from under the pointer.
    const height = this.#order.isHeld && this.querySelector(".impact-headline")?.getBoundingClientRect().height;
    return html`<p class="impact-headline ${isLoss ? "error" : ""}" role="status" title=${text} style=${height ? `height: ${height}px` : nothing}>${text}</p>`;
  }

  #heading(comparison: Comparison): TemplateResult {
    const { store } = this;
    const { now, against, isOnDisk } = comparison;
    const changes = against ? "" : this.#changes(comparison).join(", ");
    // The report lags an edit, and the baseline must not.
    const move = (): void => moveBaseline(store, comparisonOf(store)?.now ?? now);
    return html`<div class="impact-heading" style=${tuningStyle(store.graph, now.name)}>
        <strong><span class="swatch"></span> ${now.name} against ${againstText(comparison)}</strong>
        <span class="impact-changes soft" title=${changes}>${changes}</span>
        ${against || isOnDisk ? nothing : html`<button class="quiet" title="Compare later changes with ${now.name} as it is now" @click=${move}>Make this the baseline</button>`}
      </div>`;
  }

  /** A game's are in its own numbers, or else in the constants that it has controls for. */
  #changes({ now, before, isOnDisk }: Comparison): string[] {
    const { graph, session } = this.store;
    const game = latest(graph.tuning(now.name))?.game;
    if (game && isOnDisk) return game.edits.map(({ name, was, onDisk = was, now }) => `${name} ${onDisk} → ${now}`);
    const change = (key: Key): string => {
      const scale = scaleOf(unitOf(key), session.units);
      const [was, is] = [before!, now.tuning].map(({ [key]: value }) =>
        game && typeof value === "number" ? rounded(value, 3) : value,
      );
      return `${key} ${valueText(was!, { ...scale, label: "" })} → ${valueText(is!, scale)}`;
    };
    const isOwn = (key: Key): boolean =>
      !game || expressedKeys(game).includes(key) || key in Object(game.settings.constants);
    return differingKeys(before!, now.tuning).filter(isOwn).map(change);
  }

  /** The rooms in view search at every step anyway, so what they have found need not wait for a pause. */
  #glance(): void {
    const { store } = this;
    const comparison = comparisonOf(store);
    if (!comparison?.before) return;
    const isInView = (name: string): boolean => store.searches.isInView(name);
    const rows = roomRows(store, store.searches, comparison, this.report?.rows, isInView);
    const answered = new Set(rows.flatMap(({ name, impact }) => (impact ? name : [])));
    const loses = ({ name, impact }: RoomRow): unknown => answered.has(name) && impact?.lost.some(isPrize);
    // With no loss to name or to take back, what the last pause found in the other rooms says more.
    if (rows.some(loses) || this.report?.rows.some(loses)) this.report = { comparison, rows };
  }

  #searchRooms(): void {
    this.#isMoving = false;
    const { store } = this;
    const comparison = comparisonOf(store);
    // A room that is alone says all this itself, until there is a change to be seen from a slider.
    const isWanted = comparison && roomsListed(store.graph).length > (comparison.before ? 0 : 1);
    this.report = isWanted
      ? { comparison, rows: roomRows(store, store.searches, comparison, this.report?.rows) }
      : undefined;
    this.ariaBusy = String(this.report?.rows.some(({ isSearching }) => isSearching) ?? false);
    this.#timer = undefined;
  }
}
