import { cell as fenced } from "../cells/notebooks.ts";
import { scrollTo } from "./at-rest.ts";
import { expect, blank as test } from "./fixtures.ts";
import {
  button,
  cell,
  dragBy,
  enter,
  field,
  openSource,
  roomTuning,
  savedText,
  slider,
  startWith,
} from "./workbench.ts";

const parts = {
  prose: "# Notes\n",
  base: fenced("tuning base", "gravity: 60 # heavy"),
  light: fenced("tuning light", "from: base"),
  arcs: fenced("plot arcs", "kind: jump_arcs\ntunings: [base, light]"),
};
const file = (...texts) => texts.join("\n");
const original = file(...Object.values(parts));

test.beforeEach(({ page }) => startWith(page, original));

test("controls and source are two views of one text", async ({ page }) => {
  const source = await openSource(page, "base");
  await dragBy(slider(page, "gravity", "base"), 40, 0);
  await page.mouse.up();
  await expect(source).toHaveText(`gravity: ${await field(page, "gravity", "base").inputValue()} # heavy`);
  await expect(source).not.toContainText("60");

  await source.fill("gravity: 45");
  await expect(field(page, "gravity", "light")).toHaveValue("45");
  await source.press("Control+z");
  await source.press("Control+z");
  await expect(source).toHaveText("gravity: 60 # heavy");
  await expect.poll(() => savedText(page)).toBe(original);
});

test("keys and their values are completed", async ({ page }) => {
  const source = await openSource(page, "light");
  await source.press("Enter");
  for (const [typed, offered] of [
    ["fall_pr", "fall_preset"],
    ["pri", "prince"],
  ]) {
    await source.pressSequentially(typed);
    await page.locator(".cm-tooltip-autocomplete").getByRole("option", { name: offered }).click();
  }
  await source.press("Shift+Enter");
  await expect(cell(page, "arcs")).toBeFocused();
  await expect.poll(() => savedText(page)).toContain("from: base\nfall_preset: prince\n```");
});

test("a mistake is marked on its line, while charts and room keep the last good tuning", async ({ page }) => {
  const source = await openSource(page, "base");
  await source.press("Enter");
  await page.keyboard.insertText("gravty: 4");
  await expect(cell(page, "base").getByRole("alert")).toHaveText(/Line 2: .*did you mean "gravity"/);
  await expect(source.locator(".cm-lintRange-error")).toHaveText("gravty: 4");
  await expect(page.getByRole("complementary")).toContainText("playing its last good version");
  await expect(button(page, "Export tuning.ts")).toBeDisabled();
  await scrollTo(cell(page, "arcs"));
  await expect(cell(page, "arcs").getByRole("alert")).toContainText('"base" has an error');
  await expect(cell(page, "arcs").locator(".curve")).toHaveCount(8);
  expect((await roomTuning(page)).gravity).toBe(60);
});

test("a rename follows its references, and a cycle is an error in its own cells", async ({ page }) => {
  const name = page.getByRole("textbox", { name: "Name of base" });
  await enter(name, "light");
  await expect(cell(page, "base").getByRole("alert")).toContainText("already named");
  await enter(name, "heavy");
  await expect(cell(page, "heavy")).toBeVisible();
  await expect.poll(() => savedText(page)).toBe(original.replaceAll("base", "heavy"));

  await (await openSource(page, "light")).fill("from: light");
  await expect(cell(page, "light").getByRole("alert")).toContainText("cycle");
  await expect(cell(page, "heavy").getByRole("alert")).toHaveCount(0);
});

test("cells are rearranged with Jupyter's keys, under one history", async ({ page }) => {
  const { prose, base, light, arcs } = parts;
  await field(page, "gravity", "base").press("Escape");
  for (const key of ["j", "Alt+ArrowDown", "k", "c", "k", "d", "d"]) await page.keyboard.press(key);
  await expect(cell(page, "arcs_2")).toBeFocused();
  await expect.poll(() => savedText(page)).toBe(file(prose, base, arcs.replace("plot arcs", "plot arcs_2"), light));
  for (let count = 0; count < 3; count++) await button(page, "Undo").click();
  await expect.poll(() => savedText(page)).toBe(original);
});

test("every cell that can be added works from the start", async ({ page }) => {
  const menu = page.getByRole("dialog", { name: "Add a cell" });
  const choices = menu.getByRole("group").getByRole("button").filter({ hasNotText: "from a file" });
  await button(page, "Add a cell").click();
  const titles = await choices.allTextContents();
  await page.keyboard.press("Escape");
  for (const [index, title] of titles.entries()) {
    await button(page, "Add a cell").click();
    await button(menu, title).click();
    const added = page.locator("apex-cell").nth(4 + index);
    await expect(added.locator(".prose, .body > *")).toBeVisible();
    await expect(added.locator("[aria-busy=true], .failure")).toHaveCount(0);
  }
  expect(titles).toEqual(expect.arrayContaining(["Text", "Tuning", "Room", "JavaScript", "Jump arcs"]));
});

test("a room cell is drawn as it is typed, and played", async ({ page }) => {
  await button(page, "Add a cell").click();
  await button(page.getByRole("dialog"), "Room").click();
  await (await openSource(page, "gap")).fill("P..\n###");
  await expect(cell(page, "gap")).toContainText("3 × 2 tiles");
  await button(page, "Play gap").click();
  await expect(page.getByRole("application", { name: /^Room: gap/ })).toBeFocused();
});

test("prose is edited in place, and what is typed stays text", async ({ page }) => {
  await page.getByRole("heading", { name: "Notes" }).dblclick();
  const source = page.getByRole("textbox", { name: "Source of this text" });
  const hostile = "# <img src=x onerror=alert(1)> **bold** [link](javascript:alert(1))";
  await source.fill(hostile);
  await source.press("Shift+Enter");
  await expect(source).toHaveCount(0);
  await expect(page.getByRole("heading")).toHaveText("<img src=x onerror=alert(1)> bold [link](javascript:alert(1))");
  await expect.poll(() => savedText(page)).toBe(original.replace("# Notes", hostile));
});

test("prose that would swallow the next cell is held back, and not lost", async ({ page }) => {
  await page.getByRole("heading", { name: "Notes" }).dblclick();
  const source = page.getByRole("textbox", { name: "Source of this text" });
  await source.fill("```sh");
  await source.press("Shift+Enter");
  await expect(page.getByRole("alert").filter({ hasText: "Not entered" })).toBeVisible();
  await expect(source).toHaveText("```sh");
  await expect.poll(() => savedText(page)).toBe(original);
});
