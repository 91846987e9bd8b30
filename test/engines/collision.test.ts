import { expect, test } from "vitest";
import { exportTuning } from "../../src/formats/export/export.ts";
import { defaults, resolveTuning } from "../../src/sim/index.ts";
import { courseAt } from "./course.ts";
import { guide, TILE_PX } from "./guides.ts";
import { driver, folderWith, GODOT, inGodot, need, rowsIn } from "./runtime.ts";

// Whole characters, on an engine's own collision. Phaser needs a browser, and is in test/browser/engines.spec.ts.

const missOf = (px, tiles) => Math.abs(px / TILE_PX - tiles);

/** With the changes that the guide gives for Godot 3. */
const godotPlayer = guide("godot", "gdscript")
  .replace("CharacterBody2D", "KinematicBody2D\nvar velocity")
  .replace("move_and_slide()", "move_and_slide(velocity, Vector2.UP)")
  .replace("move_and_collide(motion, true)", "move_and_collide(motion, true, true, true)");

test("the Godot guide's character reaches both apexes", (context) => {
  need(context, GODOT);
  const tuning = exportTuning(resolveTuning({ tick_rate: 60 }), "gdscript", { mover: true, tilePx: TILE_PX });
  const [[tapped], [held]] = inGodot({
    "player0.gd": godotPlayer,
    "tuning.gd": tuning,
    "driver.gd": driver("jump.gd"),
  });
  expect(missOf(tapped, 0.8)).toBeLessThan(0.01);
  expect(missOf(held, 1.6)).toBeLessThan(0.01);
});

test("the Godot guide's character dashes, air jumps, slides and wall jumps as step does", (context) => {
  need(context, GODOT);
  const { tuning, ticks, strayOf } = courseAt(60);
  const path = inGodot({
    "player.gd": godotPlayer,
    "tuning.gd": exportTuning(tuning, "gdscript", { mover: true, tilePx: TILE_PX }),
    "ticks.json": JSON.stringify(ticks),
    "driver.gd": driver("course.gd"),
  });
  expect(strayOf(path, TILE_PX)).toBeLessThan(0.05);
});

test("the LÖVE guide's character reaches the held apex", (context) => {
  need(context, "lua5.4");
  const run = folderWith({
    "main.lua": guide("lua", "lua"),
    "tuning.lua": exportTuning(defaults, "lua", { mover: true, tilePx: TILE_PX }),
    "driver.lua": `love = { keyboard = {}, graphics = {} }
      function love.keyboard.isDown(key) return key == "space" end
      function love.graphics.rectangle(_, _, top) print("= " .. top) end
      require("main")
      for _ = 1, 144 do love.draw() love.update(1 / 144) end`,
  });
  const tops = rowsIn(run("lua5.4", "driver.lua")).flat();
  expect(missOf(tops[0] - Math.min(...tops), 1.6)).toBeLessThan(1e-6);
});

test("the LÖVE guide's character dashes, air jumps, slides and wall jumps as step does", (context) => {
  need(context, "lua5.4");
  const { tuning, ticks, strayOf } = courseAt(60);
  const run = folderWith({
    "main.lua": guide("lua", "lua"),
    "tuning.lua": exportTuning(tuning, "lua", { mover: true, tilePx: TILE_PX }),
    "driver.lua": `love = { keyboard = {}, graphics = {} }
      local held, buttons = "", { space = "jump", x = "dash", lshift = "run" }
      function love.keyboard.isDown(key) return held:find(buttons[key] or key) ~= nil end
      function love.graphics.rectangle(_, x, y, w, h) print("= " .. x + w / 2 .. " " .. 400 - y - h) end
      require("main")
      for _, tick in ipairs(arg) do held = tick love.update(1 / 60) love.draw() end`,
  });
  const path = rowsIn(run("lua5.4", "driver.lua", ...ticks.map((buttons) => buttons.join(" "))));
  expect(strayOf(path, TILE_PX)).toBeLessThan(1e-6);
});

test.for([50, 60])("the course at %i Hz has each move, and its jump out of a dash is from the floor", (rate) => {
  expect(courseAt(rate).moves).toEqual(["dash", "jump", "air jump", "dash", "wall slide", "wall jump"]);
});
