import { appendFileSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { exportTuning } from "../../src/formats/export/export.ts";
import { defaults, resolveTuning } from "../../src/sim/index.ts";
import { handWritten } from "../formats/tuning-files/hand-written.ts";
import { command, inFolderWith, notebook, read } from "./command.ts";

const floaty = resolveTuning({ gravity: 40 });
const named = { name: "floaty" };
const exported = exportTuning(defaults, "ts");

test("an export goes to standard output, as TypeScript unless told otherwise", async () => {
  inFolderWith({ "n.md": notebook });
  expect(await command("export n.md")).toEqual({ code: 0, out: exportTuning(floaty, "ts", named), err: "" });
  expect((await command("export n.md --format json --tile-px 16")).out).toBe(
    exportTuning(floaty, "json", { ...named, tilePx: 16 }),
  );
});

test("--out makes its folders, and takes the format from the name", async () => {
  inFolderWith({ "n.md": notebook });
  expect((await command("export n.md --out game/feel.json")).out).toBe("Wrote game/feel.json from floaty\n");
  expect(read("game/feel.json")).toBe(exportTuning(floaty, "json", named));
});

test.each([
  ["--out tuning.lua --mover --global", "tuning.lua", "lua", { mover: true, global: true }],
  ["--out feel.gd --tile-px 16", "feel.gd", "gdscript", { tilePx: 16 }],
  ["--out player-feel.cs --mover", "player-feel.cs", "csharp", { mover: true, fileName: "PlayerFeel.cs" }],
])("export %s writes that language, under the checksum's rule", async (flags, path, format, options) => {
  inFolderWith({ "n.md": notebook });
  await command(`export ${flags}`);
  expect((await command(`export n.md ${flags}`)).code).toBe(0);
  expect(read(path)).toBe(exportTuning(floaty, format, { ...named, ...options }));
  appendFileSync(path, "mine\n");
  expect(await command(`export ${flags}`)).toMatchObject({ code: 2, err: expect.stringContaining("--force") });
});

test("an export that cannot be read back is refused, and not taken for an empty notebook", async () => {
  inFolderWith({ "t.gd": exportTuning(floaty, "gdscript") });
  for (const line of ["solve t.gd", "export --update t.gd"]) {
    expect(await command(line)).toMatchObject({ code: 2, err: expect.stringContaining("can be opened or updated") });
  }
});

test("an export for an engine with another tick rate says so, until a rate is chosen", async () => {
  expect((await command("export --format csharp")).err).toMatch(
    /Unity ticks at 50 Hz.* jump 0\.\d+ and 1\.\d+ tiles, not 0\.800 and 1\.600.*--set tick_rate=50/,
  );
  for (const rate of [50, 120]) expect((await command(`export --format csharp --set tick_rate=${rate}`)).err).toBe("");
});

test("--out replaces an earlier export, even one that git gave CRLF", async () => {
  inFolderWith({ "n.md": notebook, "t.ts": exported.replaceAll("\n", "\r\n") });
  expect((await command("export n.md --out t.ts")).code).toBe(0);
  expect(read("t.ts")).toBe(exportTuning(floaty, "ts", named));
});

test("a file that already says the same is not touched, so a running game does not reload", async () => {
  inFolderWith({ "t.ts": exported });
  const { ino } = statSync("t.ts");
  expect((await command("export --out t.ts")).out).toBe("t.ts is up to date\n");
  expect(statSync("t.ts").ino).toBe(ino);
});

test.each([
  ["written", handWritten["tuning.ts"]],
  ["edited", exported.replace("gravity: 50", "gravity: 55")],
])("a file %s by hand is replaced only with --force", async (_, text) => {
  inFolderWith({ "t.ts": text });
  expect(await command("export --out t.ts")).toMatchObject({ code: 2, err: expect.stringContaining("--force") });
  expect(read("t.ts")).toBe(text);
  expect((await command("export --out t.ts --force")).code).toBe(0);
  expect(read("t.ts")).toBe(exported);
});

test("--update changes one value of the game's own file, through a link, and says which", async () => {
  const lua = `\uFEFF${handWritten["tuning.lua"].replaceAll("\n", "\r\n")}`;
  inFolderWith({ "real.lua": lua });
  symlinkSync("real.lua", "t.lua");
  const { out } = await command("export --set ledge_grab=true --update t.lua");
  expect(out).toBe("Updated t.lua\n  ledge_grab: false → true\n");
  expect(read("real.lua")).toBe(lua.replace("false", "true"));
  expect(lstatSync("t.lua").isSymbolicLink()).toBe(true);
});

test("--update never writes to a file that it cannot read", async () => {
  const broken = "T = {\n  gravity = 50\n  hp = 3\n}\n";
  inFolderWith({ "n.md": notebook, "t.lua": broken });
  const result = await command("export n.md --update t.lua");
  expect(result).toMatchObject({ code: 2, err: expect.stringContaining("t.lua:3: syntax error") });
  expect(read("t.lua")).toBe(broken);
});

test.each(["ts", "json", "lua", "gdscript", "csharp"])(
  "a %s export names its tuning if there are others",
  async (format) => {
    inFolderWith({ "n.md": notebook, "one.md": "~~~tuning lone\n~~~\n" });
    expect((await command(`export n.md --tuning prince --format ${format}`)).out).toMatch(/tuning_name"?: "?prince/);
    expect((await command(`export one.md --format ${format}`)).out).not.toContain("lone");
  },
);

test("an edited export whose mover is too old for the dash is never called up to date", async () => {
  inFolderWith({ "t.lua": `${readFileSync("test/fixtures/cases/released-mover.lua", "utf8")}-- mine\n` });
  expect(await command("export --update t.lua")).toEqual({ code: 0, out: "t.lua is up to date\n", err: "" });
  const err = expect.stringContaining("t.lua: its mover is an older one, with no dash");
  const line = "export --set dash_count=1 --update t.lua";
  expect(await command(line)).toEqual({ code: 0, out: "Updated t.lua\n  dash_count: 0 → 1\n", err });
  expect(await command(line)).toEqual({ code: 0, out: "Nothing was written to t.lua\n", err });
});
