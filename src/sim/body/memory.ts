import { NOT_HELD } from "../tuning/air.ts";
import type { Tuning } from "../tuning/constants.ts";
import type { Side } from "./state.ts";

// What the moves remember from tick to tick. Each field is declared here and nowhere else.

/** The ticks that each has left. Every tick runs them down, and a move winds one up. */
export const freshTimers = () => ({
  /** A press of jump that is still to be used. */
  buffer: 0,
  coyote: 0,
  hangLockout: 0,
  ropeLockout: 0,
});

/** Ticks that a move counts for itself. */
const freshCounts = () => ({
  /** What is left of lowering off a ledge. */
  lowering: 0,
  /** For how long a crouched body has pressed over a lip. */
  lipTicks: 0,
  /** Since launch, or NOT_HELD once holding can no longer change the jump. */
  heldTicks: NOT_HELD,
  /** For how many of those the button was down. The rest are `jump_release_lag`. */
  pressTicks: 0,
});

export const freshMemory = ({ walk_speed }: Tuning) => ({
  jumpWasDown: false,
  ropeWasDown: false,
  /** The speed cap under which the present speed was gained, which sets how fast it is lost. */
  pace: walk_speed,
  crouched: false,
  /** The tile that is held: a corner, or the column of a rope. */
  gripColumn: 0,
  gripRow: 0,
  /** The side of the body on which the held corner is. */
  gripSide: 1 as Side,
  ...freshCounts(),
});

export type Timers = ReturnType<typeof freshTimers>;
export type Memory = ReturnType<typeof freshMemory>;

export function runDown(timers: Timers): void {
  // V8 reads the keys of a for-in as fast as named fields, and those of an array far more slowly.
  for (const name in timers) if (timers[name as keyof Timers] > 0) timers[name as keyof Timers]--;
}

export const isAnyRunning = (timers: Timers): boolean => Object.values(timers).some((ticks) => ticks > 0);

/** For a change of tick rate. */
export function rescaleTicks(timers: Timers, memory: Memory, rescale: (ticks: number) => number): void {
  const rescaleEach = <Name extends string>(counts: Record<Name, number>, names: Record<Name, number>): void => {
    for (const name in names) if (counts[name] > 0) counts[name] = rescale(counts[name]);
  };
  rescaleEach(timers, timers);
  rescaleEach(memory as ReturnType<typeof freshCounts>, freshCounts());
}

export function endHold(memory: Memory): void {
  memory.heldTicks = NOT_HELD;
  memory.pressTicks = 0;
}
