import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { preview } from "vite";
import { expectAccessible } from "./axe.ts";
import { brief, expect, test } from "./fixtures.ts";
import { apex, banners, bar, dialog, downloadFrom, pick, saveState, setApex } from "./notebook-files.ts";

const diver = "---\napexbook: 1\n---\n# Plongée\n\n```tuning diver\njump_apex_held: 1.9 # clears the reef\n```\n";
const withCode = `${diver}\n\`\`\`js answer\n6 * 7 + " fathoms"\n\`\`\`\n`;
const fixture = (name) => readFileSync(`test/fixtures/v1/${name}`, "utf8").trim();

async function newTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 2 ** 22, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
}

test("an edit survives a reload, and two tabs follow each other", async ({ page, site }) => {
  await setApex(page, "1.7");
  await page.reload();
  await expect(apex(page)).toHaveValue("1.7");

  const tab = await newTab(page, site);
  await expect(apex(tab)).toHaveValue("1.7");
  await setApex(tab, "1.8");
  await expect(apex(page)).toHaveValue("1.8");
  await setApex(page, "1.5");
  await expect(apex(tab)).toHaveValue("1.5");
  await expect(saveState(page)).toHaveText("Saved in this browser");
});

test("each tab keeps its own notebook through a reload", async ({ page, site }) => {
  const tab = await newTab(page, site);
  await pick(tab, "diver.md", diver);
  await expect(apex(tab, "diver")).toHaveValue("1.9");
  await page.reload();
  await expect(apex(page)).toHaveValue("1.6");
  await tab.reload();
  await expect(apex(tab, "diver")).toHaveValue("1.9");
});

brief("a picked file saves with the very same bytes, and an edit changes only its value", async ({ page }) => {
  const typed = `\uFEFF${diver.replaceAll("\n", "\r\n")}\r\nNo final newline  `;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), bar(page, "Open").click()]);
  await chooser.setFiles({ name: "my dive.md", mimeType: "text/markdown", buffer: Buffer.from(typed) });
  await expect(apex(page, "diver")).toHaveValue("1.9");
  await page.reload();
  expect(await downloadFrom(bar(page, "Save"))).toEqual({ name: "my dive.md", text: typed });
  await setApex(page, "1.7", "diver");
  expect((await downloadFrom(bar(page, "Save"))).text).toBe(typed.replace("1.9", "1.7"));
});

brief("Ctrl-S saves a file with the words that were just typed", async ({ page }) => {
  await pick(page, "diver.md", diver);
  const cell = page.locator("apex-cell[data-name=diver]");
  await cell.getByRole("button", { name: /source/i }).click();
  await cell.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.type(" twice");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("ControlOrMeta+s")]);
  expect(readFileSync(await download.path(), "utf8")).toBe(diver.replace("reef", "reef twice"));
});

test("a dropped file opens, and the notebook that was there is in the list", async ({ page }) => {
  await setApex(page, "1.7");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "<b>plongée.md"));
    return transfer;
  }, diver);
  await page.locator("apex-cell").first().dispatchEvent("drop", { dataTransfer });
  await expect(apex(page, "diver")).toHaveValue("1.9");

  await bar(page, "New").click();
  await expect(apex(page)).toHaveValue("1.6");
  await bar(page, "untitled.md").click();
  await expect(dialog(page).locator("strong")).toHaveText(["untitled.md", "<b>plongée.md", "first-jump.md"]);
  await expectAccessible(page, "apex-files", ".files-dialog");
  page.once("dialog", (question) => question.accept());
  await dialog(page).getByRole("button", { name: "Delete <b>plongée.md" }).click();
  await expect(dialog(page).locator("strong")).toHaveText(["untitled.md", "first-jump.md"]);
  await dialog(page).getByText("first-jump.md").click();
  await expect(apex(page)).toHaveValue("1.7");
});

brief("a file that cannot be opened is named with its cause, and the notebook stays", async ({ page }) => {
  await setApex(page, "1.7");
  for (const [name, contents, cause] of [
    ["new.md", "---\napexbook: 2\n---\n", "line 2: this notebook is in format 2"],
    ["latin.md", Buffer.from("Plongée", "latin1"), "the file is not UTF-8"],
    ["huge.md", "a".repeat(5_000_001), "the file is over the limit of 5 MB"],
    ["hero.png", "", "it is neither a notebook"],
    ["t.lua", "return {\n  gravity = -1,\n}", "line 2"],
  ]) {
    await pick(page, name, contents);
    await expect(banners(page)).toContainText(`${name} was not opened: ${cause}`);
    await bar(page, "Dismiss").click();
  }
  await expect(apex(page)).toHaveValue("1.7");
});

brief("a tuning file becomes a cell, and the keys that were not used are listed", async ({ page }) => {
  await pick(page, "My Hero.lua", "T = { jump_apex_held = 3 / 2, sprite = 'hero.png' } -- mine\n");
  await expect(banners(page)).toContainText("These keys were not used: sprite.");
  const { text } = await downloadFrom(bar(page, "Save"));
  expect(text).toContain("```tuning spelunky\n");
  expect(text).toContain(
    "```tuning my_hero\njump_apex_held: 1.5\nopened: { file: My Hero.lua, jump_apex_held: 1.5 }\n```",
  );
});

brief("a link gives someone else a copy, and a reload keeps their edits to it", async ({ page, browser }) => {
  await setApex(page, "1.7");
  await bar(page, "Share").click();
  const link = await dialog(page).getByLabel("Link").inputValue();
  await expectAccessible(page, "apex-files", ".files-dialog");

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(apex(friend)).toHaveValue("1.7");
  await setApex(friend, "1.8");
  await friend.reload();
  await expect(apex(friend)).toHaveValue("1.8");
  await friend.close();
});

brief("a damaged link and one that unpacks too large are refused, and the notebook stays", async ({ page, site }) => {
  await setApex(page, "1.7");
  await page.goto(site + fixture("link.txt").slice(0, -20));
  await expect(banners(page)).toContainText("The link was not opened: it is cut short");
  await page.goto(`${site}#notebook=1&name=a.md&gzip=${gzipSync(Buffer.alloc(50_000_000)).toString("base64url")}`);
  await expect(banners(page).last()).toContainText("over the limit of 5 MB");
  await expect(apex(page)).toHaveValue("1.7");
});

test("code that arrives stays off through a reload, until it is agreed to", async ({ page }) => {
  const consent = page.getByRole("button", { name: /^Run/ });
  const answer = page.locator("apex-cell[data-name=answer]");
  await pick(page, "diver.md", withCode);
  await expect(consent).toBeVisible();
  await page.reload();
  await expect(answer).not.toContainText("42 fathoms");
  await consent.click();
  await expect(answer).toContainText("42 fathoms");
  await page.reload();
  await expect(answer).toContainText("42 fathoms");
  await expect(consent).toBeHidden();
});

test("a version 1 link and a version 1 autosave still open", async ({ page, site }) => {
  await page.evaluate((records) => Object.assign(localStorage, JSON.parse(records)), fixture("browser-storage.json"));
  for (const address of [site, site + fixture("link.txt")]) {
    const tab = await newTab(page, address);
    await expect(apex(tab, "diver")).toHaveValue("1.9");
    expect((await downloadFrom(bar(tab, "Save"))).text).toBe(diver);
    await tab.evaluate(() => localStorage.clear());
    await tab.close();
  }
});

test("an autosave from a newer Apexbook is reported and never written over", async ({ page }) => {
  const record = ["apexbook.notebook.first-jump", '{"version":2}'];
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), record);
  await page.reload();
  await expect(banners(page)).toContainText("from a newer Apexbook");
  await setApex(page, "1.7");
  await expect(saveState(page)).toHaveText("Saved in this browser");
  expect(await page.evaluate(([key]) => localStorage.getItem(key), record)).toBe(record[1]);
});

test("full storage is shown, the edit is guarded, and it is saved once there is room", async ({ page }) => {
  await fillStorage(page);
  await setApex(page, "1.7");
  await expect(banners(page)).toContainText("storage is full");
  await expect(saveState(page)).toHaveText("Not saved");

  const asked = page.waitForEvent("dialog").then((question) => question.dismiss().then(() => question.message()));
  await bar(page, "New").click();
  expect(await asked).toContain("first-jump.md is not saved");
  await expect(apex(page)).toHaveValue("1.7");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await bar(page, "Try again").click();
  await expect(saveState(page)).toHaveText("Saved in this browser");
  await page.reload();
  await expect(apex(page)).toHaveValue("1.7");
});

test("a browser that forbids storage still opens files, and says that it cannot save", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.reload();
  await pick(page, "diver.md", diver);
  await expect(apex(page, "diver")).toHaveValue("1.9");
  await expect(banners(page)).toContainText("lets the page store nothing");
});

test("on a phone, the list of notebooks has the actions", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await bar(page, "first-jump.md").click();
  expect((await downloadFrom(dialog(page).getByRole("button", { name: "Save" }))).name).toBe("first-jump.md");
});

test("after one visit the page works with its host gone, even the parts not yet used", async ({ browser }) => {
  const host = await preview({
    base: "/some/other/path/",
    build: { outDir: process.env.PAGE_DIR ?? "dist/page" },
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "silent",
  });
  const page = await browser.newPage({ serviceWorkers: "allow" });
  await page.goto(host.resolvedUrls.local[0]);
  await setApex(page, "1.7");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await host.close();

  await page.reload();
  await expect(apex(page)).toHaveValue("1.7");
  await pick(page, "hero.json", '{ "jump_apex_held": 1.5 }');
  await expect(banners(page)).toContainText("is now the tuning “hero”");
  await page.close();
});

const nameButton = (page) => page.getByTitle("Your notebooks");

async function rename(page, from, to) {
  if (!(await dialog(page).isVisible())) await nameButton(page).click();
  await dialog(page)
    .getByRole("button", { name: `Rename ${from}` })
    .click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(to);
  await page.keyboard.press("Enter");
}

brief(
  "a renamed notebook keeps its history and its play, in every tab and through a reload",
  async ({ page, site }) => {
    const playing = page.getByRole("combobox", { name: "Tuning", exact: true });
    await setApex(page, "1.7");
    await playing.selectOption("prince");
    const tab = await newTab(page, site);
    await expect(nameButton(tab)).toHaveText("test.md");

    await rename(page, "test.md", " cave diver ");
    await page.keyboard.press("Escape");
    await expect(nameButton(tab)).toHaveText("cave diver.md");
    await expect(tab).toHaveTitle("cave diver.md · Apexbook");
    await page.getByRole("button", { name: "Undo", exact: true }).click();
    await expect(apex(tab)).toHaveValue("1.6");
    await setApex(tab, "1.8");
    await expect(apex(page)).toHaveValue("1.8");
    expect((await downloadFrom(bar(page, "Save"))).name).toBe("cave diver.md");
    await bar(page, "Share").click();
    await expect(dialog(page).getByLabel("Link")).toHaveValue(/name=cave\+diver\.md&/);

    await page.reload();
    await expect(nameButton(page)).toHaveText("cave diver.md");
    await expect(playing).toHaveValue("prince");
  },
);

test("any kept notebook can be renamed, even before its first edit, but not to a bad or a taken name", async ({
  page,
}) => {
  await rename(page, "first-jump.md", "mine");
  await page.reload();
  await expect(nameButton(page)).toHaveText("mine.md");
  await pick(page, "diver.md", diver);
  await expect(nameButton(page)).toHaveText("diver.md");

  for (const [name, reason] of [
    [" ", "enter a name"],
    ["a/b", "cannot hold"],
    [".md", "begins with a dot"],
    ["x".repeat(98), "100 characters"],
    ["Diver", "already keeps a notebook named diver.md"],
  ]) {
    await rename(page, "mine.md", name);
    await expect(dialog(page).getByRole("alert")).toContainText(reason);
    await page.keyboard.press("Escape");
    await expect(dialog(page).getByRole("button", { name: "Rename mine.md" })).toBeFocused();
  }
  await rename(page, "mine.md", "v1.2");
  await expect(dialog(page).locator(".files-opener strong")).toHaveText(["diver.md", "v1.2.md"]);
  await expect(nameButton(page)).toHaveText("diver.md");
});

brief("a name that the browser has no room for is refused, and the old one stays", async ({ page }) => {
  await expect(saveState(page)).toHaveText("Saved in this browser");
  await fillStorage(page);
  await rename(page, "test.md", "a much longer name");
  await expect(dialog(page).getByRole("alert")).toContainText("storage is full");
  await expectAccessible(page);
  await expect(nameButton(page)).toHaveText("test.md");
});
