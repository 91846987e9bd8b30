import { isAnyRunning } from "../body/memory.ts";
import type { Body, Buttons, Sim } from "../body/sim.ts";
import { start } from "../body/start.ts";
import type { State } from "../body/state.ts";
import { step } from "../body/step.ts";
import type { Room, Spot } from "../rooms/room.ts";
import { isSameButtons } from "../takes/take.ts";
import { Tape } from "../takes/tape.ts";
import type { Tuning } from "../tuning/constants.ts";
import { MAX_TRAIL_POINTS, type Point, Trail } from "./trail.ts";

export type Landing = Readonly<{ tiles: number; damage: number }>;

/** Any more of a rest is left off the tape, since nothing comes of it. */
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
    this.#before = placeOf(this.sim);
    this.bestDepth = bestDepth;
  }

  /** Whole tiles below the room's start. */
  get depth(): number {
    return Math.max(Math.floor(this.sim.body.y - this.sim.room.start.y - 1), 0);
  }

  get seconds(): number {
    return this.tape.secondsAt(this.position);
  }

  /** Whether the last tick left everything in the room where it was. */
  get isStill(): boolean {
    const { body, coils, crumbling, ropes } = this.sim;
    const moved = body.x !== this.#before.x || body.y !== this.#before.y;
    return !moved && coils.length + crumbling.length === 0 && ropes.every((rope) => rope.paidOut < 0);
  }

  /** Plays a new tick, in place of any that the tape had from here on. */
  tick(buttons: Buttons, tuning: Tuning): void {
    if (this.#ahead) this.tape = this.tape.upTo(this.position);
    this.#ahead = undefined;
    const { state } = this.sim.body;
    this.#before = placeOf(this.sim);
    step(this.sim, buttons, tuning);
    this.#notice();
    this.#restSeconds = this.#isResting(buttons, state) ? this.#restSeconds + this.sim.rules.dt : 0;
    this.#record(buttons);
  }

  /** Plays the tape's next tick, as it was. */
  replayTick(): void {
    if (!this.#ahead || this.position === this.tape.length) return;
    this.#before = placeOf(this.sim);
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
    this.#before = placeOf(this.sim);
    this.#restSeconds = at === 0 ? Infinity : 0;
    this.trail = trailAt(tape, at);
    this.landing = tape.moments.findLast(({ at: when, event }) => when <= at && event.type === "land")
      ?.event as Landing;
  }

  /** The body as it was `share` of the way through the last tick. */
  bodyAt(share: number): Body {
    const { body } = this.sim;
    const { x, y } = this.#before;
    return { ...body, x: x + (body.x - x) * share, y: y + (body.y - y) * share };
  }

  #notice(): void {
    for (const event of this.sim.events) {
      if (event.type === "jump") this.trail = new Trail(this.#before);
      else if (event.type === "land") this.landing = event;
    }
    this.trail?.extend(this.sim.body);
    this.bestDepth = Math.max(this.bestDepth, this.depth);
  }

  #isResting(buttons: Buttons, stateBefore: State): boolean {
    const { body } = this.sim;
    if (!this.isStill || body.state !== stateBefore) return false;
    return (
      body.state === "dead" || (!isAnyRunning(this.sim) && body.vx === 0 && body.vy === 0 && isSameButtons(buttons, {}))
    );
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

const placeOf = ({ body }: Sim): Point => ({ x: body.x, y: body.y });

function trailAt(tape: Tape, at: number): Trail | undefined {
  const launch = tape.moments.findLast((moment) => moment.at <= at && moment.event.type === "jump")?.at;
  if (launch === undefined) return undefined;
  let trail: Trail | undefined;
  for (const sim of tape.replay(launch - 1, Math.min(at, launch + MAX_TRAIL_POINTS))) {
    if (trail) trail.extend(sim.body);
    else trail = new Trail(placeOf(sim));
    if (trail.hasEnded) break;
  }
  return trail;
}
