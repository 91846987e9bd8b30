import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isPlayedUnder } from "../../cells/edits/keep-take.ts";
import type { Named } from "../../cells/measures/measures.ts";
import { keepAndWatch } from "../../cells/takes/keep-and-watch.ts";
import type { PlayedTake } from "../../cells/takes/played-take.ts";
import { measured, scaleOf } from "../../formats/text/units.ts";
import { latest, refusalOf } from "../../sim/common/result.ts";
import type { Play } from "../../sim/play/play.ts";
import { isLostToSlips, stockOf } from "../../sim/play/score.ts";
import { tuningStyle } from "../common/colours.ts";
import { goToCell } from "../common/focus.ts";
import { iconButton } from "../common/icons.ts";
import type { PageStore } from "../page/page-store.ts";
import { pickupsText } from "../room/controls/hud.ts";
import { type Player, type WatchedTake, watchedTakeOf } from "./watched-take.ts";
import "./take-panel.css";
import { titleOf, type Watching, watch } from "../../cells/store/watch.ts";

const START_LOST = "this attempt outran the recording, so its start is gone. Restart to record another";
const RETUNED = "The tuning changed during or after this run. A take replays under one tuning, so it may go otherwise.";

/** The play pane's part in takes: it keeps them, and lists who is playing the one on show. */
export class TakePanel {
  readonly #store: PageStore;
  #watched: WatchedTake | undefined;
  /** What came of the last Keep, for as long as the same thing is on show in the same notebook. */
  #keepMessage: Readonly<{ text: string; during: Watching | undefined; opened: number }> | undefined;

  constructor(store: PageStore) {
    this.#store = store;
  }

  /** The same object for as long as nothing on show has changed. */
  update(): WatchedTake | undefined {
    const { graph, session, opened } = this.#store;
    const { watching } = session;
    const isThere = watching && (!("take" in watching.subject) || graph.cell(watching.subject.take));
    if (!isThere && this.#watched) this.#store.playhead.move(undefined);
    this.#watched = isThere ? watchedTakeOf(this.#store, watching, this.#watched) : undefined;
    if (this.#keepMessage?.during !== this.#watched?.watching || this.#keepMessage?.opened !== opened)
      this.#keepMessage = undefined;
    return this.#watched;
  }

  keep({ tape, start }: Play, roomName: string | undefined, playing: Named): void {
    const store = this.#store;
    const room = this.#roomOnShow() ?? roomName ?? "room";
    const isInLevel =
      store.graph.cell(room)?.kind === "level" && dequal(latest(store.graph.room(room)), tape.simAt(0).room);
    const refusal = start
      ? refusalOf(() => keepAndWatch(store, "attempt", { tape, start, roomName: room, playing, isInLevel }, Infinity))
      : START_LOST;
    const text = refusal ? `Not kept: ${refusal}.` : isPlayedUnder(tape, playing) ? "" : RETUNED;
    this.#keepMessage = { text, during: this.update()?.watching, opened: store.opened };
    store.set({});
  }

  render(): TemplateResult {
    const message = this.#keepMessage?.text;
    return html`${message ? html`<p class="take-news" role="alert">${message}</p>` : nothing}
      ${this.#watched ? this.#panel(this.#watched) : nothing}`;
  }

  #panel({ watching: { subject }, players }: WatchedTake): TemplateResult {
    const store = this.#store;
    return html`<section class="take-panel" aria-label="Take on show">
      <div class="title">
        <strong>${titleOf(subject)}</strong>
        <button class="quiet" @click=${() => watch(store, subject)}>Watch again</button>
        ${"take" in subject ? html`<button class="quiet" @click=${() => goToCell(subject.take)}>Go to cell</button>` : nothing}
        ${iconButton("close", "Stop watching", () => store.set({ watching: undefined }))}
      </div>
      <ul>${players.map((player, index) => this.#player(player, index === 0))}</ul>
    </section>`;
  }

  #player(player: Player, isLead: boolean): TemplateResult {
    const store = this.#store;
    const { name, played, isStale = false, problem } = player;
    const isOn = isStale || Boolean(played ?? problem);
    const toggle = (): void => store.set({ ghosts: { ...store.session.ghosts, [name]: !isOn } });
    const label = isLead
      ? html`<span><span class="swatch"></span>${name}</span>`
      : html`<label><input type="checkbox" aria-label="Ghost of ${name}" .checked=${live(isOn)} @change=${toggle} />${name}</label>`;
    return html`<li style=${tuningStyle(store.graph, name)} aria-busy=${isStale}>
      ${label} <span class=${problem ? "error" : "soft"}>${problem ?? this.#outcome(player)}</span>
    </li>`;
  }

  #outcome({ played, isStale }: Player): string {
    if (!played) return isStale ? "replaying…" : "";
    return isStale ? `was: ${this.#ending(played)}` : this.#ending(played);
  }

  #ending({ end: { state, damage, goalSeconds }, lastSim: sim }: PlayedTake): string {
    const time = scaleOf("s", this.#store.session.units);
    const goal = goalSeconds === undefined ? "no goal" : `goal at ${measured(goalSeconds, 2, time)}`;
    const { slips } = sim.memory;
    const score = [
      goal,
      ...(stockOf(sim.room).pickups > 0 ? [`pickups ${pickupsText(sim)}`] : []),
      ...(slips > 0 ? [slips === 1 ? "1 slip" : `${slips} slips`] : []),
    ].join(", ");
    if (state === "dead") return `${score}, ${isLostToSlips(sim) ? "lost" : "dies"}`;
    return `${score}, ${damage > 0 ? `loses ${damage} HP` : "unhurt"}, ends in ${state}`;
  }

  #roomOnShow(): string | undefined {
    const subject = this.#watched?.watching.subject;
    if (!subject || !("take" in subject)) return subject?.room;
    return latest(this.#store.graph.consult((inputs) => inputs.read("take", subject.take).room));
  }
}
