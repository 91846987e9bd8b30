import { start } from "../body/start.ts";
import type { State } from "../body/state.ts";
import { step } from "../body/step.ts";
import { LETHAL } from "../tuning/fall-tiers.ts";
import { holdsAt, type StagedTake, TICKS_A_TURN } from "./take.ts";

/** `damage` is the health lost, or LETHAL after a death of any kind, so that spikes and the void are never free. */
export type Outcome = Readonly<{ reachedGoal: boolean; damage: number; state: State; pickups: number }>;

/** How a take ends. It keeps no frames, and yields now and then, so an hour of buttons is no burden. */
export function* outcomeOf(take: StagedTake): Generator<undefined, Outcome> {
  const sim = start(take.room, take.tuning, take.start);
  let reachedGoal = false;
  let pickups = 0;
  for (const { ticks, buttons } of holdsAt(take, take.tuning.tick_rate)) {
    for (let held = 0; held < ticks; held++) {
      step(sim, buttons);
      reachedGoal ||= sim.events.some(({ type }) => type === "goal");
      for (const { type } of sim.events) if (type === "pickup") pickups++;
      if (sim.tick % TICKS_A_TURN === 0) yield;
    }
  }
  const { state, hp } = sim.body;
  return { reachedGoal, damage: state === "dead" ? LETHAL : take.tuning.hp - hp, state, pickups };
}
