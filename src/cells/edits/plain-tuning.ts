import type { NewBlock } from "./structure.ts";

/** What most games have: a walk and a jump, with no ledge grab, no ropes and no run button. */
export const plainTuning = {
  kind: "tuning",
  name: "plain",
  text: "ledge_grab: false\nrope_count: 0\nrun_speed: 5.5 # the same as walk_speed, so there is no run button\n",
} as const satisfies NewBlock;
