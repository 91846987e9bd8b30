import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { comparisonOf } from "../../cells/reach/comparison.ts";
import { bestGoal } from "../../cells/reach/wording.ts";
import { watch } from "../../cells/store/watch.ts";
import { keepAndWatch } from "../../cells/takes/keep-and-watch.ts";
import { latest, refusalOf } from "../../sim/common/result.ts";
import type { Finding, ReachResult } from "../../sim/reach/reach-result.ts";
import type { Room, Spot } from "../../sim/rooms/room.ts";
import { InView } from "../common/in-view.ts";
import type { Overlay } from "../editor/draw/sketch.ts";
import type { RoomEditorElement } from "../editor/room-editor.ts";
import { StoreElement } from "../page/store-element.ts";
import { legend, tuningPickers } from "./controls.ts";
import "./reach.css";
import { explored, type RoomReach, reachOfRoom } from "../../cells/reach/room-reach.ts";
import { findingAt, type Route, routeSubject, routeTo } from "../../cells/reach/route.ts";
import { shading } from "./shading.ts";
import { verdictLines } from "./verdicts.ts";

/** Shades the room editor that comes before it with where the body can get to, and says what that comes to. */
@customElement("apex-reach")
export class ReachElement extends StoreElement {
  @property() name = "";
  @property({ attribute: false }) room: Room | undefined;
  @state() private isOn = true;
  /** The tile that was last clicked. Without one, the route on show is the best to a goal. */
  @state() private picked: Spot | undefined;
  @state() private refusal: string | undefined;
  /** Remembered for when this has left it, since the editor may stay. */
  #parent: HTMLElement | undefined;
  /** Out of view it is left as it was, whatever becomes of the room. */
  #reach: RoomReach | undefined;
  #finished: ReachResult | undefined;
  readonly #inView: InView = new InView(this, () => this.storeChanged(), { target: () => this.parentElement! });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#parent = this.parentElement!;
    this.#parent.addEventListener("tile-click", this.#onTileClick);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#shade(undefined);
    this.#parent?.removeEventListener("tile-click", this.#onTileClick);
    this.#parent = undefined;
  }

  protected override watched(): readonly unknown[] {
    const { store, room } = this;
    if (this.#inView.value) {
      const comparison = this.isOn ? comparisonOf(store) : undefined;
      this.#reach = room && comparison && reachOfRoom(store.searches, this.name, room, comparison);
      if (this.#reach?.now.status === "ready") this.#finished = this.#reach.now.value;
    }
    const { now, impact, change } = this.#reach ?? {};
    return [now, impact, change, store.session, store.graph.namesOf("tuning").join()];
  }

  protected override willUpdate(): void {
    this.watched();
  }

  protected override render(): TemplateResult {
    const toggle = (): void => {
      this.isOn = !this.isOn;
    };
    const reach = this.#reach;
    this.ariaBusy = String(this.#inView.value && reach?.now.status === "stale");
    return html`<div class="reach-bar">
        <label><input type="checkbox" aria-label="Reach in ${this.name}" .checked=${live(this.isOn)} @change=${toggle} /><strong>Reach</strong></label>
        ${this.isOn ? tuningPickers(this.store, this.name) : nothing}
      </div>
      ${reach ? this.#findings(reach) : nothing}`;
  }

  protected override updated(): void {
    const [reach, routeEnd] = [this.#reach, this.#routeEnd];
    const route = routeEnd && routeTo(routeEnd, reach!)?.played.path;
    this.#shade(reach && shading({ found: latest(reach.now), earlier: this.#finished, impact: reach.impact, route }));
  }

  #shade(overlay: Overlay | undefined): void {
    const editor = this.#parent?.querySelector<RoomEditorElement>("apex-room-editor");
    if (editor) editor.shading = overlay;
  }

  /** The place whose route is drawn. */
  get #routeEnd(): Finding | undefined {
    const found = explored(this.#reach?.now);
    return found && ((this.picked && findingAt(found, this.picked)) ?? bestGoal(found));
  }

  #findings(reach: RoomReach): TemplateResult {
    const { now } = reach;
    if (now.status === "failed") return html`<p class="error">No search: ${now.reason}</p>`;
    const { name, store } = this;
    const under = store.graph.distinctName(reach.comparison.now.name);
    const report = { name, reach, under, units: store.session.units, watch: this.#watch, keep: this.#keep };
    return html`${legend(latest(now) ?? this.#finished, reach)}
      <div class="reach-verdicts" role="status">
        ${verdictLines(report, this.#routeEnd)}
        ${this.refusal ? html`<p class="error">Not kept: ${this.refusal}</p>` : nothing}
      </div>`;
  }

  readonly #onTileClick = (event: Event): void => {
    this.picked = (event as CustomEvent<Spot>).detail;
    const found = explored(this.#reach?.now);
    const finding = found && findingAt(found, this.picked);
    if (finding) this.#watch(finding);
  };

  readonly #watch = (finding: Finding): void => {
    const route = routeTo(finding, this.#reach!);
    if (route) watch(this.store, routeSubject(finding, route, this.name));
  };

  readonly #keep = ({ played: { tape, take } }: Route): void => {
    const { store, name: roomName } = this;
    const playing = this.#reach!.comparison.now;
    const isInLevel = store.graph.cell(roomName)?.kind === "level";
    const route = { tape, start: take.start, roomName, playing, isInLevel };
    this.refusal = refusalOf(() => keepAndWatch(store, `${roomName}_route`, route));
  };
}
