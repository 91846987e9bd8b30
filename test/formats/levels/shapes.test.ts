import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { linesOf } from "../../../src/cells/levels/write-level.ts";
import { parseGrid } from "../../../src/sim/rooms/room-text.ts";
import { csvLayer, imported, tmx } from "./fixtures.ts";

const fixture = (name) => ({ [name]: readFileSync(new URL(`../../fixtures/cases/${name}`, import.meta.url), "utf8") });
const floor = csvLayer("Ground", "000000", "000000", "000000", "111111");
const withObjects = (objects, layer = "Things", keys = {}, files = {}) =>
  imported({ "a.tmx": tmx(6, 4, `${floor}<objectgroup name="${layer}">${objects}</objectgroup>`), ...files }, keys);
const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join("")}</properties>`;
const polygon = (points, more = "") => `<object x="0" y="0" ${more}><polygon points="${points}"/></object>`;
const tileset = (...shapes) =>
  `<tileset firstgid="1" tilewidth="16" tileheight="16">${shapes.map((shape, id) => `<tile id="${id}"><objectgroup>${shape}</objectgroup></tile>`).join("")}</tileset>`;
const box = (x, y, width, height, more = "", inside = "") =>
  `<object x="${x}" y="${y}" width="${width}" height="${height}" ${more}>${inside}</object>`;

test.each([
  ["t2-big-tile.tmx", ["..........", "....###...", "....###...", "##########"]],
  ["t3-layer-property.tmx", ["..........", "..........", "..........", "##########"]],
  ["t4-second-layer.tmx", ["..........", "...###....", "..........", "##########"]],
  ["tiled-platform-class.tmx", ["........", "........", "...---..", "........", "########"]],
  ["tiled-export.lua", [...Array(9).fill(".".repeat(20)), "#".repeat(20)]],
])("%s imports true with no keys", (name, rows) => {
  expect(imported(fixture(name))).toMatchObject({ rows, lines: [], leftOut: [] });
});

test("a tall door with its pivot at the top left reaches down to the floor", () => {
  expect(imported(fixture("l1-tall-exit.ldtk"))).toMatchObject({
    lines: ["goal 7,2 width 2 height 4 name Exit"],
    start: [1, 5],
  });
});

test("a tile's polygon gives a slope, which turns with the tile, a half block or a thin slab", () => {
  const set = tileset(
    box(0, 0, 16, 16),
    polygon("0,16 16,0 16,16"),
    polygon("0,16 16,8 16,16"),
    box(0, 8, 16, 8),
    box(0, 0, 16, 4),
  );
  const data = [0, 0, 0, 0, 5, 2, 0x80000002, 3, 4, 0, 1, 1, 1, 1, 1];
  const layer = `<layer name="Ground" width="5" height="3"><data encoding="csv">${data}</data></layer>`;
  expect(imported({ "a.tmx": tmx(5, 3, set + layer) })).toMatchObject({
    rows: ["....#", "/\\//.", "#####"],
    lines: ["slope 2,1 left 0 right 0.5", "slope 3,1 left 0.5 right 0.5", "slab 4,0 depth 0.25"],
    leftOut: [],
  });
});

test("a bevelled corner keeps its foothold", () => {
  const set = tileset(polygon("4,0 16,0 16,16 0,16 0,4"));
  const { rows, things } = imported({ "a.tmx": tmx(3, 1, set + csvLayer("Ground", "011")) });
  expect(rows).toEqual([".##"]);
  expect(things).toMatchObject([{ kind: "lift", x: 0.97, y: expect.closeTo(0.25, 2), to: [] }]);
});

test("a ramp that is off the grid has no step in it", () => {
  const { rows, things } = withObjects(polygon("5,48 69,16 96,16 96,48"), "Collision", { layer: "Ground" });
  const ground = rows[0].split("").map((_, x) => {
    const y = rows.findIndex((row) => row[x] !== ".");
    const { left, right } = things.find((thing) => thing.x === x && thing.y === y) ?? { left: 1, right: 1 };
    return [y + 1 - left, y + 1 - right];
  });
  expect([ground[0][0], ground[5][1]]).toEqual([3, 1]);
  for (let x = 1; x < 6; x++) expect(ground[x][0]).toBe(ground[x - 1][1]);
});

test("a one-way ledge keeps its height and its ends", () => {
  const level = withObjects(box(8, 16, 40, 4, 'type="OneWay"') + box(64, 20, 24, 4, 'type="OneWay"'));
  expect(level.rows[1]).toBe(".--...");
  expect(level.lines).toEqual(["lift 0.5,1 width 0.5", "lift 4,1.25 width 1.5"]);
});

test("a thin wall still blocks, and is listed as rough", () => {
  expect(withObjects(box(34, 16, 3, 32), "Collision", { layer: "Ground" })).toMatchObject({
    rows: ["......", "..#...", "..#...", "######"],
    leftOut: [{ name: "an object in Collision", why: "is rounded to the grid", x: 2, y: 1, width: 1, height: 2 }],
  });
});

test("a thin spike keeps its box, and only a hazard that fills a tile is drawn as one", () => {
  const level = withObjects(box(0, 44, 16, 4, 'name="spike"') + box(48, 32, 32, 16, 'name="lava"'));
  expect(level.rows[2]).toBe("...^^.");
  expect(level.lines).toEqual(["hazard 3,2 width 2", "hazard 0,2.75 height 0.25"]);
});

test("pickups that share a name keep theirs when another is added or one is moved", () => {
  const coin = (id, x) => box(x, 16, 8, 8, `id="${id}" type="coin"`);
  const names = (objects) => withObjects(objects).things.map(({ name }) => name);
  expect(names(coin(7, 0) + coin(9, 32))).toEqual(["coin 7", "coin 9"]);
  expect(names(coin(12, 64) + coin(7, 16) + coin(9, 32))).toEqual(["coin 12", "coin 7", "coin 9"]);
});

test("a layer of coins is pickups, and one on a ladder loses neither", () => {
  const layers =
    floor +
    csvLayer("Ladders", "000000", "010000", "010000", "000000") +
    csvLayer("Coins", "000000", "010010", "000000", "000000");
  expect(imported({ "a.tmx": tmx(6, 4, layers) })).toMatchObject({
    rows: ["......", ".|..*.", ".|....", "######"],
    lines: ['pickup 1,1 name "Coins 1,1"'],
  });
});

test("a spring takes its speed from a property, and is listed if it has none", () => {
  const level = withObjects(
    box(0, 40, 16, 8, 'type="spring"', properties({ force: -480 })) + box(32, 40, 16, 8, 'type="JumpPad"'),
  );
  expect(level.lines).toEqual(["spring 0,2.5 height 0.5 speed 30 name spring", "spring 2,2.5 height 0.5 name JumpPad"]);
  expect(level.leftOut).toMatchObject([{ name: "JumpPad" }]);
});

test("a potion that spawns is not the start, nor is the entrance the goal", () => {
  const level = withObjects(
    box(80, 32, 16, 16, 'name="potion" type="spawn"') +
      box(0, 32, 16, 16, 'name="entrance" type="exit"') +
      box(48, 32, 16, 16, 'name="cellar" type="exit"'),
  );
  expect(level).toMatchObject({ start: [0, 2], lines: ["pickup 5,2 name potion", "goal 3,2 name cellar"] });
});

test("zones mark the start and the end, and the player's layer beats one of other spawns", () => {
  const zones = box(8, 40, 0, 0, 'name="startZone"') + box(88, 40, 0, 0, 'name="endZone"');
  const spawns = box(40, 40, 0, 0, 'name="spawnPoint" type="Bat"');
  const layers = `<objectgroup name="Spawns">${spawns}</objectgroup><objectgroup name="playerZones">${zones}</objectgroup>`;
  const { start, rows } = imported({ "a.tmx": tmx(6, 4, floor + layers) });
  expect([start, rows[2]]).toEqual([[0, 2], ".....G"]);
});

test("a tile that collides is what its class says: a goal, a hazard, or a door that a key opens", () => {
  const tiles = [{}, { class: "goal" }, { class: "damage" }, { class: "door", key: "red" }, { class: "door" }].map(
    (values, id) => `<tile id="${id}">${properties({ collidable: true, ...values })}</tile>`,
  );
  const set = `<tileset firstgid="1" tilewidth="16" tileheight="16">${tiles.join("")}</tileset>`;
  expect(imported({ "a.tmx": tmx(4, 2, set + csvLayer("Ground", "2345", "1111")) })).toMatchObject({
    rows: ["G^.#", "####"],
    leftOut: [{ why: "opens with a key, and is taken as open", x: 2, y: 0 }],
    notices: [],
  });
});

test("a layer of traps is hazards", () => {
  const traps = csvLayer("traps", "000000", "000000", "001100", "000000");
  expect(imported({ "a.tmx": tmx(6, 4, floor + traps) }).rows[2]).toBe("..^^..");
});

test("beside a layer for collision, platforms are listed unless they are just its looks", () => {
  const leftOutWith = (...rows) =>
    imported({ "a.tmx": tmx(3, 2, csvLayer("Collision", "000", "111") + csvLayer("Platforms", ...rows)) }).leftOut;
  expect(leftOutWith("110", "000")).toMatchObject([{ name: "a tile in Platforms", x: 0, y: 0, width: 2 }]);
  expect(leftOutWith("110", "111")).toEqual([]);
});

test("a goal in rock stays there, and one above the map makes the room taller", () => {
  const buried = withObjects(box(16, 52, 8, 8, 'name="Exit"'));
  expect(buried).toMatchObject({
    lines: ["goal 1,3.25 width 0.5 height 0.5 name Exit"],
    notices: [expect.stringContaining("inside solid")],
  });
  expect(withObjects(box(16, -16, 16, 16, 'name="Exit"'))).toMatchObject({
    height: 7,
    margin: [0, 3],
    lines: ["goal 1,2 name Exit"],
  });
});

test("an edge of the map can be the goal", () => {
  expect(withObjects("", "Things", { goals: ["right_edge"] }).lines).toEqual([
    "goal 5.9,0 width 0.1 height 4 name right_edge",
  ]);
  expect(() => withObjects("", "Things", { goals: ["rigth_edge"] })).toThrow('did you mean "right_edge"');
});

test.each([
  [
    "bounds that count up, in a game at half scale",
    box(16, 32, 32, 8, "", properties({ boundary_bottom: 8, boundary_top: 28, change_y: 0.1 })),
    "lift 1,2.5 width 2 to 1,0.5 seconds 2.6667",
    { scale: 0.5 },
  ],
  [
    "a polyline that it names",
    box(0, 32, 16, 8, "", properties({ path: "rail", speed: 32 })) +
      '<object name="rail" x="8" y="36"><polyline points="0,0 48,0 48,-16"/></object>',
    "lift 0,2 width 1 to 3,2 to 3,1 seconds 2",
  ],
  [
    "a thin rectangle",
    box(30, 8, 4, 32, "", properties({ duration: 1500, width: 16 })),
    "lift 1.5,0.5 width 1 to 1.5,2.5 seconds 1.5",
  ],
])("a moving platform goes by %s", (_, objects, line, keys) => {
  expect(withObjects(objects, "Moving Platforms", keys).lines).toEqual([`${line} name "Moving Platforms"`]);
});

test("a template gives an object its class, its size and its tile, and the object has the last word", () => {
  const files = {
    "parts/gem.tx":
      '<template><tileset firstgid="1" source="../items.tsx"/><object gid="1" width="16" height="16"/></template>',
    "parts/door.tj": JSON.stringify({ object: { type: "exit", width: 16, height: 32 } }),
    "items.tsx": `<tileset tilewidth="0" tileheight="0"><tile id="0"><image source="gem.png" width="8" height="8"/><objectgroup>${box(2, 2, 4, 4)}</objectgroup></tile></tileset>`,
  };
  const objects =
    '<object template="parts/gem.tx" x="16" y="32"/><object template="parts/door.tj" x="64" y="0" height="48"/>';
  expect(withObjects(objects, "Things", {}, files).lines).toEqual([
    "pickup 1.25,1.25 width 0.5 height 0.5 name gem",
    "goal 4,0 height 3 name exit",
  ]);
});

test("tile_px sets the room's grid", () => {
  const files = { "a.tmx": tmx(2, 2, csvLayer("Ground", "01", "11")) };
  expect(imported(files, { tile_px: 8 }).rows).toEqual(["..##", "..##", "####", "####"]);
  expect(imported(files, { tile_px: 8, scale: 0.5 }).rows).toEqual([".#", "##"]);
});

test("whatever shapes a map has, the room's text reads back as the same room", () => {
  const at = fc.double({ min: -20, max: 110, noNaN: true });
  const kind = fc.constantFrom("solid", "OneWay", "spike", "coin", "exit", "spring", "ladder");
  const shape = fc.oneof(
    fc
      .tuple(at, at, at, at, kind)
      .map(([x, y, w, h, type]) => box(x, y, Math.abs(w), Math.abs(h) / 4, `type="${type}"`)),
    fc
      .tuple(fc.array(fc.tuple(at, at), { minLength: 3, maxLength: 5 }), kind)
      .map(([points, type]) => polygon(points.join(" "), `type="${type}"`)),
  );
  fc.assert(
    fc.property(fc.array(shape, { maxLength: 5 }), (shapes) => {
      const level = withObjects(shapes.join(""));
      const read = parseGrid(linesOf(level).join("\n"));
      expect([read.tiles, read.things]).toEqual([level.tiles, level.things]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
