import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "./axe.ts";
import {
  apex,
  apply,
  example,
  headline,
  number,
  plan,
  SCRIPT,
  scriptWith,
  whereabouts,
  write,
} from "./example-game.ts";
import { blank, brief, expect } from "./fixtures.ts";
import { bar, downloadFrom } from "./notebook-files.ts";
import { button, cell, enter, roomTuning, savedText, startWith } from "./workbench.ts";

const opening = (page) => page.getByRole("dialog", { name: "Open your game" });
const guess = (page, role) => opening(page).locator(`[data-role=${role}]`);

/** No test can work the browser's picker, so it gives a folder of the origin's own file system, with real handles. */
const test = brief.extend({
  disk: async ({ page }, use) => {
    const stubPicker = () => {
      window.folderAt = async (names) => {
        let folder = await navigator.storage.getDirectory();
        for (const name of ["hop", ...names]) folder = await folder.getDirectoryHandle(name, { create: true });
        return folder;
      };
      window.fileAt = async (path) =>
        (await window.folderAt(path.split("/").slice(0, -1))).getFileHandle(path.split("/").at(-1), { create: true });
      window.showDirectoryPicker = () => window.folderAt([]);
    };
    await page.addInitScript(stubPicker);
    await page.evaluate(stubPicker);
    await use({
      write: (files) =>
        page.evaluate(
          async (files) => {
            for (const [path, bytes] of files)
              await new Blob([new Uint8Array(bytes)])
                .stream()
                .pipeTo(await (await window.fileAt(path)).createWritable());
          },
          Object.entries(files).map(([path, contents]) => [path, [...Buffer.from(contents)]]),
        ),
      read: async (path) =>
        Buffer.from(
          await page.evaluate(async (path) => [...(await (await (await window.fileAt(path)).getFile()).bytes())], path),
        ).toString(),
    });
  },
});

async function choose(page) {
  await button(page, "Open your game").click();
  await button(opening(page), "Choose the folder…").click();
}

async function accept(page) {
  await button(opening(page), "Open the notebook").click();
  await expect(opening(page)).toBeHidden({ timeout: 30_000 });
}

blank("the first screen offers to open a game, and loads no parser nor any of that", async ({ page }) => {
  const fetched = new Set();
  page.context().on("request", (request) => fetched.add(request.url().split("/").at(-1)));
  await page.goto("./");
  await expect(button(page, "Open your game")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("apex-check-status")).toContainText("rules pass");

  const assets = join(process.env.PAGE_DIR ?? "dist/page", "assets");
  const scripts = readdirSync(assets).map((name) => [name, readFileSync(join(assets, name), "utf8")]);
  const parsers = ["class_name", "ArrowFunction", "TableKeyString", "DecoratedStatement", "tree-sitter"];
  for (const word of [...parsers, "showDirectoryPicker", "apex-game-row", "apex-apply-plan"]) {
    const holders = scripts.flatMap(([name, text]) => (name.endsWith(".js") && text.includes(word) ? name : []));
    expect(holders, word).not.toEqual([]);
    expect(
      holders.filter((name) => fetched.has(name)),
      word,
    ).toEqual([]);
  }
});

test("the preview lists its guesses, and the keyboard changes, drops and adds them", async ({ page, disk }) => {
  test.slow();
  await disk.write({ ...example, "addons/other/player.gd": example[SCRIPT] });
  await choose(page);
  await expect(guess(page, "jump_speed")).toHaveText(/Jump speed\s+JUMP_VELOCITY\s+player\.gd\s+-300/);
  await expect(opening(page)).toContainText("A held jump is 3.03 tiles high");
  await expect(opening(page).locator(".levels li")).toHaveText(["meadow", "tower"]);
  await expect(opening(page)).not.toContainText("addons");

  await button(page, "Point at the number for Friction").press("Enter");
  await expect(page.getByRole("button", { name: /^1200\.0 in line/ })).toBeFocused();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, "dialog[open]");
  }
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(guess(page, "friction")).toContainText("ACCELERATION");
  await expect(button(page, "Point at the number for Friction")).toBeFocused();
  await button(page, "Drop Coyote time").press("Enter");
  await expect(guess(page, "coyote_time")).toHaveCount(0);
  await page.getByLabel("Add a number").selectOption("Jump buffer");
  await page.keyboard.press("Escape");
  await expect(guess(page, "jump_buffer")).toHaveCount(0);
  await page.getByLabel("Add a number").selectOption("Jump buffer");
  await page.getByRole("button", { name: /^0\.1 in line/ }).click();
  await expect(guess(page, "jump_buffer")).toContainText("COYOTE_TIME");

  await enter(page.getByLabel("Tile size"), "none");
  await expect(button(page, "Open the notebook")).toBeDisabled();
  await enter(page.getByLabel("Tile size"), "32");
  await expect(opening(page)).toContainText("A held jump is 1.51 tiles high");
  await accept(page);
  await expect.poll(() => roomTuning(page)).toMatchObject({ coyote_time: 0, jump_buffer: 0.1, gravity: 30.625 });
  await page.getByRole("tab", { name: "move" }).click();
  await expect(cell(page, "player")).toContainText("Moves together with friction");
  await bar(page, "hop.md").click();
  await expect(page.getByRole("dialog")).toContainText("test.md");
});

test("a picked folder is followed and written to, and a reload needs one click to have it again", async ({
  page,
  disk,
}) => {
  test.slow();
  const saved = `\uFEFF${scriptWith(-300).replaceAll("\n", "\r\n")}`;
  await disk.write({ ...example, [SCRIPT]: saved });
  await choose(page);
  await accept(page);
  await expect(whereabouts(page)).toContainText("followed on disk");
  await enter(number(page), "-280");
  await expect(headline(page)).toContainText("loses HighCoin");
  await write(page);
  expect(await disk.read(SCRIPT)).toBe(scriptWith(-280, saved));

  const level = "levels/meadow.tscn";
  await disk.write({ [SCRIPT]: scriptWith(-310, saved), [level]: `${example[level]}`.replace("HighCoin", "TopCoin") });
  await expect(number(page)).toHaveValue("-310");
  await enter(number(page), "-250");
  await expect(headline(page)).toContainText("loses TopCoin");

  await page.addInitScript(() => {
    FileSystemHandle.prototype.queryPermission = async () => "prompt";
  });
  await page.reload();
  await expect(whereabouts(page)).toContainText("as last read");
  await expect(cell(page, "player")).toContainText("-310 → -250");
  await button(page, "Open hop again").click();
  await expect(whereabouts(page)).toContainText("followed on disk");

  await page.evaluate(() => {
    FileSystemFileHandle.prototype.createWritable = () => Promise.reject(new Error("The disk is full."));
  });
  await apply(page).click();
  await button(plan(page), "Write player.gd").click();
  await expect(plan(page).getByRole("alert")).toContainText("(The disk is full); no file was changed");
  await expect(apply(page)).toHaveAccessibleName("Apply: 1 edit waits");
});

test("a picked folder's script that gains a factor is pointed out", async ({ page, disk }) => {
  await disk.write(example);
  await choose(page);
  await accept(page);
  await expect(whereabouts(page)).toContainText("followed on disk");
  await disk.write({ [SCRIPT]: scriptWith(-300).replace("GRAVITY * delta", "GRAVITY * 2 * delta") });
  await button(page, "Update the cell").click();
  await expect(apex(page)).toHaveValue("1.59");
});

test("a folder with no game says what it has, and one with two players offers both", async ({ page, disk }) => {
  await disk.write({ "notes.md": "# To do", "menu.gd": "extends Control\n" });
  await choose(page);
  await expect(opening(page).getByRole("alert")).toContainText("No game could be opened from hop");
  await expect(opening(page)).toContainText("It has 2 files, among them 1 .gd and 1 .md.");
  await expectAccessible(page, "dialog[open]");

  await disk.write({ "project.godot": "config_version=5\n", "a.gd": scriptWith(-300), "b.gd": scriptWith(-400) });
  await button(page, "Another folder…").click();
  await expect(opening(page)).toContainText("2 scripts could be the player's");
  await page.getByLabel("The player's script").selectOption("b.gd");
  await expect(guess(page, "jump_speed")).toContainText("-400");
  await expect(opening(page)).toContainText("None was found");
});

test("reading can be cancelled, and leaves the notebook as it was", async ({ page, disk }) => {
  await disk.write(example);
  // Held back, so that the work cannot end before it is cancelled.
  await page.context().route("**/preview-*.js", () => {});
  const [worker] = await Promise.all([
    page.waitForEvent("worker", (each) => each.url().includes("folder")),
    choose(page),
  ]);
  await expect(opening(page).getByRole("progressbar")).toBeVisible();
  await Promise.all([worker.waitForEvent("close"), button(opening(page), "Cancel").click()]);
  await expect(bar(page, "test.md")).toBeVisible();
});

brief("a folder can be dropped", async ({ page }, { outputDir }) => {
  cpSync("examples/godot", outputDir, { recursive: true });
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [outputDir], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  await expect(opening(page)).toContainText("A held jump is 3.03 tiles high");
});

blank(
  "without leave to write, Apply gives the file to download, and from a link it asks for the folder",
  async ({ page }, { outputDir }) => {
    blank.slow();
    cpSync("examples/godot", outputDir, { recursive: true });
    const pick = async (picker, folder = outputDir) => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), picker.click()]);
      await chooser.setFiles(folder);
    };
    await page.addInitScript(() => {
      window.showDirectoryPicker = undefined;
    });
    await startWith(page, "# Empty\n");
    await button(page, "Open your game").click();
    await expect(opening(page)).toContainText("This browser cannot write to a folder");
    await expectAccessible(page, "dialog[open]");
    await pick(button(opening(page), "Choose the folder…"));
    await accept(page);
    await enter(apex(page), "5.3125");

    await startWith(page, await savedText(page));
    await apply(page).click();
    await expect(plan(page)).toContainText("it needs the game's folder");
    await pick(button(plan(page), "Choose the folder…"), join(outputDir, "levels"));
    await expect(plan(page).getByRole("alert")).toContainText(`levels has no ${SCRIPT}`);
    await pick(button(plan(page), "Choose the folder…"));
    const { name, text } = await downloadFrom(button(plan(page), "Download player.gd"));
    expect({ name, text }).toEqual({ name: "player.gd", text: scriptWith(-400) });

    // What has been changed by hand since the folder was chosen must not be lost under a download.
    await page.keyboard.press("Escape");
    writeFileSync(join(outputDir, SCRIPT), `${text}# By hand\n`);
    await apply(page).click();
    await expect(plan(page).getByRole("alert")).toContainText("has changed since its folder was chosen");
    await pick(button(plan(page), "Choose the folder again…"));
    await expect(plan(page)).toContainText("There is nothing to write");
  },
);
