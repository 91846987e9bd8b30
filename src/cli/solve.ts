import { damageText } from "../formats/text/wording.ts";
import { derivedOfMoves, moveMeasuresOf, shownValue } from "../sim/measure/derived-moves.ts";
import type { Tuning } from "../sim/tuning/constants.ts";
import { type Solution, solve } from "../sim/tuning/solve.ts";
import { chooseTuning, chosenName, openFile, tuningFlags } from "./choose-tuning.ts";
import { parseFlags } from "./flags.ts";
import { columns, printResult } from "./io/output.ts";

export async function solveCommand(args: string[]): Promise<void> {
  const { file, flags } = parseFlags(args, { ...tuningFlags, json: { type: "boolean" } });
  const source = await openFile(file);
  const tuning = chooseTuning(source, flags);
  const solution = solve(tuning);
  printResult(flags.json ? { ...solution, ...movesOf(tuning) } : describe(solution, tuning), chosenName(source, flags));
}

/** JSON has no Infinity, so what has no limit comes out as null. */
const movesOf = (tuning: Tuning): object =>
  moveMeasuresOf(tuning).length > 0 ? { moves: derivedOfMoves(tuning) } : {};

function moveRows(tuning: Tuning): string[][] {
  return moveMeasuresOf(tuning).map((measure) => {
    const { title, unit, digits } = measure;
    const value = shownValue(measure, tuning);
    return [unit ? `${title} (${unit})` : title, typeof value === "string" ? value : value.toFixed(digits > 0 ? 6 : 0)];
  });
}

function describe({ launch_speed, ramp_fraction, apex_tap, apex_held, fall_tiers }: Solution, tuning: Tuning): string {
  const jump = columns([
    ["Launch speed (tiles/s)", launch_speed.toFixed(6)],
    ["Ramp fraction", ramp_fraction.toFixed(6)],
    ["Tap apex (tiles)", apex_tap.toFixed(6)],
    ["Held apex (tiles)", apex_held.toFixed(6)],
    ...moveRows(tuning),
  ]);
  const falls = columns([
    ["A fall costs", "from (tiles)", "after (s)"],
    ...fall_tiers.map(({ damage, tiles, seconds }) => [damageText(damage), String(tiles), seconds.toFixed(4)]),
  ]);
  return `${jump}\n\n${fall_tiers.length > 0 ? falls : "Every fall is free."}`;
}
