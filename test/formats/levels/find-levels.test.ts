import { expect, test } from "vitest";
import { findLevels } from "../../../src/formats/levels/import/find-levels.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { caveMap, csvLayer, tmx } from "./fixtures.ts";

const map = tmx(2, 1, csvLayer("Ground", "11"));
const layer = { type: "tilelayer", name: "Ground", data: [1, 1] };
const exported = JSON.stringify({ width: 2, height: 1, tilewidth: 16, tileheight: 16, layers: [layer] });
const grid = { __identifier: "Rock", __type: "IntGrid", __cWid: 1, __cHei: 1, __gridSize: 8, intGridCsv: [1] };
const found = (files) => finish(findLevels({ read: (path) => files[path], paths: () => Object.keys(files) }));

test("a map is found once, by its source, and other files are passed over", () => {
  const files = {
    "build/l2.json": exported,
    "l10.tmx": map,
    "l2.tmx": map,
    "only.json": exported,
    "package.json": "{}",
    "main.lua": "x = 1",
    "ui/bar.tmx": map,
  };
  expect(found(files)).toEqual({
    levels: ["l2.tmx", "l10.tmx", "only.json"].map((file) => ({ settings: { file }, tilePx: 16 })),
    notices: [expect.stringMatching(/^No start was found in l10.tmx, l2.tmx, only.json, /)],
  });
});

test("a level that cannot be read is named with its cause, and stops no other", () => {
  const levels = [
    { identifier: "Lost", externalRelPath: "Lost.ldtkl" },
    { identifier: "Here", layerInstances: [grid] },
  ];
  expect(found({ "cave.tmx": caveMap(), "world.ldtk": JSON.stringify({ defs: {}, levels }) })).toEqual({
    levels: [{ settings: { file: "world.ldtk", level: "Here" }, tilePx: 8 }],
    notices: [
      expect.stringMatching(/^world\.ldtk, Lost .*Lost\.ldtkl/),
      expect.stringMatching(/^cave\.tmx .*cave\.tsx/),
      expect.stringMatching(/^No start was found in world.ldtk, Here,/),
    ],
  });
});
