import { symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { setNumber } from "../../src/cells/edits/game-edits.ts";
import { Graph } from "../../src/cells/graph/graph.ts";
import { parseNotebook, printNotebook } from "../../src/cells/notebook/file.ts";
import { afterApply } from "../../src/cells/own-game/applied.ts";
import { sourceOfHeld } from "../../src/cells/own-game/held-games.ts";
import { readTuningFile } from "../../src/formats/tuning-files/read.ts";
import { CELL, SCRIPT, withEdit } from "../cells/own-game/small-game.ts";
import { inFolderWith, read } from "./command.ts";
import { eventually, serve } from "./server.ts";

const EDITED = withEdit("JUMP_VELOCITY: { was: -300, now: -280 }");
const jumping = (speed) => SCRIPT.replace("-300.0", speed);

async function serveGame(options) {
  const server = await serve(options);
  const { ask, served, held } = server;
  await eventually(async () => (await held()).games).toBeDefined();
  const get = async (path) => JSON.parse((await ask(served.route + path)).body);
  const player = async () => {
    const graph = new Graph(parseNotebook((await held()).text));
    graph.games = sourceOfHeld(await get("/games"));
    return graph.tuning("player");
  };
  const apply = (id, overwrite = false, headers = {}) =>
    ask(`${served.route}/apply`, { method: "POST", body: JSON.stringify({ id, overwrite }), headers });
  return { ...server, get, player, apply };
}

test("the script is followed on disk, through a mistake and back, and an export with it", async () => {
  inFolderWith({
    "game.md": `---\napexbook: 1\nexports:\n  - { path: t.json }\n---\n${CELL}`,
    "player.gd": jumping("-250.0"),
  });
  const { player } = await serveGame();
  const exported = () => readTuningFile("t.json", read("t.json")).tuning.jump_apex_held;
  expect(exported()).toBeCloseTo(2.13, 2);
  writeFileSync("player.gd", SCRIPT.replaceAll("JUMP_VELOCITY", "JUMP_VEL"));
  await eventually(player).toMatchObject({ reason: expect.stringContaining('"JUMP_VEL"'), place: { line: 8 } });
  writeFileSync("player.gd", SCRIPT);
  await eventually(exported).toBeCloseTo(3.03, 2);
  expect((await player()).value.game.isLive).toBe(true);
});

test("a plan writes nothing, and Apply writes that plan", async () => {
  inFolderWith({ "game.md": EDITED, "player.gd": SCRIPT });
  const { get, apply } = await serveGame();
  const plan = await get("/apply");
  expect(plan.diffs[0].hunks[0].lines).toContain("+const JUMP_VELOCITY = -280.0 # feels right");
  expect(read("player.gd")).toBe(SCRIPT);
  const games = sourceOfHeld(JSON.parse((await apply(plan.id)).body));
  expect(read("player.gd")).toBe(jumping("-280.0"));
  const applied = CELL.replace("[-300", "[-280");
  expect(printNotebook(afterApply(plan, games)(parseNotebook(EDITED)))).toBe(applied);

  // A drag that ended meanwhile is no conflict.
  const movedOn = setNumber("player", "JUMP_VELOCITY", -270)(parseNotebook(EDITED));
  expect(printNotebook(afterApply(plan, games)(movedOn))).toBe(
    withEdit("JUMP_VELOCITY: { was: -280, now: -270 }", applied),
  );
});

test("Apply refuses a plan that is out of date, a conflict that was not agreed to, and another site", async () => {
  inFolderWith({ "game.md": EDITED, "player.gd": SCRIPT });
  const { get, apply } = await serveGame();
  const old = await get("/apply");
  writeFileSync("player.gd", jumping("-310.0"));
  expect(await apply(old.id, true)).toMatchObject({ status: 422, body: expect.stringContaining("have changed") });
  const { id, edits } = await get("/apply");
  expect(edits).toMatchObject([{ status: "conflict", onDisk: -310, file: "player.gd" }]);
  expect((await apply(id)).status).toBe(422);
  expect((await apply(undefined)).status).toBe(422);
  expect((await apply(id, true, { Origin: "http://example.test" })).status).toBe(403);
  expect(read("player.gd")).toBe(jumping("-310.0"));
  expect((await apply(id, true)).status).toBe(200);
  expect(read("player.gd")).toBe(jumping("-280.0"));
});

test.each([
  ["its script", EDITED.replace("script: ", "script: ../")],
  ["its root", EDITED.replace("script: ", "root: ..\nscript: ")],
  ["a link to a file", EDITED],
  ["a link to a folder", EDITED.replace("script: ", "root: up\nscript: ")],
])("a notebook cannot lead the server out of its folder by %s", async (_, text) => {
  inFolderWith({ "in/game.md": text, "player.gd": SCRIPT.replace("130.0", "4321.0") });
  symlinkSync("../player.gd", "in/player.gd");
  symlinkSync("..", "in/up");
  const { get, player, ask, served } = await serveGame({ path: "in/game.md" });
  expect((await player()).reason).toContain("leads outside");
  expect(JSON.stringify(await get("/games"))).not.toContain("4321");
  expect(await ask(`${served.route}/apply`)).toMatchObject({ status: 422, body: expect.stringContaining("outside") });
});

test("--root lets a notebook that is kept elsewhere reach its game", async () => {
  inFolderWith({ "notes/game.md": EDITED.replace("script: ", "root: ../game\nscript: "), "game/player.gd": SCRIPT });
  const { get, apply } = await serveGame({ path: "notes/game.md", root: "." });
  await apply((await get("/apply")).id);
  expect(read("game/player.gd")).toBe(jumping("-280.0"));
});
