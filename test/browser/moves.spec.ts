import { readFileSync } from "node:fs";
import { Graph } from "../../src/cells/graph/graph.ts";
import { stageTake } from "../../src/cells/kinds/take.ts";
import { parseNotebook } from "../../src/cells/notebook/file.ts";
import { Tape } from "../../src/sim/takes/tape.ts";
import { boxOf } from "./at-rest.ts";
import { expectAccessible } from "./axe.ts";
import { bodyOf, canvasOf, hold, playByHand, reading, stationPicker } from "./by-hand.ts";
import { blank, expect } from "./fixtures.ts";
import { button, cell, savedText, startWith } from "./workbench.ts";

// The moves that a tuning switches on, and the things in a room, played with real keys.

const hero = (...lines) => `~~~tuning hero\n${lines.join("\n")}\n~~~\n`;
const room = (...rows) => `~~~room nook\n${rows.join("\n")}\n~~~\n`;
const everyMove = hero("air_jumps: 2", "wall_slide: true", "wall_jump: true", "dash_count: 1", "slip_limit: 3");

const legend = (page) => page.getByRole("list", { name: "Key legend" });
const count = (page, name) => page.getByRole("img", { name, exact: true });
const notice = (page) => page.locator(".room-notice");
const picture = (page) => canvasOf(page).evaluate((canvas) => canvas.toDataURL());
const play = (page, text) => playByHand(page, () => startWith(page, text));

async function playAt(page, station, ...lines) {
  await play(page, hero(...lines));
  await page.keyboard.press("4");
  await stationPicker(page).selectOption(station);
  await canvasOf(page).focus();
  await page.clock.runFor(50);
}

blank("a second press in the air jumps again, and the floor gives the air jump back", async ({ page }) => {
  await playAt(page, "Air jump", "air_jumps: 1", "air_jump_apex: 1.1");
  await hold(page, "Space", 280);
  await page.clock.runFor(30);
  await hold(page, "Space", 400);
  await expect(count(page, "Air jumps: 0 of 1")).toBeVisible();
  await expect(reading(page, "apex")).toHaveText("1.100 tiles");
  await page.clock.runFor(600);
  await expect(count(page, "Air jumps: 1 of 1")).toBeVisible();
  await expect(page.locator("[data-move=air_jump] span")).toHaveCount(1);
});

blank("pressing into a wall slides down it, and a jump kicks off it", async ({ page }) => {
  await playAt(page, "Single wall", "wall_slide: true", "wall_jump: true", "wall_jump_apex: 2");
  await page.keyboard.down("d");
  await hold(page, "Space", 420);
  const sliding = await bodyOf(page);
  expect(sliding).toMatchObject({ state: "wall_slide", vy: 2.5 });

  await page.clock.runFor(30);
  await page.keyboard.down("Space");
  await page.clock.runFor(100);
  expect(await bodyOf(page)).toMatchObject({ state: "jump", vx: -8, facing: -1 });
  await page.clock.runFor(400);
  await expect(reading(page, "apex")).toHaveText("2.000 tiles");
  await expect(page.locator(".lanes .names div")).toHaveText(["", "state", "wall slide", "wall jump", "right", "jump"]);
  await expect(page.locator("[data-move=wall_jump] span")).toHaveCount(1);
});

blank("X dashes by dash_distance, once however long it is held", async ({ page }) => {
  await playAt(page, "Dash", "dash_count: 1", "dash_exit_speed: 0");
  const { x } = await bodyOf(page);
  await page.keyboard.down("x");
  await page.clock.runFor(80);
  await expect(reading(page, "state")).toHaveText("dash");
  await page.clock.runFor(800);
  expect((await bodyOf(page)).x).toBeCloseTo(x + 4.5, 5);
  await expect(page.locator(".lanes [data-button=dash] span")).toHaveCount(1);
});

blank("a dash in the air goes the way that is held, and is spent until the floor", async ({ page }) => {
  await playAt(page, "Pickups", "dash_count: 1", "dash_aim: eight_way");
  await hold(page, "Space", 200);
  for (const key of ["w", "a"]) await page.keyboard.down(key);
  await hold(page, "j", 60);
  const { state, vx, vy } = await bodyOf(page);
  expect([state, Math.sign(vx), vy]).toEqual(["dash", -1, vx]);
  await expect(count(page, "Dashes: 0 of 1")).toBeVisible();
});

blank("a spring throws by spring_apex", async ({ page }) => {
  await playAt(page, "Springs", "spring_apex: 3");
  await hold(page, "d", 330);
  await page.clock.runFor(450);
  await expect(reading(page, "apex")).toHaveText("3.000 tiles");
});

blank("walking over a hill never leaves the ground, and rewinding puts its pickup back", async ({ page }) => {
  await playAt(page, "45° slope");
  await hold(page, "d", 2200);
  await expect(count(page, "Pickups: 1 of 19")).toBeVisible();
  await expect(page.locator(".lanes [data-state]")).toHaveText(["walk"]);
  await page.locator("apex-room").getByRole("slider").fill("10");
  await expect(count(page, "Pickups: 0 of 19")).toBeVisible();
});

blank("a lift waits for the first press, and a long wait for it is kept in the take", async ({ page }) => {
  await play(page, room("P...........", "#...........", "", "lift 8,1 width 3 to 1,1 seconds 3") + hero());
  await page.clock.runFor(1500);
  expect((await bodyOf(page)).tick).toBe(0);

  await hold(page, "s", 50);
  await page.clock.runFor(2000);
  await canvasOf(page).evaluate((canvas) => canvas.getContext("2d").reset());
  const wiped = await picture(page);
  await page.clock.runFor(50);
  expect(await picture(page)).not.toBe(wiped);

  await page.clock.runFor(700);
  await hold(page, "d", 300);
  await page.clock.runFor(1500);
  await page.keyboard.press("p");
  const { tick, ...seen } = await bodyOf(page);
  expect(seen).toMatchObject({ state: "stand", y: 1 });
  expect(seen.x).toBeGreaterThan(4);

  await page.clock.resume();
  await page.keyboard.press("k");
  await expect(page.locator("apex-cell[data-name=attempt]")).toBeVisible();
  const graph = new Graph(parseNotebook(await savedText(page)));
  const tape = Tape.of(graph.consult((inputs) => stageTake("attempt", inputs)).value);
  expect(tape.simAt(tick).body).toEqual(seen);
});

blank("a hidden loose tile looks just like rock until a tap shows it", async ({ page }) => {
  const look = async () => {
    await page.clock.runFor(3000);
    return picture(page);
  };
  const looksAroundTap = async (ledge) => {
    await page.goto("about:blank");
    await startWith(page, room("P.....", ledge, "......", "######") + hero("loose_hidden: true"));
    await canvasOf(page).click();
    const before = await look();
    await page.keyboard.press("w");
    return [before, await look()];
  };
  await page.clock.install();
  const [sound, loose] = [await looksAroundTap("######"), await looksAroundTap("##%###")];
  expect([loose[0] === sound[0], sound[1] === sound[0], loose[1] === sound[1]]).toEqual([true, true, false]);
});

blank("a tap holds the body still while the clock runs, and the goal is timed against par", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await startWith(page, room("P....G", "###%##") + hero("loose_hidden: true"));
  await expect(page.locator(".room-clock")).toContainText(/time 0\.00 s\s+par 0\.\d\d s/);
  await canvasOf(page).click();
  await page.clock.pauseAt(3_600_000);
  await hold(page, "w", 50);
  await hold(page, "d", 400);
  expect((await bodyOf(page)).x).toBe(0.5);
  await hold(page, "d", 1300);
  await expect(notice(page)).toContainText(/Goal 1\.\d\d s, 0\.\d\d s over the par of 0\.\d\d s/);
  await page.clock.resume();
  await expectAccessible(page, "aside");
});

blank("the third slip loses, and a restart gives them all back", async ({ page }) => {
  await play(page, room("P.", "#%", "#.", "#%", "#.", "#%", "#.", "##") + hero("slip_limit: 3"));
  await hold(page, "d", 900);
  await expect(page.locator(".room-slips")).toHaveText("slips 1 of 3");
  await page.clock.runFor(2000);
  await expect(notice(page)).toContainText("Attempt lost Loose rock gave way 3 times");
  await page.keyboard.press("r");
  await page.clock.runFor(50);
  await expect(page.locator(".room-slips")).toHaveText("slips 0 of 3");
});

blank("the spire has a limit of slips, a tap and a par", async ({ page }) => {
  await startWith(page, readFileSync("notebooks/spire.md", "utf8"));
  await button(page, "Run the code").click();
  await expect(page.locator(".room-hud")).toContainText(/slips 0 of 3.*par \d+\.\d\d s/s);
  await expect(legend(page)).toContainText("W tap");
  const map = page.locator("apex-js apex-room-editor");
  await expect(map).toBeHidden();
  await page.getByText("Show the map").last().click();
  await expect(map).toBeVisible();
});

blank("a room's sides look like rock only to a character with no wall move", async ({ page }) => {
  await startWith(page, `${hero("gravity: 50")}${room(".P..", "####")}`);
  await button(page, "Play nook").click();
  const hasHatching = () =>
    canvasOf(page).evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, canvas.height / 2, 60, 60);
      return new Uint32Array(data.buffer).includes(0xff5e4239);
    });
  expect(await hasHatching()).toBe(false);
  await page.getByLabel("Add a move to hero").selectOption("Wall slide");
  await expect.poll(hasHatching).toBe(true);
});

blank("a variation that only switches a move on opens on that move's constants", async ({ page }) => {
  const variant = (name, lines) => `~~~tuning ${name}\nfrom: hero\n${lines}\n~~~\n`;
  const variants = [
    variant("climber", "wall_slide: true\nwall_jump: true"),
    variant("acrobat", "air_jumps: 1\ndash_count: 1"),
    variant("floaty", "air_jumps: 1\ngravity: 40"),
  ];
  await startWith(page, variants.join("") + hero("gravity: 50"));
  await expect(page.getByRole("tab", { selected: true })).toHaveText(["walls", "changed", "changed", "jump"]);
});

blank("on a phone, each figure of a take's timing fits its column", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await startWith(page, readFileSync("notebooks/moves.md", "utf8"));
  const windows = cell(page, "climb_out").locator(".windows");
  // A take is timed only while it is in view, and the cells above it are still growing.
  await expect(async () => {
    await cell(page, "climb_out").scrollIntoViewIfNeeded();
    await expect(windows).toContainText("wall jump", { timeout: 1000 });
  }).toPass();
  const overflowing = (box) =>
    [box, ...box.querySelectorAll("th, td")].filter((each) => each.scrollWidth > each.clientWidth).length;
  expect(await windows.evaluate(overflowing)).toBe(0);
});

blank("only a tuning with a dash has it in the legend and under Keys", async ({ page }) => {
  await startWith(page, `${everyMove}~~~tuning plain\n~~~\n`);
  const keys = page.getByRole("dialog", { name: "Keys" });
  for (const [name, times] of [
    ["hero", 1],
    ["plain", 0],
  ]) {
    await page.getByRole("combobox", { name: "Tuning", exact: true }).selectOption(name);
    await expect(legend(page).getByText("dash")).toHaveCount(times);
    await expect(page.getByRole("img", { name: /^(Dashes|Air jumps)/ })).toHaveCount(2 * times);
    await expect(page.locator(".room-slips")).toHaveCount(times);
    await button(page, "Keys").click();
    await expect(keys).toBeVisible();
    await expect(keys.getByText("Dash", { exact: true })).toHaveCount(times);
    await page.keyboard.press("Escape");
  }
});

blank("saved keys that use both of the dash's keep them, and the room says that it has none", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("apexbook.keys.v1", '{"jump":["KeyX"],"rope":["KeyJ"]}'));
  await play(page, everyMove);
  await hold(page, "x", 100);
  expect((await bodyOf(page)).state).toBe("jump");
  await expect(page.getByText("Dash has no key")).toBeVisible();
});

blank.describe("on a small phone", () => {
  blank.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  blank("the dash button fits beside the others, and dashes", async ({ page }) => {
    await startWith(page, everyMove);
    const buttons = page.locator(".room-touch span:visible");
    await expect(buttons).toHaveCount(8);
    expect((await boxOf(buttons.last())).right).toBeLessThanOrEqual(360);
    const { x } = await bodyOf(page);
    await buttons.getByText("dash").tap();
    await expect.poll(async () => (await bodyOf(page)).x).toBeGreaterThan(x + 4.5);
  });
});
