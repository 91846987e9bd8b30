import fs, { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { inFolderWith, read } from "./command.ts";

// The library takes hold of the rename as it loads, so this has to come first.
const refusals = { left: 0 };
const { renameSync } = fs;
fs.renameSync = (...paths) => {
  if (refusals.left-- > 0) throw Object.assign(new Error("busy"), { code: "EPERM", errno: -1 });
  renameSync(...paths);
};
const { writeText, writeTextOver } = await import("../../src/cli/io/files.ts");

test("a rename that is briefly refused, as on Windows, is tried again", () => {
  inFolderWith({ "t.lua": "old" });
  refusals.left = 3;
  writeText("t.lua", "new");
  expect([read("t.lua"), refusals.left]).toEqual(["new", -1]);
});

test("one that is always refused is an error, and leaves the old file and no other", () => {
  inFolderWith({ "t.lua": "old" });
  refusals.left = Infinity;
  expect(() => writeText("t.lua", "new")).toThrow("t.lua: operation not permitted");
  refusals.left = 0;
  expect([read("t.lua"), readdirSync(".")]).toEqual(["old", ["t.lua"]]);
});

test("a chain of links to nowhere stays one, and the file at its end is made", () => {
  inFolderWith({});
  symlinkSync("second", "t.lua");
  symlinkSync("game/real.lua", "second");
  writeText("t.lua", "new");
  expect(["t.lua", "second"].map((link) => lstatSync(link).isSymbolicLink())).toEqual([true, true]);
  expect(read("game/real.lua")).toBe("new");
});

test("links in a ring are an error", () => {
  inFolderWith({});
  symlinkSync("b", "a");
  symlinkSync("a", "b");
  expect(() => writeText("a", "new")).toThrow("too many symbolic links");
});

test("permissions are kept", () => {
  inFolderWith({ "t.lua": "old" });
  chmodSync("t.lua", 0o766);
  const { mode } = statSync("t.lua");
  writeText("t.lua", "new");
  expect(statSync("t.lua").mode).toBe(mode);
});

test("a file that has changed since it was read is left alone", () => {
  inFolderWith({ "t.lua": "theirs" });
  expect([writeTextOver("t.lua", "old", "new"), writeTextOver("t.lua", undefined, "new")]).toEqual([false, false]);
  expect([read("t.lua"), readdirSync(".")]).toEqual(["theirs", ["t.lua"]]);
});
