import { type Button, type Buttons, buttonNames } from "../body/sim.ts";
import type { Side } from "../body/state.ts";
import type { Tuning } from "../tuning/constants.ts";

/** Buttons as bits, in the order of their names. */
export type Pad = number;
const bitOf = (name: Button): Pad => 1 << buttonNames.indexOf(name);
export const LEFT = bitOf("left");
export const RIGHT = bitOf("right");
export const UP = bitOf("up");
export const DOWN = bitOf("down");
export const JUMP = bitOf("jump");
export const RUN = bitOf("run");
export const ROPE = bitOf("rope");
export const DASH = bitOf("dash");

export const buttonsOf: readonly Buttons[] = Array.from({ length: 2 ** buttonNames.length }, (_, pad) =>
  Object.fromEntries(buttonNames.map((name) => [name, (pad & bitOf(name)) !== 0])),
);

export const SIDES: readonly Side[] = [-1, 1];

export const toward = (side: number): Pad => (side < 0 ? LEFT : side > 0 ? RIGHT : 0);

export const sideOf = (pad: Pad): Side | 0 => (pad & LEFT ? -1 : pad & RIGHT ? 1 : 0);

/** At top speed, with the run button only where it helps. */
export const fullSpeed = ({ run_speed, walk_speed }: Tuning, side: number): Pad =>
  toward(side) | (side !== 0 && run_speed > walk_speed ? RUN : 0);

/** The ways in which a dash can be aimed to this side, or straight up or down. */
export function dashAims({ dash_aim }: Tuning, side: Side): Pad[] {
  const ahead = toward(side);
  return dash_aim === "facing" ? [ahead] : [ahead, ahead | UP, ahead | DOWN, side > 0 ? UP : DOWN];
}
