import { type Fit, fit, fittedKeys } from "../cells/fit/fit.ts";
import { measuredJumps } from "../cells/fit/measured.ts";
import { readHeights } from "../formats/heights/read-heights.ts";
import { parseNumber } from "../formats/text/quantity.ts";
import { readTilePx } from "../formats/text/tile-px.ts";
import { InputError } from "../sim/common/input-error.ts";
import { finish } from "../sim/common/work.ts";
import { isInUse } from "../sim/tuning/constants.ts";
import { chooseTuning, chosenName, openFile, settingsIn, tuningFlags } from "./choose-tuning.ts";
import { parseFlags } from "./flags.ts";
import { inFile, readText } from "./io/files.ts";
import { CHECK_FAILED, Exit, warn } from "./io/output.ts";

export async function fitCommand(args: string[]): Promise<void> {
  const { file, flags } = parseFlags(args, {
    ...tuningFlags,
    heights: { type: "string" },
    "tile-px": { type: "string" },
    fps: { type: "string" },
    ground: { type: "string" },
    json: { type: "boolean" },
  });
  const path = flags.heights;
  if (path === undefined) throw new InputError("fit needs --heights CSV, with columns tick (or seconds) and height");
  const tilePx = flags["tile-px"] === undefined ? undefined : readTilePx("--tile-px", flags["tile-px"]);
  const fps = numberIn(flags.fps, "--fps must be a number above 0", (value) => value > 0);
  const ground = numberIn(flags.ground, "--ground must be a number: the ground's height, as the file counts");
  const source = await openFile(file);
  const [base, name] = [chooseTuning(source, flags), chosenName(source, flags)];
  const given = settingsIn(flags);

  const heights = inFile(path, () => readHeights(readText(path)));
  // A tuning says how long its ticks are, but not how fast a video of it ran.
  const isRateGuessed = heights.clock === "frames" || (heights.clock === "ticks" && file === undefined);
  if (isRateGuessed && fps === undefined && !("tick_rate" in given)) {
    const remedy = "add --fps N, or --set tick_rate=N to tick at that rate too";
    warn(`the ${heights.clock} are taken to be ${base.tick_rate} a second; if they are not, ${remedy}`);
  }
  const measured = inFile(path, () => measuredJumps(heights, { fps: fps ?? base.tick_rate, tilePx, ground }));
  const found = finish(fit({ measured, base, given }));

  const { tuning, worst, warnings, isPoor } = found;
  for (const warning of warnings) warn(`${path}: ${warning}`);
  const json = { tuning, based_on: name, worst_error: Math.abs(worst.error), warnings };
  console.log(flags.json ? JSON.stringify(json) : describe(found, name));
  if (isPoor) throw new Exit(CHECK_FAILED);
}

function numberIn(text: string | undefined, wanted: string, isValid = (_: number) => true): number | undefined {
  if (text === undefined) return undefined;
  const value = parseNumber(text) ?? NaN;
  if (Number.isFinite(value) && isValid(value)) return value;
  throw new InputError(`${wanted}, not "${text}"`);
}

/** Lines that can be pasted into a tuning cell. */
function describe({ tuning, worst }: Fit, name: string | undefined): string {
  const lines = (["tick_rate", ...fittedKeys] as const).filter((key) => isInUse(key, tuning));
  return [
    ...(name ? [`# For the tuning ${name}`] : []),
    `# Worst error: ${Math.abs(worst.error).toFixed(4)} tiles, at line ${worst.line}`,
    ...lines.map((key) => `${key}: ${tuning[key]}`),
  ].join("\n");
}
