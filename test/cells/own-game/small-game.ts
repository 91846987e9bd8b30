import { Graph } from "../../../src/cells/graph/graph.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { GameCache } from "../../../src/cells/own-game/game-cache.ts";

export const SCRIPT = `\
extends CharacterBody2D

const SPEED = 130.0
const JUMP_VELOCITY = -300.0 # feels right
const GRAVITY = 980

func _physics_process(delta):
\tif not is_on_floor():
\t\tvelocity.y += GRAVITY * delta
\tif Input.is_action_just_pressed("jump") and is_on_floor():
\t\tvelocity.y = JUMP_VELOCITY
\tvelocity.x = Input.get_axis("left", "right") * SPEED
\tmove_and_slide()
`;

/** Its fence is on line 1, and `bindings` on line 7. */
export const CELL = `\
\`\`\`game player
engine: godot
script: player.gd
tile_px: 16
tick_rate: 60
order: gravity, jump, move
bindings:
  gravity: GRAVITY px/s² # as on the moon
  jump_speed: -JUMP_VELOCITY px/s
  walk_speed: SPEED px/s
snapshot:
  GRAVITY: [980, player.gd]
  JUMP_VELOCITY: [-300, player.gd]
  SPEED: [130, player.gd]
\`\`\`
`;

export const withEdit = (edit, cell = CELL) => cell.replace("snapshot:", `edits:\n  ${edit}\nsnapshot:`);

export const folderWith = (files) => ({ read: (path) => files[path], paths: () => Object.keys(files) });

/** A graph that has read the game from these files. */
export async function graphOf(text, files = { "player.gd": SCRIPT }) {
  const graph = new Graph(parseNotebook(text));
  graph.games = await new GameCache(() => folderWith(files)).load(graph.notebook);
  return graph;
}
