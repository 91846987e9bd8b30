import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CELL, SCRIPT, withEdit } from "../cells/own-game/small-game.ts";
import { command, inFolderWith, json, read } from "./command.ts";

// The other commands, on a notebook with a game cell.

const WALL = "......\n.....G\n....##\n....##\nP...##\n######\n";
const REST = `\`\`\`room wall\n${WALL}\`\`\`\n\`\`\`check keep\n- { measure: all_reachable, room: wall, is: true }\n\`\`\`\n`;
const NOTED = CELL.replace("snapshot:", "not_modelled:\n  - The script lets the player climb vines.\nsnapshot:");
const LOW = SCRIPT.replace("-300.0", "-250.0");

test("check reads the script as it is, and says what is not modelled beside a lost route", async () => {
  inFolderWith({ "a.md": NOTED + REST, "player.gd": SCRIPT });
  expect(await command("check a.md")).toMatchObject({ code: 0, err: "", out: expect.not.stringContaining("vines") });
  writeFileSync("player.gd", LOW);
  expect(await command("check a.md")).toMatchObject({ code: 1, out: expect.stringContaining("climb vines.") });
  expect((await json("check a.md")).rules[0].not_modelled).toHaveLength(1);
  expect((await command("reach a.md")).out).toContain("climb vines.");
});

test("an edit that waits cannot hide a change to the script from check", async () => {
  inFolderWith({ "a.md": withEdit("JUMP_VELOCITY: { was: -300, now: -320 }") + REST, "player.gd": LOW });
  expect(await command("check a.md")).toMatchObject({ code: 1, err: expect.stringContaining("--edits") });
  expect((await command("check a.md --edits")).code).toBe(0);
  expect((await command("solve a.md")).err).toContain("counts the edits");
});

test("a snapshot never passes check for a game's missing script or level", async () => {
  const level = "```level cave\nfile: cave.txt\nsnapshot:\n  of: x\n  start: [0, 0]\n  tiles: |\n    ..\n    ##\n```\n";
  const rule = "```check more\n- { measure: all_reachable, room: cave, is: true }\n```\n";
  inFolderWith({ "a.md": CELL + level + REST + rule, "player.gd": SCRIPT });
  expect(await command("check a.md")).toMatchObject({
    code: 2,
    out: expect.stringMatching(/^pass .* wall.*\nERROR .* cave.*\n\n1 of 2 passed/),
    err: expect.stringMatching(/^apexbook: a.md:17: "cave.txt" was not found/),
  });
  rmSync("player.gd");
  expect(await command("check a.md")).toMatchObject({
    code: 2,
    out: expect.stringContaining("0 of 2 passed"),
    err: expect.stringContaining('a.md:3: "player.gd" was not found'),
  });
  expect(await command("solve a.md")).toMatchObject({ code: 0, err: expect.stringContaining("only its snapshot") });
});

test("--set moves what the game can express, and lays the rest on top", async () => {
  inFolderWith({ "a.md": CELL + REST, "player.gd": LOW });
  // The script has no jump cut, so a tap goes with the held jump.
  const { apex_tap, apex_held } = await json("solve a.md --set jump_apex_held=4");
  expect([apex_tap, apex_held]).toEqual([expect.closeTo(4, 2), expect.closeTo(4, 2)]);
  for (const setting of ["jump_apex_held=3.2", "air_jumps=1"]) {
    expect(await command(`check a.md --set ${setting}`)).toMatchObject({ code: 0, err: "" });
    expect((await json(`reach a.md --room wall --set ${setting}`)).goals[0].reached).toBe(true);
  }
  expect((await command("check a.md --set wall_jump=false")).code).toBe(1);
});

test("a remedy is one that apply can write", async () => {
  inFolderWith({ "a.md": CELL + REST, "player.gd": LOW });
  const { remedy } = (await json("reach a.md --room wall --why")).goals[0];
  const { out } = await command("reach a.md --room wall --why");
  const [, speed] = /In your game, that is JUMP_VELOCITY -250 → (-[\d.]+)\./.exec(out);
  await command(`apply a.md --set ${remedy.constant}=${remedy.to}`);
  expect(Number.parseFloat(read("player.gd").split("JUMP_VELOCITY = ")[1])).toBe(Number(speed));
  expect((await command("check a.md")).code).toBe(0);
});

test("it is exported and picked by name like any tuning", async () => {
  inFolderWith({ "a.md": `\`\`\`tuning first\n\`\`\`\n${CELL}`, "player.gd": LOW });
  const { out } = await command("export a.md --tuning player --format json");
  expect(JSON.stringify(JSON.parse(out))).toContain('"gravity":61.25');
});
