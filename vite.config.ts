import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { inlineScript } from "./scripts/inline-script.js";

const GRAMMAR = "tree-sitter-c-sharp.wasm";

/** The command reads the built page's copy of the C# grammar, at the place that package.json gives. */
const cSharpGrammar = (): Plugin => ({
  name: "c-sharp-grammar",
  apply: "build",
  buildStart() {
    this.emitFile({
      type: "asset",
      name: GRAMMAR,
      source: readFileSync(`node_modules/@vscode/tree-sitter-wasm/wasm/${GRAMMAR}`),
    });
  },
});

const output = {
  assetFileNames: ({ names }: { names: string[] }) =>
    names.includes(GRAMMAR) ? "[name][extname]" : "assets/[name]-[hash][extname]",
};

// Tree-sitter's loader holds an `eval` for grammars with JavaScript inside them, which C#'s has not.
const rolldownOptions = { output, checks: { eval: false } };

export default defineConfig({
  // Relative, so that the built page works from any path.
  base: "./",
  plugins: [
    inlineScript(),
    cSharpGrammar(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "scripts",
      filename: "offline.js",
      // The C# parser is several megabytes, which few people need.
      injectManifest: { globPatterns: ["**/*"], globIgnores: ["**/*.wasm"], rollupFormat: "iife" },
      // The page registers the worker itself, and only if the command does not serve it.
      injectRegister: false,
      manifest: false,
    }),
  ],
  // Left to itself, Vite also scans the tests' pages, fails, and reloads the page when a lazy part first loads.
  optimizeDeps: { entries: ["index.html"] },
  build: { outDir: "dist/page", emptyOutDir: true, modulePreload: { polyfill: false }, rolldownOptions },
  // As modules, a worker can load a parser only when it needs it.
  worker: { format: "es", rolldownOptions },
});
