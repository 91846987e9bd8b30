import { readFileSync } from "node:fs";
import { boxOf } from "./at-rest.ts";
import { expectAccessible } from "./axe.ts";
import { blank, brief, expect, test } from "./fixtures.ts";
import { excerpt } from "./notebooks.ts";
import { button, cell, startWith } from "./workbench.ts";

// What surrounds the room's picture: its legend, pickers and touch buttons, and folding it all away.

const canvasOf = (page) => page.locator("apex-room canvas");
const legend = (page) => page.getByRole("list", { name: "Key legend" });
const picker = (page, name) => page.getByRole("combobox", { name, exact: true });
const tickOf = (page) => page.locator("apex-room").evaluate(({ sim }) => sim.tick);

const nook = "~~~room nook\n......\nP....G\n######\n~~~\n";
const bare = "rope_count: 0\nledge_grab: false\nfall_tiers: []\nrun_speed: 5.5\n";
const bareAndFull = `${nook}~~~tuning bare\n${bare}~~~\n~~~tuning full\n~~~\n`;
const longNames = `${nook.replace("nook", "like_spelunky_classic")}~~~tuning typical_2d_platformer_example\n~~~\n`;

blank("the HUD, the legends and the readout leave out the moves that a tuning lacks", async ({ page }) => {
  await startWith(page, bareAndFull);
  await button(page, "Readout").click();
  const mentions = [
    page.getByRole("img", { name: /^Health/ }),
    page.getByRole("img", { name: /^Ropes/ }),
    ...["run", "rope", "climb"].map((text) => legend(page).getByText(text)),
    ...["damage", "hang lockout", "rope lockout"].map((text) => page.locator(".room-readout").getByText(text)),
    ...["needs a rope", "costs health"].map((text) => page.locator(".reach-legend").getByText(text)),
  ];
  await expect(page.locator(".reach-legend")).toContainText("free");
  for (const mention of mentions) await expect(mention).toHaveCount(0);
  await picker(page, "Tuning").selectOption("full");
  for (const mention of mentions) await expect(mention).toBeVisible();

  // This room has ropes of its own.
  await picker(page, "Tuning").selectOption("bare");
  await picker(page, "Room").selectOption("calibration");
  await expect(legend(page)).toContainText("climb");
  await expect(legend(page)).not.toContainText("rope");
});

blank("on AZERTY the keys go by its letters, and are stored by position", async ({ page }) => {
  await page.addInitScript(() => {
    const faces = { KeyA: "q", KeyW: "z", KeyQ: "a", KeyM: ",", Digit1: "&" };
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(faces));
  });
  await startWith(page, excerpt());
  await expect(legend(page)).toContainText(/QD move\s*ZS climb.*1234 room/s);
  await canvasOf(page).press("Space", { delay: 50 });
  await expect(button(page, "Mark")).toHaveAttribute("title", "Mark this tick (, in the room)");

  await button(page, "Keys").click();
  await button(page, "Left, key 1: Q").click();
  await page.keyboard.press("KeyQ");
  await expect(button(page, "Left, key 1: A")).toBeVisible();
  expect(await page.evaluate(() => JSON.parse(localStorage["apexbook.keys.v1"]).left)).toEqual(["KeyQ", "ArrowLeft"]);
});

for (const [fault, script] of Object.entries({
  "refuses to tell": "navigator.keyboard.getLayoutMap = () => Promise.reject(new Error('refused'))",
  "cannot tell": "delete Navigator.prototype.keyboard",
})) {
  blank(`a browser that ${fault} its layout gets the US names`, async ({ page }) => {
    await page.addInitScript(script);
    await startWith(page, excerpt());
    await expect(legend(page)).toContainText("AD move");
  });
}

async function expectWholeNames(page) {
  await startWith(page, longNames);
  await expect(picker(page, "Room")).toHaveValue("like_spelunky_classic");
  const clipped = await page.locator(".pickers :is(select, button)").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, right } = control.getBoundingClientRect();
      control.style.cssText = "flex: none; max-width: none";
      const isWhole = width >= control.getBoundingClientRect().width && right <= document.body.clientWidth;
      control.style.cssText = "";
      return isWhole ? [] : control.ariaLabel;
    }),
  );
  expect(clipped).toEqual([]);
}

blank("the pickers show long names whole", ({ page }) => expectWholeNames(page));

brief("the room and a full timeline leave space for sliders under them", async ({ page }) => {
  for (const key of ["a", "d", "w", "s", "e", "Shift", "Space"]) await canvasOf(page).press(key, { delay: 50 });
  await expect(page.locator(".lanes [data-button]")).toHaveCount(7);
  expect((await boxOf(page.locator("apex-play-pane .playing"))).bottom).toBeLessThan(768 - 140);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  blank("the pickers show long names whole", ({ page }) => expectWholeNames(page));

  blank("the touch buttons are clear of the picture, and are those that the tuning uses", async ({ page }) => {
    await startWith(page, bareAndFull);
    const buttons = page.locator(".room-touch span:visible");
    await expect(buttons).toHaveText(["←", "→", "↑", "↓", "jump"]);
    await picker(page, "Tuning").selectOption("full");
    await expect(buttons).toHaveCount(7);
    expect((await boxOf(buttons.first())).top).toBeGreaterThanOrEqual((await boxOf(canvasOf(page))).bottom);
  });

  test("the room folds, stays so through a reload, and scrolling keeps just clear of it", async ({ page }) => {
    const gapAboveCell = async () => {
      await boxOf(page.locator("aside"));
      await cell(page, "prince").evaluate((element) => element.scrollIntoView());
      return (await boxOf(cell(page, "prince"))).top - (await boxOf(page.locator("aside"))).bottom;
    };
    const expectJustClear = async () => {
      await expect.poll(gapAboveCell).toBeGreaterThanOrEqual(0);
      await expect.poll(gapAboveCell).toBeLessThan(30);
    };
    await expectJustClear();
    await button(page, "Fold the room").tap();
    await page.reload();
    await expect(button(page, "Unfold the room")).toBeVisible();
    expect((await boxOf(page.locator("aside"))).height).toBeLessThan(50);
    await expectJustClear();
    await expectAccessible(page, "aside");

    await page.setViewportSize({ width: 1100, height: 800 });
    await expect(canvasOf(page)).toBeVisible();
  });

  blank("no time passes in a folded room, even with a gamepad, until a cell's Play unfolds it", async ({ page }) => {
    await page.clock.install();
    await startWith(page, excerpt());
    await page.evaluate(() => {
      navigator.getGamepads = () => [{ id: "Xbox", mapping: "standard", buttons: [], axes: [1, 0] }];
      dispatchEvent(new Event("gamepadconnected"));
    });
    await button(page, "Fold the room").tap();
    const tick = await tickOf(page);
    await page.clock.runFor(500);
    expect(await tickOf(page)).toBe(tick);

    await button(page, "Play prince").tap();
    await expect(canvasOf(page)).toBeFocused();
    await expect.poll(() => tickOf(page)).toBeGreaterThan(tick);
  });

  blank("watching a take unfolds the room, which can be folded again", async ({ page }) => {
    await startWith(page, readFileSync("notebooks/takes.md", "utf8"));
    await button(page, "Fold the room").tap();
    await button(page, "Watch crossing").tap();
    await expect(page.getByRole("region", { name: "Take on show" })).toBeVisible();
    await button(page, "Fold the room").tap();
    await expect(canvasOf(page)).toBeHidden();
  });
});
