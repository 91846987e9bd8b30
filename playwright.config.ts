import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: true,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    launchOptions,
    // Or every test would copy the whole site for use offline. Those that are about that allow it.
    serviceWorkers: "block",
  },
});
