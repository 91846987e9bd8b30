import { airJumpsLeft } from "../body/air-jump.ts";
import { dashesLeft, isDashReady } from "../body/dash.ts";
import { hasCoyoteJump } from "../body/jump.ts";
import type { Sim } from "../body/sim.ts";
import { NOT_HELD } from "../tuning/air.ts";
import type { Foothold, SearchRunner } from "./footholds.ts";
import { isStill, phaseOf } from "./lift-times.ts";
import type { Limits } from "./limits.ts";
import { DASH, dashAims, fullSpeed, JUMP, type Pad, SIDES, sideOf, UP } from "./pads.ts";
import { coasting, isPastPeak, type Prospect, slackOf } from "./prospect.ts";
import type { Effort, Round } from "./round.ts";
import type { Target } from "./targets.ts";

/**
 * How finely flights are told apart. Buttons may change every `beat` seconds. Flights in one `cell` of so many tiles,
 * at about the same of so many `speeds` each way, go on as one: the first, or any that has `margin` tiles more left.
 */
type Fineness = Readonly<{
  id: number;
  beat: number;
  cell: number;
  speeds: number;
  margin: number;
  sides: readonly number[];
}>;

const FAR: Fineness = { id: 0, beat: 1 / 15, cell: 2, speeds: 1, margin: 0.25, sides: SIDES };
const USUAL: Fineness = { id: 1, beat: 1 / 15, cell: 1, speeds: 1, margin: 0.25, sides: [-1, 0, 1] };
const FINE: Fineness = { id: 2, beat: 1 / 30, cell: 0.5, speeds: 2, margin: 0.1, sides: [-1, 0, 1] };
/** A flight is far while all its targets are this many tiles below it or, but for a second look, to the side. */
const FAR_TILES = 5;
/** The more height a flight has to spare, the less a little more matters: its margin is at least this share of it. */
const SHARE_OF_SPARE = 0.3;
/** With this many tiles to spare, an air jump or a dash is tried only from the top of a jump. */
const AMPLE = 4;
/** A body that has not left its cell in this many seconds never will. */
const LONGEST_STAY = 2;
/** Between pauses. */
const BRANCHES = 64;
/** In place of JUMP, for a new press. */
const PRESS = 1 << 8;

/** For each cell of the air, the most that any flight through it has had left. */
type Claims = Map<number, number>;
type Branch = Readonly<{
  runner: SearchRunner;
  targets: readonly Target[];
  fineness: Fineness;
  cell: number;
  score: number;
  spare: number;
}>;

/** A flood tries every way to steer, cut and renew the flights from a foothold, for as long as a target is in range. */
export class Floods {
  readonly #round: Round;
  readonly #claims = new Map<string, Claims>();

  constructor(round: Round) {
    this.#round = round;
  }

  /** The lowest footholds go first. Their flights are the slowest through any cell, so most of the others' stop there. */
  plan(effort: Effort, foothold: Foothold, targets: readonly Target[]): void {
    const round = this.#round;
    if (targets.length === 0) return;
    const flooding = this.#flood(foothold, targets);
    const goOn = (): void => {
      if (!flooding.next().done) round.plan(effort, foothold, goOn, { tie: 0 });
    };
    round.plan(effort, foothold, goOn, { tie: 1 + round.ground.rows - foothold.y });
  }

  *#flood(foothold: Foothold, targets: readonly Target[]): Generator<undefined> {
    const round = this.#round;
    const wanted = targets.filter((target) => round.wants(foothold, target));
    if (wanted.length === 0) return;
    const claims = this.#claimsOf(foothold, wanted);
    const near = foothold.focus && !foothold.focus.lift ? FINE : USUAL;
    let wave: Branch[] = [];
    const offer = (runner: SearchRunner, among: readonly Target[]): void => {
      const { sim } = runner;
      const outlook = round.outlookOf(sim, foothold);
      const first = among.findIndex((target) => outlook.canGetTo(target));
      if (first < 0) return;
      // What has gone out of range never comes back.
      const left = first === 0 ? among : among.slice(first);
      const { x, y } = sim.body;
      const isFar = ({ box }: Target): boolean =>
        Math.max(box.top - y, near === FINE ? 0 : Math.max(box.left - x, x - box.right)) > FAR_TILES;
      const fineness = left.every(isFar) ? FAR : near;
      const [cell, score] = [cellOf(sim, round.limits, fineness), scoreOf(outlook.prospect)];
      const spare = slackOf(coasting(outlook.prospect), left[0]!.box);
      const margin = Math.max(fineness.margin, SHARE_OF_SPARE * spare);
      if (score < mostClaimed(claims, cell, sim) + margin) return;
      claims.set(cell, score);
      wave.push({ runner, targets: left, fineness, cell, score, spare });
    };
    for (const runner of round.fliersFrom(foothold)) offer(runner, wanted);

    for (let count = 0; wave.length > 0; ) {
      const branches = wave;
      wave = [];
      for (const branch of branches) {
        if (claims.get(branch.cell) !== branch.score) continue;
        for (const choice of choicesOf(branch)) {
          const runner = branch.runner.fork();
          if (this.#holdForBeat(runner, choice, branch)) offer(runner, branch.targets);
        }
        if (++count % BRANCHES === 0) yield;
      }
    }
  }

  /** Flights to a lift stand in for each other only if they set out at the same moment. */
  #claimsOf(foothold: Foothold, wanted: readonly Target[]): Claims {
    const { focus, runner } = foothold;
    const timed = focus?.lift ?? wanted.find(({ lift }) => lift && !isStill(lift))?.lift;
    const parts = [
      wanted[0]!.kind === "wall",
      this.#round.purpose.groupOf(foothold),
      focus?.id,
      timed && phaseOf(runner.sim, timed),
    ];
    const group = parts.join();
    if (!this.#claims.has(group)) this.#claims.set(group, new Map());
    return this.#claims.get(group)!;
  }

  /** Until the next chance to change the buttons. Returns false if the flight is over. */
  #holdForBeat(runner: SearchRunner, choice: Pad, { fineness, cell }: Branch): boolean {
    const round = this.#round;
    const { sim } = runner;
    const { dt } = sim.rules;
    let pad = choice & ~PRESS;
    if (choice & PRESS) {
      if (runner.pad & JUMP && !round.fly(runner, pad)) return false;
      pad |= JUMP;
    }
    const beat = Math.round(fineness.beat / dt);
    const hasMoves = airJumpsLeft(sim) + dashesLeft(sim) > 0;
    for (let ticks = 1; ticks * dt < LONGEST_STAY || sim.body.state === "dash"; ticks++) {
      const wasRising = !isPastPeak(sim);
      if (!round.fly(runner, pad)) return false;
      pad &= ~DASH;
      // The top of a jump and the end of coyote time are moments too good to step over.
      const isMoment = (hasMoves && wasRising && isPastPeak(sim)) || isLastOfCoyote(sim);
      // One that pushes at a wall is waiting to get past its end, and would seem no different from one that does not.
      const isPushing = sideOf(pad) !== 0 && sim.body.vx === 0 && sim.body.state !== "wall_slide";
      const isDue = isMoment || (ticks >= beat && !isPushing);
      if (isDue && sim.body.state !== "dash" && cellOf(sim, round.limits, fineness) !== cell) return true;
    }
    return false;
  }
}

const isLastOfCoyote = ({ tick, until }: Sim): boolean => tick + 2 === until.coyote;

function choicesOf({ runner: { sim, held }, targets, fineness, spare }: Branch): Pad[] {
  const { body } = sim;
  const { tuning } = sim.rules;
  // Any other rope would only cut the flight short.
  const reaches = targets.some(({ kind, x }) => kind === "rope" && Math.abs(body.x - x - 0.5) < 1.5) ? UP : 0;
  const choices = fineness.sides.map((side) => fullSpeed(tuning, side) | held | reaches);
  const onward = fullSpeed(tuning, Math.sign(body.vx)) | reaches;
  if (held && body.vy < 0) choices.push(onward);
  const isAtPeak = body.vy <= 0 && isPastPeak(sim);
  const mayMove = spare < AMPLE || isAtPeak;
  if (hasCoyoteJump(sim) || (mayMove && airJumpsLeft(sim) > 0)) choices.push(onward | PRESS);
  if (mayMove && isDashReady(sim))
    for (const side of SIDES) for (const aim of dashAims(tuning, side)) choices.push(aim | DASH);
  return choices;
}

function cellOf(sim: Sim, { topSpeed }: Limits, { id, cell, speeds }: Fineness): number {
  const { body, memory, room, rules } = sim;
  const place = Math.floor(body.y / cell) * Math.ceil(room.width / cell) + Math.floor(body.x / cell);
  const speed = Math.max(Math.min(Math.round((body.vx / topSpeed) * speeds), 7), -8) + 8;
  // A rise that was cut is not a worse one: there may be spikes overhead.
  const rise = isPastPeak(sim) ? 0 : memory.heldTicks === NOT_HELD ? 1 : 2;
  const coyote = isLastOfCoyote(sim) ? 2 : Number(hasCoyoteJump(sim));
  const motion = (((place * 3 + id) * 16 + speed) * 3 + rise) * 3 + coyote;
  return (
    (motion * (rules.tuning.air_jumps + 1) + memory.airJumpsUsed) * (rules.tuning.dash_count + 1) + memory.dashesUsed
  );
}

/** By any flight in this cell that had used no more air jumps and dashes. They are the cell's last two digits. */
function mostClaimed(claims: Claims, cell: number, { memory, rules }: Sim): number {
  let most = -Infinity;
  for (let jumps = 0; jumps <= memory.airJumpsUsed; jumps++) {
    for (let dashes = 0; dashes <= memory.dashesUsed; dashes++)
      most = Math.max(most, claims.get(cell - jumps * (rules.tuning.dash_count + 1) - dashes) ?? -Infinity);
  }
  return most;
}

/** In tiles: how far on it can have got, in the way that it is going, by the time that it is well below. */
function scoreOf({ limits, x, y, vx, flying }: Prospect): number {
  const at = limits.rates.length - 4;
  const onward = Math.abs(vx) > limits.topSpeed / 2 ? Math.sign(vx) * x : 0;
  return onward + ((flying[at]! - y) * limits.topSpeed * limits.rules.dt) / limits.rates[at]!;
}
