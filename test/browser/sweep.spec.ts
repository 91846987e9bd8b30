import { centreOf, scrollTo } from "./at-rest.ts";
import { briefWith, expect } from "./fixtures.ts";
import { button, cell, dragBy, field, savedText } from "./workbench.ts";
import { holdingWorker } from "./worker.ts";

const test = briefWith("sweep");

const sweep = (page) => cell(page, "sweep").locator("apex-sweep");
const knob = (page) => sweep(page).getByRole("slider");
const choose = (page, name, label) => sweep(page).getByRole("combobox", { name }).selectOption({ label });

test.beforeEach(async ({ page }) => {
  await expect(page.locator(".body.unread")).toHaveCount(0);
  await scrollTo(sweep(page));
  await expect(sweep(page)).toHaveAttribute("aria-busy", "false");
});

test("a sweep draws its curve, and marks the current value with what it gives", async ({ page }) => {
  await expect(sweep(page).locator(".curve")).toHaveCount(1);
  await expect(knob(page)).toHaveAttribute("aria-valuetext", "50 tiles/s², giving 5.58 tiles");
});

test("a click, a key or a drag picks a value, each in one undo step", async ({ page }) => {
  const { x, y } = await centreOf(sweep(page).locator("svg text", { hasText: /^100$/ }));
  await page.mouse.click(x, y - 80);
  await expect(field(page, "gravity")).toHaveValue("100");
  expect((await centreOf(knob(page))).x).toBeCloseTo(x, -0.5);

  await knob(page).press("ArrowRight");
  await expect(knob(page)).toHaveAttribute("aria-valuenow", "101");
  await dragBy(knob(page), -400, 0);
  await page.mouse.up();
  await expect.poll(async () => Number(await knob(page).getAttribute("aria-valuenow"))).toBeLessThan(40);
  await button(page, "Undo").click();
  await expect(knob(page)).toHaveAttribute("aria-valuenow", "101");
});

test("the caption rewrites the cell, and the old curve stays, dimmed, until the new one arrives", async ({ page }) => {
  const worker = await holdingWorker(page);
  await worker.hold();
  await choose(page, "Measure", "Widest gap");
  await choose(page, "Constant", "coyote_time");
  await expect(sweep(page).locator(".curve")).toHaveCSS("opacity", "0.3");
  await expect(knob(page)).toHaveCount(0);

  await worker.release();
  await expect(knob(page)).toHaveAttribute("aria-valuetext", "0.08 s, giving 6 tiles");
  await expect(sweep(page).locator(".curve")).toHaveCSS("opacity", "1");
  await expect.poll(() => savedText(page)).toContain("measure: widest_gap\ngait: run\nconstant: coyote_time\n");
});
