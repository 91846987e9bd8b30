import { scrollTo } from "./at-rest.ts";
import { expectAccessible } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { button, cell, enter, field, openSource, slider, tab } from "./workbench.ts";

const room = (page) => page.getByRole("application", { name: /^Room/ });

test("the first screen holds the jump sliders, the arcs and the room", async ({ page }) => {
  const arcs = cell(page, "arcs").locator(".curve").last();
  for (const part of [slider(page, "jump_apex_held"), slider(page, "terminal_velocity"), arcs, room(page)]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await scrollTo(cell(page, "fall_table"));
  await expect(room(page)).toBeInViewport({ ratio: 1 });
});

test("on a phone the room docks above, and nothing runs off the side", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await scrollTo(cell(page, "fall_table").getByRole("table"));
  await expect(room(page)).toBeInViewport({ ratio: 1 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} page, nor in its errors, source and menus`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await expect(page.locator(".body.unread")).toHaveCount(0);
    await expectAccessible(page);

    await enter(field(page, "jump_apex_held"), "3");
    await tab(page, "all").click();
    await enter(field(page, "gravity"), "x");
    await openSource(page, "spelunky");
    await page.getByRole("button", { name: "Units" }).click();
    await expectAccessible(page);

    await button(page, "Add a cell").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
  });
}
