import { describe, expect, test } from "vitest";
import { findPlayers } from "../../../src/formats/own-game/guess/find-game.ts";
import { applied, folderOf, godot, guessed, SCENE } from "./games.ts";

// The many ways in which people write the same controller.

const WALK = 'velocity.x = Input.get_axis("left", "right") * SPEED';
const JUMP = 'if Input.is_action_just_pressed("jump") and is_on_floor(): velocity.y = JUMP';

const controller = ({ fields = [], jump = [JUMP], walk = [WALK], more = [], tick = "_physics_process" }) =>
  [
    "extends CharacterBody2D",
    "const SPEED = 100.0",
    "const JUMP = -300.0",
    "const GRAVITY = 900.0",
    ...fields,
    `func ${tick}(delta):`,
    ...["velocity.y += GRAVITY * delta", ...jump, ...walk, "move_and_slide()"].map((line) => `  ${line}`),
    ...more,
    "",
  ].join("\n");

const PLAIN = { gravity: "GRAVITY px/s²", jump_speed: "-JUMP px/s", walk_speed: "SPEED px/s" };
const read = (parts, files = {}) => guessed(godot(controller(parts), files));

test.each([
  [
    "a press that is kept in a flag",
    {
      fields: ["var asked = false"],
      jump: [
        'if Input.is_action_just_pressed("jump"): asked = true',
        "if is_on_floor() and asked:",
        "  velocity.y = JUMP",
        "  asked = false",
      ],
    },
  ],
  [
    "a new press that is told by a flag",
    {
      fields: ["var jump_pressed = false"],
      jump: [
        'if not Input.is_action_pressed("jump"): jump_pressed = false',
        "elif is_on_floor() and not jump_pressed:",
        "  jump_pressed = true",
        "  velocity.y = JUMP",
      ],
    },
  ],
  [
    "a vector that is filled in by halves",
    { walk: ["var wish = Vector2.ZERO", 'wish.x = Input.get_axis("left", "right")', "velocity.x = wish.x * SPEED"] },
  ],
  [
    "a number that is called a velocity",
    { walk: ['var new_velocity = Input.get_axis("left", "right") * SPEED', "velocity.x = new_velocity"] },
  ],
  [
    "up as the button, beside a knockback that is named for a jump",
    { jump: [JUMP.replace('"jump"', '"up"')], more: ["func jump_back():", "  velocity.y = -90"] },
  ],
  [
    "a roll's timer, which is no coyote time",
    {
      fields: ["var roll_left = 0.0"],
      jump: [
        "roll_left -= delta",
        'if is_on_floor() and Input.is_action_just_pressed("x"): roll_left = 0.7',
        JUMP.replace(":", " and roll_left <= 0:"),
      ],
    },
  ],
])("%s", async (_, parts) => {
  const { moves, notices } = await read(parts);
  expect({ moves, notices }).toEqual({ moves: PLAIN, notices: [] });
});

describe("an air jump", () => {
  const inAir = (test, ...more) => [
    JUMP,
    `if Input.is_action_just_pressed("jump") and not is_on_floor() and ${test}:`,
    "  velocity.y = JUMP",
    ...more,
  ];

  test("by a flag that is flipped", async () => {
    const jump = inAir("again", "  again = !again", "if is_on_floor(): again = true");
    expect((await read({ fields: ["var again = false"], jump })).tuning.air_jumps).toBe(1);
  });

  test("behind a function that is named for the floor", async () => {
    const { tuning } = await read({
      fields: ["var double_jump = true"],
      jump: [
        'if Input.is_action_just_pressed("jump") and can_jump():',
        "  velocity.y = JUMP",
        "  if not is_on_floor(): double_jump = false",
        "if is_on_floor(): double_jump = true",
      ],
      more: ["func can_jump():", "  return is_on_floor() or double_jump"],
    });
    expect(tuning.air_jumps).toBe(1);
  });

  test("with a speed of its own, which only a scene switches on", async () => {
    const parts = {
      fields: ["@export var jumps_twice: bool", "var count = 0"],
      jump: [
        "if is_on_floor(): count = 0",
        'if Input.is_action_just_pressed("jump") and (count < 1 or (count < 2 and jumps_twice)):',
        "  if count < 1: velocity.y = JUMP",
        "  else: velocity.y = JUMP / 2",
        "  count += 1",
      ],
    };
    expect((await read(parts)).tuning.air_jumps).toBe(0);
    const scene = SCENE.replace('ExtResource("1")', "$&\n  jumps_twice = true");
    const { tuning } = await read(parts, { "player.tscn": scene });
    expect(tuning.air_jumps).toBe(1);
    expect(tuning.air_jump_apex / tuning.jump_apex_held).toBeCloseTo(0.26, 2);
  });

  test("whose count is kept elsewhere is said to be left out", async () => {
    const { tuning, settings } = await read({ jump: inAir("Wallet.spend()") });
    expect(tuning.air_jumps).toBe(0);
    expect(settings.not_modelled).toEqual([expect.stringContaining("seems to jump in the air")]);
  });
});

test.each([
  ["position.y += 1", true],
  ["set_collision_mask_value(2, false)", true],
  ["$StandingShape.disabled = true", false],
  ["$Camera.offset.x = 20", false],
])("down that does %s drops through a platform: %s", async (action, drops) => {
  const jump = [JUMP, `if Input.is_action_just_pressed("down") and is_on_floor(): ${action}`];
  expect((await read({ jump })).tuning.drop_through).toBe(drops);
});

test("a timer's length is the one that the script gives it", async () => {
  const { tuning } = await read(
    {
      fields: ["const FRAMES = 6.0", "@onready var coyote = $Coyote"],
      jump: ["if is_on_floor(): coyote.start()", JUMP.replace("is_on_floor()", "not coyote.is_stopped()")],
      more: ["func _ready():", "  coyote.wait_time = FRAMES / 60"],
    },
    { "player.tscn": `${SCENE}\n\n  [node name="Coyote" type="Timer" parent="."]` },
  );
  expect(tuning.coyote_time).toBe(0.1);
});

test("a force that closes the gap to a speed has that speed for its top", async () => {
  const walk = ['velocity.x += (Input.get_axis("left", "right") * SPEED - velocity.x) * GRIP * delta'];
  const { moves } = await read({ fields: ["const GRIP = 8.0"], walk });
  expect(moves).toMatchObject({ walk_speed: "SPEED px/s", acceleration: "GRIP of the gap a second" });
});

test.each([
  ["a jump whose button is not seen", { jump: ["if swipe == Way.NORTH: velocity.y = JUMP"] }, "by its name alone"],
  [
    "a fall that is faster once jump is let go",
    { jump: [JUMP, 'if not Input.is_action_pressed("jump"): velocity.y += 400 * delta'] },
    "depends on whether jump is held",
  ],
])("%s is read, with a word about it", async (_, parts, word) => {
  const { moves, notices, settings } = await read(parts);
  expect(moves).toMatchObject(PLAIN);
  expect(moves.fall_gravity).toBeUndefined();
  expect([...notices, ...(settings.not_modelled ?? [])].join()).toContain(word);
});

test("gravity for each frame, and a Godot 3 project, are warned of", async () => {
  const script = controller({ tick: "_process" }).replace(" * delta", " / 60");
  const { notices, settings } = await guessed({ "project.godot": "config_version=4\n", "player.gd": script });
  expect(settings.not_modelled).toEqual([expect.stringContaining("depends on the frame rate")]);
  expect(notices).toContainEqual(expect.stringContaining("for Godot 3"));
});

describe("scripts that share the work", () => {
  const withStates = (player, states) =>
    godot(player, {
      "player.tscn": [
        SCENE.replace(
          "[sub_resource",
          `${Object.keys(states)
            .map((name) => `[ext_resource type="Script" path="res://${name}.gd" id="${name}"]\n  `)
            .join("")}$&`,
        ),
        ...Object.keys(states).map(
          (name) => `[node name="${name}" type="Node" parent="."]\n  script = ExtResource("${name}")`,
        ),
      ].join("\n  "),
      ...Object.fromEntries(
        Object.entries(states).map(([name, lines]) => [
          `${name}.gd`,
          `extends Node\nfunc physics_update(delta):\n${lines.map((line) => `  ${line}\n`).join("")}`,
        ]),
      ),
    });
  const player = `
    extends CharacterBody2D
    const SPEED = 100.0
    const JUMP = -300.0
    const GRAVITY = 900.0
    const HEAVY = 1800.0
    func steer(rate, delta):
      velocity.x = move_toward(velocity.x, Input.get_axis("left", "right") * SPEED, rate * delta)
    func try_jump():
      if Input.is_action_just_pressed("jump"): velocity.y = JUMP`;

  test("states call the player's functions with numbers of their own, and each has its gravity", async () => {
    const guess = await guessed(
      withStates(player, {
        fall: ["player.velocity.y += player.HEAVY * delta", "player.steer(250, delta)", "player.move_and_slide()"],
        jump: ["player.velocity.y += player.GRAVITY * delta", "player.steer(250, delta)", "player.move_and_slide()"],
        run: ["player.steer(500, delta)", "player.try_jump()", "player.move_and_slide()"],
      }),
    );
    expect(guess.moves).toMatchObject({ ...PLAIN, fall_gravity: "HEAVY px/s²" });
    expect(guess.settings.order).toBe("gravity, jump, move");
    expect(guess.tuning).toMatchObject({ ground_accel_time: 0.2, air_control: 0.5, air_jumps: 0 });
    expect((await applied(guess, { ground_accel_time: 0.1, air_control: 0.25 })).lines).toEqual([
      "  player.steer(1000, delta)",
    ]);
  });

  test("two states of the air do not double the gravity", async () => {
    const air = ["player.velocity.y += player.GRAVITY * delta", "player.steer(500, delta)"];
    const run = ["player.steer(500, delta)", "player.try_jump()"];
    expect((await guessed(withStates(player, { air, airborne: air, run }))).moves).toMatchObject(PLAIN);
  });

  test("a base's function is given its arguments", async () => {
    const base = "extends CharacterBody2D\nfunc go(speed):\n  velocity.x = speed\n";
    const script = controller({ walk: ['go(Input.get_axis("left", "right") * SPEED)'] });
    const files = godot(script.replace("CharacterBody2D", '"res://actor.gd"'), { "actor.gd": base });
    expect((await guessed(files)).moves).toEqual(PLAIN);
  });

  test("pygame: a level moves the player by its direction times its speed", async () => {
    const { moves } = await guessed({
      "player.py": `
        import pygame
        class Player:
          def __init__(self):
            self.direction = pygame.math.Vector2(0, 0)
            self.speed = 6
            self.gravity = 0.8
            self.jump_speed = -12
          def update(self):
            keys = pygame.key.get_pressed()
            if keys[pygame.K_RIGHT]: self.direction.x = 1
            elif keys[pygame.K_LEFT]: self.direction.x = -1
            else: self.direction.x = 0
            if keys[pygame.K_SPACE] and self.on_ground: self.direction.y = self.jump_speed
          def fall(self):
            self.direction.y += self.gravity
            self.rect.y += self.direction.y`,
      "level.py": `
        class Level:
          def run(self):
            player = self.player.sprite
            player.update()
            player.rect.x += player.direction.x * player.speed
            player.fall()`,
    });
    expect(moves).toEqual({
      gravity: "gravity px/tick²",
      jump_speed: "-jump_speed px/tick",
      walk_speed: "speed px/tick",
    });
  });
});

test("a camera that follows the arrow keys is no player, and a table that is called is no fault", async () => {
  const camera =
    "function update()\n  self(1)\n  if love.keyboard.isDown('right') then x = x + speed end\nend\nspeed = 2\n";
  await expect(findPlayers(folderOf({ "camera.lua": camera }))).rejects.toThrow("no player was found");
});

test("a top-down game is said to be one", async () => {
  const jump = [
    'if Input.is_action_pressed("up"): velocity.y = -SPEED',
    'if Input.is_action_pressed("down"): velocity.y = SPEED',
  ];
  await expect(findPlayers(folderOf(godot(controller({ jump }))))).rejects.toThrow(/player\.gd.*top-down/);
});

test("a power-up that starts off is not what is played, and is told of", async () => {
  const jump = [
    JUMP.replace(": velocity.y = JUMP", ":"),
    "  if boosted: velocity.y = JUMP * 1.5",
    "  else: velocity.y = JUMP",
  ];
  const { moves, settings } = await read({
    fields: ["var boosted = false"],
    jump,
    more: ["func boost():", "  boosted = true"],
  });
  expect(moves).toEqual(PLAIN);
  expect(settings.not_modelled).toEqual([expect.stringContaining("JUMP * 1.5")]);
});

test("lighter gravity at the top of a jump is not taken for the whole jump's, and is told of", async () => {
  const pull = "if abs(velocity.y) < 40: velocity.y += GRAVITY * 0.5 * delta\n  else: velocity.y += GRAVITY * delta";
  const { moves, settings } = await guessed(godot(controller({}).replace("velocity.y += GRAVITY * delta", pull)));
  expect(moves).toEqual(PLAIN);
  expect(settings.not_modelled.join()).toContain("near the top of a jump");
});

test.each([
  [["velocity.x += push", "velocity.x = lerp(velocity.x, 0.0, 0.2)"], 80],
  [["velocity.x = lerp(velocity.x, 0.0, 0.2)", "velocity.x += push"], 100],
  [["velocity.x = velocity.x * 0.8 + push"], 100],
  [["velocity.x = (velocity.x + push) * 0.8"], 80],
])("the top speed of %j is %d", async (lines, top) => {
  const { tuning } = await read({ walk: ['var push = Input.get_axis("left", "right") * 20', ...lines] });
  expect(tuning.walk_speed).toBeCloseTo(top / 16);
});

test("gravity is found though the jump is not", async () => {
  const { moves, unbound } = await read({ jump: [JUMP.replace("= JUMP", "= Moon.leap()")] });
  expect([moves.gravity, unbound]).toEqual([PLAIN.gravity, ["jump_speed"]]);
});

test("a wall's normal is no button, though it is compared with left and right", async () => {
  const jump = [
    JUMP,
    "wall_normal = get_wall_normal()",
    'if is_on_wall_only() and Input.is_action_just_pressed("jump") and (wall_normal == Vector2.LEFT or wall_normal == Vector2.RIGHT):',
    "  velocity.x = wall_normal.x * KICK",
    "  velocity.y = JUMP",
  ];
  expect(
    (await read({ fields: ["const KICK = 150.0", "var wall_normal = Vector2.ZERO"], jump })).moves.wall_jump_x,
  ).toBe("KICK px/s");
});

test("a burst on a double tap is told of, and so is a button that changes the collision mask", async () => {
  const more = [
    "func _input(event):",
    '  if event.is_action_pressed("right") and taps == 1: burst(1)',
    '  if event.is_action_pressed("swap"): set_collision_mask_value(3, true)',
    "func burst(way):",
    "  velocity.x = way * SPEED * BURST",
  ];
  const { moves, settings } = await read({ fields: ["const BURST = 3.0", "var taps = 0"], more });
  expect(moves).toEqual(PLAIN);
  expect(settings.not_modelled).toEqual([expect.stringContaining("collides with"), expect.stringContaining("BURST")]);
});

test("an air jump that one state counts and another makes", async () => {
  const states = {
    idle: [
      "func update(delta):",
      "  if player.is_on_floor(): player.jumps_left = 2",
      `  player.${WALK.replace("SPEED", "player.SPEED")}`,
    ],
    jump: ["func enter():", "  player.velocity.y = player.JUMP", "  player.jumps_left -= 1"],
    fall: [
      "func update(delta):",
      '  if Input.is_action_just_pressed("jump") and player.jumps_left > 0: machine.go("jump")',
      "  elif stop_jump(): player.velocity.y *= 0.5",
      "  player.velocity.y += player.GRAVITY * delta",
    ],
  };
  const names = Object.keys(states);
  const scene = SCENE.replace(
    "[sub_resource",
    `${names.map((name) => `[ext_resource type="Script" path="res://${name}.gd" id="${name}"]\n`).join("")}$&`,
  );
  const nodes = names.map((name) => `\n[node name="${name}" type="Node" parent="."]\nscript = ExtResource("${name}")`);
  const { moves } = await guessed(
    godot(`${controller({ fields: ["var jumps_left = 0"] }).split("func")[0]}`, {
      "player.tscn": scene + nodes.join(""),
      ...Object.fromEntries(names.map((name) => [`${name}.gd`, ["extends Node", ...states[name], ""].join("\n")])),
    }),
  );
  expect(moves).toMatchObject({ air_jumps: "air_jumps_factor - 1", jump_cut: "jump_cut kept" });
});
