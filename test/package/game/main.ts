import { type Buttons, parseRoom, resolveTuning, type Sim, start, step } from "apexbook";
import { tuning } from "./tuning.ts";

const sim: Sim = start(parseRoom("P\n#"), resolveTuning(tuning));
const held: Buttons = { jump: true };

let apex = 0;
while (sim.tick < tuning.tick_rate) {
  step(sim, held);
  apex = Math.max(apex, 1 - sim.body.y);
}
console.log(`apex ${apex.toFixed(4)}`);

export function mistakes(): unknown {
  // @ts-expect-error A misspelt constant does not compile.
  resolveTuning({ gravty: 60 });
  // @ts-expect-error The rest of the state is not a game's to read.
  return sim.memory;
}
