import type { Setup } from "../../formats/controllers/convert.ts";
import { constantsOf } from "../../formats/controllers/convert.ts";
import type { Numbers } from "../../formats/controllers/engines.ts";
import { setKey } from "../../formats/text/yaml-edit.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import type { NewBlock } from "./structure.ts";

// Tuning cells to start from: `plain`, and one that moves as an engine's starter controller does.

/** What most games have: a walk and a jump, with no ledge grab, no ropes and no run button. */
export const plainTuning = {
  kind: "tuning",
  name: "plain",
  text: "ledge_grab: false\nrope_count: 0\nrun_speed: 5.5 # the same as walk_speed, so there is no run button\n",
} as const satisfies NewBlock;

/** What a starter controller lacks, besides what `plain` does. */
const BARE: Partial<Tuning> = {
  ground_accel_time: 0,
  air_control: 1,
  air_drag_halflife: 0,
  coyote_time: 0,
  jump_buffer: 0,
  corner_correction: 0,
  fall_preset: "none",
};

/** `plain`, changed to move as the controller does. An `InputError` has the key of the number at fault. */
export function controllerCell(setup: Setup, numbers: Numbers): NewBlock {
  const changes = Object.entries({ ...constantsOf(setup, numbers), ...BARE });
  const text = changes.reduce<string>((cell, [key, value]) => setKey(cell, key, value, "\n"), plainTuning.text);
  return { ...plainTuning, name: setup.engine.name, text };
}
