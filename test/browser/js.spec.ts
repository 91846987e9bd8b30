import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { constants } from "../../src/sim/tuning/constants.ts";
import { scrollTo } from "./at-rest.ts";
import { expectAccessible } from "./axe.ts";
import { blank, brief, expect as soon, test } from "./fixtures.ts";
import { pick, setApex } from "./notebook-files.ts";
import { startWith } from "./workbench.ts";

// The sandbox takes a while to start on a busy machine, and a runaway cell is given seconds.
const expect = soon.configure({ timeout: 40_000 });
blank.slow();

const cell = (page, name) => page.locator(`apex-cell[data-name=${name}]`);
const valueIn = (page, name) => page.getByRole("group", { name: `Value of ${name}`, exact: true });
const errorIn = (page, name) => cell(page, name).getByRole("alert");
const agreeButton = (page) => page.getByRole("button", { name: "Run the code" });
const simOf = (page) => page.locator("apex-room").evaluate(({ sim }) => ({ tick: sim.tick, x: sim.body.x }));

const fenced = (cells) => Object.entries(cells).map(([name, code]) => `~~~js ${name}\n${code}\n~~~\n`);
const notebookOf = (...parts) => ["~~~tuning spelunky\n~~~\n", ...parts].join("\n");
const arrive = (page, cells) => pick(page, "code.md", notebookOf(...fenced(cells)));

async function run(page, cells) {
  await startWith(page, notebookOf(...fenced(cells)));
  await agreeButton(page).click();
}

async function rewrite(page, name, code) {
  await scrollTo(cell(page, name));
  const source = page.getByRole("textbox", { name: `Source of ${name}`, exact: true });
  await source.fill(code);
  await source.press("Shift+Enter");
}

/** The brightness, from 0 to 255, of the middle of an element as it is painted. */
async function brightness(locator) {
  const picture = (await locator.screenshot()).toString("base64");
  return locator.page().evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const [red, green, blue] = context.getImageData(image.width / 2, image.height / 2, 1, 1).data;
    return (red + green + blue) / 3;
  }, picture);
}

test("code that arrives in a file waits for a yes, and the next file asks again", async ({ page }) => {
  await expect(agreeButton(page)).toBeHidden();
  await arrive(page, { answer: "6 * 7" });
  await expect(cell(page, "answer")).toContainText("Not run yet");
  await setApex(page, "1.7");
  await expect(page.locator("iframe")).toHaveCount(0);

  await agreeButton(page).click();
  await expect(valueIn(page, "answer")).toHaveText("42");
  await expect(agreeButton(page)).toBeHidden();

  await arrive(page, { answer: "6 * 8" });
  await expect(cell(page, "answer")).toContainText("Not run yet");
  await expect(page.locator("iframe")).toHaveCount(0);
  await page.reload();
  await expect(agreeButton(page)).toBeVisible();
});

blank("a value follows a slider before it is let go, through another cell's function", async ({ page }) => {
  await run(page, { double: "twice(spelunky.jump_apex_held)", twice: "(n) => 2 * n" });
  await expect(valueIn(page, "double")).toHaveText("3.2");
  const slider = page.getByRole("slider", { name: constants.jump_apex_held.meaning });
  await slider.evaluate((input) => {
    for (const value of [1.2, 1.3, 1.5]) {
      input.value = value;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  await scrollTo(cell(page, "double"));
  await expect(valueIn(page, "double")).toHaveText("3");
});

blank("a mistake shows on its line, and goes when it is mended", async ({ page }) => {
  await run(page, { sum: "const a = null;\na.b" });
  await expect(errorIn(page, "sum")).toContainText("Line 2: TypeError");
  await rewrite(page, "sum", "1 + spelunki");
  await expect(errorIn(page, "sum")).toContainText('did you mean "spelunky"?');
  await rewrite(page, "sum", "1 + spelunky.hp");
  await expect(valueIn(page, "sum")).toHaveText("5");
  await expect(errorIn(page, "sum")).toBeHidden();
});

blank("a long list is a short table, and markup in any value stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await run(page, { rows: `d3.range(5000).map((n) => ({ n, third: n / 3, note: "${markup}" }))`, word: `"${markup}"` });
  const rows = valueIn(page, "rows").getByRole("row");
  await expect(rows).toHaveCount(201);
  await expect(rows.nth(2).getByRole("cell")).toHaveText(["1", "0.3333", markup]);
  await expect(cell(page, "rows")).toContainText("first 200 of 5,000 rows");
  await expect(valueIn(page, "word")).toHaveText(markup);
  await expect(page.locator("apex-js img")).toHaveCount(0);
  await expectAccessible(page, "apex-js");
});

blank("a chart draws with its legend, in ink that suits a light or a dark page", async ({ page }) => {
  await run(page, {
    chart: `Plot.plot({
      title: "Ink & <paper>", height: 120, color: { legend: true },
      marks: [Plot.dot([0, 1], { x: (n) => n, fill: (n) => n }), Plot.frame({ fill: "currentColor" })],
    })`,
  });
  const images = page.getByRole("img", { name: "Ink & <paper>" }).locator("img");
  await expect.poll(() => images.evaluateAll((all) => all.map(({ naturalWidth }) => naturalWidth))).toEqual([240, 640]);
  expect(await images.first().getAttribute("src")).toContain(encodeURIComponent("data:image/png"));
  await expect.poll(() => brightness(images.last())).toBeLessThan(60);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => brightness(images.last())).toBeGreaterThan(200);
});

blank("a generated room is played, and play goes on when an edit leaves it the same", async ({ page }) => {
  await run(page, { level: "'P' + '.'.repeat(spelunky.hp) + '\\n' + '#'.repeat(spelunky.hp + 1)" });
  await page.getByRole("button", { name: "Play level" }).click();
  await expect(page.getByRole("combobox", { name: "Room" })).toHaveValue("level");
  await page.getByRole("application", { name: /^Room/ }).click();
  await page.keyboard.down("d");
  // The far wall of a room 5 tiles wide.
  await expect.poll(async () => Math.ceil((await simOf(page)).x)).toBe(5);
  await page.keyboard.up("d");

  await setApex(page, "1.7");
  await expect(cell(page, "level").locator("apex-js > [aria-busy=false]")).toContainText("5 × 2 tiles");
  expect((await simOf(page)).x).toBeGreaterThan(4);
});

blank("the manual's examples make a chart and a room", async ({ page }) => {
  const [, examples] = /````markdown\n(.*?)````/s.exec(readFileSync("docs/js-cells.md", "utf8"));
  await startWith(page, notebookOf(examples));
  await agreeButton(page).click();
  await expect(page.getByRole("img", { name: "Chart of air_time" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Play steps" })).toBeVisible();
});

blank("an endless loop is stopped while the room plays on, and stays off until it is edited", async ({ page }) => {
  await run(page, { twice: "(n) => 2 * n", wild: "spelunky; 1", calm: "twice(spelunky.jump_apex_held)" });
  await expect(valueIn(page, "calm")).toHaveText("3.2");
  // Ticks played while the loop runs, counted in the page so that a slow test cannot miss them.
  await page.evaluate(() => {
    window.ticksWhileBusy = new Set();
    setInterval(() => {
      if (!document.querySelector("[data-name=wild] [aria-busy=true]")) return;
      const canvas = document.querySelector("apex-room canvas");
      canvas.focus({ preventScroll: true });
      window.ticksWhileBusy.add(document.querySelector("apex-room").sim.tick);
    }, 100);
  });
  await rewrite(page, "wild", "while (spelunky);");
  await expect(errorIn(page, "wild")).toContainText("stopped after 5 seconds");
  expect(await page.evaluate(() => window.ticksWhileBusy.size)).toBeGreaterThan(10);

  await setApex(page, "1.5");
  await expect(valueIn(page, "calm")).toHaveText("3");
  await expect(errorIn(page, "wild")).toContainText("stays off");
  await rewrite(page, "wild", "'tamed'");
  await expect(valueIn(page, "wild")).toHaveText("tamed");
  await expect(page.locator("iframe")).toHaveCount(1);
});

blank("a loop that a cell leaves on a timer never starts", async ({ page }) => {
  await run(page, {
    sly: "setTimeout(() => { for (;;); }, 2000); 'done'",
    patient: "sly; await new Promise((resolve) => setTimeout(resolve, 2100)); 'fine'",
  });
  await expect(valueIn(page, "patient")).toHaveText("fine");
});

blank.describe(() => {
  blank.use({ expectedErrors: /Content Security Policy/ });

  blank("code can reach neither storage nor the network, though the page can", async ({ page }) => {
    const requests = [];
    const server = createServer(({ url }, response) => {
      requests.push(url);
      response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" }).end();
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const address = `http://127.0.0.1:${server.address().port}`;
    try {
      const attempts = {
        fetch: `globalThis.fetch("${address}/fetch")`,
        request: `{ const request = new globalThis.XMLHttpRequest(); request.open("GET", "${address}/xhr", false); request.send(); }`,
        script: `importScripts("${address}/script")`,
        module: `import("${address}/module")`,
        socket: `new Promise((onopen, onerror) => Object.assign(new globalThis.WebSocket("${address}/socket"), { onopen, onerror }))`,
        local: "globalThis.localStorage.length",
        database: "globalThis.indexedDB.open('apexbook')",
        cache: "globalThis.caches.keys()",
        files: "globalThis.navigator.storage.getDirectory()",
      };
      const tries = Object.entries(attempts).map(([way, code]) => `["${way}", async () => ${code}]`);
      await run(page, {
        reached: `const open = [];
          for (const [way, attempt] of [["nothing", async () => 1], ${tries.join(",\n")}]) await attempt().then(() => open.push(way), () => {});
          open.join()`,
        picture: `Plot.image([0], { src: "${address}/image", frameAnchor: "middle" })`,
      });
      await expect(valueIn(page, "reached")).toHaveText("nothing");
      await scrollTo(cell(page, "picture"));
      await expect(cell(page, "picture").locator("apex-js img")).toHaveJSProperty("naturalWidth", 640);
      await page.evaluate((url) => fetch(url).then(() => {}), `${address}/page`);
      expect(requests).toEqual(["/page"]);
    } finally {
      server.close();
      server.closeAllConnections();
    }
  });
});

brief.describe(() => {
  brief.use({ serviceWorkers: "allow" });

  brief("code runs offline, even for the first time", async ({ page, context }) => {
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await context.setOffline(true);
    await page.reload();
    await arrive(page, { answer: "d3.sum([40, 2])" });
    await agreeButton(page).click();
    await expect(valueIn(page, "answer")).toHaveText("42");
  });
});
