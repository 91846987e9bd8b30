import { actions } from "./actions.ts";
import type { Keymap } from "./keymap.ts";

export type Pad = Readonly<{
  id: string;
  /** "standard" if the browser knows which button is which. */
  mapping: string;
  buttons: readonly Readonly<{ pressed: boolean }>[];
  axes: readonly number[];
}>;

/**
 * The inputs of each action: `b3` is a button, `a1-` one way of an axis, and `h9:2` one way of a d-pad that is reported
 * as an axis (a hat), counted clockwise from up.
 */
export type Padmap = Keymap;
/** Those that the user has set, by layout. */
export type Padmaps = ReadonlyMap<string, Padmap>;

export const INPUTS_PER_ACTION = 3;
export const STANDARD = "standard";
/** All but left and right need a firm push, or a thumb that drifts while running would crouch. */
export const DEAD_ZONE = { across: 0.35, other: 0.6 } as const;
/** An axis goes from -1 to 1. A hat that is let go reads more. */
export const MOST_TILT = 1.05;

const INPUT = /^(?:b(\d+)|a(\d+)([-+])|h(\d+):([0-3]))$/;

const padmapWith = (inputs: Partial<Padmap>): Padmap =>
  Object.fromEntries(actions.map((action) => [action, inputs[action] ?? []])) as unknown as Padmap;

const standardPadmap = padmapWith({
  left: ["a0-", "b14"],
  right: ["a0+", "b15"],
  up: ["a1-", "b12"],
  down: ["a1+", "b13"],
  jump: ["b0"],
  run: ["b2", "b6"],
  rope: ["b1"],
  // The stick's click is for those whose saved buttons already have a use for the trigger.
  dash: ["b7", "b11"],
  restart: ["b9"],
  swap: ["b3"],
  readout: ["b8"],
  previousStation: ["b4"],
  nextStation: ["b5"],
});

/** Most pads begin with a stick and the face buttons. No command is guessed, since a wrong one would end a run. */
const guessedPadmap = padmapWith({
  left: ["a0-"],
  right: ["a0+"],
  up: ["a1-"],
  down: ["a1+"],
  jump: ["b0"],
  run: ["b2"],
  rope: ["b1"],
  dash: ["b5"],
});

/** Standard pads share a layout, and any other model has its own. */
export const layoutOf = ({ id, mapping }: Pad): string => (mapping === STANDARD ? STANDARD : `pad ${id}`);

export const defaultPadmap = (layout: string): Padmap => (layout === STANDARD ? standardPadmap : guessedPadmap);

export const padmapOf = (pad: Pad, padmaps: Padmaps): Padmap =>
  padmaps.get(layoutOf(pad)) ?? defaultPadmap(layoutOf(pad));

export const isGuessed = (pad: Pad, padmaps: Padmaps): boolean => padmapOf(pad, padmaps) === guessedPadmap;

export const isPadInput = (input: string): boolean => INPUT.test(input);

export function isDown({ buttons, axes }: Pad, input: string, deadZone: number): boolean {
  const [, button, axis, sign, hat, way] = INPUT.exec(input)!;
  if (button) return buttons[Number(button)]?.pressed ?? false;
  const value = axes[Number(axis ?? hat)] ?? 0;
  if (Math.abs(value) > MOST_TILT) return false;
  if (axis) return (sign === "-" ? -value : value) > deadZone;
  // A hat's eight ways are spread from -1 to 1, and a diagonal presses both of its neighbours.
  const eighths = (value + 1) * 3.5;
  const isOnWay = Math.abs(eighths - Math.round(eighths)) < 0.1;
  return isOnWay && [7, 0, 1].includes((Math.round(eighths) - 2 * Number(way) + 8) % 8);
}
