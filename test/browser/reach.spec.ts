import { readFileSync } from "node:fs";
import { tmx } from "../formats/levels/fixtures.ts";
import { scrollTo } from "./at-rest.ts";
import { expectAccessible } from "./axe.ts";
import { blank, brief, expect } from "./fixtures.ts";
import { pick } from "./notebook-files.ts";
import { clickTile } from "./tiles.ts";
import { button, cell, enter, field, openSource, savedText, startWith } from "./workbench.ts";

const verdicts = (page, name) => cell(page, name).locator(".reach-verdicts");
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
  await expect(impact(page)).toContainText("1 goal cut off, 2 places cut off");
  await scrollTo(verdicts(page, "step"));
  await expect(verdicts(page, "step")).toContainText("Goal: no route found. Tried walk, crawl, jump, coyote jump.");
});

blank("a clicked place's route is watched and kept, and two tunings are compared", async ({ page }) => {
  await startWith(page, readFileSync("notebooks/levels.md", "utf8"));
  await expect(verdicts(page, "quarry")).toContainText(/par \d/);
  await clickTile(cell(page, "quarry"), [30, 9]);
  await expect(verdicts(page, "quarry")).toContainText("no route on to a goal found");
  await expect(page.getByRole("region", { name: "Take on show" })).toContainText("route to [30, 9]");
  await button(page, "Keep the route to [30, 9] in quarry").click();
  await expect.poll(() => savedText(page)).toContain("```take quarry_route\nroom: quarry\n");

  await page.getByLabel("What reach in quarry is compared with").selectOption("against springy");
  await expect(verdicts(page, "quarry")).toContainText(/Against springy: \d+ places cut off/);
  await expectAccessible(page);
});

blank("what is said of a room keeps up with its cells", async ({ page }) => {
  const room = "~~~room nook\n#....\n#P..G\n#####\n~~~";
  const tunings = "~~~tuning first\n~~~\n~~~tuning twin\n~~~\n~~~tuning stout\nhitbox_w: 2\n~~~";
  await startWith(page, `${room}\n${tunings}\n`);
  const onShow = page.getByRole("region", { name: "Take on show" });
  await page.getByLabel("What reach in nook is compared with").selectOption("against stout");
  await expect(verdicts(page, "nook")).toContainText("Against stout: nothing to compare with, since a body of 2");
  await expect(impact(page)).toContainText("nothing to compare with");

  // Equal tunings share a search, but not a name.
  await page.getByLabel("Tuning searched in nook").selectOption("under twin");
  await button(page, "Keep the route to the goal in nook").click();
  await expect.poll(() => savedText(page)).toContain("tuning: twin\nbuttons:");

  await button(page, "Watch the route to the goal in nook").click();
  await expect(onShow).toContainText(/route to \[4, 1\].*goal at/s);
  await (await openSource(page, "nook")).fill("#..#.\n#P.#G\n#####");
  await expect(onShow).toContainText("no goal");
});

const vault = `~~~room vault\n${"......\n".repeat(5)}P.*...\n######\n\ngoal 5,5 name door\npickup 1,0 name "<b>secret"\n~~~`;

blank(
  "pickups get verdicts, and a move that is not searched is named beside the room and its impact",
  async ({ page }) => {
    await startWith(
      page,
      `# Vault\n${vault}\n~~~tuning hero\nrope_count: 0\n~~~\n~~~tuning double\nfrom: hero\nair_jumps: 1\n~~~\n`,
    );
    await expect(verdicts(page, "vault")).toContainText('Goal "door": reached for free');
    await expect(verdicts(page, "vault")).toContainText(
      'Pickups: 1 of 2 reached. No route found to Pickup "<b>secret" [1, 0].',
    );
    await expect(verdicts(page, "vault")).not.toContainText(/not searched/i);
    await clickTile(cell(page, "vault"), [2, 5]);
    await expect(verdicts(page, "vault")).toContainText("Pickup [2, 5]: reached for free");

    await page.getByLabel("What reach in vault is compared with").selectOption("against double");
    await expect(verdicts(page, "vault")).toContainText("no place changes (not searched: air jumps)");
    await expect(impact(page)).toContainText("(not searched: air jumps)");
    await page.getByLabel("Tuning searched in vault").selectOption("under double");
    await expect(verdicts(page, "vault")).toContainText("Not searched: air jumps.");
    await expect(cell(page, "vault").locator(".reach-legend")).toContainText("possible trap");
    await expectAccessible(page);
  },
);
