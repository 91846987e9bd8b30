import { transformWithOxc } from "vite";
import { expect, test } from "vitest";
import { exportTuning } from "../../src/formats/export/export.ts";
import { defaults } from "../../src/sim/index.ts";
import { driver, folderWith, GODOT, inGodot, need, rowsIn } from "./runtime.ts";
import { cases, compare, linesOf } from "./trace.ts";

const exported = ({ tuning, tilePx }, format, more = {}) =>
  exportTuning(tuning, format, { tilePx, mover: true, ...more });

/** Each case's export and its ticks. */
function filesFor(format, ending, optionsOf = (_index) => ({})) {
  return Object.fromEntries(
    cases.flatMap((one, index) => [
      [`case${index}.${ending}`, exported(one, format, optionsOf(index))],
      [`case${index}.txt`, linesOf(one)],
    ]),
  );
}

function expectSameAsStep(rows) {
  expect(rows).toHaveLength(cases.flatMap(({ traces }) => traces.flat()).length);
  for (const [index, one] of cases.entries()) {
    const { worst, damage } = compare(one, rows);
    expect(worst, `case ${index}`).toBeLessThan(1e-6);
    expect(damage.mover.join(), `case ${index}`).toBe(damage.step.join());
  }
}

test("the takes meet walls and ceilings, jump late and early, and land hard", () => {
  const count = (happens) => cases.flatMap(({ traces }) => traces.flatMap((trace) => trace.filter(happens))).length;
  const seen = {
    walls: count(({ wall, before }) => wall && before.vx !== 0),
    ceilings: count(({ ceiling }) => ceiling),
    turns: count(({ before, after }) => before.vx * after.vx < 0),
    coyote: count(({ jumped, before }) => jumped && !before.grounded),
    buffered: count(({ jumped }, tick, trace) => jumped && trace[tick - 1]?.buttons.jump),
    hurt: count(({ damage }) => damage > 2),
  };
  for (const [what, times] of Object.entries(seen)) expect(times, what).toBeGreaterThan(3);
});

test("the TypeScript mover moves as step does", async () => {
  const rows = [];
  for (const one of cases) {
    const { code } = await transformWithOxc(exported(one, "ts"), "tuning.ts");
    const { Mover } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    for (const trace of one.traces) {
      const mover = new Mover();
      for (const { buttons, before, wall, ceiling } of trace) {
        mover.step(buttons, before.grounded, before.y * (one.tilePx ?? 1));
        rows.push([mover.vx, mover.vy, mover.damage]);
        if (wall) mover.vx = 0;
        if (ceiling) mover.vy = 0;
      }
    }
  }
  expectSameAsStep(rows);
});

test("the Lua mover moves as step does, returned or as the global T", (context) => {
  need(context, "lua5.4");
  const files = filesFor("lua", "lua", (index) => ({ global: index % 3 === 0 }));
  const run = folderWith({ ...files, "driver.lua": driver("mover.lua") });
  expectSameAsStep(rowsIn(run("lua5.4", "driver.lua", cases.length)));
});

test("the GDScript mover moves as step does", (context) => {
  need(context, GODOT);
  expectSameAsStep(inGodot({ ...filesFor("gdscript", "gd"), "driver.gd": driver("mover.gd") }));
});

test("the C# mover moves as step does", (context) => {
  need(context, "mcs", "mono");
  const files = filesFor("csharp", "cs", (index) => ({ fileName: `case${index}.cs` }));
  const run = folderWith({ ...files, "Driver.cs": driver("Driver.cs") });
  run("mcs", "-warnaserror", "-out:driver.exe", "-recurse:*.cs");
  expectSameAsStep(rowsIn(run("mono", "driver.exe", cases.length)));
});

test("a C# export compiles whatever its file is called", (context) => {
  need(context, "mcs");
  const names = [
    "2nd try.cs",
    "class.cs",
    "mover.cs",
    "Math.cs",
    "gravity.cs",
    "héros */ }.cs",
    "跳.cs",
    "𠀀.cs",
    "ǰ.cs",
  ];
  const texts = names.map((fileName, index) => exportTuning(defaults, "csharp", { fileName, mover: index > 0 }));
  expect(
    texts
      .map((text) => /^public static class (.*)/m.exec(text)[1])
      .slice(0, 8)
      .join(" "),
  ).toBe("Tuning2ndTry Class MoverTuning MathTuning GravityTuning Héros 跳 Tuning");
  const run = folderWith(Object.fromEntries(texts.map((text, index) => [`${index}.cs`, text])));
  run("mcs", "-warnaserror", "-target:library", "-out:all.dll", "-recurse:*.cs");
});
