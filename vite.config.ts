import { defineConfig } from "vite";
import { inlineScript } from "./scripts/inline-script.js";
import { offline } from "./scripts/offline-plugin.js";

export default defineConfig({
  // Relative, so that the built page works from any path.
  base: "./",
  plugins: [inlineScript(), offline()],
  // Left to itself, Vite also scans the tests' pages, fails, and reloads the page when a lazy part first loads.
  optimizeDeps: { entries: ["index.html"] },
  build: { outDir: "dist/page", emptyOutDir: true, modulePreload: { polyfill: false } },
});
