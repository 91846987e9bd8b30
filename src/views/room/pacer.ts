import { airJumpsLeft } from "../../sim/body/air-jump.ts";
import { dashesLeft } from "../../sim/body/dash.ts";
import type { Playback } from "../../sim/play/playback.ts";
import { movesOf } from "./controls/abilities.ts";

/** How often a running timeline is redrawn. A replay is watched on it, whereas a player's eyes are on the room. */
const TIMELINE_MS = { live: 100, replaying: 30, paused: 0 } as const;

/** Says on which frames the text around the canvas has to be rendered, since that costs more than the picture. */
export class Pacer {
  #facts: readonly unknown[] = [];
  #position: number | undefined;
  #shown: Readonly<{ position: number | undefined; atMs: number }> = { position: undefined, atMs: -Infinity };

  /** Call once a frame. With `showsEveryTick`, as for the readout, no tick waits. */
  isDue({ loop, attempt }: Playback, nowMs: number, showsEveryTick: boolean): boolean {
    if (!loop) return false;
    const { sim, depth, bestDepth, goalSeconds } = loop.play;
    const { hp, ropes, state } = sim.body;
    const { tuning } = sim.rules;
    const facts = [
      loop.mode,
      attempt === loop.play,
      hp,
      ropes,
      state === "dead",
      depth,
      bestDepth,
      goalSeconds,
      airJumpsLeft(sim),
      dashesLeft(sim),
      sim.gone,
      tuning.hp,
      tuning.air_jumps,
      tuning.dash_count,
      tuning.slip_limit,
      movesOf(tuning),
    ];
    const hasNews = facts.some((fact, index) => fact !== this.#facts[index]);
    const position = attempt?.position;
    const isRunning = position !== this.#position;
    const mayWait = isRunning && !showsEveryTick && nowMs - this.#shown.atMs < TIMELINE_MS[loop.mode];
    [this.#facts, this.#position] = [facts, position];

    if (!hasNews && (position === this.#shown.position || mayWait)) return false;
    this.#shown = { position, atMs: nowMs };
    return true;
  }
}
