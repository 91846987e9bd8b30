import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { controllerCell } from "../../../src/cells/edits/plain-tuning.ts";
import { numbersFor } from "../../../src/formats/controllers/convert.ts";
import { engines } from "../../../src/formats/controllers/engines.ts";
import { readNumbers, readSetup } from "../../../src/formats/controllers/form.ts";
import { shortfalls } from "../../../src/formats/controllers/shortfalls.ts";
import { defaults, solve } from "../../../src/sim/index.ts";
import { setupOf, tuningOf } from "../../engines/controllers.ts";
import { seeded } from "../../sim/arbitraries.ts";
import { flat, play } from "../../sim/play.ts";

const numbers = { gravity: 980, jump: 300, walk: 160, maxFall: undefined };
const apexPx = (engine, changes = {}) => solve(tuningOf(setupOf(engine), { ...numbers, ...changes })).apex_held * 16;

test("the same numbers jump higher in Godot's template, which skips gravity on the launch tick", () => {
  expect(apexPx(engines.godot)).toBeCloseTo(48.45, 2);
  expect(apexPx(engines.perSecond)).toBeCloseTo(43.45, 2);
});

test("Phaser's maximum velocity caps the rise too, and another engine's does not", () => {
  expect(apexPx(engines.phaser, { maxFall: 200 })).toBeCloseTo(apexPx(engines.godot, { jump: 200 }), 5);
  expect(apexPx(engines.perSecond, { maxFall: 200 })).toBeCloseTo(43.45, 2);
});

test("a velocity-first controller and its tuning are in the same place on every tick, however short the press", () => {
  const tuning = tuningOf(
    { engine: engines.perTick, tilePx: 8, tickRate: 30 },
    { gravity: 0.4, jump: 4.1, walk: 1, maxFall: 2 },
  );
  const { trail } = play(flat, tuning).hold("right jump").hold("left", 5).hold("", 4).hold("right run", 9);
  let [x, y, vy] = [40.5 * 8, 8, -4.1];
  for (const [tick, across] of [1, ...Array(5).fill(-1), ...Array(4).fill(0), ...Array(9).fill(1)].entries()) {
    vy = Math.min(vy + 0.4, 2);
    [x, y] = [x + across, y + vy];
    expect(Math.hypot(trail[tick].x * 8 - x, trail[tick].y * 8 - y)).toBeLessThan(1e-5);
  }
});

describe.each(Object.values(engines))("$title", (engine) => {
  test("gets its own numbers back from their tuning, and lacks nothing of it", () => {
    const share = fc.integer({ min: 70, max: 130 });
    fc.assert(
      fc.property(share, share, fc.integer({ min: 50, max: 75 }), fc.boolean(), (heavy, strong, tickRate, isCapped) => {
        const scaled = (value, percent) => Number(((value * percent) / 100).toPrecision(4));
        const { gravity, jump, walk } = engine.example;
        const typed = {
          gravity: scaled(gravity, heavy),
          jump: scaled(jump, strong),
          walk,
          maxFall: isCapped ? 2 * jump : undefined,
        };
        const setup = { engine, tilePx: 24, tickRate };
        const tuning = tuningOf(setup, typed);
        expect(numbersFor(setup, tuning)).toEqual(typed);
        expect([...shortfalls(setup, tuning), ...solve(tuning).warnings]).toEqual([]);
      }),
      seeded(15),
    );
  });
});

test("what a controller cannot do of a tuning is said", () => {
  expect(shortfalls(setupOf(engines.phaser), { ...defaults, terminal_velocity: 10, fall_gravity: 2 })).toEqual([
    "It has one height of jump: a tap rises 25.6 px too, not 12.8 px.",
    "Its gravity never changes, so a jump does not float while it is held or come down any harder than it went up.",
    expect.stringMatching(/caps the rise too.* falls of 195\.\d px\/s, not 160 px\/s/),
    "It starts, stops and turns at once, on the ground and in the air.",
    "It has no run button, coyote time, jump buffer, corner correction, ledge grab, ropes or fall damage.",
  ]);
});

test("a controller is said to lack the air jump, the wall moves and the dash", () => {
  const setup = setupOf(engines.godot);
  const moves = { air_jumps: 1, wall_slide: true, wall_jump: true, dash_count: 1 };
  expect(shortfalls(setup, { ...tuningOf(setup, numbers), ...moves })).toEqual([
    "It has no air jump, wall slide, wall jump or dash.",
  ]);
});

describe("typing a controller in", () => {
  const clean = { tilePx: "16", tickRate: "60", gravity: "980.5", jump: "400", walk: "300", maxFall: "" };
  const cellOf = (typed) => controllerCell(readSetup(engines.godot, typed), readNumbers(engines.godot, typed));

  test("a sign, a decimal comma and spaces make no difference", () => {
    expect(cellOf({ ...clean, gravity: " 980,5 ", jump: "-400.0", maxFall: " " })).toEqual(cellOf(clean));
  });

  test.each([
    ["gravity", "heavy", "Gravity must be a number other than 0"],
    ["gravity", "9.8", "Gravity is too low for a tile of 16 px: gravity must be a number from 2 to 1000 tiles/s²"],
    ["jump", "", "JUMP_VELOCITY must be a number other than 0"],
    ["jump", "1e300", "JUMP_VELOCITY is too high"],
    ["jump", "4.5", "JUMP_VELOCITY is too low"],
    ["maxFall", "3", "Fastest fall is too low"],
    ["tickRate", "59.94", "Tick rate must be a whole number from 30 to 240 Hz"],
    ["tilePx", "0", "Tile size must be a number above 0"],
  ])("%s of %j is refused at its field", (key, text, reason) => {
    expect(() => cellOf({ ...clean, [key]: text })).toThrow(
      expect.objectContaining({ reason: expect.stringContaining(reason), place: { key } }),
    );
  });
});
