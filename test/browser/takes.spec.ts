import { readFileSync } from "node:fs";
import { Graph } from "../../src/cells/graph/graph.ts";
import { stageTake } from "../../src/cells/kinds/take.ts";
import { parseNotebook } from "../../src/cells/notebook/file.ts";
import { Tape } from "../../src/sim/takes/tape.ts";
import { boxOf, scrollTo } from "./at-rest.ts";
import { expectAccessible } from "./axe.ts";
import { blank, brief, expect } from "./fixtures.ts";
import { button, cell, dragBy, enter, field, savedText, slider, startWith } from "./workbench.ts";
import { holdingWorker } from "./worker.ts";

const timeline = (page) => page.getByRole("region", { name: "Timeline" });
const scrubber = (page) => timeline(page).getByRole("slider", { name: "Tick" });
const onShow = (page) => page.getByRole("region", { name: "Take on show" });
const bodyOf = (page) => page.locator("apex-room").evaluate(({ sim }) => sim.body);

async function runAndJump(page) {
  await page.locator("apex-room canvas").focus();
  await page.keyboard.down("ArrowRight");
  await expect.poll(async () => (await bodyOf(page)).vx).toBeGreaterThan(5);
  await page.keyboard.press("Space", { delay: 200 });
  await page.keyboard.press("m");
  await page.keyboard.up("ArrowRight");
  await expect.poll(async () => (await bodyOf(page)).state).toBe("stand");
}

brief("a take recorded with real keys replays in Node to the same bits", async ({ page }) => {
  await runAndJump(page);
  await page.keyboard.press("p");
  const last = Number(await scrubber(page).getAttribute("max"));
  const seen = [];
  for (const tick of [last, Math.floor(last / 2), Math.floor(last / 4), 3]) {
    await scrubber(page).fill(String(tick));
    seen.push([tick, await bodyOf(page)]);
  }
  await expect(timeline(page).locator("[data-sign=jump], [data-sign=land], [data-sign=mark]")).toHaveCount(3);

  await button(timeline(page), "Keep").click();
  await expect(onShow(page)).toContainText("attempt");
  await expect(page.locator(".take-news")).toHaveCount(0);
  const saved = await savedText(page);
  expect(saved).toMatch(/```room calibration_copy[\s\S]*right jump\n[\s\S]*# mark/);
  const tape = Tape.of(new Graph(parseNotebook(saved)).consult((inputs) => stageTake("attempt", inputs)).value);
  expect(seen.map(([tick]) => [tick, tape.simAt(tick).body])).toEqual(seen);
});

brief("a run scrubs to what was seen after the tuning has changed, and keeping it warns", async ({ page }) => {
  await runAndJump(page);
  await scrubber(page).fill("30");
  const before = await bodyOf(page);
  await enter(field(page, "gravity"), "90");
  await button(timeline(page), "Step on").click();
  await button(timeline(page), "Step back").click();
  expect(await bodyOf(page)).toEqual(before);
  await button(timeline(page), "Keep").click();
  await expect(page.locator(".take-news")).toContainText("replays under one tuning");
});

blank("a watched take follows a slider, with its ghost, chart and windows", async ({ page }) => {
  await startWith(page, readFileSync("notebooks/takes.md", "utf8"));
  const windows = cell(page, "crossing").locator("tbody tr");
  await expect(windows).toHaveText([/267 ms/, /317 ms/]);
  await button(page, "Watch crossing").click();
  const outcomes = onShow(page).getByRole("listitem");
  await expect(outcomes).toHaveText([/light\s+goal at 1.95 s, unhurt/, /heavy\s+no goal/]);

  await dragBy(slider(page, "gravity", "light"), 100, 0);
  await expect(outcomes.first()).toContainText("no goal");
  await page.mouse.up();
  await page.keyboard.press("Control+z");
  await expect(outcomes.first()).toContainText("goal at");

  const chart = cell(page, "trace").locator(".drawing > svg");
  await scrollTo(chart);
  await chart.click();
  await expect(timeline(page)).toHaveAttribute("data-mode", "paused");
  await expect.poll(async () => Number(await scrubber(page).inputValue())).toBeGreaterThan(140);
  const cursorAt = async () => (await boxOf(cell(page, "trace").locator(".cursor"))).x;
  const middle = await cursorAt();
  await scrubber(page).fill("20");
  await expect.poll(cursorAt).toBeLessThan(middle - 200);
  await expectAccessible(page);

  await page.locator("apex-room canvas").press("ArrowLeft");
  await expect(timeline(page)).toHaveAttribute("data-mode", "live");
  await button(page, "Stop watching").click();
  await expect(page.getByRole("combobox", { name: "Room", exact: true })).toHaveValue("pillar");
});

/** The notebook of takes, with `crossing` drawn out by so many seconds of standing still. */
const drawnOut = (seconds) =>
  readFileSync("notebooks/takes.md", "utf8").replace(/(```take crossing[\s\S]*?\n)```/, `$1  ${seconds * 120}\n\`\`\``);

blank("a long take is replayed by the worker, and is shown as stale until that answers", async ({ page }) => {
  await startWith(page, drawnOut(600));
  const chart = cell(page, "trace").locator("apex-take-plot");
  await scrollTo(cell(page, "trace"));
  await expect(chart).toHaveAttribute("aria-busy", "false");
  const worker = await holdingWorker(page);
  await worker.hold();
  await button(page, "Watch crossing").click();
  const outcomes = onShow(page).getByRole("listitem");
  await expect(outcomes).toHaveText([/light\s+replaying…/, /heavy\s+replaying…/]);
  await worker.release();
  await expect(outcomes).toHaveText([/light\s+goal at 1.95 s, unhurt/, /heavy\s+no goal/]);
  await scrubber(page).fill("200");
  const before = await bodyOf(page);

  await worker.hold();
  await enter(field(page, "gravity", "light"), "120");
  await expect(outcomes.first()).toHaveText(/light\s+was: goal at 1.95 s/);
  await scrollTo(chart);
  await expect(chart).toHaveAttribute("aria-busy", "true");
  const curve = chart.locator(".curve").nth(1);
  await expect(curve).toHaveCSS("opacity", "0.3");
  const drawn = await curve.innerHTML();
  expect(await bodyOf(page)).toEqual(before);

  await worker.release();
  await expect(outcomes.first()).toHaveText(/light\s+no goal/);
  await expect(chart).toHaveAttribute("aria-busy", "false");
  await expect.poll(async () => (await curve.innerHTML()) !== drawn).toBe(true);
  await expect(scrubber(page)).toHaveValue("200");
  const staged = new Graph(parseNotebook(await savedText(page))).consult((inputs) => stageTake("crossing", inputs));
  expect(await bodyOf(page)).toEqual(Tape.of(staged.value).simAt(200).body);
});

blank("a short take does not wait for the worker", async ({ page }) => {
  await startWith(page, drawnOut(6));
  await (await holdingWorker(page)).hold();
  await button(page, "Watch crossing").click();
  await enter(field(page, "gravity", "light"), "120");
  await expect(onShow(page).getByRole("listitem").first()).toHaveText(/light\s+no goal/);
  await scrollTo(cell(page, "trace"));
  await expect(cell(page, "trace").locator("apex-take-plot")).toHaveAttribute("aria-busy", "false");
});
