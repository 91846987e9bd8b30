import { type ParseArgsConfig, parseArgs } from "node:util";
import { InputError, unknownWord } from "../sim/common/input-error.ts";

type Options = NonNullable<ParseArgsConfig["options"]>;
type Flags<Known extends Options> = ReturnType<typeof parseArgs<{ options: Known }>>["values"];

/** A command's flags and its one optional FILE. */
export function parseFlags<const Known extends Options>(
  args: string[],
  options: Known,
): { file: string | undefined; flags: Flags<Known> } {
  const { files, flags } = parseFilesAndFlags(args, options);
  const [file, extra] = files;
  if (extra !== undefined) throw new InputError(`expected one file, but got "${file}" and "${extra}"`);
  return { file, flags };
}

/** A mistyped flag is refused with the nearest one. */
export function parseFilesAndFlags<const Known extends Options>(
  args: string[],
  options: Known,
): { files: string[]; flags: Flags<Known> } {
  // Not strict, because Node's own messages neither suggest a flag nor speak to a designer.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(options, name)) {
      const known = Object.keys(options).map((flag) => `--${flag}`);
      throw new InputError(unknownWord("flag", rawName, known));
    }
    if (options[name]!.type === "boolean") {
      if (value !== undefined) throw new InputError(`${rawName} takes no value`);
    } else if (!value || (!inlineValue && value.startsWith("--"))) {
      throw new InputError(`${rawName} needs a value`);
    }
  }
  if (positionals.includes("")) throw new InputError("the file's name is empty");
  return { files: positionals, flags: values as Flags<Known> };
}

/** A key as a flag: `one-way` for `one_way`. */
export type Flag<Key> = Key extends `${infer First}_${infer Second}` ? `${First}-${Flag<Second>}` : Key;
export const flagOf = <Key extends string>(key: Key): Flag<Key> => key.replaceAll("_", "-") as Flag<Key>;
