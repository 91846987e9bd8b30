import { checkOf } from "../cells/checks/rules.ts";
import { cell as written } from "../cells/notebooks.ts";
import { hero, steps } from "../cells/reach/rooms.ts";
import { expectAccessible } from "./axe.ts";
import { blank, expect } from "./fixtures.ts";
import { button, cell, enter, field, savedText, startWith } from "./workbench.ts";
import { holdingWorker } from "./worker.ts";

const status = (page) => page.locator("apex-check-status button");
const stored = (page) =>
  cell(page, "known_good")
    .getByRole("row", { name: /^steps/ })
    .getByRole("cell");
const open = (page, ...more) =>
  startWith(page, ["# Steps\n", written("tuning hero", hero), ...more, written("room steps", steps)].join("\n"));

blank(
  "one button adds a baseline, a rule names what a change loses, and Renew accepts it in one undo step",
  async ({ page }) => {
    await open(page, checkOf("air_time, at_most: 9"));
    await button(page, "Add a cell").click();
    await button(page.getByRole("dialog"), "Baseline").click();
    await expect(stored(page)).toHaveText(["the exit", "coin ×2, Coin7 and the pickup at [2, 5]", "8"]);
    await expect(cell(page, "known_good")).toBeFocused();
    await button(page, "Undo").click();
    await expect(cell(page, "known_good")).toHaveCount(0);
    await button(page, "Redo").click();

    await button(page, "Edit rule 1 of rules").click();
    await cell(page, "rules").getByRole("combobox", { name: "Measure" }).selectOption({ label: "Things lost" });
    await expect.poll(() => savedText(page)).toContain("things_lost, room: steps, against: known_good, at_most: 0");
    await expect(status(page)).toHaveText("1 rule passes");
    await enter(field(page, "jump_apex_held", "hero"), "0.9");
    await expect(status(page)).toHaveText("1 rule fails: This loses the exit, coin and Coin7 of steps.");

    await button(page, "Renew").click();
    await expect(status(page)).toHaveText("1 rule passes");
    await expect(stored(page).first()).toHaveText("none");
    await expect(cell(page, "rules").getByRole("img")).toHaveAccessibleName("Passes");
    await expectAccessible(page);
    await button(page, "Undo").click();
    await expect(stored(page).first()).toHaveText("the exit");
    await expect(field(page, "jump_apex_held", "hero")).toHaveValue("0.9");
  },
);

blank("Renew can be stopped, and says which room it could not store", async ({ page }) => {
  await open(page, written("baseline known_good"), checkOf("air_time, at_most: 9"), written("room broken", "..\n##"));
  await expect(status(page)).toHaveText("1 rule passes");
  const worker = await holdingWorker(page);
  await worker.hold();
  await button(page, "Renew").click();
  await button(cell(page, "known_good"), "Stop").click();
  await worker.release();
  await expect(stored(page)).toHaveText(["Not stored yet"]);

  await button(page, "Renew").click();
  await expect(cell(page, "known_good").getByRole("alert")).toContainText("broken was not stored");
  await expect(stored(page).first()).toHaveText("the exit");
});
