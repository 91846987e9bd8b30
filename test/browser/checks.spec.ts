import { checkOf, family, gapAndTakes } from "../cells/checks/rules.ts";
import { cell as written } from "../cells/notebooks.ts";
import { boxOf, scrollTo } from "./at-rest.ts";
import { expectAccessible } from "./axe.ts";
import { blank, expect, test } from "./fixtures.ts";
import { button, cell, dragBy, enter, field, openSource, savedText, slider, startWith, tab } from "./workbench.ts";
import { holdingWorker } from "./worker.ts";

const rules = (page) => cell(page, "rules").getByRole("listitem");
const verdictOf = (rule) => rule.getByRole("img");
const status = (page) => page.locator("apex-check-status button");
const ranges = (page) => page.locator("apex-safe-ranges");
const choose = (page, name, label) => cell(page, "rules").getByRole("combobox", { name }).selectOption({ label });
const openRules = (page, check) => startWith(page, ["# Rules\n", check, ...family, ...gapAndTakes].join("\n"));

test("a rule that breaks in mid-drag shows in the bar, and one click mends it in one undo step", async ({ page }) => {
  await expect(status(page)).toHaveText("7 rules pass under spelunky, prince");
  await dragBy(slider(page, "jump_apex_held"), -95, 0);
  await expect(status(page)).toHaveText(
    "1 rule fails under spelunky: “The highest ledge reached with a grab is at least 2 tiles”",
  );
  await page.mouse.up();
  const broken = await field(page, "jump_apex_held").inputValue();

  await status(page).click();
  await expect(rules(page).first()).toBeInViewport();
  await expect(verdictOf(rules(page).first())).toHaveAccessibleName("Fails");
  await expect(rules(page).first().locator(".reading")).toHaveText("0 tiles");
  await page.locator("apex-fix").getByRole("button").click();
  await expect(status(page)).toHaveText("7 rules pass under spelunky, prince");
  await expect(cell(page, "rules")).toBeFocused();

  await button(page, "Undo").click();
  await expect(status(page)).toContainText("1 rule fails");
  await expect(field(page, "jump_apex_held")).toHaveValue(broken);
});

blank("the slider in use shades the safe values under its thumb, and says them", async ({ page }) => {
  await openRules(page, checkOf("apex_held, at_least: 1.3", "apex_held, tuning: prince, at_most: 1.75"));
  const held = slider(page, "jump_apex_held", "base");
  await held.focus();
  await expect(held).toHaveAccessibleDescription("Rules pass from 1.3 to 1.75 tiles");

  const { x, y, width, height } = await boxOf(ranges(page).locator(".bands > span"));
  for (const [across, value] of [
    [x + 1.5, "1.3"],
    [x + width - 1.5, "1.75"],
    [x - 25, /^0\.\d+$/],
  ]) {
    await held.fill("3");
    await page.mouse.click(across, y + height / 2);
    await expect(field(page, "jump_apex_held", "base")).toHaveValue(value);
  }
  await expect(held).toHaveAccessibleDescription("Rules pass from 1.3 to 1.75 tiles");

  await slider(page, "terminal_velocity", "base").focus();
  await expect(ranges(page)).toHaveText("No value here passes every rule");
});

blank("verdicts, ranges and the fix are stale until the worker answers", async ({ page }) => {
  await openRules(page, checkOf("apex_held, at_least: 1.3"));
  const worker = await holdingWorker(page);
  await enter(field(page, "jump_apex_held", "base"), "1");
  await expect(page.locator("apex-fix").getByRole("button")).toBeVisible();
  await enter(field(page, "gravity", "base"), "60");
  await slider(page, "jump_apex_held", "base").focus();
  await expect(ranges(page)).toContainText("Rules pass from 1.3");

  await worker.hold();
  await page.keyboard.press("Control+z");
  await expect(ranges(page)).toHaveAttribute("aria-busy", "true");
  await expect(ranges(page).locator(".bands > span")).toHaveCount(1);
  await expect(rules(page)).toHaveAttribute("aria-busy", "true");
  await expect(page.locator("apex-fix")).toHaveText("Looking for the smallest fix…");

  await worker.release();
  await expect(ranges(page)).toHaveAttribute("aria-busy", "false");
  await expect(page.locator("apex-fix")).toContainText("Change jump_apex_held from 1 to 1.3 tiles");
});

blank("a rule is built in the form, and lands in the text beside the user's comments", async ({ page }) => {
  await openRules(page, written("check rules", "# level 1\n- {measure: air_time,  at_most: 1} # snappy"));
  await button(page, "Add a rule").click();
  await expect(cell(page, "rules").getByRole("combobox", { name: "Measure" })).toBeFocused();
  await choose(page, "Measure", "Drop damage");
  await enter(field(page, "Depth", "rules"), "9");
  await choose(page, "Way down", "from a hang");
  await choose(page, "Tuning", "under prince");
  await choose(page, "Comparison", "exactly");
  await expect(verdictOf(rules(page).last())).toHaveAccessibleName("Fails");
  await enter(field(page, "Target", "rules"), "2");
  await page.keyboard.press("Escape");
  await expect(rules(page).last()).toContainText("A drop of 9 tiles, from a hang, costs exactly 2 HP");
  await expect(verdictOf(rules(page).last())).toHaveAccessibleName("Passes");
  await expect
    .poll(() => savedText(page))
    .toContain(
      "# level 1\n- {measure: air_time,  at_most: 1} # snappy\n- { measure: drop_damage, tuning: prince, tiles: 9, by: hang, is: 2 }\n",
    );

  await button(page, "Edit rule 2 of rules").click();
  await choose(page, "Measure", "Tightest window");
  await enter(field(page, "Target", "rules"), "150");
  await button(page, "Remove rule 1 of rules").click();
  await expect
    .poll(() => savedText(page))
    .toContain("# level 1\n- { measure: tightest_window, tuning: prince, take: hop, at_least: 0.15 }\n");
});

blank("the add menu starts a check that passes, and its source completes keys and words", async ({ page }) => {
  await startWith(page, written("tuning base"));
  await button(page, "Add a cell").click();
  await button(page.getByRole("dialog"), "Check").click();
  await expect(status(page)).toHaveText("1 rule passes");
  await (await openSource(page, "rules")).press("Control+End");
  await page.keyboard.type("\n- { meas");
  await page.getByRole("option", { name: /^measure/ }).click();
  await page.keyboard.type("widest");
  await expect(page.getByRole("option", { name: "widest_gap" })).toBeVisible();
});

blank("watching a rule plays the attempt that was measured, under the rule's tuning", async ({ page }) => {
  await openRules(page, checkOf("drop_damage, tiles: 8, tuning: prince, is: 2", "goal_reached, take: hop, is: true"));
  const body = () => page.locator("apex-room").evaluate(({ sim }) => sim.body);
  await button(page, "Watch rule 1 of rules").click();
  await expect.poll(async () => (await body()).hp).toBe(2);
  await button(page, "Watch rule 2 of rules").click();
  await expect.poll(async () => (await body()).x).toBeGreaterThan(7);
});

for (const colorScheme of ["light", "dark"]) {
  blank(`wrong rules are red with their reasons, and axe finds nothing in the ${colorScheme}`, async ({ page }) => {
    blank.slow();
    await page.emulateMedia({ colorScheme });
    await openRules(
      page,
      checkOf("air_tim, is: 1", "damage, take: hoop, is: 0", "air_time, is: 9", "apex_tap, is: 0.8"),
    );
    for (const [index, name] of ["Has an error", "Has an error", "Fails", "Passes"].entries()) {
      await expect(verdictOf(rules(page).nth(index))).toHaveAccessibleName(name);
    }
    await expect(rules(page).first()).toContainText('Line 1: unknown measure "air_tim"; did you mean "air_time"?');
    await button(page, "Edit rule 2 of rules").click();
    await expectAccessible(page);

    await choose(page, "Take", "in hop");
    await button(page, "Remove rule 1 of rules").click();
    await expect(page.locator("apex-fix")).toHaveText("No change to one constant was found that passes every rule.");
    await tab(page, "move", "base").click();
    await slider(page, "walk_speed", "base").focus();
    await expect(ranges(page)).toHaveAttribute("aria-busy", "false");
    await expectAccessible(page);
  });
}

test("on a phone a failure floats in view, wherever the page is scrolled", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await slider(page, "jump_apex_held").fill("0.5");
  await scrollTo(cell(page, "tiers"));
  await expect(status(page)).toBeInViewport({ ratio: 1 });
  await status(page).click();
  await expect(rules(page).first()).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

blank("a rule names the pickup that has no route, until that is excepted in the form", async ({ page }) => {
  const vault = written("room vault", `${"....\n".repeat(5)}P..G\n####\n\npickup 1,0 name secret`);
  await startWith(
    page,
    ["# Rules\n", checkOf("all_reachable, room: vault, is: true"), written("tuning hero", "rope_count: 0"), vault].join(
      "\n",
    ),
  );
  await expect(verdictOf(rules(page))).toHaveAccessibleName("Fails");
  await expect(rules(page)).toContainText("No route found to secret in vault.");
  await expect(status(page)).toHaveText("1 rule fails: No route found to secret in vault.");

  await button(page, "Edit rule 1 of rules").click();
  await choose(page, "Except", "secret");
  await expect(status(page)).toHaveText("1 rule passes");
  await expect.poll(() => savedText(page)).toContain("room: vault, except: [secret], is: true");
  await expectAccessible(page);

  await button(page, "Demand a route to secret").click();
  await expect.poll(() => savedText(page)).toContain("room: vault, is: true");
});

blank("a take's table names the move behind each window", async ({ page }) => {
  const take = written("take moves", "room: hall\nrate: 120\nbuttons: |\n  30 jump\n  5\n  20 jump\n  1 dash\n  200");
  const hall = written("room hall", `P\n${"#".repeat(20)}`);
  await startWith(page, [take, written("tuning hero", "air_jumps: 1\ndash_count: 1"), hall].join("\n"));
  await expect(cell(page, "moves").getByRole("rowheader")).toHaveText([
    "0.00 s jump",
    "0.29 s air jump",
    "0.46 s dash",
  ]);
});
