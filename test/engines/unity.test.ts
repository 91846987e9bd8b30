import { expect, test } from "vitest";
import { exportTuning } from "../../src/formats/export/export.ts";
import { courseAt } from "./course.ts";
import { guide } from "./guides.ts";
import { driver, folderWith, need, rowsIn } from "./runtime.ts";

const course = courseAt(50);
const { tuning } = course;

test.for([
  ["the Input Manager", "ENABLE_LEGACY_INPUT_MANAGER"],
  ["the Input System", "ENABLE_INPUT_SYSTEM"],
  ["both", "ENABLE_LEGACY_INPUT_MANAGER;ENABLE_INPUT_SYSTEM"],
])("among stand-ins for Unity, the guide's character makes every move with %s on", ([, symbols], context) => {
  need(context, "mcs", "mono");
  const run = folderWith({
    "Player.cs": guide("unity", "csharp"),
    "Tuning.cs": exportTuning(tuning, "csharp", { mover: true, fileName: "Tuning.cs" }),
    "StandIns.cs": driver("UnityStandIns.cs"),
  });
  run("mcs", "-warnaserror", `-define:${symbols}`, "-out:game.exe", "-recurse:*.cs");
  const playing = (ticks) => rowsIn(run("mono", "game.exe", ...ticks.map((buttons) => buttons.join(" "))));
  const holding = (...buttons) => playing(Array(50).fill(buttons));
  expect(holding("left").at(-1)[2]).toBeCloseTo(-tuning.walk_speed, 4);
  expect(holding("right", "run").at(-1)[2]).toBeCloseTo(tuning.run_speed, 4);
  const apex = Math.max(...holding("jump").map(([, height]) => height));
  expect(Math.abs(apex - tuning.jump_apex_held)).toBeLessThan(0.01);
  expect(course.strayOf(playing(course.ticks))).toBeLessThan(0.01);
});
