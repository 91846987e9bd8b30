import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { saveState } from "./notebook-files.ts";

const COMMAND = resolve(process.env.PAGE_DIR ?? "dist/page", "../cli/main.js");

export const game = (height) => `---
apexbook: 1
exports:
  - { path: src/tuning.json }
---
# Plongée

~~~tuning spelunky
jump_apex_held: ${height} # clears the reef
~~~
`;

/** The ways in which editors save. Each resolves once the file holds `text`. */
export const editors = {
  "renames into place"(path, text) {
    writeFileSync(`${path}~`, text);
    renameSync(`${path}~`, path);
  },
  async "truncates and writes"(path, text) {
    const file = openSync(path, "w");
    await setTimeout(250); // longer than the server waits for a file to be still
    writeFileSync(file, text);
    closeSync(file);
  },
  async "saves twice in quick succession"(path, text) {
    writeFileSync(path, `${text}\nNot formatted yet.`);
    await setTimeout(250); // long enough for the page to have taken the first
    writeFileSync(path, text);
  },
};

/** `folder` holds `files`, of which the real command serves game.md, and `page` has that open. */
export const test = base.extend({
  files: [{ "game.md": game(1.9) }, { option: true }],

  /** The arguments of a command that is run in the folder before it is served. */
  first: [undefined, { option: true }],

  folder: async ({ page, files, first }, use, { outputDir }) => {
    const at = (name = "game.md") => join(outputDir, name);
    let server: ChildProcess;
    const folder = {
      at,
      port: "0",
      /** In blocks of 512 bytes, for a disk that is nearly full. */
      largestFile: "unlimited",
      read: (name) => readFileSync(at(name), "utf8"),
      write(text, name) {
        mkdirSync(dirname(at(name)), { recursive: true });
        writeFileSync(at(name), text);
      },
      remove: () => rmSync(at()),
      exported: () => JSON.parse(folder.read("src/tuning.json")).tuning.jump_apex_held,
      run(...args) {
        const line = [process.execPath, COMMAND, ...args];
        const limit = ["sh", "-c", `ulimit -f ${folder.largestFile}; exec "$@"`, "sh"];
        const [program, ...rest] = folder.largestFile === "unlimited" ? line : [...limit, ...line];
        return spawn(program, rest, { cwd: outputDir, env: { ...process.env, XDG_STATE_HOME: at("state") } });
      },
      async serve(...file) {
        server = folder.run(...file, "--no-open", "--port", folder.port);
        const [line] = await once(createInterface(server.stdout), "line");
        [folder.address, folder.port] = /http:\S+:(\d+)\//.exec(line);
      },
      kill: () => server.kill("SIGKILL") && once(server, "exit"),
    };
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    for (const [name, text] of Object.entries(files)) folder.write(text, name);
    if (first) expect(await once(folder.run(...first.split(" ")), "exit")).toEqual([0, null]);
    try {
      await folder.serve("game.md");
      await page.goto(folder.address);
      await expect(saveState(page)).toHaveText("Saved on disk");
      // It loads once the page is quiet, and a server that is killed before then would get the blame.
      await page.evaluate(() => customElements.whenDefined("apex-check-status"));
      await use(folder);
    } finally {
      await folder.kill();
    }
    expect(errors).toEqual([]);
  },
});
