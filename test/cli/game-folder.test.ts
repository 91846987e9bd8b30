import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { gameFolder } from "../../src/cli/io/game-folder.ts";
import { Listing, MAX_ENTRIES, MAX_SOURCE_BYTES } from "../../src/formats/own-game/listing.ts";
import { inFolderWith } from "./command.ts";

test("a listing skips what is ignored, hidden, built or someone else's", () => {
  const kept = ["keep.tmp", "player.gd", "library/a.gd", "levels/a.tscn", "levels/own.tmp"];
  const skipped = [
    "a.tmp",
    "old/a.gd",
    "levels/b.tscn",
    ".godot/a.gd",
    "addons/x/a.gd",
    "web/node_modules/a.js",
    "Build/a.js",
    "art/.gdignore",
    "art/a.tscn",
  ];
  inFolderWith({
    ...Object.fromEntries([...kept, ...skipped].map((path) => [path, ""])),
    ".gitignore": "\uFEFF*.tmp\r\n!keep.tmp\r\n/old/\r\n",
    "levels/.gitignore": "/b.tscn\n!own.tmp\n",
  });
  symlinkSync(".", "circle");
  symlinkSync("nowhere", "broken.gd");
  expect(gameFolder(".").paths().toSorted()).toEqual(kept.toSorted());
});

test("a folder past a limit is refused at once", () => {
  const many = Array.from({ length: MAX_ENTRIES + 1 }, (_, index) => ({ name: `${index}.png`, isFolder: false }));
  expect(() => new Listing().add("", many)).toThrow("over 50,000 files");
  const large = (name) => [{ name, isFolder: false, bytes: () => MAX_SOURCE_BYTES + 1 }];
  expect(() => new Listing().add("", large("a.tscn"))).toThrow("over 200 MB");
  expect(new Listing().add("", large("music.ogg"))).toEqual([]);
});
