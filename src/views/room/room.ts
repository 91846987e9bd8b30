import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { defaultUnits, scaleOf } from "../../formats/text/units.ts";
import { reasonText } from "../../formats/text/wording.ts";
import { defaults, type Room, type Sim, type Tuning } from "../../sim/index.ts";
import type { Spot, Station } from "../../sim/rooms/room.ts";
import { lazily } from "../common/lazy.ts";
import { PlainElement } from "../common/plain-element.ts";
import { abilitiesOf, movesOf } from "./controls/abilities.ts";
import { ending } from "./controls/ending.ts";
import { hud } from "./controls/hud.ts";
import type { KeysDialog } from "./controls/keys-dialog.ts";
import type { LaneStarts } from "./controls/lanes.ts";
import { type KeyOf, legend } from "./controls/legend.ts";
import { readout } from "./controls/readout.ts";
import "./controls/station-picker.ts";
import type { StationPick } from "./controls/station-picker.ts";
import { touchPad } from "./controls/touch-pad.ts";
import type { SceneOptions, ShownTake } from "./draw/scene.ts";
import { Driver } from "./driver.ts";
import type { Command } from "./input/actions.ts";
import { KeyFacesController } from "./input/key-faces.ts";
import { type Keymap, keyName } from "./input/keymap.ts";
import { isGuessed, type Padmaps } from "./input/padmap.ts";
import { loadKeymap, loadPadmaps, saveKeymap, savePadmaps } from "./input/saved-bindings.ts";
import "./room.css";

const GUESSED_PAD = "The browser does not know this gamepad's layout, so its buttons are guessed. Set them under Keys.";
/** Keys that were saved before there was a dash may have taken both of its own. */
const KEYLESS_DASH = "Dash has no key. Give it one under Keys.";

/**
 * The playable room. A new `room` restarts it; a new `tuning` takes over between two ticks.
 * It asks the page for the rest with `room-pick` (0 to 3), `tuning-swap`, `seed-change` (the seed),
 * `from-clear` and `attempt-keep` (the play).
 */
@customElement("apex-room")
export class RoomElement extends PlainElement {
  @property({ attribute: false }) room: Room | undefined;
  /** Where to start, if not at the room's own start. A new one restarts it. */
  @property({ attribute: false }) from: Spot | undefined;
  @property() roomName = "";
  @property() tuningName = "";
  @property() colour = "#8fb0ff";
  @property({ attribute: false }) units = defaultUnits;
  /** A take to show, whose own room stands in for `room`. */
  @property({ attribute: false }) shownTake: ShownTake | undefined;
  /** The seconds to beat, if they are known. */
  @property({ attribute: false }) par: number | undefined;
  /** Out of sight, where no time passes. */
  @property({ attribute: false }) isFolded = false;
  @query("canvas", true) canvas!: HTMLCanvasElement;
  @state() private station: Station | undefined;
  @state() private showsReadout = false;
  @state() private keys = loadKeymap();
  @state() private savedPads = loadPadmaps();
  @state() private drawTimeline: typeof import("./controls/timeline.ts").timeline | undefined;
  #tuning: Tuning = defaults;
  #timelineLoad: Promise<void> | undefined;
  readonly #laneStarts: LaneStarts = new WeakMap();
  readonly #driver: Driver = new Driver(this);
  readonly #keyFaces = new KeyFacesController(this);

  get tuning(): Tuning {
    return this.#tuning;
  }

  /** A drag sets this on every frame, so it renders nothing unless the moves change or the body may now fit. */
  set tuning(tuning: Tuning) {
    const before = this.#tuning;
    if (tuning === before) return;
    this.#tuning = tuning;
    if (!this.#driver.play || movesOf(tuning) !== movesOf(before)) this.requestUpdate("tuning", before);
    this.#driver.wake();
  }

  /** The live simulation, or undefined if the body could not start. */
  get sim(): Sim | undefined {
    return this.#driver.play?.sim;
  }

  get scene(): SceneOptions {
    return { colour: this.colour, length: scaleOf("tiles", this.units), showsReadout: this.showsReadout };
  }

  get padmaps(): Padmaps {
    return this.savedPads.padmaps;
  }

  /** A button that is pressed to be given an action must not do its old one. */
  get isRemapping(): boolean {
    return this.querySelector(".room-keys[open]") !== null;
  }

  runCommand(command: Command): void {
    const ask = (type: string, detail?: unknown): unknown =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    const { playback, withPlayback } = this.#driver;
    const responses: Record<Command, () => unknown> = {
      restart: () => this.#restart(this.station),
      readout: () => this.#toggleReadout(),
      previousStation: () => this.#moveStation(-1),
      nextStation: () => this.#moveStation(1),
      pause: () => withPlayback(() => playback.togglePause()),
      stepBack: () => withPlayback(() => playback.stepBack()),
      stepOn: () => withPlayback(() => playback.stepOn(this.tuning)),
      speed: () => withPlayback(() => playback.nextSpeed()),
      mark: () => withPlayback(() => playback.toggleMark()),
      keep: () => playback.isOwnAttempt && ask("attempt-keep", playback.attempt),
      swap: () => ask("tuning-swap"),
      room1: () => ask("room-pick", 0),
      room2: () => ask("room-pick", 1),
      room3: () => ask("room-pick", 2),
      room4: () => ask("room-pick", 3),
    };
    responses[command]();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { room, shownTake } = this;
    const { playback } = this.#driver;
    if (changed.has("room")) this.station = room?.stations.find(({ x, y }) => x === room.start.x && y === room.start.y);
    if (changed.has("room") && room?.shaft) lazily(import("./controls/seed-field.ts"));
    if (changed.has("shownTake")) playback.show(shownTake);
    if (!shownTake && (changed.has("room") || changed.has("from") || (changed.size > 0 && !playback.loop)))
      this.#restart(this.station);
    if (changed.size > 0) this.#driver.repaint();
  }

  protected override render(): TemplateResult {
    const { play, keyboard, queue, wake, pads, playback } = this.#driver;
    const { keymap } = this.keys;
    const problem = [this.keys.problem, this.savedPads.problem].filter(Boolean).join(" ");
    const room = play?.sim.room ?? this.room;
    const moves = movesOf(this.tuning);
    const has = abilitiesOf(this.tuning, room);
    return html`
      <div class="room-screen" style="--tuning: ${this.colour}" ?data-refused=${Boolean(playback.problem)} ?data-with-readout=${this.showsReadout}>
        <canvas
          tabindex="0"
          role="application"
          aria-label="Room: ${this.roomName}. Keys play the game; Escape leaves it."
          @keydown=${this.#onKeyDown}
          @keyup=${(event: KeyboardEvent) => keyboard.keyUp(event)}
          @focus=${wake}
          @blur=${() => keyboard.releaseAll()}
          @contextmenu=${() => keyboard.releaseAll()}
        ></canvas>
        ${play ? hud(play, this.tuningName, this.par, this.units) : nothing}
        <div class="room-notice" aria-live="polite">${this.#notice()}</div>
        ${guard([moves], () => touchPad(queue, has, () => this.#focusCanvas()))}
      </div>
      <div class="room-controls">
        ${this.#placePicker()}
        <button type="button" class="room-restart" @click=${this.#onRestartClick}>Restart</button>
        <button type="button" aria-pressed=${this.showsReadout} @click=${this.#toggleReadout}>Readout</button>
        <button type="button" aria-haspopup="dialog" @click=${this.#openKeys}>Keys</button>
        <apex-keys-dialog
          .keymap=${keymap}
          .keyFaces=${this.#keyFaces.value}
          .padmaps=${this.padmaps}
          .pads=${pads}
          .hasDash=${has("dash")}
          .problem=${problem}
          @keymap-change=${({ detail }: CustomEvent<Keymap>) => (this.keys = saveKeymap(detail))}
          @padmaps-change=${({ detail }: CustomEvent<Padmaps>) => (this.savedPads = savePadmaps(detail))}
        ></apex-keys-dialog>
        ${problem ? html`<p class="room-problem">${problem}</p>` : nothing}
        ${has("dash") && keymap.dash.length === 0 ? html`<p class="room-key-notice" role="status">${KEYLESS_DASH}</p>` : nothing}
        ${pads.some((pad) => isGuessed(pad, this.padmaps)) ? html`<p class="room-key-notice" role="status">${GUESSED_PAD}</p>` : nothing}
      </div>
      ${guard([keymap, this.#keyFaces.value, moves, room], () => legend(this.#keyOf, has))}
      ${play && this.showsReadout ? readout(play, playback.attempt!.position, this.units) : nothing}
      ${this.#timeline()}
    `;
  }

  readonly #keyOf: KeyOf = (action) => {
    const [code] = this.keys.keymap[action];
    return code && keyName(code, this.#keyFaces.value);
  };

  #timeline(): unknown {
    const { playback } = this.#driver;
    if (playback.attempt?.tape.length || (playback.loop && playback.loop.mode !== "live") || playback.speed !== 1) {
      this.#timelineLoad ??= lazily(import("./controls/timeline.ts")).then((part) => {
        this.drawTimeline = part?.timeline;
      });
    }
    const hint = html`<p class="room-hint soft">The room records as you play, for you to rewind or keep as a take.</p>`;
    if (!this.drawTimeline) return hint;
    return this.drawTimeline({
      playback,
      units: this.units,
      keyOf: this.#keyOf,
      laneStarts: this.#laneStarts,
      withPlayback: this.#driver.withPlayback,
      runCommand: (command) => this.runCommand(command),
      focus: () => this.#focusCanvas(),
    });
  }

  #notice(): TemplateResult {
    const { playback, pads } = this.#driver;
    const { problem, loop } = playback;
    if (problem) return html`<p class="room-refusal">Cannot start: ${reasonText(problem, this.units)}.</p>`;
    // Nothing may cover a recording that is being studied.
    if (loop?.mode !== "live") return html``;
    return html`
      ${ending(loop.play, this.par, scaleOf("s", this.units), this.#keyOf("restart"))}
      ${pads.length > 0 ? nothing : html`<p class="room-invitation">Click to play</p>`}
    `;
  }

  #placePicker(): TemplateResult | typeof nothing {
    const room = this.shownTake ? undefined : this.room;
    if (room && this.from) {
      const clear = (): unknown => this.dispatchEvent(new Event("from-clear", { bubbles: true }));
      return html`<span>From [${this.from.x}, ${this.from.y}]</span>
        <button type="button" @click=${clear}>Back to the start</button>`;
    }
    if (room?.shaft) return html`<apex-seed-field .seed=${room.shaft.seed}></apex-seed-field>`;
    if (!room?.stations.length) return nothing;
    return html`<apex-station-picker
      .stations=${room.stations}
      .station=${this.station}
      .units=${this.units}
      @station-pick=${this.#onStationPick}
    ></apex-station-picker>`;
  }

  #restart(station: Station | undefined): void {
    this.station = station;
    if (this.shownTake) this.#driver.begin(this.shownTake.room, this.shownTake.start);
    else if (this.room) this.#driver.begin(this.room, this.from ?? station);
  }

  #moveStation(by: number): void {
    const stations = this.room?.stations ?? [];
    if (this.station && !this.shownTake)
      this.#restart(stations.at((stations.indexOf(this.station) + by) % stations.length));
  }

  #toggleReadout(): void {
    this.showsReadout = !this.showsReadout;
  }

  #focusCanvas(): void {
    this.canvas.focus({ preventScroll: true });
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") this.canvas.blur();
    else this.#driver.keyboard.keyDown(event, this.keys.keymap);
  }

  #onRestartClick(): void {
    this.#restart(this.station);
    this.#focusCanvas();
  }

  #onStationPick({ detail }: CustomEvent<StationPick>): void {
    this.#restart(detail.station);
    if (detail.byPointer) this.#focusCanvas();
  }

  async #openKeys(): Promise<void> {
    if (await lazily(import("./controls/keys-dialog.ts"))) this.querySelector<KeysDialog>("apex-keys-dialog")!.open();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "apex-room": RoomElement;
  }
}
