import { InputError, unknownWord } from "../../sim/common/input-error.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { extensionOf } from "../text/file-name.ts";
import { seal } from "./checksum.ts";
import { type Contents, contentsOf, type ExportOptions } from "./contents.ts";
import { toCSharp } from "./csharp.ts";
import { toGdScript } from "./gdscript.ts";
import { toJson } from "./json.ts";
import { toLua } from "./lua.ts";
import { toTypeScript } from "./typescript.ts";

export type Format = "ts" | "json" | "lua" | "gdscript" | "csharp";

export type Target = Readonly<{
  title: string;
  fileName: string;
  write(contents: Contents): string;
  /** The engine that the language most likely means, if it has a fixed tick rate of its own. */
  engine?: Readonly<{ name: string; tickRate: number }>;
}>;

export const targets: Readonly<Record<Format, Target>> = {
  ts: { title: "TypeScript", fileName: "tuning.ts", write: toTypeScript },
  json: { title: "JSON", fileName: "tuning.json", write: toJson },
  lua: { title: "Lua", fileName: "tuning.lua", write: toLua },
  gdscript: { title: "GDScript", fileName: "tuning.gd", write: toGdScript, engine: { name: "Godot", tickRate: 60 } },
  csharp: { title: "C#", fileName: "Tuning.cs", write: toCSharp, engine: { name: "Unity", tickRate: 50 } },
};

export const formats = Object.keys(targets) as Format[];

/** The same tuning and options always give the same bytes. */
export function exportTuning(tuning: Tuning, format: Format, options: ExportOptions = {}): string {
  if (options.mover && format === "json") throw new InputError("JSON holds no code, so it cannot include a mover");
  if (options.global && format !== "lua") throw new InputError("only a Lua export can assign the global T");
  return seal(targets[format].write(contentsOf(tuning, options)));
}

export function formatNamed(word: string): Format {
  if (!Object.hasOwn(targets, word)) throw new InputError(unknownWord("format", word, formats));
  return word as Format;
}

/** The format whose files end as this one does. */
export function formatOfFile(path: string): Format | undefined {
  return formats.find((format) => extensionOf(targets[format].fileName) === extensionOf(path));
}
