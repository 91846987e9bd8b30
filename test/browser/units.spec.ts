import { boxOf } from "./at-rest.ts";
import { blank, brief, expect } from "./fixtures.ts";
import { downloadFrom } from "./notebook-files.ts";
import { button, cell, enter, field, roomTuning, slider, startWith, tab } from "./workbench.ts";

const rate = (page) => page.getByLabel("frames a second");
const tileSize = (page) => page.getByLabel("pixels to a tile");
const refusal = (page, name = "spelunky") => cell(page, name).getByRole("alert");
const storedUnits = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("apexbook.units.1")));

async function openUnits(page) {
  await page.getByRole("button", { name: "Units" }).click();
  await page.getByLabel("pixels and frames").check();
}

async function showFrames(page) {
  await openUnits(page);
  await page.keyboard.press("Escape");
}

/** Key by key, over what is there. */
async function typeOver(input, text) {
  await input.selectText();
  await input.pressSequentially(text);
}

brief("references and refusals are in the units that are shown", async ({ page }) => {
  await showFrames(page);
  await expect(cell(page, "spelunky").locator("[data-key=gravity]")).toContainText("Classic 0.249 px/f²");
  await tab(page, "body").click();
  await enter(field(page, "hitbox_h"), "4.8");
  await expect(refusal(page)).toHaveText("hitbox_h_crouch (7.2 px) may not exceed hitbox_h (4.8 px)");

  await enter(field(page, "hitbox_h"), "32");
  await enter(field(page, "hitbox_h_crouch"), "16");
  await button(page, "Reset hitbox_h to 12.8 px").click();
  await expect(refusal(page)).toHaveText("hitbox_h_crouch (16 px) may not exceed hitbox_h (12.8 px)");

  await enter(field(page, "Tier 1 height", "prince"), "128");
  await expect(refusal(page, "prince")).toHaveText("fall_tiers has two tiers at 128 px");
  await page.getByRole("button", { name: "Units" }).click();
  await page.getByLabel("tiles and seconds").check();
  await expect(field(page, "Tier 1 height", "prince")).toHaveValue("4");
  await expect(refusal(page, "prince")).toHaveCount(0);
});

blank("a mistake in a cell's text is in the file's units, and says so", async ({ page }) => {
  await startWith(page, "```tuning hero\nhitbox_h: 0.3\n```\n");
  await showFrames(page);
  await expect(refusal(page, "hero")).toContainText("(0.45 tiles) may not exceed hitbox_h (0.3 tiles)");
});

brief("typing what is shown stores the value that was shown", async ({ page }) => {
  await showFrames(page);
  const before = await roomTuning(page);
  for (const label of ["gravity", "Jump distance", "Time to apex"]) {
    await typeOver(field(page, label), await field(page, label).inputValue());
    await page.keyboard.press("Enter");
  }
  expect(await roomTuning(page)).toEqual(before);
  await expect(button(page, "Undo")).toBeDisabled();

  await enter(field(page, "gravity"), "0.25");
  await expect.poll(async () => (await roomTuning(page)).gravity).toBe(56.25);
  await enter(field(page, "gravity"), "0.22222222");
  await expect.poll(async () => (await roomTuning(page)).gravity).toBe(50);
});

brief("a long value fits its field, and moves nothing beside it", async ({ page }) => {
  const track = await boxOf(slider(page, "jump_hold_time"));
  for (const text of ["0.3123456", "0.316666666667", "0.30000000000000004"]) {
    await enter(field(page, "jump_hold_time"), text);
    await expect(field(page, "jump_hold_time")).toHaveValue(text);
    expect(await field(page, "jump_hold_time").evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
    expect(await boxOf(slider(page, "jump_hold_time"))).toEqual(track);
  }
});

brief("a frame rate may have a fraction, which is kept and leaves an export alone", async ({ page }) => {
  await showFrames(page);
  const exported = await downloadFrom(button(page, "Export tuning.ts"));
  await openUnits(page);
  await typeOver(rate(page), "59.94");
  await expect(page.locator("#units").getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(field(page, "jump_hold_time")).toHaveValue("17.982");
  expect(await downloadFrom(button(page, "Export tuning.ts"))).toEqual(exported);
  await slider(page, "jump_hold_time").fill("20");
  await expect(field(page, "jump_hold_time")).toHaveValue("20");
});

brief("units that are refused stay as they were before the typing began", async ({ page }) => {
  await openUnits(page);
  for (const [input, text, was] of [
    [rate(page), "5994", "60"],
    [tileSize(page), "24.5", "16"],
    [tileSize(page), "2000", "16"],
  ]) {
    await typeOver(input, text);
    await expect(page.locator("#units").getByRole("alert")).toContainText(`It stays at ${was}.`);
    await expect(input).toHaveValue(text);
    expect(await storedUnits(page)).toEqual({ system: "frames", tilePx: 16, fps: 60 });
    await input.blur();
    await expect(input).toHaveValue(was);
  }
});

for (const [label, unit] of [
  ["Time to apex", "frames"],
  ["Jump distance", "px"],
  ["Running jump", "px"],
]) {
  brief(`a refused ${label} offers a range, both ends of which are accepted`, async ({ page }) => {
    await showFrames(page);
    // A short jump, so that no valid speed carries it the farthest that can be asked for.
    await enter(field(page, "Time to apex"), "10");
    const before = await roomTuning(page);
    const tooMuch = unit === "px" ? "1500" : "280";
    await enter(field(page, label), tooMuch);
    await expect(refusal(page)).toHaveText(new RegExp(`^enter a number from [\\d.]+ to [\\d.]+ ${unit}$`));
    const offer = await refusal(page).textContent();
    await enter(field(page, label), "0");
    await expect(refusal(page)).toHaveText(offer);
    expect(await roomTuning(page)).toEqual(before);

    for (const end of offer.match(/[\d.]+/g)) {
      await enter(field(page, label), end);
      await expect.poll(() => roomTuning(page)).not.toEqual(before);
      await expect(refusal(page)).toHaveCount(0);
      await button(page, "Undo").click();
      await expect.poll(() => roomTuning(page)).toEqual(before);
    }
  });
}
