import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { editCell } from "../cells/edits/edits.ts";
import { DEFAULTS_NAME } from "../cells/kinds/figure.ts";
import type { ShaftValue } from "../cells/kinds/shaft.ts";
import type { Named } from "../cells/measures/measures.ts";
import { picks } from "../cells/store/session.ts";
import { setKey } from "../formats/text/yaml-edit.ts";
import { latest, type Result } from "../sim/common/result.ts";
import { isTimed } from "../sim/play/score.ts";
import { builtInRooms } from "../sim/rooms/built-in.ts";
import type { Room } from "../sim/rooms/room.ts";
import { withSeed } from "../sim/rooms/shaft.ts";
import { defaults } from "../sim/tuning/constants.ts";
import { colourOf, tuningStyle } from "./common/colours.ts";
import { lazily, need } from "./common/lazy.ts";
import { download } from "./common/local-files.ts";
import { Dock } from "./dock.ts";
import type { EnginesDialog } from "./engines/dialog.ts";
import { StoreElement } from "./page/store-element.ts";
import "./play-pane.css";
import type { Play } from "../sim/play/play.ts";
import "./room/room.ts";
import { titleOf, type Watching } from "../cells/store/watch.ts";
import type { RoomElement } from "./room/room.ts";
import type { TakePanel } from "./takes/take-panel.ts";

/** The room, what it plays, and the way out to a game. While a cell has an error, its last good value plays on. */
@customElement("apex-play-pane")
export class PlayPaneElement extends StoreElement {
  @state() private takePanel: TakePanel | undefined;
  @state() private parOf: typeof import("./room/par.ts").parOf | undefined;
  @query("apex-room") private room!: RoomElement | null;
  readonly #dock = new Dock(this);
  #watching: Watching | undefined;
  #takePanelLoad: Promise<TakePanel | undefined> | undefined;
  #parLoad: Promise<void> | undefined;
  #engines: EnginesDialog | undefined;
  #playing: Named = { name: DEFAULTS_NAME, tuning: defaults };
  #place: { name: string; room: Room } | undefined;
  #seeded: { from: unknown; seed: number; result: Result<Room> } | undefined;

  /** Brings a folded room back at once, so that it can take the focus. */
  unfold(): void {
    this.#dock.isFolded = false;
    this.performUpdate();
  }

  /** Not the tuning's values, which a drag changes on every frame: those go straight to the room. */
  protected override watched(): readonly unknown[] {
    const { graph, session } = this.store;
    const { tunings, tuning, rooms, room } = picks(this.store);
    const result = graph.tuning(tuning);
    const value = latest(result);
    const aboutTuning = [result?.status, Boolean(value), value?.opened?.file, colourOf(graph, tuning).onDark];
    const aboutRoom = [this.#roomResult(room), graph.roomNames().length, graph.namesOf("game").length];
    return [
      tunings.join(),
      tuning,
      ...aboutTuning,
      rooms.join(),
      room,
      ...aboutRoom,
      session,
      this.takePanel?.update(),
      this.#par(),
    ];
  }

  protected override storeChanged(): void {
    this.#takeUpTuning();
    super.storeChanged();
    if (this.room) this.room.tuning = this.#playing.tuning;
  }

  protected override willUpdate(): void {
    const { watching } = this.store.session;
    if (watching) this.#openTakePanel();
    if (watching && watching !== this.#watching) this.#dock.isFolded = false;
    this.#watching = watching;
    this.#takeUpTuning();
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const { isFolded } = this.#dock;
    const { tunings, tuning: tuningName, rooms, room: roomName } = picks(store);
    const [tuningResult, roomResult] = [store.graph.tuning(tuningName), this.#roomResult(roomName)];
    const hasTuning = !tuningResult || latest(tuningResult) !== undefined;
    const room = latest(roomResult);
    if (room) this.#place = { name: roomName, room };
    const playing = this.#playing;
    const opened = latest(tuningResult)?.opened;
    const watched = this.takePanel?.update();
    const shownTake = watched?.shownTake;
    const showing = watched?.watching && `▶ ${titleOf(watched.watching.subject)}`;

    return html`
      <div class="pickers ${isFolded ? "alone" : ""}" style=${tuningStyle(store.graph, tuningName)}>
        ${this.#dock.button()} <span class="swatch"></span>
        ${picker("Tuning", tunings, tuningName, (name) => store.set({ tuning: name }))}
        ${picker("Room", showing ? [...rooms, showing] : rooms, showing ?? roomName, (name) => store.set({ room: name }))}
        <div class="ways-out">${this.#waysOut(hasTuning, tuningName, opened?.file)}</div>
      </div>
      <div class="playing ${watched ? "with-take" : ""}" ?hidden=${isFolded}>
        <apex-room
          .room=${this.#place?.room}
          .roomName=${showing ?? this.#place?.name ?? ""}
          .from=${this.#place?.name === store.session.room ? store.session.from : undefined}
          .shownTake=${shownTake}
          .par=${this.#par()}
          .isFolded=${isFolded}
          .units=${store.session.units}
          .tuning=${playing.tuning}
          .tuningName=${playing.name}
          .colour=${colourOf(store.graph, playing.name).onDark}
          @tuning-swap=${() => store.set({ tuning: tunings[(tunings.indexOf(tuningName) + 1) % tunings.length] })}
          @room-pick=${({ detail }: CustomEvent<number>) => store.set({ room: rooms[detail] })}
          @seed-change=${this.#onSeed}
          @from-clear=${() => store.set({ from: undefined })}
          @attempt-keep=${this.#keep}
        ></apex-room>
        ${this.#outOfStep()} ${this.takePanel?.render()} ${this.#impact()}
        ${this.#gone("tuning", tuningName)} ${this.#gone("room", roomName)}
        ${trouble(tuningName, tuningResult, playing.name)} ${trouble(roomName, roomResult, this.#place?.name)}
      </div>
    `;
  }

  /** A game's numbers go back by Apply, and any other tuning as a file. */
  #waysOut(hasTuning: boolean, tuning: string, ownFile: string | undefined): TemplateResult {
    if (this.store.graph.namesOf("game").length > 0) {
      need("apex-apply", () => import("./own-game/apply/apply-button.ts"));
      return html`<button aria-label="Export…" ?disabled=${!hasTuning} @click=${this.#showEngines}><span>Export</span>…</button>
        <apex-apply .store=${this.store}></apex-apply>`;
    }
    const fileName = ownFile ?? "tuning.ts";
    return html`<button aria-label="Engines…" ?disabled=${!hasTuning} @click=${this.#showEngines}><span>Engines</span>…</button>
      <button class="primary" aria-label="Export ${fileName}" title="Export ${tuning} as ${ownFile ? "your own " : ""}${fileName}"
        ?disabled=${!hasTuning} @click=${this.#export}>Export <span>${fileName}</span></button>`;
  }

  #takeUpTuning(): void {
    const name = picks(this.store).tuning;
    const result = this.store.graph.tuning(name);
    // A notebook with no tuning cell plays the defaults.
    const tuning = result ? latest(result)?.tuning : defaults;
    if (tuning) this.#playing = { name, tuning };
  }

  /** Only a room that is played against the clock is worth a search. */
  #par(): number | undefined {
    const name = picks(this.store).room;
    const room = latest(this.#roomResult(name));
    if (!room || !isTimed(room, this.#playing.tuning)) return undefined;
    this.#parLoad ??= lazily(import("./room/par.ts")).then((part) => {
      this.parOf = part?.parOf;
    });
    return this.parOf?.(this.store, name, room, this.takePanel?.update()?.shownTake);
  }

  #roomResult(name: string): Result<Room> {
    const { graph } = this.store;
    const make = builtInRooms.get(name);
    if (make && !graph.roomNames().includes(name)) return this.#withOwnSeed(make, make);
    const shaft = this.#shaftCell(name);
    return shaft && !shaft.hasSeed ? this.#withOwnSeed(shaft, (seed) => withSeed(shaft, seed)) : graph.room(name);
  }

  #shaftCell(name: string): ShaftValue | undefined {
    const { graph } = this.store;
    return graph.cell(name)?.kind === "shaft" ? latest(graph.result(graph.find("shaft", name))) : undefined;
  }

  /** The same object for as long as it is the same room, since another one restarts the play. */
  #withOwnSeed(from: unknown, make: (seed: number) => Room): Result<Room> {
    const { seed } = this.store.session;
    if (this.#seeded?.seed !== seed || this.#seeded.from !== from) {
      this.#seeded = { from, seed, result: { status: "ready", value: make(seed) } };
    }
    return this.#seeded.result;
  }

  #gone(pick: "tuning" | "room", standIn: string): TemplateResult | typeof nothing {
    const { store } = this;
    const wanted = store.session[pick] ?? standIn;
    if (wanted === standIn) return nothing;
    return html`<p class="gone" role="status">
      <code>${wanted}</code> is no longer in the notebook, so the room is playing <code>${standIn}</code>.
      <button class="quiet" @click=${() => store.set({ [pick]: standIn })}>OK</button>
    </p>`;
  }

  #outOfStep(): TemplateResult | typeof nothing {
    if (this.store.graph.namesOf("game").length === 0) return nothing;
    need("apex-out-of-step", () => import("./own-game/out-of-step.ts"));
    return html`<apex-out-of-step .store=${this.store}></apex-out-of-step>`;
  }

  #impact(): TemplateResult | typeof nothing {
    if (this.store.graph.roomNames().length === 0) return nothing;
    need("apex-impact", () => import("./reach/impact.ts"));
    return html`<apex-impact .store=${this.store}></apex-impact>`;
  }

  #openTakePanel(): Promise<TakePanel | undefined> {
    this.#takePanelLoad ??= lazily(import("./takes/take-panel.ts")).then((part) => {
      this.takePanel = part && new part.TakePanel(this.store);
      return this.takePanel;
    });
    return this.#takePanelLoad;
  }

  async #keep({ detail: play }: CustomEvent<Play>): Promise<void> {
    (await this.#openTakePanel())?.keep(play, this.#place?.name, this.#playing);
  }

  /** A shaft cell that gives a seed is where that seed is kept. */
  #onSeed({ detail: seed }: CustomEvent<number>): void {
    const { room } = picks(this.store);
    const write = editCell(room, (text, newline) => setKey(text, "seed", seed, newline));
    if (this.#shaftCell(room)?.hasSeed) this.store.edit("commit", write);
    this.store.set({ seed, from: undefined });
  }

  async #showEngines(): Promise<void> {
    const part = await lazily(import("./engines/dialog.ts"));
    this.#engines ??= part && new part.EnginesDialog(this.store);
    this.#engines?.show(this.#playing);
  }

  async #export(): Promise<void> {
    const { store } = this;
    const { name, tuning } = this.#playing;
    const opened = latest(store.graph.tuning(name))?.opened;
    if (opened) {
      const part = await lazily(import("./engines/own-file.ts"));
      if (part && !part.downloadOwnFile(store, name, opened)) this.#showEngines();
      return;
    }
    const { system, tilePx } = store.session.units;
    const options = { name: store.graph.distinctName(name), tilePx: system === "tiles" ? undefined : tilePx };
    const part = await lazily(import("../formats/export/export.ts"));
    if (part) download("tuning.ts", part.exportTuning(tuning, "ts", options));
  }
}

function picker(label: string, names: readonly string[], picked: string, pick: (name: string) => void): TemplateResult {
  return html`<select aria-label=${label} title=${label} @change=${({ target }: Event) => pick((target as HTMLSelectElement).value)}>
    ${names.map((name) => html`<option .selected=${live(name === picked)}>${name}</option>`)}
  </select>`;
}

function trouble(
  name: string,
  result: Result | undefined,
  standIn: string | undefined,
): TemplateResult | typeof nothing {
  if (result?.status !== "failed") return nothing;
  const instead = standIn === name ? "its last good version" : standIn;
  return html`<p class="error" role="status">
    <code>${name}</code> has an error${instead ? `, so the room is playing ${instead}` : ""}.
  </p>`;
}

declare global {
  interface HTMLElementTagNameMap {
    "apex-play-pane": PlayPaneElement;
  }
}
