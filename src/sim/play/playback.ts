import { attempt, type Failure } from "../common/result.ts";
import type { Room, Spot } from "../rooms/room.ts";
import type { Tape } from "../takes/tape.ts";
import type { Tuning } from "../tuning/constants.ts";
import { type ButtonSource, Loop } from "./loop.ts";
import { Play } from "./play.ts";

export const speeds = [1, 0.5, 0.25, 0.1] as const;

/** A recorded take, ready to be shown. */
export type CuedTake = Readonly<{
  /** The same object until the take is asked for again. It plays from the start, or stands still at `seconds`. */
  cue: Readonly<{ seconds?: number }>;
  room: Room;
  start: Spot;
  tape: Tape;
}>;

/** Which play the room has on, the player's own or a take, and the controls that pause, step and seek it. */
export class Playback<Shown extends CuedTake = CuedTake> {
  loop: Loop | undefined;
  /** Why there is no play, if there is none. */
  problem: Failure | undefined;
  take: Shown | undefined;
  speed: number = 1;
  readonly #source: ButtonSource;
  #previous: Play | undefined;

  constructor(source: ButtonSource) {
    this.#source = source;
  }

  /** What the timeline shows. After a restart, that is the attempt before, until the new one begins. */
  get attempt(): Play | undefined {
    const play = this.loop?.play;
    const isUnbegun = this.loop?.mode === "live" && play?.tape.length === 0;
    return isUnbegun && this.#previous?.sim.room === play.sim.room ? this.#previous : play;
  }

  get isOnTake(): boolean {
    return this.take !== undefined && this.loop?.play.tape === this.take.tape;
  }

  get isOwnAttempt(): boolean {
    return Boolean(this.attempt?.tape.length) && !this.isOnTake;
  }

  /** A fresh attempt. The best depth carries over within one room. */
  begin(room: Room, tuning: Tuning, at?: Spot): void {
    const last = this.loop?.play;
    if (this.isOwnAttempt) this.#previous = this.attempt;
    this.loop = undefined;
    const begun = attempt(() => this.#load(new Play(room, tuning, at, last?.sim.room === room ? last.bestDepth : 0)));
    this.problem = begun.status === "failed" ? begun : undefined;
  }

  /** A take that has only changed keeps its place in time, and leaves alone a player who is racing it. */
  show(take: Shown | undefined): void {
    const { loop, isOnTake, take: before } = this;
    const isCued = take?.cue !== before?.cue;
    if (this.isOwnAttempt) this.#previous = this.attempt;
    this.take = take;
    if (!take) this.loop = undefined;
    else if (isCued || !loop) this.#cue(take, take.cue.seconds);
    else if (take.room !== before!.room) this.#cue(take, loop.play.seconds);
    else if (isOnTake && take.tape !== before!.tape) {
      const { mode, play } = loop;
      loop.seek(take.tape.positionAt(play.position === play.tape.length ? Infinity : play.seconds), take.tape);
      play.start = take.start;
      loop.mode = mode;
    }
    if (take) this.loop!.play.leastSeconds = take.tape.seconds;
  }

  seek(position: number): void {
    this.#recall()?.seek(position);
  }

  stepBack(): void {
    if (this.attempt) this.seek(this.attempt.position - 1);
  }

  stepOn(tuning: Tuning): void {
    if (this.isOnTake) this.seek(this.attempt!.position + 1);
    else this.#recall()?.stepOn(tuning);
  }

  togglePause(): void {
    const { loop } = this;
    if (!loop) return;
    const { position, tape } = loop.play;
    if (loop.mode !== "paused") {
      loop.seek(position);
      return;
    }
    if (this.isOnTake && position === tape.length) loop.seek(0);
    loop.mode = this.isOnTake || position < tape.length ? "replaying" : "live";
  }

  takeOver(): void {
    if (this.loop) this.loop.mode = "live";
  }

  nextSpeed(): void {
    this.speed = speeds.find((speed) => speed < this.speed) ?? 1;
  }

  /** Marks this tick, or takes its mark away. */
  toggleMark(): void {
    if (!this.isOwnAttempt) return;
    const { tape, position } = this.attempt!;
    if (tape.marks.some(({ at }) => at === position)) tape.marks = tape.marks.filter(({ at }) => at !== position);
    else tape.mark(position);
  }

  #cue({ room, start, tape }: Shown, seconds: number | undefined): void {
    const play = new Play(room, tape.tunings[0]!, start);
    play.seek(tape.positionAt(seconds ?? 0), tape);
    this.problem = undefined;
    this.#load(play).mode = seconds === undefined ? "replaying" : "paused";
  }

  #recall(): Loop | undefined {
    const { attempt, loop } = this;
    return attempt && attempt !== loop?.play ? this.#load(attempt) : loop;
  }

  #load(play: Play): Loop {
    play.leastSeconds = this.take?.tape.seconds ?? 0;
    this.loop = new Loop(play, this.#source);
    return this.loop;
  }
}
