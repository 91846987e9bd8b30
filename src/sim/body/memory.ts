import { NOT_HELD } from "../tuning/air.ts";
import type { Tuning } from "../tuning/constants.ts";
import type { Side } from "./state.ts";

/** Every tick runs these down toward 0. */
const countdowns = {
  /** A press of jump that is still to be used. */
  buffer: 0,
  coyote: 0,
  hangLockout: 0,
  ropeLockout: 0,
};

/** A verb counts each of these itself. */
const counters = {
  /** What is left of lowering off a ledge. */
  lowering: 0,
  /** For how long a crouched body has pressed over a lip. */
  lipTicks: 0,
  /** Since launch, or NOT_HELD once holding can no longer change the jump. */
  heldTicks: NOT_HELD,
  /** For how many of those the button was down. The rest are `jump_release_lag`. */
  pressTicks: 0,
};

/** What the verbs remember from tick to tick. A timer counts ticks, and is declared by one line above. */
export type Memory = Record<keyof typeof countdowns | keyof typeof counters, number> & {
  jumpWasDown: boolean;
  ropeWasDown: boolean;
  /** The speed cap under which the present speed was gained, which sets how fast it is lost. */
  pace: number;
  crouched: boolean;
  /** The tile that is held: a corner, or the column of a rope. */
  gripColumn: number;
  gripRow: number;
  /** The side of the body on which the held corner is. */
  gripSide: Side;
};

export function freshMemory({ walk_speed }: Tuning): Memory {
  return {
    ...countdowns,
    ...counters,
    jumpWasDown: false,
    ropeWasDown: false,
    pace: walk_speed,
    crouched: false,
    gripColumn: 0,
    gripRow: 0,
    gripSide: 1,
  };
}

const countdownNames = Object.keys(countdowns) as (keyof typeof countdowns)[];
const timerNames = [...countdownNames, ...(Object.keys(counters) as (keyof typeof counters)[])];

export function runTimersDown(memory: Memory): void {
  for (const name of countdownNames) if (memory[name] > 0) memory[name]--;
}

export const isCountingDown = (memory: Memory): boolean => countdownNames.some((name) => memory[name] > 0);

/** For a change of tick rate. */
export function rescaleTimers(memory: Memory, rescale: (ticks: number) => number): void {
  for (const name of timerNames) if (memory[name] > 0) memory[name] = rescale(memory[name]);
}

export function endHold(memory: Memory): void {
  memory.heldTicks = NOT_HELD;
  memory.pressTicks = 0;
}
