import { InputError } from "../../sim/common/input-error.ts";
import { type TuningExtension, tuningExtensions } from "../export/export.ts";
import { extensionOf } from "../text/file-name.ts";
import { parseJavaScript, parseJson } from "./javascript.ts";
import { parseLua } from "./lua.ts";
import type { Table } from "./table.ts";

/** How to read a language, and how to spell a value in it. */
export type Language = Readonly<{
  parse(text: string): Table;
  /** What goes before a key's value. */
  label(key: string): string;
  auto: string;
  list: readonly [open: string, close: string];
  comments: RegExp;
}>;

const javascript: Language = {
  parse: parseJavaScript,
  label: (key) => `${key}: `,
  auto: '"auto"',
  list: ["[", "]"],
  comments: /\/\*[\s\S]*?\*\/|\/\/.*/g,
};

const json: Language = { ...javascript, parse: parseJson, label: (key) => `"${key}": ` };

const lua: Language = {
  parse: parseLua,
  label: (key) => `${key} = `,
  auto: "nil",
  list: ["{", "}"],
  comments: /--\[(=*)\[[\s\S]*?\]\1\]|--.*/g,
};

const languages: Record<TuningExtension, Language> = { ts: javascript, js: javascript, json, lua };

export function languageOf(fileName: string): Language {
  const extension = tuningExtensions.find((known) => known === extensionOf(fileName));
  if (!extension)
    throw new InputError(`only these tuning files can be opened or updated: .${tuningExtensions.join(", .")}`);
  return languages[extension];
}
