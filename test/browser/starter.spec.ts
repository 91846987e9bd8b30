import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";
import { createServer, preview } from "vite";
import { setApex } from "./notebook-files.ts";

const PX = 40;
const loopback = { host: "127.0.0.1", port: 0 };

/** `root` is a copy of the starter game, with this checkout installed in it. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  root: async ({}, use) => {
    // Not under test-results, which Vite does not watch.
    const root = mkdtempSync(join(tmpdir(), "apexbook-"));
    cpSync("examples/starter", root, { recursive: true, filter: (path) => !/node_modules|dist/.test(path) });
    mkdirSync(join(root, "node_modules"));
    symlinkSync(resolve("."), join(root, "node_modules/apexbook"), "junction");
    symlinkSync(resolve("node_modules/vite"), join(root, "node_modules/vite"), "junction");
    await use(root);
    rmSync(root, { recursive: true });
  },
});

/** Where the white body is drawn, in tiles: the corner of its first pixel. */
const bodyOn = (page) =>
  page.locator("canvas").evaluate((canvas, px) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const index = new Uint32Array(data.buffer).indexOf(0xffffffff);
    return { x: (index % canvas.width) / px, y: Math.floor(index / canvas.width) / px };
  }, PX);

test("the starter game type-checks, builds and plays", async ({ page, root }) => {
  execFileSync(process.execPath, [resolve("node_modules/typescript/bin/tsc")], { cwd: root });
  execFileSync(process.execPath, [resolve("node_modules/vite/bin/vite.js"), "build"], { cwd: root });
  const server = await preview({ root, preview: loopback, logLevel: "silent" });
  await page.goto(server.resolvedUrls.local[0]);
  const status = page.locator("#status");
  await expect(status).toHaveText("4 HP · 4 ropes · coins: 0 · stand");

  await page.keyboard.down("ArrowRight");
  await expect.poll(async () => (await bodyOn(page)).x).toBeCloseTo(5.4, 1);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("e");
  // On the same tick, down would ask for the rope to be lowered instead.
  await expect(status).toContainText("3 ropes");
  await page.keyboard.down("ArrowDown");
  await expect(status).toHaveText("4 HP · 3 ropes · coins: 0 · crouch");
  await server.close();
});

test("the starter game dashes, collects coins, and draws slopes, springs and a lift that moves", async ({
  page,
  root,
}) => {
  const lines = ["lift 1,1 width 1 to 5,1 seconds 4", "pickup 4,3"];
  writeFileSync(
    join(root, "cave.txt"),
    `..........\n..........\n..........\nP.*..../\\S\n##########\n\n${lines.join("\n")}`,
  );
  const server = await createServer({ root, server: loopback, logLevel: "silent" });
  const coloursAt = (...points) =>
    page.locator("canvas").evaluate(
      (canvas, pixels) =>
        pixels.map(([x, y]) => canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3).join()),
      points.map((point) => point.map((tiles) => tiles * PX)),
    );
  const [air, rock, lift, spring, coin] = ["29,33,43", "86,96,120", "127,180,255", "255,159,90", "255,216,77"];
  try {
    await server.listen();
    await page.clock.install();
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator("#status")).toContainText("stand");
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("r");
    await page.clock.runFor(100);
    expect(await coloursAt([7.2, 3.2], [7.8, 3.5], [8.2, 3.5], [8.8, 3.2])).toEqual([air, rock, rock, air]);
    expect(await coloursAt([9.5, 3.5], [2.5, 3.5], [4.5, 3.5], [1.7, 1.1])).toEqual([spring, coin, coin, lift]);

    await page.keyboard.press("x");
    await page.clock.runFor(2000);
    await expect(page.locator("#status")).toContainText("coins: 2");
    expect(await coloursAt([2.5, 3.5], [4.5, 3.5], [1.7, 1.1], [3.7, 1.1])).toEqual([air, air, air, lift]);
  } finally {
    await server.close();
  }
});

test("a change in the workbench reaches the running starter game, which keeps its place", async ({
  page,
  context,
  root,
}) => {
  const command = spawn(process.execPath, [resolve("dist/cli/main.js"), "game.md", "--no-open", "--port", "0"], {
    cwd: root,
  });
  const server = await createServer({ root, server: loopback, logLevel: "silent" });
  try {
    const [line] = await once(createInterface(command.stdout), "line");
    await server.listen();
    await page.clock.install();
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator("#status")).toContainText("4 ropes");
    await page.keyboard.press("e");
    await expect(page.locator("#status")).toContainText("3 ropes");
    const rest = await bodyOn(page);

    const workbench = await context.newPage();
    await workbench.goto(/http:\S+/.exec(line)[0]);
    const updated = page.waitForEvent("console", (message) => message.text().includes("hot updated: /tuning.ts"));
    await setApex(workbench, "1.85", "hero");
    await updated;
    await workbench.close();
    expect(readFileSync(join(root, "tuning.ts"), "utf8")).toContain("jump_apex_held: 1.85,");

    // The page's clock is stepped, so that a busy machine cannot skip the frame of the peak.
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.down("Space");
    let top = rest.y;
    for (let frame = 0; frame < 16; frame++) {
      await page.clock.runFor(32);
      top = Math.min(top, (await bodyOn(page)).y);
    }
    expect(rest.y - top).toBeCloseTo(1.85, 1);
    await expect(page.locator("#status")).toContainText("3 ropes");
  } finally {
    command.kill();
    await server.close();
  }
});
