import { expect, test } from "vitest";
import * as godot from "../../godot/scenes.ts";
import { imported } from "../fixtures.ts";
import { game, levelOf, playerScene, playerScript, thingsOf } from "./game.ts";

const SQUARE = "PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)";
/** Along the atlas: rock, a plank, a flower, a ramp and a thorn. */
const atlas = `[sub_resource type="TileSetAtlasSource" id="atlas"]
0:0/0 = 0
0:0/0/physics_layer_0/polygon_0/points = ${SQUARE}
1:0/0/physics_layer_0/polygon_0/points = ${SQUARE}
1:0/0/physics_layer_0/polygon_0/one_way = true
2:0/0 = 0
3:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, 8, 8, -8, 8, 8)
4:0/0/custom_data_0 = true
`;
const sources = 'custom_data_layer_0/name = "deadly"\nsources/3 = SubResource("atlas")\n';
const tileset = (more = "") => `[gd_resource type="TileSet" format=3]\n\n${atlas}\n[resource]\n${more}${sources}`;

const FLIPPED = 0x1000;
const cells = (...list) =>
  new Int16Array(list.flatMap(([x, y, tile, alternative = 0]) => [x, y, 3, tile, 0, alternative]));
const ground = cells([-2, -1, 2], [-1, -1, 1], [-2, 0, 0, FLIPPED], [-1, 0, 0], [0, 0, 3], [1, 0, 4]);
const bytesOf = (data) => Buffer.from([0, 0, ...new Uint8Array(data.buffer)]);
const layer = (name, written) => `[node name="${name}" type="TileMapLayer" parent="World"]
tile_map_data = PackedByteArray(${written})
tile_set = ExtResource("1")
`;

const scene = (layers = layer("Ground", `"${bytesOf(ground).toString("base64")}"`)) => `[gd_scene format=4]

[ext_resource type="TileSet" path="res://art/tiles.tres" id="1"]
[ext_resource type="PackedScene" path="res://player.tscn" id="2"]

[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(16, 16)

; a comment with a " in it
[node name="Level" type="Node2D"]
metadata/notes = {
"a": "[node name=\\"not one\\"] (
"
}

[node name="World" type="Node2D" parent="."]
position = Vector2(160, 0)

${layers}
[node name="Actors" type="Node2D" parent="."]
position = Vector2(100, -20)

[node name="Knight" parent="Actors" instance=ExtResource("2")]
position = Vector2(30, 10)
`;
const project = (text = scene(), tiles = tileset()) => ({ "levels/a.tscn": text, "art/tiles.tres": tiles });
const rows = [".-..", "##/^"];

test("solid and one-way come from the tileset's physics, and the start from an instanced player", () => {
  expect(imported(project())).toMatchObject({
    rows,
    origin: [-2, -1],
    start: [0, 0],
    notices: [expect.stringContaining("player.tscn is missing")],
  });
});

test("bytes written as numbers are the same layer", () => {
  expect(imported(project(scene(layer("Ground", [...bytesOf(ground)].join(", "))))).rows).toEqual(rows);
});

test("a TileMap's layers go by their own names", () => {
  const text = `[gd_scene format=3]\n${atlas}\n[sub_resource type="TileSet" id="set"]\n${sources}
[node name="Map" type="TileMap"]
tile_set = SubResource("set")
format = 2
layer_0/tile_data = PackedInt32Array(${new Int32Array(cells([0, 0, 2]).buffer).join(", ")})
layer_1/name = "Rocks"
layer_1/tile_data = PackedInt32Array(${new Int32Array(ground.buffer).join(", ")})
`;
  expect(imported({ "a.tscn": text }).rows).toEqual(rows);
  expect(imported({ "a.tscn": text }, { layer: "Rocks", solid: ["3/2:0"] }).rows).toEqual(["#-..", "...^"]);
  // As a stored cell has it, where the name was in a scene that this one instances.
  expect(imported({ "a.tscn": text }, { layer: "Map/layer_1" }).rows).toEqual(rows);
});

test("other layers and static bodies collide too, and the room grows to hold them", () => {
  const more = `${scene()}${layer("Extra", [...bytesOf(cells([0, -1, 0], [9, 0, 0]))])}
[node name="Crate" type="StaticBody2D" parent="World"]
position = Vector2(24, -8)
[node name="Shape" type="CollisionShape2D" parent="World/Crate"]
shape = SubResource("box")
`;
  const level = imported(project(more));
  expect(level.rows).toEqual([".-##........", "##/^.......#"]);
});

const withTiles = (atlasValues, list, { set = {}, node = {}, files = {} } = {}) => {
  const tile_set = godot.sub("TileSet", { "sources/0": godot.sub("TileSetAtlasSource", atlasValues), ...set });
  return game([["More", "TileMapLayer", { tile_set, tile_map_data: godot.tileData(...list), ...node }]], files);
};
const describeFirst = (files) => levelOf(files).layers[1].describe(0);
const POLYGON = "0:0/0/physics_layer_0/polygon_0/points";

test.each([
  ["as drawn", 0, [0, 0, 16, 0, 0, 4]],
  ["flipped across", 0x1000, [16, 0, 0, 0, 16, 4]],
  ["flipped down", 0x2000, [0, 16, 16, 16, 0, 12]],
  ["turned a quarter", 0x5000, [16, 0, 16, 16, 12, 0]],
])("a tile's shape %s", (_, flags, numbers) => {
  const { value, shapes } = describeFirst(
    withTiles({ [POLYGON]: godot.points(-8, -8, 8, -8, -8, -4) }, [[0, 0, 0, flags]]),
  );
  expect([value, shapes[0].outline.flatMap(({ x, y }) => [x, y])]).toEqual(["0/0:0", numbers]);
});

test("an alternative has its own shapes, and its tile's picture", () => {
  const values = {
    texture: godot.ext("art/tiles.png"),
    margins: "Vector2i(2, 3)",
    separation: "Vector2i(1, 1)",
    "2:0/size_in_atlas": "Vector2i(2, 1)",
    "2:0/0/physics_layer_0/polygon_0/points": SQUARE,
    "2:0/1": 1,
  };
  const picture = { image: "art/tiles.png", x: 36, y: 3, width: 33, height: 16 };
  expect(describeFirst(withTiles(values, [[0, 0, 2, 1]]))).toEqual({ value: "0/2:0/1", tags: [], picture });
});

test("tiles collide by the player's mask, and not where their layer is off", () => {
  const set = { "physics_layer_0/collision_layer": 4 };
  const files = { "actors/player.tscn": playerScene().replace("collision_layer = 2", "collision_mask = 5") };
  const tagsOf = (how) => describeFirst(withTiles({ [POLYGON]: SQUARE }, [[0, 0]], how)).tags;
  expect([{ set }, { set, files }, { node: { collision_enabled: false } }].map(tagsOf)).toEqual([
    [],
    ["collision"],
    [],
  ]);
});

test("tiles are hazards on a layer that hurts the player, or is called so", () => {
  const skin = [
    ["Skin", "Area2D", { collision_mask: 4 }],
    godot.box("Skin", 8, 8),
    godot.connection("body_entered", "Skin", ".", "felt"),
  ];
  const felt = {
    "player.gd": `${playerScript}func felt(body):\n\touch()\n`,
    "actors/player.tscn": playerScene(...skin),
  };
  const called = { "project.godot": '[layer_names]\n2d_physics/layer_3="Hazards"\n' };
  for (const files of [felt, called]) {
    const how = { set: { "physics_layer_0/collision_layer": 4 }, files };
    expect(describeFirst(withTiles({ [POLYGON]: SQUARE }, [[0, 0]], how)).behaviour).toEqual({ is: "hazard" });
  }
});

test("a scene tile is its scene, in the middle of its cell", () => {
  const set = { "sources/1": godot.sub("TileSetScenesCollectionSource", { "scenes/2/scene": godot.ext("gem.tscn") }) };
  const files = { "gem.tscn": godot.scene(["Gem", "Area2D", { collision_mask: 2 }], godot.box(".", 8, 8)) };
  expect(thingsOf(withTiles({}, [[3, 2, 0, 2, 1]], { set, files }))).toEqual([
    { name: "Gem (3, 2)", is: "pickup", box: [52, 36, 8, 8] },
  ]);
});

test("a layer that a script swaps for scenes is those scenes", () => {
  const script = godot.gd(`extends TileMapLayer
@export var prize: PackedScene
func _ready():
	for cell in get_used_cells():
		if get_cell_tile_data(cell).get_custom_data("kind") != "gem":
			continue
		var made = prize.instantiate()
		made.position = map_to_local(cell)
		add_sibling.call_deferred(made)
`);
  const set = { "custom_data_layer_0/name": '"kind"', "custom_data_layer_0/type": 4 };
  const files = { "gem.tscn": godot.scene(["Gem", "Area2D", { collision_mask: 2 }], godot.box(".", 8, 8)) };
  const list = [
    [1, 2],
    [2, 2, 1],
    [3, 2],
  ];
  const level = withTiles({ "0:0/0/custom_data_0": '"gem"', "1:0/0": 0 }, list, {
    set,
    files,
    node: { script, prize: godot.ext("gem.tscn") },
  });
  expect(thingsOf(level).map(({ is, box }) => [is, ...box])).toEqual([
    ["pickup", 20, 36, 8, 8],
    ["pickup", 52, 36, 8, 8],
  ]);
  expect(describeFirst(level).behaviour).toEqual({ is: "scenery" });
});

test.each([
  ['body.name == "More"', { is: "hazard" }],
  ["body is TileMapLayer", undefined],
  ['body.name == "More" and body.get_cell_tile_data(here).get_custom_data("sharp")', undefined],
])("ground that hurts if %s is %j", (test, behaviour) => {
  const skin = [["Skin", "Area2D"], godot.box("Skin", 8, 8), godot.connection("body_entered", "Skin", ".", "felt")];
  const files = {
    "player.gd": `${playerScript}func felt(body):\n\tif ${test}:\n\t\touch()\n`,
    "actors/player.tscn": playerScene(...skin),
  };
  expect(describeFirst(withTiles({ [POLYGON]: SQUARE }, [[0, 0]], { files })).behaviour).toEqual(behaviour);
});

test("a mirrored layer's tiles are where they are seen", () => {
  const node = { scale: godot.v(-1, 1), position: godot.v(64, 0) };
  expect(thingsOf(withTiles({ [POLYGON]: SQUARE }, [[1, 2]], { node }))).toMatchObject([
    { is: "solid", box: [32, 32, 16, 16] },
  ]);
});

test("a second layer without its tileset is a notice", () => {
  const { notices } = levelOf(withTiles({}, [[0, 0]], { node: { tile_set: godot.ext("leaves.res") } }));
  expect(notices).toEqual([expect.stringMatching(/left out: the tileset "leaves.res" is binary/)]);
});

test.each([
  ["an isometric tileset", project(scene(), tileset("tile_shape = 1\n")), /is isometric/],
  ["a hexagonal tileset", project(scene(), tileset("tile_shape = 3\n")), /is hexagonal/],
  ["a missing tileset", { "a.tscn": scene() }, 'the tileset "art/tiles.tres" is missing'],
  ["a tileset cut short", project(scene(), tileset().split("[resource]")[0]), /tiles.tres.*cut short/],
  ["a scene cut short", project(scene().split('")\ntile_set')[0]), /line 20: the file is cut short/],
  ["half a tile", project(scene(layer("Ground", "0, 0, 1, 0"))), /middle of a tile/],
  ["a scene without tiles", project(scene("")), /no TileMap.*player\.tscn/],
  ["a Godot 3 scene", { "a.tscn": "[gd_scene load_steps=2 format=2]\n" }, /Godot 3/],
  ["something else", { "a.tscn": "hello" }, /not a Godot/],
])("%s is refused with its cause", (_, files, message) => {
  expect(() => imported(files)).toThrow(message);
});
