import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { cave, caveMap, caveRows, caveTileset, csvLayer, idsOf, imported, tmx } from "./fixtures.ts";

const FLIPPED = 0xe0000001;
const gids = [0, FLIPPED, 0, 1, 1, 2];
const bytes = Buffer.from(new Uint32Array(gids).buffer);
/** A frame of one block that is stored as it is. */
const zstd = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, bytes.length * 8 + 1, 0, 0, ...bytes]);
const withData = (data) => ({ "a.tmx": tmx(3, 2, `<layer name="L" width="3" height="2">${data}</layer>`) });
const packed = (compression, data) =>
  `<data encoding="base64" compression="${compression}">\n ${data.toString("base64")}\n</data>`;
const json = (map) => JSON.stringify({ width: 3, height: 2, tilewidth: 16, tileheight: 16, ...map });

test.each([
  ["csv", `<data encoding="csv">\n${gids}\n</data>`],
  ["base64", packed("", bytes)],
  ["zlib", packed("zlib", deflateSync(bytes))],
  ["gzip", packed("gzip", gzipSync(bytes))],
  ["zstd", packed("zstd", zstd)],
  ["<tile> elements", `<data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}</data>`],
])("a layer in %s imports, flipped tiles and all", (_, data) => {
  expect(imported(withData(data), { solid: ["1"] }).rows).toEqual([".#.", "##."]);
});

test("the ground, what its tiles mean, the ladders, the start and the exit are guessed", () => {
  expect(imported(cave)).toMatchObject({ rows: caveRows, start: [0, 2], notices: [] });
});

test("a file with a byte-order mark and Windows line endings is the same level", () => {
  const saved = Object.entries(cave).map(([name, text]) => [name, `\uFEFF${text.replaceAll("\n", "\r\n")}`]);
  expect(imported(Object.fromEntries(saved))).toEqual(imported(cave));
});

test("what is selected as solid is solid whatever the guess, and nothing else is", () => {
  expect(imported(cave, { solid: ["all"] }).rows).toEqual(["......|.", "....##|.", ".#....|G", "########"]);
  expect(imported(cave, { solid: ["3"] }).rows.at(-1)).toBe("...#..|.");
});

test("a value overrules a property, and a property a whole layer", () => {
  const { rows } = imported(cave, { solid: ["all", "3"], one_way: ["collides"], hazard: ["Ladders"] });
  expect(rows).toEqual(["......^.", "....##^.", ".#....^G", "---#--^-"]);
});

test("a guess can be taken back, and a marker picked by its name", () => {
  const level = imported(cave, { empty: ["Ladders"], start: "Enemy spawner", goals: ["Player"] });
  expect(level).toMatchObject({ rows: ["........", "....--..", "........", "###^####"], start: [2, 2] });
  expect(level.lines).toEqual(["goal 0,1.5 height 1.5 name Player"]);
});

test("a selector that picks nothing is pointed out", () => {
  expect(imported(cave, { hazard: ["isSpoke", "99"] }).notices).toEqual([expect.stringContaining('mean "isSpike"')]);
  expect(() => imported(cave, { solid: ["Grond"] })).toThrow(/solid selects nothing.*Sky, Ground, Ladders/);
  expect(() => imported(cave, { start: "Plyer" })).toThrow('did you mean "Player"');
});

test("an infinite map reaches as far as the layer's tiles, and its groups' offsets move objects", () => {
  const chunk = (x, y, data) => ({ x, y, width: 2, height: 2, data });
  const ground = {
    type: "tilelayer",
    name: "Rock",
    chunks: [chunk(-4, -2, idsOf("00", "01")), chunk(0, 0, idsOf("10", "00"))],
  };
  const spawn = { type: "objectgroup", name: "Marks", objects: [{ type: "spawn", x: -33, y: -0.5 }] };
  const layers = [
    { type: "group", name: "A", layers: [ground, { type: "group", name: "B", offsetx: 16, layers: [spawn] }] },
  ];
  const files = { "a.tmj": json({ infinite: true, layers }) };
  expect(imported(files, { layer: "A/Rock" })).toMatchObject({
    rows: ["#...", "...#"],
    origin: [-3, -1],
    start: [1, 0],
  });
  expect(imported(files, { layer: "Rock" }).width).toBe(4);
});

test("layers that share a name can be told apart", () => {
  const files = { "a.tmx": tmx(2, 1, csvLayer("L", "10") + csvLayer("L", "01")) };
  expect(imported(files, { layer: "L (2)" }).rows).toEqual([".#"]);
});

test("a tileset from before Tiled 1.2 has its properties read", () => {
  const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 16, tileproperties: { 1: { solid: true } } }];
  const files = { "a.json": json({ tilesets, layers: [{ type: "tilelayer", name: "L", data: gids }] }) };
  expect(imported(files).rows).toEqual(["...", "..#"]);
});

test("shapes in a collision layer are the ground, and a tile object stands on its bottom left", () => {
  const objects = `<objectgroup name="Collision">
    <object x="-1" y="48" width="50" height="16"/>
    <object type="platform" x="48" y="16"><polyline points="0,0 32,0"/></object>
    <object x="96" y="16" width="48" height="16" rotation="90"/>
  </objectgroup>
  <objectgroup name="Actors">
    <object name="hero" gid="1" x="16" y="48" width="16" height="32"/>
    <object name="KillZone" x="48" y="58" width="32" height="4"/>
  </objectgroup>`;
  const level = imported({ "a.tmx": tmx(6, 4, objects) });
  expect(level).toMatchObject({ rows: ["......", "...--#", ".....#", "###..#"], start: [1, 2] });
  expect(level.lines).toContain("hazard 3,3.625 width 2 height 0.25");
});

test("a template that is missing gets a notice, and a platform with no path is listed", () => {
  const more = '<objectgroup name="Moving Platforms"><object template="lift.tx" x="40" y="8"/></objectgroup></map>';
  expect(imported({ ...cave, "cave.tmx": caveMap().replace("</map>", more) })).toMatchObject({
    notices: [expect.stringMatching(/^Templates.*lift\.tx/)],
    leftOut: [{ name: "Enemy spawner" }, { name: "lift", why: "moves along a path that was not found" }],
  });
});

const huge = (count) =>
  `<layer name="L" width="2000" height="2000">${packed("zlib", deflateSync(bytes))}</layer>`.repeat(count);
const far = [0, 1e6].map((at) => ({ x: at, y: at, width: 1, height: 1, data: [1] }));

test.each([
  ["an isometric map", { "a.tmx": tmx(1, 1, "", 'orientation="isometric"') }, /is isometric/],
  ["a hexagonal map", { "a.tmj": json({ orientation: "hexagonal", layers: [] }) }, /is hexagonal/],
  ["a missing tileset", { "cave.tmx": caveMap() }, 'the tileset "sets/cave.tsx" is missing'],
  [
    "a tileset cut short",
    { ...cave, "sets/cave.tsx": caveTileset.slice(0, 200) },
    /tileset "sets\/cave.tsx".*cut short/,
  ],
  ["XML cut short", { "a.tmx": caveMap().slice(0, 400) }, /line \d+.*cut short/],
  ["JSON cut short", { "a.tmj": json({ layers: [] }).slice(0, -5) }, /cut short/],
  ["too few tiles", withData('<data encoding="csv">1,1</data>'), /layer "L".*2 of its 6/],
  ["a word among the tiles", withData('<data encoding="csv">1,1,x,1,1,1</data>'), /"x" is not a tile id/],
  ["zlib cut short", withData(packed("zlib", deflateSync(bytes).subarray(0, 9))), /layer "L" is cut short/],
  [
    "a layer that unpacks without end",
    withData(packed("zlib", deflateSync(Buffer.alloc(2e7)))),
    /more than its 6 tiles/,
  ],
  ["a map over the limit", { "a.tmx": tmx(2001, 2000, "") }, /4,002,000 tiles, over the limit of 4 million/],
  ["too many full layers", { "a.tmx": tmx(2000, 2000, huge(11)) }, /all its layers.*limit of 40 million/],
  [
    "chunks far apart",
    { "a.tmj": json({ infinite: true, layers: [{ type: "tilelayer", name: "L", chunks: far }] }) },
    /limit/,
  ],
  ["a tileset alone", { "a.tsx": caveTileset }, /a tileset, not a level/],
  ["other XML", { "a.xml": "<svg/>" }, /not a Tiled map/],
  ["other JSON", { "a.json": '{"name": "game"}' }, /not a level/],
  ["a map with no size", { "a.json": '{"layers": []}' }, /width is missing/],
  ["an empty file", { "a.tmx": "\n" }, /empty/],
])("%s is refused with its cause", (_, files, message) => {
  expect(() => imported(files)).toThrow(message);
});

test("a missing layer is refused with those that exist", () => {
  expect(() => imported(cave, { layer: "Floor" })).toThrow('the layers are "Sky", "Ground", "Ladders", "Things"');
});
