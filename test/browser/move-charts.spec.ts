import { csvParse } from "d3";
import { centreOf } from "./at-rest.ts";
import { blank, expect } from "./fixtures.ts";
import { downloadFrom } from "./notebook-files.ts";
import { button, cell, dragBy, measure, savedText, slider, startWith, tab } from "./workbench.ts";

const fenced = (head, text) => `\`\`\`${head}\n${text}\n\`\`\`\n\n`;
const hero = (constants) => fenced("tuning hero", constants);
const plot = (kind, tunings = "hero") => fenced("plot chart", `kind: ${kind}\ntunings: [${tunings}]`);
const handle = (page, name) => page.getByRole("slider", { name });
const switchOn = (page, move) => page.getByLabel("Add a move to hero").selectOption(move);
const notes = (page) => cell(page, "chart").locator(".notes");

blank("switching a move on brings its band, and its values in the panel, the table and js cells", async ({ page }) => {
  const others =
    fenced("table solved", "kind: solution") +
    fenced("js height", 'derived(hero).air_jump_height?.toFixed(2) ?? "off"');
  await startWith(page, hero("gravity: 50") + plot("reach_envelope") + others);
  await button(page, "Run the code").click();
  await expect(cell(page, "chart").locator(".band")).toHaveCount(2);
  await expect(cell(page, "solved")).toContainText("Mantle time");
  await expect(page.getByText("Air jump height")).toHaveCount(0);

  await switchOn(page, "Air jump");
  await expect(notes(page)).toContainText("with air jump: 11.0 across, 3.2 up");
  await expect(measure(page, "air_jump_height", "hero")).toHaveText("1.600");
  await expect(cell(page, "solved").getByRole("row", { name: "Widest gap" })).toContainText("12 tiles");
  await expect(cell(page, "height")).toContainText("1.60");
  await expect(page.getByText("Dash speed")).toHaveCount(0);
});

blank(
  "dragging the end of the dash lengthens it in one undo step, and keys move an air jump that is auto",
  async ({ page }) => {
    await startWith(page, plot("reach_envelope") + hero("air_jumps: 1\ndash_count: 1"));
    const dash = handle(page, "Length of hero's dash");
    const from = await centreOf(dash);
    await dragBy(dash, 40, 0);
    await expect.poll(async () => Math.abs((await centreOf(dash)).x - from.x - 40)).toBeLessThan(6);
    await page.mouse.up();
    await expect.poll(() => savedText(page)).toMatch(/dash_distance: [56]/);
    await page.keyboard.press("ControlOrMeta+z");
    await expect(dash).toHaveAttribute("aria-valuetext", "4.50 tiles");

    await handle(page, "Height of hero's air jump").press("ArrowUp");
    await expect.poll(() => savedText(page)).toContain("air_jump_apex: 1.65");
  },
);

blank("the wall chart says how to switch the move on, and then whether one wall can be climbed", async ({ page }) => {
  await startWith(page, plot("wall_jumps") + hero("gravity: 50"));
  await expect(notes(page)).toContainText(/The wall jump is off.*\+ Move/);
  await switchOn(page, "Wall jump");
  await expect(notes(page)).toContainText("One wall can be climbed");
  await expect(measure(page, "highest_ledge", "hero")).toHaveText("no limit");

  await dragBy(handle(page, "Kick of hero's wall jump"), -130, 0);
  await expect(notes(page)).toContainText("One wall cannot be climbed");
  await page.mouse.up();
  await expect(measure(page, "climbs_one_wall", "hero")).toHaveText("no");
});

blank("the kick's handle stays under the pointer, however far the later jumps move", async ({ page }) => {
  await startWith(page, plot("wall_jumps") + hero("wall_jump: true\nwall_jump_kick: 14"));
  const kick = handle(page, "Kick of hero's wall jump");
  const from = await centreOf(kick);
  await dragBy(kick, 120, 0);
  await expect(notes(page)).toContainText("One wall can be climbed");
  const to = await centreOf(kick);
  expect(to.y).toBeCloseTo(from.y, 0);
  expect(Math.abs(to.x - from.x - 120)).toBeLessThan(20);
});

blank("a new envelope shades the tuning in play, and only that one has swatches", async ({ page }) => {
  await startWith(page, hero("gravity: 50") + fenced("tuning dasher", "dash_count: 1"));
  await button(page, "Play dasher").click();
  await button(page, "Add a cell").click();
  await button(page.getByRole("dialog"), "Reach envelope").click();
  await expect.poll(() => savedText(page)).toContain("tunings: [dasher, hero]");
  await expect(cell(page, "reach_envelope").locator(".band")).toHaveCount(3);
  await expect(cell(page, "reach_envelope").locator(".notes path")).toHaveCount(3);
});

blank("both charts are in the menu, and one of a real game saves with its verdict", async ({ page }) => {
  await startWith(page, plot("wall_jumps", "celeste") + hero("dash_count: 1"));
  await button(page, "Add a cell").click();
  await expect(button(page.getByRole("dialog"), "Wall jumps")).toBeVisible();
  await button(page.getByRole("dialog"), "Reach envelope").click();
  const csv = await downloadFrom(button(page, "Save reach_envelope as CSV"));
  expect([...new Set(csvParse(csv.text).map(({ band }) => band))]).toEqual(["jump", "run", "dash"]);

  const { text } = await downloadFrom(button(page, "Save chart as SVG"));
  expect(text).not.toMatch(/var\(--(panel|ink|tuning)|light-dark|NaN/);
  await page.goto(`data:image/svg+xml,${encodeURIComponent(text)}`);
  await expect(page.getByText("One wall cannot be climbed:")).toBeInViewport();
  await expect(page.getByText("The widest shaft that can is 9 tiles.")).toBeInViewport();
});

blank("the widest gap catches up with a drag that pauses, before it is let go", async ({ page }) => {
  await startWith(page, hero("dash_count: 1"));
  await tab(page, "dash", "hero").click();
  const gap = measure(page, "widest_gap", "hero");
  const before = Number(await gap.textContent());
  await dragBy(slider(page, "dash_distance", "hero"), 80, 0);
  await expect.poll(async () => Number(await gap.textContent())).toBeGreaterThan(before + 2);
  await expect(cell(page, "hero").locator("[aria-busy=true]")).toHaveCount(0);
});
