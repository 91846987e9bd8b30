import { centreOf, scrollTo } from "./at-rest.ts";
import { expect } from "./fixtures.ts";
import { bar, downloadFrom, pick } from "./notebook-files.ts";
import { linkTo } from "./notebooks.ts";

// The parts of the page, as its tests name them.

export const cell = (page, name) => page.locator(`apex-cell[data-name=${name}]`);
export const field = (page, label, name = "spelunky") =>
  cell(page, name).getByRole("spinbutton", { name: label, exact: true });
export const slider = (page, key, name = "spelunky") =>
  cell(page, name).locator(`[data-key=${key}]`).getByRole("slider");
export const measure = (page, key, name = "spelunky") => cell(page, name).locator(`[data-measure=${key}] .value`);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const tab = (page, title, name = "spelunky") => cell(page, name).getByRole("tab", { name: title, exact: true });
export const roomTuning = (page) => page.locator("apex-room").evaluate(({ tuning }) => tuning);
export const savedText = async (page) => (await downloadFrom(bar(page, "Save"))).text;

export async function enter(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

export async function openSource(page, name) {
  await button(cell(page, name), "Source").click();
  const source = page.getByRole("textbox", { name: `Source of ${name}` });
  await expect(source).toBeFocused();
  return source;
}

/** Takes a blank page straight to this notebook, by a link, so that no other is drawn first. */
export async function startWith(page, text) {
  await page.goto(`./${linkTo(text)}`);
  await expect(page.locator("apex-files")).toContainText("test.md");
}

/** Opens this notebook as a file, in place of the one on the page. */
export async function openNotebook(page, text) {
  await pick(page, "opened.md", text);
  await expect(page.locator("apex-files")).toContainText("opened.md");
}

/** Presses in the middle of `target` and moves by so many pixels, without letting go. */
export async function dragBy(target, right, down) {
  const { mouse } = target.page();
  await scrollTo(target);
  const { x, y } = await centreOf(target);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + right, y + down, { steps: 4 });
}
