import { expect, test } from "vitest";
import { imported } from "./fixtures.ts";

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
const project = (text = scene(), tiles = tileset()) => ({ "levels/a.tscn": text, "levels/../art/tiles.tres": tiles });
const rows = [".-..", "###^"];

test("solid and one-way come from the tileset's physics, and the start from an instanced player", () => {
  expect(imported(project())).toMatchObject({
    rows,
    origin: [-2, -1],
    start: [0, 0],
    notices: [expect.stringMatching(/^Instanced scenes.*player\.tscn/), expect.stringMatching(/^Slopes.*\[2, 1\]/)],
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
});

test("other layers and static bodies collide too, and what is cut off is said", () => {
  const more = `${scene()}${layer("Extra", [...bytesOf(cells([0, -1, 0], [9, 0, 0]))])}
[node name="Crate" type="StaticBody2D" parent="World"]
position = Vector2(24, -8)
[node name="Shape" type="CollisionShape2D" parent="World/Crate"]
shape = SubResource("box")
`;
  const level = imported(project(more));
  expect(level.rows).toEqual([".-##", "###^"]);
  expect(level.notices.at(-1)).toMatch(/"Extra" reaches beyond/);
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
