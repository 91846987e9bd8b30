import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { defaultUnits } from "../../src/formats/text/units.ts";
import { referenceText } from "../../src/formats/text/wording.ts";
import { constants, keys } from "../../src/sim/tuning/constants.ts";
import { boxOf } from "./at-rest.ts";
import { blank, briefWith, expect, test } from "./fixtures.ts";
import { downloadFrom } from "./notebook-files.ts";
import { excerpt } from "./notebooks.ts";
import {
  button,
  cell,
  dragBy,
  enter,
  field,
  measure,
  roomTuning,
  savedText,
  slider,
  startWith,
  tab,
} from "./workbench.ts";

const brief = briefWith("arcs");

const exported = (page) => downloadFrom(button(page, "Export tuning.ts"));
const numberIn = async (input) => Number(await input.inputValue());

brief("every constant has a control, with its meaning and its reference", async ({ page }) => {
  await tab(page, "all").click();
  // What has no effect is hidden.
  for (const key of ["apex_hang_speed", "air_jumps", "dash_count"]) await enter(field(page, key), "2");
  for (const key of ["wall_slide", "wall_jump", "loose_hidden"])
    await cell(page, "spelunky").getByLabel(key, { exact: true }).check();
  for (const key of keys) {
    const row = cell(page, "spelunky").locator(`[data-key=${key}]`);
    await expect(row).toContainText(
      [constants[key].meaning, referenceText(key, defaultUnits)].filter(Boolean).join(" · "),
    );
    if (key !== "fall_tiers") await expect(row.getByLabel(key, { exact: true })).toBeVisible();
  }
});

brief("an edit reruns the solver, redraws the arcs and reaches the room, and reset takes it back", async ({ page }) => {
  await expect(measure(page, "launch_speed")).toHaveText("8.817");
  await enter(field(page, "jump_apex_tap"), "1.1");
  await expect(measure(page, "launch_speed")).not.toHaveText("8.817");
  await expect(measure(page, "apex_tap")).toHaveText("1.100");
  await expect(cell(page, "arcs").getByText("tap 1.10")).toBeVisible();
  expect((await roomTuning(page)).jump_apex_tap).toBe(1.1);
  await expect(page.locator(".constant.changed[data-key=jump_apex_tap]")).toBeVisible();

  await button(page, "Reset jump_apex_tap to 0.8 tiles").click();
  await expect(measure(page, "launch_speed")).toHaveText("8.817");
  await expect(page.locator(".constant.changed[data-key=jump_apex_tap]")).toHaveCount(0);
});

test("a drag leaves a trace, moves nothing else on the page, and is one undo step", async ({ page }) => {
  const traces = cell(page, "arcs").locator(".trace");
  await expect(cell(page, "arcs").locator(".curve")).toHaveCount(8);
  const place = await boxOf(cell(page, "arcs"));
  await dragBy(slider(page, "jump_apex_held"), 100, 0);
  await expect(cell(page, "spelunky").getByText("Carried along by jump_apex_held, from 0.3 s")).toBeVisible();
  await expect(traces.first()).toBeVisible();
  expect(await boxOf(cell(page, "arcs"))).toEqual(place);
  await page.mouse.up();
  await expect(traces).toHaveCount(0);

  await page.keyboard.press("Control+z");
  await expect(field(page, "jump_apex_held")).toHaveValue("1.6");
  await expect(field(page, "jump_hold_time")).toHaveValue("0.3");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.keyboard.press("Control+Shift+z");
  await expect(field(page, "jump_apex_held")).not.toHaveValue("1.6");
});

brief(
  "a decimal comma is read, and anything bad is refused beside the field while the last good value plays",
  async ({ page }) => {
    const apex = field(page, "jump_apex_held");
    await enter(apex, "1,7");
    await expect(apex).toHaveValue("1.7");
    for (const text of ["1,2,3", "", "high", "21"]) {
      await apex.clear();
      await apex.pressSequentially(text);
      await apex.press("Enter");
      await expect(apex).toHaveAccessibleDescription(/a number from 0.05 to 20 tiles/);
      await expect(cell(page, "arcs").getByText("held 1.70")).toBeVisible();
      expect((await roomTuning(page)).jump_apex_held).toBe(1.7);
    }
    await apex.press("Escape");
    await expect(apex).toHaveValue("1.7");
    await expect(cell(page, "spelunky").getByRole("alert")).toHaveCount(0);
  },
);

brief("nudging leaves no float noise, and typed digits stay as typed", async ({ page }) => {
  await enter(field(page, "jump_ramp_from"), "0.189146");
  await tab(page, "forgiveness").click();
  for (let count = 0; count < 10; count++) await field(page, "coyote_time").press("ArrowUp");
  await expect(field(page, "coyote_time")).toHaveValue("0.18");
  for (let count = 0; count < 10; count++) await slider(page, "coyote_time").press("ArrowLeft");
  const { text } = await exported(page);
  expect(text).toContain("coyote_time: 0.08,");
  expect(text).toContain("jump_ramp_from: 0.189146 ");
});

brief("a new time to apex keeps the jump as high and as far", async ({ page }) => {
  const distance = await field(page, "Jump distance").inputValue();
  await enter(field(page, "Time to apex"), "0.25");
  await expect(field(page, "Time to apex")).toHaveValue("0.250");
  await expect(field(page, "Jump distance")).toHaveValue(distance);
  await expect(measure(page, "apex_held")).toHaveText("1.600");
  expect(await numberIn(field(page, "gravity"))).toBeGreaterThan(65);

  await enter(field(page, "Jump distance"), "4");
  await expect(field(page, "Jump distance")).toHaveValue("4.00");
  await expect(field(page, "Time to apex")).toHaveValue("0.250");
});

blank("a file's target that cannot be met says so, and one click mends it", async ({ page }) => {
  await startWith(page, excerpt("arcs").replace("spelunky\n", "spelunky\njump_apex_held: 3\n"));
  const miss = cell(page, "spelunky").getByRole("status");
  await expect(miss).toContainText("not 3 tiles");
  await expect(cell(page, "arcs").getByText("held target 3 tiles")).toBeVisible();
  await miss.getByRole("button").first().click();
  await expect(measure(page, "apex_held")).toHaveText("3.000");
});

brief("custom tiers are edited in place", async ({ page }) => {
  await enter(field(page, "Tier 1 height", "prince"), "9");
  await expect(cell(page, "prince").getByLabel("fall_preset", { exact: true })).toHaveValue("custom");
  await expect(field(page, "Tier 2 height", "prince")).toHaveValue("9");
  await enter(field(page, "Tier 2 height", "prince"), "12");
  await expect(cell(page, "prince").getByRole("alert")).toContainText("two tiers at 12");
  await button(cell(page, "prince"), "Remove tier 1").click();
  await expect(cell(page, "prince").getByRole("alert")).toHaveCount(0);
  await expect
    .poll(() => savedText(page))
    .toContain("from: spelunky\nfall_tiers: [{ tiles: 9, damage: 1 }, { tiles: 12, damage: 99 }]\n```");
});

brief("values are shown and typed in pixels and frames, and the file stays in tiles", async ({ page }) => {
  await page.getByRole("button", { name: "Units" }).click();
  await page.getByLabel("pixels and frames").check();
  await page.getByLabel("pixels to a tile").fill("10");
  await page.keyboard.press("Escape");
  await expect(field(page, "jump_hold_time")).toHaveValue("18");
  await enter(field(page, "jump_apex_held"), "18");
  await expect(cell(page, "arcs").getByText("held 18.0")).toBeVisible();
  await expect(cell(page, "arcs")).toContainText("Height (px)");
  await expect.poll(() => savedText(page)).toContain("jump_apex_held: 1.8\n");
  await page.reload();
  await expect(field(page, "jump_apex_tap")).toHaveValue("8");
});

brief("the downloaded tuning.ts compiles, and matches the page", async ({ page }, info) => {
  await enter(field(page, "gravity"), "64");
  await page.getByRole("combobox", { name: "Tuning", exact: true }).selectOption("prince");
  const { name, text } = await exported(page);
  expect(name).toBe("tuning.ts");

  const folder = info.outputPath();
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/tuning.mts`, text);
  const tsc = [resolve("node_modules/typescript/bin/tsc"), "--ignoreConfig", "--strict", "tuning.mts"];
  expect(spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
  const { tuning, derived, fallDamage } = await import(pathToFileURL(`${folder}/tuning.mjs`).href);

  expect(tuning).toEqual(await roomTuning(page));
  expect(tuning).toMatchObject({ gravity: 64, fall_preset: "prince" });
  await expect(measure(page, "launch_speed")).toHaveText(derived.launch_speed.toFixed(3));
  expect(derived.fall_tiers.map(({ seconds }) => fallDamage(seconds))).toEqual([99, 2, 1]);
});
