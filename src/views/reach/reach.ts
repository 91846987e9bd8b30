import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { gameBehind } from "../../cells/own-game/caveats.ts";
import { comparisonOf } from "../../cells/reach/comparison.ts";
import { nearestTry } from "../../cells/reach/nearest-try.ts";
import { explored, type RoomReach, reachOfRoom } from "../../cells/reach/room-reach.ts";
import { findingAt, type Route, routeOf, routeSubject } from "../../cells/reach/route.ts";
import { foremostPrize, unanswered } from "../../cells/reach/standing.ts";
import type { Remedy } from "../../cells/reach/what-if.ts";
import { watch } from "../../cells/store/watch.ts";
import { keepAndWatch } from "../../cells/takes/keep-and-watch.ts";
import { latest, refusalOf } from "../../sim/common/result.ts";
import { isPrize, isSamePlace, keyInRoom, type PlaceId } from "../../sim/reach/places.ts";
import { type Finding, prizesOf, type ReachResult } from "../../sim/reach/reach-result.ts";
import type { Room, Spot } from "../../sim/rooms/room.ts";
import { InView } from "../common/in-view.ts";
import type { Overlay } from "../editor/draw/sketch.ts";
import type { RoomEditorElement } from "../editor/room-editor.ts";
import { revealing } from "../editor/viewport.ts";
import { StoreElement } from "../page/store-element.ts";
import { type Advice, Adviser, applyRemedy } from "./advice.ts";
import { legend, tuningPickers } from "./controls.ts";
import { prizeList, unreachedFirst } from "./prize-list.ts";
import "./reach.css";
import { shading } from "./shading.ts";
import { SteadyOrder } from "./steady-order.ts";
import { type Report, tallies, verdictLines } from "./verdicts.ts";

/** A new search has this long to give its first answer before the last one's go, or they would blink at every step of a drag. */
const GRACE_MS = 80;

/** Shades the room editor that comes before it with where the body can get to, and says what that comes to. */
@customElement("apex-reach")
export class ReachElement extends StoreElement {
  @property() name = "";
  @property({ attribute: false }) room: Room | undefined;
  @state() private isOn = true;
  /** The tile that was last clicked, or the goal or pickup that was last picked. */
  @state() private picked: Spot | PlaceId | undefined;
  @state() private refusal: string | undefined;
  /** Remembered for when this has left it, since the editor may stay. */
  #parent: HTMLElement | undefined;
  /** Out of view it is left as it was, whatever becomes of the room. */
  #reach: RoomReach | undefined;
  /** The last search that was finished, and the last that had anything to show. */
  #finished: ReachResult | undefined;
  #answered: ReachResult | undefined;
  #found: ReachResult | undefined;
  /** What is in hand if nothing is picked. It changes only when a search has explored. */
  #foremost: Finding | undefined;
  #inHand: Finding | undefined;
  #adviser: Adviser | undefined;
  #advice: Advice | undefined;
  #grace: ReturnType<typeof setTimeout> | undefined;
  readonly #order = new SteadyOrder<Finding>(this, ".reach-prizes", keyInRoom);
  readonly #inView: InView = new InView(this, (isInView) => this.#onView(isInView), {
    target: () => this.parentElement!,
  });

  get #editor(): RoomEditorElement | null | undefined {
    return this.#parent?.querySelector("apex-room-editor");
  }

  get #isSearching(): boolean {
    return this.#grace !== undefined || this.#reach?.now.status === "stale";
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#parent = this.parentElement!;
    this.#parent.addEventListener("tile-click", this.#onTileClick);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.store.searches.viewers.delete(this);
    this.#adviser?.rest();
    this.#shade(undefined);
    this.#parent?.removeEventListener("tile-click", this.#onTileClick);
    this.#parent = undefined;
  }

  protected override watched(): readonly unknown[] {
    const { store } = this;
    if (this.#inView.value && this.isConnected) this.#follow(this.#ask());
    const inHand = this.#found && (this.#pickedIn(this.#found) ?? sameIn(this.#found, this.#foremost));
    // No advice is sought in the grace, and one prize's must not be said of another.
    if (inHand !== this.#inHand) this.#advice = undefined;
    this.#inHand = inHand;
    this.#advise();
    const { now, impact, change } = this.#reach ?? {};
    const doings = [this.#isSearching, store.isPreviewing];
    return [now, impact, change, this.#advice, ...doings, store.session, store.graph.namesOf("tuning").join()];
  }

  protected override willUpdate(): void {
    this.watched();
    // The slider that is being moved may be below this, so it keeps its height through a drag, and cannot shrink in a search.
    const { style } = this;
    const isHeld = this.#inView.value && this.#found && (this.store.isPreviewing || this.#isSearching);
    style.minHeight = isHeld ? style.minHeight || `${this.getBoundingClientRect().height}px` : "";
    style.maxHeight = this.store.isPreviewing ? style.minHeight : "";
  }

  protected override render(): TemplateResult {
    const toggle = (): void => {
      this.isOn = !this.isOn;
    };
    const reach = this.#reach;
    this.ariaBusy = String(this.#inView.value && this.#isSearching);
    return html`<div class="reach-bar">
        <label><input type="checkbox" aria-label="Reach in ${this.name}" .checked=${live(this.isOn)} @change=${toggle} /><strong>Reach</strong></label>
        ${this.isOn ? tuningPickers(this.store, this.name) : nothing}
      </div>
      ${reach ? this.#findings(reach) : nothing}`;
  }

  protected override updated(): void {
    const [reach, inHand] = [this.#reach, this.#inHand];
    this.#shade(
      reach &&
        shading({
          found: latest(reach.now),
          earlier: this.#finished,
          impact: reach.impact,
          route: inHand?.way && routeOf(inHand.way, reach).played.path,
          nearest: inHand?.miss && nearestTry(inHand.miss, reach),
          prize: inHand && isPrize(inHand) ? inHand : undefined,
        }),
    );
  }

  #onView(isInView: boolean): void {
    const { viewers } = this.store.searches;
    if (isInView) viewers.add(this);
    else viewers.delete(this);
    // Asking again is what sends its search to the back.
    if (!isInView && this.#isSearching) this.#ask();
    this.storeChanged();
  }

  #ask(): RoomReach | undefined {
    const { store, room } = this;
    const comparison = this.isOn ? comparisonOf(store) : undefined;
    return room && comparison && reachOfRoom(store.searches, this.name, room, comparison);
  }

  #follow(reach: RoomReach | undefined): void {
    const isUnanswered = reach?.now.status === "stale" && !reach.now.value;
    if (!isUnanswered || !latest(this.#reach?.now)) this.#show(reach);
    else {
      this.#grace ??= setTimeout(() => {
        this.#show(reach);
        this.storeChanged();
      }, GRACE_MS);
    }
  }

  #show(reach: RoomReach | undefined): void {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    const isNews = reach?.now !== this.#reach?.now;
    this.#reach = reach;
    if (!isNews) return;
    const found = latest(reach?.now);
    if (reach?.now.status === "ready") this.#finished = found;
    if (found && (explored(reach!.now) || !sameIn(found, this.#foremost))) this.#foremost = foremostPrize(found);
    this.#answered = found ?? this.#answered;
    this.#found = found ?? (reach?.now.status === "stale" ? this.#answered && unanswered(this.#answered) : undefined);
  }

  #pickedIn(found: ReachResult): Finding | undefined {
    const { picked } = this;
    return picked && ("kind" in picked ? sameIn(found, picked) : findingAt(found, picked));
  }

  #advise(): void {
    this.#adviser ??= new Adviser(this.store, this.store.worker);
    if (this.#inView.value && this.isConnected && this.#reach && this.#grace === undefined)
      this.#advice = this.#adviser.on(this.#inHand, this.#reach);
    else this.#adviser.rest();
  }

  #shade(overlay: Overlay | undefined): void {
    if (this.#editor) this.#editor.shading = overlay;
  }

  #findings(reach: RoomReach): TemplateResult {
    if (reach.now.status === "failed") return html`<p class="error">No search: ${reach.now.reason}</p>`;
    const { name, store } = this;
    const tuning = reach.comparison.now.name;
    const found = this.#found;
    const report: Report = {
      name,
      reach,
      found,
      inHand: this.#inHand,
      advice: this.#advice,
      under: store.graph.distinctName(tuning),
      notModelled: gameBehind(store.graph, tuning)?.settings.not_modelled ?? [],
      units: store.session.units,
      isDragging: store.isPreviewing,
      watch: this.#watch,
      keep: this.#keep,
      apply: store.graph.tuning(tuning) && this.#apply,
    };
    return html`${legend(found, reach)}
      <div class="reach-verdicts">
        ${found && prizesOf(found).length > 1 ? html`${tallies(found, report)} ${this.#list(found)}` : nothing}
        <div role="status" tabindex="-1">
          ${verdictLines(report)} ${this.refusal ? html`<p class="error">${this.refusal}</p>` : nothing}
        </div>
      </div>`;
  }

  #list(found: ReachResult): TemplateResult {
    const isSettled = found.stage !== "exploring" && !this.store.isPreviewing;
    const prizes = this.#order.arrange(prizesOf(found), isSettled ? unreachedFirst(found) : undefined);
    return prizeList({ name: this.name, found, prizes, inHand: this.#inHand, pick: this.#pick });
  }

  readonly #pick = (prize: Finding): void => {
    this.picked = prize;
    this.refusal = undefined;
    this.#editor?.look((limits, viewport) => revealing(limits, viewport, prize.miss?.toward ?? prize));
  };

  readonly #onTileClick = (event: Event): void => {
    const tile = (event as CustomEvent<Spot>).detail;
    const finding = this.#found && findingAt(this.#found, tile);
    this.picked = finding && isPrize(finding) ? finding : { x: tile.x, y: tile.y };
    if (finding?.way) this.#watch(finding);
  };

  readonly #watch = (finding: Finding): void => {
    const route = routeOf((finding.way ?? finding.miss)!, this.#reach!);
    watch(this.store, routeSubject(finding, route, this.name));
  };

  readonly #keep = ({ played: { tape, take } }: Route): void => {
    const { store, name: roomName } = this;
    const playing = this.#reach!.comparison.now;
    const isInLevel = store.graph.cell(roomName)?.kind === "level";
    const route = { tape, start: take.start, roomName, playing, isInLevel };
    this.refusal = refusalOf(
      () => keepAndWatch(store, `${roomName}_route`, route),
      ({ reason }) => `Not kept: ${reason}`,
    );
  };

  readonly #apply = (remedy: Remedy): void => {
    // It stays in hand, to be seen reached. The button is about to go, and would take the focus with it.
    this.picked = this.#inHand;
    this.querySelector<HTMLElement>("[role=status]")!.focus({ preventScroll: true });
    this.refusal = refusalOf(
      () => this.store.edit("commit", applyRemedy(this.#reach!.comparison.now, remedy, this.store.graph.games)),
      ({ reason }) => `Not changed: ${reason}`,
    );
  };
}

const sameIn = (found: ReachResult, prize: PlaceId | undefined): Finding | undefined =>
  prize && prizesOf(found).find((each) => isSamePlace(each, prize));
