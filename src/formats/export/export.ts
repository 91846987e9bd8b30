import { InputError, unknownWord } from "../../sim/common/input-error.ts";
import { airOf } from "../../sim/tuning/air.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { apexOf } from "../../sim/tuning/launch.ts";
import { rulesOf } from "../../sim/tuning/rules.ts";
import { extensionOf } from "../text/file-name.ts";
import { withChecksum } from "./checksum.ts";
import { contentsOf, type ExportOptions } from "./contents.ts";
import { cSharpTarget } from "./csharp.ts";
import { gdScriptTarget } from "./gdscript.ts";
import { jsonTarget } from "./json.ts";
import { luaTarget } from "./lua.ts";
import { typeScriptTarget } from "./typescript.ts";

/** By the word that `--format` and a notebook's `exports` take. */
export const targets = {
  ts: typeScriptTarget,
  json: jsonTarget,
  lua: luaTarget,
  gdscript: gdScriptTarget,
  csharp: cSharpTarget,
};

export type Format = keyof typeof targets;

export const formats = Object.keys(targets) as Format[];

/** The same tuning and options always give the same bytes. */
export function exportTuning(tuning: Tuning, format: Format, options: ExportOptions = {}): string {
  const { title, write, isDataOnly, canBeGlobal } = targets[format];
  if (options.mover && isDataOnly) throw new InputError(`${title} holds no code, so it cannot include a mover`);
  if (options.global && !canBeGlobal) throw new InputError("only a Lua export can assign the global T");
  return withChecksum(write(contentsOf(tuning, options)));
}

export function formatNamed(word: string): Format {
  if (!Object.hasOwn(targets, word)) throw new InputError(unknownWord("format", word, formats));
  return word as Format;
}

/** The format whose files end as this one does. */
export function formatOfFile(path: string): Format | undefined {
  return formats.find((format) => extensionOf(targets[format].fileName) === extensionOf(path));
}

/** The files that can be opened or updated. Listed here, so that telling one by its name loads no parser. */
export const tuningExtensions = ["ts", "js", "json", "lua"] as const;
export type TuningExtension = (typeof tuningExtensions)[number];

/** A language that is only written counts too, so that its file is refused rather than opened as a notebook. */
export function isTuningFile(path: string): boolean {
  return formatOfFile(path) !== undefined || tuningExtensions.some((known) => known === extensionOf(path));
}

export type RateOffer = Readonly<{ tickRate: number; reason: string }>;

/** Why to solve this tuning again before it goes to the format's engine, if that ticks at another rate. */
export function rateOffer(tuning: Tuning, format: Format): RateOffer | undefined {
  const { engine } = targets[format];
  if (!engine || engine.tickRate === tuning.tick_rate) return undefined;
  const { name, tickRate } = engine;
  const { launch } = rulesOf(tuning);
  const air = airOf({ ...tuning, tick_rate: tickRate });
  const there = `${apexOf(air, launch, 1).toFixed(3)} and ${apexOf(air, launch, Infinity).toFixed(3)}`;
  const here = `${launch.apexTap.toFixed(3)} and ${launch.apexHeld.toFixed(3)}`;
  const miss = `the speeds solved for ${tuning.tick_rate} Hz jump ${there} tiles, not ${here}`;
  return { tickRate, reason: `${name} ticks at ${tickRate} Hz, where ${miss}` };
}
