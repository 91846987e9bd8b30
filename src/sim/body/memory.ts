import { NOT_HELD, type Thrust } from "../tuning/air.ts";
import type { Tuning } from "../tuning/constants.ts";
import type { Side } from "./state.ts";

// What the moves remember from tick to tick. Each field is declared here, and the compiler asks for it in the copies.

/** The tick at which each timer runs out, so 0 stops it. Nothing counts down: a timer not in use costs nothing. */
export const freshTimers = () => ({
  /** While it runs, a press of jump is still to be used. */
  buffer: 0,
  coyote: 0,
  hangLockout: 0,
  ropeLockout: 0,
  wallCoyote: 0,
  /** While it runs, a wall jump's kick is kept. */
  wallLock: 0,
  dash: 0,
  dashCooldown: 0,
  /** While it runs, the body stands and taps for loose tiles. */
  tap: 0,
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

/** Where the feet were, and the top of the highest spring that the body touched there. */
export type Throw = Readonly<{ y: number; top: number }>;

export const NO_GOALS: readonly string[] = [];

export const freshMemory = ({ walk_speed }: Tuning) => ({
  jumpWasDown: false,
  ropeWasDown: false,
  dashWasDown: false,
  upWasDown: false,
  /** What launched the body, unless it was the tuning's own jump. */
  thrust: undefined as Thrust | undefined,
  /** Since the last refill. */
  airJumpsUsed: 0,
  dashesUsed: 0,
  /** The direction of a dash, 1 long. */
  dashX: 0,
  dashY: 0,
  /** Whether a dash is going along a floor. */
  isDashOnFloor: false,
  /** The side of the last wall that was within reach, and whether the body is still leaving it by a wall jump. */
  wallSide: 1 as Side,
  hasKickedOff: false,
  /** The last throw, until the body is clear of all springs. */
  thrown: undefined as Throw | undefined,
  /** The names of the goals that the body overlapped when it last moved. A goal with none is "". */
  goals: NO_GOALS,
  slips: 0,
  /** Seconds to add to the tick's own, so that lifts keep their places when the tick rate changes. */
  clockShift: 0,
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

export const copyTimers = (until: Timers): Timers => ({
  buffer: until.buffer,
  coyote: until.coyote,
  hangLockout: until.hangLockout,
  ropeLockout: until.ropeLockout,
  wallCoyote: until.wallCoyote,
  wallLock: until.wallLock,
  dash: until.dash,
  dashCooldown: until.dashCooldown,
  tap: until.tap,
});

export const copyMemory = (memory: Memory): Memory => ({
  jumpWasDown: memory.jumpWasDown,
  ropeWasDown: memory.ropeWasDown,
  dashWasDown: memory.dashWasDown,
  upWasDown: memory.upWasDown,
  thrust: memory.thrust,
  airJumpsUsed: memory.airJumpsUsed,
  dashesUsed: memory.dashesUsed,
  dashX: memory.dashX,
  dashY: memory.dashY,
  isDashOnFloor: memory.isDashOnFloor,
  wallSide: memory.wallSide,
  hasKickedOff: memory.hasKickedOff,
  thrown: memory.thrown,
  goals: memory.goals,
  slips: memory.slips,
  clockShift: memory.clockShift,
  pace: memory.pace,
  crouched: memory.crouched,
  gripColumn: memory.gripColumn,
  gripRow: memory.gripRow,
  gripSide: memory.gripSide,
  lowering: memory.lowering,
  lipTicks: memory.lipTicks,
  heldTicks: memory.heldTicks,
  pressTicks: memory.pressTicks,
});

type Remembering = Readonly<{ tick: number; until: Timers; memory: Memory }>;

export const ticksLeft = ({ tick, until }: Remembering, timer: keyof Timers): number =>
  Math.max(until[timer] - tick, 0);

export const isAnyRunning = ({ tick, until }: Remembering): boolean => Object.values(until).some((end) => tick < end);

/** For a change of tick rate. */
export function rescaleTicks(sim: Remembering, rescale: (ticks: number) => number): void {
  const { tick, until, memory } = sim;
  for (const timer of namesIn(until)) until[timer] = tick < until[timer] ? tick + rescale(ticksLeft(sim, timer)) : 0;
  for (const count of namesIn(freshCounts())) if (memory[count] > 0) memory[count] = rescale(memory[count]);
}

const namesIn = <Fields extends object>(fields: Fields) => Object.keys(fields) as (keyof Fields)[];

export function endHold(memory: Memory): void {
  memory.heldTicks = NOT_HELD;
  memory.pressTicks = 0;
}

/** Gives back the air jumps and dashes. */
export function refill(memory: Memory): void {
  memory.airJumpsUsed = memory.dashesUsed = 0;
}
