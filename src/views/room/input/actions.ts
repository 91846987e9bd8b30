import { type Button, buttonNames } from "../../../sim/body/sim.ts";

/** Everything that a key can do, with its name on the page. */
export const actionLabels = {
  left: "Left",
  right: "Right",
  up: "Up",
  down: "Down",
  jump: "Jump",
  run: "Run",
  rope: "Throw rope",
  dash: "Dash",
  restart: "Restart",
  swap: "Swap tuning",
  readout: "Readout",
  pause: "Pause",
  stepBack: "Step back",
  stepOn: "Step on",
  speed: "Next speed",
  mark: "Mark",
  keep: "Keep as a take",
  previousStation: "Previous station",
  nextStation: "Next station",
  room1: "First room",
  room2: "Second room",
  room3: "Third room",
  room4: "Fourth room",
} as const;

export type Action = keyof typeof actionLabels;
/** An action that is not a button of the simulation. It happens once, on the press. */
export type Command = Exclude<Action, Button>;

export const actions = Object.keys(actionLabels) as readonly Action[];

export function isButton(action: Action): action is Button {
  return buttonNames.includes(action as Button);
}
