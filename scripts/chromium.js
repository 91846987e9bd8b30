import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of these programs that is on PATH. */
export function onPath(...programs) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

/**
 * The Chromium named by CHROMIUM, or one on PATH. If there is neither, Playwright uses its own.
 * The headless shell comes first: it is the same engine, and builds no browser window for each test.
 */
export function findChromium() {
  return process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
