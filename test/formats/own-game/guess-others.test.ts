import { expect, test } from "vitest";
import { numbersToPointAt, rebound } from "../../../src/formats/own-game/guess/pointing.ts";
import { guessed } from "./games.ts";

const PHASER = {
  "main.js": `
    new Phaser.Game({ physics: { default: "arcade", arcade: { gravity: { y: 600 } } }, scene: { create, update } });
    let hero, keys;
    function create() {
      hero = this.physics.add.sprite(10, 10, "hero");
      hero.body.setSize(12, 24);
      const bomb = this.physics.add.sprite(0, 0, "bomb");
      bomb.setMaxVelocity(20, 30);
    }
    function update() {
      if (keys.left.isDown) hero.setVelocityX(-150);
      else if (keys.right.isDown) hero.setVelocityX(150);
      else hero.setVelocityX(0);
      if (keys.up.isDown && hero.body.touching.down) hero.setVelocityY(-320);
    }`,
};

test("Phaser: numbers in calls, the same on both sides, and another body's left alone", async () => {
  const { moves, settings, tuning } = await guessed(PHASER);
  expect(moves).toEqual({ gravity: "gravity px/s²", jump_speed: "-jump_speed px/s", walk_speed: "walk_speed px/s" });
  expect(settings.places.walk_speed).toEqual({
    in: "update",
    at: ["hero.setVelocityX(@) (1 of 2)", "hero.setVelocityX(-@)"],
  });
  expect(tuning).toMatchObject({ gravity: 37.5, hitbox_w: 0.75, hitbox_h: 1.5, ground_accel_time: 0 });
});

test("TypeScript: another file's table, and a step that counts seconds", async () => {
  const { moves, tuning } = await guessed({
    "src/feel.ts": "export const FEEL = { fall: 1200, leap: 380, top: 140, gain: 900 } as const;\n",
    "src/player.ts": `
      import { FEEL } from "./feel.js";
      export class Player {
        x = 0; y = 0; vx = 0; vy = 0; grounded = false;
        update(dt: number, input: Input): void {
          if (input.left) this.vx -= FEEL.gain * dt;
          else if (input.right) this.vx += FEEL.gain * dt;
          else this.vx *= 0.8;
          this.vx = Math.max(-FEEL.top, Math.min(FEEL.top, this.vx));
          if (input.jump && this.grounded) this.vy = -FEEL.leap;
          this.vy += FEEL.fall * dt;
          this.x += this.vx * dt;
          this.y += this.vy * dt;
        }
      }`,
  });
  expect(moves).toEqual({
    gravity: "FEEL.fall px/s²",
    jump_speed: "FEEL.leap px/s",
    walk_speed: "FEEL.top px/s",
    acceleration: "FEEL.gain px/s²",
    friction: "1 - friction_factor of the gap a tick",
  });
  expect(tuning.walk_speed).toBe(8.75);
});

test("LÖVE: a jump in a key's handler, and a body that is moved outright", async () => {
  const { moves, settings } = await guessed({
    "main.lua": `
      function love.load()
        player = { x = 0, y = 0, speed = 200, y_velocity = 0, jump_height = -300, gravity = 500, width = 12, height = 14 }
      end
      function love.keypressed(key)
        if key == "space" and player.on_ground then player.y_velocity = player.jump_height end
      end
      function love.update(dt)
        if love.keyboard.isDown("d") then player.x = player.x + player.speed * dt
        elseif love.keyboard.isDown("a") then player.x = player.x - player.speed * dt end
        player.y = player.y + player.y_velocity * dt
        player.y_velocity = player.y_velocity + player.gravity * dt
      end`,
  });
  expect(moves).toEqual({
    gravity: "player.gravity px/s²",
    jump_speed: "-player.jump_height px/s",
    walk_speed: "player.speed px/s",
  });
  expect(settings).toMatchObject({ order: "gravity, jump, move", bindings: { body_width: "player.width px" } });
});

test("pygame: numbers for each tick, a settings module, and the clock's rate", async () => {
  const { moves, settings } = await guessed({
    "settings.py": "FPS = 30\nLEAP = 15\n",
    "hero.py": `
      import pygame
      from settings import *
      class Hero:
          def __init__(self):
              self.vel_y = 0
          def update(self):
              dx = 0
              dy = 0
              key = pygame.key.get_pressed()
              if key[pygame.K_SPACE] and self.in_air == False:
                  self.vel_y = -LEAP
              if key[pygame.K_LEFT]:
                  dx -= 5
              if key[pygame.K_RIGHT]:
                  dx += 5
              self.vel_y += 1
              if self.vel_y > 10:
                  self.vel_y = 10
              dy += self.vel_y
              self.rect.x += dx
              self.rect.y += dy`,
  });
  expect(moves).toEqual({
    gravity: "gravity px/tick²",
    jump_speed: "LEAP px/tick",
    max_fall: "max_fall px/tick",
    walk_speed: "walk_speed px/tick",
  });
  expect(settings).toMatchObject({ tick_rate: 30, order: "jump, gravity, move" });
  expect(settings.places.max_fall.at).toEqual(["self.vel_y = @", "self.vel_y > @"]);
});

test("pygame: a speed that settles against friction, and a jump that another script calls", async () => {
  const { moves, tuning } = await guessed({
    "player.py": `
      import pygame as pg
      PUSH, DRAG, PULL = 0.5, -0.125, 0.8
      class Player:
          def jump(self):
              self.vel.y = -12
          def update(self):
              self.acc = vec(0, PULL)
              keys = pg.key.get_pressed()
              if keys[pg.K_LEFT]:
                  self.acc.x = -PUSH
              if keys[pg.K_RIGHT]:
                  self.acc.x = PUSH
              self.acc.x += self.vel.x * DRAG
              self.vel += self.acc
              self.pos += self.vel`,
  });
  expect(moves).toMatchObject({ gravity: "PULL px/tick²", acceleration: "-DRAG of the gap a tick" });
  expect(tuning.walk_speed).toBe((4 * 60) / 16);
});

test("Arcade: up is positive, the engine has the gravity, and letting go ends the rise", async () => {
  const { moves, settings } = await guessed({
    "game.py": `
      import arcade
      PULL = 1.5
      class Game(arcade.Window):
          def setup(self):
              self.map = arcade.load_tilemap("one.json", scaling=0.5)
              self.engine = arcade.PhysicsEnginePlatformer(self.hero, gravity_constant=PULL)
          def on_key_press(self, key, modifiers):
              if key == arcade.key.UP and self.engine.can_jump():
                  self.hero.change_y = 9
              elif key == arcade.key.RIGHT:
                  self.hero.change_x = 2
          def on_key_release(self, key, modifiers):
              if key == arcade.key.RIGHT:
                  self.hero.change_x = 0
              elif key == arcade.key.UP:
                  self.hero.change_y = 0`,
  });
  expect(moves).toEqual({
    gravity: "PULL px/tick²",
    jump_speed: "jump_speed px/tick",
    jump_cut: "0 px/tick",
    walk_speed: "walk_speed px/tick",
  });
  expect(settings.tile_px).toBe(8);
});

test("Unity: units are tiles, and input is read in one function and used in another", async () => {
  const { moves, settings, notices } = await guessed({
    "Assets/Mover.cs": `
      using UnityEngine;
      public class Mover : MonoBehaviour {
        [SerializeField] private float pace = 8f, power = 12f, heavier = 2.5f;
        private float horizontal;
        private Rigidbody2D rb;
        void Awake() { rb.gravityScale = 3f; }
        void Update() {
          horizontal = Input.GetAxisRaw("Horizontal");
          if (Input.GetButtonDown("Jump") && IsGrounded()) rb.velocity = new Vector2(rb.velocity.x, power);
          if (Input.GetButtonUp("Jump") && rb.velocity.y > 0f) rb.velocity = new Vector2(rb.velocity.x, rb.velocity.y * 0.5f);
          if (rb.velocity.y < 0) rb.velocity += Vector2.up * Physics2D.gravity.y * (heavier - 1) * Time.deltaTime;
        }
        void FixedUpdate() { rb.velocity = new Vector2(horizontal * pace, rb.velocity.y); }
        bool IsGrounded() { return Physics2D.OverlapCircle(feet.position, 0.2f, mask); }
      }`,
  });
  expect(moves).toEqual({
    gravity: "9.81 * gravity_factor tiles/s²",
    jump_speed: "power tiles/s",
    jump_cut: "jump_cut kept",
    fall_gravity: "9.81 * gravity_factor + 9.81 * (heavier - 1) tiles/s²",
    walk_speed: "pace tiles/s",
  });
  expect(settings.tick_rate).toBe(50);
  expect(notices.join()).toContain("inspector");
});

test.each([
  ["Vector2.up * power, ForceMode2D.Impulse", "power tiles/s"],
  ["new Vector2(0, power)", "power / 50 tiles/s"],
])("Unity: AddForce(%s) is a jump", async (force, jump) => {
  const { moves } = await guessed({
    "Player.cs": `
      using UnityEngine;
      public class Player : MonoBehaviour {
        public float pace = 8f, power = 400f;
        Rigidbody2D rb;
        void Update() {
          if (Input.GetButtonDown("Jump") && IsGrounded()) rb.AddForce(${force});
          rb.velocity = new Vector2(Input.GetAxisRaw("Horizontal") * pace, rb.velocity.y);
        }
      }`.replace("400f", force.includes("Impulse") ? "9f" : "400f"),
  });
  expect(moves).toMatchObject({ jump_speed: jump, walk_speed: "pace tiles/s" });
});

test("Phaser: a limit below the walk speed is the top speed", async () => {
  const limited = PHASER["main.js"].replace("hero.body.setSize(12, 24);", "hero.setMaxVelocity(96, 900);");
  expect((await guessed({ "main.js": limited })).tuning.walk_speed).toBe(6);
});

test("a guess is changed by pointing at a number, or dropped", async () => {
  const guess = await guessed({ "main.js": `${PHASER["main.js"]}\n    const LATE = 0.15;` });
  const { text, numbers } = await numbersToPointAt(guess.folder, guess.settings);
  const at = (digits) => numbers.find(({ from, to }) => text.slice(from, to) === digits).from;

  const late = await rebound(guess.folder, guess, "coyote_time", at("0.15"));
  expect(late.settings.bindings.coyote_time).toBe("LATE s");
  const slow = await rebound(guess.folder, late, "walk_speed", at("20"));
  expect(slow.settings.places.walk_speed).toEqual({ in: "create", at: "bomb.setMaxVelocity(@, _)" });
  const none = await rebound(guess.folder, slow, "walk_speed", undefined);
  expect([none.unbound, none.reading, none.settings.places.walk_speed]).toEqual([["walk_speed"], undefined, undefined]);
});
