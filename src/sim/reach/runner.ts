import { isAtGoal, type Sim, type SimEvent } from "../body/sim.ts";
import { copy } from "../body/start.ts";
import { step } from "../body/step.ts";
import { NOT_HELD } from "../tuning/air.ts";
import { buttonsOf, JUMP, type Pad } from "./pads.ts";

/** The last hold of a route from the start. Routes that begin alike share their legs. */
export type Leg = Readonly<{ before: Leg | undefined; pad: Pad; ticks: number }>;

/** What a runner and all its forks report to. */
export type Watcher<Origin> = {
  ticksPlayed: number;
  /** Told of every tick that touches a goal or a pickup, with where the feet were before it. */
  onTouch(runner: Runner<Origin>, fromX: number, fromY: number): void;
};

const isTouch = ({ type }: SimEvent): boolean => type === "goal" || type === "pickup";

/** A play that remembers its buttons, so wherever it gets to, it has the take that proves it. */
export class Runner<Origin> {
  readonly sim: Sim;
  /** Where it last had a hold. */
  origin: Origin;
  pad: Pad = 0;
  #ticks = 0;
  #before: Leg | undefined;
  readonly #watcher: Watcher<Origin>;

  constructor(sim: Sim, origin: Origin, watcher: Watcher<Origin>) {
    this.sim = sim;
    this.origin = origin;
    this.#watcher = watcher;
  }

  get route(): Leg | undefined {
    return this.#ticks === 0 ? this.#before : { before: this.#before, pad: this.pad, ticks: this.#ticks };
  }

  /** JUMP for as long as holding it does anything. Letting go then leaves it ready for the next press. */
  get held(): Pad {
    return this.sim.memory.heldTicks === NOT_HELD ? 0 : this.pad & JUMP;
  }

  fork(): Runner<Origin> {
    const twin = new Runner(copy(this.sim), this.origin, this.#watcher);
    twin.pad = this.pad;
    twin.#ticks = this.#ticks;
    twin.#before = this.#before;
    return twin;
  }

  /** A press of up that sets off a tap lasts until the body heeds buttons again. */
  tick(pad: Pad): void {
    const { sim } = this;
    do this.step(pad);
    while (sim.tick + 1 < sim.until.tap);
  }

  /** Exactly one tick. */
  step(pad: Pad): void {
    if (pad !== this.pad) {
      this.#before = this.route;
      this.pad = pad;
      this.#ticks = 0;
    }
    const { sim } = this;
    const { x, y } = sim.body;
    step(sim, buttonsOf[pad]!);
    this.#ticks++;
    this.#watcher.ticksPlayed++;
    if (isAtGoal(sim) || (sim.events.length > 0 && sim.events.some(isTouch))) this.#watcher.onTouch(this, x, y);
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
