import { expect, test } from "vitest";
import { solve } from "../../src/sim/index.ts";
import { applied, guessed } from "../formats/own-game/games.ts";
import { TILE_PX } from "./guides.ts";
import { driver, GODOT, inGodot, need } from "./runtime.ts";

// Scripts that Apply has written to, in the engine itself. Phaser's is in test/browser/engines.spec.ts.

const GRAVITY = "velocity.y += PULL * delta";
const JUMP = 'if Input.is_action_just_pressed("ui_accept") and is_on_floor(): velocity.y = LEAP';
const released = (then) => `if Input.is_action_just_released("ui_accept") and velocity.y < 0: ${then}`;
const styles = [
  [`if not is_on_floor(): ${GRAVITY}`, JUMP],
  [JUMP, released("velocity.y *= 0.4"), GRAVITY],
  [GRAVITY, JUMP, released("velocity.y = max(velocity.y, -90)")],
  [JUMP, 'velocity.y += PULL * (1.0 if Input.is_action_pressed("ui_accept") else 2.5) * delta'],
];

const script = (lines) => `extends KinematicBody2D
const PULL = 900.0
const LEAP = -300.0
var velocity = Vector2.ZERO

func _physics_process(delta):
\t${lines.join("\n\t")}
\tvelocity.x = Input.get_action_strength("ui_right") * 100
\tvelocity = move_and_slide(velocity, Vector2.UP)
`;

test("in Godot, an applied script peaks where step does, tapped and held, in each order", async (context) => {
  need(context, GODOT);
  const games = await Promise.all(
    styles.map(async (lines) =>
      applied(await guessed({ "player.gd": script(lines) }), { jump_apex_held: 4, gravity: 70 }),
    ),
  );
  const players = games.map(({ texts }, index) => [`player${index}.gd`, texts["player.gd"]]);
  const [tapped, held] = inGodot({ ...Object.fromEntries(players), "driver.gd": driver("jump.gd") });
  for (const [index, { tuning }] of games.entries()) {
    expect(Math.abs(held[index] / TILE_PX - 4), `held ${index}`).toBeLessThan(0.01);
    expect(Math.abs(tapped[index] / TILE_PX - solve(tuning).apex_tap), `tapped ${index}`).toBeLessThan(0.01);
  }
});
