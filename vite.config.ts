import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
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
  test: {
    projects: [
      { test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/package/**"], testTimeout: 30_000 } },
      { test: { name: "package", include: ["test/package/*.test.ts"], testTimeout: 300_000, hookTimeout: 600_000 } },
    ],
  },
});
