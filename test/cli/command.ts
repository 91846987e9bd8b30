import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { apexbook } from "../../src/cli/commands.ts";

/** Spends the rest of the test in a new folder that holds these files. */
export function inFolderWith(files) {
  const [home, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), "apexbook-"))];
  process.chdir(folder);
  vi.stubEnv("XDG_STATE_HOME", `${folder}-state`);
  onTestFinished(() => {
    process.chdir(home);
    vi.unstubAllEnvs();
    for (const made of [folder, `${folder}-state`]) rmSync(made, { recursive: true, force: true });
  });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(name), { recursive: true });
    writeFileSync(name, text);
  }
}

export const read = (name) => readFileSync(name, "utf8");

/** Runs a command line, split at its spaces, in this process. The package's tests run the real executable. */
export async function command(line, ...more) {
  const printed = { out: "", err: "" };
  const capture = (stream, end) => (text) => {
    printed[stream] += text + end;
    return true;
  };
  vi.spyOn(process.stdout, "write").mockImplementation(capture("out", ""));
  vi.spyOn(console, "log").mockImplementation(capture("out", "\n"));
  vi.spyOn(console, "error").mockImplementation(capture("err", "\n"));
  try {
    const code = await apexbook([...line.split(" "), ...more]);
    return { code, ...printed };
  } finally {
    vi.restoreAllMocks();
  }
}

export const json = async (line, ...more) => JSON.parse((await command(line, ...more, "--json")).out);

export const notebook = `---
apexbook: 1
---
# Plongée

~~~tuning floaty
gravity: 40
~~~

~~~tuning prince
from: floaty
fall_preset: prince
~~~

~~~room gap
P......G
###..###
~~~

~~~take hop
room: gap
rate: 120
buttons: |
  50 right
  36 right jump
  80 right
~~~

~~~js noisy
globalThis.ran = true
~~~
`;
