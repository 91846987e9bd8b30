import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renewalOf } from "../src/cells/baselines/renew.ts";
import { baselineText } from "../src/cells/baselines/write.ts";
import { findingsIn } from "../src/cells/checks/findings.ts";
import { synchronousGraph } from "../src/cells/graph/synchronous.ts";
import { stageTake } from "../src/cells/kinds/take.ts";
import { isCell, parseNotebook } from "../src/cells/notebook/file.ts";
import { finish } from "../src/sim/common/work.ts";
import { replay, resolveTuning } from "../src/sim/index.ts";
import { reach } from "../src/sim/reach/reach.ts";
import { holdsOf } from "../src/sim/reach/reach-result.ts";
import { Tile } from "../src/sim/rooms/tiles.ts";
import { running } from "./views/js/running.ts";

const graphOf = (name) => synchronousGraph(parseNotebook(readFileSync(`notebooks/${name}`, "utf8")));
const tuningIn = (graph, name) => graph.result(graph.cell(name)).value.tuning;

test.each(readdirSync("notebooks"))("in %s every cell works and every rule passes", (name) => {
  const graph = graphOf(name);
  const cells = graph.notebook.blocks.filter((block) => isCell(block) && block.kind !== "js");
  expect(cells.map((cell) => [cell.name, graph.result(cell).status])).toEqual(cells.map(({ name }) => [name, "ready"]));
  expect(findingsIn(graph).filter(({ status }) => status !== "passes")).toEqual([]);
});

test("in the takes notebook, heavy falls short", () => {
  const take = graphOf("takes.md").consult((inputs) => stageTake("crossing", inputs, "heavy")).value;
  expect(replay(take.room, take, take.tuning).goal_tick).toBeNull();
});

test("the baseline in the levels notebook is up to date", () => {
  const graph = graphOf("levels.md");
  const { value } = graph.result(graph.cell("known_good"));
  expect(baselineText(renewalOf(graph, value).value.value, "", "\n")).toBe(graph.cell("known_good").text);
});

test("the quarry does what its notebook says", () => {
  const graph = graphOf("levels.md");
  const room = graph.room("quarry").value;
  const under = (jump_apex_held) =>
    finish(reach({ room, tuning: resolveTuning({ ...tuningIn(graph, "plain"), jump_apex_held }), until: "traps" }));
  const [low, usual, high] = [1.95, 2.3, 3.05].map(under);
  const lookout = ({ stands }) => stands.find(({ x, y }) => x === 0 && y === 5).way !== undefined;
  expect([low, usual].map(({ goals }) => goals[0].way !== undefined)).toEqual([false, true]);
  expect([usual, high].map(lookout)).toEqual([false, true]);
  expect(usual.stands.filter(({ isTrap }) => isTrap).map(({ x }) => x)).toEqual(expect.arrayContaining([32]));
});

test("each of the spire's first 20 seeds is won by a replayed take", { timeout: 120_000 }, async () => {
  const graph = graphOf("spire.md");
  const tuning = tuningIn(graph, "climber");
  const page = await running({ "js seed": "0", "js spire": graph.cell("spire").text });
  const drawn = new Set();
  for (let seed = 1; seed <= 20; seed++) {
    page.edit("seed", String(seed));
    await page.settle();
    const { room } = page.result("spire").value.output;
    const rows = Array.from({ length: room.height - 1 }, (_, y) =>
      room.tiles.subarray(y * room.width, (y + 1) * room.width),
    );
    expect(rows.filter((row) => row.includes(Tile.solid) || row.includes(Tile.loose)).length).toBeGreaterThanOrEqual(
      12,
    );
    expect(room.tiles).toContain(Tile.loose);
    const found = finish(reach({ room, tuning, until: "goal" }));
    expect(found.goals[0].way, `seed ${seed}`).toBeDefined();
    expect(replay(room, { holds: holdsOf(found, found.goals[0].way) }, tuning).goal_tick).not.toBeNull();
    drawn.add(room.tiles.join());
  }
  expect(drawn.size).toBe(20);
});
