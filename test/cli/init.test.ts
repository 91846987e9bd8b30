import { existsSync, readdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { parseNotebook } from "../../src/cells/notebook/file.ts";
import { namesIn } from "../cells/notebooks.ts";
import { SCRIPT } from "../cells/own-game/small-game.ts";
import { command, inFolderWith, json, read } from "./command.ts";
import { change, inExample } from "./example-game.ts";

const files = () => readdirSync(".", { recursive: true }).sort();

test("init writes one short notebook, says what it found, and check then passes", async () => {
  inExample();
  const before = files();
  const { code, out } = await command("init");
  expect(code).toBe(0);
  expect(files()).toEqual([...before, "movement.md"].sort());
  expect(namesIn(parseNotebook(read("movement.md")))).toEqual([
    "player",
    "arcs",
    "meadow",
    "tower",
    "keep",
    "known_good",
  ]);
  expect(out).toMatch(/jump_speed +300 px\/s +-JUMP_VELOCITY/);
  expect(out).toContain("A held jump is 3.03 tiles high");
  expect(out).toContain("tower (levels/tower.tscn): 1 of 1 goal reached, 3 of 3 pickups reached");
  expect(out).toContain("npx apexbook check movement.md");
  expect(await command("check movement.md")).toMatchObject({ code: 0, err: "" });
});

test.each([
  ["a lower jump", "player/player.gd", "-300.0", "-280.0"],
  ["a coin that is moved up", "levels/meadow.tscn", "Vector2(120, 80)", "Vector2(120, 70)"],
])("%s fails check, which names the level and the coin", async (_, path, old, text) => {
  inExample();
  await command("init");
  change(path, old, text);
  expect(await command("check movement.md")).toMatchObject({
    code: 1,
    out: expect.stringMatching(/FAIL.*HighCoin.* of meadow/),
  });
});

test("apply then changes one number, and leaves the rules passing", async () => {
  inExample();
  const script = read("player/player.gd");
  await command("init");
  await command("apply movement.md --set jump_apex_held=4");
  expect(read("player/player.gd")).toBe(script.replace("-300.0", "-346.0"));
  expect((await command("check movement.md")).code).toBe(0);
});

test("what has no route is named, and no rule demands it", async () => {
  inExample();
  change("levels/meadow.tscn", "Vector2(120, 80)", "Vector2(120, 40)");
  expect((await command("init")).out).toMatch(/2 of 3 pickups reached\n +No route found to .*HighCoin/);
  expect((await command("check movement.md")).code).toBe(0);
});

test("with --json, paths count from the game, though the notebook be kept elsewhere", async () => {
  inExample("my game");
  const found = await json("init --out notes/a.md", "my game");
  expect(found).toMatchObject({
    notebook: "../notes/a.md",
    levels: [
      { cell: "meadow", file: "levels/meadow.tscn", level: null },
      { cell: "tower", file: "levels/tower.tscn", level: null },
    ],
  });
  expect(found.bindings).toContainEqual({
    role: "jump_speed",
    file: "player/player.gd",
    symbol: "JUMP_VELOCITY",
    value: -300,
  });
  expect(await command("check notes/a.md")).toMatchObject({ code: 0, err: "" });
  expect((await command("init --out notes/b.md", "my game")).out).toContain("npx apexbook notes/b.md --root .");
});

test("--tile-px is the tile of the game and of every level", async () => {
  inExample();
  expect((await command("init --tile-px 8")).out).toContain("A held jump is 6.06 tiles high");
  expect(read("movement.md").match(/^tile_px: 8$/gm)).toHaveLength(3);
  expect((await command("check movement.md")).code).toBe(0);
});

test("one level that cannot be read does not stop the others", async () => {
  inExample();
  change("levels/meadow.tscn", "res://things/coin.tscn", "res://levels/meadow.tscn");
  const { levels, notices } = await json("init");
  expect(levels.map(({ cell }) => cell)).toEqual(["tower"]);
  expect(notices.join()).toContain("include each other");
});

test("a game with no level is held by its jump", async () => {
  inFolderWith({ "player.gd": SCRIPT });
  expect((await command("init --tile-px 16")).out).toContain("No level was found");
  expect((await command("check movement.md")).code).toBe(0);
  change("player.gd", "-300.0", "-250.0");
  expect((await command("check movement.md")).code).toBe(1);
});

/** A floor, with a ledge that no jump reaches. */
const MAP = JSON.stringify({
  type: "map",
  orientation: "orthogonal",
  width: 3,
  height: 8,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, name: "rock", tilewidth: 16, tileheight: 16, tilecount: 1 }],
  layers: [
    { type: "tilelayer", name: "ground", width: 3, height: 8, data: [..."000001000000000000000111"].map(Number) },
    { type: "objectgroup", name: "marks", objects: [{ id: 1, name: "start", x: 8, y: 110, point: true }] },
  ],
});

test("a level with no goal or pickup is told by its floors", async () => {
  inFolderWith({ "player.gd": SCRIPT, "cave.tmj": MAP });
  const { out } = await command("init");
  expect(out).toContain("cave (cave.tmj): no goal or pickup was found, 3 of 4 floor tiles reached");
  expect(read("movement.md")).toContain("places_lost");
});

test("the notes on a level's import are printed under it", async () => {
  const twice = MAP.replace('"objects":[', '"objects":[{"id":2,"name":"start","x":24,"y":110,"point":true},');
  inFolderWith({ "player.gd": SCRIPT, "a.tmj": MAP.replace('"start"', '"sign"'), "b.tmj": twice });
  const { out } = await command("init");
  expect(out).toMatch(/a \(a.tmj\).*\n +No start was found/);
  expect(out).toMatch(/b \(b.tmj\).*\n +2 places are marked as the start/);
});

test("of the maps in a folder of several games, those beside the script come first", async () => {
  inFolderWith({ "a/cave.tmj": MAP, "b/maps/hill.tmj": MAP, "b/src/player.gd": SCRIPT });
  expect((await json("init")).levels.map(({ cell }) => cell)).toEqual(["hill", "cave"]);
});

test("a role that is not found is left as a line to write", async () => {
  inExample();
  change("player/player.gd", "velocity.y += GRAVITY * delta", "velocity.y += Weather.pull() * delta");
  expect(await command("init")).toMatchObject({ code: 1, out: expect.stringContaining('write "gravity: NAME px/s²"') });
  change("movement.md", "# gravity: NAME", "gravity: GRAVITY");
  expect((await command("baseline movement.md")).code).toBe(0);
  expect((await command("check movement.md")).code).toBe(0);
});

test("of several players none is chosen, until --player says which", async () => {
  inFolderWith({ "cat.gd": SCRIPT, "dog.gd": SCRIPT, "addons/kit/player.gd": SCRIPT });
  const { code, err } = await command("init");
  expect([code, err.match(/--player \S+/g), existsSync("movement.md")]).toEqual([
    2,
    ["--player cat.gd", "--player dog.gd"],
    false,
  ]);
  expect((await command("init --player dog.gd")).out).toContain("Player: dog.gd");
});

test("a long list of players is cut short", async () => {
  inFolderWith(Object.fromEntries(Array.from({ length: 18 }, (_, at) => [`cat${at}.gd`, SCRIPT])));
  const { err } = await command("init");
  expect([err.match(/--player/g).length, err]).toEqual([15, expect.stringContaining("one of 3 more")]);
});

test("init replaces no file, and writes nothing where there is no game", async () => {
  inFolderWith({ "player.gd": SCRIPT, "movement.md": "mine" });
  expect(await command("init")).toMatchObject({ code: 2, err: expect.stringContaining("--out") });
  expect(read("movement.md")).toBe("mine");
  expect((await command("init player.gd")).err).toContain("folder");
  for (const file of files()) rmSync(file);
  expect(await command("init")).toMatchObject({ code: 2, err: expect.stringContaining("--player") });
  expect(files()).toEqual([]);
});
