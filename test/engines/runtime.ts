import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

export const GODOT = "godot3-server";

/** Skips the test, and says why, unless the programs are there. With REQUIRE_RUNTIMES set, it fails instead. */
export function need(context, ...programs) {
  const missing = programs.find((program) => spawnSync(program, ["--version"]).error);
  if (!missing) return;
  if (process.env.REQUIRE_RUNTIMES) throw new Error(`${missing} is not installed`);
  process.stderr.write(`Skipped, because ${missing} is not installed: ${context.task.name}\n`);
  context.skip(`${missing} is not installed`);
}

/** Puts the files in a new folder, and gives a way to run programs there. A warning fails as an error does. */
export function folderWith(files) {
  const cwd = mkdtempSync(join(tmpdir(), "apexbook-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return (program, ...args) => {
    const env = { ...process.env, LANG: "en_US.UTF-8", XDG_DATA_HOME: cwd, XDG_CONFIG_HOME: cwd, XDG_CACHE_HOME: cwd };
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd,
      env,
      encoding: "utf8",
      timeout: 25_000,
      maxBuffer: 1e8,
    });
    // Godot exits 0 after a script's error.
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  };
}

/** Runs `driver.gd` as the main loop, with no waiting between ticks. */
export function inGodot(files) {
  const run = folderWith({ "project.godot": "", "boxes.gd": driver("boxes.gd"), ...files });
  return rowsIn(run(GODOT, "--fixed-fps", "60", "--script", "driver.gd"));
}

/** The numbers on each line that a driver has marked with "=", among whatever else its runtime prints. */
export const rowsIn = (printed) => [...printed.matchAll(/^= (.*)$/gm)].map(([, row]) => row.split(" ").map(Number));

export const driver = (name) => readFileSync(new URL(`drivers/${name}`, import.meta.url), "utf8");
