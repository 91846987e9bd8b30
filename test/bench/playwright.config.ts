import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.ts";

export default defineConfig(browserTests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 240_000,
  reporter: "list",
  // As for a user, whose browser keeps a copy of the site.
  use: { serviceWorkers: "allow" },
});
