import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { transformWithOxc } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { hasValidChecksum } from "../../../src/formats/export/checksum.ts";
import { speeds } from "../../../src/formats/export/contents.ts";
import { exportTuning, formats } from "../../../src/formats/export/export.ts";
import { readTuningFile } from "../../../src/formats/tuning-files/read.ts";
import { defaults, parseRoom, resolveTuning, solve, start, step } from "../../../src/sim/index.ts";
import { constants, keys } from "../../../src/sim/tuning/constants.ts";
import { anyTuning } from "./any-tuning.ts";

/** The exported module, as a game's bundler would run it. */
async function load(tuning, tilePx?) {
  const { code } = await transformWithOxc(exportTuning(tuning, "ts", { tilePx }), "tuning.ts");
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

test("a game compiles under strict with any export, whatever the preset and the ramp", () => {
  const folder = mkdtempSync(join(tmpdir(), "apexbook-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const game = `export const isHarsh = tuning.fall_preset === "prince" && tuning.jump_ramp_from !== "auto";
    export const worst: number = fallDamage(derived.fall_tiers[0]?.seconds ?? 0) + (tuning.fall_tiers[0]?.tiles ?? 0);`;
  const exports = {
    "plain.ts": exportTuning(defaults, "ts"),
    "pixels.ts": exportTuning(resolveTuning({ fall_preset: "prince" }), "ts", { tilePx: 16, mover: true }),
    "none.ts": exportTuning(resolveTuning({ fall_preset: "none", jump_ramp_from: 0.25 }), "ts", { tilePx: 8 }),
  };
  for (const [name, text] of Object.entries(exports)) writeFileSync(join(folder, name), text + game);

  const flags = ["--noEmit", "--strict", "--noUncheckedIndexedAccess", "--noUnusedLocals", "--lib", "es2015"];
  const tsc = [resolve("node_modules/typescript/bin/tsc"), ...flags, ...Object.keys(exports)];
  expect(spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});

test("the export has no imports, and gives each constant its meaning and unit", () => {
  const text = exportTuning(defaults, "ts");
  expect(text).not.toMatch(/\b(import|require)\b/);
  expect(text).toContain("/** Downward acceleration (tiles/s²) */\n  gravity: 50,");
  for (const key of keys) expect(text).toContain(`/** ${constants[key].meaning}`);
});

test("the TypeScript and the JSON hold the same numbers, which are the solver's", async () => {
  const tuning = resolveTuning({ gravity: 61.5, fall_preset: "prince" });
  const module = await load(tuning, 24);
  const { derived, pixels, ...json } = JSON.parse(exportTuning(tuning, "json", { tilePx: 24 }));
  expect({ tuning: module.tuning, derived: module.derived, pixels: module.pixels }).toEqual({
    tuning,
    derived,
    pixels,
  });
  expect(json.tuning).toEqual(tuning);
  const { launch_speed, ramp_fraction, fall_tiers } = solve(tuning);
  expect(derived).toMatchObject({ launch_speed, ramp_fraction, fall_tiers: fall_tiers.toReversed() });
});

test("pixels scale lengths, speeds and accelerations, and leave times and counts alone", async () => {
  const { tuning, pixels } = await load(defaults, 24);
  expect(tuning).toEqual(defaults);
  expect(pixels).toMatchObject({ hitbox_w: 14.4, walk_speed: 132, gravity: 1200, coyote_time: 0.08, hp: 4 });
  expect(pixels.fall_tiers.map((tier) => tier.pixels)).toEqual([576, 384, 192]);
  expect((await load(defaults)).pixels).toBeUndefined();
});

test("the moves' lengths and speeds are in pixels too, and a length that is auto stays auto", async () => {
  const { derived, pixels } = await load(resolveTuning({ wall_jump_apex: 2, air_jumps: 2 }), 16);
  expect(pixels).toMatchObject({ air_jump_apex: "auto", dash_exit_speed: "auto", wall_jump_apex: 32, air_jumps: 2 });
  expect(pixels).toMatchObject({ dash_distance: 72, dash_time: 0.15, dash_speed: 480, spring_apex: 80 });
  for (const key of speeds) expect(pixels[key], key).toBeCloseTo(derived[key] * 16, 9);
});

test.each(formats)("a %s export holds every constant and solved speed, in tiles and in pixels", (format) => {
  const tuning = resolveTuning({ air_jump_apex: 1, wall_jump_apex: 2, dash_distance: 3 });
  const bare = (text) => text.toLowerCase().replaceAll("_", "");
  const text = bare(exportTuning(tuning, format, { tilePx: 16 }));
  const valuesOf = (key) =>
    [...text.matchAll(RegExp(`\\b${bare(key)}"?(?::| =) (\\S+?)[,;\\s]`, "g"))].map(([, is]) => is);
  expect(text).not.toMatch(/\b(nan|undefined)\b/);
  for (const key of keys) expect(valuesOf(key).length, key).toBeGreaterThanOrEqual(2);
  for (const key of speeds) {
    const speed = solve(tuning)[key];
    expect(valuesOf(key).map(Number), key).toEqual([speed, expect.closeTo(speed * 16, 9)]);
  }
  expect(valuesOf("dash_exit_speed")).toEqual(Array(2).fill({ lua: "nil", csharp: "null" }[format] ?? '"auto"'));
});

test.each([30, 60, 120, 240])(
  "a game that follows the header's order meets both apexes at %i Hz",
  async (tick_rate) => {
    const { tuning, derived } = await load(resolveTuning({ tick_rate }));
    const apex = (heldTicks) => {
      const dt = 1 / tuning.tick_rate;
      let [y, vy] = [0, -derived.launch_speed];
      for (let n = 0; ; n++) {
        const isLight = n < heldTicks && n * dt < tuning.jump_hold_time;
        const ramp = derived.ramp_fraction + ((1 - derived.ramp_fraction) * n * dt) / tuning.jump_hold_time;
        vy += (isLight ? ramp : 1) * tuning.gravity * dt;
        if (vy >= 0) return -y;
        y += vy * dt;
      }
    };
    expect(apex(1)).toBeCloseTo(0.8, 6);
    expect(apex(Infinity)).toBeCloseTo(1.6, 6);
  },
);

test.each([
  {},
  { fall_preset: "prince", tick_rate: 30 },
  { fall_preset: "none" },
  { fall_tier_epsilon: 0, gravity: 33, terminal_velocity: 40 },
  {
    fall_tiers: [
      { tiles: 3.01, damage: 3 },
      { tiles: 5.03, damage: 1 },
    ],
  },
])("fallDamage charges what step does, in every pit and on every tick of the way down, with %j", async (changes) => {
  const tuning = resolveTuning({ ...changes, hp: 999 });
  const { fallDamage, derived } = await load(tuning);
  for (let depth = 1; depth <= 26; depth++) {
    const sim = start(parseRoom(`P\n${".\n".repeat(depth)}#`), tuning);
    const landing = () => sim.events.find(({ type }) => type === "land");
    let before = { ...sim.body };
    for (; !landing(); step(sim, {})) {
      before = { ...sim.body };
      if (sim.tick < derived.fall_heights.length) expect(before.y - 1).toBeCloseTo(derived.fall_heights[sim.tick], 9);
    }
    // The landing tick counts only for the part that was used.
    const speed = Math.min(before.vy + tuning.gravity / tuning.tick_rate, tuning.terminal_velocity);
    const seconds = before.fallTime + (sim.body.y - before.y) / speed;
    expect(fallDamage(seconds), `${depth} tiles`).toBe(landing().damage);
  }
});

test.each([
  ["ts", {}],
  ["ts", { mover: true }],
  ["json", {}],
  ["lua", {}],
  ["lua", { mover: true, global: true }],
])("a %s export with %j opens as exactly the tuning that it was made from", (format, options) => {
  fc.assert(
    fc.property(anyTuning, fc.constantFrom(undefined, 16, 0.1), (tuning, tilePx) => {
      const text = exportTuning(tuning, format, { ...options, tilePx });
      const opened = readTuningFile(`tuning.${format}`, text);
      expect(opened).toMatchObject({ tuning, unused: [] });
      expect(exportTuning(opened.tuning, format, { ...options, tilePx })).toBe(text);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each(formats)("the order in which constants were set changes no byte of a %s export", (format) => {
  const [a, b] = [resolveTuning({ hp: 5, gravity: 60 }), resolveTuning({ gravity: 60, hp: 5 })];
  expect(exportTuning(a, format)).toBe(exportTuning(b, format));
});

test.each(formats)("a %s checksum survives git and editors, but not an edit", (format) => {
  const text = exportTuning(defaults, format);
  for (const saved of [text, text.replaceAll("\n", "\r\n"), `\uFEFF${text}`, text.trimEnd()]) {
    expect(hasValidChecksum(saved)).toBe(true);
  }
  for (const edited of [text.replace("5.5", "5.6"), `${text}// mine\n`, ""])
    expect(hasValidChecksum(edited)).toBe(false);
});

test.each(["ts", "json"])("a version 1 %s export still opens, and may still be replaced", (format) => {
  const text = readFileSync(`test/fixtures/v1/tuning.${format}`, "utf8");
  const tuning = resolveTuning({
    gravity: 62.5,
    jump_apex_held: 1.75,
    jump_ramp_from: 0.189146,
    fall_preset: "prince",
  });
  expect(readTuningFile(`tuning.${format}`, text)).toMatchObject({ tuning, unused: [] });
  expect(hasValidChecksum(text)).toBe(true);
});
