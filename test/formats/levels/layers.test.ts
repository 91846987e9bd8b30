import { expect, test } from "vitest";
import { imported } from "./fixtures.ts";

// Which layers of a Tiled map are ground, when nothing is marked.

const tiles = (name, ...rows) => ({
  type: "tilelayer",
  name,
  width: 5,
  height: 3,
  data: [...rows.join("")].map(Number),
});
const objects = (name, ...all) => ({ type: "objectgroup", name, objects: all.map((each, id) => ({ id, ...each })) });
const box = (x, y, width) => ({ x: 16 * x, y: 16 * y, width: 16 * width, height: 16 });
const PLAYER = objects("Things", { name: "Player", x: 8, y: 32, point: true });

function mapOf(...layers) {
  const tilesets = [{ firstgid: 1, name: "t", tilewidth: 16, tileheight: 16, tilecount: 4 }];
  const map = { type: "map", orientation: "orthogonal", width: 5, height: 3, tilewidth: 16, tileheight: 16 };
  return imported({ "a.tmj": JSON.stringify({ ...map, tilesets, layers }) });
}

const FLOOR = ["00000", "00000", "11111"];
const solidIn = ({ rows }) => rows.map((row) => row.replace(/[^#]/g, "."));

test.each([
  ["fills the map", ["22222", "22222", "22222"]],
  ["covers the start", ["22220", "22220", "00000"]],
])("a first layer that %s is a backdrop", (_, rows) => {
  const level = mapOf(tiles("Tile Layer 1", ...rows), tiles("Tile Layer 2", ...FLOOR), PLAYER);
  expect(solidIn(level)).toEqual([".....", ".....", "#####"]);
});

test("tiles are only looks beside ground that is drawn in rectangles, and pipes and bridges are ground too", () => {
  const art = tiles("Graphics", "00003", "00200", "11111");
  const drawn = mapOf(art, objects("Ground", box(0, 2, 5)), objects("Pipes", box(2, 1, 1)), PLAYER);
  expect(solidIn(drawn)).toEqual([".....", "..#..", "#####"]);
  const bridged = mapOf(tiles("Ground", ...FLOOR), tiles("Bridges", "00110", "00000", "00000"), PLAYER);
  expect(solidIn(bridged)).toEqual(["..##.", ".....", "#####"]);
});

test("objects with no names go by their layers, and a checkpoint's flag is no goal", () => {
  const { start, rows } = mapOf(
    tiles("Ground", ...FLOOR),
    objects("Spawn", { x: 56, y: 24, point: true }),
    objects("Goal", { x: 8, y: 24, point: true }),
    objects("Things", { name: "checkpoint flag", x: 24, y: 24, point: true }),
  );
  expect([start, rows[1].replace("P", ".")]).toEqual([[3, 1], "G...."]);
});
