import { expectAccessible } from "./axe.ts";
import { bodyOf, canvasOf, hold, playByHand, reading, stationPicker } from "./by-hand.ts";
import { blank, brief, expect, test } from "./fixtures.ts";
import { tab } from "./workbench.ts";

const roomButton = (page, name) => page.locator("apex-room").getByRole("button", { name });

async function edit(page, key, value) {
  const field = page.getByRole("spinbutton", { name: key, exact: true }).first();
  await field.fill(String(value));
  await field.press("Enter");
}

/** From now on, notes each text that the room paints, and counts its renders and those of the pane around it. */
function spyOnRoom(page) {
  return canvasOf(page).evaluateHandle((canvas) => {
    const seen = { texts: [], renders: 0 };
    const context = canvas.getContext("2d");
    context.fillText = (text) => seen.texts.push(text);
    for (const host of ["apex-room", "apex-play-pane"]) {
      canvas.closest(host).addController({ hostUpdated: () => seen.renders++ });
    }
    return seen;
  });
}

/** Waits, in real time, for the room to play on. */
async function playTicks(page, count) {
  const { tick } = await bodyOf(page);
  await expect.poll(async () => (await bodyOf(page)).tick).toBeGreaterThan(tick + count);
}

brief("a click and the keys play the room in real time", async ({ page }) => {
  await expect(page.getByText("Click to play")).toBeVisible();
  await canvasOf(page).click();
  await expect(page.getByText("Click to play")).toBeHidden();
  const start = await bodyOf(page);
  const picture = () => canvasOf(page).evaluate((canvas) => canvas.toDataURL());
  const before = await picture();

  await page.keyboard.down("d");
  await expect.poll(async () => (await bodyOf(page)).x).toBeGreaterThan(start.x + 2);
  await page.keyboard.up("d");
  await page.keyboard.press("e");
  await expect(page.getByRole("img", { name: "Ropes: 3" })).toBeVisible();
  await expect.poll(picture).not.toBe(before);

  await page.keyboard.press("r");
  await expect.poll(() => bodyOf(page)).toMatchObject({ x: start.x, ropes: 4 });
});

blank("a press shorter than a frame jumps to the tap apex", async ({ page }) => {
  await playByHand(page);
  await page.keyboard.press("Space");
  await page.clock.runFor(600);
  await expect(reading(page, "apex")).toHaveText("0.800 tiles");
});

blank("a held jump peaks at jump_apex_held, before and after it is edited", async ({ page }) => {
  await playByHand(page);
  await hold(page, "Space", 700);
  await expect(reading(page, "apex")).toHaveText("1.600 tiles");

  await edit(page, "jump_apex_held", 1.25);
  await page.clock.runFor(50);
  await canvasOf(page).focus();
  await hold(page, "Space", 700);
  await expect(reading(page, "apex")).toHaveText("1.250 tiles");
});

blank("an edit takes over in mid-jump, with no restart", async ({ page }) => {
  await playByHand(page);
  await hold(page, "Space", 320);
  const before = await bodyOf(page);
  expect(before.state).toBe("fall");

  await edit(page, "gravity", 20);
  await page.clock.runFor(100);
  const after = await bodyOf(page);
  expect(after.state).toBe("fall");
  expect((after.vy - before.vy) / ((after.tick - before.tick) / 120)).toBeCloseTo(20, 6);
});

blank("T swaps the tuning during a fall, and the new one prices the landing", async ({ page }) => {
  await playByHand(page);
  await stationPicker(page).selectOption("Pit 6");
  await canvasOf(page).focus();
  await hold(page, "d", 500);
  expect(await bodyOf(page)).toMatchObject({ state: "fall", hp: 4 });

  await page.keyboard.press("t");
  await page.clock.runFor(700);
  await expect(page.locator(".room-hud")).toContainText("prince");
  await expect(reading(page, "landing")).toHaveText("6.00 tiles");
  await expect(page.getByRole("img", { name: "Health: 3 of 4" })).toBeVisible();
});

blank("the deepest pit kills, and a restart returns to its edge with the best depth kept", async ({ page }) => {
  await playByHand(page);
  await stationPicker(page).selectOption("Pit 24");
  await canvasOf(page).focus();
  await hold(page, "d", 500);
  await page.clock.runFor(1600);
  await expect(page.locator(".room-death")).toBeVisible();
  await expect(reading(page, "damage")).toHaveText("death");

  await page.keyboard.press("r");
  await expect(page.locator(".room-death")).toBeHidden();
  await expect(page.locator(".room-depth")).toHaveText("depth 0 best 24 tiles");
  await expect(stationPicker(page)).toHaveValue("Pit 24");
});

blank("captions, stations, depth and the timeline's landings are in the chosen units", async ({ page }) => {
  await playByHand(page);
  await page.getByRole("button", { name: /^Units/ }).click();
  await page.getByLabel("pixels and seconds").check();
  await page.keyboard.press("Escape");
  await stationPicker(page).selectOption({ label: "Pit 128 px" });
  const spy = await spyOnRoom(page);
  await canvasOf(page).focus();
  await hold(page, "Space", 700);
  await hold(page, "d", 500);
  await page.clock.runFor(1000);

  const { texts } = await spy.jsonValue();
  expect(texts).toEqual(expect.arrayContaining(["25.6 px", "Pit 128 px", "128.0 px · −1 HP"]));
  await expect(page.locator(".room-depth")).toHaveText("depth 128 best 128 px");
  await expect(page.locator("[data-sign=damage]")).toHaveAttribute("title", "landing from 128.0 px: 1 HP");
});

blank("the readout's tick is the timeline's, whatever waits there have been", async ({ page }) => {
  await playByHand(page);
  await page.clock.runFor(500);
  await hold(page, "Space", 100);
  await page.clock.runFor(2500);
  const tick = await page.getByRole("slider", { name: "Tick" }).inputValue();
  expect(Number(tick)).toBeGreaterThan(120);
  await expect(reading(page, "tick")).toHaveText(tick);
});

blank("an edit renders nothing in a room at rest, and paints only if it shows", async ({ page }) => {
  await playByHand(page);
  // An element renders for the first change that it hears of, having nothing to compare it with.
  await edit(page, "gravity", 30);
  await page.clock.runFor(1500);
  const spy = await spyOnRoom(page);
  await edit(page, "gravity", 20);
  await page.clock.runFor(100);
  expect(await page.locator("apex-room").evaluate(({ sim }) => sim.rules.tuning.gravity)).toBe(20);
  expect(await spy.jsonValue()).toEqual({ texts: [], renders: 0 });

  for (const [title, key] of Object.entries({ body: "hitbox_w", camera: "cam_anchor" })) {
    await tab(page, title).click();
    await spy.evaluate(({ texts }) => texts.splice(0));
    await edit(page, key, 0.9);
    await page.clock.runFor(100);
    expect((await spy.jsonValue()).texts).toContain("Flat run");
  }
  await tab(page, "falls").click();
  await edit(page, "hp", 6);
  await page.clock.runFor(50);
  await expect(page.getByRole("img", { name: "Health: 6 of 6" })).toBeVisible();
});

blank("a running room renders about ten times a second, and its timeline ends on the last tick", async ({ page }) => {
  await playByHand(page);
  await page.keyboard.press("F1");
  await hold(page, "a", 100);
  const scrubber = page.getByRole("slider", { name: "Tick" });
  await expect(scrubber).toBeVisible();
  const spy = await spyOnRoom(page);
  await hold(page, "d", 1000);
  const { renders } = await spy.jsonValue();
  expect(renders).toBeGreaterThan(5);
  expect(renders).toBeLessThan(15);

  await page.clock.runFor(2000);
  const last = await scrubber.inputValue();
  await page.keyboard.press("p");
  await expect(page.locator(".room-timeline")).toHaveAttribute("data-mode", "paused");
  await expect(scrubber).toHaveValue(last);
});

blank("a jump pressed just before a restart does not carry over", async ({ page }) => {
  await playByHand(page);
  await page.keyboard.down("Space");
  await page.keyboard.press("r");
  await page.keyboard.down("Space"); // a repeat
  await page.clock.runFor(200);
  expect((await bodyOf(page)).state).toBe("stand");
  await expect(reading(page, "apex")).toHaveText("none");
});

brief("the number keys pick a room, and the shaft takes a seed but not a typo", async ({ page }) => {
  await canvasOf(page).click();
  await page.keyboard.press("3");
  await expect(canvasOf(page)).toHaveAccessibleName(/walls/);
  await page.keyboard.press("2");
  await expect(canvasOf(page)).toHaveAccessibleName(/shaft/);

  const field = page.getByRole("textbox", { name: "Seed" });
  const seed = () => page.locator("apex-room").evaluate(({ sim }) => sim.room.shaft.seed);
  await field.fill("1234");
  await field.press("Enter");
  await expect.poll(seed).toBe(1234);
  await field.fill("12x");
  await field.press("Enter");
  await expect(field).toHaveAccessibleDescription(/whole number from 0 to/);
  await expect.poll(seed).toBe(1234);
});

blank("keys do not stick when the focus moves to a field, and the next press works", async ({ page }) => {
  await playByHand(page);
  await page.keyboard.down("d");
  await page.clock.runFor(200);
  expect((await bodyOf(page)).state).toBe("walk");
  await page.getByRole("spinbutton", { name: "gravity", exact: true }).first().focus();
  await page.keyboard.up("d");
  await canvasOf(page).focus();
  await page.clock.runFor(200);
  expect((await bodyOf(page)).state).toBe("stand");

  await hold(page, "d", 200);
  expect((await bodyOf(page)).state).toBe("walk");
});

test("the room's keys never scroll the page; after Escape, Space scrolls and nothing jumps", async ({ page }) => {
  const scrolled = () => page.evaluate(() => document.querySelector("apex-cell").getBoundingClientRect().y);
  await canvasOf(page).click();
  const top = await scrolled();
  for (const key of ["Space", "ArrowDown", "PageDown", "End"]) {
    await page.keyboard.down(key);
    await page.keyboard.down(key); // a repeat
    await playTicks(page, 30);
    await page.keyboard.up(key);
  }
  expect(await scrolled()).toBe(top);

  await page.keyboard.press("F1");
  await page.keyboard.press("r");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Space");
  await expect.poll(scrolled).toBeLessThan(top - 100);
  await canvasOf(page).focus();
  await playTicks(page, 60);
  await expect(reading(page, "apex")).toHaveText("none");
});

blank("a hidden tab lets go of the keys and does not fast-forward on return", async ({ page }) => {
  await playByHand(page);
  await page.keyboard.down("d");
  await page.clock.runFor(200);
  const before = await bodyOf(page);

  // Headless Chromium never hides a tab, so do what hiding one does: tell the page, and give it no frames.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.clock.fastForward(60_000);
  expect(await bodyOf(page)).toEqual(before);
  await page.clock.runFor(200);
  const after = await bodyOf(page);
  expect(after.state).toBe("stand");
  expect(after.tick - before.tick).toBeLessThanOrEqual(25);
});

blank("a room that is left alone stops, and an edit still reaches it", async ({ page }) => {
  await playByHand(page);
  await page.keyboard.press("Escape");
  await page.clock.runFor(1500);
  const { tick } = await bodyOf(page);
  await page.clock.runFor(1000);
  expect((await bodyOf(page)).tick).toBe(tick);

  await edit(page, "gravity", 20);
  await page.clock.runFor(100);
  expect(await page.locator("apex-room").evaluate(({ sim }) => sim.rules.tuning.gravity)).toBe(20);
});

brief("a remapped key plays, frees the old one and survives a reload", async ({ page }) => {
  await roomButton(page, "Keys").click();
  await roomButton(page, "Jump, key 1: Space").click();
  await page.keyboard.press("z");
  await expect(roomButton(page, "Jump, key 1: Z")).toBeVisible();
  await roomButton(page, "Done").click();

  await playByHand(page, () => page.reload());
  await expect(page.getByRole("list", { name: "Key legend" })).toContainText("Z jump");
  await hold(page, "Space", 100);
  expect((await bodyOf(page)).state).toBe("stand");
  await hold(page, "z", 100);
  expect((await bodyOf(page)).state).toBe("jump");
});

blank("a gamepad plays while the focus is in a field", async ({ page }) => {
  await playByHand(page);
  await page.getByRole("spinbutton", { name: "gravity", exact: true }).first().focus();
  await page.clock.runFor(1500);
  await page.evaluate(() => {
    navigator.getGamepads = () => [
      null,
      { id: "Xbox", mapping: "standard", buttons: [{ pressed: true }], axes: [1, 0] },
    ];
    window.dispatchEvent(new Event("gamepadconnected"));
  });
  await page.clock.runFor(700);
  await expect(reading(page, "apex")).toHaveText("1.600 tiles");
  await expect(reading(page, "vx")).toHaveText("5.50 tiles/s");
});

for (const colorScheme of ["light", "dark"]) {
  brief(`the room, its readout and its keys pass axe on the ${colorScheme} page`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await roomButton(page, "Readout").click();
    await expect(reading(page, "apex")).toBeVisible();
    await expectAccessible(page, "apex-room");
    await roomButton(page, "Keys").click();
    await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
    await expectAccessible(page, "apex-room");
  });
}

blank.describe("on a high-density screen", () => {
  blank.use({ deviceScaleFactor: 2 });

  blank("the canvas has a pixel for each of the screen's, and the floor is drawn without blur", async ({ page }) => {
    await playByHand(page);
    // The timeline loads with the first press, in real time, and the canvas then makes way for it.
    await hold(page, "Space", 100);
    await expect(page.locator(".room-timeline")).toBeVisible();
    const spareAfterFrame = async () => {
      await page.clock.runFor(20);
      return canvasOf(page).evaluate((canvas) => {
        const box = canvas.getBoundingClientRect();
        return [canvas.width - Math.round(2 * box.width), canvas.height - Math.round(2 * box.height)];
      });
    };
    await expect.poll(spareAfterFrame).toEqual([0, 0]);

    await page.keyboard.press("r");
    await hold(page, "Space", 400); // the camera is on the move, between pixels
    const greens = await canvasOf(page).evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(Math.round(canvas.width * 0.9), 0, 1, canvas.height);
      return [...data].filter((_, index) => index % 4 === 1);
    });
    // Down this column the moss is the greenest thing. Under it comes its shade, with no blend of the two between.
    const lastOfMoss = greens.lastIndexOf(Math.max(...greens));
    const [moss, under, further] = greens.slice(lastOfMoss);
    expect(under).toBe(further);
    expect(moss - under).toBeGreaterThan(50);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("buttons under the room take the place of the keys", async ({ page }) => {
    await expect(page.locator(".room-legend")).toBeHidden();
    await page.locator('[data-button="rope"]').tap();
    await expect(page.getByRole("img", { name: "Ropes: 3" })).toBeVisible();
  });
});
