import { Language, Parser } from "web-tree-sitter";

let loading: Promise<Parser> | undefined;

/** The grammar is 5 MB, so it is loaded once. A load that failed, as when the page is offline, is tried again. */
export function cSharpGrammar(): Promise<Parser> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(): Promise<Parser> {
  await Parser.init();
  return new Parser().setLanguage(await Language.load(placeOfGrammar()));
}

/** The package that it comes from is four times its size, so an installed command reads the built page's copy. */
function placeOfGrammar(): string {
  const modules = globalThis.process?.getBuiltinModule("node:module");
  if (!modules) return new URL("@vscode/tree-sitter-wasm/wasm/tree-sitter-c-sharp.wasm", import.meta.url).href;
  const require = modules.createRequire(import.meta.url);
  return require.resolve("#c-sharp-grammar");
}
