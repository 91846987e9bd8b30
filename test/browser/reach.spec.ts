import { readFileSync } from "node:fs";
import { tmx } from "../formats/levels/fixtures.ts";
import { boxOf, scrollTo } from "./at-rest.ts";
import { expectAccessible } from "./axe.ts";
import { blank, brief, expect } from "./fixtures.ts";
import { pick } from "./notebook-files.ts";
import { clickTile } from "./tiles.ts";
import { button, cell, dragBy, enter, field, openSource, savedText, slider, startWith } from "./workbench.ts";
import { holdingWorker } from "./worker.ts";

const verdicts = (page, name) => cell(page, name).locator(".reach-verdicts");
const onShow = (page) => page.getByRole("region", { name: "Take on show" });
const impact = (page) => page.getByRole("region", { name: "Impact on rooms" });

brief("an imported level's goal is cut off when the jump is lowered", async ({ page }) => {
  const rows = ["0,0,0,0,0,0", "0,0,0,0,0,0", "0,0,0,0,1,1", "1,1,1,1,1,1"];
  const objects =
    '<object name="start" x="8" y="40"><point/></object><object name="goal" x="88" y="8"><point/></object>';
  const layers = `<layer name="Ground"><data encoding="csv">${rows.join(",")}</data></layer><objectgroup name="Marks">${objects}</objectgroup>`;
  await pick(page, "step.tmx", tmx(6, 4, layers));
  await button(page.locator("dialog.level-import"), "Import").click();
  await cell(page, "step").getByLabel("Tuning searched in step").selectOption("under plain");
  await expect(verdicts(page, "step")).toContainText("Goal: reached for free");
  await button(page, "Keep the route to the goal in step").click();
  await expect.poll(() => savedText(page)).toContain("```take step_route\nroom: step\n");

  await cell(page, "plain").getByRole("tab", { name: "Jump" }).click();
  await enter(field(page, "jump_apex_held", "plain"), "0.9");
  await expect(impact(page)).toContainText(/This change loses the goal.* of step\..*2 places cut off/s);
  await scrollTo(verdicts(page, "step"));
  await expect(verdicts(page, "step")).toContainText("Goal: no route found. Tried walk, crawl, jump, coyote jump.");
});

blank("a clicked place's route is watched and kept, and two tunings are compared", async ({ page }) => {
  await startWith(page, readFileSync("notebooks/levels.md", "utf8"));
  await expect(verdicts(page, "quarry")).toContainText(/par \d/);
  await clickTile(cell(page, "quarry"), [30, 9]);
  await expect(verdicts(page, "quarry")).toContainText("no route on to a goal found");
  await expect(onShow(page)).toContainText("route to [30, 9]");
  await button(page, "Keep the route to [30, 9] in quarry").click();
  await expect.poll(() => savedText(page)).toContain("```take quarry_route\nroom: quarry\n");

  await page.getByLabel("What reach in quarry is compared with").selectOption("against springy");
  await expect(verdicts(page, "quarry")).toContainText(/Against springy: loses lookout; \d+ places cut off/);
  await expectAccessible(page);
});

blank("what is said of a room keeps up with its cells", async ({ page }) => {
  const room = "~~~room nook\n#....\n#P#.G\n#####\n~~~";
  const tunings = "~~~tuning first\n~~~\n~~~tuning twin\n~~~\n~~~tuning stout\nhitbox_w: 2\n~~~";
  await startWith(page, `${room}\n${tunings}\n`);
  await page.getByLabel("What reach in nook is compared with").selectOption("against stout");
  await expect(verdicts(page, "nook")).toContainText("Against stout: nothing to compare with, since a body of 2");
  await expect(impact(page)).toContainText("nothing to compare with");

  // Equal tunings share a search, but not a name.
  await page.getByLabel("Tuning searched in nook").selectOption("under twin");
  await button(page, "Keep the route to the goal in nook").click();
  await expect.poll(() => savedText(page)).toContain("tuning: twin\nbuttons:");

  await button(page, "Watch the route to the goal in nook").click();
  await expect(onShow(page)).toContainText(/route to \[4, 1\].*goal at/s);
  await (await openSource(page, "nook")).fill("#..#.\n#P.#G\n#####");
  await expect(onShow(page)).toContainText("no goal");
});

const vault = `~~~room vault\n${"......\n".repeat(5)}P.*...\n######\n\ngoal 5,5 name door\npickup 1,0 name "<b>secret"\n~~~`;

const prize = (page, name) => page.getByRole("radio", { name });
const plain = (apex) =>
  `~~~tuning hero\nledge_grab: false\nrope_count: 0\njump_apex_held: ${apex}\njump_hold_time: 0.6\n~~~\n`;
const ledge = `~~~room ledge\n${"........\n".repeat(3)}......##\nP.*...##\n########\n\ngoal 7,2 name exit\n~~~\n`;

blank("each goal and pickup has its own verdict and route, with the unreached first", async ({ page }) => {
  await startWith(page, `# Vault\n${vault}\n${plain(1.6)}`);
  await expect(verdicts(page, "vault")).toContainText(/Goals: 1 of 1 reached, par \d.*Pickups: 1 of 2 reached\./s);
  await expect(page.locator(".reach-prizes label")).toHaveText([
    /<b>secret\s+no route found/,
    /door\s+free/,
    /Pickup \[2, 5\]\s+free/,
  ]);
  await expect(prize(page, "secret")).toBeChecked();

  await prize(page, "secret").press("ArrowDown");
  await expect(verdicts(page, "vault")).toContainText('Goal "door": reached for free');
  await expect(verdicts(page, "vault")).toContainText("It needs no jump to speak of.");
  await clickTile(cell(page, "vault"), [2, 5]);
  await expect(prize(page, "Pickup [2, 5]")).toBeChecked();
  await expect(onShow(page)).toContainText("route to [2, 5]");
  await expectAccessible(page);
});

blank("a prize that is picked just after an edit is not given the last one's advice", async ({ page }) => {
  await startWith(page, `# Vault\n${vault}\n${plain(1.6)}`);
  await prize(page, "door").click();
  await expect(verdicts(page, "vault")).toContainText("It needs no jump to speak of.");
  await (await holdingWorker(page)).hold();
  // All in the moment for which the last search's answers are still shown.
  const said = await slider(page, "jump_apex_held", "hero").evaluate(async (input) => {
    const reach = document.querySelector("apex-reach");
    input.value = "1.5";
    input.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => new MutationObserver(resolve).observe(reach, { attributeFilter: ["aria-busy"] }));
    reach.querySelector("[aria-label*=secret]").click();
    await reach.updateComplete;
    return [reach.ariaBusy, reach.querySelector(".reach-advice").textContent.trim()];
  });
  expect(said).toEqual(["true", ""]);
});

blank("a goal with no route has a nearest try to watch, and a remedy that one Undo takes back", async ({ page }) => {
  await startWith(page, `${ledge}${plain(1.5)}`);
  await expect(verdicts(page, "ledge")).toContainText(/The nearest try .* is 0\.5\d tiles too low/);
  await button(page, "Watch the nearest try in ledge").click();
  await expect(onShow(page)).toContainText(/nearest try at \[7, 2\].*no goal/s);

  await page.getByRole("button", { name: /^Change jump_apex_held from 1\.5 to 2/ }).click();
  await expect(verdicts(page, "ledge")).toContainText('Goal "exit": reached for free');
  await expect(verdicts(page, "ledge")).toContainText(/The lowest jump that gets there is (1\.9|2\.0)\d tiles/);
  await button(page, "Undo").click();
  await expect(verdicts(page, "ledge")).toContainText('Goal "exit": no route found');
  await expect(button(page, "Undo")).toBeDisabled();
});

blank("a remedy says what its slider carries along", async ({ page }) => {
  await startWith(page, `${ledge}${plain("1.5\njump_apex_tap: 1.5")}`);
  await expect(page.locator(".reach-advice")).toContainText(/That also changes jump_apex_tap from 1\.5 to 2/);
});

blank("a goal that rock seals off is offered no remedy", async ({ page }) => {
  await startWith(page, `~~~room tomb\n..###\nP.#G#\n#####\n~~~\n${plain(1.5)}`);
  await expect(page.locator(".reach-advice")).toHaveText("Rock seals it off from the start, so no tuning reaches it.");
});

blank("nothing moves under a room while a slider does, and the list is sorted when it is let go", async ({ page }) => {
  await startWith(page, `${ledge.replace("P.*", "P.G")}${plain(2.4)}`);
  const prizes = page.locator(".reach-prizes label");
  await expect(prizes).toHaveText([/free/, /exit\s+free/]);
  await scrollTo(slider(page, "jump_apex_held", "hero"));
  const before = await boxOf(page.locator("apex-reach"));
  await dragBy(slider(page, "jump_apex_held", "hero"), -50, 0);
  await expect(prizes).toHaveText([/free/, /exit\s+no route found/]);
  expect(await boxOf(page.locator("apex-reach"))).toEqual(before);
  await page.mouse.up();
  await expect(prizes).toHaveText([/exit\s+no route found/, /free/]);
  await expect(verdicts(page, "ledge")).toContainText("Smallest remedy");
  expect(await boxOf(page.locator("apex-reach"))).toEqual(before);
});

blank("after a slider step, what is still reached shows before the search is done", async ({ page }) => {
  await startWith(page, `${ledge}${plain(2.4)}`);
  await expect(verdicts(page, "ledge")).toContainText("The lowest jump");
  // A search's first answer is let through, and no other.
  await page.evaluate(() => {
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    const answered = new Set();
    Object.defineProperty(MessageEvent.prototype, "data", {
      get() {
        return get.call(this).filter(({ id }) => answered.size < answered.add(id).size);
      },
    });
  });
  await enter(field(page, "jump_apex_held", "hero"), "1.5");
  await scrollTo(verdicts(page, "ledge"));
  await expect(page.locator(".reach-prizes label")).toHaveText([/exit\s+searching…/, /Pickup \[2, 4\]\s+free/]);
  await expect(verdicts(page, "ledge")).not.toContainText("no route found");
  await expect(page.locator(".reach-impact")).toHaveText("Against its baseline: searching…");
});

blank("a search that passes its budget says so, and calls nothing unreachable", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (orders) {
      for (const { job } of orders) if (job?.task === "searchRoom") job.input = { ...job.input, mostTicks: 1 };
      postMessage.call(this, orders);
    };
  });
  await startWith(page, `${ledge}${plain(1.5)}`);
  await expect(verdicts(page, "ledge")).toContainText("The search passed its budget before it had finished.");
  await expect(prize(page, 'Goal "exit" [7, 2]: undecided')).toBeVisible();
  await expect(page.locator(".reach-legend")).toContainText("undecided");
  await expect(page.locator("apex-reach")).not.toContainText(/no route found|cut off|trap \d|remedy/);

  await enter(field(page, "jump_apex_held", "hero"), "1.4");
  await expect(impact(page)).toContainText("No loss was found, but 1 room is undecided.");
  await expect(impact(page).locator("tbody")).toContainText("0 of 1, and 1 undecided");
});

const levels = Array.from({ length: 30 }, (_, at) =>
  at === 20 ? ledge.replace("ledge", "level_20") : `~~~room level_${at}\n....\nP*.G\n####\n~~~\n`,
).join("");
const rows = (page) => page.getByRole("table", { name: "Every room, worst first" }).locator("tbody tr");

blank("thirty rooms are one table beside the room, with the worst first", async ({ page }) => {
  await startWith(page, `# Levels\n${levels}${plain(2.4)}`);
  await expect(page.locator("apex-impact")).toHaveAttribute("aria-busy", "false");
  await expect(rows(page)).toHaveCount(30);
  await expect(rows(page).first()).toHaveText(/level_0\s+1 of 1\s+1 of 1\s+0/);
  await expect(rows(page).nth(7)).toBeInViewport();

  const apex = page.locator("apex-at-hand").getByRole("spinbutton", { name: "jump_apex_held" });
  await apex.fill("1.5");
  await rows(page).nth(5).hover();
  await page.keyboard.press("Enter");
  await expect(impact(page).getByRole("status")).toHaveText("This change loses the exit of level_20.");
  await expect(rows(page).first()).toContainText("level_0");
  await page.mouse.move(0, 0);
  await expect(rows(page).first()).toHaveText(/level_20\s+0 of 1.*loses the exit; 2 places cut off/s);
  await expectAccessible(page, "apex-impact");

  await button(rows(page), "level_20").press("End");
  await expect(rows(page).last()).toBeInViewport();
  await expect(page.locator("apex-room canvas")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Enter");
  await expect(cell(page, "level_29")).toBeInViewport();
});

blank("the loss stays in sight through a drag, however full the pane is", async ({ page }) => {
  await startWith(page, readFileSync("notebooks/moves.md", "utf8"));
  await page.getByRole("combobox", { name: "Tuning", exact: true }).selectOption("double");
  await cell(page, "two_jumps")
    .getByRole("button", { name: /^Watch/ })
    .click();
  await button(page, "Readout").click();
  await scrollTo(cell(page, "yard"));
  await dragBy(page.locator("apex-at-hand [data-key=jump_apex_held]").getByRole("slider"), -70, 0);
  const headline = impact(page).getByRole("status");
  await expect(headline).toContainText("This change loses the goal at [8, 1] of shelf");
  await expect(headline).toBeInViewport({ ratio: 1 });
});

blank("the loss of a room in view is named while the slider is still moving", async ({ page }) => {
  await startWith(page, `${ledge}~~~room flat\nP.G\n###\n~~~\n${plain(2.4)}`);
  await expect(verdicts(page, "ledge")).toContainText("The lowest jump");
  // The pause that the other rooms wait for never comes.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (work, ms, ...rest) => setTimeout(work, ms === 100 ? 1e6 : ms, ...rest);
  });
  await dragBy(page.locator("apex-at-hand [data-key=jump_apex_held]").getByRole("slider"), -50, 0);
  await expect(impact(page).getByRole("status")).toHaveText("This change loses the exit of ledge.");
});
