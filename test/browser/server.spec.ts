import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { caveMap, caveTileset } from "../formats/levels/fixtures.ts";
import { boxOf } from "./at-rest.ts";
import { expectAccessible } from "./axe.ts";
import { apex, banners, bar, dialog, downloadFrom, pick, saveState, setApex } from "./notebook-files.ts";
import { game, test } from "./served.ts";
import { enter, field, tab } from "./workbench.ts";

/** Leaves the page with 1.7 and the file with 2.1. */
async function changeBothSides(page, folder) {
  await folder.kill();
  await setApex(page, "1.7");
  folder.write(game(2.1));
  await folder.serve("game.md");
  await expect(dialog(page)).toContainText("Which version do you want?");
}

test("an edit in the page reaches the file and the game's export", async ({ page, folder }) => {
  await setApex(page, "1.7");
  await expect.poll(() => [folder.read(), folder.exported()]).toEqual([game(1.7), 1.7]);
});

test("a save from another editor reaches the page and the export, in place, and can be undone", async ({
  page,
  folder,
}) => {
  const input = await apex(page).elementHandle();
  folder.write(game(2.1).replace("# Plongée", "~~~tuning first\n~~~\n\n# Plongée"));
  await expect(apex(page)).toHaveValue("2.1");
  expect(await input.evaluate(({ isConnected }) => isConnected)).toBe(true);
  expect(folder.exported()).toBe(1.6);
  await expect(banners(page).first()).toContainText("names no tuning, and so has gone from spelunky to first");

  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => [folder.read(), folder.exported()]).toEqual([game(1.9), 1.9]);
});

test("a drag is saved when it ends, and not before", async ({ page, folder }) => {
  const saves = [];
  page.on("request", (request) => request.method() === "PUT" && saves.push(request));
  const box = await boxOf(page.getByRole("slider").first());
  await page.mouse.move(box.x + box.width * 0.3, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.2, box.y + box.height / 2, { steps: 5 });
  await expect(apex(page)).not.toHaveValue("1.9");
  await page.mouse.up();
  await expect.poll(async () => folder.read() === game(await apex(page).inputValue())).toBe(true);
  expect(saves).toHaveLength(1);
});

test("a killed server is shown, and edits made meanwhile are saved when it is back", async ({ page, folder }) => {
  await folder.kill();
  await expect(banners(page)).toContainText("the server has stopped");
  await setApex(page, "1.7");
  await expect(saveState(page)).toHaveText("Not saved");
  expect((await downloadFrom(bar(page, "Download"))).text).toBe(game(1.7));

  await folder.serve("game.md");
  await expect(saveState(page)).toHaveText("Saved on disk");
  expect([folder.read(), folder.exported()]).toEqual([game(1.7), 1.7]);
  await expect(banners(page)).toHaveCount(0);
});

test("edits made while the server was down outlast their tab", async ({ page, context, folder }) => {
  await folder.kill();
  await setApex(page, "1.7");
  await page.close();
  await folder.serve("game.md");
  const tab = await context.newPage();
  await tab.goto(folder.address);
  await expect(apex(tab)).toHaveValue("1.7");
  await expect(saveState(tab)).toHaveText("Saved on disk");
  expect(folder.read()).toBe(game(1.7));

  // Once saved they are forgotten, and do not come back over a file that is put back as it was.
  await tab.goto("about:blank");
  await folder.kill();
  folder.write(game(1.9));
  await folder.serve("game.md");
  await tab.goto(folder.address);
  await expect(apex(tab)).toHaveValue("1.9");
});

test("unsaved edits kept by version 1 are still recovered", async ({ page, folder }) => {
  const record = readFileSync("test/fixtures/v1/unsaved-edits.json", "utf8");
  folder.write(JSON.parse(record).base);
  await expect(apex(page, "diver")).toHaveValue("1.9");
  await page.evaluate((record) => {
    const { route } = JSON.parse(decodeURIComponent(document.querySelector("meta[name=apexbook-server]").content));
    localStorage.setItem(`apexbook.unsaved.${route}`, record);
  }, record);
  await page.reload();
  await expect.poll(() => folder.read()).toContain("jump_apex_held: 2.1");
});

for (const [button, height] of [
  ["Keep this page's version", 1.7],
  ["Keep the version on disk", 2.1],
]) {
  test(`when both sides changed, both outlast a reload until you choose: ${button}`, async ({ page, folder }) => {
    await changeBothSides(page, folder);
    await page.reload();
    await expect(dialog(page).locator("pre[data-side='-']")).toHaveText("jump_apex_held: 2.1 # clears the reef");
    await expect(dialog(page).locator("pre[data-side='+']")).toHaveText("jump_apex_held: 1.7 # clears the reef");
    expect((await downloadFrom(dialog(page).getByLabel("Download this page's version"))).text).toBe(game(1.7));
    expect(folder.read()).toBe(game(2.1));
    await expectAccessible(page, "apex-files", ".files-dialog");

    await dialog(page).getByRole("button", { name: button }).click();
    await expect(saveState(page)).toHaveText("Saved on disk");
    await expect(apex(page)).toHaveValue(String(height));
    expect([folder.read(), folder.exported()]).toEqual([game(height), height]);
  });
}

test("a broken file is named with its line and left alone, and edits wait until it is mended", async ({
  page,
  folder,
}) => {
  const broken = game(1.9).replace("exports", "exprots");
  folder.write(broken);
  await expect(banners(page)).toContainText('game.md:3: unknown key "exprots"; did you mean "exports"?');
  await setApex(page, "1.7");
  await page.reload();
  await expect(apex(page)).toHaveValue("1.7");
  await expect(saveState(page)).toHaveText("File has a mistake");
  expect(folder.read()).toBe(broken);

  folder.write(game(1.9));
  await expect.poll(() => folder.read()).toBe(game(1.7));
});

test("a deleted file is shown, and can be saved again", async ({ page, folder }) => {
  folder.remove();
  await bar(page, "Save it again").click();
  await expect(saveState(page)).toHaveText("Saved on disk");
  expect(folder.read()).toBe(game(1.9));
});

test("an export that was edited by hand is left alone, and the page says so", async ({ page, folder }) => {
  folder.write('{ "gravity": 1 }', "src/tuning.json");
  await setApex(page, "1.7");
  await expect(banners(page)).toContainText(/tuning\.json.*no valid checksum/);
  expect([folder.read(), folder.read("src/tuning.json")]).toEqual([game(1.7), '{ "gravity": 1 }']);
});

test("opening another notebook leaves the served file alone, and the list leads back to it", async ({
  page,
  folder,
}) => {
  await pick(page, "other.md", game(1.5));
  await expect(apex(page)).toHaveValue("1.5");
  await setApex(page, "1.4");
  await expect(saveState(page)).toHaveText("Saved in this browser");
  await bar(page, "other.md").click();
  await dialog(page).getByText("game.md").click();
  await expect(apex(page)).toHaveValue("1.9");
  expect(folder.read()).toBe(game(1.9));
});

test("an old tab does not save into another notebook that gets its port", async ({ page, folder }) => {
  await folder.kill();
  await setApex(page, "1.7");
  folder.write(game(1.9), "other.md");
  await folder.serve("other.md");
  await expect(banners(page)).toContainText("no longer serves game.md");
  expect(folder.read("other.md")).toBe(game(1.9));
});

test("a missing file starts as the first notebook, and without a file the browser keeps it", async ({
  page,
  folder,
}) => {
  for (const [file, state] of [
    [["new.md"], "Saved on disk"],
    [[], "Saved in this browser"],
  ]) {
    await folder.kill();
    await folder.serve(...file);
    await page.reload();
    await expect(apex(page)).toHaveValue("1.6");
    await expect(saveState(page)).toHaveText(state);
  }
  expect(folder.read("new.md")).toBe(readFileSync("notebooks/first-jump.md", "utf8"));
});

test("a level is followed on disk, by js cells too, and a link carries it whole", async ({ page, folder }) => {
  const mapOf = (floor) => caveMap(floor).replace("sets/", "");
  const notebook =
    "~~~level cave\nfile: cave.tmx\n~~~\n\n~~~js rock\ncave.tiles.filter((tile) => tile === 35).length\n~~~\n";
  const [cave, rock] = [page.locator("apex-cell[data-name=cave]"), page.locator("apex-cell[data-name=rock] apex-js")];
  folder.write(caveTileset, "cave.tsx");
  folder.write(mapOf(), "cave.tmx");
  folder.write(notebook);
  await expect(cave).toContainText("followed on disk");
  await expect(rock).toHaveText("7");

  folder.write(mapOf().slice(0, 300), "cave.tmx");
  await expect(cave.getByRole("alert")).toContainText(/cave\.tmx: line \d+.*cut short/);
  folder.write(mapOf("11000011"), "cave.tmx");
  await expect(rock).toHaveText("4");
  expect(folder.read()).toBe(notebook);

  await bar(page, "Share").click();
  const link = await dialog(page).getByLabel("Link").inputValue();
  await page.keyboard.press("Escape");
  await cave.getByRole("button", { name: "Take a snapshot" }).click();
  await expect.poll(() => folder.read()).toContain("    ##....##\n");

  await page.goto(link);
  await expect(cave).toContainText("as last imported");
  await expect(cave).toContainText("8 × 4 tiles");
});

test.describe("on a disk that is nearly full", () => {
  const padding = (mark) => `${mark} A long note.\n`.repeat(1200);
  const files = { "game.md": `~~~tuning spelunky\n~~~\n${padding("")}`, "t.lua": `T = { hp = 3 }\n${padding("--")}` };
  test.use({ files });
  test.skip(process.platform === "win32", "the limit is a POSIX shell's");

  test("an edit is not called saved, and the file stays whole until there is room", async ({ page, folder }) => {
    await folder.kill();
    folder.largestFile = 8;
    await folder.serve("game.md");
    await setApex(page, "1.7");
    await expect(banners(page)).toContainText("Cannot save: game.md: file too large");
    await expect(saveState(page)).toHaveText("Not saved");
    expect([folder.read(), readdirSync(folder.at("."))]).toEqual([files["game.md"], Object.keys(files)]);

    await folder.kill();
    folder.largestFile = "unlimited";
    await folder.serve("game.md");
    await expect.poll(folder.read).toContain("jump_apex_held: 1.7");
  });

  test("an update fails, and leaves the file whole", async ({ folder }) => {
    folder.largestFile = 8;
    const update = folder.run("export", "--set", "hp=2", "--update", "t.lua");
    const [complaint, [code]] = await Promise.all([text(update.stderr), once(update, "exit")]);
    expect([code, complaint, folder.read("t.lua")]).toEqual([
      2,
      expect.stringContaining("t.lua: file too large"),
      files["t.lua"],
    ]);
  });
});

test.describe("a file of the user's own", () => {
  const own = (walk, gravity) => `T = { walk_speed = ${walk}, gravity = ${gravity} } -- mine\n`;
  const notebook = "---\nexports: [{ path: t.lua, update: true }]\n---\n~~~tuning spelunky\ngravity: 60\n~~~\n";
  test.use({ files: { "game.md": notebook, "t.lua": own(4.2, 40) } });

  test("keeps its other values, which the notebook can take", async ({ page, folder }) => {
    await expect(banners(page)).toContainText("t.lua: left other values that differ: walk_speed is 4.2, not 5.5");
    await bar(page, "Use the file's values").click();
    await expect(banners(page)).toHaveCount(0);
    await tab(page, "move").click();
    await expect(field(page, "walk_speed")).toHaveValue("4.2");
    expect(folder.read("t.lua")).toBe(own(4.2, 60));
  });

  test("keeps a change by hand until the user asks for it to be written over", async ({ page, folder }) => {
    folder.write(own(5.5, 65), "t.lua");
    await enter(field(page, "gravity"), "70");
    await expect(banners(page)).toContainText("left what was changed by hand: gravity is 65, not 70");
    expect(folder.read("t.lua")).toBe(own(5.5, 65));
    await bar(page, "Write over them").click();
    await expect(banners(page)).toHaveCount(0);
    expect(folder.read("t.lua")).toBe(own(5.5, 70));
  });
});
