import { expect, blank as test } from "./fixtures.ts";
import { apex, banners, bar, saveState } from "./notebook-files.ts";
import { button, cell, openSource, savedText, startWith } from "./workbench.ts";

const text = "Words.\n\n```lua\nx = 1\n```\n\n```tuning spelunky\nhp: 3\n```\n";
const prose = (page) => page.locator("apex-cell[data-kind=prose]");
const source = (page) => page.getByRole("textbox", { name: "Source of this text" });

test.beforeEach(async ({ page }) => {
  await startWith(page, text);
  await expect(saveState(page)).toHaveText("Saved in this browser");
});

async function typeProse(page, words) {
  await prose(page).getByText("Words.").dblclick();
  await expect(source(page)).toBeFocused();
  await page.keyboard.type(words);
}

test("typing in a text cell that holds a code fence is saved like any other", async ({ page }) => {
  await typeProse(page, "\nMore.");
  await expect(saveState(page)).toHaveText("Saved in this browser");
  await page.reload();
  await expect(prose(page)).toContainText("More.");
});

test("a key that is half typed, and a number that is not entered, outlast a reload at once", async ({ page }) => {
  await openSource(page, "spelunky");
  await page.keyboard.type("\ngrav");
  await expect(saveState(page)).toHaveText("Editing…");
  await page.reload();
  await expect.poll(() => savedText(page)).toBe(text.replace("hp: 3", "hp: 3\ngrav"));

  await (await openSource(page, "spelunky")).fill("hp: 3");
  await apex(page).fill("1.75");
  await page.reload();
  await expect(apex(page)).toHaveValue("1.75");
});

test("text that cannot be entered is never called saved, and outlasts a reload and another notebook", async ({
  page,
}) => {
  await typeProse(page, "\n```open");
  await expect(saveState(page)).toHaveText("Text not entered");
  await cell(page, "spelunky").focus();
  await expect(prose(page).getByRole("alert")).toContainText("Not entered: that would leave a ``` fence");
  await page.reload();
  await expect(source(page)).toContainText("```open");
  await expect(saveState(page)).toHaveText("Text not entered");

  await bar(page, "New").click();
  await expect(saveState(page)).toHaveText("Saved in this browser");
  await bar(page, "untitled.md").click();
  await page.getByRole("dialog").getByText("test.md").click();
  await expect(source(page)).toContainText("```open");

  await button(prose(page), "Discard").click();
  await expect(saveState(page)).toHaveText("Saved in this browser");
  await page.reload();
  await expect(prose(page)).toContainText("Words.");
  await expect(source(page)).toHaveCount(0);
});

test("a fence that is nearly a cell is named with its line, until it is mended", async ({ page }) => {
  await typeProse(page, "\n```check\n```");
  await expect(banners(page)).toContainText("test.md:6: this is not read as a cell: it needs a name");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(banners(page)).toHaveCount(0);
});
