import { expect, test } from "vitest";
import { exportTuning } from "../../src/formats/export/export.ts";
import { resolveTuning } from "../../src/sim/index.ts";
import { guide } from "./guides.ts";
import { driver, folderWith, need, rowsIn } from "./runtime.ts";

const tuning = resolveTuning({ tick_rate: 50 });

test.for([
  ["the Input Manager", "ENABLE_LEGACY_INPUT_MANAGER"],
  ["the Input System", "ENABLE_INPUT_SYSTEM"],
  ["both", "ENABLE_LEGACY_INPUT_MANAGER;ENABLE_INPUT_SYSTEM"],
])("among stand-ins for Unity, the guide's character walks, runs and jumps with %s on", ([, symbols], context) => {
  need(context, "mcs", "mono");
  const run = folderWith({
    "Player.cs": guide("unity", "csharp"),
    "Tuning.cs": exportTuning(tuning, "csharp", { mover: true, fileName: "Tuning.cs" }),
    "StandIns.cs": driver("UnityStandIns.cs"),
  });
  run("mcs", "-warnaserror", `-define:${symbols}`, "-out:game.exe", "-recurse:*.cs");
  const holding = (...buttons) => rowsIn(run("mono", "game.exe", ...buttons));
  expect(holding("left").at(-1)[0]).toBeCloseTo(-tuning.walk_speed, 4);
  expect(holding("right", "run").at(-1)[0]).toBeCloseTo(tuning.run_speed, 4);
  const apex = Math.max(...holding("jump").map(([, height]) => height));
  expect(Math.abs(apex - tuning.jump_apex_held)).toBeLessThan(0.01);
});
