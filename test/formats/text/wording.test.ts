import { expect, test } from "vitest";
import { defaultUnits } from "../../../src/formats/text/units.ts";
import { referenceText, refusalIn } from "../../../src/formats/text/wording.ts";
import { parseRoom, resolveTuning, start } from "../../../src/sim/index.ts";
import { constants, keys, unitOf } from "../../../src/sim/tuning/constants.ts";

const frames = { system: "frames", tilePx: 16, fps: 60 };

test.each([
  ["gravity", "Classic 56 tiles/s², Celeste 112 tiles/s²", "Classic 0.249 px/f², Celeste 0.498 px/f²"],
  ["jump_apex_held", "Classic 1.44 to 1.63 tiles", "Classic 23.04 to 26.08 px"],
  ["jump_hold_time", "Classic 0.333 s", "Classic 20 frames"],
  ["jump_release_lag", "Classic 0.0333 s, Mario 0.0167 s", "Classic 2 frames, Mario 1 frame"],
  ["hitbox_w", "Spelunky 2 0.56 tiles", "Spelunky 2 8.96 px"],
  ["air_control", "Celeste 0.65", "Celeste 0.65"],
])("the reference for %s is in the units that are shown", (key, ...texts) => {
  expect([referenceText(key, defaultUnits), referenceText(key, frames)]).toEqual(texts);
});

test("every figure beside a length, a speed or a time is in that constant's unit, and converts", () => {
  for (const key of keys.filter((key) => /^(tiles|s$)/.test(unitOf(key)))) {
    const { reference = "" } = constants[key];
    if (typeof reference === "string") expect(reference).not.toMatch(/\d/);
    else expect([key, reference.unit]).toEqual([key, unitOf(key)]);
  }
});

const tier = { tiles: 8, damage: 1 };

test.each([
  [{ hitbox_h: 0.3 }, "(0.45 tiles) may not exceed hitbox_h (0.3 tiles)", "(7.2 px) may not exceed hitbox_h (4.8 px)"],
  [{ fall_tiers: [tier, tier] }, "fall_tiers has two tiers at 8 tiles", "fall_tiers has two tiers at 128 px"],
  [{ coyote_time: 3 }, "from 0 to 2 s, not 3 s", "from 0 to 120 frames, not 180 frames"],
  [{ hp: 0 }, "a whole number from 1 to 999, not 0", "a whole number from 1 to 999, not 0"],
  [{ hitbox_w: 2 }, "a body of 2 × 0.45 tiles, crouched", "a body of 32 × 7.2 px, crouched"],
])(
  "%o is refused in tiles and seconds by the library, and in the units shown by a control",
  (changes, plain, shown) => {
    const work = () => start(parseRoom("#P#\n###"), resolveTuning(changes));
    expect(work).toThrow(plain);
    expect(refusalIn(frames, work)).toContain(shown);
  },
);
