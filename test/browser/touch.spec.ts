import { boxOf } from "./at-rest.ts";
import { expect, test } from "./fixtures.ts";
import { button, field, slider } from "./workbench.ts";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

/** Puts a finger down `along` the slider, from 0 to 1, moves it by so many pixels and lifts it. */
async function swipe(page, along, right, down) {
  await slider(page, "jump_apex_held").evaluate((input) => input.scrollIntoView({ block: "center" }));
  const box = await boxOf(slider(page, "jump_apex_held"));
  const [x, y] = [box.x + box.width * along, box.y + box.height / 2];
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  const steps = right || down ? 10 : 0;
  for (let step = 1; step <= steps; step++) {
    await touch("touchMove", { x: x + (right * step) / steps, y: y + (down * step) / steps });
  }
  await touch("touchEnd");
  return box;
}

for (const [part, along] of [
  ["track", 0.8],
  ["thumb", 0.35],
]) {
  test(`a swipe up from a slider's ${part} scrolls, and changes nothing even for a moment`, async ({ page }) => {
    await page.locator("apex-files").evaluate(({ store }) => {
      const { shown } = store.editor;
      store.subscribe(() => {
        window.wasEdited ||= store.editor.shown !== shown;
      });
    });
    const before = await swipe(page, along, 12, -120);
    expect((await boxOf(slider(page, "jump_apex_held"))).y).toBeLessThan(before.y - 50);
    expect(await page.evaluate(() => window.wasEdited)).toBeFalsy();
    await expect(slider(page, "jump_apex_held")).toHaveValue("1.6");
    await expect(button(page, "Undo")).toBeDisabled();

    await slider(page, "jump_apex_held").press("Home");
    await expect(field(page, "jump_apex_held")).toHaveValue("0.4");
  });
}

test("a finger drags a slider sideways or taps it, and each is one undo step", async ({ page }) => {
  const apex = async () => Number(await field(page, "jump_apex_held").inputValue());
  for (const [along, right] of [
    [0.35, 50],
    [0.5, 0],
  ]) {
    await swipe(page, along, right, right / 10);
    await expect.poll(apex).toBeCloseTo(2.2, 0.5);
    await button(page, "Undo").click();
    await expect.poll(apex).toBe(1.6);
    await expect(button(page, "Undo")).toBeDisabled();
  }
});
