import { readFileSync, rmSync } from "node:fs";
import { boxOf } from "./at-rest.ts";
import { expectAccessible } from "./axe.ts";
import {
  apex,
  apply,
  dragThumb,
  example,
  headline,
  number,
  plan,
  SCRIPT,
  scriptWith,
  whereabouts,
  write,
} from "./example-game.ts";
import { expect } from "./fixtures.ts";
import { banners, saveState } from "./notebook-files.ts";
import { test } from "./served.ts";
import { button, cell, enter, roomTuning, tab } from "./workbench.ts";

test.use({ files: example, first: "init --out game.md" });

test.beforeEach(({ page, folder: _ }) => expect(whereabouts(page)).toContainText("followed on disk"));

test("a drag names what it breaks, and Apply changes that one number in the script", async ({ page, folder }) => {
  const slider = page.getByRole("slider", { name: `JUMP_VELOCITY in ${SCRIPT}` });
  const room = page.getByRole("application", { name: /^Room/ });
  for (const part of [slider, cell(page, "arcs").locator(".drawing"), room, apply(page)])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Room", { exact: true })).toHaveValue("meadow");
  await expect(number(page)).toHaveValue("-300");
  await expect(apex(page)).toHaveValue("3.03");
  await expect(page.locator("apex-room")).not.toContainText(/rope|run|crouch/, { useInnerText: true });
  await expect(page.getByRole("img", { name: /^(Health|Ropes)/ })).toHaveCount(0);

  const places = async () => [await boxOf(cell(page, "arcs").locator(".drawing")), await boxOf(apply(page))];
  const before = await places();
  await dragThumb(slider, -10);
  await expect(headline(page)).toContainText(/loses HighCoin.* meadow/);
  expect(await places()).toEqual(before);
  await page.mouse.up();
  const jump = await number(page).inputValue();
  await expect(cell(page, "player")).toContainText(`-300 → ${jump}`);
  await expect(cell(page, "arcs").locator(".trace")).toHaveCount(2);
  await expect(apply(page)).toHaveAccessibleName("Apply: 1 edit waits");
  expect(folder.read(SCRIPT)).toBe(scriptWith(-300));

  await apply(page).click();
  await expect(plan(page).locator("[data-side='+']")).toHaveText(`const JUMP_VELOCITY = ${jump}.0`);
  await expect(plan(page)).toContainText("loses HighCoin");
  await button(plan(page), "Write player.gd").click();
  await expect(apply(page)).toHaveAccessibleName("Apply: no edits wait");
  await expect(cell(page, "arcs").locator(".trace")).toHaveCount(0);
  for (const [path, bytes] of Object.entries({ ...example, [SCRIPT]: Buffer.from(scriptWith(jump)) }))
    expect(readFileSync(folder.at(path)), path).toEqual(bytes);

  folder.write(scriptWith(-400), SCRIPT);
  await expect(number(page)).toHaveValue("-400");
  await expect.poll(() => roomTuning(page)).toMatchObject({ jump_apex_held: 5.3125 });
  await enter(apex(page), "4");
  await expect(saveState(page)).toHaveText("Saved on disk");
  await page.reload();
  await expect(apex(page)).toHaveValue("4.00");
  await expect(cell(page, "player")).toContainText("-400 → -346");
});

test("undo after Apply brings the old number back as an edit, and redo takes that away", async ({ page, folder }) => {
  await enter(number(page), "-320");
  await enter(number(page), "340");
  await write(page);
  await expect(banners(page)).toContainText("Applied JUMP_VELOCITY -300 → -340");
  for (const earlier of ["-320", "-300"]) {
    await button(page, "Undo").click();
    await expect(cell(page, "player")).toContainText(`-340 → ${earlier}`);
  }
  await expect(page.getByText("Applied JUMP_VELOCITY")).toBeHidden();
  expect(folder.read(SCRIPT)).toBe(scriptWith(-340));
  await write(page);
  expect(folder.read(SCRIPT)).toBe(scriptWith(-300));
  await button(page, "Redo").click();
  await expect(cell(page, "player")).toContainText("-300 → -320");
  await button(page, "Discard the edit of JUMP_VELOCITY").click();
  await expect(number(page)).toHaveValue("-300");
});

test("a number that was changed by hand is overwritten only once that is agreed to", async ({ page, folder }) => {
  test.slow();
  await enter(number(page), "-280");
  folder.write(scriptWith(-310), SCRIPT);
  await expect(cell(page, "player").getByRole("alert")).toContainText("from -300 to -310, since your edit to -280");
  await cell(page, "player").getByText("Not in your game").click();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, "apex-game", "apex-play-pane", "apex-plot");
    await apply(page).click();
    await expect(button(plan(page), "Write player.gd")).toBeDisabled();
    await expectAccessible(page, "dialog[open]");
    await page.keyboard.press("Escape");
  }

  await apply(page).click();
  await plan(page).getByLabel("Overwrite it with -280").check();
  folder.write(scriptWith(-315), SCRIPT);
  await button(plan(page), "Write player.gd").click();
  await expect(plan(page).getByRole("alert")).toContainText("nothing was written. Your edits still wait.");
  expect(folder.read(SCRIPT)).toBe(scriptWith(-315));
  await button(plan(page), "Try again").click();
  await plan(page).getByLabel("Overwrite it with -280").check();
  await button(plan(page), "Write player.gd").click();
  await expect.poll(() => folder.read(SCRIPT)).toBe(scriptWith(-280));
});

test("live mode applies at the end of a drag, and never over a conflict", async ({ page, folder }) => {
  await page.getByLabel("Live").check();
  await dragThumb(page.getByRole("slider", { name: `JUMP_VELOCITY in ${SCRIPT}` }), 10);
  await expect(headline(page)).toContainText(/keeps|gains|opens/);
  expect(folder.read(SCRIPT)).toBe(scriptWith(-300));
  await page.mouse.up();
  const jump = await number(page).inputValue();
  await expect.poll(() => folder.read(SCRIPT)).toBe(scriptWith(jump));
  await expect(apply(page)).toHaveAccessibleName("Apply: no edits wait");

  await page.getByLabel("Live").uncheck();
  await enter(number(page), "-280");
  folder.write(scriptWith(-400), SCRIPT);
  await expect(apply(page)).toHaveAccessibleName(/with a conflict/);
  await page.getByLabel("Live").check();
  await enter(number(page), "-270");
  await expect(banners(page)).toContainText("Not applied");
  expect(folder.read(SCRIPT)).toBe(scriptWith(-400));
  await button(page, "Take the game's -400").click();
  await expect(number(page)).toHaveValue("-400");
});

test("a symbol or a script that has gone is said to have, and its edit is kept", async ({ page, folder }) => {
  await tab(page, "move", "player").click();
  await enter(number(page, "SPEED"), "150");
  folder.write(scriptWith(-300).replaceAll("FRICTION", "FRICTION_X"), SCRIPT);
  await expect(cell(page, "player").getByRole("alert")).toContainText(/of this cell.*"FRICTION".*"FRICTION_X"/);
  await apply(page).click();
  await expect(plan(page).getByRole("alert")).toContainText("FRICTION_X");
  await page.keyboard.press("Escape");

  for (const file of [SCRIPT, "levels/tower.tscn"]) rmSync(folder.at(file));
  await expect(whereabouts(page)).toContainText("was not found");
  await expect(page.getByText(`${SCRIPT}, levels/tower.tscn were not found`)).toBeInViewport();
  await expect(cell(page, "player")).toContainText("120 → 150");
});

test("what is not modelled goes beside a no route, and a watched route has the game on disk as its ghost", async ({
  page,
  folder,
}) => {
  folder.write(folder.read().replace("snapshot:", "not_modelled: [It glides while up is held]\nsnapshot:"));
  await expect(cell(page, "player")).toContainText("It glides while up is held");
  await enter(number(page), "-250");
  const meadow = cell(page, "meadow");
  await meadow.locator("apex-reach").scrollIntoViewIfNeeded();
  await meadow.getByRole("radio", { name: /HighCoin.*no route/ }).click();
  await expect(meadow.locator("apex-reach")).toContainText("Not modelled: It glides while up is held");
  await expect(page.locator("apex-at-hand").getByRole("spinbutton", { name: "JUMP_VELOCITY" })).toHaveValue("-250");
  await button(meadow, "Watch the nearest try in meadow").click();
  await expect(page.getByLabel("Ghost of on disk")).toBeChecked();
  await button(page, "Export…").click();
  await expect(page.getByRole("dialog").getByLabel("Preview")).toHaveValue(/gravity: 61\.25/);
});

test("a script that uses its numbers differently is pointed out, and the cell is updated on request", async ({
  page,
  folder,
}) => {
  await enter(number(page), "-320");
  folder.write(scriptWith(-300).replace("= JUMP_VELOCITY\n", "= JUMP_VELOCITY * 0.5\n"), SCRIPT);
  await expect(page.getByText("jump_speed is now -JUMP_VELOCITY * 0.5")).toBeInViewport();
  await apply(page).click();
  await expect(button(plan(page), "Write player.gd")).toBeHidden();
  await button(plan(page), "Update the cell").click();
  await expect(apex(page)).toHaveValue("0.90");
  await expect(page.getByText("no longer matches")).toBeHidden();
  await expect(cell(page, "player")).toContainText("-300 → -320");
});
