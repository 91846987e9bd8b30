import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { resolveTuning, solve } from "../../src/sim/index.ts";
import { asSaved, handWritten, handWrittenValues } from "../formats/tuning-files/hand-written.ts";
import { command, inFolderWith, json, notebook } from "./command.ts";

const solved = (changes, tuning) => ({ tuning, ...solve(resolveTuning(changes)) });

test("with no file, the defaults are solved and printed as a table", async () => {
  const { code, out, err } = await command("solve");
  expect({ code, err }).toEqual({ code: 0, err: "" });
  expect(out).toMatch(/Launch speed.* 8\.816906\nRamp fraction +0\.189146\n/);
  expect(out).toMatch(/death +24 +1\.5092\n$/);
});

test("a move that is on brings its own values, and no other's", async () => {
  expect((await command("solve")).out).not.toMatch(/Air|Wall|Dash|gap|ledge/);
  const { out } = await command("solve --set wall_jump=true --set wall_jump_apex=2");
  expect(out).toMatch(/Wall jump height \(tiles\) +2\.000000\nClimbs one wall +yes\nWidest shaft \(tiles\) +no limit/);
  expect(out).not.toMatch(/Air|Dash/);
  expect((await json("solve --set dash_count=1")).moves).toEqual({
    dash_speed: expect.closeTo(30),
    widest_gap: 12,
    highest_ledge: 1,
  });
  expect((await json("solve --set wall_jump=true")).moves).toMatchObject({ climbs_one_wall: true, widest_shaft: null });
});

test("a target that cannot be met is a warning, and still a result", async () => {
  const { code, out, err } = await command("solve --json --set jump_apex_held=2.4");
  const { apex_held, warnings } = JSON.parse(out);
  expect([code, apex_held]).toEqual([0, expect.closeTo(1.8873, 4)]);
  expect(err).toBe(`warning: ${warnings[0]}\n`);
});

test.each(Object.entries(asSaved))("a notebook saved %s gives its first tuning, or the one named", async (_, save) => {
  inFolderWith({ "plongée 2.md": save(notebook) });
  expect(await json("solve", "plongée 2.md")).toEqual(solved({ gravity: 40 }, "floaty"));
  expect(await json("solve --tuning prince", "plongée 2.md")).toEqual(
    solved({ gravity: 40, fall_preset: "prince" }, "prince"),
  );
  expect(globalThis.ran).toBeUndefined();
});

test("--set takes YAML, repeats, and is judged as a whole", async () => {
  inFolderWith({ "n.md": notebook });
  const line = "solve n.md --set hitbox_h=0.3 --set=hitbox_h_crouch=0.2 --set tick_rate=60 --set";
  expect(await json(line, "fall_tiers=[{tiles: 5, damage: 2}]")).toEqual(
    solved({ gravity: 40, tick_rate: 60, fall_tiers: [{ tiles: 5, damage: 2 }] }, "floaty"),
  );
});

test.each(Object.keys(handWritten))("%s is a FILE too, and its unused keys are listed", async (name) => {
  inFolderWith(handWritten);
  const { out, err } = await command(`solve ${name} --json`);
  expect(JSON.parse(out)).toEqual(solved(handWrittenValues));
  expect(err).toBe(`warning: ${name}: not used: tile\n`);
});

test("a cell that is wrong stops only what reads it, and the message points at the line to mend", async () => {
  inFolderWith({ "room.md": notebook.replace("P..", "P?."), "base.md": notebook.replace("gravity", "gravty") });
  expect(await command("solve room.md")).toMatchObject({ code: 0, err: "" });
  expect((await command("run room.md --take hop")).err).toMatch(/^apexbook: room\.md:16:2: unknown character "\?"/);
  expect((await command("solve base.md --tuning prince")).err).toMatch(/^apexbook: base\.md:7: unknown constant/);
});

test.each([
  ["t.lua", "T = {\n  hp = 0,\n}", 2, "apexbook: t.lua:2: hp must be a whole number"],
  ["t.lua", Buffer.from("-- é\nT = { hp = 1 }", "latin1"), 2, "apexbook: t.lua: the file is not UTF-8 text"],
  ["t.yaml", "gravity: 60\n", 2, "apexbook: t.yaml: this is neither a notebook with cells nor a tuning file"],
  ["n.md", "---\napexbook: 2\n---\n", 2, "apexbook: n.md:2: this notebook is in format 2"],
  ["n.md", "~~~tuning a\nfrom: b\n~~~\n~~~tuning b\nfrom: a\n~~~", 2, "read each other in a cycle"],
  ["n.md", "---\napexbook: 1\n---\n", 0, "warning: n.md has no tuning cell, so the defaults apply"],
  ["n.md", "~~~tuning a\n~~~\n~~~tuning a\nhp: 1\n~~~", 0, "warning: n.md:3: this cell is not used"],
])("%s holding %j is not passed over in silence", async (name, text, code, message) => {
  inFolderWith({ [name]: text });
  expect(await command(`solve ${name}`)).toMatchObject({ code, err: expect.stringContaining(message) });
});

test.each(["solve n.md", "run n.md --take hop", "reach n.md --room gap"])(
  "%s names its tuning if there are others",
  async (line) => {
    inFolderWith({ "n.md": notebook, "one.md": notebook.replace("tuning prince", "yaml") });
    expect((await command(line)).out).toMatch(/^Tuning: floaty\n/);
    expect((await json(`${line} --tuning prince`)).tuning).toBe("prince");
    expect((await command(line.replace("n.md", "one.md"))).out).not.toContain("floaty");
  },
);

test("a file in pixels, or with a constant spelt otherwise, is not read as tiles in silence", async () => {
  const text = readFileSync("test/fixtures/cases/tuning-in-pixels.lua", "utf8");
  inFolderWith({
    "t.lua": text,
    "heavier.lua": text.replace("800", "1200"),
    "fast.lua": "T = { terminal_velocity = 500 }",
  });
  const { err } = await command("solve t.lua");
  expect(err).toContain(
    "t.lua: gravity 800 looks like pixels, but values are tiles/s²: with 16 px tiles it would be 50",
  );
  expect(err).toContain("t.lua: coyoteTime looks like coyote_time");
  expect((await command("solve heavier.lua")).err).toMatch(/heavier\.lua:3: gravity must be.*looks like pixels.* 75\n/);
  expect((await command("solve fast.lua")).err).toBe("");
});

test("a cell that looks commented out is used, with a warning", async () => {
  const { code, out, err } = await command("export test/fixtures/cases/commented-out.md");
  expect([code, out]).toEqual([0, expect.stringContaining("gravity: 61")]);
  expect(err).toMatch(/commented-out\.md:2: tuning "old" is inside <!-- -->.*still used/);
});
