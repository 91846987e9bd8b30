import { readFileSync } from "node:fs";
import { blank, brief, expect, test } from "./fixtures.ts";
import { banners, bar, downloadFrom, pick } from "./notebook-files.ts";
import { test as served } from "./served.ts";
import { clickTile, placeOf } from "./tiles.ts";
import { button, cell, enter, field, openNotebook, savedText, slider, startWith } from "./workbench.ts";

const picker = (page, name) => page.getByRole("combobox", { name, exact: true });
const playing = (page) => Promise.all(["Tuning", "Room"].map((name) => picker(page, name).inputValue()));
const impact = (page) => page.getByRole("region", { name: "Impact on rooms" });
const timeline = (page) => page.getByRole("region", { name: "Timeline" });
const takesIn = async (page) => (await savedText(page)).match(/```take \w+\nroom: \w+/g);

const nook = "~~~room nook\n......\n.....G\nP...##\n######\n~~~\n";
const noCaving = "ledge_grab: false\nrope_count: 0\n";
const two = `${nook}\n~~~tuning first\n${noCaving}~~~\n\n~~~tuning second\nfrom: first\ngravity: 60\n~~~\n`;

async function rename(page, from, to) {
  await enter(page.getByLabel(`Name of ${from}`, { exact: true }), to);
  await expect(cell(page, to)).toBeVisible();
}

blank(
  "the tuning and room in play outlast a reload, a rename and its undo, and are what is exported",
  async ({ page }) => {
    await startWith(page, `~~~room porch\nP.\n##\n~~~\n${two}`);
    await picker(page, "Tuning").selectOption("second");
    await picker(page, "Room").selectOption("nook");
    await page.reload();
    await expect.poll(() => playing(page)).toEqual(["second", "nook"]);
    await expect(cell(page, "nook").locator(".reach-verdicts")).toContainText("Under second · Goal: reached");
    const { text } = await downloadFrom(button(page, "Export tuning.ts"));
    expect(text).toMatch(/tuning_name: second\n.*gravity: 60,/s);

    await rename(page, "second", "heavy");
    await rename(page, "nook", "den");
    await expect.poll(() => playing(page)).toEqual(["heavy", "den"]);
    for (const _ of ["nook", "second"]) await button(page, "Undo").click();
    await expect.poll(() => playing(page)).toEqual(["second", "nook"]);

    await button(page, "Delete second").click();
    await expect(page.locator(".gone")).toContainText(
      "second is no longer in the notebook, so the room is playing first",
    );
    await button(page, "Undo").click();
    await expect.poll(() => playing(page)).toEqual(["second", "nook"]);
  },
);

blank("moving another tuning to the top changes neither what is played nor what is exported", async ({ page }) => {
  await startWith(page, `---\nexports: [{ path: t.ts }]\n---\n${two}`);
  await button(page, "Move second up").click();
  await expect.poll(() => savedText(page)).toContain("exports: [{ path: t.ts, tuning: first }]");
  await expect(picker(page, "Tuning")).toHaveValue("first");
  await rename(page, "first", "hero");
  await expect.poll(() => savedText(page)).toContain("exports: [{ path: t.ts, tuning: hero }]");
});

test("the spire opens in the spire", async ({ page }) => {
  await bar(page, "first-jump.md").click();
  await button(page.getByRole("dialog"), "The spire").click();
  await expect.poll(() => playing(page)).toEqual(["climber", "spire"]);
  await page.reload();
  await expect(page.getByRole("application", { name: /^Room: spire/ })).toBeVisible();
});

served.describe("served from disk", () => {
  served.use({ files: { "game.md": readFileSync("notebooks/spire.md", "utf8") } });
  served("the spire opens in the spire too", async ({ page, folder: _ }) => {
    await expect.poll(() => playing(page)).toEqual(["climber", "spire"]);
  });
});

blank("every rule names its tuning, and a new one is for the tuning in play", async ({ page }) => {
  await startWith(page, `~~~check rules\n- { measure: air_time, at_most: 2 }\n~~~\n${two}~~~tuning lone\n~~~\n`);
  await picker(page, "Tuning").selectOption("second");
  await button(page, "Add a rule").click();
  await button(page, "Edit rule 2 of rules").click();
  await expect(cell(page, "rules").locator(".under")).toHaveText(["under first", "under second"]);
  await expect(page.locator("apex-check-status")).toHaveText("2 rules pass under first, second");

  await cell(page, "lone").focus();
  await slider(page, "gravity", "lone").focus();
  await expect(page.locator("apex-safe-ranges")).toHaveText("No rule is measured under lone");
});

blank(
  "impact is against a baseline, which outlasts key presses, a Keep and a reload until it is moved",
  async ({ page }) => {
    await startWith(page, `${nook}\n~~~tuning hero\n${noCaving}jump_apex_held: 1.3\njump_apex_tap: 0.5\n~~~\n`);
    for (let presses = 0; presses < 12; presses++) await slider(page, "jump_apex_held", "hero").press("ArrowLeft");
    const lost = /loses the goal at .* of nook.*hero against its baseline.*jump_apex_held 1\.3 → 0\.7 tiles/s;
    await expect(impact(page)).toContainText(lost);

    await clickTile(cell(page, "nook"), [3, 2]);
    await button(page, "Keep the route to [3, 2] in nook").click();
    await expect(cell(page, "nook_route")).toBeAttached();
    await expect(impact(page)).toContainText(lost);
    await page.reload();
    await expect(impact(page)).toContainText(lost);

    await button(page, "Make this the baseline").click();
    await expect(impact(page)).toHaveCount(0);
    await enter(field(page, "jump_apex_held", "hero"), "1.3");
    await expect(impact(page)).toContainText("opens the goal at");
  },
);

async function watchThenPlay(page, watch) {
  await startWith(page, `~~~check rules\n- { measure: highest_ledge, at_least: 1 }\n~~~\n${two}`);
  await button(page, watch).click();
  const keep = button(timeline(page), "Keep");
  await expect(keep).toBeDisabled();
  await expect(keep).toHaveAccessibleDescription(/no attempt of your own/);
  await button(page, "Restart").click();
  await page.keyboard.press("Space", { delay: 50 });
  return keep;
}

blank("after watching a route, an attempt of your own is kept", async ({ page }) => {
  await (await watchThenPlay(page, "Watch the route to the goal in nook")).dblclick();
  await expect.poll(() => takesIn(page)).toEqual(["```take attempt\nroom: nook"]);
  await expect(page.getByRole("region", { name: "Take on show" })).toContainText(/attempt.*unhurt/s);
});

blank("an attempt that no take could hold is refused with the reason", async ({ page }) => {
  await (await watchThenPlay(page, "Watch rule 1 of rules")).click();
  await expect(page.locator(".take-news")).toContainText("Not kept: this demonstration starts between two tiles");
});

blank("a double click on Keep adds one take, the first time and for a route too", async ({ page }) => {
  await startWith(page, two);
  await page.locator("apex-room canvas").press("Space", { delay: 50 });
  // Both clicks come before the part that keeps takes has loaded.
  await button(timeline(page), "Keep").evaluate((keep) => [keep.click(), keep.click()]);
  await expect(cell(page, "attempt")).toBeAttached();
  await button(page, "Keep the route to the goal in nook").dblclick();
  await expect.poll(() => takesIn(page)).toEqual(["```take attempt\nroom: nook", "```take nook_route\nroom: nook"]);
});

blank("the tile that play starts from goes with a resize, its undo and its redo", async ({ page }) => {
  await startWith(page, nook);
  await button(page, "Edit nook").click();
  await button(page, "Resize").click();
  const [grip, pulled] = [await placeOf(cell(page, "nook"), [-0.5, 1]), await placeOf(cell(page, "nook"), [-2.5, 1])];
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();
  await page.mouse.move(pulled.x, pulled.y, { steps: 2 });
  await page.mouse.up();
  await button(cell(page, "nook"), "Play from here").click();
  await clickTile(cell(page, "nook"), [5, 2]);
  await expect(page.getByText("From [5, 2]")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("From [3, 2]")).toBeVisible();
  await button(page, "Redo").click();
  await page.reload();
  await expect(page.getByText("From [5, 2]")).toBeVisible();
});

brief("the export form keeps its tile size through a reload", async ({ page }) => {
  const tileSize = page.getByRole("dialog").getByRole("textbox", { name: "Tile size" });
  await button(page, "Engines…").click();
  await tileSize.fill("32");
  await page.reload();
  await button(page, "Engines…").click();
  await expect(tileSize).toHaveValue("32");
});

brief.describe("a tuning file that was opened", () => {
  const lua = (apex, more = "") =>
    `-- Mine\nT = { jump_apex_held = ${apex}, walk_speed = 4.2 }\nT.run_speed = T.walk_speed * 2\nfunction T.go() end\n${more}`;

  brief.beforeEach(async ({ page }) => {
    await pick(page, "tuning.lua", lua(1.5));
    await cell(page, "tuning").focus();
    await enter(field(page, "jump_apex_held", "tuning"), "1.75");
  });

  brief("comes back with just the changed value, after a rename and a reload too", async ({ page }) => {
    await rename(page, "tuning", "hero");
    await page.reload();
    const own = { name: "tuning.lua", text: lua(1.75) };
    expect(await downloadFrom(button(page, "Export tuning.lua"))).toEqual(own);
    await expect(banners(page)).toContainText("Your tuning.lua, from hero: jump_apex_held: 1.5 → 1.75.");

    await button(page, "Engines…").click();
    expect(await downloadFrom(button(page.getByRole("dialog"), "Download"))).toEqual(own);
    await page.getByLabel("My own tuning.lua").uncheck();
    expect((await downloadFrom(button(page.getByRole("dialog"), "Download"))).name).toBe("tuning-export.lua");
  });

  brief("can be chosen again after its download was put in the game, and still takes changes", async ({ page }) => {
    const { text } = await downloadFrom(button(page, "Export tuning.lua"));
    await enter(field(page, "jump_apex_held", "tuning"), "1.8");
    await button(page, "Engines…").click();
    const form = page.locator("apex-export-form");
    const file = { name: "tuning.lua", mimeType: "text/plain", buffer: Buffer.from(`${text}-- Later\n`) };
    await form.locator("input[type=file]").setInputFiles(file);
    await expect(form.getByLabel("Preview")).toHaveValue(lua(1.8, "-- Later\n"));
    await downloadFrom(button(form, "Download"));
    await page.reload();
    await enter(field(page, "jump_apex_held", "tuning"), "1.6");
    expect((await downloadFrom(button(page, "Export tuning.lua"))).text).toBe(lua(1.6, "-- Later\n"));
  });

  brief("is asked for in a browser that has no copy, and keeps what was written in it since", async ({ page }) => {
    await openNotebook(page, await savedText(page));
    await picker(page, "Tuning").selectOption("tuning");
    await button(page, "Export tuning.lua").click();
    const form = page.locator("apex-export-form");
    await expect(form).toContainText("This browser has no copy of tuning.lua");
    await expect(button(form, "Download")).toBeDisabled();
    const edited = (apex) => lua(apex, "T.hp = 9\n");
    await form
      .locator("input[type=file]")
      .setInputFiles({ name: "tuning.lua", mimeType: "text/plain", buffer: Buffer.from(edited(1.5)) });
    await expect(form).toContainText("hp is 9, not 4");
    expect((await downloadFrom(button(form, "Download"))).text).toBe(edited(1.75));
  });
});

brief("a tuning file in pixels is not taken for tiles in silence", async ({ page }) => {
  await pick(page, "tuning.lua", readFileSync("test/fixtures/cases/tuning-in-pixels.lua"));
  await expect(banners(page).last()).toContainText(/gravity 800 looks like pixels.*coyoteTime looks like coyote_time/);
});
