import { floorUnder, gapToWall } from "../body/collision.ts";
import type { Buttons, Sim } from "../body/sim.ts";
import { copy, start } from "../body/start.ts";
import { isAirborne } from "../body/state.ts";
import { step } from "../body/step.ts";
import { ticksOf } from "../tuning/rules.ts";
import { ledgeOf } from "./ledges.ts";
import { moveBy, type Press, pressesIn, type TimedButton, type TimedMove } from "./presses.ts";
import { holdsAt, type StagedTake } from "./take.ts";

/** A press is moved no further than this either way. A jump with so much slack is not a matter of timing. */
export const WIDEST_SHIFT = 0.5;
/** A flight that has come to nothing this many seconds after its last move counts as lost. */
const LONGEST_FLIGHT = 20;

/**
 * All in seconds. `width` counts the tick of the press as well as the `early` and `late` ones; `buffer` and `coyote`
 * are the parts of it that work only thanks to those. A move that comes to no ledge or rope has no width.
 */
export type TimingWindow = Readonly<
  Record<"pressed" | "early" | "late" | "width" | "buffer" | "coyote", number> & { move: TimedMove }
>;

/** A press that made a move, and what is played around it while it is shifted. */
type Timed = Press &
  Readonly<{
    move: TimedMove;
    script: readonly Buttons[];
    /** The first and the last tick on which it may go down. */
    earliest: number;
    latest: number;
    /** When its button next goes down in the same flight, or Infinity. */
    nextDown: number;
    /** From these ticks on the buttons stay up, since their presses are for another flight. */
    ends: Readonly<Record<TimedButton, number>>;
    /** When the last press of its flight goes down. */
    lastDown: number;
  }>;
type Outcome = Readonly<{ ledge: string | undefined; byBuffer: boolean; byCoyote: boolean }>;

/** Moves each press of jump or dash a tick at a time, as long as it was and with the other buttons left where they were. */
export function* timingWindows(take: StagedTake): Generator<unknown, TimingWindow[], undefined> {
  const rate = take.tuning.tick_rate;
  const script = holdsAt(take, rate).flatMap(({ ticks, buttons }) => Array<Buttons>(ticks).fill(buttons));
  const reach = Math.round(WIDEST_SHIFT * rate);
  const sim = start(take.room, take.tuning, take.start);
  const presses = yield* pressesIn(copy(sim), script);
  const windows: TimingWindow[] = [];

  for (const timed of timedAmong(presses, script, reach)) {
    const { move, down, earliest, latest } = timed;
    while (sim.tick < down - reach - 1) step(sim, script[sim.tick]!);
    const shiftedBy = (ticks: number): Outcome | undefined => outcomeOf(copy(sim), timed, ticks);
    const played = shiftedBy(0)!;

    const working = played.ledge ? [played] : [];
    const slack = { [-1]: 0, 1: 0 };
    for (const side of played.ledge ? ([-1, 1] as const) : []) {
      while (slack[side] < (side < 0 ? down - earliest : latest - down)) {
        const outcome = shiftedBy(side * (slack[side] + 1));
        if (!outcome || outcome.ledge !== played.ledge) break;
        working.push(outcome);
        slack[side]++;
        yield;
      }
    }
    windows.push({
      move,
      pressed: down / rate,
      early: slack[-1] / rate,
      late: slack[1] / rate,
      width: working.length / rate,
      buffer: working.filter(({ byBuffer }) => byBuffer).length / rate,
      coyote: working.filter(({ byCoyote }) => byCoyote).length / rate,
    });
    yield;
  }
  return windows;
}

/** In seconds, and Infinity for a take with no jump or dash. */
export function* tightestWindow(take: StagedTake): Generator<unknown, number, undefined> {
  return (yield* timingWindows(take)).reduce((least, { width }) => Math.min(least, width), Infinity);
}

function* timedAmong(presses: readonly Press[], script: readonly Buttons[], reach: number): Generator<Timed> {
  const lastOfFlight = new Map(presses.map(({ made }, index) => [made?.flight, index]));
  const before: Partial<Record<TimedButton, Press>> = {};
  for (const [index, press] of presses.entries()) {
    const { button, down, made } = press;
    const previous = before[button];
    before[button] = press;
    if (!made) continue;

    const rest = presses.slice(index + 1, lastOfFlight.get(made.flight)! + 1);
    const endOf = (wanted: TimedButton): number =>
      (rest.findLast((other) => other.button === wanted) ?? before[wanted])?.up ?? 0;
    const nextDown = rest.find((other) => other.button === button)?.down ?? Infinity;
    // The button has to be up for a tick between two presses. In one flight, the first is let go sooner to allow that.
    const freed = previous?.made?.flight === made.flight ? previous.down + 1 : (previous?.up ?? -1);
    yield {
      ...press,
      move: made.move,
      script,
      earliest: Math.max(down - reach, freed + 1),
      latest: Math.min(down + reach, nextDown - 2),
      nextDown,
      ends: { jump: endOf("jump"), dash: endOf("dash") },
      lastDown: rest.at(-1)?.down ?? down,
    };
  }
}

/** The buttons on one tick, with the press shifted. Past the end of the script, its last buttons stay down. */
function buttonsAt(tick: number, { script, button, down, up, nextDown, ends }: Timed, shift: number): Buttons {
  const written = script[tick] ?? script.at(-1)!;
  const buttons = { ...written, jump: written.jump && tick < ends.jump, dash: written.dash && tick < ends.dash };
  const isAsWritten = tick < Math.min(down, down + shift - 1) || tick >= nextDown;
  if (!isAsWritten) buttons[button] = tick >= down + shift && tick < Math.min(up + shift, nextDown - 1);
  return buttons;
}

/** Plays to the end of the flight. Undefined if the shifted press makes another move, or none. */
function outcomeOf(sim: Sim, timed: Timed, shift: number): Outcome | undefined {
  const { body, rules } = sim;
  const { button, move, lastDown } = timed;
  const down = timed.down + shift;
  const play = (): void => step(sim, buttonsAt(sim.tick, timed, shift));
  while (sim.tick < down) play();

  const remembered = button === "jump" ? ticksOf(rules, "jump_buffer") : 0;
  let byCoyote: boolean;
  do {
    if (sim.tick > down + remembered) return undefined;
    byCoyote = needsCoyote(sim, move);
    play();
  } while (!moveBy(sim, button));
  if (moveBy(sim, button) !== move) return undefined;

  const launch = sim.tick - 1;
  while (isAirborne(body) && (sim.tick - Math.max(launch, lastDown)) * rules.dt < LONGEST_FLIGHT) play();
  return { ledge: ledgeOf(sim), byBuffer: launch > down, byCoyote };
}

/** Whether the floor or the wall that this move pushes off is already behind the body. */
function needsCoyote(sim: Sim, move: TimedMove): boolean {
  if (move === "jump") return isAirborne(sim.body) && !floorUnder(sim);
  const { wall_jump_reach } = sim.rules.tuning;
  return (
    move === "wall jump" && ([-1, 1] as const).every((side) => gapToWall(sim, side, wall_jump_reach) === undefined)
  );
}
