import { extensionOf } from "../text/file-name.ts";
import type { Parse } from "./syntax.ts";

type Language = Readonly<{ extensions: readonly string[]; load(extension: string): Promise<Parse> }>;

/** Each parser is loaded when a script first needs it. */
const languages: readonly Language[] = [
  { extensions: ["gd"], load: async () => (await import("./gdscript.ts")).parseGdscript },
  {
    extensions: ["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx"],
    load: async (extension) => (await import("./javascript.ts")).javaScriptParser(extension),
  },
  { extensions: ["lua"], load: async () => (await import("./lua.ts")).parseLuaScript },
  { extensions: ["py"], load: async () => (await import("./python.ts")).parsePython },
  { extensions: ["cs"], load: async () => (await import("./c-sharp.ts")).cSharpParser() },
];

const languageOf = (path: string): Language | undefined =>
  languages.find(({ extensions }) => extensions.includes(extensionOf(path)));

export const isScript = (path: string): boolean => languageOf(path) !== undefined;

/** Undefined if the file is in no language that can be read. */
export async function parserFor(path: string): Promise<Parse | undefined> {
  return languageOf(path)?.load(extensionOf(path));
}
