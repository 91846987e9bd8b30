import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { controlsOf } from "../../../src/formats/own-game/model/controls.ts";
import { evaluate, formulaText, parseFormula } from "../../../src/formats/own-game/model/formula.ts";
import { gameOf, tuningOf } from "../../../src/formats/own-game/model/game.ts";
import { numbersIn, snapshotOf } from "../../../src/formats/own-game/model/numbers.ts";
import { valuesFor } from "../../../src/formats/own-game/model/solve.ts";
import { readGame } from "../../../src/formats/own-game/reading/read-game.ts";
import { solve } from "../../../src/sim/index.ts";
import { applied, folderOf, godot, guessed, SCENE } from "./games.ts";

const NEEDED = { gravity: "G px/s²", jump_speed: "-JUMP px/s", walk_speed: "WALK px/s" };
const NUMBERS = "const G = 900\nconst JUMP = -300.0\nconst WALK = 120\n";

async function opened(files, bindings = {}, more = {}) {
  const folder = folderOf(files);
  const script = Object.keys(files).find((path) => !/\.(tscn|tres|godot)$/.test(path));
  const scene = "player.tscn" in files ? "player.tscn" : undefined;
  const clock = { engine: "other", tile_px: 16, tick_rate: 60, order: "gravity, jump, move" };
  const settings = { ...clock, script, scene, bindings: { ...NEEDED, ...bindings }, ...more };
  const reading = await readGame(settings, folder);
  const game = gameOf(settings, reading.numbers);
  return { folder, settings, reading, game, tuning: tuningOf(game).tuning };
}

describe("Apply", () => {
  test("a new held apex changes only the jump speed, and every other byte stays", async () => {
    const text = `\uFEFF# héllo 🐸\r\n${NUMBERS.replaceAll("\n", "  # note\r\n")}`;
    const { texts, tuning } = await applied(await opened({ "p.gd": text }), { jump_apex_held: 2.5 });
    expect(texts["p.gd"]).toBe(text.replace("-300.0", "-260.8"));
    expect(tuning.jump_apex_held).toBeCloseTo(2.5, 2);
  });

  test("a new gravity keeps the height, so the jump speed goes with it", async () => {
    const game = await opened({ "p.gd": NUMBERS });
    const { lines, tuning } = await applied(game, { gravity: 75 });
    expect(lines).toEqual(["const G = 1200", expect.stringMatching(/^const JUMP = -34\d\.\d$/)]);
    expect(tuning.jump_apex_held).toBeCloseTo(game.tuning.jump_apex_held, 2);
  });

  test("a formula is followed to the number that feeds it, and stays a formula", async () => {
    const script =
      "const G = 900\nconst HIGH = 48\nconst JUMP = -sqrt(2 * G * HIGH)\nconst WALK = 120\nconst GAIN = WALK * 6.0\n";
    const game = await opened({ "p.gd": script }, { acceleration: "GAIN px/s²" });
    expect((await applied(game, { jump_apex_held: 4 })).lines).toEqual([
      expect.stringMatching(/^const HIGH = 61\.\d$/),
    ]);
    expect((await applied(game, { ground_accel_time: 0.25 })).lines).toEqual(["const GAIN = WALK * 4.0"]);
    expect((await applied(game, { walk_speed: 10 })).lines).toEqual(["const WALK = 160"]);
  });

  test("one number that serves two roles moves both, and cannot be two things", async () => {
    const game = await opened({ "p.gd": NUMBERS }, { wall_jump_y: "-JUMP px/s" });
    expect((await applied(game, { jump_apex_held: 2 })).tuning.wall_jump_apex).toBeCloseTo(2, 2);
    expect(() => valuesFor(game.game, { jump_apex_held: 2, wall_jump_apex: 3 })).toThrow("move together");
  });

  test("a jump that outgrows the cap on its speed takes the cap along", async () => {
    const game = await opened({ "p.gd": `${NUMBERS}const CAP = 310\n` }, { max_rise: "CAP px/s" });
    const { lines, tuning } = await applied(game, { jump_apex_held: 6 });
    expect(lines).toHaveLength(2);
    expect(tuning.jump_apex_held).toBeCloseTo(6, 1);
  });

  test("each language's spelling is kept, and a whole number stays whole", async () => {
    const cSharp = "class P { float G = 900f; float JUMP = -300; int WALK = 120; bool twice = false; }";
    const game = await opened({ "P.cs": cSharp }, { air_jumps: "twice" });
    const { lines } = await applied(game, { jump_apex_held: 2.5, walk_speed: 7.77, air_jumps: 1 });
    expect(lines).toEqual(["class P { float G = 900f; float JUMP = -260.8f; int WALK = 124; bool twice = true; }"]);
    expect(() => valuesFor(game.game, { air_jumps: 2 })).toThrow("no value of twice makes air_jumps 2");
  });

  test("a scene's value is written in place of the script's default, and a resource's in its own file", async () => {
    const link = '[ext_resource type="Resource" path="res://feel.tres" id="2"]\n  [sub_';
    const files = godot("@export var WALK = 120\n@export var feel: Resource\nconst G = 900\n", {
      "player.tscn": SCENE.replace("[sub_", link).replace('("1")', '("1")\n  WALK = 80\n  feel = ExtResource("2")'),
      "feel.tres": '[gd_resource type="Resource" format=3]\n\n[resource]\nleap = -250.0\n',
    });
    const game = await opened(files, { jump_speed: "-feel.leap px/s", body_width: "$Shape.shape.size.x px" });
    const { lines, texts } = await applied(game, { walk_speed: 6, jump_apex_held: 2.5, hitbox_w: 0.5 });
    expect(lines.toSorted()).toEqual(["WALK = 96", "leap = -260.8", "size = Vector2(8, 20)"]);
    expect(texts["player.gd"]).toBe(files["player.gd"]);
  });

  test.each([
    ["config_version=5\r\n", "config_version=5\r\n\r\n[physics]\r\n\r\n2d/default_gravity=800.0\r\n"],
    ["[physics]\n\ncommon/x=1\n", "[physics]\n\n2d/default_gravity=800.0\ncommon/x=1\n"],
  ])("a default that Godot does not save gets its line: %j", async (before, after) => {
    const script = NUMBERS.replace(
      "const G = 900",
      'var G = ProjectSettings.get_setting("physics/2d/default_gravity")',
    );
    const { texts, tuning } = await applied(await opened(godot(script, { "project.godot": before })), { gravity: 50 });
    expect([texts["project.godot"], tuning.gravity]).toEqual([after, 50]);
  });

  test("both sides of a shape that was left at its default share one new line", async () => {
    const files = godot(NUMBERS, { "player.tscn": SCENE.replace("  size = Vector2(12, 20)\n", "") });
    const game = await opened(files, { body_width: "$Shape.shape.size.x px", body_height: "$Shape.shape.size.y px" });
    expect((await applied(game, { hitbox_w: 0.5, hitbox_h: 1 })).lines).toEqual(["size = Vector2(8, 16)"]);
  });

  test("a number that is written for each direction changes in each", async () => {
    const script = "func go():\n\tif left: v = -120\n\telif right: v = 120\n\telse: v = 0\n";
    const places = { pace: { in: "go", at: ["v = @ (1 of 2)", "v = -@"] } };
    const game = await opened({ "p.gd": NUMBERS + script }, { walk_speed: "pace px/s" }, { places });
    expect((await applied(game, { walk_speed: 5 })).lines).toEqual(["\tif left: v = -80", "\telif right: v = 80"]);
  });

  test("what no number expresses is refused by name", async () => {
    const { game } = await opened({ "p.gd": NUMBERS });
    expect(() => valuesFor(game, { coyote_time: 0.1 })).toThrow("coyote_time is not in your game");
  });

  test("any constant that the game expresses is read back as it was set, and step then peaks there", async () => {
    const game = await guessed(
      godot(`
        extends CharacterBody2D
        const LATE = 6.0 / 60.0
        var late = 0.0
        func _physics_process(delta):
          late = LATE if is_on_floor() else late - delta
          velocity.y = minf(velocity.y + (900 if velocity.y < 0 else 1400) * delta, 500)
          if Input.is_action_just_pressed("jump") and late > 0: velocity.y = -310
          if Input.is_action_just_released("jump") and velocity.y < 0: velocity.y *= 0.5
          var way = Input.get_axis("left", "right")
          velocity.x = move_toward(velocity.x, way * 130, (800 if is_on_floor() else 500) * delta)
          move_and_slide()`),
    );
    const keys = controlsOf(game.game).map(({ key }) => key);
    expect(keys).toEqual(expect.arrayContaining(["fall_gravity", "jump_apex_tap", "air_control", "coyote_time"]));
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...keys),
        fc.double({ min: 0.7, max: 1.4, noNaN: true }),
        async (key, factor) => {
          const wanted = game.tuning[key] * factor;
          const { tuning } = await applied(game, { [key]: wanted });
          expect(Math.abs(tuning[key] / wanted - 1)).toBeLessThanOrEqual(0.0011);
          expect(solve(tuning)).toMatchObject({
            apex_held: expect.closeTo(tuning.jump_apex_held, 5),
            apex_tap: expect.closeTo(tuning.jump_apex_tap, 5),
          });
        },
      ),
      { seed: 14, numRuns: 60 },
    );
  });
});

describe("a binding that no longer fits", () => {
  const refusal = (...given) =>
    opened(...given).then(
      () => "none",
      ({ message, place }) => `${place.key}: ${message}`,
    );

  test("names the nearest symbol", async () => {
    expect(
      await refusal(
        { "p.gd": `${NUMBERS.replace("JUMP", "JUMP_SPEED")}const LEAP = 1` },
        { jump_speed: "-JUMP_SPED px/s" },
      ),
    ).toBe('jump_speed: in p.gd: unknown name "JUMP_SPED"; did you mean "JUMP_SPEED"?');
  });

  test.each([
    [{ walk_speed: "WALK" }, "walk_speed must end with its unit: px/s, px/tick or tiles/s"],
    [{ walk_speed: "WALK * px/s" }, 'expected a name or a number after "WALK *"'],
    [{ jump_speed: "JUMP px/s" }, "cannot be -300, which JUMP comes to: give it the other sign"],
    [{ gravity: "G px/tick²" }, "check the unit of gravity"],
    [{ walk_speed: "loop px/s" }, "loop in p.gd is not a number"],
  ])("says what is wrong with %j", async (bindings, message) => {
    expect(await refusal({ "p.gd": `${NUMBERS}var loop = loop * 2\n` }, bindings)).toContain(message);
  });

  test("never moves to another number when the code around it changes", async () => {
    const withCode = (code, at) =>
      refusal(
        { "p.gd": `${NUMBERS}func go():\n${code}` },
        { jump_cut: "cut kept" },
        { places: { cut: { in: "go", at } } },
      );
    expect(await withCode("\tv.y *= 0.5\n\tv.y *= 0.9\n", "v.y *= @")).toContain('the count of "v.y *= @" is now 2');
    expect(await withCode("\tv.y /= 2\n", "v.y *= @")).toContain('did you mean "v.y /= @"?');
    expect(await withCode("\tv.y *= 0.5\n\tw *= 0.6\n", ["v.y *= @", "w *= @"])).toContain("make them the same");
  });
});

test("a snapshot holds the numbers whole", async () => {
  const { reading } = await opened(
    { "p.gd": "var G: int = 900\nconst JUMP = -G / 3.0\nconst WALK = 120\nvar twice = true\n" },
    { air_jumps: "twice" },
  );
  expect(numbersIn(JSON.parse(JSON.stringify(snapshotOf(reading.numbers))))).toEqual(reading.numbers);
});

test("a formula's text means what the formula does", () => {
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { depthSize: "small" },
      fc.constantFrom("a", "$Body/Shape.size.x", "physics/2d/g", "b#2", 3, -2),
      fc.tuple(fc.constantFrom("+", "-", "*", "/", "min"), tie("formula"), tie("formula")),
      fc.tuple(fc.constant("negative"), tie("formula")),
    ),
  }));
  const value = (each) => evaluate(each, (name) => name.length + 0.5) + 0;
  fc.assert(
    fc.property(formula, (each) => void expect(value(parseFormula(formulaText(each)))).toBe(value(each))),
    { seed: 14 },
  );
});
