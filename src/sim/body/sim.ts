import type { NumberSet } from "../common/number-set.ts";
import type { Contents } from "../rooms/contents.ts";
import type { Room, Spot } from "../rooms/room.ts";
import { type Thrust, UNCUT } from "../tuning/air.ts";
import type { Rules } from "../tuning/rules.ts";
import { endHold, type Memory, type Timers } from "./memory.ts";
import { isGrounded, type Side, type State } from "./state.ts";

export const buttonNames = ["left", "right", "up", "down", "jump", "run", "rope", "dash"] as const;
export type Button = (typeof buttonNames)[number];
/** The buttons that are down on one tick. */
export type Buttons = Readonly<Partial<Record<Button, boolean>>>;

/** Lengths are tiles and y grows downward. */
export type Body = {
  /** The centre. */
  x: number;
  /** The feet. */
  y: number;
  vx: number;
  vy: number;
  width: number;
  height: number;
  state: State;
  facing: Side;
  hp: number;
  ropes: number;
  /** Seconds spent moving down since the last floor, ledge, rope or jump. */
  fallTime: number;
};

export type SimEvent = Readonly<
  | { type: "grab" | "catch" | "throw" | "no_anchor" | "no_ropes" | "death" | "dash" | "spring" | "tap" | "slip" }
  | { type: "jump"; from?: "air" | "wall" }
  | { type: "goal"; name?: string }
  | { type: "pickup"; x: number; y: number; name?: string }
  | { type: "land"; tiles: number; damage: number }
  | { type: "crumble"; x: number; y: number }
>;

export type Coil = { column: number; y: number; vy: number };
/** A thrown rope. `paidOut` is how far its end has dropped, and stops at -1 when it can drop no further. */
export type Rope = { column: number; top: number; length: number; paidOut: number };
type Crumbling = Spot & { ticksLeft: number };

/** One play of a room. Change it only through `step`, and branch it with `copy`. */
export type Sim = {
  readonly body: Body;
  /** What happened on the last tick. */
  events: readonly SimEvent[];
  /** How many ticks have been played. */
  tick: number;
  readonly room: Room;
  /** @internal */
  readonly contents: Contents;
  /** @internal */
  rules: Rules;
  /** @internal */
  readonly memory: Memory;
  /** @internal */
  readonly until: Timers;
  /** @internal */
  coils: Coil[];
  /** @internal */
  readonly ropes: Rope[];
  /** @internal */
  crumbling: Crumbling[];
  /** @internal Loose tiles that have fallen and pickups that were taken, by `tileId` or `thingId`. */
  gone: NumberSet;
  /** @internal Loose tiles that a tap or the body's weight has given away, by `tileId`. */
  exposed: NumberSet;
};

export function announce(sim: Sim, event: SimEvent): void {
  sim.events = [...sim.events, event];
}

export const isAtGoal = (sim: Sim): boolean => sim.memory.goals.length > 0;

/** Whether a floor bears the body, as it does in a dash along one. */
export const isOnFloor = (sim: Sim): boolean =>
  isGrounded(sim.body) || (sim.memory.isDashOnFloor && sim.body.state === "dash");

/** Taking hold of anything ends all motion, and the fall and the jump with it. */
export function takeHold(sim: Sim, state: State): void {
  const { body, memory, until } = sim;
  body.state = state;
  body.vx = body.vy = body.fallTime = 0;
  until.coyote = memory.lipTicks = 0;
  endHold(memory);
}

/** Spends the press of jump on a jump that holding can lengthen. Without a `thrust` it is the tuning's own jump. */
export function takeOff(sim: Sim, thrust?: Thrust): void {
  const { body, memory, until, rules } = sim;
  until.buffer = until.coyote = until.wallCoyote = memory.heldTicks = memory.pressTicks = body.fallTime = 0;
  memory.thrust = thrust;
  body.state = "jump";
  body.vy = -(thrust ?? rules.launch).speed;
}

/** Sets the vertical speed outright, for a flight that the jump button has no say in. */
export function fling(sim: Sim, vy: number): void {
  const { body, memory } = sim;
  endHold(memory);
  memory.thrust = UNCUT;
  body.state = vy < 0 ? "jump" : "fall";
  body.vy = vy + 0;
  body.fallTime = 0;
}

/** Sets the sideways speed outright, to be lost as a walk of at least that speed would be. */
export function kick(sim: Sim, vx: number): void {
  // Adding 0 turns the -0 of a leftward nothing into 0.
  sim.body.vx = vx + 0;
  sim.memory.pace = Math.max(Math.abs(vx), sim.rules.tuning.walk_speed);
}
