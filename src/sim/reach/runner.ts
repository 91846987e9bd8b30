import { type Button, type Buttons, buttonNames, isAtGoal, type Sim, type SimEvent } from "../body/sim.ts";
import { copy } from "../body/start.ts";
import { step } from "../body/step.ts";

/** Buttons as bits, in the order of their names. */
export type Pad = number;
const bitOf = (name: Button): Pad => 1 << buttonNames.indexOf(name);
export const LEFT = bitOf("left");
export const RIGHT = bitOf("right");
export const UP = bitOf("up");
export const DOWN = bitOf("down");
export const JUMP = bitOf("jump");
export const RUN = bitOf("run");
export const ROPE = bitOf("rope");

export const buttonsOf: readonly Buttons[] = Array.from({ length: 2 ** buttonNames.length }, (_, pad) =>
  Object.fromEntries(buttonNames.map((name) => [name, (pad & bitOf(name)) !== 0])),
);

/** The last hold of a route from the start. Routes that begin alike share their legs. */
export type Leg = Readonly<{ before: Leg | undefined; pad: Pad; ticks: number }>;

/** Told of every tick that touches a goal or a pickup, with where the feet were before it. */
export type TouchListener<Origin> = (runner: Runner<Origin>, fromX: number, fromY: number) => void;

const isTouch = ({ type }: SimEvent): boolean => type === "goal" || type === "pickup";

/** A play that remembers its buttons, so wherever it gets to, it has the take that proves it. */
export class Runner<Origin> {
  readonly sim: Sim;
  /** Where it last rested. */
  origin: Origin;
  pad: Pad = 0;
  #ticks = 0;
  #before: Leg | undefined;
  readonly #onTouch: TouchListener<Origin>;

  constructor(sim: Sim, origin: Origin, onTouch: TouchListener<Origin>) {
    this.sim = sim;
    this.origin = origin;
    this.#onTouch = onTouch;
  }

  get route(): Leg | undefined {
    return this.#ticks === 0 ? this.#before : { before: this.#before, pad: this.pad, ticks: this.#ticks };
  }

  fork(): Runner<Origin> {
    const twin = new Runner(copy(this.sim), this.origin, this.#onTouch);
    twin.pad = this.pad;
    twin.#ticks = this.#ticks;
    twin.#before = this.#before;
    return twin;
  }

  /** A press of up that sets off a tap lasts until the body heeds buttons again. */
  tick(pad: Pad): void {
    if (pad !== this.pad) {
      this.#before = this.route;
      this.pad = pad;
      this.#ticks = 0;
    }
    const { sim } = this;
    do {
      const { x, y } = sim.body;
      step(sim, buttonsOf[pad]!);
      this.#ticks++;
      if (isAtGoal(sim) || (sim.events.length > 0 && sim.events.some(isTouch))) this.#onTouch(this, x, y);
    } while (sim.tick + 1 < sim.until.tap);
  }

  /** Holds the buttons for at most so many seconds. Returns whether `done` came true. */
  hold(pad: Pad, seconds: number, done: () => boolean): boolean {
    const last = this.sim.tick + seconds / this.sim.rules.dt;
    while (!done()) {
      if (this.sim.tick >= last || this.sim.body.state === "dead") return false;
      this.tick(pad);
    }
    return true;
  }

  /** A jump needs a fresh press, so a button that is still down is first let go. */
  pressJump(pad: Pad): void {
    if (this.pad & JUMP) this.tick(this.pad & ~JUMP);
    this.tick(pad | JUMP);
  }
}
