import { transformWithOxc } from "vite";
import { expect, test } from "vitest";
import { exportTuning } from "../../src/formats/export/export.ts";
import { defaults } from "../../src/sim/index.ts";
import { driver, folderWith, GODOT, inGodot, need, rowsIn } from "./runtime.ts";
import { cases, compare, linesOf, ticksOf } from "./trace.ts";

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
  const unread = rows.values();
  for (const [index, one] of cases.entries()) {
    const { worst, mismatch } = compare(one, unread);
    expect(mismatch, `case ${index}`).toBeUndefined();
    expect(worst, `case ${index}`).toBeLessThan(1e-6);
  }
}

function expectEachToHappen(happenings) {
  const traces = cases.flatMap(({ traces }) => traces);
  for (const [what, happens] of Object.entries(happenings)) {
    expect(traces.flatMap((trace) => trace.filter(happens)).length, what).toBeGreaterThan(3);
  }
}

test("the takes meet walls and ceilings, jump late and early, and land hard", () => {
  expectEachToHappen({
    walls: ({ wall, before }) => wall && before.vx !== 0,
    ceilings: ({ ceiling }) => ceiling,
    turns: ({ before, after }) => before.vx * after.vx < 0,
    coyote: ({ jumped, before }) => jumped === "floor" && !before.grounded,
    buffered: ({ jumped }, tick, trace) => jumped && trace[tick - 1]?.buttons.jump,
    hurt: ({ damage }) => damage > 2,
  });
});

test("the takes jump in the air, slide, jump off walls, dash every way and hit springs", () => {
  const nearest = (gaps) => Math.min(...gaps.map((gap) => gap ?? Infinity));
  const isDashing = ({ state }) => state === "dash";
  const ways = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => `${x},${y}`)).filter((way) => way !== "0,0");
  const dashes = (way) => (one) => one.dashed && `${Math.sign(one.after.vx)},${Math.sign(one.after.vy)}` === way;
  expectEachToHappen({
    "air jump": ({ jumped }) => jumped === "air",
    boost: ({ jumped, before, after }) => jumped === "air" && Math.abs(after.vx) > 2 * Math.abs(before.vx) + 10,
    slide: ({ after }) => after.state === "wall_slide" && after.vy > 0,
    cling: ({ after }) => after.state === "wall_slide" && after.vy === 0,
    "slide on arriving": ({ after, gaps }) => after.state === "wall_slide" && nearest(gaps) > 0.01,
    "wall jump to the left": ({ jumped, after }) => jumped === "wall" && after.vx < 0,
    "wall jump to the right": ({ jumped, after }) => jumped === "wall" && after.vx > 0,
    "wall jump from a distance": ({ jumped, gaps }) => jumped === "wall" && nearest(gaps) > 0.05,
    "wall jump in coyote time": ({ jumped, gaps }) => jumped === "wall" && nearest(gaps) > 1.5,
    ...Object.fromEntries(ways.map((way) => [`dash ${way}`, dashes(way)])),
    "dash into a wall": ({ before, after, wall }) => isDashing(after) && wall && before.vx !== 0,
    "dash into a ceiling": ({ before, after, ceiling }) => isDashing(after) && ceiling && before.vy < 0,
    "dash off an edge": ({ before, after, floor }) => isDashing(after) && before.grounded && !floor && after.vy === 0,
    spring: ({ spring }) => spring?.apex === null,
    "spring with a height of its own": ({ spring }) => spring?.apex,
    "dash into a spring": ({ spring, before }) => spring && isDashing(before),
  });
});

test("the TypeScript mover moves as step does", async () => {
  const rows = [];
  for (const one of cases) {
    const { code } = await transformWithOxc(exported(one, "ts"), "tuning.ts");
    const { Mover } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    let mover = new Mover();
    for (const { fresh, buttons, grounded, y, hasContacts, gapLeft, gapRight, ...met } of ticksOf(one)) {
      if (fresh) mover = new Mover();
      if (hasContacts) mover.step(buttons, grounded, y, { gapLeft, gapRight });
      else mover.step(buttons, grounded, y);
      rows.push([mover.vx, mover.vy, mover.damage, mover.facing, mover.sliding, mover.dashing].map(Number));
      if (met.wall) mover.vx = 0;
      if (met.ceiling) mover.vy = 0;
      if (met.spring) mover.bounce(met.apex ?? undefined);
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
  const drivers = cases.map((_, index) => [
    `Driver${index}.cs`,
    driver("Driver.cs").replaceAll("Case0", `Case${index}`),
  ]);
  const main = `static class Program { static void Main() { ${cases.map((_, index) => `Case${index}Driver.Run("case${index}.txt");`).join(" ")} } }`;
  const run = folderWith({ ...files, ...Object.fromEntries(drivers), "Program.cs": main });
  run("mcs", "-warnaserror", "-out:driver.exe", "-recurse:*.cs");
  expectSameAsStep(rowsIn(run("mono", "driver.exe")));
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
