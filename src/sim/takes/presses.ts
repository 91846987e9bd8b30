import type { Buttons, Sim } from "../body/sim.ts";
import { isAirborne } from "../body/state.ts";
import { step } from "../body/step.ts";
import { TICKS_A_TURN } from "./take.ts";

export type TimedButton = "jump" | "dash";
export type TimedMove = "jump" | "air jump" | "wall jump" | "dash";

/** The button is down from the tick `down` until just before `up`. */
export type Press = Readonly<{
  button: TimedButton;
  down: number;
  up: number;
  /** What came of it, if anything did. Moves with no floor, ledge or rope between them share a `flight`. */
  made?: Readonly<{ move: TimedMove; flight: number }>;
}>;

type Noted = { -readonly [Field in keyof Press]: Press[Field] };

const timedButtons: readonly TimedButton[] = ["jump", "dash"];

/** Plays the script, a tick to each item, and gives its presses of jump and dash in order. */
export function* pressesIn(sim: Sim, script: readonly Buttons[]): Generator<undefined, Press[]> {
  const presses: Press[] = [];
  const last: Partial<Record<TimedButton, Noted>> = {};
  let flight = 0;
  for (const [tick, buttons] of script.entries()) {
    step(sim, buttons);
    for (const button of timedButtons) {
      if (buttons[button] && !script[tick - 1]?.[button]) {
        last[button] = { button, down: tick, up: tick };
        presses.push(last[button]);
      }
      if (buttons[button]) last[button]!.up++;
      const move = moveBy(sim, button);
      if (move) last[button]!.made ??= { move, flight };
    }
    if (!isAirborne(sim.body)) flight++;
    if (sim.tick % TICKS_A_TURN === 0) yield;
  }
  return presses;
}

/** The move that this button began on the last tick. */
export function moveBy({ events }: Sim, button: TimedButton): TimedMove | undefined {
  const event = events.find(({ type }) => type === button);
  return event?.type === "jump" && event.from ? `${event.from} jump` : event && button;
}
