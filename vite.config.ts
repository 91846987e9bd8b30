import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { inlineScript } from "./scripts/inline-script.js";

export default defineConfig({
  // Relative, so that the built page works from any path.
  base: "./",
  plugins: [
    inlineScript(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "scripts",
      filename: "offline.js",
      injectManifest: { globPatterns: ["**/*"], rollupFormat: "iife" },
      // The page registers the worker itself, and only if the command does not serve it.
      injectRegister: false,
      manifest: false,
    }),
  ],
  // Left to itself, Vite also scans the tests' pages, fails, and reloads the page when a lazy part first loads.
  optimizeDeps: { entries: ["index.html"] },
  build: { outDir: "dist/page", emptyOutDir: true, modulePreload: { polyfill: false } },
});
