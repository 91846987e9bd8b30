import { describe, expect, test } from "vitest";
import { animation, box, connection, ext, gd, scene, v } from "../../godot/scenes.ts";
import { imported } from "../fixtures.ts";
import { area, game, levelOf, playerScene, playerScript, thingsOf } from "./game.ts";

const only = (files) => {
  const things = thingsOf(files);
  expect(things.length).toBeLessThan(2);
  return things[0] ?? { is: "nothing" };
};

describe("an area is what its script does", () => {
  test.each([
    ["pickup", "queue_free()"],
    ["pickup", "hide()"],
    ["pickup", "Game.coins += 1"],
    ["pickup", "var tween = create_tween()\ntween.tween_callback(queue_free)"],
    ["pickup", "queue_free()\nif Game.coins == 10:\n\tget_tree().change_scene_to_file('res://b.tscn')"],
    ["goal", "get_tree().change_scene_to_file('res://b/a.tscn')\nqueue_free()"],
    ["goal", "get_tree().call_deferred('change_scene_to_file', 'res://b.tscn')"],
    ["goal", "get_tree().change_scene_to_file.call_deferred('res://b.tscn')"],
    ["goal", "if body.has_key:\n\tGame.level_completed.emit()"],
    ["goal", "body.position = Vector2.ZERO\nawait get_tree().create_timer(1).timeout\nScenes.next_level()"],
    ["goal", "Levels.load_next_level()\nLevels.respawn_player()"],
    ["goal", "Game.add_score(50)\nif Game.coins > 9:\n\tget_tree().change_scene_to_file('res://b.tscn')"],
    ["hazard", "Scenes.change_scene('res://game_over.tscn')"],
    ["hazard", "if 1 == UNKNOWN_KIND:\n\tbody.ouch()"],
    ["hazard", "get_tree().reload_current_scene()"],
    ["hazard", "get_tree().change_scene_to_file('res://levels/a.tscn')"],
    ["hazard", "get_tree().change_scene_to_file('res://game_over.tscn')"],
    ["hazard", "if body is Player:\n\tbody.ouch()\n\tbody.throw(200)"],
    ["hazard", "if not body.is_in_group('player'):\n\treturn\nbody.global_position = Game.respawn_at"],
    ["hazard", "Game.lives -= 1\nif Game.lives == 0:\n\tget_tree().change_scene_to_file('res://menu.tscn')"],
    ["ladder", "body.is_on_ladder = true"],
    ["left_out", "body.gravity_scale = 0.2"],
    ["nothing", "if body.is_in_group('enemies'):\n\tget_tree().reload_current_scene()"],
    ["nothing", "if body.has_method('turn_round'):\n\tqueue_free()"],
    ["nothing", "$Label.show()"],
  ])("%s: %s", (is, body) => {
    expect(only(game(area(body))).is).toBe(is);
  });

  test.each([
    ["body.throw(2 * Player.JUMP)", "", {}, 500],
    ["body.velocity.y = -POWER", "const POWER = 2 * 200", {}, 400],
    ["body.velocity = Vector2(0, power)", "@export var power = -300", { power: -650 }, 650],
    ["body.throw(power, 1.5)", "@export var power := 300.0", {}, 450],
    ["body.velocity = Vector2.UP.rotated(rotation) * 500", "", { rotation: Math.PI / 3 }, 250],
    [
      "if kind == Kind.HIGH:\n\tbody.throw(900)\nelse:\n\tbody.throw(300)",
      "enum Kind {LOW, HIGH}\n@export var kind: Kind",
      { kind: 0 },
      300,
    ],
  ])("a spring: %s", (body, more, values, speed) => {
    expect(thingsOf(game(area(body, more, values)))[0]).toMatchObject({ is: "spring", speed: expect.closeTo(speed) });
  });

  test("what it does comes before what it is called", () => {
    expect(only(game(area("body.throw(300)", "", {}, "Spikes"))).is).toBe("spring");
    expect(only(game(area("Game.respawn_at = position", "", {}, "Flag"))).is).toBe("nothing");
  });

  test("a name settles what a script leaves open", () => {
    expect(only(game(area("Game.level += 1\nget_tree().reload_current_scene()", "", {}, "Exit"))).is).toBe("goal");
    expect(only(game(area("body.position = Vector2(500, 0)", "", {}, "Portal"))).is).toBe("left_out");
    expect(only(game(area("pass", "", {}, "Gem3")))).toMatchObject({
      name: "Gem3",
      is: "pickup",
      box: [92, 64, 16, 16],
    });
  });

  test("what sets a hazard off is none, unless it is said to kill", () => {
    const named = (name) => only(game(area("$Rumble.play()", "", {}, name))).is;
    expect(["Lava", "LavaTrigger", "KillTrigger"].map(named)).toEqual(["hazard", "nothing", "hazard"]);
  });

  test("a pickup that changes how the player moves is listed", () => {
    expect(thingsOf(game(area("body.max_jumps = 2\nqueue_free()")))).toMatchObject([
      { is: "pickup" },
      { is: "left_out", why: expect.stringContaining("max_jumps") },
    ]);
    expect(only(game(area("body.has_key = true\nqueue_free()"))).is).toBe("pickup");
  });

  test("what only the player's sheathed weapon would free is no pickup", () => {
    const script = gd("extends Area2D\nfunc met(other):\n\tother.queue_free()\n");
    const withArea = (values) =>
      game(area("pass"), {
        "actors/player.tscn": playerScene(
          ["Reach", "Area2D", { script, ...values }],
          box("Reach", 8, 8),
          connection("area_entered", "Reach", "Reach", "met"),
        ),
      });
    expect([{}, { monitoring: false }].map((values) => only(withArea(values)).is)).toEqual(["pickup", "nothing"]);
  });

  test("one that cannot see the player does nothing", () => {
    expect(only(game(area("get_tree().reload_current_scene()", "", { collision_mask: 4 }, "Lava"))).is).toBe("nothing");
  });

  test("a door that waits for a key press is an exit", () => {
    const waits =
      "var is_near = false\nfunc _process(delta):\n\tif is_near and Input.is_action_just_pressed('up'):\n\t\tget_tree().change_scene_to_packed(next)";
    expect(only(game(area("is_near = true", waits))).is).toBe("goal");
  });

  test("timers and animations are followed to their end", () => {
    const timed = [
      ...area("$Timer.start()", "func over():\n\tget_tree().reload_current_scene()"),
      ["Thing/Timer", "Timer"],
      connection("timeout", "Thing/Timer", "Thing", "over"),
    ];
    const shown = [
      ...area("$Show.play('go')"),
      ["Thing/Show", "AnimationPlayer", animation({}, [".", [1], ['{"args": [], "method": &"queue_free"}']])],
    ];
    expect([only(game(timed)).is, only(game(shown)).is]).toEqual(["hazard", "pickup"]);
  });

  test("a signal is followed to the level that connected it", () => {
    const script = gd(`extends Node2D
func _ready():
	for each in get_tree().get_nodes_in_group("a"):
		each.met.connect(func(): get_tree().reload_current_scene())
	Game.touched.connect(leave.bind("b"))
func leave(to):
	get_tree().change_scene_to_file("res://" + to + ".tscn")
`);
    const nodes = [
      ...area("met.emit()", "signal met", { groups: ["a"] }),
      ...area("Game.emit_signal('touched')", "", {}, "Other"),
    ];
    expect(thingsOf(game(nodes, {}, { script })).map(({ is }) => is)).toEqual(["hazard", "goal"]);
  });

  test.each([
    ["Water", "get_tree().change_scene_to_file('res://menu.tscn')", "hazard"],
    ["Door", "Game.level += 1\nget_tree().reload_current_scene()", "goal"],
    ["Flag", "Game.last_position = position", "scenery"],
    ["Cherry", "Game.emit_signal('fruit_hit')\nqueue_free()", "pickup"],
  ])("%s, on whose touch %j, is %s", (name, body, is) => {
    expect(thingsOf(game(area(body, "", {}, name))).map((thing) => thing.is)).toEqual(is === "scenery" ? [] : [is]);
  });

  test("a spring that throws sideways too is listed", () => {
    const { leftOut } = imported(game(area("body.velocity = Vector2(500, -300)")));
    expect(leftOut.map(({ why }) => why)).toEqual([expect.stringContaining("sideways")]);
  });

  test("a script is followed into the class that it extends", () => {
    const files = {
      "things/gems/red/red.gd": "extends BaseThing\nfunc entered(body):\n\tsuper(body)\n",
      "things/base_thing.gd": "class_name BaseThing\nextends Area2D\nfunc entered(body):\n\tqueue_free()\n",
    };
    expect(only(game(area("", "", { script: ext("things/gems/red/red.gd") }), files)).is).toBe("pickup");
  });

  test("scripts that call each other for ever come to an end", () => {
    expect(
      only(game(area("again()\nqueue_free()", "func again():\n\twhile true:\n\t\tentered(null)\n\t\tagain()"))).is,
    ).toBe("pickup");
  });
});

describe("the player's own senses", () => {
  const sensing = (signal) => ({
    "player.gd": `${playerScript}func felt(other):\n\touch()\n`,
    "actors/player.tscn": playerScene(
      ["Skin", "Area2D", { collision_mask: 8 }],
      box("Skin", 8, 12),
      connection(signal, "Skin", ".", "felt"),
    ),
  });
  const thing = (type, layer) => [["Thing", type, { collision_layer: layer }], box("Thing", 16, 16)];

  test("an area or a body on the layer that it watches is a hazard", () => {
    expect(only(game(thing("Area2D", 8), sensing("area_entered"))).is).toBe("hazard");
    expect(only(game(thing("Area2D", 4), sensing("area_entered"))).is).toBe("nothing");
    expect(only(game(thing("StaticBody2D", 8), sensing("body_entered"))).is).toBe("hazard");
  });

  test("a body that it picks out from what it bumps into is a hazard", () => {
    const bumps =
      '\tfor i in get_slide_collision_count():\n\t\tif get_slide_collision(i).get_collider().is_in_group("bad"):\n\t\t\touch()\n';
    const files = { "player.gd": playerScript.replace("func throw", `${bumps}func throw`) };
    const nodes = [...thing("StaticBody2D", 1), ["Other", "StaticBody2D", { groups: ["bad"] }], box("Other", 16, 16)];
    expect(thingsOf(game(nodes, files)).map(({ is }) => is)).toEqual(["solid", "hazard"]);
  });
});

describe("what is left out", () => {
  test("an enemy is one entry, with neither its spring nor its hazard", () => {
    const script = gd(
      "extends CharacterBody2D\nfunc _physics_process(delta):\n\tmove_and_slide()\nfunc top(body):\n\tbody.throw(200)\n\tqueue_free()\nfunc side(body):\n\tbody.ouch()\n",
    );
    const parts = ["top", "side"].flatMap((name) => [
      [name, "Area2D", { collision_mask: 2 }],
      box(name, 8, 8),
      connection("body_entered", name, ".", name),
    ]);
    const files = { "frog.tscn": scene(["Frog", "CharacterBody2D", { script }], box(".", 8, 8), ...parts) };
    expect(thingsOf(game([["Frog", "frog.tscn"]], files))).toMatchObject([{ name: "Frog", why: "is an enemy" }]);
  });

  test.each([
    ["position.x += direction * 40 * delta", "left_out"],
    ["rotation += 4 * delta", "hazard"],
  ])("a hazard whose tick is %s is %s", (tick, is) => {
    expect(only(game(area("body.ouch()", `func _process(delta):\n\t${tick}`))).is).toBe(is);
  });

  test("a hazard that is on only now and then", () => {
    const clock = [
      "Thing/Clock",
      "AnimationPlayer",
      { ...animation({ loop_mode: 1 }, ["Shape:disabled", [0, 0.5], [true, false]]), autoplay: '"go"' },
    ];
    expect(only(game([...area("body.ouch()"), clock])).why).toMatch(/comes and goes/);
  });

  test("a gate that a key opens is taken as open", () => {
    const nodes = [...area("$'../Wall'.queue_free()\nqueue_free()"), ["Wall", "StaticBody2D"], box("Wall", 16, 48)];
    expect(thingsOf(game(nodes))).toMatchObject([
      { is: "pickup" },
      { why: expect.stringContaining("when Thing is touched") },
    ]);
  });

  test("is not the small piece of level that an enemy is in", () => {
    const script = gd("extends CharacterBody2D\nfunc _physics_process(delta):\n\tmove_and_slide()");
    const isle = scene(
      ["Isle", "StaticBody2D"],
      box(".", 64, 16),
      ["Crab", "CharacterBody2D", { script }],
      box("Crab", 8, 8),
      ...area("queue_free()"),
    );
    const found = thingsOf(game([["Isle", "isle.tscn"]], { "isle.tscn": isle }));
    expect(found.map(({ name, is }) => `${name} ${is}`)).toEqual(["Isle solid", "Crab left_out", "Thing pickup"]);
  });

  test("a crate that can be pushed", () => {
    expect(only(game([["Crate", "RigidBody2D"], box("Crate", 16, 16)])).why).toMatch(/physics/);
  });

  test.each([
    ["a mistake", "coin.gd", "func (", /coin\.gd: line 1/],
    ["another language", "Coin.cs", "class Coin {}", /Coin\.cs is not GDScript/],
    ["no file", "coin.gd", undefined, /coin\.gd is missing/],
  ])("a script with %s gets a notice, and its node goes by its name", (_, path, text, notice) => {
    const files = game(area("", "", { script: ext(path) }), { [path]: text });
    expect(only(files).is).toBe("pickup");
    expect(levelOf(files).notices).toEqual([expect.stringMatching(notice)]);
  });
});

describe("a floor that gives way", () => {
  const floor = (type, body, values = {}, more = "") => [
    [
      "Slab",
      type,
      { position: v(104, 40), script: gd(`extends ${type}\n${more}\nfunc stood(body):\n\t${body}\n`), ...values },
    ],
    box("Slab", 48, 16),
    ["Slab/Top", "Area2D", { collision_mask: 2 }],
    box("Slab/Top", 48, 20),
    ["Slab/Sprite", "Sprite2D"],
    connection("body_entered", "Slab/Top", "Slab", "stood"),
  ];

  test.each([
    ["StaticBody2D", "await get_tree().create_timer(1).timeout\n\tqueue_free()"],
    ["StaticBody2D", "$Shape.set_deferred('disabled', true)"],
    ["RigidBody2D", "freeze = false", { freeze: true }],
    [
      "AnimatableBody2D",
      "is_going = true",
      {},
      "var is_going = false\nfunc _process(delta):\n\tif is_going:\n\t\tposition.y += 90 * delta",
    ],
  ])("%s: %s", (...how) => {
    expect(only(game(floor(...how))).is).toBe("loose");
  });

  test("is not one that breaks only from below", () => {
    const nodes = floor("StaticBody2D", "queue_free()").with(3, box("Slab/Top", 48, 4, { position: v(0, 10) }));
    expect(thingsOf(game(nodes))).toMatchObject([{ is: "solid" }, { why: expect.stringContaining("can be broken") }]);
  });

  test("is not a coin that has a body to fall with", () => {
    expect(only(game(floor("RigidBody2D", "queue_free()", { groups: ["coins"] }))).is).toBe("pickup");
  });

  test("stays where an instance turns that off", () => {
    expect(
      only(game(floor("StaticBody2D", "if falls:\n\t\tqueue_free()", { falls: false }, "@export var falls = true"))).is,
    ).toBe("solid");
  });
});
