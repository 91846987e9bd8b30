import { test as base, expect } from "@playwright/test";
import { preview } from "vite";
import { excerpt, linkTo } from "./notebooks.ts";

export { expect };

/** `page` is empty, and the built workbench is served at `site`. Any error in the console fails the test. */
export const blank = base.extend<{ expectedErrors: RegExp | undefined }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await preview({
        base: "/any/path/",
        build: { outDir: process.env.PAGE_DIR ?? "dist/page" },
        preview: { host: "127.0.0.1", port: 0 },
        logLevel: "silent",
      });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  expectedErrors: [undefined, { option: true }],

  page: async ({ page, expectedErrors }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});

const startingAt = (hash) =>
  blank.extend({
    page: async ({ page }, use) => {
      await page.goto(`./${hash}`);
      await page.locator("apex-cell").first().waitFor();
      await use(page);
    },
  });

/** `page` starts on the notebook of a first visit. */
export const test = startingAt("");

/** `page` starts on just the tunings of that notebook and these other cells: its charts are most of what it costs. */
export const briefWith = (...names) => startingAt(linkTo(excerpt(...names)));
export const brief = briefWith();
