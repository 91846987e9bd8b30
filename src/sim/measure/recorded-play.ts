import type { Buttons, Sim } from "../body/sim.ts";
import { start } from "../body/start.ts";
import { step } from "../body/step.ts";
import type { Room, Spot } from "../rooms/room.ts";
import { type Hold, isSameButtons, type StagedTake } from "../takes/take.ts";
import type { Tuning } from "../tuning/constants.ts";
import { holdUntil } from "./bare-rooms.ts";

/** A play that keeps its presses, so that whatever is measured from it can also be watched. */
export class RecordedPlay {
  readonly sim: Sim;
  /** The highest that the feet have been above the ground at the end of a `press`. */
  peak = 0;
  readonly #start: Spot;
  readonly #holds: Hold[] = [];

  constructor(room: Room, tuning: Tuning, at: Spot = room.start) {
    this.sim = start(room, tuning, at);
    this.#start = at;
  }

  get take(): StagedTake {
    const { room, rules } = this.sim;
    return { rate: rules.tuning.tick_rate, holds: [...this.#holds], room, start: this.#start, tuning: rules.tuning };
  }

  /** One tick. */
  press(buttons: Buttons): this {
    step(this.sim, buttons);
    this.peak = Math.max(this.peak, -this.sim.body.y);
    const last = this.#holds.at(-1);
    const ticks = last && isSameButtons(last.buttons, buttons) ? this.#holds.pop()!.ticks : 0;
    this.#holds.push({ ticks: ticks + 1, buttons });
    return this;
  }

  /** `done` is asked before each tick. */
  holdUntil(buttons: Buttons, done: (sim: Sim) => boolean): this {
    const ticks = holdUntil(this.sim, buttons, () => done(this.sim));
    if (ticks > 0) this.#holds.push({ ticks, buttons });
    return this;
  }
}

/** A size in whole tiles, and a play that gets through it. At 0 there is no success to show, so it is the failure at 1. */
export type Feat = Readonly<{ tiles: number; play(): RecordedPlay }>;

export const better = (first: Feat, second: Feat): Feat => (second.tiles > first.tiles ? second : first);
