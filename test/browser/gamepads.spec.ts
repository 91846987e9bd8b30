import { expectAccessible } from "./axe.ts";
import { expect, brief as test } from "./fixtures.ts";
import { button } from "./workbench.ts";

const XBOX = { id: "Xbox Wireless Controller", mapping: "standard", axes: [0, 0, 0, 0] };
/** Its third axis is a trigger, which rests at one end, and its fourth a hat that is let go. */
const RETRO = { id: "Retro <b>pad</b> (Vendor: 0079)", mapping: "", axes: [0, 0, -1, 9 / 7] };
const HAT_RIGHT = -3 / 7;

const keys = (page) => page.getByRole("dialog", { name: "Keys" });
const stateOf = (page) => page.locator("apex-room").evaluate(({ sim }) => sim.body.state);
const notice = (page) => page.getByText("its buttons are guessed");

/** Connects the pad, or changes what is held on it, and waits until the page has read it. */
function hold(page, pad, pressed = [], axes = pad.axes) {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
  return page.evaluate(
    async (state) => {
      navigator.getGamepads = () => [state];
      dispatchEvent(new Event("gamepadconnected"));
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    },
    { ...pad, buttons, axes },
  );
}

test("a standard pad is remapped without playing meanwhile, and a reload keeps that and the saved keys", async ({
  page,
}) => {
  await page.evaluate(() => localStorage.setItem("apexbook.keys.v1", '{"jump":["KeyZ"]}'));
  await page.reload();
  await button(page, "Keys").click();
  await expect(keys(page)).toContainText("connect it and press one of its buttons");
  await hold(page, XBOX);
  await keys(page).getByLabel("Device").selectOption("Standard gamepad");
  await button(page, "Run, input 1: X").click();
  await hold(page, XBOX, [3]);
  await expect(keys(page)).toContainText("Y was taken from “Swap tuning”");
  await hold(page, XBOX);
  await button(page, "Right, input 1: L stick →").click();
  await hold(page, XBOX, [], [0, 0, 1, 0]);
  await expect(button(page, "Right, input 1: R stick →")).toBeVisible();
  await expect(page.locator(".room-hud")).toContainText("spelunky");
  await expectAccessible(page, ".room-keys");

  await page.reload();
  await expect(page.getByRole("list", { name: "Key legend" })).toContainText("Z jump");
  await hold(page, XBOX, [3], [0, 0, 1, 0]);
  await expect.poll(() => stateOf(page)).toBe("run");
  await expect(page.locator(".room-hud")).toContainText("spelunky");
  await expect(notice(page)).toBeHidden();
});

test("a pad of unknown layout gets no commands and a notice, until its own inputs are set", async ({ page }) => {
  await hold(page, RETRO, [3, 8]);
  await expect(notice(page)).toBeVisible();
  await expect(page.locator(".room-hud")).toContainText("spelunky");
  await expect(page.locator(".room-readout")).toBeHidden();

  await hold(page, RETRO);
  await button(page, "Keys").click();
  await expect(keys(page).getByLabel("Device")).toHaveValue(RETRO.id);
  await button(page, "Right, input 2: none").click();
  await hold(page, RETRO, [], RETRO.axes.with(3, HAT_RIGHT));
  await expect(button(page, "Right, input 2: D-pad →")).toBeVisible();
  await hold(page, RETRO);
  await button(page, "Run, input 1: Button 3").click();
  await hold(page, RETRO, [], RETRO.axes.with(2, 1));
  await expect(button(page, "Run, input 1: Axis 3 +")).toBeVisible();
  await button(page, "Done").click();
  await expect(notice(page)).toBeHidden();
  await hold(page, RETRO, [], [0, 0, 1, HAT_RIGHT]);
  await expect.poll(() => stateOf(page)).toBe("run");

  await hold(page, RETRO);
  await button(page, "Keys").click();
  await keys(page).getByLabel("Device").selectOption(RETRO.id);
  await button(page, "Restore defaults").click();
  await expect(button(page, "Run, input 1: Button 3")).toBeVisible();
  await expect(notice(page)).toBeVisible();
});
