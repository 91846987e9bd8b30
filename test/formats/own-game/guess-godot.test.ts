import { describe, expect, test } from "vitest";
import { findPlayers } from "../../../src/formats/own-game/guess/find-game.ts";
import { folderOf, godot, guessed, SCENE } from "./games.ts";

const PLAIN = `
  extends CharacterBody2D
  const SPEED = 300.0
  const JUMP_VELOCITY = -400.0
  func _physics_process(delta: float) -> void:
    if not is_on_floor():
      velocity += get_gravity() * delta
    if Input.is_action_just_pressed("ui_accept") and is_on_floor():
      velocity.y = JUMP_VELOCITY
    var way := Input.get_axis("ui_left", "ui_right")
    if way:
      velocity.x = way * SPEED
    else:
      velocity.x = move_toward(velocity.x, 0, SPEED)
    move_and_slide()`;

describe("a Godot player's roles", () => {
  test("the engine's own gravity, a jump that leaves at full speed, and the body's box", async () => {
    const { settings, tuning, numbers } = await guessed(godot(PLAIN));
    expect(settings.bindings).toEqual({
      gravity: "`physics/2d/default_gravity` px/s²",
      jump_speed: "-JUMP_VELOCITY px/s",
      walk_speed: "SPEED px/s",
      body_width: "$Shape.shape.size.x px",
      body_height: "$Shape.shape.size.y px",
    });
    expect(settings.not_modelled).toBeUndefined();
    let height = 0;
    for (let speed = 400; speed > 0; speed -= 980 / 60) height += speed / 60;
    expect(tuning.jump_apex_held).toBeCloseTo(height / 16, 6);
    expect(numbers[0]).toEqual({ role: "gravity", file: null, symbol: "physics/2d/default_gravity", value: 980 });
  });

  test("go by what a number does, whatever it is called", async () => {
    const { moves, settings } = await guessed(
      godot(`
        extends CharacterBody2D
        @export var jump_height = 260
        @export var jump_speed = 90
        var weight = 14
        func _physics_process(_delta):
          if Input.is_action_just_pressed("hop") and is_on_floor(): velocity.y -= jump_height
          velocity.y += weight
          velocity.x = (Input.get_action_strength("right") - Input.get_action_strength("left")) * jump_speed
          move_and_slide()`),
    );
    expect(moves).toEqual({
      gravity: "weight px/s a tick",
      jump_speed: "jump_height px/s",
      walk_speed: "jump_speed px/s",
    });
    expect(settings.order).toBe("jump, gravity, move");
  });

  test("a jump that is worked out from its height and time, and falls faster", async () => {
    const { moves, tuning } = await guessed(
      godot(`
        extends CharacterBody2D
        @export var height := 48.0
        @export var rise_time := 0.4
        @export var fall_time := 0.3
        @onready var launch := (2.0 * height / rise_time) * -1.0
        @onready var rise_pull := (-2.0 * height / (rise_time * rise_time)) * -1.0
        @onready var fall_pull := (-2.0 * height / (fall_time * fall_time)) * -1.0
        func pull() -> float:
          return rise_pull if velocity.y < 0.0 else fall_pull
        func sideways() -> float:
          var sum := 0.0
          if Input.is_action_pressed("left"): sum -= 1.0
          if Input.is_action_pressed("right"): sum += 1.0
          return sum
        func _physics_process(delta):
          velocity.y += pull() * delta
          velocity.x = sideways() * 120
          if Input.is_action_just_pressed("jump") and is_on_floor(): velocity.y = launch
          move_and_slide()`),
    );
    expect(moves).toEqual({
      gravity: "rise_pull px/s²",
      jump_speed: "-launch px/s",
      fall_gravity: "fall_pull px/s²",
      walk_speed: "walk_speed px/s",
    });
    expect(tuning.fall_gravity).toBeCloseTo(16 / 9);
  });

  test("lerp, a run button, a count of jumps, and timers that count", async () => {
    const { moves } = await guessed(
      godot(`
        extends CharacterBody2D
        const G = 900
        const WALK = 100
        const RUN = 160
        const GRIP = 0.25
        const SLIP = 8
        const LEAP = -280
        const MAX_JUMPS = 3
        const LATE = 0.12
        const EARLY = 6
        var jumps = 0
        var since_floor = 0.0
        var wish = 0
        var speed = WALK
        func _physics_process(delta):
          velocity.y = clamp(velocity.y + G * delta, -5000, 420)
          since_floor += delta
          wish -= 1
          if is_on_floor():
            jumps = 0
            since_floor = 0
          if Input.is_action_just_pressed("jump"): wish = EARLY
          if wish > 0 and (since_floor < LATE or jumps < MAX_JUMPS):
            velocity.y = LEAP
            jumps += 1
            wish = 0
          if Input.is_action_pressed("sprint"): speed = RUN
          else: speed = WALK
          var dir = Input.get_axis("left", "right")
          if dir != 0: velocity.x = lerp(velocity.x, dir * speed, GRIP)
          else: velocity.x = lerpf(velocity.x, 0.0, SLIP * delta)
          move_and_slide()`),
    );
    expect(moves).toEqual({
      gravity: "G px/s²",
      jump_speed: "-LEAP px/s",
      max_fall: "max_fall px/s",
      walk_speed: "WALK px/s",
      run_speed: "RUN px/s",
      acceleration: "GRIP of the gap a tick",
      friction: "SLIP of the gap a second",
      air_jumps: "MAX_JUMPS - 1",
      air_jump_speed: "-LEAP px/s",
      coyote_time: "LATE s",
      jump_buffer: "EARLY ticks",
    });
  });

  const WALLS = (canDash) => `
    extends CharacterBody2D
    const SLIDE = 40
    const KICK = 150
    const DASH_SPEED = 400
    @export var has_dash = ${canDash}
    var dashing = false
    func _physics_process(delta):
      var dir = Input.get_axis("left", "right")
      velocity.y += 900 * delta
      if is_on_wall() and not is_on_floor() and dir != 0:
        velocity.y = min(velocity.y, SLIDE)
      if Input.is_action_just_pressed("dash") and has_dash:
        dashing = true
        $DashTimer.start()
      if dashing and has_dash: velocity.x = dir * DASH_SPEED
      else: velocity.x = dir * 110
      if Input.is_action_just_pressed("jump"):
        if is_on_floor(): velocity.y = -300
        elif is_on_wall(): velocity = Vector2(get_wall_normal().x * KICK, -250)
      move_and_slide()
    func _on_dash_timer_timeout(): dashing = false
    func hurt(): velocity.y = -123`;
  const TIMED = { "player.tscn": `${SCENE}\n\n  [node name="DashTimer" type="Timer" parent="."]\n  wait_time = 0.2` };

  test("wall moves and a dash, and what else moves the body is named", async () => {
    const { moves, settings, tuning } = await guessed(godot(WALLS(true), TIMED));
    expect(moves).toMatchObject({
      walk_speed: "walk_speed px/s",
      wall_slide_speed: "SLIDE px/s",
      wall_jump_x: "KICK px/s",
      wall_jump_y: "-wall_jump_y px/s",
      dash_speed: "DASH_SPEED px/s",
      dash_time: "$DashTimer.wait_time s",
    });
    expect(tuning).toMatchObject({ air_jumps: 0, wall_jump: true, dash_distance: 5 });
    expect(settings.not_modelled).toEqual(["hurt also does velocity.y = -123"]);
  });

  test("a move that is switched off is left out, and said to be", async () => {
    const { tuning, settings } = await guessed(godot(WALLS(false), TIMED));
    expect(tuning.dash_count).toBe(0);
    expect(settings.not_modelled).toContain("The dash is left out, since has_dash is false.");
  });

  test("a flag that the first jump spends is no air jump", async () => {
    const script = PLAIN.replace("const SPEED", "var ready_to_go = true\n  const SPEED").replace(
      "and is_on_floor():",
      "and ready_to_go:\n      ready_to_go = false",
    );
    const { tuning } = await guessed(godot(`${script}\n    if is_on_floor(): ready_to_go = true`));
    expect(tuning.air_jumps).toBe(0);
  });

  test("states in scripts of their own", async () => {
    const state = (name, id) => `\n\n  [node name="${name}" type="Node" parent="."]\n  script = ExtResource("${id}")`;
    const links = ["run", "jump"].map((name) => `[ext_resource type="Script" path="res://${name}.gd" id="${name}"]`);
    const { moves, players } = await guessed(
      godot("extends CharacterBody2D\nvar gravity = 800\nconst SPEED = 90\n", {
        "player.tscn":
          SCENE.replace("[sub_", `${links.join("\n  ")}\n  [sub_`) + state("Run", "run") + state("Jump", "jump"),
        "run.gd": `
          extends Node
          var player
          func physics_update(delta):
            player.velocity.x = Input.get_axis("left", "right") * player.SPEED
            player.move_and_slide()`,
        "jump.gd": `
          extends Node
          @export var force = 310
          var player
          func enter(): player.velocity.y = -force
          func physics_update(delta):
            player.velocity.y += player.gravity * delta
            player.velocity.x = Input.get_axis("left", "right") * player.SPEED
            player.move_and_slide()`,
      }),
    );
    expect(players).toEqual([{ script: "player.gd", scene: "player.tscn" }]);
    expect(moves).toEqual({ gravity: "gravity px/s²", jump_speed: "$Jump.force px/s", walk_speed: "SPEED px/s" });
  });

  test("C# with a copy of the velocity", async () => {
    const { moves } = await guessed({
      "project.godot": "",
      "player.tscn": SCENE.replace("player.gd", "Player.cs"),
      "Player.cs": `
        using Godot;
        public partial class Player : CharacterBody2D {
          [Export] public float Speed = 140f;
          public const float Leap = -330.0f;
          public override void _PhysicsProcess(double delta) {
            Vector2 velocity = Velocity;
            if (!IsOnFloor()) velocity += GetGravity() * (float)delta;
            if (Input.IsActionJustPressed("jump") && IsOnFloor()) velocity.Y = Leap;
            Vector2 direction = Input.GetVector("ui_left", "ui_right", "ui_up", "ui_down");
            if (direction != Vector2.Zero) velocity.X = direction.X * Speed;
            else velocity.X = Mathf.MoveToward(Velocity.X, 0, Speed);
            Velocity = velocity;
            MoveAndSlide();
          }
        }`,
    });
    expect(moves).toEqual({
      gravity: "`physics/2d/default_gravity` px/s²",
      jump_speed: "-Leap px/s",
      walk_speed: "Speed px/s",
    });
  });

  const LEVEL = (override) => `
    [gd_scene format=3]
    [ext_resource type="PackedScene" path="res://player.tscn" id="1"]
    [node name="Level" type="Node2D"]
    [node name="Hero" parent="." instance=ExtResource("1")]
    ${override}`;
  const EXPORTED = PLAIN.replace("const SPEED", "@export var SPEED");

  test("a value that every level overrides is read there", async () => {
    const { settings, tuning } = await guessed(godot(EXPORTED, { "a.tscn": LEVEL("SPEED = 80.0") }), ["a.tscn"]);
    expect([settings.scene, tuning.walk_speed]).toEqual(["a.tscn", 5]);
  });

  test("a level in which the player differs is named", async () => {
    const files = godot(EXPORTED, { "a.tscn": LEVEL(""), "b.tscn": LEVEL("SPEED = 80.0") });
    const { settings } = await guessed(files, ["a.tscn", "b.tscn"]);
    expect(settings.scene).toBe("player.tscn");
    expect(settings.not_modelled).toEqual([expect.stringContaining("other numbers in b.tscn")]);
  });

  test("a number that a signal replaces is bound where it is sent from", async () => {
    const script = `${PLAIN.replace("velocity += get_gravity()", "velocity.y += pull")}
  var pull = 980
  func _ready(): Events.pull_changed.connect(_on_pull)
  func _on_pull(value): pull = value`;
    const sender = "extends Node\nvar strength = 640\nfunc _ready(): Events.pull_changed.emit(strength)\n";
    const { settings, tuning } = await guessed(godot(script, { "rules.gd": sender }));
    expect(settings.places).toEqual({ gravity: { file: "rules.gd", at: "strength" } });
    expect(tuning.gravity).toBe(40);
  });
});

describe("finding the player", () => {
  const ENEMY =
    "extends CharacterBody2D\nfunc _physics_process(delta):\n\tvelocity.y += 900 * delta\n\tvelocity.x = 30\n";

  test("passes over an enemy, and over a script that cannot be read", async () => {
    const found = await findPlayers(folderOf(godot(PLAIN, { "slime.gd": ENEMY, "jumper.gd": "var jump = (\n" })));
    expect(found.players).toEqual([{ script: "player.gd", scene: "player.tscn" }]);
    expect(found.notices).toEqual([expect.stringMatching(/jumper\.gd: line \d/)]);
  });

  test("gives both of two that are alike, or the one that is chosen", async () => {
    const folder = folderOf({ "cat.gd": PLAIN, "dog.gd": PLAIN });
    expect((await findPlayers(folder)).players).toEqual([{ script: "cat.gd" }, { script: "dog.gd" }]);
    expect((await findPlayers(folder, "./dog.gd")).players).toEqual([{ script: "dog.gd" }]);
  });

  test("says what it found where there is none", async () => {
    await expect(findPlayers(folderOf({ "slime.gd": ENEMY }))).rejects.toThrow("of 1 script (slime.gd), none sets");
    await expect(findPlayers(folderOf({ "notes.txt": "" }))).rejects.toThrow("there is no script");
  });
});
