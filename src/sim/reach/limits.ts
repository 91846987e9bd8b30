import { endHold } from "../body/memory.ts";
import { fling, kick, type Sim, takeOff } from "../body/sim.ts";
import { copy, start } from "../body/start.ts";
import { step } from "../body/step.ts";
import { firstWhere } from "../common/binary-search.ts";
import { SKY } from "../measure/bare-rooms.ts";
import { NOT_HELD, type Thrust } from "../tuning/air.ts";
import { constants } from "../tuning/constants.ts";
import { speedToRise } from "../tuning/launch.ts";
import { type Rules, ticksOf } from "../tuning/rules.ts";
import { buttonsOf, DASH, dashAims, fullSpeed, JUMP, LEFT, type Pad, RIGHT, RUN } from "./pads.ts";

// The most that each move can do, read off plays of `step` in empty air. These only rule routes out.

/** How far below the body, in tiles, anything is steered for. A longer fall steers once it is this near. */
export const LOOKAHEAD = 24;
const RATES = 12;
/** Sideways speeds are rounded up to this share of top speed. */
const SPEED_GRAIN = 1 / 16;
const LONGEST_RUN_UP = 8;
const LONGEST_RUN_SECONDS = 10;
/** Above top speed, any of these may be what loses it most slowly. */
const STEERING: readonly Pad[] = [RIGHT | RUN, RIGHT, 0, LEFT];

/** A flight, tick by tick: its speed downward, and what the rest of it is worth at each rate. */
type Arc = Readonly<{ vys: readonly number[]; worthsAt(tick: number): readonly number[] }>;

/**
 * A flight trades height for distance. At a **rate** of so many tiles of height for each tick's travel at top speed,
 * a move is **worth** the most height plus travel that it ever has. The worths of moves add up, in whatever order and
 * with whatever timing they are made, so a place that costs more than their sum at any one rate is out of range.
 */
export class Limits {
  readonly rules: Rules;
  /** In tiles a second. */
  readonly topSpeed: number;
  /** The same, or the hardest kick if that is more. */
  readonly fastest: number;
  /** How many tiles it takes to get up to top speed, up to a limit. */
  readonly runUp: number;
  /** From 0, at which only height counts, to that of the fastest fall. */
  readonly rates: readonly number[];
  /** What each move is worth, at each rate. */
  readonly nothing: readonly number[];
  readonly jump: readonly number[];
  /** The better of a jump and a wall jump. */
  readonly anyJump: readonly number[];
  readonly airJump: readonly number[];
  /** The best of the `dashes`, which are by their aim to the right. */
  readonly dash: readonly number[];
  readonly dashes: ReadonlyMap<Pad, readonly number[]>;
  readonly #released: Arc;
  readonly #held = new Map<Thrust, Arc>();
  /** By the speed that it sets out with: how far a body can have gone after each tick, and its speed from then on. */
  readonly #runs = new Map<number, Readonly<{ xs: number[]; stride: number; back: number }>>();

  constructor(rules: Rules) {
    const { tuning, air, launch, airJump, wallJump, dash, dt } = rules;
    this.rules = rules;
    this.topSpeed = Math.max(tuning.walk_speed, tuning.run_speed);
    const kicks = [tuning.hang_kick, tuning.rope_jump_kick, tuning.wall_jump ? tuning.wall_jump_kick : 0];
    this.fastest = Math.max(this.topSpeed, ...kicks, tuning.dash_count > 0 ? dash.exitSpeed : 0);
    this.runUp = Math.min(Math.ceil((this.topSpeed * tuning.ground_accel_time) / 2), LONGEST_RUN_UP);

    const highestSpring = speedToRise(air, constants.spring_apex.range[1]);
    const thrown = this.#aloft(0);
    fling(thrown, -Math.max(highestSpring, launch.speed, airJump.speed, wallJump.speed, dash.exitSpeed));
    const fall = this.#flown(thrown);
    this.rates = Array.from({ length: RATES }, (_, at) => fall.vys.at(-1)! * dt * (at / (RATES - 1)) ** 2);
    this.#released = this.#arcOf(fall);

    // An air jump keeps the speed that it is given, and may multiply it.
    let { fastest } = this;
    for (let jumps = 1; jumps < tuning.air_jumps; jumps++) fastest *= Math.max(tuning.air_jump_boost, 1);
    this.nothing = this.rates.map(() => 0);
    this.jump = this.#worthOf([this.#jumping()]);
    this.anyJump = tuning.wall_jump ? this.#worthOf([this.#jumping(), this.#kickingOff()]) : this.jump;
    this.airJump = tuning.air_jumps > 0 ? this.#worthOf([this.#pressing(fastest, JUMP | RIGHT | RUN)]) : this.nothing;
    const aims = tuning.dash_count > 0 ? dashAims(tuning, 1) : [];
    this.dashes = new Map(aims.map((aim) => [aim, this.#worthOf([this.#pressing(0, DASH | aim)])]));
    this.dash = this.rates.map((_, at) => Math.max(0, ...[...this.dashes.values()].map((worths) => worths[at]!)));
  }

  /** The flight that this body is on, at best. */
  arcOf({ memory, rules }: Sim): Arc {
    if (memory.heldTicks === NOT_HELD) return this.#released;
    const thrust = memory.thrust ?? rules.launch;
    let arc = this.#held.get(thrust);
    if (!arc) {
      const sim = this.#aloft(0);
      takeOff(sim, thrust);
      arc = this.#arcOf(this.#flown(sim));
      this.#held.set(thrust, arc);
    }
    return arc;
  }

  /** The fewest ticks in which steering can cover a gap, from this speed toward it. A wall may stop any away from it. */
  ticksToCross(gap: number, speed: number): number {
    const { xs, stride } = this.#runFrom(Math.max(speed, 0));
    const last = xs.length - 1;
    if (gap > xs[last]!) return last + (gap - xs[last]!) / stride;
    return firstWhere(0, last, (tick) => xs[tick]! >= gap);
  }

  /** How far a body this fast goes before steering can stop it. */
  stoppingDistance(speed: number): number {
    return this.#runFrom(-speed).back;
  }

  #runFrom(speed: number): Readonly<{ xs: number[]; stride: number; back: number }> {
    const grain = this.topSpeed * SPEED_GRAIN;
    const grains = Math.ceil(speed / grain - 1e-9) | 0;
    let run = this.#runs.get(grains);
    if (run) return run;
    let sim = this.#aloft(grains * grain);
    const [from, { dt }] = [sim.body.x, this.rules];
    const xs = [0];
    let back = 0;
    for (let was = Infinity; sim.body.vx !== was && sim.tick * dt < LONGEST_RUN_SECONDS; ) {
      was = sim.body.vx;
      sim = bestTick(sim, STEERING, ({ body }) => body.vx);
      sim.body.y = ALOFT;
      xs.push(Math.max(sim.body.x - from, xs.at(-1)!));
      back = Math.max(back, from - sim.body.x);
    }
    run = { xs, stride: Math.max(sim.body.vx, this.topSpeed) * dt, back };
    this.#runs.set(grains, run);
    return run;
  }

  /** A body far from anything. One that is going right is as slow to lose its speed as any can be. */
  #aloft(vx: number): Sim {
    const { tuning } = this.rules;
    const sim = start(SKY, tuning, { x: SKY.width / 2, y: ALOFT });
    kick(sim, vx);
    sim.memory.pace = vx < 0 ? this.topSpeed : Math.min(tuning.walk_speed, tuning.run_speed);
    return sim;
  }

  #jumping(): Sim {
    const sim = this.#aloft(this.topSpeed);
    takeOff(sim);
    return sim;
  }

  #kickingOff(): Sim {
    const sim = this.#aloft(Math.max(this.rules.tuning.wall_jump_kick, this.topSpeed));
    takeOff(sim, this.rules.wallJump);
    sim.until.wallLock = ticksOf(this.rules, "wall_jump_lock");
    return sim;
  }

  #pressing(vx: number, pad: Pad): Sim {
    const sim = this.#aloft(vx);
    step(sim, buttonsOf[pad]!);
    return sim;
  }

  /** Stays up for as long as it can and gets as far right as it can, until it is falling steadily or has fallen far. */
  #flown(sim: Sim): Path {
    const path: Path = { xs: [], ys: [], vys: [] };
    const { terminal_velocity, air_jumps } = this.rules.tuning;
    // Or holding jump could be taken for a press.
    sim.memory.airJumpsUsed = air_jumps;
    for (let peak = 0; ; ) {
      const { x, y, vx, vy, state } = sim.body;
      path.xs.push(x - SKY.width / 2 - 0.5);
      path.ys.push(y - ALOFT - 1);
      path.vys.push(vy);
      peak = Math.min(peak, y - ALOFT);
      const isSteady = state !== "dash" && vy >= terminal_velocity && vx <= this.topSpeed;
      if (isSteady || y - ALOFT - peak > 3 * LOOKAHEAD) return path;
      const holds = sim.memory.heldTicks === NOT_HELD ? [0] : [JUMP, 0];
      const pads = (vx > this.topSpeed ? STEERING : [fullSpeed(this.rules.tuning, 1)]).flatMap((pad) =>
        holds.map((hold) => pad | hold),
      );
      sim = bestTick(sim, pads, ({ body }) => body.vx - body.vy);
      // A bumped head leaves the body at rest, from which a hang is longer than from a peak that falls inside a tick.
      if (vy < 0 && sim.body.vy > 0) [sim.body.y, sim.body.vy] = [y, 0];
    }
  }

  #arcOf({ ys, vys }: Path): Arc {
    const { dt } = this.rules;
    const best = this.rates.map((rate) => firstWhere(1, ys.length, (tick) => vys[tick]! * dt > rate) - 1);
    const known = ys.map((): number[] | undefined => undefined);
    const worthsAt = (tick: number): number[] =>
      (known[tick] ??= best.map((last, at) =>
        last > tick ? ys[tick]! - ys[last]! + this.rates[at]! * (last - tick) : 0,
      ));
    return { vys, worthsAt };
  }

  /** Of the best of these moves, each of which has just begun. A tick goes across before it goes down. */
  #worthOf(begun: readonly Sim[]): number[] {
    const stride = this.topSpeed * this.rules.dt;
    const paths = begun.map((sim) => this.#flown(sim));
    return this.rates.map((rate) => {
      let worth = 0;
      for (const { xs, ys } of paths) {
        for (const [tick, x] of xs.entries())
          worth = Math.max(worth, (rate * x) / stride - Math.min(ys[tick]!, ys[tick - 1] ?? 0));
      }
      return worth;
    });
  }
}

type Path = { xs: number[]; ys: number[]; vys: number[] };

const ALOFT = -8 * LOOKAHEAD;

/** The play a tick later, under whichever of these buttons scores highest. */
function bestTick(from: Sim, pads: readonly Pad[], score: (sim: Sim) => number): Sim {
  const tried = pads.map((pad) => {
    const sim = pads.length > 1 ? copy(from) : from;
    // As if it had let go early enough to allow for `jump_release_lag`.
    if (!(pad & JUMP)) endHold(sim.memory);
    step(sim, buttonsOf[pad]!);
    return sim;
  });
  return tried.reduce((best, sim) => (score(sim) > score(best) ? sim : best));
}

const known = new WeakMap<Rules, Limits>();

export function limitsOf(rules: Rules): Limits {
  if (!known.has(rules)) known.set(rules, new Limits(rules));
  return known.get(rules)!;
}
