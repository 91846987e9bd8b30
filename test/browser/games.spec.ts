import { readFileSync } from "node:fs";
import { games } from "../../src/cells/games/games.ts";
import { csvOf, jumpsOf } from "../cells/fit/fitting.ts";
import { expectAccessible } from "./axe.ts";
import { briefWith, expect, test } from "./fixtures.ts";
import { downloadFrom, pick } from "./notebook-files.ts";
import { button, cell, enter, field, roomTuning, savedText, tab } from "./workbench.ts";

const brief = briefWith("arcs");

brief("a style hides the controls that it does not use, and still meets both heights", async ({ page }) => {
  await tab(page, "style").click();
  await expect(field(page, "apex_hang_gravity")).toHaveCount(0);
  await enter(field(page, "apex_hang_speed"), "2");
  await expect(field(page, "apex_hang_gravity")).toBeVisible();
  await cell(page, "spelunky").getByLabel("jump_hold_mode", { exact: true }).selectOption("cut");
  await tab(page, "jump").click();
  await expect(field(page, "gravity")).toBeVisible();
  await expect(field(page, "jump_hold_time")).toHaveCount(0);
  await expect(cell(page, "arcs")).toContainText("held 1.60");
});

test("a game is laid over a chart, in tiles or in body heights, and started from in one click", async ({ page }) => {
  const arcs = cell(page, "arcs");
  await arcs.getByLabel("Add a tuning to arcs").selectOption("celeste");
  await expect(arcs).toContainText("held 3.34");
  await button(arcs, "Show arcs in body heights").click();
  await expect(arcs).toContainText("held 2.43");
  expect((await downloadFrom(button(arcs, "Save arcs as CSV"))).text).toContain("height (body heights)");

  await button(page, "Games").click();
  await expect(page.getByRole("dialog")).toContainText("Not matched: climbing");
  await expectAccessible(page, ".files-dialog");
  await button(page, "Start from Celeste").click();
  await expect(cell(page, "like_celeste")).toBeInViewport();
  await expect.poll(() => roomTuning(page)).toEqual(games.celeste);
  await expect.poll(() => savedText(page)).toContain("github.com/NoelFB/Celeste");

  await button(page, "Games").click();
  await button(page, "See them side by side").click();
  await expect(page.locator("apex-files")).toContainText("real-games.md");
  await cell(page, "speed").focus();
  await expect(cell(page, "speed").locator(".curve")).toHaveCount(18);
});

test("a file of heights is fitted, drawn with its worst error, and becomes a tuning", async ({ page }) => {
  const csv = csvOf(jumpsOf(games.celeste, (height) => height * 8));
  await pick(page, "jump.csv", `My jump\n${csv.replaceAll(",", ";").replaceAll(".", ",")}`);
  const dialog = page.getByRole("dialog", { name: "Fit a jump" });
  await expect(dialog.getByRole("alert")).toContainText("check the tile size");
  await expect(button(dialog, "Add as a tuning")).toBeDisabled();

  await dialog.getByLabel("Pixels to a tile").fill("8");
  await expect(dialog).toContainText("Worst error 0.000 tiles", { timeout: 30_000 });
  await expect(dialog.locator(".curve")).toHaveCount(3);
  await expectAccessible(page, "apex-fit");
  await button(dialog, "Add as a tuning").click();
  await expect(cell(page, "fitted")).toBeInViewport();
  await expect
    .poll(() => roomTuning(page))
    .toMatchObject({ jump_hold_mode: "constant", gravity: 112.5, apex_hang_speed: 5 });
});

test("a fit says what it took for the ground, and changes tick_rate only in plain sight", async ({ page }) => {
  await pick(page, "jump.csv", readFileSync("test/fixtures/cases/fit-ground-below-zero.csv"));
  const dialog = page.getByRole("dialog", { name: "Fit a jump" });
  const shown = (key) => dialog.locator(`dt:has(:text-is("${key}")) + dd`);
  await dialog.getByLabel("Pixels to a tile").fill("16");
  await expect(dialog).toContainText("The ground is taken to be at -10", { timeout: 30_000 });
  await expect(shown("jump_apex_held")).toHaveText("2 tiles");
  await expect(shown("tick_rate")).toContainText("60");
  await button(dialog, "Add as a tuning").click();
  await expect
    .poll(() => savedText(page))
    .toContain("# It ticks 60 times a second, like the frames, where spelunky has 120.");

  await button(page, "Play spelunky").click();
  await button(page, "Games").click();
  await button(page, "Fit any other jump…").click();
  await dialog.getByLabel("The ground is at").fill("-10");
  await dialog.getByLabel("Change tick_rate from 120 to 60").uncheck({ timeout: 30_000 });
  await expect(shown("tick_rate")).toContainText("120", { timeout: 30_000 });
  await expect(dialog).not.toContainText("The ground is taken");
  await button(dialog, "Add as a tuning").click();
  await expect(cell(page, "fitted_2")).toBeInViewport();
  await expect.poll(() => roomTuning(page)).toMatchObject({ tick_rate: 120, jump_apex_held: expect.closeTo(2, 1) });
});
