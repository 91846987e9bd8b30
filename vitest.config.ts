import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

// Unit tests share processes, since starting one and loading the source again takes longer than most files do.
// A file gets its own if it replaces a module, a global or the clock, or must do something before an import.
const NEEDS_ISOLATION = /vi\.(mock|stubGlobal|useFakeTimers)\(|^const .* = await import\(/m;

const SHARED = { isolate: false, unstubGlobals: true, unstubEnvs: true, restoreMocks: true };

const isolated = readdirSync("test", { recursive: true })
  .map((path) => `test/${path}`.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".test.ts") && NEEDS_ISOLATION.test(readFileSync(path, "utf8")));

const project = (name, include, more) => ({
  test: { name, include, testTimeout: 120_000, hookTimeout: 120_000, ...more },
});

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("unit", ["test/**/*.test.ts"], { exclude: ["test/{firefox,package}/**", ...isolated], ...SHARED }),
      project("unit-isolated", isolated),
      project("firefox", ["test/firefox/*.test.ts"], { expect: { poll: { timeout: 20_000 } } }),
      project("package", ["test/package/*.test.ts"], { testTimeout: 300_000, hookTimeout: 600_000 }),
    ],
  },
});
