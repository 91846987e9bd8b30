import { describe, expect, test } from "vitest";
import { defaults, resolveTuning } from "../../../src/sim/index.ts";
import { constants, isNumberKey, keys } from "../../../src/sim/tuning/constants.ts";
import { changeTuning, differingKeys } from "../../../src/sim/tuning/resolve.ts";

describe("the constants", () => {
  test("the defaults, which saved notebooks rely on, never change", () => {
    // biome-ignore format: a group to a line
    expect(defaults).toMatchObject({
      jump_apex_held: 1.6, jump_apex_tap: 0.8, jump_hold_time: 0.3, jump_ramp_from: "auto",
      gravity: 50, terminal_velocity: 18, tick_rate: 120,
      walk_speed: 5.5, run_speed: 10, crawl_speed: 1.5, ground_accel_time: 0.06, air_control: 0.65, air_drag_halflife: 0.1,
      jump_hold_mode: "ramp", fall_gravity: 1, jump_release_lag: 0, apex_hang_speed: 0, apex_hang_gravity: 0.5,
      ground_brake_time: "auto", ground_turn_time: "auto", air_turn: "auto", air_brake: 0,
      coyote_time: 0.08, jump_buffer: 0.08, corner_correction: 0.25, step_up: 0, drop_through: true,
      hitbox_w: 0.6, hitbox_h: 0.8, hitbox_h_crouch: 0.45,
      ledge_grab: true, hand_window: 0.25, hang_clearance: 0.5, hang_lockout: 0.15, hang_kick: 2.75,
      climb_up_speed: 8, lower_off_hold: 0.12, lower_off_time: 0.15, loose_time: 0.4,
      rope_count: 4, rope_length: 8, rope_throw_speed: 22, rope_throw_gravity: 34, rope_unroll_speed: 15,
      rope_climb_speed: 3, rope_snap: 0.25, rope_jump_kick: 4, rope_lockout: 0.15, rope_lockout_jump: 0.3,
      fall_preset: "spelunky", fall_tier_epsilon: 0.02, hp: 4,
      cam_anchor: 0.4, cam_tween: 0.2, cam_lead: 0.25, peek_delay: 0.4, peek_speed: 8, peek_max: 6,
    });
  });

  const scalable = keys.filter((key) => isNumberKey(key) && key !== "tick_rate" && defaults[key] !== "auto");

  test("a constant may be a quarter of its default, or five times it", () => {
    const narrow = scalable.filter((key) => {
      const [min, max] = constants[key].range;
      return min > defaults[key] / 4 || max < defaults[key] * 5;
    });
    // A hang that is heavier than gravity is no hang, and a fall at under half of it is a glide.
    expect(narrow).toEqual(["fall_gravity", "apex_hang_gravity"]);
  });

  test("a slider holds its default and stays within the valid range", () => {
    const astray = scalable.filter((key) => {
      const { range, slider } = constants[key];
      return slider[0] < range[0] || slider[1] > range[1] || defaults[key] < slider[0] || defaults[key] > slider[1];
    });
    expect(astray).toEqual([]);
  });
});

describe("resolving a tuning", () => {
  test("what is left out comes from the defaults", () => {
    expect(differingKeys(defaults, resolveTuning({ gravity: 70, hp: undefined }))).toEqual(["gravity"]);
  });

  test.each([
    [{ gravty: 70 }, 'unknown constant "gravty"; did you mean "gravity"?'],
    [{ constructor: 1 }, 'unknown constant "constructor"'],
    [{ gravity: 1001 }, "gravity must be a number from 2 to 1000 tiles/s², not 1001"],
    [{ gravity: NaN }, "not NaN"],
    [{ gravity: "50" }, 'not "50"'],
    [{ gravity: null }, "not empty"],
    [{ gravity: "auto" }, 'not "auto"'],
    [{ tick_rate: 59.94 }, "tick_rate must be a whole number from 30 to 240 Hz"],
    [{ jump_ramp_from: 1.1 }, "auto or a number from 0 to 1"],
    [{ ledge_grab: 1 }, "true or false"],
    [{ hitbox_h: 0.4 }, "hitbox_h_crouch (0.45 tiles) may not exceed hitbox_h (0.4 tiles)"],
    [{ fall_preset: "mario" }, "one of spelunky, prince, none, custom"],
    [{ fall_preset: "custom" }, "needs fall_tiers"],
    [{ fall_tiers: 8 }, "a list of up to 12"],
    [{ fall_tiers: Array.from({ length: 13 }, (_, index) => ({ tiles: index + 1, damage: 1 })) }, "not a list of 13"],
    [{ fall_tiers: [8] }, "needs { tiles, damage }"],
    [{ fall_tiers: [{ tiles: 0, damage: 1 }] }, "tiles to be a number from 0.1 to 200"],
    [{ fall_tiers: [{ tiles: 8, damage: 0.5 }] }, "damage to be a whole number from 0 to 99"],
    [{ fall_tiers: [{ tiles: 8, damge: 1 }] }, 'did you mean "damage"?'],
    [{ fall_tiers: [1, 2].map((damage) => ({ tiles: 8, damage })) }, "two tiers at 8 tiles"],
  ])("%j is refused, naming its key: %s", (changes, reason) => {
    const refusal = { name: "InputError", place: { key: Object.keys(changes)[0] } };
    expect(() => resolveTuning(changes)).toThrow(reason);
    expect(() => resolveTuning(changes)).toThrow(expect.objectContaining(refusal));
  });

  test("giving tiers, in any order, makes the preset custom", () => {
    const [shallow, deep] = [3, 9].map((tiles) => ({ tiles, damage: 1 }));
    const custom = { fall_preset: "custom", fall_tiers: [shallow, deep] };
    expect(resolveTuning({ fall_tiers: [deep, shallow] })).toMatchObject(custom);
    expect(resolveTuning({ ...defaults, fall_tiers: [deep, shallow] })).toMatchObject(custom);
  });

  test("naming a preset brings its tiers, whatever was there", () => {
    const prince = resolveTuning({ fall_preset: "prince" });
    expect(prince.fall_tiers.map(({ tiles }) => tiles)).toEqual([4, 8, 12]);
    expect(resolveTuning({ ...defaults, fall_preset: "prince" })).toEqual(prince);
    expect(changeTuning(resolveTuning({ fall_tiers: [] }), { fall_preset: "prince" })).toEqual(prince);
  });

  test.each([{}, { fall_preset: "prince" }, { fall_preset: "none" }, { fall_tiers: defaults.fall_tiers }])(
    "a whole tuning made from %j resolves to itself",
    (changes) => {
      const tuning = resolveTuning(changes);
      expect(resolveTuning(structuredClone(tuning))).toEqual(tuning);
    },
  );
});
