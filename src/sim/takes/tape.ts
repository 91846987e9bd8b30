import type { Buttons, Sim, SimEvent } from "../body/sim.ts";
import { copy, start } from "../body/start.ts";
import type { State } from "../body/state.ts";
import { step } from "../body/step.ts";
import { firstWhere } from "../common/binary-search.ts";
import { finish, type Work } from "../common/work.ts";
import type { Room } from "../rooms/room.ts";
import type { Tuning } from "../tuning/constants.ts";
import type { Rules } from "../tuning/rules.ts";
import {
  type Hold,
  holdsAt,
  isSameButtons,
  MAX_TAKE_SECONDS,
  type Mark,
  type StagedTake,
  type Take,
  TICKS_A_TURN,
} from "./take.ts";

/** The most that a seek has to replay. */
const CHECKPOINT_SECONDS = 2;
/** An hour takes 1,800, and each change of tuning one more. */
export const MAX_CHECKPOINTS = 4000;

/** A value that lasts from the tick after `at` until the next run begins. */
export type Run<Value> = Readonly<{ at: number; value: Value }>;
export type Moment = Readonly<{ at: number; event: SimEvent }>;
type Checkpoint = Readonly<{ at: number; seconds: number; sim: Sim }>;
/** A tape as plain data, which can pass between threads. */
export type PackedTape = Pick<Tape, "length" | "holds" | "states" | "moments" | "marks"> & {
  checkpoints: Checkpoint[];
};

/** A recording that can be put back to any of its ticks. A position, `at`, counts the ticks played before it. */
export class Tape {
  length = 0;
  holds: Run<Buttons>[] = [];
  states: Run<State>[] = [];
  moments: Moment[] = [];
  marks: readonly Mark[] = [];
  #checkpoints: Checkpoint[];

  constructor(sim: Sim) {
    this.#checkpoints = [{ at: 0, seconds: 0, sim: copy(sim) }];
  }

  static of(take: StagedTake): Tape {
    return finish(Tape.recording(take));
  }

  /** `look` is shown the play at its start, and after each tick. */
  static *recording(take: StagedTake, look?: (sim: Sim) => void): Work<Tape> {
    const sim = start(take.room, take.tuning, take.start);
    look?.(sim);
    const tape = new Tape(sim);
    const rate = take.tuning.tick_rate;
    for (const { ticks, buttons } of holdsAt(take, rate)) {
      for (let held = 0; held < ticks; held++) {
        step(sim, buttons);
        tape.record(buttons, sim);
        look?.(sim);
        if (tape.length % TICKS_A_TURN === 0) yield;
      }
    }
    for (const { at, label } of take.marks ?? []) tape.mark(Math.round((at * rate) / (take.rate ?? rate)), label);
    return tape;
  }

  /** For a tape of one tuning. A play tells rooms and rules apart by identity, so it needs these and not copies. */
  static unpack({ checkpoints, ...runs }: PackedTape, room: Room, rules: Rules): Tape {
    const own = checkpoints.map((each) => ({ ...each, sim: copy({ ...each.sim, room, rules }) }));
    const tape = Object.assign(new Tape(own[0]!.sim), runs);
    tape.#checkpoints = own;
    return tape;
  }

  pack(): PackedTape {
    return { ...this, checkpoints: this.#checkpoints };
  }

  get seconds(): number {
    return this.secondsAt(this.length);
  }

  get isFull(): boolean {
    return this.seconds >= MAX_TAKE_SECONDS - CHECKPOINT_SECONDS || this.#checkpoints.length >= MAX_CHECKPOINTS;
  }

  /** Every tuning that it was played under. */
  get tunings(): Tuning[] {
    return [...new Set(this.#checkpoints.map(({ sim }) => sim.rules.tuning))];
  }

  /** Notes the tick that `sim` has just played. */
  record(buttons: Buttons, sim: Sim): void {
    const at = this.length++;
    const held = this.holds.at(-1)?.value;
    if (!held || !isSameButtons(held, buttons)) this.holds.push({ at, value: buttons });
    if (this.states.at(-1)?.value !== sim.body.state) this.states.push({ at, value: sim.body.state });
    for (const event of sim.events) this.moments.push({ at: this.length, event });

    // What the buttons do not explain, a new tuning or ticks left out, is kept as it turned out.
    const last = this.#checkpoints.at(-1)!;
    const ticks = this.length - last.at;
    const follows = sim.rules === last.sim.rules && sim.tick === last.sim.tick + ticks;
    if (follows && ticks * sim.rules.dt < CHECKPOINT_SECONDS) return;
    this.#checkpoints.push({ at: this.length, seconds: this.secondsAt(at) + sim.rules.dt, sim: copy(sim) });
  }

  mark(at: number, label = ""): void {
    this.marks = this.marks.toSpliced(countUpTo(this.marks, "at", at), 0, { at, label });
  }

  /** The play at each position from `from` to `to`. Each is good only until the next is asked for. */
  *replay(from = 0, to = this.length): Generator<Sim, void, undefined> {
    let next = countUpTo(this.#checkpoints, "at", from);
    let { at, sim } = this.#checkpoints[next - 1]!;
    let hold = countUpTo(this.holds, "at", at) - 1;
    sim = copy(sim);
    for (; ; at++) {
      if (at >= from) yield sim;
      if (at >= to) return;
      if (this.holds[hold + 1]?.at === at) hold++;
      if (this.#checkpoints[next]?.at === at + 1) sim = copy(this.#checkpoints[next++]!.sim);
      else step(sim, this.holds[hold]!.value);
    }
  }

  simAt(at: number): Sim {
    return this.replay(at, at).next().value!;
  }

  /** The buttons of the tick that led to this position. */
  buttonsAt(at: number): Buttons {
    return this.holds[countUpTo(this.holds, "at", at - 1) - 1]?.value ?? {};
  }

  secondsAt(at: number): number {
    const checkpoint = this.#checkpoints[countUpTo(this.#checkpoints, "at", at) - 1]!;
    return checkpoint.seconds + (at - checkpoint.at) * checkpoint.sim.rules.dt;
  }

  /** Between two ticks, this has a fraction. */
  positionAt(seconds: number): number {
    const checkpoint = this.#checkpoints[Math.max(countUpTo(this.#checkpoints, "seconds", seconds) - 1, 0)]!;
    return Math.min(Math.max(checkpoint.at + (seconds - checkpoint.seconds) / checkpoint.sim.rules.dt, 0), this.length);
  }

  /** Another tape, which can go its own way from here. */
  upTo(at: number): Tape {
    const tape = new Tape(this.#checkpoints[0]!.sim);
    tape.length = at;
    tape.holds = this.holds.filter((run) => run.at < at);
    tape.states = this.states.filter((run) => run.at < at);
    tape.moments = this.moments.filter((moment) => moment.at <= at);
    tape.marks = this.marks.filter((mark) => mark.at <= at);
    tape.#checkpoints = this.#checkpoints.filter((checkpoint) => checkpoint.at <= at);
    return tape;
  }

  /** Its buttons and marks in ticks of `rate`, whatever rates they were played at. No hold is shorter than a tick. */
  toTake(rate: number): Take {
    const tickOf = (at: number): number => Math.round(this.secondsAt(at) * rate);
    let played = 0;
    const holds = this.holds.map(({ value }, index): Hold => {
      const ticks = Math.max(tickOf(this.holds[index + 1]?.at ?? this.length) - played, 1);
      played += ticks;
      return { ticks, buttons: value };
    });
    return { rate, holds, marks: this.marks.map(({ at, label }) => ({ at: tickOf(at), label })) };
  }
}

/** How many of these, which are in order, have a `key` of at most `value`. */
function countUpTo<Key extends string>(items: readonly Record<Key, number>[], key: Key, value: number): number {
  return firstWhere(0, items.length, (index) => items[index]![key] > value);
}
