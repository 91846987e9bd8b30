import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { measured, scaleOf, type Units } from "../../../formats/text/units.ts";
import { type Playback, speeds } from "../../../sim/play/playback.ts";
import { iconButton } from "../../common/icons.ts";
import type { Command } from "../input/actions.ts";
import { type LaneStarts, lanes } from "./lanes.ts";
import type { KeyOf } from "./legend.ts";
import "./timeline.css";

const NOTHING_TO_KEEP = "There is no attempt of your own to keep yet. Restart, or take over, and play.";

type Controls = Readonly<{
  playback: Playback;
  units: Units;
  keyOf: KeyOf;
  laneStarts: LaneStarts;
  withPlayback(work: (playback: Playback) => void): void;
  runCommand(command: Command): void;
  focus(): void;
}>;

/** The transport, a scrubber for the whole tape, and lanes for the part of it around the playhead. */
export function timeline(controls: Controls): TemplateResult | typeof nothing {
  const { playback, units, keyOf, laneStarts, withPlayback, runCommand, focus } = controls;
  const { attempt, loop } = playback;
  if (!attempt || !loop) return nothing;
  const { tape, position } = attempt;
  const isLive = loop.mode === "live";
  const isPaused = loop.mode === "paused";
  const time = measured(attempt.seconds, 2, scaleOf("s", units));
  const seek = (to: number): void => withPlayback(() => playback.seek(to));
  const hint = (text: string, command: Command): string =>
    keyOf(command) ? `${text} (${keyOf(command)} in the room)` : text;
  const takeOver = (): void => {
    withPlayback(() => playback.takeOver());
    focus();
  };
  const setSpeed = ({ target }: Event): void =>
    withPlayback(() => {
      playback.speed = speeds[(target as HTMLSelectElement).selectedIndex]!;
    });

  return html`<section class="room-timeline" aria-label="Timeline" data-mode=${loop.mode}>
    <div class="transport">
      ${iconButton("stepBack", "Step back", () => runCommand("stepBack"))}
      ${iconButton(isPaused ? "play" : "pause", isPaused ? "Play" : "Pause", () => runCommand("pause"))}
      ${iconButton("stepOn", "Step on", () => runCommand("stepOn"))}
      <select aria-label="Speed" title=${hint("Speed", "speed")} @change=${setSpeed}>
        ${speeds.map((speed) => html`<option .selected=${live(speed === playback.speed)}>${speed}×</option>`)}
      </select>
      <span class="clock">${time} <span class="soft wide">tick ${position}</span></span>
      <button class="quiet" title="Take the controls at this tick" ?hidden=${isLive} @click=${takeOver}>Take over</button>
      <button class="quiet wide" title=${hint("Mark this tick", "mark")} ?disabled=${!playback.isOwnAttempt} @click=${() => runCommand("mark")}>
        Mark
      </button>
      <button title=${playback.isOwnAttempt ? hint("Keep this attempt as a take", "keep") : NOTHING_TO_KEEP} ?disabled=${!playback.isOwnAttempt} @click=${() => runCommand("keep")}>
        Keep
      </button>
    </div>
    <input
      type="range"
      aria-label="Tick"
      aria-valuetext="tick ${position}, ${time}"
      max=${tape.length}
      .value=${live(String(position))}
      @input=${({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber)}
    />
    ${lanes(attempt, laneStarts, isLive && attempt === loop.play, scaleOf("tiles", units), seek)}
  </section>`;
}
