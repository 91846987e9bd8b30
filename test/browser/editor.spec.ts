import { cell as fenced } from "../cells/notebooks.ts";
import { expectAccessible } from "./axe.ts";
import { blank, brief, expect } from "./fixtures.ts";
import { pick } from "./notebook-files.ts";
import { clickTile, dragTiles, placeOf } from "./tiles.ts";
import { button, cell, enter, savedText, startWith } from "./workbench.ts";

const room = (name, rows) => fenced(`room ${name}`, rows.replaceAll(" ", "\n"));
const original = "........ ........ .P....G. ########";
const mapOf = (page, name) => page.getByRole("application", { name: `Map of ${name}` });
const simOf = (page, read) => page.locator("apex-room").evaluate(read);

blank(
  "the mouse paints, erases and resizes, with a warning in mid-stroke and a step of undo for each",
  async ({ page }) => {
    await startWith(page, room("gap", original));
    await button(page, "Edit gap").click();
    await button(page, "platform").click();
    await dragTiles(cell(page, "gap"), [2, 0], [5, 0]);
    await button(page, "Rectangle").click();
    await button(page, "hazard").click();
    await dragTiles(cell(page, "gap"), [4, 3], [3, 2]);
    await button(page, "Erase").click();
    await dragTiles(cell(page, "gap"), [2, 3], [0, 3], async () => {
      await expect(cell(page, "gap").locator(".editor-notes")).toContainText("dies from the start");
      await page.keyboard.press("Escape");
    });
    await dragTiles(cell(page, "gap"), [7, 3], [7, 3]);
    await button(page, "Resize").click();
    await dragTiles(cell(page, "gap"), [-0.5, 1], [-2.5, 1]);
    await expect.poll(() => savedText(page)).toBe(room("gap", "....----.. .......... ...P.^^.G. ..###^^##."));
    await expectAccessible(page, "apex-cell");

    for (let stroke = 0; stroke < 4; stroke++) await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(() => savedText(page)).toBe(room("gap", original));
  },
);

blank("a goal or the start that is painted on a floor stands on it, and leaves no hole", async ({ page }) => {
  await startWith(page, room("gap", "#....... #P...--. ######## ########"));
  await button(page, "Edit gap").click();
  await button(page, "goal").click();
  await dragTiles(cell(page, "gap"), [3, 2], [4, 2]);
  await clickTile(cell(page, "gap"), [6, 1]);
  await clickTile(cell(page, "gap"), [0, 1]);
  await button(page, "start").click();
  await clickTile(cell(page, "gap"), [7, 3]);
  await expect.poll(() => savedText(page)).toBe(room("gap", "#.....G. #..GG--P ######## ########"));
});

blank("the keyboard alone gives a room its start, paints it and plays from a tile", async ({ page }) => {
  await startWith(page, room("gap", "..... ..... ....."));
  await expect(cell(page, "gap").getByRole("alert")).toContainText("no start");
  await placeOf(cell(page, "gap"), [0, 0]);
  await mapOf(page, "gap").focus();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("b 7 ArrowUp Shift+ArrowLeft Space");
  await press("r 1 ArrowDown Enter Shift+ArrowRight Enter s ArrowRight");
  await expect(cell(page, "gap").getByRole("alert")).toHaveCount(0);
  await press("p ArrowUp Space");
  await expect(page.getByRole("application", { name: /^Room: gap/ })).toBeFocused();
  await press("r");
  await expect.poll(() => simOf(page, ({ sim }) => sim.body.x)).toBe(4.5);
  await button(page, "Back to the start").click();
  await expect.poll(() => simOf(page, ({ sim }) => sim.body.x)).toBe(0.5);
  await expect.poll(() => savedText(page)).toBe(room("gap", "...... P..... #####."));
});

brief("an attempt that is played from a tile of a level is kept in that level, with that start", async ({ page }) => {
  await pick(page, "cave.txt", "P....\n#####\n");
  await button(page, "Import").click();
  await button(cell(page, "cave"), "Play from here").click();
  await clickTile(cell(page, "cave"), [3, 0]);
  await expect(page.getByText("From [3, 0]")).toBeVisible();
  await expect(page.getByRole("application", { name: /^Room: cave/ })).toBeFocused();
  await page.keyboard.press("Space");
  await button(page, "Keep").click();
  await expect.poll(() => savedText(page)).toContain("room: cave\nstart: [3, 0]");
});

blank.describe("on a touch screen", () => {
  blank.use({ hasTouch: true });

  blank("a tap picks a tile, one finger paints, and two zoom without painting", async ({ page }) => {
    const long = ["P", ".", ".", "#"].map((first) => first.padEnd(200, first === "#" ? "#" : "."));
    await startWith(page, room("long", long.join(" ")));
    const editor = cell(page, "long").locator("apex-room-editor");
    const screen = await page.context().newCDPSession(page);
    const touch = async (from, to) => {
      const pointsAt = (tiles) => Promise.all(tiles.map((tile) => placeOf(cell(page, "long"), tile)));
      const [start, end] = [await pointsAt(from), await pointsAt(to)];
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: start });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: end });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await page.evaluate(() =>
      addEventListener("tile-click", ({ detail }) => Object.assign(window, { picked: detail })),
    );
    await touch([[9, 2]], [[9, 2]]);
    await expect.poll(() => page.evaluate(() => window.picked)).toEqual({ x: 9, y: 2 });

    await button(page, "Edit long").tap();
    await touch([[3, 1]], [[6, 1]]);
    const { tilePx } = await editor.evaluate(({ view }) => view);
    const apart = (tiles) => [-tiles, tiles].map((by) => [20 + by, 1]);
    await touch(apart(2), apart(6));
    await expect.poll(() => editor.evaluate(({ view }) => view.tilePx)).toBeGreaterThan(2 * tilePx);
    await expect.poll(() => savedText(page)).toBe(room("long", long.with(1, "...####".padEnd(200, ".")).join(" ")));
  });
});

blank(
  "a shaft names a chunk that does not connect until it is mended, and keeps the seed that is played",
  async ({ page }) => {
    const chunks = [room("lid", "..... #####"), room("top", ".P... ##.##")];
    await startWith(page, [fenced("shaft well", "chunks: [top]\nseed: 4"), ...chunks].join("\n"));
    const verdict = cell(page, "well").locator(".editor-notes").first();
    await expect(verdict).toHaveText("The chunks connect, in any order.");
    await page.getByRole("combobox", { name: "Add a chunk to well" }).selectOption("lid");
    await expect(verdict).toHaveText('"lid" has no way from its top row to its bottom row.');
    await expectAccessible(page, "apex-shaft-cell");

    await button(page, "Go to lid, which does not connect").click();
    await button(page, "Edit lid").click();
    await button(page, "Erase").click();
    await dragTiles(cell(page, "lid"), [2, 1], [2, 1]);
    await expect(verdict).toHaveText("The chunks connect, in any order.");

    await button(page, "Play well").click();
    await enter(page.getByRole("textbox", { name: "Seed" }), "77");
    await expect.poll(() => simOf(page, ({ sim }) => sim.room.shaft.seed)).toBe(77);
    await expect.poll(() => savedText(page)).toContain("chunks: [top, lid]\nseed: 77");
  },
);
