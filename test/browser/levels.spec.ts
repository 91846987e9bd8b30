import { caveMap, caveTileset, csvLayer, tmx } from "../formats/levels/fixtures.ts";
import { expectAccessible } from "./axe.ts";
import { blank, brief, expect, test } from "./fixtures.ts";
import { banners, bar, pick, saveState, setApex } from "./notebook-files.ts";
import { test as served } from "./served.ts";
import { clickTile, rowsShown } from "./tiles.ts";
import { button, cell, openNotebook, savedText as saved, startWith } from "./workbench.ts";

const preview = (page) => page.locator("dialog.level-import");
const press = (within, name) => button(within, name).click();
const fileOf = (rows) => `${rows.replaceAll(" ", "\n")}\n`;
/** Two levels, each in a file called map.txt. */
const [A, B] = ["...... P..... ###.##", "....## ...P.. ######"];

async function expectRows(page, name, rows) {
  await cell(page, name).focus();
  await expect.poll(() => rowsShown(cell(page, name))).toBe(rows);
}

async function reloadOnceSaved(page) {
  await expect(saveState(page)).toContainText("Saved");
  await page.reload();
}

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

test("a tile is shown by its picture, and what is left out is named beside a missing route", async ({ page }) => {
  const set =
    '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="art/t.png" width="16" height="16"/></tileset>';
  const objects = `<objectgroup name="Things"><object name="Player" x="8" y="312"/><object name="Elevator" x="40" y="40"/>
    <object name="Exit" x="48" y="0" width="16" height="16"/></objectgroup>`;
  const map = tmx(4, 21, set + csvLayer("Ground", ...Array(20).fill("0000"), "1111") + objects);
  const dataTransfer = await page.evaluateHandle(async (text) => {
    const canvas = new OffscreenCanvas(16, 16);
    Object.assign(canvas.getContext("2d"), { fillStyle: "#f00" }).fillRect(0, 0, 16, 16);
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "tower.tmx"));
    transfer.items.add(new File([await canvas.convertToBlob()], "t.png", { type: "image/png" }));
    return transfer;
  }, map);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  const pixelOf = (canvas) => [...canvas.getContext("2d").getImageData(20, 20, 1, 1).data];
  expect(await preview(page).locator(".level-picture").evaluate(pixelOf)).toEqual([255, 0, 0, 255]);
  await expect(preview(page).locator(".level-notices")).toContainText("Elevator moves along a path that was not found");
  await press(preview(page), "Import");
  await expect(cell(page, "tower")).toContainText(
    /no route found.*Left out or only rough: Elevator .* \(2 tiles away\)/s,
  );
});

test("a level is previewed, corrected and painted, opens whole after a reload, and is imported again", async ({
  page,
}) => {
  await drop(page, { "cave.tmx": caveMap() });
  await expect(preview(page).getByRole("alert")).toContainText('the tileset "sets/cave.tsx" is missing');
  await drop(page, { "cave.tsx": caveTileset, "cave.png": "" });
  await expect(preview(page).getByLabel("Layer", { exact: true })).toHaveValue("Ground");
  await expect(preview(page).getByLabel("3 in Ground")).toHaveValue("hazard");
  await expectAccessible(page, "dialog.level-import");

  await preview(page).getByLabel("4 in Ground").selectOption("Solid");
  await preview(page).getByLabel("All of Ladders").selectOption("Nothing");
  await clickTile(preview(page), [4, 0]);
  await press(preview(page), "the start");
  await clickTile(preview(page), [5, 3]);
  await press(preview(page), "Import");

  const cave = page.locator("apex-cell[data-name=cave]");
  for (const name of ["Play cave", "Play plain"]) {
    await expect(page.getByRole("button", { name, exact: true })).toHaveAttribute("aria-pressed", "true");
  }
  await press(cave, "Edit cave");
  await press(cave, "platform");
  await clickTile(cave, [3, 2]);
  await expect(button(cave, "Clear patches")).toBeVisible();
  const keys = /```level cave\n(.*?)snapshot:/s.exec(await saved(page))[1];
  expect(keys).toContain('start: [5, 2]\ngoals: [[4, 0], [7, 2]]\npatches:\n  - [3, 2, "-"]\n');
  await expectAccessible(page, "apex-level-cell");

  await reloadOnceSaved(page);
  await cave.focus();
  await expect(cave).toContainText("8 × 4 tiles");

  await drop(page, { "cave.tmx": caveMap("11441111"), "cave.tsx": caveTileset });
  await press(preview(page), "Update cave");
  await expect(preview(page)).toHaveCount(0);
  const again = await saved(page);
  expect(again).toContain(`${keys}snapshot:`);
  expect(again).toContain("    .#.....G\n    ########\n```");
});

brief("a file that is no level is named with its cause, and the notebook is unchanged", async ({ page }) => {
  const before = await saved(page);
  for (const [name, contents, cause] of [
    ["iso.tmx", caveMap().replace("orthogonal", "isometric"), "the map is isometric"],
    ["half.json", '{"height": 3, "layers": [{"data": [1, 2', "the JSON is cut short"],
    ["cave.tsx", caveTileset, "this is a tileset, not a level"],
  ]) {
    await pick(page, name, contents);
    await expect(banners(page)).toContainText(`${name} was not opened: ${cause}`);
    await bar(page, "Dismiss").click();
  }
  await pick(page, "steps.txt", "-----\n---XX\nXXXXX\n");
  await expect(preview(page)).toContainText("No start was found");
  await press(preview(page), "Cancel");
  await expect.poll(() => saved(page)).toBe(before);
});

brief(
  "a click on a floor puts the goal or the start on top of it, and a second takes the goal away",
  async ({ page }) => {
    await pick(page, "map.txt", fileOf("#..... #P..-. ###### ######"));
    for (const tile of [
      [2, 2],
      [3, 3],
      [4, 1],
      [2, 2],
    ])
      await clickTile(preview(page), tile);
    await expect.poll(() => rowsShown(preview(page))).toBe("#...G. #P.G-. ###### ######");
    await press(preview(page), "the start");
    await clickTile(preview(page), [4, 2]);
    await clickTile(preview(page), [5, 2]);
    await press(preview(page), "Import");

    await press(cell(page, "map"), "Edit map");
    await press(cell(page, "map"), "goal");
    await clickTile(cell(page, "map"), [1, 2]);
    await expectRows(page, "map", "#...G. #G.G-P ###### ######");
    expect(await saved(page)).not.toContain("patches");
  },
);

brief("two files of one name stay two levels, through a change, a reload and an update", async ({ page }) => {
  const withGoal = "...... P....G ###.##";
  await pick(page, "map.txt", fileOf(A));
  await clickTile(preview(page), [5, 1]);
  await press(preview(page), "Import");
  await expectRows(page, "map", withGoal);
  await pick(page, "map.txt", fileOf(B));
  await expect(preview(page)).toContainText("This file differs from the map.txt that the notebook has");
  await press(preview(page), "Add as a new cell");
  await expectRows(page, "map_2", B);
  await expectRows(page, "map", withGoal);
  await expect.poll(() => saved(page)).toContain("```level map_2\nfile: unknown-folder/map.txt\n");

  await press(cell(page, "map"), "Change…");
  await expect.poll(() => rowsShown(preview(page))).toBe(withGoal);
  await press(preview(page), "Update map");

  await reloadOnceSaved(page);
  await pick(page, "map.txt", fileOf(B.replace("....", "-...")));
  await expect(preview(page).getByLabel("Into")).toHaveValue("map_2 (unknown-folder/map.txt)");
  await press(preview(page), "Update map_2");
  await expectRows(page, "map_2", "-...## ...P.. ######");
  await expectRows(page, "map", withGoal);
});

brief("two files of one name that are dropped together are each previewed", async ({ page }) => {
  const files = [A, B].map((rows) => ({ name: "map.txt", mimeType: "text/plain", buffer: Buffer.from(fileOf(rows)) }));
  await page.locator("apex-files input[type=file]").setInputFiles(files);
  await press(preview(page), "Import");
  await preview(page).getByLabel("Into").selectOption("A new cell");
  await preview(page).getByLabel("path from the notebook's folder").fill("b/map.txt");
  await press(preview(page), "Import");
  await expectRows(page, "map_2", B);
  await expectRows(page, "map", A);
  await expect.poll(() => saved(page)).toContain("file: b/map.txt\n");
});

blank("an update names the other cells of its file, and changes only those that are ticked", async ({ page }) => {
  const map = (floor) => tmx(3, 2, csvLayer("Day", "000", floor) + csvLayer("Night", "001", floor));
  const level = (name, layer) =>
    `~~~level ${name}\nfile: map.tmx\nlayer: ${layer}\nsnapshot: { of: "0", tiles: "...\\n###" }\n~~~\n`;
  await startWith(page, [level("day", "Day"), level("night", "Night"), level("twin", "Day")].join("\n"));
  await pick(page, "map.tmx", map("110"));
  await expect(preview(page).getByLabel("Update night too")).toBeChecked();
  await expect(preview(page).getByLabel("Update twin too")).not.toBeChecked();
  await press(preview(page), "Update day");
  await expectRows(page, "day", "P.. ##.");
  await expectRows(page, "night", "P.# ##.");
  await expectRows(page, "twin", "P.. ###");
});

served.describe(() => {
  served.use({
    files: { "a/map.txt": fileOf(A), "b/map.txt": fileOf(B), "game.md": "~~~level map\nfile: a/map.txt\n~~~\n" },
  });

  served("when served, a file is never given the path of another that is on disk", async ({ page, folder }) => {
    await expect(cell(page, "map")).toContainText("followed on disk");
    await pick(page, "map.txt", fileOf(B));
    await press(preview(page), "Update map");
    await expect(preview(page).getByRole("alert")).toContainText(
      "a/map.txt on disk differs from the file that you chose",
    );
    await press(preview(page), "Add as a new cell");
    await expect(cell(page, "map_2")).toContainText("unknown-folder/map.txt was not found");
    await expectRows(page, "map_2", B);

    await pick(page, "map.txt", fileOf(B));
    await preview(page).getByLabel("path from the notebook's folder").fill("b/map.txt");
    await press(preview(page), "Update map_2");
    await expect.poll(() => folder.read()).toContain("file: b/map.txt");
    await reloadOnceSaved(page);
    await expectRows(page, "map_2", B);
    await expect(cell(page, "map_2")).toContainText("followed on disk");
    await expectRows(page, "map", A);
  });
});

const characters = {
  edited: ["spelunky", (page) => setApex(page, "1.9")],
  picked: ["prince", (page) => press(page, "Play prince")],
  "opened from a file": ["hero", (page) => pick(page, "hero.json", '{ "hp": 4 }')],
  "opened in a notebook": ["hero", (page) => openNotebook(page, "~~~tuning hero\n~~~\n")],
  "taken from a game": ["like_celeste", (page) => press(page, "Games").then(() => press(page, "Start from Celeste"))],
};

for (const [how, [name, make]] of Object.entries(characters)) {
  brief(`an import keeps a character that was ${how}, and says so`, async ({ page }) => {
    await make(page);
    await expect(page.locator(".room-hud")).toContainText(name);
    await pick(page, "map.txt", fileOf(A));
    await expect(preview(page)).toContainText(`It will be played and searched with ${name}.`);
    await preview(page).getByLabel(`to play instead of ${name}`).check();
    await expect(preview(page)).toContainText("It will be played and searched with plain.");
    await preview(page).getByLabel(`to play instead of ${name}`).uncheck();
    await press(preview(page), "Import");
    await expect(button(page, "Play map")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".room-hud")).toContainText(name);
    expect(await saved(page)).not.toContain("tuning plain");
  });
}
