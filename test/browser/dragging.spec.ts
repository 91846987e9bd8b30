import { boxOf, centreOf, scrollTo } from "./at-rest.ts";
import { blank, briefWith, expect, test } from "./fixtures.ts";
import { pick } from "./notebook-files.ts";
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
const withRules = briefWith("rules");

const atHand = (page, name = "spelunky") => page.getByRole("region", { name: `Controls of ${name}` });
const keysAtHand = (page, name) => atHand(page, name).locator(".constant:visible > code");
const carried = (page, name = "spelunky") => cell(page, name).locator(".constant.carried > code");
const tabs = (page, name) => cell(page, name).getByRole("tab");

async function startFrom(page, game) {
  await button(page, "Games").click();
  await button(page, `Start from ${game}`).click();
}

brief("the first slider moves the jump from end to end, and going back restores what it carried", async ({ page }) => {
  const first = slider(page, "jump_apex_held");
  await first.press("End");
  await expect(measure(page, "apex_held")).toHaveText("4.000");
  await expect(carried(page)).toHaveText(["jump_hold_time"]);
  await first.press("Home");
  await expect(measure(page, "apex_held")).toHaveText("0.400");
  await expect(carried(page)).toHaveText(["jump_apex_tap"]);
  await expect(field(page, "jump_hold_time")).toHaveValue("0.3");

  await enter(field(page, "jump_apex_held"), "1.6");
  await expect(carried(page)).toHaveCount(0);
  await expect.poll(() => savedText(page)).toContain("```tuning spelunky\n```");
});

brief("many moves in one frame are one update, and the last of them", async ({ page }) => {
  const previews = await slider(page, "gravity").evaluate(async (input) => {
    const { store } = input.closest("apex-number");
    const shown = new Set();
    store.subscribe(() => store.isPreviewing && shown.add(store.editor.shown));
    for (const value of [60, 70, 80]) {
      input.value = value;
      input.dispatchEvent(new Event("input"));
    }
    await new Promise(requestAnimationFrame);
    return [shown.size, store.graph.result(store.graph.cell("spelunky")).value.tuning.gravity];
  });
  expect(previews).toEqual([1, 80]);
});

brief("Reset parts apexes that have met", async ({ page }) => {
  await enter(field(page, "jump_apex_held"), "0.5");
  await button(page, "Reset jump_apex_tap to 0.8 tiles").click();
  await expect(measure(page, "apex_held")).toHaveText("1.600");
  await expect(measure(page, "apex_tap")).toHaveText("0.800");
});

blank("a variant that is carried along is named where the slider is", async ({ page }) => {
  await startWith(page, "```tuning hero\n```\n```tuning low\nfrom: hero\njump_apex_tap: 1.2\n```\n");
  await enter(field(page, "jump_apex_held", "hero"), "0.9");
  await expect(cell(page, "hero").getByText("Carried along: the jump of low")).toBeVisible();
  await expect(carried(page, "low")).toHaveText(["jump_apex_tap"]);
});

blank("the safe values of a jump that misses its apex say that they mend it", async ({ page }) => {
  const rule = "```check rules\n- { measure: highest_ledge, grab: true, at_least: 3 }\n```\n";
  await startWith(page, `\`\`\`tuning hero\njump_apex_held: 3\n\`\`\`\n${rule}`);
  await slider(page, "gravity", "hero").focus();
  await expect(page.locator("apex-safe-ranges")).toContainText("once a move mends the apex");
});

brief("what is carried under another tab is named beside the sliders", async ({ page }) => {
  await enter(field(page, "jump_hold_time"), "0");
  await tab(page, "style").click();
  await expect(cell(page, "spelunky").getByText("Carried along:")).toContainText("jump_apex_held");
});

withRules("the safe values are those of the jump that the slider gives", async ({ page }) => {
  await slider(page, "jump_apex_held").focus();
  await expect(page.getByText("Rules pass from 0.95 to 1.9 tiles")).toBeVisible();
  await enter(field(page, "jump_apex_held"), "1.9");
  await expect(page.locator("apex-check-status")).toContainText("7 rules pass");
  await enter(field(page, "jump_apex_held"), "1.95");
  await expect(page.locator("apex-check-status")).toContainText("1 rule fails");
  await expect(page.getByText("Rules pass from 0.95 to 1.9 tiles")).toBeVisible();
});

brief("dragging an apex edits the tuning in play, past where the hold had stopped it", async ({ page }) => {
  await page.getByRole("combobox", { name: "Tuning", exact: true }).selectOption("prince");
  await dragBy(page.getByRole("slider", { name: "Apex of spelunky's held jump at a run" }), 0, -45);
  await page.mouse.up();
  const { jump_apex_held, jump_hold_time } = await roomTuning(page);
  expect(jump_apex_held).toBeGreaterThan(2.2);
  expect(jump_hold_time).toBeGreaterThan(0.3);
  await expect(cell(page, "arcs").getByText(`held ${jump_apex_held.toFixed(2)}`)).toBeVisible();
  await expect(field(page, "jump_apex_held")).toHaveValue("1.6");
  await expect(cell(page, "arcs").getByText("are the same")).toHaveCount(0);
});

brief("during a drag a chart keeps its axes, and ends up as if drawn afresh", async ({ page }) => {
  const [axes, curves] = [".axes > g", ".curve path"].map((part) => cell(page, "arcs").locator(part));
  const paths = () => curves.evaluateAll((all) => all.map((path) => path.getAttribute("d")));
  await boxOf(axes.first());
  const [axis, before] = [await axes.first().elementHandle(), await paths()];
  await field(page, "jump_apex_tap").fill("1.2");
  await expect.poll(paths).not.toEqual(before);
  expect(await axis.evaluate(({ isConnected }) => isConnected)).toBe(true);
  const during = await paths();
  await field(page, "jump_apex_tap").press("Enter");
  await expect(cell(page, "arcs").locator(".trace")).toHaveCount(0);
  expect(await paths()).toEqual(during);
});

test("the first screen shows where the two tunings are the same, and where they differ", async ({ page }) => {
  await expect(
    cell(page, "arcs").getByText("spelunky and prince are the same here, and differ in falls"),
  ).toBeInViewport();
  await expect(cell(page, "tiers").getByRole("img")).toBeInViewport({ ratio: 1 });
  await expect(cell(page, "arcs").getByRole("img")).toBeInViewport({ ratio: 1 });
  await expect(cell(page, "tiers").getByText("are the same")).toHaveCount(0);
});

test("no curve crosses an apex's label", async ({ page }) => {
  const crossed = (svg) =>
    [...svg.querySelectorAll(".apex-label text")].flatMap((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      const isCrossed = [...svg.querySelectorAll(".curve path")].some((path) =>
        Array.from({ length: path.getTotalLength() }, (_, at) =>
          path.getPointAtLength(at).matrixTransform(path.getScreenCTM()),
        ).some(({ x, y }) => x > left && x < right && y > top + 2 && y < bottom - 2),
      );
      return isCrossed ? [text.textContent] : [];
    });
  for (const tap of ["0.8", "1.4"]) {
    await enter(field(page, "jump_apex_tap"), tap);
    await expect(cell(page, "arcs").locator(".apex-label text")).toHaveText(["held 1.60", `tap ${tap}0`]);
    expect(await cell(page, "arcs").getByRole("img").evaluate(crossed)).toEqual([]);
  }
});

test("the last used and the pinned controls stay by the room while their cell is out of view", async ({ page }) => {
  await expect(atHand(page)).toHaveCount(0);
  await tab(page, "falls").click();
  await button(cell(page, "spelunky"), "Keep fall_preset by the room").click();
  await tab(page, "move").click();
  await enter(field(page, "walk_speed"), "6");
  await scrollTo(cell(page, "pits"));
  const kept = ["jump_apex_held", "gravity", "walk_speed", "fall_preset"];
  await expect(keysAtHand(page)).toHaveText(kept);
  await expect(atHand(page)).toBeInViewport({ ratio: 1 });

  await atHand(page).getByLabel("fall_preset", { exact: true }).selectOption("none");
  await expect(cell(page, "pits").getByRole("row").last().getByRole("cell").first()).toHaveText("free");
  await page.reload();
  await scrollTo(cell(page, "pits"));
  await expect(keysAtHand(page)).toHaveText(["jump_apex_held", "walk_speed", "fall_preset"]);

  await button(atHand(page), "All of spelunky").click();
  await expect(atHand(page)).toHaveCount(0);
});

test("a slider by the room redraws the chart in view, and neither moves", async ({ page }) => {
  await scrollTo(cell(page, "hold"));
  await page.mouse.wheel(0, 200);
  const thumb = atHand(page).locator("[data-key=jump_apex_held]").getByRole("slider");
  const [{ x, y }, place] = [await centreOf(thumb), await boxOf(cell(page, "hold"))];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 200, y, { steps: 4 });
  await expect(cell(page, "hold").getByText("held 4.00 tiles")).toBeVisible();
  await expect(atHand(page)).toContainText("Carried along: jump_hold_time");
  expect([await centreOf(thumb), await boxOf(cell(page, "hold"))]).toEqual([{ x, y }, place]);
});

test("starting from a game goes to its cell and its arcs, and Reset returns to that game", async ({ page }) => {
  await startFrom(page, "Celeste");
  await expect(field(page, "gravity", "like_celeste")).toBeInViewport();
  await expect(cell(page, "like_celeste_arcs").getByRole("img")).toBeInViewport({ ratio: 1 });
  await enter(field(page, "gravity", "like_celeste"), "90");
  await page.reload();
  await scrollTo(cell(page, "like_celeste"));
  await button(cell(page, "like_celeste"), "Reset gravity to 112.5 tiles/s²").click();
  await expect(field(page, "gravity", "like_celeste")).toHaveValue("112.5");
});

brief("so does opening a tuning file, in one undo step", async ({ page }) => {
  await pick(page, "hero.json", JSON.stringify({ gravity: 70 }));
  await expect(cell(page, "hero_arcs").getByRole("img")).toBeInViewport();
  await enter(field(page, "gravity", "hero"), "90");
  await button(cell(page, "hero"), "Reset gravity to 70 tiles/s²").click();
  await expect(field(page, "gravity", "hero")).toHaveValue("70");
  for (let count = 0; count < 3; count++) await button(page, "Undo").click();
  await expect(page.locator("apex-cell[data-name^=hero]")).toHaveCount(0);
});

brief("a one-height jump keeps its apexes together, until they are parted", async ({ page }) => {
  const name = "like_godot_template";
  await startFrom(page, "Godot 4's template");
  await slider(page, "jump_apex_held", name).press("End");
  await expect(field(page, "jump_apex_tap", name)).toHaveValue("6.65");
  await enter(field(page, "jump_apex_held", name), "3");
  await expect(field(page, "jump_apex_tap", name)).toHaveValue("3");
  await button(cell(page, name), "Let a tap go lower").click();
  await expect(measure(page, "apex_tap", name)).toHaveText("1.500");
  await expect(measure(page, "apex_held", name)).toHaveText("3.000");
});

blank("a tuning shows only the moves that it has, and one pick adds another", async ({ page }) => {
  await startWith(page, "```tuning plain\nledge_grab: false\nrope_count: 0\nrun_speed: 5.5\nfall_preset: none\n```\n");
  await expect(tabs(page, "plain")).toHaveText([
    "jump",
    "style",
    "move",
    "forgiveness",
    "body",
    "room",
    "camera",
    "all",
    "changed",
  ]);
  await expect(cell(page, "plain").getByText(/Running jump|Mantle time/)).toHaveCount(0);

  await page.getByLabel("Add a move to plain").selectOption("Ledge grab");
  await expect(tab(page, "ledges", "plain")).toBeFocused();
  await expect(cell(page, "plain").getByText("Mantle time")).toBeVisible();
  await cell(page, "plain").getByLabel("ledge_grab", { exact: true }).uncheck();
  await tab(page, "jump", "plain").click();
  await expect(tab(page, "ledges", "plain")).toHaveCount(0);
});

test("a chart shares its row only with another chart", async ({ page }) => {
  const { width } = await boxOf(cell(page, "spelunky"));
  await button(cell(page, "arcs"), "Delete arcs").click();
  await expect(cell(page, "arcs")).toHaveCount(0);
  expect([(await boxOf(cell(page, "spelunky"))).width, (await boxOf(cell(page, "tiers"))).width]).toEqual([
    width,
    width,
  ]);
});

test("on a phone the last slider follows you down the page, and a failing rule does not cover it", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await scrollTo(cell(page, "hold"));
  await expect(keysAtHand(page)).toHaveText(["jump_apex_held"]);
  await atHand(page).getByRole("slider").press("End");
  const failing = await boxOf(page.locator("apex-check-status .broken"));
  expect(failing.bottom).toBeLessThanOrEqual((await boxOf(atHand(page))).top);
});
