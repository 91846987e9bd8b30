/** The most that one frame may make up for. After a longer stall the rest is dropped, not fast-forwarded. */
export const LONGEST_FRAME = 0.1;

/** Keeps rounding from putting off a tick that ends exactly on a frame. */
const SLACK = 1e-9;

/** Turns frames of any length into ticks of one length. */
export class Clock {
  #frameMs: number | undefined;
  /** Seconds that have passed but are not yet played. */
  #owed = 0;

  /** Begins a frame, and returns how many seconds of play it covers. */
  advance(nowMs: number): number {
    const seconds = Math.min(Math.max(nowMs - (this.#frameMs ?? nowMs), 0) / 1000, LONGEST_FRAME);
    this.#frameMs = nowMs;
    this.#owed += seconds;
    return seconds;
  }

  /** Pays out every whole tick that is owed, as the moment on the frame clock at which it ends. */
  *ticks(dt: number): Generator<number> {
    while (this.#owed >= dt - SLACK) {
      this.#owed -= dt;
      yield this.#frameMs! - this.#owed * 1000;
    }
  }

  /** How far into the next tick the frame falls, from 0 to 1. */
  shareOf(dt: number): number {
    return Math.max(this.#owed / dt, 0);
  }

  /** The time until the next frame will not be played. */
  suspend(): void {
    this.#frameMs = undefined;
  }
}
