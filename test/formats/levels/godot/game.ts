import { openLevelFile } from "../../../../src/formats/levels/readers/formats.ts";
import { boundsOf } from "../../../../src/formats/levels/shapes.ts";
import { box, connection, ext, gd, points, resource, scene, sub, tileData, v } from "../../godot/scenes.ts";

// A small game, to which each test adds what it is about.

export const SQUARE = points(-8, -8, 8, -8, 8, 8, -8, 8);

export const playerScript = `class_name Player
extends CharacterBody2D
var health = 3
var has_key = false
func _physics_process(delta):
	velocity.x = Input.get_axis("left", "right") * 100
	move_and_slide()
func throw(force, share = 1.0):
	velocity.y = -force * share
func ouch():
	health -= 1
`;

/** Its feet are 6 below its origin. */
export const playerScene = (...more) =>
  scene(
    ["Player", "CharacterBody2D", { script: ext("player.gd"), collision_layer: 2, groups: ["player"] }],
    box(".", 8, 12),
    ...more,
  );

export const ground = (row = 5) => [
  "Ground",
  "TileMapLayer",
  { tile_set: ext("tiles.tres"), tile_map_data: tileData(...Array.from({ length: 12 }, (_, x) => [x, row])) },
];
export const player = ["Player", "actors/player.tscn", { position: v(24, 74) }];

export const parts = {
  "project.godot": 'config_version=5\n\n[autoload]\n\nGame="*res://game.gd"\n',
  "game.gd": "extends Node\nsignal touched\nvar coins = 0\nvar lives = 3\nvar respawn_at = null\n",
  "player.gd": playerScript,
  "actors/player.tscn": playerScene(),
  "tiles.tres": resource(
    sub("TileSet", { "sources/0": sub("TileSetAtlasSource", { "0:0/0/physics_layer_0/polygon_0/points": SQUARE }) }),
  ),
};

/** The level is the first of the files. */
export const withLevel = (text, files = {}) => ({ "levels/a.tscn": text, ...parts, ...files });
export const game = (nodes, files = {}, root = {}) =>
  withLevel(scene(["Level", "Node2D", root], ground(), player, ...nodes), files);

/** An area whose `entered` has this body, with a name that says nothing. */
export const area = (body, more = "", values = {}, name = "Thing") => [
  [
    name,
    "Area2D",
    {
      position: v(100, 72),
      collision_mask: 2,
      script: gd(`extends Area2D\n${more}\nfunc entered(body):\n\t${body.replaceAll("\n", "\n\t")}\n`),
      ...values,
    },
  ],
  box(name, 16, 16),
  [`${name}/Sprite`, "Sprite2D"],
  connection("body_entered", name, name, "entered"),
];

export const levelOf = (files, keys = {}) =>
  openLevelFile({ file: Object.keys(files)[0], ...keys }, (path) => files[path]).open(0);

const tidy = (numbers) => numbers.map((number) => Math.round(number * 10) / 10 + 0);

/** What the reader makes of the nodes, less the scenery. A box is [x, y, width, height]. */
export function objectsOf(files, keys = {}) {
  const objects = levelOf(files, keys)
    .layers.at(-1)
    .objects.map(({ name, description, outline, travel }) => ({
      name,
      ...description.behaviour,
      box: tidy(Object.values(boundsOf(outline))),
      ...(travel && { by: travel.by.map(({ x, y }) => tidy([x, y])), seconds: tidy([travel.seconds])[0] }),
    }));
  return objects.filter(({ is }) => is !== "scenery");
}

export const thingsOf = (files) => objectsOf(files).filter(({ is }) => is !== "start");
export const startOf = (files, keys = {}) =>
  objectsOf(files, keys)
    .find(({ is }) => is === "start")
    ?.box.slice(0, 2);
