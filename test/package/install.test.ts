import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

// Packing builds the package, so it is done in a copy, and the checkout's own dist is never touched.
const scratch = mkdtempSync(join(tmpdir(), "apexbook-"));
const clone = join(scratch, "clone");
const NOT_SOURCE = ["node_modules", "dist", ".git", "test", "test-results"];

const env = {
  ...process.env,
  NODE_ENV: undefined, // Vitest's would make Vite build a development page
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_loglevel: "error", // so that all that is on standard error is the command's
};
const run = async (cwd, file, ...args) => (await promisify(execFile)(file, args, { cwd, env })).stdout;
// With --no, npx fails sooner than fetch some other package of this name.
const NPX = ["--no", "--", "apexbook"];

beforeAll(async () => {
  cpSync(".", clone, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(".", path)) });
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((s) => ["-c", s]);
  await run(clone, "git", "init");
  await run(clone, "git", "add", ".");
  await run(clone, "git", ...settings, "commit", "--message", "The checkout as it stands");
});

afterAll(() => rmSync(scratch, { recursive: true }));

async function packed() {
  symlinkSync(resolve("node_modules"), join(clone, "node_modules"), "junction");
  const printed = await run(clone, "npm", "pack");
  return join(clone, printed.trim().split("\n").at(-1));
}

describe.each([
  ["npm pack", packed],
  ["a git URL", async () => `git+${pathToFileURL(clone)}`],
])("installed from %s", (origin, specifier) => {
  const game = join(scratch, `jeu à ${origin}`);
  const apexbook = (...args) => run(game, "npx", ...NPX, ...args);

  beforeAll(async () => {
    cpSync("test/package/game", game, { recursive: true });
    writeFileSync(join(game, "package.json"), '{ "private": true, "type": "module" }');
    writeFileSync(join(game, "game.md"), "```tuning high\njump_apex_held: 1.75\n```\n");
    await run(game, "npm", "install", await specifier());
  });

  test("the command solves a notebook", async () => {
    expect(JSON.parse(await apexbook("solve", "game.md", "--json")).apex_held).toBeCloseTo(1.75, 6);
  });

  test("bad input exits 2 with no stack trace", async () => {
    const stderr = "apexbook: gone.md: no such file or directory\n";
    await expect(apexbook("solve", "gone.md")).rejects.toMatchObject({ code: 2, stdout: "", stderr });
  });

  test("a reader that closes the pipe early gets no complaint", async () => {
    writeFileSync(join(game, "long.txt"), "20000 right");
    const args = [...NPX, "run", "--room", "walls", "--take", "long.txt", "--json"];
    const running = promisify(execFile)("npx", args, { cwd: game, env });
    running.child.stdout.once("data", () => running.child.stdout.destroy());
    expect((await running).stderr).toBe("");
  });

  test("the command starts a new notebook and serves the workbench on loopback", async () => {
    const server = spawn("npx", [...NPX, "new.md", "--port", "0", "--no-open"], {
      cwd: game,
      env,
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exited = once(server, "exit");
    onTestFinished(async () => {
      // The whole group, since npx runs the command as a child.
      if (server.exitCode === null) process.kill(-server.pid);
      await exited;
    });
    const [line] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
    expect(line).toMatch(/ http:\/\/127\.0\.0\.1:\d+\/$/);
    const address = line.split(" ").at(-1);

    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], address));
    expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
    expect(readFileSync(join(game, "new.md"), "utf8")).toContain("```tuning spelunky");
  });

  test("Node imports the library with none of its dependencies there, and finds just the documented names", async () => {
    const bare = join(scratch, `bare ${origin}`);
    for (const part of ["package.json", "dist"]) {
      const path = join("node_modules/apexbook", part);
      cpSync(join(game, path), join(bare, path), { recursive: true });
    }
    const script = 'import("apexbook").then((library) => console.log(Object.keys(library).join(" ")))';
    expect(await run(bare, process.execPath, "--eval", script)).toBe(
      "copy defaults parseRoom parseTake replay resolveTuning ropeAt solve start step thingsIn tileAt\n",
    );
  });

  test("a Vite game type-checks, builds, and jumps as high as the exported tuning says", async () => {
    await apexbook("export", "game.md", "--out", "tuning.ts");
    await run(game, process.execPath, resolve("node_modules/typescript/bin/tsc"));
    await run(game, process.execPath, resolve("node_modules/vite/bin/vite.js"), "build");
    expect(await run(game, process.execPath, "dist/game.js")).toBe("apex 1.7500\n");
  });
});
