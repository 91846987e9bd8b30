import { damageText } from "../formats/text/wording.ts";
import { type Solution, solve } from "../sim/tuning/solve.ts";
import { chooseTuning, chosenName, openFile, tuningFlags } from "./choose-tuning.ts";
import { parseFlags } from "./flags.ts";
import { columns, printResult } from "./io/output.ts";

export function solveCommand(args: string[]): void {
  const { file, flags } = parseFlags(args, { ...tuningFlags, json: { type: "boolean" } });
  const source = openFile(file);
  const solution = solve(chooseTuning(source, flags));
  printResult(flags.json ? solution : describe(solution), chosenName(source, flags));
}

function describe({ launch_speed, ramp_fraction, apex_tap, apex_held, fall_tiers }: Solution): string {
  const jump = columns([
    ["Launch speed (tiles/s)", launch_speed.toFixed(6)],
    ["Ramp fraction", ramp_fraction.toFixed(6)],
    ["Tap apex (tiles)", apex_tap.toFixed(6)],
    ["Held apex (tiles)", apex_held.toFixed(6)],
  ]);
  const falls = columns([
    ["A fall costs", "from (tiles)", "after (s)"],
    ...fall_tiers.map(({ damage, tiles, seconds }) => [damageText(damage), String(tiles), seconds.toFixed(4)]),
  ]);
  return `${jump}\n\n${fall_tiers.length > 0 ? falls : "Every fall is free."}`;
}
