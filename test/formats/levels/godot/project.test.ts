import { describe, expect, test } from "vitest";
import { findLevels } from "../../../../src/formats/levels/import/find-levels.ts";
import { LevelCache } from "../../../../src/formats/levels/import/level-cache.ts";
import { InputError } from "../../../../src/sim/common/input-error.ts";
import { box, gd, scene, v } from "../../godot/scenes.ts";
import { imported } from "../fixtures.ts";
import {
  area,
  game,
  ground,
  levelOf,
  objectsOf,
  parts,
  player,
  playerScene,
  startOf,
  thingsOf,
  withLevel,
} from "./game.ts";

const marker = ["SpawnPoint", "Marker2D", { position: v(56, 60) }];
const level = (...nodes) => scene(["Level", "Node2D"], ground(), ...nodes);

test("one instance is selected by its own name, and all by the name that they share", () => {
  const coins = game(
    ["Coin", "Coin2", "Coin3"].flatMap((name, at) => area("queue_free()", "", { position: v(56 + 32 * at, 72) }, name)),
  );
  const left = (keys) =>
    imported(coins, keys)
      .things.filter(({ kind }) => kind === "pickup")
      .map(({ name }) => name);
  expect(left({ empty: ["Coin2"] })).toEqual(["Coin", "Coin3"]);
  expect(left({ empty: ["Coin"], pickup: ["Coin3"] })).toEqual(["Coin3"]);
});

describe("the start", () => {
  test("is at the feet of the body that reads input, whatever it is called", () => {
    expect(startOf(withLevel(level(["Zed", ...player.slice(1)], marker)))).toEqual([24, 80]);
  });

  test("is at the body that has the camera, if none reads input", () => {
    const knight = [
      ["Knight", "CharacterBody2D", { position: v(40, 60) }],
      box("Knight", 8, 8),
      ["Knight/Eye", "Camera2D"],
    ];
    expect(startOf(withLevel(level(...knight)))).toEqual([40, 64]);
  });

  test("is where a script puts the player", () => {
    const script = gd(
      "extends Node2D\nfunc _ready():\n\tget_tree().get_first_node_in_group('player').global_position = $Here.position",
    );
    expect(startOf(game([["Here", ...marker.slice(1)]], {}, { script }))).toEqual([56, 66]);
  });

  test("stays as it was saved while a checkpoint is still zero", () => {
    const script = gd("extends Node2D\nvar checkpoint: Vector2\nfunc _ready():\n\t$Player.position = checkpoint");
    expect(startOf(game([], {}, { script }))).toEqual([24, 80]);
  });

  test("is where a script adds the player", () => {
    const script = gd(
      "extends Node2D\nconst HERO = preload('res://actors/player.tscn')\nfunc _ready():\n\tvar hero = HERO.instantiate()\n\thero.position = Vector2(40, 10)\n\tadd_child(hero)",
    );
    expect(startOf(withLevel(scene(["Level", "Node2D", { script }], ground())))).toEqual([40, 16]);
    expect(
      objectsOf(withLevel(scene(["Level", "Node2D", { script }], ground())), { player: "res://actors/player.tscn" }),
    ).toMatchObject([{ box: [40, 16, 0, 0] }]);
  });

  test("is at a marker for the main scene's player, or else where that scene has it", () => {
    const files = {
      "project.godot": '[application]\nrun/main_scene="res://main.tscn"\n',
      "main.tscn": scene(["Main", "Node2D"], player),
    };
    expect(startOf(withLevel(level(marker), files))).toEqual([56, 66]);
    expect(startOf(withLevel(level(), files))).toEqual([24, 80]);
  });

  test("a player key names the scene that has the player", () => {
    expect(startOf(withLevel(level(marker)), { player: "res://actors/player.tscn" })).toEqual([56, 66]);
    expect(() => levelOf(withLevel(level()), { player: "res://hero.tscn" })).toThrow(
      'player: the scene "hero.tscn" is missing',
    );
  });
});

describe("a level's files", () => {
  const files = game(
    [
      ["Gem", "gem.tscn"],
      ["Gem2", "gem.tscn"],
    ],
    { "gem.tscn": scene(["Gem", "Area2D", { collision_mask: 2 }], box(".", 8, 8)) },
  );

  test("are each read once for all the levels of one cache", () => {
    const all = { ...files, "levels/b.tscn": files["levels/a.tscn"] };
    const asked = [];
    const cache = new LevelCache((path) => {
      asked.push(path);
      return all[path];
    });
    for (const file of ["levels/a.tscn", "levels/b.tscn"]) cache.open({ file });
    const shared = ["gem.tscn", "tiles.tres", "player.gd", "actors/player.tscn"];
    expect(shared.map((path) => asked.filter((each) => each === path).length)).toEqual([1, 1, 1, 1]);
  });

  test("are found without project.godot, though the folders above may not be read", () => {
    const cache = new LevelCache((path) => {
      if (path.startsWith("../")) throw new InputError("that path leads outside");
      return path === "project.godot" ? undefined : files[path];
    });
    expect(cache.source({ file: "levels/a.tscn" }).value.things).toMatchObject([{ name: "Gem" }, { name: "Gem2" }]);
  });

  test("may have a byte order mark and Windows line endings", () => {
    const clean = game(area("body.throw(300)"));
    const saved = Object.fromEntries(
      Object.entries(clean).map(([path, text]) => [path, `\uFEFF${text.replaceAll("\n", "\r\n")}`]),
    );
    expect(thingsOf(saved)).toEqual([{ name: "Thing", is: "spring", speed: 300, box: [92, 64, 16, 16] }]);
  });

  test.each([
    ["exit.tscn", undefined, "exit.tscn is missing"],
    ["exit.scn", "RSRC", "exit.scn is not a text scene"],
    ["exit.tscn", "[gd_scene format=2]\n", "exit.tscn: this file is from Godot 3"],
  ])("%s that does not open is a notice and a point", (path, text, notice) => {
    const { notices, rows } = imported(game([["Exit", path, { position: v(72, 72) }]], { [path]: text }));
    expect(notices).toEqual([expect.stringContaining(notice)]);
    expect(rows.at(-2)).toBe("....G.......");
  });

  test("a script that is not read is a notice, unless it is one of the player's states", () => {
    const script = gd("extends Lost\n");
    const states = { "actors/player.tscn": playerScene(["Idle", "Node", { script }]) };
    expect(imported(game([], states)).notices).toEqual([]);
    expect(imported(game([["Rules", "Node", { script }]])).notices).toEqual([expect.stringContaining("extends Lost")]);
  });

  test("that include each other are refused", () => {
    expect(() =>
      levelOf(game([["Loop", "b.tscn"]], { "b.tscn": scene(["B", "Node2D"], ["A", "levels/a.tscn"]) })),
    ).toThrow(/include each other/);
  });
});

describe("finding the levels", () => {
  function found(scenes, playerScene) {
    const files = { ...parts, ...scenes };
    const work = findLevels({ read: (path) => files[path], paths: () => Object.keys(files) }, playerScene);
    let step = work.next();
    while (!step.done) step = work.next();
    return { levels: step.value.levels.map(({ settings }) => settings), notices: step.value.notices };
  }
  const filesOf = (scenes) => found(scenes).levels.map(({ file }) => file);
  const derived = (base, row) =>
    scene(["Level", base], ["Ground", "", { tile_map_data: ground(row)[2].tile_map_data }]);

  test("passes over menus, bases, parts and add-ons", () => {
    const scenes = {
      "world.tscn": level(player),
      "ten/stage_10.tscn": derived("world.tscn", 6),
      "ten/stage_2.tscn": derived("world.tscn", 7),
      "title_menu.tscn": level(player),
      "ledge.tscn": scene(["Ledge", "StaticBody2D"], box(".", 32, 8)),
      "tile_map.tscn": level(),
      "maps/moving_platform.tscn": level(),
      "addons/kit/demo.tscn": level(player),
    };
    expect(filesOf(scenes)).toEqual(["ten/stage_2.tscn", "ten/stage_10.tscn"]);
  });

  test("keeps a first level that the second inherits", () => {
    expect(filesOf({ "level_1.tscn": level(player), "level_2.tscn": derived("level_1.tscn", 6) })).toEqual([
      "level_1.tscn",
      "level_2.tscn",
    ]);
  });

  test("takes one wrapper of a level, with one player", () => {
    const wrapper = (...players) => scene(["Game", "Node"], ["Level", "level.tscn"], ...players);
    const scenes = {
      "level.tscn": level(...area("queue_free()")),
      "a_split.tscn": wrapper(player, ["Player2", ...player.slice(1)]),
      "single.tscn": wrapper(player),
    };
    expect(filesOf(scenes)).toEqual(["single.tscn"]);
  });

  test("names the main scene that holds the player and loads levels by code", () => {
    const scenes = {
      "main.tscn": scene(["Main", "Node2D"], player),
      "cave.tscn": level(marker),
      "levels/two.tscn": level(),
    };
    expect(found(scenes, "actors/player.tscn").levels).toEqual([
      { file: "cave.tscn", player: "res://main.tscn" },
      { file: "levels/two.tscn", player: "res://main.tscn" },
    ]);
  });

  test("says once that scenes are from Godot 3", () => {
    const old = "[gd_scene format=2]\n";
    expect(found({ "a.tscn": old, "ui/b.tscn": old }).notices).toEqual([
      expect.stringMatching(/^2 scenes are from Godot 3/),
    ]);
  });

  test("names a scene whose tiles a script lays, and not the one that holds it", () => {
    const script = gd("extends Node2D\nfunc build():\n\t$Ground.set_cell(Vector2i(0, 0), 0)\n");
    const scenes = {
      "map.tscn": scene(["Map", "Node2D", { script }], ["Ground", "TileMapLayer"]),
      "main.tscn": scene(["Main", "Node2D"], ["Map", "map.tscn"]),
    };
    expect(found(scenes)).toEqual({ levels: [], notices: [expect.stringMatching(/^map\.tscn .*a script lays/)] });
  });

  test("goes on past a scene that cannot be read", () => {
    expect(found({ "a.tscn": "[gd_scene format=3]\n[node name=", "b.tscn": level(player) })).toEqual({
      levels: [{ file: "b.tscn" }],
      notices: [expect.stringMatching(/^a\.tscn is left out: line 2/)],
    });
  });
});
