import { start } from "../body/start.ts";
import { step } from "../body/step.ts";
import type { Work } from "../common/work.ts";
import { holdsAt, type StagedTake, TICKS_A_TURN, ticksIn } from "./take.ts";

/** A longer take is sampled evenly. */
const MOST_SAMPLES = 2400;

/** Height is above the start. Speeds are positive to the right and upward. */
export type Sample = Readonly<{ seconds: number; height: number; across: number; up: number }>;

/** The body through each of these takes, from its start to its last tick. */
export function* sampleTakes(takes: readonly StagedTake[]): Work<Sample[][]> {
  const sampled = [];
  for (const take of takes) sampled.push(yield* samplesOf(take));
  return sampled;
}

function* samplesOf(take: StagedTake): Work<Sample[]> {
  const rate = take.tuning.tick_rate;
  const holds = holdsAt(take, rate);
  const length = ticksIn(holds);
  const stride = Math.ceil((length + 1) / MOST_SAMPLES);
  const sim = start(take.room, take.tuning, take.start);
  const { body } = sim;
  const ground = body.y;
  const sample = (): Sample => ({
    seconds: sim.tick / rate,
    height: ground - body.y,
    across: body.vx,
    up: 0 - body.vy,
  });
  const samples = [sample()];
  for (const { ticks, buttons } of holds) {
    for (let held = 0; held < ticks; held++) {
      step(sim, buttons);
      if (sim.tick % stride === 0 || sim.tick === length) samples.push(sample());
      if (sim.tick % TICKS_A_TURN === 0) yield;
    }
  }
  return samples;
}
