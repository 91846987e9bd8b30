import { describe, expect, test } from "vitest";
import {
  animation,
  box,
  connection,
  ext,
  gd,
  holding,
  points,
  resource,
  scene,
  sub,
  tileData,
  v,
} from "../../godot/scenes.ts";
import { imported } from "../fixtures.ts";
import { game, player, thingsOf, withLevel } from "./game.ts";

const shaped = (values, type = "CollisionShape2D") => [
  ["Rock", "StaticBody2D", { position: v(100, 40) }],
  ["Rock/Shape", type, values],
];

describe("shapes", () => {
  test.each([
    ["RectangleShape2D", {}, [90, 30, 20, 20]],
    ["CircleShape2D", { radius: 6 }, [94, 34, 12, 12]],
    ["CapsuleShape2D", { height: 50 }, [90, 15, 20, 50]],
    ["SegmentShape2D", { b: v(48, 0) }, [100, 40, 48, 0]],
    ["ConvexPolygonShape2D", { points: points(0, 0, 16, -8, 16, 0) }, [100, 32, 16, 8]],
    ["ConcavePolygonShape2D", { segments: points(0, 0, 30, 10) }, [100, 40, 30, 10]],
  ])("%s", (type, values, box) => {
    expect(thingsOf(game(shaped({ shape: sub(type, values) })))).toEqual([{ name: "Rock", is: "solid", box }]);
  });

  test("a shape in a file of its own, and one that is binary", () => {
    const files = { "ball.tres": resource(sub("CircleShape2D")) };
    expect(thingsOf(game(shaped({ shape: ext("ball.tres") }), files))[0].box).toEqual([90, 30, 20, 20]);
    expect(thingsOf(game(shaped({ shape: ext("ball.res") })))).toMatchObject([
      { why: expect.stringContaining("binary") },
    ]);
  });

  test("transforms add up through instances, and start again under a plain Node", () => {
    const files = {
      "rock.tscn": scene(["Rock", "StaticBody2D", { position: v(999, 0) }], box(".", 20, 10, { position: v(10, 0) })),
    };
    const nodes = [
      ["Turned", "Node2D", { position: v(100, 0), rotation: Math.PI / 2, scale: v(2, 2) }],
      ["Turned/Rock", "rock.tscn", { position: v(5, 0) }],
      ["Turned/Plain", "Node"],
      ["Turned/Plain/Rock", "rock.tscn", { position: v(5, 0) }],
    ];
    expect(thingsOf(game(nodes, files)).map(({ box }) => box)).toEqual([
      [90, 10, 20, 40],
      [5, -5, 20, 10],
    ]);
  });

  test("one-way is from above only, and a body on another layer is not there", () => {
    const oneWay = (values) =>
      thingsOf(game(shaped({ shape: sub("RectangleShape2D"), one_way_collision: true, ...values })))[0];
    expect([oneWay({}).is, oneWay({ rotation: 1.57 }).why]).toEqual(["one_way", "is a one-way wall"]);
    expect(thingsOf(game([["Fence", "StaticBody2D", { collision_layer: 4 }], box("Fence", 8, 8)]))).toEqual([]);
  });

  test("a level may be bodies alone, and a boundary is its floor", () => {
    const floor = [
      ["Floor", "StaticBody2D", { position: v(0, 80) }],
      ["Floor/Shape", "CollisionShape2D", { shape: sub("WorldBoundaryShape2D") }],
    ];
    const step = [["Step", "StaticBody2D", { position: v(48, 72) }], box("Step", 16, 16)];
    const { rows, start } = imported(withLevel(scene(["Level", "Node2D"], player, ...floor, ...step)));
    expect(rows).toEqual(["......##....", "......##....", "############"]);
    expect(start).toEqual([4, 1]);
  });

  test("tiles with no shapes are only looks where bodies are the ground", () => {
    const looks = ["Paint", "TileMapLayer", { tile_set: sub("TileSet"), tile_map_data: tileData([0, 4], [2, 4]) }];
    const floor = [["Floor", "StaticBody2D", { position: v(24, 88) }], box("Floor", 48, 16)];
    expect(imported(withLevel(scene(["Level", "Node2D"], looks, player, ...floor))).rows).toEqual(["...", "###"]);
  });
});

describe("shapes that a script makes", () => {
  const planks = (script) => ({
    "plank.tscn": scene(["Plank", "StaticBody2D", { script: gd(`extends StaticBody2D\n${script}`) }], box(".", 16, 8)),
  });
  const nodes = [
    ["Plank", "plank.tscn"],
    ["Plank2", "plank.tscn", { width: 5 }],
  ];
  const widths = (script) => thingsOf(game(nodes, planks(script))).map(({ box, why }) => why ?? box[2]);

  test("each instance has the size of its own exported value", () => {
    expect(widths("@export var width = 2\nfunc _ready():\n\t$Shape.shape.set_size(Vector2(width * 16, 8))")).toEqual([
      32, 80,
    ]);
    expect(widths("@export var width = 1:\n\tset(to):\n\t\twidth = to\n\t\t$Shape.shape.size.x = 16 * to")).toEqual([
      16, 80,
    ]);
    expect(
      widths(
        "@export var width = 2\nfunc _ready():\n\tvar own = RectangleShape2D.new()\n\town.size = Vector2(width, 1) * 10\n\t$Shape.shape = own",
      ),
    ).toEqual([20, 50]);
  });

  test("a size that is not known is said to be", () => {
    const why = expect.stringContaining("sized by a script");
    expect(widths("func _ready():\n\t$Shape.shape.size.x = randi()")).toEqual([16, why, 16, why]);
  });

  test("a polygon is copied from the one that is drawn", () => {
    const script = gd(
      "extends StaticBody2D\nfunc _ready():\n\tvar edge = CollisionPolygon2D.new()\n\tedge.polygon = $Look.polygon\n\tadd_child(edge)",
    );
    const hill = [
      ["Hill", "StaticBody2D", { script }],
      ["Hill/Look", "Polygon2D", { polygon: points(0, 80, 32, 48, 32, 80) }],
    ];
    expect(thingsOf(game(hill))).toEqual([{ name: "Hill", is: "solid", box: [0, 48, 32, 32] }]);
  });
});

describe("moving platforms", () => {
  const lift = (values = {}, path = "Lift") => [
    [path, "AnimatableBody2D", { position: v(100, 40), ...values }],
    box(path, 32, 8, { one_way_collision: true }),
  ];
  const playing = (path, ...rest) => [path, "AnimationPlayer", { ...animation(...rest), autoplay: '"go"' }];
  const [here, there] = [v(100, 40), v(160, 40)];
  const across = { name: "Lift", is: "one_way", box: [84, 36, 32, 8], by: [[60, 0]] };
  const scripted = (script) => thingsOf(game(lift({ script: gd(`extends AnimatableBody2D\n${script}`) })));

  test.each([
    ["there and back", { length: 4, loop_mode: 1 }, [0, 2, 4], [here, there, here]],
    ["ping-pong", { length: 2, loop_mode: 2 }, [0, 2], [here, there]],
    ["a loop that wraps to its first key", { length: 4, loop_mode: 1 }, [0, 2], [here, there]],
    ["a stray first key", { length: 4, loop_mode: 1 }, [0, 0.001, 2, 4], [v(0, 0), here, there, here]],
  ])("an animation: %s", (_, values, times, stops) => {
    expect(thingsOf(game([...lift(), playing("Lift/Mover", values, [".:position", times, stops])]))).toEqual([
      { ...across, seconds: 2 },
    ]);
  });

  test("the player may be elsewhere, and be sped up after it starts", () => {
    const mover = playing("Mover", { length: 2, loop_mode: 2 }, ["Lift:position:x", [0, 2], [100, 160]]);
    const script = gd("extends Node2D\nfunc _ready():\n\t$Mover.speed_scale = 4");
    expect(thingsOf(game([...lift(), mover], {}, { script }))).toEqual([{ ...across, seconds: 0.5 }]);
  });

  test("one that a touch starts", () => {
    const script = gd("extends AnimatableBody2D\nfunc go(body):\n\t$Mover.play('go')");
    const mover = ["Lift/Mover", "AnimationPlayer", animation({ length: 3 }, [".:position", [0, 3], [here, there]])];
    const trigger = [
      ["Lift/Top", "Area2D", { collision_mask: 2 }],
      box("Lift/Top", 8, 8),
      connection("body_entered", "Lift/Top", "Lift", "go"),
    ];
    expect(thingsOf(game([...lift({ script }), mover, ...trigger]))).toEqual([{ ...across, seconds: 3 }]);
  });

  describe("along a path", () => {
    const bend = points(0, 0, 0, 0, 100, 40, 0, 0, 0, 0, 160, 40, 0, 0, 0, 0, 160, 0);
    const rail = (values = {}) => [
      ["Rail", "Path2D", { curve: sub("Curve2D", { _data: holding(() => `{\n"points": ${bend}\n}`) }), ...values }],
      ["Rail/Car", "PathFollow2D"],
    ];
    const bent = {
      ...across,
      by: [
        [60, 0],
        [60, -40],
      ],
      seconds: 2,
    };

    test("by a RemoteTransform2D", () => {
      const remote = ["Rail/Car/Remote", "RemoteTransform2D", { remote_path: 'NodePath("../../../Lift")' }];
      const mover = playing("Rail/Mover", { length: 2, loop_mode: 2 }, ["Car:progress_ratio", [0, 2], [0, 1]]);
      const [found] = thingsOf(game([...rail(), remote, mover, ...lift({ position: v(0, 0) })]));
      expect(found).toEqual({
        ...bent,
        by: [
          [expect.closeTo(60, -0.5), expect.closeTo(0, -0.5)],
          [60, -40],
        ],
      });
    });

    test("by a script's progress", () => {
      const script = gd(
        "extends Path2D\n@export var speed = 10\nfunc _process(delta):\n\t$Car.progress += speed * delta",
      );
      const [found] = thingsOf(game([...rail({ script, speed: 50 }), ...lift({ position: v(0, 0) }, "Rail/Car/Lift")]));
      expect(found.by.at(-1)).toEqual([expect.closeTo(60, -0.5), expect.closeTo(-40, -0.5)]);
      expect(found.seconds).toBe(2);
    });
  });

  test("a tween", () => {
    const script = `@export var offset = Vector2(60, 0)
func _ready():
	var tween = create_tween().set_loops()
	tween.tween_property(self, "position", offset, 1.5).as_relative()
	tween.tween_property(self, "position", position, 1.5)`;
    expect(scripted(script)).toEqual([{ ...across, seconds: 1.5 }]);
  });

  test.each([
    [
      "var way = 1\nfunc _physics_process(delta):\n\tposition.x += way * 30 * delta\n\tif position.x >= 160 or position.x <= 100:\n\t\tway *= -1",
    ],
    [
      "var time = 0.0\n@onready var home = position\nfunc _process(delta):\n\ttime += delta\n\tposition.x = home.x + 30 - 30 * cos(time * PI / 2)",
    ],
  ])("a script that moves it each tick: %s", (script) => {
    expect(scripted(script)).toMatchObject([{ is: "one_way", by: [[expect.closeTo(60, -0.5), 0]], seconds: 2 }]);
  });

  test("a slow one is followed for the minute that it takes", () => {
    const script = "func _process(delta):\n\tturn += delta * PI / 30\n\tposition.x = 400 - 300 * cos(turn)";
    expect(scripted(`var turn = 0.0\n${script}`)).toMatchObject([{ seconds: expect.closeTo(30, -0.5) }]);
  });

  test("one that cannot be followed stands still, and says so", () => {
    const found = scripted("func _process(delta):\n\tposition.x += randf()");
    expect(found).toMatchObject([{ is: "one_way" }, { why: expect.stringContaining("moved by a script") }]);
    expect(found[0].by).toBeUndefined();
  });

  test("a tile layer that moves is a lift in the room", () => {
    const layer = ["Raft", "TileMapLayer", { tile_set: ext("tiles.tres"), tile_map_data: tileData([1, 2], [2, 2]) }];
    const mover = playing("Mover", { length: 2, loop_mode: 2 }, ["Raft:position", [0, 2], [v(0, 0), v(64, 0)]]);
    const { things, origin } = imported(game([layer, mover]));
    expect(things).toMatchObject([{ kind: "lift", x: 1, y: 2 - origin[1], width: 2, to: [{ x: 5 }], seconds: 2 }]);
  });
});
