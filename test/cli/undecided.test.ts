import { expect, test, vi } from "vitest";
import { suiteOf } from "../../src/cells/checks/findings.ts";
import { safeRanges } from "../../src/cells/checks/safe-ranges.ts";
import { smallestFix } from "../../src/cells/checks/smallest-fix.ts";
import { synchronousGraph } from "../../src/cells/graph/synchronous.ts";
import { parseNotebook } from "../../src/cells/notebook/file.ts";
import { finish } from "../../src/sim/common/work.ts";
import { parseRoom, resolveTuning } from "../../src/sim/index.ts";
import { impactOf } from "../../src/sim/reach/impact.ts";
import { reach } from "../../src/sim/reach/reach.ts";
import { checkOf } from "../cells/checks/rules.ts";
import { cell, resultOf } from "../cells/notebooks.ts";
import { command, inFolderWith, json, read } from "./command.ts";

// The real search, but a heavy tuning gets a budget that takes it only a little way down the hall.
vi.mock("../../src/sim/reach/reach.ts", async (original) => {
  const { reach } = await original();
  const isStarved = ({ room, tuning }) => room.width > 100 && tuning.gravity >= 60;
  return { reach: (query) => reach(isStarved(query) ? { ...query, mostTicks: 2000 } : query) };
});

const hall = `P${".".repeat(299)}\n${"#".repeat(300)}\n\npickup 1,0 name near\ngoal 299,0 name exit`;
const game = (...more) =>
  [
    cell("tuning heavy", "rope_count: 0\ngravity: 60"),
    cell("tuning light", "from: heavy\ngravity: 50"),
    cell("room hall", hall),
    ...more,
  ].join("\n");

test.each([
  "goal_reachable, is: true",
  "goal_reachable, is: false",
  "all_reachable, is: true",
  "all_reachable, is: false",
  "things_lost, against: light, at_most: 0",
  "places_lost, against: light, at_least: 1",
  "places_gained, tuning: light, against: heavy, at_most: 0",
])("%s neither passes nor fails when its search passes its budget", async (rule) => {
  inFolderWith({ "game.md": game(checkOf(`${rule}, room: hall`)) });
  const { code, out } = await command("check game.md");
  expect(code).toBe(1);
  expect(out).toMatch(
    /^UNDECIDED .*: no reading\)\. The search of hall passed its budget before it had decided (the exit|\d+ places)\.$/m,
  );
  expect(out).toContain("0 of 1 passed, and 1 could not be decided.");
  const [found] = (await json("check game.md")).rules;
  expect([found.passed, found.undecided, found.value]).toEqual([false, true, undefined]);
});

test("routes that were found are proof, however the search ended", async () => {
  const rules = ["all_reachable, except: [exit], is: true", "places_lost, tuning: light, against: heavy, is: 0"];
  inFolderWith({ "game.md": game(checkOf(...rules.map((rule) => `${rule}, room: hall`))) });
  expect(await command("check game.md")).toMatchObject({ code: 0 });
});

test("what is undecided in either search is neither lost nor gained", () => {
  const [starved, whole] = [60, 50].map((gravity) =>
    finish(reach({ room: parseRoom(hall), tuning: resolveTuning({ gravity }) })),
  );
  expect([starved.unfinished, whole.unfinished]).toEqual(["places", undefined]);
  for (const impact of [impactOf(starved, whole), impactOf(whole, starved)])
    expect(impact).toEqual({ lost: [], gained: [], dearer: [] });
});

test("an undecided value is a gap in a sweep, and is neither safe nor a fix", () => {
  const plot = "kind: sweep\nmeasure: goal_reachable\nroom: hall\nconstant: gravity\nrange: [50, 60]\npoints: 2";
  const notebook = parseNotebook(game(cell("plot curve", plot), checkOf("goal_reachable, room: hall, is: true")));
  expect(resultOf(notebook, "curve").value.data.swept.curves[0].readings).toEqual([1, undefined]);
  const suite = suiteOf(synchronousGraph(notebook));
  expect(finish(safeRanges({ suite, tuning: "heavy", key: "gravity", values: [50, 55, 60] }))).toEqual([[50, 55]]);
  const fix = finish(smallestFix(suite));
  expect(fix.key).toBe("gravity");
  expect(fix.value).toBeLessThan(60);
});

test("reach says what it did not finish, and never that there is no route", async () => {
  inFolderWith({ "game.md": game() });
  const line = "reach game.md --room hall --why --against light";
  const found = await json(line);
  expect(found).toMatchObject({ unfinished: "places", pickups: [{ reached: true }], change: { lost: [] } });
  expect(found.goals).toEqual([{ x: 299, y: 0, name: "exit", reached: null, take: null }]);
  const { out } = await command(line);
  expect(out).toContain('Goal "exit" [299, 0]: undecided');
  expect(out).toContain("?  no route found: 0 places");
  expect(out).toContain("What it reached may have a cheaper route.");
  expect(out).toMatch(/Against light: a search passed its budget, so it may lose the exit, and \d+ places\./);
  expect((await command("reach game.md")).out).toMatch(
    /^hall +0\+ of 1 +1 of 1 +\? +the search passed its budget.*the exit/m,
  );
});

test("an unfinished search is not stored, and its room keeps what it had", async () => {
  const old = cell("baseline good", "rooms:\n  hall:\n    goals:\n      - exit\n    places:\n      0: 0-299");
  inFolderWith({ "game.md": game(), "both.md": game(old, cell("room nook", "P\n#")) });
  expect(await command("baseline game.md")).toMatchObject({
    code: 1,
    err: expect.stringContaining("hall was not stored"),
  });
  expect(read("game.md")).toBe(game());
  expect((await command("baseline both.md")).code).toBe(1);
  expect(read("both.md")).toContain("      - exit\n    places:\n      0: 0-299\n  nook:\n");
});
