import { describe, expect, test } from "vitest";
import { gameOf, tuningOf } from "../../../src/formats/own-game/model/game.ts";
import { withValues } from "../../../src/formats/own-game/model/numbers.ts";
import { readGame } from "../../../src/formats/own-game/reading/read-game.ts";
import { applied, folderOf, godot, guessed, SCENE } from "./games.ts";

// Numbers that a script works out: what they come to, and which part of them Apply moves.

const scriptOf = (fields, { jump = "JUMP", pull = "GRAVITY" } = {}) =>
  [
    "extends CharacterBody2D",
    ...fields,
    "func _physics_process(delta):",
    `  velocity.y += ${pull} * delta`,
    `  if Input.is_action_just_pressed("jump") and is_on_floor(): velocity.y = ${jump}`,
    '  velocity.x = Input.get_axis("left", "right") * SPEED',
    "  move_and_slide()",
    "",
  ].join("\n");
const read = (fields, parts, files) => guessed(godot(scriptOf(fields, parts), files));
const [SPEED, GRAVITY, JUMP] = ["const SPEED = 100.0", "const GRAVITY = 900.0", "const JUMP = -300.0"];

describe("a jump that is given by its height and its times", () => {
  const timed = () =>
    read(
      [
        SPEED,
        "var to_peak = 0.4",
        "var height = 64.0",
        "var to_land = 0.3",
        "var JUMP = -2.0 / to_peak * height",
        "var rising = 2.0 * height / (to_peak * to_peak)",
        "var falling = 2.0 * height / (to_land * to_land)",
      ],
      { pull: "(rising if velocity.y < 0 else falling)" },
    );

  test("gets its apex from the height, and its gravity from the times", async () => {
    const higher = await applied(await timed(), { jump_apex_held: 5 });
    expect(higher.lines).toEqual([expect.stringMatching(/^var height = 7\d/)]);
    expect(higher.tuning.jump_apex_held).toBeCloseTo(5, 2);
    const heavier = await applied(await timed(), { gravity: 70 });
    expect(heavier.lines.map((line) => line.split(" ")[1])).toEqual(["to_peak", "to_land"]);
    expect(heavier.tuning.gravity).toBeCloseTo(70, 0);
  });

  test("is refused with no height at all", async () => {
    const { settings, game } = await timed();
    const flat = gameOf(settings, withValues(game.numbers, new Map([["height", 0]])));
    expect(() => tuningOf(flat)).toThrow(/comes to 0/);
  });
});

test.each([
  ["in a constant", ["var JUMP = -sqrt(2 * GRAVITY * HEIGHT)"], undefined],
  ["in the jump itself", [], { jump: "-sqrt(2 * GRAVITY * HEIGHT)" }],
])("the 2 of a law stays as it is, %s", async (_, fields, parts) => {
  const sizes = ["const TILE = 16", "const GRAVITY = 60 * TILE", "const HEIGHT = 2 * TILE"];
  const { lines } = await applied(await read([SPEED, ...sizes, ...fields], parts), { jump_apex_held: 4 });
  expect(lines).toEqual([expect.stringMatching(/^const HEIGHT = 3\.\d+ \* TILE/)]);
});

describe("whole numbers", () => {
  test.each([
    ["const A = 250", "A / 4", 62],
    ["const A = 250.0", "A / 4", 62.5],
    ["const A: float = 250", "A / 4", 62.5],
    ["const A = 250", "float(A) / 4", 62.5],
    ["const A = 250", "(A as float) / 4", 62.5],
    ["const A = 50 * 5", "A * (1 / 2 + 1)", 250],
  ])("with %s, %s is %d", async (field, formula, speed) => {
    const { tuning } = await read([field, `const SPEED = ${formula}`, GRAVITY, JUMP]);
    expect(tuning.walk_speed).toBe(speed / 16);
  });

  test("stay whole in a division, whose meaning a fraction would change", async () => {
    const guess = await read(["const A = 250", "const SPEED = A / 4", GRAVITY, JUMP]);
    const { lines, tuning } = await applied(guess, { walk_speed: 5.03 });
    expect(lines).toEqual([expect.stringMatching(/^const SPEED = A \/ 3$|^const A = 32\d$/)]);
    expect(tuning.walk_speed).toBeCloseTo(5.03, 0);
  });

  test("stay whole in a scene, where := has made them so", async () => {
    const scene = SCENE.replace('script = ExtResource("1")', "$&\n  SPEED = 90");
    const guess = await read(["@export var SPEED := 100", GRAVITY, JUMP], undefined, { "player.tscn": scene });
    expect((await applied(guess, { walk_speed: 3.3 })).lines).toEqual(["SPEED = 53"]);
  });

  const pygame = (gravity) => ({
    "game.py": `
      import pygame
      class Player:
          def update(self):
              dy = 0
              keys = pygame.key.get_pressed()
              if keys[pygame.K_SPACE] and self.on_ground:
                  self.vel_y = -15
              if keys[pygame.K_RIGHT]:
                  self.rect.x += 5
              self.vel_y += ${gravity}
              dy += self.vel_y
              self.rect.y += dy`,
  });

  test("stay whole where they move a Rect, and a fraction there is pointed out", async () => {
    const guess = await guessed(pygame(1));
    expect(guess.settings.not_modelled).toBeUndefined();
    expect((await applied(guess, { walk_speed: 10 })).lines).toEqual(["            self.rect.x += 3"]);
    expect((await guessed(pygame(0.8))).settings.not_modelled).toEqual([expect.stringContaining("whole pixels")]);
  });
});

test("a change that _ready makes counts, on top of the scene's value", async () => {
  const scene = SCENE.replace('script = ExtResource("1")', "$&\n  SPEED = 7.0");
  const fields = ["const TILE = 16", "@export var SPEED = 5.0", GRAVITY, JUMP, "func _ready():", "  SPEED *= TILE"];
  const guess = await read(fields, undefined, { "player.tscn": scene });
  expect(guess.tuning.walk_speed).toBe(7);
  expect((await applied(guess, { walk_speed: 9 })).lines).toEqual(["SPEED = 9.0"]);
});

test("a vector that is never written is two numbers", async () => {
  const { moves } = await read([SPEED, GRAVITY, "const LEAP = Vector2(0, -300)"], { jump: "LEAP.y" });
  expect(moves.jump_speed).toBe("-LEAP.y px/s");
});

test("a number in a call is not taken for the same call on another body", async () => {
  const main = (jump) => `
    new Phaser.Game({ physics: { arcade: { gravity: { y: 600 } } } });
    function update() {
      if (keys.right.isDown) hero.setVelocityX(150);
      if (keys.up.isDown && hero.body.touching.down) ${jump}
    }`;
  const { settings } = await guessed({ "main.js": main("hero.setVelocityY(-320);") });
  const later = folderOf({ "main.js": main("hero.setVelocityY(-JUMP);\nfrog.setVelocityY(-350);") });
  await expect(readGame(settings, later)).rejects.toThrow('unknown code "hero.setVelocityY(-@)"');
});
