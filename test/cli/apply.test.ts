import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeAllOver } from "../../src/cli/io/files.ts";
import { CELL, SCRIPT, withEdit } from "../cells/own-game/small-game.ts";
import { command, inFolderWith, json, read } from "./command.ts";

const EDITED = withEdit("JUMP_VELOCITY: { was: -300, now: -280 }");
const jumping = (speed) => SCRIPT.replace("-300.0", speed);

test("apply writes just the number, takes the edit out, and renews the snapshot", async () => {
  inFolderWith({ "a.md": EDITED, "player.gd": SCRIPT });
  expect(await command("apply a.md")).toEqual({
    code: 0,
    err: "",
    out: `\
player.gd:4
 const SPEED = 130.0
-const JUMP_VELOCITY = -300.0 # feels right
+const JUMP_VELOCITY = -280.0 # feels right
 const GRAVITY = 980

Changed 1 number in player.gd.
`,
  });
  expect(read("player.gd")).toBe(jumping("-280.0"));
  expect(read("a.md")).toBe(CELL.replace("[-300", "[-280"));
  expect((await command("apply a.md")).out).toContain("nothing to apply");
});

test("a new held apex changes only the jump speed, and reads back", async () => {
  inFolderWith({ "a.md": CELL, "player.gd": SCRIPT });
  await command("apply a.md --set jump_apex_held=4");
  expect(read("player.gd")).toBe(jumping("-346.0"));
  expect((await json("solve a.md")).apex_held).toBeCloseTo(4, 2);
});

test("a dry run writes nothing", async () => {
  inFolderWith({ "a.md": EDITED, "player.gd": SCRIPT });
  expect((await command("apply a.md --dry-run --set walk_speed=10")).out).toContain("+const SPEED = 160.0");
  expect([read("a.md"), read("player.gd")]).toEqual([EDITED, SCRIPT]);
});

test("a byte-order mark, CRLF, accents, permissions and a link are all kept", async () => {
  const typed = (text) => `\uFEFF# Été 🎮\n${text.trimEnd()}`.replaceAll("\n", "\r\n");
  inFolderWith({ "mon jeu/a.md": EDITED, "mon jeu/src/real.gd": typed(SCRIPT) });
  symlinkSync("src/real.gd", "mon jeu/player.gd");
  chmodSync("mon jeu/src/real.gd", 0o750);
  expect((await command("apply", "mon jeu/a.md")).code).toBe(0);
  expect(read("mon jeu/src/real.gd")).toBe(typed(jumping("-280.0")));
  expect(statSync("mon jeu/src/real.gd").mode & 0o777).toBe(0o750);
  expect(lstatSync("mon jeu/player.gd").isSymbolicLink()).toBe(true);
});

test("a file that is not UTF-8 is refused, and not rewritten", async () => {
  const bytes = Buffer.from(`# Été\n${SCRIPT}`, "latin1");
  inFolderWith({ "a.md": EDITED, "player.gd": bytes });
  expect(await command("apply a.md")).toMatchObject({
    code: 2,
    err: expect.stringMatching(/a.md:3: player.gd.*UTF-8/),
  });
  expect(readFileSync("player.gd")).toEqual(bytes);
});

test("a number that was changed by hand is written over only with --force", async () => {
  inFolderWith({ "a.md": EDITED, "player.gd": jumping("-310.0") });
  const { code, err } = await command("apply a.md --set walk_speed=10");
  expect([code, read("a.md"), read("player.gd")]).toEqual([2, EDITED, jumping("-310.0")]);
  expect(err).toMatch(/player.gd: JUMP_VELOCITY was -300 .* changed to -310.*--force/s);
  await command("apply a.md --force");
  expect(read("player.gd")).toBe(jumping("-280.0"));
});

test("an edit of a name that has gone is reported, and stays", async () => {
  inFolderWith({ "a.md": EDITED.replace("edits:", "edits:\n  OLD: { was: 1, now: 2 }"), "player.gd": SCRIPT });
  expect((await command("apply a.md")).err).toContain("OLD was edited from 1 to 2");
  expect(read("a.md")).toBe(withEdit("OLD: { was: 1, now: 2 }").replace("[-300", "[-280"));
  expect((await command("apply a.md")).out).toBe("No edit could be applied.\n");
});

test.each([
  ["a.md --set coyote_time=0.1", "coyote_time is not in your game"],
  ["a.md --set wall_jump=true", "wall_jump is not in your game"],
  ["a.md --set jump_apex_hold=2", 'did you mean "jump_apex_held"'],
  ["a.md --set gravity=-1", "gravity"],
  ["plain.md", "no game cell"],
  ["lost/a.md", '"player.gd" was not found'],
  ["renamed.md", 'renamed.md:9: in player.gd: unknown name "JUMP_SPEED"; did you mean'],
])("apply %s is refused", async (line, reason) => {
  const renamed = CELL.replace("-JUMP_VELOCITY", "-JUMP_SPEED");
  inFolderWith({
    "a.md": EDITED,
    "player.gd": SCRIPT,
    "plain.md": "```tuning a\n```\n",
    "lost/a.md": EDITED,
    "renamed.md": renamed,
  });
  expect(await command(`apply ${line}`)).toMatchObject({ code: 2, err: expect.stringContaining(reason) });
  expect(read("player.gd")).toBe(SCRIPT);
});

test("nothing outside the game's folder is written, by its path or through a link", async () => {
  inFolderWith({ "game/a.md": EDITED.replace("script: ", "script: ../"), "game/b.md": EDITED, "player.gd": SCRIPT });
  symlinkSync("../player.gd", "game/player.gd");
  for (const words of ["a.md", "b.md", "b.md --dry-run"])
    expect(await command(`apply game/${words}`)).toMatchObject({ code: 2, err: expect.stringContaining("outside") });
  expect(read("player.gd")).toBe(SCRIPT);
});

test("two game cells on one script are both written", async () => {
  const other = withEdit("SPEED: { was: 130, now: 150 }").replace("game player", "game other");
  inFolderWith({ "a.md": EDITED + other, "player.gd": SCRIPT });
  expect((await command("apply a.md")).out).toContain("Changed 2 numbers in player.gd.");
  expect(read("player.gd")).toBe(jumping("-280.0").replace("130", "150"));
});

test("if one file cannot be written, none is", () => {
  inFolderWith({ a: "1", b: "2", c: "3" });
  const rewrites = ["a", "b", "c"].map((path) => ({ path, old: read(path), text: "new" }));
  writeFileSync("b", "changed");
  expect(() => writeAllOver(rewrites)).toThrow("b: it has just been changed");
  rmSync("b");
  symlinkSync(".", "b");
  expect(() => writeAllOver(rewrites)).toThrow("b: this is a folder");
  expect([read("a"), read("c"), readdirSync(".")]).toEqual(["1", "3", ["a", "b", "c"]]);
});
