import { EPSILON, firstTile } from "../body/collision.ts";
import { hasCoyoteJump } from "../body/jump.ts";
import type { Sim } from "../body/sim.ts";
import type { State } from "../body/state.ts";
import { isAirborne } from "../body/state.ts";
import { type Envelopes, LOOKAHEAD } from "./envelope.ts";
import { type Foothold, type Footholds, type Footing, type SearchRunner, VARIANTS } from "./footholds.ts";
import { Heap } from "./heap.ts";
import { type Ending, footwork, fullSpeed, isSettled, rungOf, takeoffs, throws } from "./moves.ts";
import { Pruner, type Purpose } from "./pruner.ts";
import { DOWN, JUMP, type Pad, UP } from "./runner.ts";

/** How often a flight may change its buttons, in seconds. */
const BEAT = 1 / 15;
/** Flights this near to each other in tiles, and in tiles a second, go on as one. */
const MERGE = { tiles: 1 / 3, speed: 3 } as const;

/** A slide down a wall is followed for this many seconds. */
const LONGEST_SLIDE = 10;

/** Each holds a state of the play. Past this many, no more chances to change the buttons are kept. */
const MOST_WAITING = 100_000;

/** What the search makes of a move that ends in each state. One that is stuck in a mantle or a lowering leads nowhere. */
const endings: Readonly<Record<State, Footing | "flight" | "nowhere">> = {
  stand: "floor",
  walk: "floor",
  run: "floor",
  crouch: "floor",
  jump: "flight",
  fall: "flight",
  wall_slide: "flight",
  dash: "flight",
  hang: "hang",
  climb_up: "nowhere",
  lower_off: "nowhere",
  rope: "rope",
  dead: "nowhere",
};

type Task = Readonly<{ rank: number; run(): void }>;

/**
 * One round of the search. Footwork is done at once. Then come flights in which the buttons never change, then those
 * with one change, and so on, and thrown ropes last: the costly kinds are left only what the cheap ones did not find.
 */
export class Search {
  readonly #footholds: Footholds;
  readonly #purpose: Purpose;
  readonly #pruner: Pruner;
  readonly #rows: number;
  readonly #mostChanges: number;
  readonly #tasks = new Heap<Task>();
  readonly #flown = new Map<number, Set<number>>();

  constructor(footholds: Footholds, purpose: Purpose, envelopes: Envelopes, rows: number, mostChanges: number) {
    this.#footholds = footholds;
    this.#purpose = purpose;
    this.#pruner = new Pruner(purpose, envelopes);
    this.#rows = rows;
    this.#mostChanges = mostChanges;
  }

  /** Does one small piece of the work. Returns false when there is none left. */
  advance(): boolean {
    const task = this.#tasks.pop();
    task?.run();
    return task !== undefined;
  }

  /** Takes up a move wherever it has ended: at a foothold, or in the air. */
  follow({ runner, isLip }: Ending, onFoot = true): void {
    const { body } = runner.sim;
    const ending = endings[body.state];
    if (ending === "flight") {
      this.#plan(0, runner, () => this.#fly(runner, runner.pad & ~DOWN, 0));
      return;
    }
    if (ending === "nowhere" || body.y > this.#rows) return;
    const footing = ending === "floor" && isLip ? "lip" : ending;
    const foothold = this.#footholds.arrive(runner, footing, variantOf(runner.sim, footing), onFoot);
    if (!foothold) return;
    this.#plan(-1, runner, () => {
      for (const ending of footwork(foothold)) this.follow(ending);
    });
    this.leave(foothold);
  }

  leave(foothold: Foothold): void {
    const { runner, footing } = foothold;
    const { isWorthLeaving } = this.#purpose;
    this.#plan(0, runner, () => {
      if (!isWorthLeaving(foothold) || !this.#pruner.fromFoothold(foothold)) return;
      for (const flier of takeoffs(foothold)) {
        if (isWorthLeaving(foothold) && this.#pruner.inFlight(flier.sim)) this.#fly(flier, flier.pad & ~DOWN, 0);
      }
    });
    const canThrow = footing === "hang" || (footing === "floor" && runner.sim.body.vx === 0);
    if (!canThrow || foothold.ropes >= this.#footholds.budget.ropes || this.#mostChanges === 0) return;
    this.#plan(this.#mostChanges + 1, runner, () => {
      if (isWorthLeaving(foothold) && this.#pruner.withRope(foothold))
        for (const ending of throws(foothold)) this.follow(ending, false);
    });
  }

  /** Of equal effort, the cheapest so far goes first, and then the quickest. */
  #plan(effort: number, { origin, sim }: SearchRunner, run: () => void): void {
    const cost = origin ? origin.ropes * 1000 + origin.damage : 0;
    this.#tasks.push({ rank: (effort * 1e5 + cost) * 1e8 + sim.tick, run });
  }

  /** Holds the buttons to the end of the flight, leaving at each beat the chance to change them. */
  #fly(runner: SearchRunner, steering: Pad, changes: number): void {
    const { sim } = runner;
    const { body } = sim;
    const beat = Math.max(Math.round(BEAT / sim.rules.dt), 1);
    const pad = this.#pruner.atRope(sim) ? steering | UP : steering & ~UP;
    let hasBounced = false;
    let beatsSlid = 0;
    for (let tick = changes === 0 ? 0 : 1; isAirborne(body) && body.y - body.height < this.#rows; tick++) {
      if (tick % beat === 0) {
        const isWorthFlying = this.#pruner.inFlight(sim);
        const isNew = isWorthFlying && this.#claim(runner, pad);
        const isSliding = body.state === "wall_slide";
        // A flight with no change is never merged, which could lose it its last inch, nor given up above a long drop.
        // One off a spring is, or it could bounce for ever. A slide is so slow that it would be merged with itself.
        const mayMerge = (changes > 0 || hasBounced) && !isSliding;
        if (mayMerge ? !isNew : !isWorthFlying && body.y + LOOKAHEAD > this.#rows) return;
        const mayChange = isNew && changes < this.#mostChanges && this.#tasks.size < MOST_WAITING;
        if (mayChange) this.#planChanges(runner.fork(), pad, changes + 1);
        if (isSliding && (body.vy === 0 || ++beatsSlid * BEAT > LONGEST_SLIDE)) return;
      }
      runner.tick(pad);
      hasBounced ||= sim.contents.hasSprings && sim.events.some(({ type }) => type === "spring");
    }
    if (!isAirborne(body)) this.follow({ runner }, false);
  }

  #planChanges(runner: SearchRunner, pad: Pad, changes: number): void {
    const { sim, origin } = runner;
    this.#plan(changes, runner, () => {
      if ((origin && !this.#purpose.isWorthLeaving(origin)) || !this.#pruner.inFlight(sim)) return;
      const isHeld = (pad & JUMP) !== 0 && sim.body.vy < 0;
      const steering = pad & ~(JUMP | UP);
      const turns = [-1, 0, 1].map((side) => fullSpeed(sim, side)).filter((other) => other !== steering);
      const pads = turns.map((other) => other | (pad & JUMP));
      if (isHeld) pads.push(steering);
      if (hasCoyoteJump(sim) && !(pad & JUMP)) pads.push(steering | JUMP);
      for (const other of pads) this.#fly(runner.fork(), other, changes);
    });
  }

  /** Returns false if a flight has been here before, going the same way with the same buttons. */
  #claim({ sim: { body, room }, origin }: SearchRunner, pad: Pad): boolean {
    const group = origin ? this.#purpose.groupOf(origin) : -1;
    const flown = this.#flown.get(group) ?? this.#flown.set(group, new Set()).get(group)!;
    const place =
      Math.round(body.y / MERGE.tiles) * Math.ceil(room.width / MERGE.tiles + 1) + Math.round(body.x / MERGE.tiles);
    const motion = (Math.round(body.vx / MERGE.speed) & 63) * 64 + (Math.round(body.vy / MERGE.speed) & 63);
    const key = (place * 4096 + motion) * 64 + (body.vy < 0 ? pad : pad & ~JUMP);
    return flown.size < flown.add(key).size;
  }
}

/** What tells footholds of one tile apart: the speed on a floor, the side of a corner, the height on a rope. */
function variantOf(sim: Sim, footing: Footing): number {
  const { body, memory, rules } = sim;
  if (footing === "hang") return memory.gripSide + 1;
  if (footing === "rope")
    return body.y - body.height - firstTile(body.y - body.height) < EPSILON ? 4 : rungOf(body) & 3;
  if (isSettled(sim)) return 0;
  const { walk_speed, run_speed, ground_accel_time } = rules.tuning;
  const top = Math.max(walk_speed, run_speed);
  // Where getting up to speed takes several tiles, a longer run-up is another foothold.
  const grades = Math.min(Math.max(Math.ceil(top * ground_accel_time), 1), 8);
  const share = Math.abs(body.vx) / top;
  // At a lip only top speed itself will do for the longest jump.
  const grade = footing === "lip" && share > 1 - EPSILON ? grades + 1 : Math.min(Math.ceil(share * grades), grades);
  return VARIANTS / 2 + Math.sign(body.vx) * grade;
}
