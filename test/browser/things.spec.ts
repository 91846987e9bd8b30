import { cell as fenced } from "../cells/notebooks.ts";
import { expectAccessible } from "./axe.ts";
import { blank, expect } from "./fixtures.ts";
import { clickTile, dragTiles, placeOf } from "./tiles.ts";
import { button, cell, enter, openSource, savedText, startWith } from "./workbench.ts";

const GRID = ["............", "............", "............", ".P..........", "############"];
const GOAL = "goal  10, 0 name exit";
const room = (lines, grid = GRID) => fenced("room pit", [...grid, "", ...lines].join("\n"));
const expectSaved = (page, ...lines) => expect.poll(() => savedText(page)).toBe(room([GOAL, ...lines]));

async function editing(page, tool) {
  await startWith(page, room([GOAL]));
  await button(page, "Edit pit").click();
  await button(page, tool).click();
  return cell(page, "pit");
}

blank("the mouse places a lift, reshapes it and deletes it, with a step of undo for each", async ({ page }) => {
  const pit = await editing(page, "Lift");
  const steps = [
    [() => dragTiles(pit, [1, 1], [7, 1]), "lift 1,1 width 2 to 7,1 seconds 2"],
    [() => dragTiles(pit, [7, 1], [7, 3]), "lift 1,1 width 2 to 7,3 seconds 2"],
    [() => dragTiles(pit, [2.5, 0.7], [3.5, 0.7]), "lift 1,1 width 3 to 7,3 seconds 2"],
    [() => enter(pit.getByLabel("Seconds of the lift"), "3.5"), "lift 1,1 width 3 to 7,3 seconds 3.5"],
    [() => button(page, "Add a stop").click(), "lift 1,1 width 3 to 7,3 to 7,0 seconds 3.5"],
  ];
  for (const [act, line] of steps) {
    await act();
    await expectSaved(page, line);
  }
  await enter(pit.getByLabel("Width of the lift"), "9");
  await expect(pit.getByRole("alert")).toContainText("path goes outside the room");
  await expect(pit.getByLabel("Width of the lift")).toHaveValue("3");
  await expectAccessible(page, "apex-cell");
  await clickTile(pit, [1, 1]);
  await button(page, "Delete the lift").click();
  await expectSaved(page);

  for (const [, line] of steps.toReversed()) {
    await page.keyboard.press("ControlOrMeta+z");
    await expectSaved(page, line);
  }
});

blank("a number that is typed but not entered goes to its own lift when another is pressed", async ({ page }) => {
  const pit = await editing(page, "Lift");
  await clickTile(pit, [1, 1]);
  await clickTile(pit, [6, 1]);
  await pit.getByLabel("Width of the lift").fill("4");
  await clickTile(pit, [1, 1]);
  await expect(pit.getByLabel("Width of the lift")).toHaveValue("2");
  await expectSaved(page, "lift 1,1 width 2", "lift 6,1 width 4");
});

blank("the keyboard alone paints the slopes, a spring and a pickup, and places and deletes lifts", async ({ page }) => {
  const pit = await editing(page, "Paint");
  await page.mouse.move(0, 0);
  const press = async (keys) => {
    await pit.getByRole("application").focus();
    for (const key of keys.replaceAll(/Up|Down|Left|Right/g, "Arrow$&").split(" ")) await page.keyboard.press(key);
  };
  await press("Right Right 8 Space Right 9 Space Right j Space Right c Space");
  await press("l Up Space Up Up Space Space Left Left Space");
  const grid = GRID.with(3, ".P/\\S*......");
  await expect.poll(() => savedText(page)).toBe(room([GOAL, "lift 5,2 width 2 to 3,0 seconds 0.5"], grid));
  await press("Up Up Up Up Right Right Delete");
  await expect.poll(() => savedText(page)).toBe(room([GOAL, "lift 5,2 width 2"], grid));
  await press("Delete");
  await expect.poll(() => savedText(page)).toBe(room([GOAL], grid));
});

blank("a resize that would cut off a thing says so, and one at the left moves the things", async ({ page }) => {
  const pit = await editing(page, "Resize");
  await dragTiles(pit, [11.5, 2], [8.5, 2]);
  await expect(pit.getByRole("alert")).toContainText("Not changed: the goal at 10,0 would be left outside the room");
  await dragTiles(pit, [-0.5, 2], [0.5, 2]);
  const cropped = GRID.map((row) => row.slice(1));
  await expect.poll(() => savedText(page)).toBe(room(["goal 9,0 name exit"], cropped));
});

blank("hidden loose tiles are rock to the pixel, until a tap", async ({ page }) => {
  const hidden = fenced("tuning spire", "loose_hidden: true");
  await startWith(
    page,
    [hidden, fenced("room sound", "P...#\n#####"), fenced("room rotten", "P...%\n##%##")].join("\n"),
  );
  const canvas = page.locator("apex-room canvas").first();
  const picture = () =>
    canvas.evaluate((shown) => {
      const { data } = shown.getContext("2d").getImageData(0, 0, shown.width, shown.height);
      return data.reduce((hash, byte) => (hash * 31 + byte) | 0, 0);
    });
  const play = async (name) => {
    await button(page, `Play ${name}`).click();
    await expect(page.getByRole("application", { name: new RegExp(`^Room: ${name}`) })).toBeFocused();
    await canvas.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  };
  await play("sound");
  const sound = await picture();
  await play("rotten");
  await expect.poll(picture).toBe(sound);

  await page.keyboard.down("ArrowUp");
  const hasLooseColour = () =>
    canvas.evaluate((shown) => {
      const { data } = shown.getContext("2d").getImageData(0, 0, shown.width, shown.height);
      return new Uint32Array(data.buffer).includes(0xff4a6996);
    });
  await expect.poll(hasLooseColour).toBe(true);
});

blank.describe("on a phone", () => {
  blank.use({ hasTouch: true, viewport: { width: 360, height: 760 } });

  blank("the toolbar fits, and a finger drags out a lift", async ({ page }) => {
    const pit = await editing(page, "Paint");
    const overflow = () => pit.locator(".editor-tools").evaluate((bar) => bar.scrollWidth - bar.clientWidth);
    expect(await overflow()).toBe(0);
    await button(page, "Lift").tap();
    expect(await overflow()).toBe(0);
    await pit.getByRole("application").hover();
    const [from, to] = [await placeOf(pit, [2, 2]), await placeOf(pit, [8, 2])];
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(await openSource(page, "pit")).toContainText("lift 2,2 width 2 to 8,2 seconds 2");
  });
});
