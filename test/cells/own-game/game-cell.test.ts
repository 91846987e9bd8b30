import { expect, test } from "vitest";
import { suiteOf } from "../../../src/cells/checks/findings.ts";
import { safeRanges } from "../../../src/cells/checks/safe-ranges.ts";
import { smallestFix } from "../../../src/cells/checks/smallest-fix.ts";
import { discardEdits, keepEdits, renewGames, setNumber } from "../../../src/cells/edits/game-edits.ts";
import { moveConstants } from "../../../src/cells/edits/move-constants.ts";
import { renameCell } from "../../../src/cells/edits/structure.ts";
import { Graph } from "../../../src/cells/graph/graph.ts";
import { synchronousGraph } from "../../../src/cells/graph/synchronous.ts";
import { parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { GameCache } from "../../../src/cells/own-game/game-cache.ts";
import { resultOnDisk } from "../../../src/cells/own-game/on-disk.ts";
import { comparisonOf } from "../../../src/cells/reach/comparison.ts";
import { Store } from "../../../src/cells/store/store.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { CELL, folderWith, graphOf, SCRIPT, withEdit } from "./small-game.ts";

const player = (graph) => graph.tuning("player").value;
const jumping = (speed) => ({ "player.gd": SCRIPT.replace("-300.0", speed) });
const edited = (graph, edit) => {
  graph.notebook = edit(graph.notebook);
  return printNotebook(graph.notebook);
};
const move = (graph, changes) => edited(graph, moveConstants("player", changes, graph.games));
const EDIT = "JUMP_VELOCITY: { was: -300, now: -280 }";

test("the files are the truth, and the snapshot stands in without them", async () => {
  const stored = player(new Graph(parseNotebook(CELL)));
  expect(stored.tuning.jump_apex_held).toBeCloseTo(3.03, 2);
  expect(stored.game.isLive).toBe(false);
  const live = player(await graphOf(CELL, jumping("-250.0")));
  expect(live.tuning.jump_apex_held).toBeCloseTo(2.13, 2);
  expect(live.game.isLive).toBe(true);
});

test("a game is read when it is first asked for, and a new binding waits for it", async () => {
  const graph = new Graph(parseNotebook(CELL.replace("  SPEED: [130, player.gd]\n", "")));
  const { promise, resolve } = withResolvers();
  graph.games = new GameCache(() => folderWith({ "player.gd": SCRIPT }), resolve).source;
  expect(graph.tuning("player").status).toBe("stale");
  await promise;
  graph.recheck();
  expect(player(graph).tuning.walk_speed).toBe(130 / 16);
});

function withResolvers() {
  const parts = {};
  return Object.assign(parts, { promise: new Promise((resolve) => Object.assign(parts, { resolve })) });
}

test("it is the first tuning, can be varied, and is followed by a rename", async () => {
  const rest = "```tuning low\nfrom: player\ngravity: 70\n```\n```plot arcs\nkind: jump_arcs\n```\n";
  const graph = await graphOf(CELL + rest);
  expect(graph.tuning("low").value.tuning).toMatchObject({ gravity: 70, walk_speed: 130 / 16 });
  expect(graph.result(graph.cell("arcs")).value.tunings).toEqual(["player"]);
  expect(edited(graph, renameCell(graph.cell("player").id, "hero"))).toContain("from: hero");
});

test("a move writes an edit, keeps comments, and leaves nothing behind when it comes back", async () => {
  const graph = await graphOf(CELL);
  const { jump_apex_held, gravity } = player(graph).tuning;
  expect(move(graph, { jump_apex_held: 4 })).toBe(withEdit("JUMP_VELOCITY: { was: -300, now: -346 }"));
  expect(player(graph).tuning.jump_apex_held).toBeCloseTo(4, 2);
  expect(player(graph)).toMatchObject({ tuning: { gravity }, onDisk: { jump_apex_held } });
  expect(move(graph, { jump_apex_held })).toBe(CELL);
});

test("a new gravity keeps the height, so it edits the jump speed too", async () => {
  const graph = await graphOf(CELL);
  move(graph, { gravity: 80 });
  expect(player(graph).game.edits.map(({ name }) => name)).toEqual(["GRAVITY", "JUMP_VELOCITY"]);
  expect(player(graph).tuning.jump_apex_held).toBeCloseTo(3.03, 2);
});

test("an edit is made to what is on disk, though the snapshot be old", async () => {
  const graph = await graphOf(CELL, jumping("-250.0"));
  const text = move(graph, { jump_apex_held: 4 });
  expect(text).toContain("{ was: -250, now: -346 }");
  expect(player(new Graph(parseNotebook(text))).game.edits).toMatchObject([{ status: "waiting" }]);
});

test("what the game cannot express is refused, unless the cell itself gives it", async () => {
  expect(() => move(new Graph(parseNotebook(CELL)), { coyote_time: 0.1 })).toThrow("coyote_time is not in your game");
  const own = CELL.replace("snapshot:", "constants:\n  hitbox_w: 0.5 # by eye\nsnapshot:");
  expect(move(await graphOf(own), { hitbox_w: 0.6 })).toBe(own.replace("0.5 #", "0.6 #"));
});

test("a number is set directly, and edits are discarded one at a time or all at once", async () => {
  const graph = await graphOf(CELL.replaceAll("\n", "\r\n"));
  const set = (name, value) => edited(graph, setNumber("player", name, value, graph.games));
  set("SPEED", 160);
  set("JUMP_VELOCITY", -280);
  expect(player(graph).tuning.walk_speed).toBe(10);
  expect(() => set("JUMP_VELOCITY", 280)).toThrow("never changes a sign");
  expect(() => set("GRAVITY", 1e9)).toThrow("gravity comes to");
  expect(edited(graph, discardEdits("player", ["SPEED"]))).toBe(withEdit(EDIT).replaceAll("\n", "\r\n"));
  expect(edited(graph, discardEdits("player"))).toBe(CELL.replaceAll("\n", "\r\n"));
});

test("a comment on an edit outlasts it", async () => {
  const graph = await graphOf(withEdit(`${EDIT} # try this`));
  expect(edited(graph, discardEdits("player"))).toMatch(/SPEED px\/s\n *# try this\nsnapshot:/);
  expect(player(graph).game.edits).toEqual([]);
});

test("an edit that is on disk is done", async () => {
  const graph = await graphOf(withEdit(EDIT), jumping("-280.0"));
  expect(player(graph).game.edits).toEqual([]);
  expect(player(graph).onDisk).toBeUndefined();
  expect(edited(graph, renewGames(graph.games))).toBe(CELL.replace("[-300", "[-280"));
});

test("a number that was changed by hand is a conflict until the designer settles it", async () => {
  const graph = await graphOf(withEdit(EDIT), jumping("-310.0"));
  move(graph, { jump_apex_held: 4 });
  expect(player(graph).game.edits).toMatchObject([{ was: -300, onDisk: -310, status: "conflict" }]);
  edited(graph, keepEdits("player", ["JUMP_VELOCITY"], graph.games));
  expect(player(graph).game.edits).toMatchObject([{ was: -310, now: -346, status: "waiting" }]);
});

test("an edit of a name that has gone is reported, and kept through other edits", async () => {
  const graph = await graphOf(withEdit("OLD: { was: 1, now: 2 }"));
  move(graph, { walk_speed: 10 });
  expect(edited(graph, renewGames(graph.games))).toContain("OLD: { was: 1, now: 2 }");
  expect(player(graph).game.edits[0]).toMatchObject({ name: "OLD", status: "gone" });
});

test.each([
  ["-JUMP_VELOCITY px/s", "-JUMP_VELOCTY px/s", 8, 'did you mean "JUMP_VELOCITY"'],
  ["SPEED px/s", "SPEED", 9, "must end with its unit"],
  ["  walk_speed: SPEED px/s\n", "", 6, "walk_speed must be bound"],
  ["snapshot:", "constants:\n  hp: 3\n  hitbox_w: -1\nsnapshot:", 12, "hitbox_w"],
  ["snapshot:", "edits:\n  SPEED: { was: 130, now: 90000 }\nsnapshot:", 10, "with these edits"],
  ["tile_px", "scene: gone.tscn\ntile_px", 3, "gone.tscn"],
])("a mistake shows at its line: %s as %s", async (old, text, line, reason) => {
  const result = (await graphOf(CELL.replace(old, text))).tuning("player");
  expect(result).toMatchObject({ place: { line }, reason: expect.stringContaining(reason) });
});

test("while edits wait, impact and charts compare with the game on disk", () => {
  const plot = "```plot arcs\nkind: jump_arcs\n```\n";
  const store = new Store(parseNotebook(CELL + plot));
  const arcs = () => store.graph.cell("arcs");
  const before = store.graph.result(arcs());
  expect(resultOnDisk(store.graph, arcs())).toBeUndefined();
  store.edit("commit", moveConstants("player", { jump_apex_held: 4 }));
  expect(comparisonOf(store)).toMatchObject({ isOnDisk: true, before: player(store.graph).original });
  const onDisk = resultOnDisk(store.graph, arcs());
  expect(onDisk).toEqual(before);
  store.edit("preview", moveConstants("player", { jump_apex_held: 5 }));
  expect(resultOnDisk(store.graph, arcs())).toBe(onDisk);
  store.undo();
  expect(printNotebook(store.editor.shown)).toBe(CELL + plot);
});

test("a fix and a safe range are only what the game can express", () => {
  const suite = (rule) => suiteOf(synchronousGraph(parseNotebook(`${CELL}\`\`\`check rules\n- ${rule}\n\`\`\`\n`)));
  const ledge = suite("{ measure: highest_ledge, at_least: 4 }");
  expect(finish(smallestFix(ledge))).toMatchObject({ tuning: "player", key: "jump_apex_held" });
  const ranges = (key, values) => finish(safeRanges({ suite: ledge, tuning: "player", key, values }));
  expect(ranges("jump_apex_held", [3, 3.2, 4.2, 5])).toEqual([[4.2, 5]]);
  expect(ranges("air_jumps", [1, 2])).toEqual([]);
});
