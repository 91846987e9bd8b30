import fc from "fast-check";
import { expect, test } from "vitest";
import { toCsv } from "../../../src/formats/text/csv.ts";
import { nudge, parseNumber, readQuantity, shownStep } from "../../../src/formats/text/quantity.ts";
import { defaultUnits, fromShown, scaleOf, shownText, toShown } from "../../../src/formats/text/units.ts";
import { constants, isNumberKey, keys } from "../../../src/sim/tuning/constants.ts";
import { validValue } from "../../../src/sim/tuning/validate.ts";
import { seeded } from "../../sim/arbitraries.ts";

const pixels = { system: "pixels", tilePx: 16, fps: 60 };
const frames = { ...pixels, system: "frames" };
const anyUnits = fc.record({
  system: fc.constantFrom("tiles", "pixels", "frames"),
  tilePx: fc.integer({ min: 1, max: 1024 }),
  fps: fc.oneof(fc.integer({ min: 1, max: 480 }), fc.constantFrom(59.94, 29.97, 60.0988, 23.976)),
});

test("a decimal comma is a decimal point, and anything doubtful is no number", () => {
  expect(["1,7", " 1.7 ", ",5", "2.", "1e2", "−3"].map(parseNumber)).toEqual([1.7, 1.7, 0.5, 2, 100, -3]);
  for (const text of ["1,2,3", "1.2,3", "", "0x10", "1 6", "Infinity", "fast"])
    expect(parseNumber(text)).toBeUndefined();
});

test("typed digits are not rounded to the slider's step", () => {
  expect(readQuantity("0.189146", constants.jump_ramp_from, defaultUnits)).toBe(0.189146);
  expect(readQuantity(" Auto", constants.jump_ramp_from, defaultUnits)).toBe("auto");
});

test("a refusal names the range in the units shown", () => {
  expect(() => readQuantity("", constants.gravity, defaultUnits)).toThrow("a number from 2 to 1000 tiles/s²");
  expect(() => readQuantity("1", constants.gravity, pixels)).toThrow("a number from 32 to 16000 px/s²");
  expect(() => readQuantity("2.5", constants.hp, pixels)).toThrow("a whole number from 1 to 999");
  expect(() => readQuantity("20", constants.rope_length, pixels)).toThrow("a multiple of 16 from 16 to 1600 px");
  expect(() => readQuantity("auto", constants.gravity, pixels)).toThrow("enter a number");
});

test("pixels and frames convert by their powers", () => {
  expect(readQuantity("32", constants.jump_apex_held, frames)).toBe(2);
  expect(readQuantity("6", constants.coyote_time, frames)).toBe(0.1);
  expect(readQuantity("2", constants.walk_speed, frames)).toBe(7.5);
  expect(readQuantity("0.25", constants.gravity, frames)).toBe(56.25);
  expect(shownStep(constants.jump_apex_held, scaleOf("tiles", pixels))).toBe(1);
});

test("in any units, both ends of a range can be typed, and typed digits read back the same", () => {
  fc.assert(
    fc.property(fc.constantFrom(...keys.filter(isNumberKey)), anyUnits, (key, units) => {
      const constant = constants[key];
      const scale = scaleOf(constant.unit, units);
      const middle = constant.whole
        ? Math.min(50, constant.range[1] - 1) * scale.factor
        : Number(toShown(constant.range[1] / 2, scale).toPrecision(5));
      const read = (text) => validValue(key, readQuantity(String(text), constant, units));
      for (const end of constant.range)
        expect([read(toShown(end, scale)), read(shownText(end, scale))]).toEqual([end, end]);
      expect(Number(shownText(read(middle), scale))).toBe(middle);
    }),
    seeded(500),
  );
});

test("what would be shown for a round value stores that value, and a shorter number is taken at its word", () => {
  const scale = scaleOf("tiles/s²", frames);
  expect(shownText(50, scale)).toBe("0.22222");
  const typed = ["0.22222", "0,222222", "0.22222222", "0.222222222222222", "0.22", "0.21875", "0.222220"];
  expect(typed.map((text) => readQuantity(text, constants.gravity, frames))).toEqual([
    50, 50, 50, 50, 49.5, 49.21875, 49.9995,
  ]);
  expect([49.9995, 49.9999995].map((value) => shownText(value, scale))).toEqual(["0.222220", "0.222222220"]);
});

test("in any units, what is shown retypes as the value that it shows", () => {
  const numbers = fc.constantFrom(...keys.filter((key) => isNumberKey(key) && !constants[key].whole));
  const share = fc.integer({ min: 0, max: 1e9 }).map((parts) => parts / 1e9);
  fc.assert(
    fc.property(numbers, anyUnits, share, fc.integer({ min: 1, max: 17 }), (key, units, share, digits) => {
      const { unit, range } = constants[key];
      const value = Number((range[0] + share * (range[1] - range[0])).toPrecision(digits));
      fc.pre(value >= range[0] && value <= range[1]);
      const retyped = readQuantity(shownText(value, scaleOf(unit, units)), constants[key], units);
      if (digits <= 8) expect(retyped).toBe(value);
      else expect(Math.abs(retyped - value)).toBeLessThanOrEqual(value * 1e-10);
    }),
    seeded(5000),
  );
});

test("at 59.94 frames a second, a slider's stops and its nudges are round as they are shown", () => {
  const ntsc = { ...frames, fps: 59.94 };
  for (const key of ["gravity", "walk_speed", "coyote_time"]) {
    const scale = scaleOf(constants[key].unit, ntsc);
    const step = shownStep(constants[key], scale);
    expect(String(step)).toMatch(/^0\.0*[125]$/);
    let value = fromShown(10 * step, scale);
    for (let stop = 11; stop < 60; stop++) {
      value = nudge(value, 1, constants[key], ntsc);
      expect(shownText(value, scale)).toBe(String(Number((stop * step).toFixed(6))));
    }
  }
});

test.each([defaultUnits, pixels, frames, { ...frames, fps: 59.94 }])(
  "nudging up and back in $system leaves no float noise",
  (units) => {
    for (const key of ["coyote_time", "gravity", "walk_speed", "jump_apex_held"]) {
      let value = constants[key].default;
      for (const steps of [...Array(10).fill(1), ...Array(10).fill(-1)])
        value = nudge(value, steps, constants[key], units);
      expect(value).toBe(constants[key].default);
    }
  },
);

test("a nudge stops at the end of the range, and keeps a whole number whole", () => {
  expect(nudge(0.005, -1, constants.coyote_time, defaultUnits)).toBe(0);
  expect(nudge(4, -0.1, constants.hp, defaultUnits)).toBe(3);
});

test("text in a CSV stays text, and numbers stay numbers", () => {
  expect(toCsv([["=1+1", 'a,"b"', -2, undefined]])).toBe(`'=1+1,"a,""b""",-2,\n`);
});
