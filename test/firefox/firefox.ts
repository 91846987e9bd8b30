import { launch } from "puppeteer-core";
import { preview } from "vite";
import { test as base, expect } from "vitest";
import { onPath } from "../../scripts/chromium.js";
import { need } from "../engines/runtime.ts";

const FIREFOX = onPath("firefox-esr", "firefox") ?? "firefox-esr";

/** `open(hash)` gives a first visit to the built workbench in Firefox. Any error in its console fails the test. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await preview({
        build: { outDir: process.env.PAGE_DIR ?? "dist/page" },
        preview: { host: "127.0.0.1", port: 0 },
        logLevel: "silent",
      });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: "file" },
  ],

  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const defaultViewport = { width: 1366, height: 768 };
      const firefox = await launch({ browser: "firefox", executablePath: FIREFOX, defaultViewport, timeout: 0 });
      await use(firefox);
      await firefox.close();
    },
    { scope: "file" },
  ],

  open: async ({ firefox, site }, use) => {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await use((hash = "") => page.goto(site + hash).then(() => page));
    await context.close();
    expect(errors).toEqual([]);
  },
});

base.beforeEach(({ task, skip }) => need({ task, skip }, FIREFOX));
