import { controllerCell } from "../../src/cells/edits/plain-tuning.ts";
import { numbersFor } from "../../src/formats/controllers/convert.ts";
import { readYaml } from "../../src/formats/text/yaml.ts";
import { resolveTuning, solve } from "../../src/sim/index.ts";

export const TILE_PX = 16;
export const setupOf = (engine) => ({ engine, tilePx: TILE_PX, tickRate: 60 });
export const tuningOf = (setup, numbers) => resolveTuning(readYaml(controllerCell(setup, numbers).text));

const tunings = [
  {},
  { gravity: 112.5, jump_hold_mode: "constant", jump_apex_held: 3.3, apex_hang_speed: 5, terminal_velocity: 20 },
  { gravity: 30, jump_hold_mode: "cut", jump_apex_held: 5, tick_rate: 30, terminal_velocity: 500 },
].map(resolveTuning);

/** Lines for an engine, each with the apex in tiles that it should reach: going out from tunings, and coming in. */
export function promises(engine) {
  const setup = setupOf(engine);
  const typed = [engine.example, { gravity: 980, jump: 300, walk: 100, maxFall: 200 }];
  return [
    ...tunings.map((tuning) => [numbersFor(setup, tuning), tuning]),
    ...typed.map((numbers) => [numbers, tuningOf(setup, numbers)]),
  ].map(([numbers, tuning]) => ({ lines: engine.lines(numbers, 60), apex: solve(tuning).apex_held }));
}
