import { isAnyRunning } from "../body/memory.ts";
import { retune } from "../body/retune.ts";
import type { Body, Buttons, Sim } from "../body/sim.ts";
import { start } from "../body/start.ts";
import { isGrounded, type State } from "../body/state.ts";
import { step } from "../body/step.ts";
import type { Room, Spot } from "../rooms/room.ts";
import { isSameButtons } from "../takes/take.ts";
import { Tape } from "../takes/tape.ts";
import type { Tuning } from "../tuning/constants.ts";
import { rulesOf } from "../tuning/rules.ts";
import { isTimed, stockOf } from "./score.ts";
import { type Point, placeOf, type Trail, trailAfter, trailAt } from "./trail.ts";

export type Landing = Readonly<{ tiles: number; damage: number }>;

/** Any more of a rest is left off the tape, since nothing comes of it unless a lift or the clock is running. */
const RECORDED_REST_SECONDS = 1;

/** One attempt at a room: its tape, and the simulation at one position on it. It knows no clock. */
export class Play {
  /** Undefined once the tape has filled up and begun again in mid-play. */
  start: Spot | undefined;
  sim: Sim;
  tape: Tape;
  position = 0;
  trail: Trail | undefined;
  landing: Landing | undefined;
  /** When a goal was first touched, if one has been. */
  goalSeconds: number | undefined;
  /** The deepest that this attempt, or one before it, has been. */
  bestDepth: number;
  /** Once it has begun, the tape runs for this many seconds, rest or no rest, so that ghosts can finish. */
  leastSeconds = 0;
  #before: Point;
  #restSeconds = Infinity;
  /** After a seek, the ticks that the tape has still to give. */
  #ahead: Iterator<Sim, void> | undefined;

  /** Throws an InputError if the body does not fit at the start. */
  constructor(room: Room, tuning: Tuning, at: Spot = room.start, bestDepth = 0) {
    this.start = at;
    this.sim = start(room, tuning, at);
    this.tape = new Tape(this.sim);
    this.#before = placeOf(this.sim.body);
    this.bestDepth = bestDepth;
  }

  /** Whole tiles below the room's start. */
  get depth(): number {
    return Math.max(Math.floor(this.sim.body.y - this.sim.room.start.y - 1), 0);
  }

  get seconds(): number {
    return this.tape.secondsAt(this.position);
  }

  /** When the attempt came to a goal or else to a death, if it has. */
  get endSeconds(): number | undefined {
    if (this.goalSeconds !== undefined || this.sim.body.state !== "dead") return this.goalSeconds;
    return this.tape.secondsAt(this.tape.moments.findLast(({ event }) => event.type === "death")?.at ?? 0);
  }

  /** Whether the last tick left everything in the room where it was, lifts apart. */
  get isStill(): boolean {
    const { body, coils, crumbling, ropes, tick, until } = this.sim;
    if (tick < until.tap) return false;
    const moved = body.x !== this.#before.x || body.y !== this.#before.y;
    return !moved && coils.length + crumbling.length === 0 && ropes.every((rope) => rope.paidOut < 0);
  }

  /** Lifts wait for the attempt to begin, and then never stop. */
  get areLiftsRunning(): boolean {
    return this.sim.tick > 0 && stockOf(this.sim.room).hasMovingLift;
  }

  /** Plays a new tick, in place of any that the tape had from here on. */
  tick(buttons: Buttons, tuning: Tuning): void {
    if (this.#ahead) this.tape = this.tape.upTo(this.position);
    this.#ahead = undefined;
    if (this.#waitsWithLifts(buttons, tuning)) return;
    const { state } = this.sim.body;
    this.#before = placeOf(this.sim.body);
    step(this.sim, buttons, tuning);
    this.#restSeconds = this.#isResting(buttons, state) ? this.#restSeconds + this.sim.rules.dt : 0;
    this.#record(buttons);
    this.#notice();
  }

  /** Plays the tape's next tick, as it was. */
  replayTick(): void {
    if (!this.#ahead || this.position === this.tape.length) return;
    this.#before = placeOf(this.sim.body);
    this.sim = this.#ahead.next().value!;
    this.position++;
    this.#notice();
  }

  seek(position: number, tape = this.tape): void {
    const at = Math.min(Math.max(Math.round(position), 0), tape.length);
    this.tape = tape;
    this.position = at;
    this.#ahead = tape.replay(at);
    this.sim = this.#ahead.next().value!;
    this.#before = placeOf(this.sim.body);
    this.#restSeconds = at === 0 ? Infinity : 0;
    this.trail = trailAt(tape, at);
    this.landing = tape.moments.findLast(({ at: when, event }) => when <= at && event.type === "land")
      ?.event as Landing;
    const goal = tape.moments.find(({ at: when, event }) => when <= at && event.type === "goal");
    this.goalSeconds = goal && tape.secondsAt(goal.at);
  }

  /** The body as it was `share` of the way through the last tick. */
  bodyAt(share: number): Body {
    const { body } = this.sim;
    const { x, y } = this.#before;
    return { ...body, x: x + (body.x - x) * share, y: y + (body.y - y) * share };
  }

  /** A take finds its lifts where tick 0 has them. So no tick is played before the first press, though a tuning is taken up. */
  #waitsWithLifts(buttons: Buttons, tuning: Tuning): boolean {
    const { sim } = this;
    if (sim.tick > 0 || !stockOf(sim.room).hasMovingLift) return false;
    if (rulesOf(tuning) !== sim.rules) {
      retune(sim, rulesOf(tuning));
      this.tape = new Tape(sim);
    }
    this.#before = placeOf(sim.body);
    return isGrounded(sim.body) && isSameButtons(buttons, {});
  }

  #notice(): void {
    for (const event of this.sim.events) {
      if (event.type === "land") this.landing = event;
      else if (event.type === "goal") this.goalSeconds ??= this.seconds;
    }
    this.trail = trailAfter(this.trail, this.sim, this.#before);
    this.bestDepth = Math.max(this.bestDepth, this.depth);
  }

  #isResting(buttons: Buttons, stateBefore: State): boolean {
    const { body } = this.sim;
    if (!this.isStill || body.state !== stateBefore) return false;
    if (body.state === "dead") return true;
    if (this.areLiftsRunning || this.#isClockRunning || isAnyRunning(this.sim)) return false;
    return body.vx === 0 && body.vy === 0 && isSameButtons(buttons, {});
  }

  get #isClockRunning(): boolean {
    return this.tape.length > 0 && this.goalSeconds === undefined && isTimed(this.sim.room, this.sim.rules.tuning);
  }

  #record(buttons: Buttons): void {
    const { tape, sim } = this;
    const isWaiting = this.#restSeconds > RECORDED_REST_SECONDS;
    if (tape.isFull) this.start = undefined;
    if (tape.isFull || (isWaiting && tape.length === 0)) this.tape = new Tape(sim);
    else if (!isWaiting || tape.seconds < this.leastSeconds) tape.record(buttons, sim);
    this.position = this.tape.length;
  }
}
