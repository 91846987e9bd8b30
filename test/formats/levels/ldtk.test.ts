import { expect, test } from "vitest";
import { idsOf, imported } from "./fixtures.ts";

const base = (name, type, more) => ({
  __identifier: name,
  __type: type,
  __cWid: 4,
  __cHei: 2,
  __gridSize: 8,
  ...more,
});
const layers = (...rows) => [
  base("Entities", "Entities", {
    entityInstances: [
      { __identifier: "PlayerStart", __grid: [0, 0], __pivot: [0.5, 1], px: [4, 8], width: 8, height: 8 },
    ],
  }),
  base("Props", "Tiles", { __tilesetDefUid: 9, __gridSize: 16, gridTiles: [{ px: [16, 0], t: 0 }] }),
  base("Rules", "IntGrid", { layerDefUid: 1, intGridCsv: idsOf(...rows) }),
];
const names = ["dirt", "ladder", "water", "one_way"];
const defs = {
  layers: [{ uid: 1, intGridValues: names.map((identifier, index) => ({ value: index + 1, identifier })) }],
  tilesets: [{ uid: 9, enumTags: [{ enumValueId: "Thorny", tileIds: [0] }] }],
};
const project = (more) => JSON.stringify({ defs, levels: [], ...more });
const files = {
  "maps/a.ldtk": project({
    levels: [
      { identifier: "One", layerInstances: layers("0240", "1231") },
      { identifier: "Two", layerInstances: null, externalRelPath: "a/Two.ldtkl" },
      { identifier: "Lost", layerInstances: null, externalRelPath: "a/Lost.ldtkl" },
    ],
  }),
  "maps/a/Two.ldtkl": JSON.stringify({ layerInstances: layers("0000", "1100") }),
};

test("IntGrid values go by their names, and an entity by its cell and not its feet", () => {
  expect(imported(files)).toMatchObject({ rows: [".|-.", "#|.#"], start: [0, 0] });
});

test("a level in a file of its own is read from beside the project", () => {
  expect(imported(files, { level: "Two" }).rows).toEqual(["....", "##.."]);
});

test("a tile's enum tag selects it, in a layer with a coarser grid", () => {
  expect(imported(files, { level: "Two", hazard: ["Props:Thorny"] }).rows).toEqual(["..^^", "##^^"]);
});

test("levels are found under worlds", () => {
  const worlds = [{ levels: [{ identifier: "Deep", layerInstances: layers("0000", "0110") }] }];
  expect(imported({ "a.json": project({ worlds }) }, { level: "Deep" }).rows).toEqual(["....", ".##."]);
});

test("what is missing is named", () => {
  expect(() => imported(files, { level: "Lost" })).toThrow('the level file "a/Lost.ldtkl" is missing');
  expect(() => imported(files, { level: "Six" })).toThrow('the levels are "One", "Two", "Lost"');
  const short = project({ levels: [{ identifier: "One", layerInstances: layers("0240") }] });
  expect(() => imported({ "a.ldtk": short })).toThrow("4 of its 8 tiles");
});

test("a neighbouring level is an exit where the border is open on both sides", () => {
  const level = (identifier, worldX, __neighbours, ...rows) => ({
    ...{ identifier, iid: identifier, worldX, worldY: 0, pxWid: 32, pxHei: 16, __neighbours },
    layerInstances: layers(...rows),
  });
  const sides = [
    { levelIid: "West", dir: "w" },
    { levelIid: "East", dir: "e" },
  ];
  const levels = [
    level("Mid", 0, sides, "0000", "1000"),
    level("West", -32, [], "0001", "0001"),
    level("East", 32, [], "1000", "0000"),
  ];
  expect(imported({ "a.ldtk": project({ levels }) })).toMatchObject({
    lines: ["goal 3.75,1 width 0.25 name East"],
    notices: [],
  });
});

test("a platform follows its field of points", () => {
  const fieldInstances = [
    { __identifier: "path", __value: [{ cx: 2, cy: 1 }] },
    { __identifier: "speed", __value: 16 },
  ];
  const entity = { __identifier: "MovingPlatform", __grid: [0, 1], px: [0, 8], width: 16, height: 4, fieldInstances };
  const layerInstances = [base("Entities", "Entities", { entityInstances: [entity] }), layers("0000", "0001")[2]];
  expect(imported({ "a.ldtk": project({ levels: [{ identifier: "One", layerInstances }] }) }).lines).toEqual([
    "lift 0,1 width 2 to 2,1 seconds 1 name MovingPlatform",
  ]);
});
