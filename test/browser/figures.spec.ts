import { csvParse } from "d3";
import { atRest, centreOf, scrollTo } from "./at-rest.ts";
import { blank, briefWith, expect, test } from "./fixtures.ts";
import { downloadFrom } from "./notebook-files.ts";
import { excerpt } from "./notebooks.ts";
import { button, cell, dragBy, enter, field, savedText, startWith } from "./workbench.ts";

const brief = briefWith("arcs");

const apexHandle = (page, press) => page.getByRole("slider", { name: `Apex of spelunky's ${press} jump at a run` });
const row = (page, name, heading) =>
  cell(page, name)
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: heading, exact: true }) });

brief("the arcs are at true aspect, and dragging an apex sets its height", async ({ page }) => {
  const [held, tap] = [await centreOf(apexHandle(page, "held")), await centreOf(apexHandle(page, "tapped"))];
  const tilePx = (tap.y - held.y) / 0.8;
  // The held apex comes after 0.3 s and the tap's after 0.175 s, at 10 tiles a second.
  expect((held.x - tap.x) / 1.25).toBeCloseTo(tilePx, 0);

  await dragBy(apexHandle(page, "held"), 0, -0.2 * tilePx);
  await expect(field(page, "jump_apex_held")).toHaveValue("1.8");
  expect((await centreOf(apexHandle(page, "held"))).y).toBeCloseTo(held.y - 0.2 * tilePx, 0);
  await page.mouse.up();
  await page.keyboard.press("ArrowDown");
  await expect(field(page, "jump_apex_held")).toHaveValue("1.75");
});

brief("the ledges say how a jump gets onto them", async ({ page }) => {
  const verdicts = cell(page, "arcs").getByText(/^(hop|grab|too high)$/);
  await expect(verdicts).toHaveText(["hop", "grab", "too high"]);
  await enter(field(page, "jump_hold_time"), "0.5");
  await enter(field(page, "jump_apex_held"), "2.1");
  await expect(verdicts).toHaveText(["hop", "hop", "grab"]);
});

for (const [name, says] of Object.entries({
  height: /up after [\d.]+ s/,
  hold: /peaks at [\d.]+ tiles/,
  tiers: /\d+ tiles: (free|\d HP|death)/,
  fall: /tiles in [\d.]+ s/,
})) {
  blank(`pointing at the ${name} chart gives its values`, async ({ page }) => {
    await startWith(page, excerpt(name));
    const curve = cell(page, name).locator(".curve path").last();
    await expect(page.locator(".body.unread")).toHaveCount(0);
    await scrollTo(curve);
    const { x, y } = await atRest(curve, (path) => {
      if (!path.isConnected) return undefined;
      const { x, y } = path.getPointAtLength(path.getTotalLength() / 4).matrixTransform(path.getScreenCTM());
      return { x, y };
    });
    await page.mouse.move(x, y);
    await expect(cell(page, name).getByText(says)).toBeVisible();
  });
}

test("the presets are compared in the charts and tables, and any tuning can be", async ({ page }) => {
  await expect(cell(page, "tiers").locator(".curve path")).toHaveCount(6);
  await expect(row(page, "pits", "8 tiles").getByRole("cell")).toHaveText([
    "1 HP",
    "1 HP",
    "free",
    "2 HP",
    "2 HP",
    "1 HP",
  ]);
  await expect(cell(page, "differences").getByRole("rowheader")).toHaveText(["fall_preset", "fall_tiers"]);

  await button(cell(page, "prince"), "Duplicate prince").click();
  await cell(page, "prince_2").getByRole("tab", { name: "jump" }).click();
  await enter(field(page, "gravity", "prince_2"), "60");
  await page.getByLabel("Add a tuning to differences").selectOption("prince_2");
  await button(page, "Take spelunky out of differences").click();
  await expect(cell(page, "differences").locator("tbody tr")).toHaveText([/gravity\s*50 tiles\/s²\s*60 tiles\/s²/]);
  await expect.poll(() => savedText(page)).toContain("kind: differences\ntunings: [prince, prince_2]");
});

test("the fall table scrolls to its last tick", async ({ page }) => {
  const rows = cell(page, "fall_table").getByRole("group");
  await scrollTo(rows);
  const count = Number(await rows.getByRole("table").getAttribute("aria-rowcount"));
  await rows.press("End");
  await expect(row(page, "fall_table", String(count - 2))).toContainText(/28\.\d+\s*death/);
});

brief("a chart saves as an SVG that stands alone, and its data as CSV", async ({ page }) => {
  const csv = await downloadFrom(button(page, "Save arcs as CSV"));
  const heights = csvParse(csv.text).map((point) => Number(point["height (tiles)"]));
  expect(csv.name).toBe("arcs.csv");
  expect(Math.max(...heights)).toBeCloseTo(1.6, 6);

  const { text } = await downloadFrom(button(page, "Save arcs as SVG"));
  expect(text).not.toMatch(/var\(--(panel|ink|tuning)|light-dark/);
  await page.goto(`data:image/svg+xml,${encodeURIComponent(text)}`);
  for (const words of ["Jump arcs", "spelunky", "prince", "run", "held 1.60"]) {
    await expect(page.getByText(words, { exact: true })).toBeInViewport();
  }
});
