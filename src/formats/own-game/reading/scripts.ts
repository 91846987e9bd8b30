import { InputError } from "../../../sim/common/input-error.ts";
import { madeOnce } from "../../../sim/common/sets.ts";
import { parserFor } from "../../scripts/languages.ts";
import type { Parse, Script } from "../../scripts/syntax.ts";
import { extensionOf, stemOf } from "../../text/file-name.ts";
import { type Folder, foldersAbove, joined } from "../../text/paths.ts";

export type Source = Readonly<{ file: string; text: string; script: Script }>;

/** A script is written by hand, so a longer one is a bundle or data. */
const MAX_SCRIPT_LENGTH = 1_000_000;

const JS = ["js", "ts", "mjs", "mts", "cjs", "jsx", "tsx"];
const GLOBAL = /^(?:(?:export |window\.|var |let |const )*(\w+)[ \t]*=|[ \w]*\b(?:class|class_name|struct) (\w+))/gm;

/** A game's scripts, each parsed once, and the ways in which one leads to another. */
export class Scripts {
  readonly folder: Folder;
  readonly #parsers = new Map<string, Parse | undefined>();
  readonly #sources = new Map<string, Source | undefined>();
  readonly #globals = new Map<string, Map<string, string[]>>();

  constructor(folder: Folder) {
    this.folder = folder;
  }

  /** Loads the parsers that these files need, and those of what they may import. */
  async prepare(files: readonly string[]): Promise<void> {
    for (const extension of new Set(files.flatMap((file) => kindredOf(extensionOf(file))))) {
      if (!this.#parsers.has(extension)) this.#parsers.set(extension, await parserFor(`.${extension}`));
    }
  }

  /** Undefined if there is no such file, or no parser has been prepared for it. */
  open(file: string): Source | undefined {
    const parse = this.#parsers.get(extensionOf(file));
    if (parse && !this.#sources.has(file)) {
      try {
        const text = this.folder.read(file);
        if (text && text.length > MAX_SCRIPT_LENGTH) {
          throw new InputError(
            `it is over the limit of ${MAX_SCRIPT_LENGTH.toLocaleString("en")} characters for a script`,
          );
        }
        this.#sources.set(file, text === undefined ? undefined : { file, text, script: parse(text) });
      } catch (error) {
        throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
      }
    }
    return this.#sources.get(file);
  }

  /** The file that an import names. Lua and Python count from the game's top, which may be any folder above the importer. */
  imported(module: string, from: string): Source | undefined {
    const extension = extensionOf(from);
    const isJs = JS.includes(extension);
    if (isJs && !module.startsWith(".")) return undefined;
    const [, dots = "", rest = ""] = /^(\.*)(.*)$/s.exec(module)!;
    const stem = isJs
      ? module.replace(/\.[mc]?[jt]sx?$/, "")
      : "../".repeat(Math.max(dots.length - 1, 0)) + rest.replaceAll(".", "/");
    const above = foldersAbove(from);
    for (const folder of isJs ? above.slice(0, 1) : above) {
      for (const end of ["", "/index", "/init", "/__init__"]) {
        for (const kind of kindredOf(extension)) {
          const path = joined(folder, `${stem}${end}.${kind}`);
          const source = path.startsWith("../") ? undefined : this.open(path);
          if (source) return source;
        }
      }
    }
    return undefined;
  }

  /** The one other script in the language that defines this global or class, or else the one that is named after it. */
  defining(name: string, from: string): Source | undefined {
    const kinds = kindredOf(extensionOf(from));
    const globals = madeOnce(this.#globals, kinds[0]!, () => this.#globalsIn(kinds));
    const files = (globals.get(name) ?? []).filter((file) => file !== from);
    const [only, rival] = files.length > 1 ? files.filter((file) => stemOf(file) === name) : files;
    return only && !rival ? this.open(only) : undefined;
  }

  /** The other scripts in the language that have this word, those in the nearest folders first. */
  near(from: string, word: RegExp): string[] {
    const kinds = kindredOf(extensionOf(from));
    const nearness = (file: string): number => foldersAbove(file).find((folder) => from.startsWith(folder))!.length;
    return this.folder
      .paths()
      .filter((file) => file !== from && kinds.includes(extensionOf(file)) && word.test(glanceAt(this.folder, file)))
      .sort((a, b) => nearness(b) - nearness(a));
  }

  /** Found by a glance at each text, since few of them will need parsing. */
  #globalsIn(kinds: readonly string[]): Map<string, string[]> {
    const globals = new Map<string, string[]>();
    for (const file of this.folder.paths().filter((path) => kinds.includes(extensionOf(path)))) {
      const text = glanceAt(this.folder, file);
      // Only its class is a GDScript's or a C# file's to share.
      const names = Array.from(
        text.matchAll(GLOBAL),
        ([, variable, type]) => type ?? (/\.(gd|cs)$/.test(file) ? "" : variable!),
      );
      for (const name of new Set(names)) madeOnce(globals, name, () => []).push(file);
    }
    return globals;
  }
}

const kindredOf = (extension: string): readonly string[] => (JS.includes(extension) ? JS : [extension]);

/** The text of a file that is only being searched: empty if it cannot be read, or is too long to be a script. */
export function glanceAt(folder: Folder, file: string): string {
  try {
    const text = folder.read(file) ?? "";
    return text.length > MAX_SCRIPT_LENGTH ? "" : text;
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}
