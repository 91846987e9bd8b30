import { expect, test } from "vitest";
import { fixText, rangesText, readingBeside, sentenceOf } from "../../../src/cells/checks/sentence.ts";
import { defaultUnits, scaleOf } from "../../../src/formats/text/units.ts";
import { presetTiers } from "../../../src/sim/tuning/fall-tiers.ts";
import { verdictOn } from "./rules.ts";

const frames = { ...defaultUnits, system: "frames" };

function said(written, units = defaultUnits) {
  const { rule, reading } = verdictOn(written);
  return `${sentenceOf(rule, units)}: ${readingBeside(rule, reading, units)}`;
}

test.each([
  ["highest_ledge, is: 1", "The highest ledge reached without a grab is exactly 1 tile: 1 tile"],
  ["jump_distance, gait: run, at_least: 5", "A running jump carries at least 5 tiles: 5.58 tiles"],
  ["drop_damage, tiles: 8, by: hang, at_most: 0", "A drop of 8 tiles, from a hang, costs nothing: 0 HP"],
  ["drop_damage, tiles: 24, at_least: 99", "A drop of 24 tiles, walking off, kills: death"],
  ["damage, take: hop, at_most: 1", "The take hop costs at most 1 HP: 0 HP"],
  ["goal_reached, take: hop, is: false", "The take hop does not reach the goal: reached"],
  ["end_state, take: hop, is: hang", "The take hop ends in the state hang: stand"],
  ["air_time, at_most: 0.558", "A held jump stays in the air for at most 0.558 s: 0.558333 s"],
])("%s reads as a sentence", (written, sentence) => {
  expect(said(written)).toBe(sentence);
});

test("sentences are in the user's units, but for a window, which is in milliseconds", () => {
  expect(said("time_to_apex, at_most: 0.3", frames)).toBe("A held jump peaks after at most 18 frames: 18.0 frames");
  expect(said("drop_damage, tiles: 8, is: 1", frames)).toContain("A drop of 128 px");
  expect(said("tightest_window, take: hop, at_least: 0.1", frames)).toMatch(/at least 100 ms: \d+ ms$/);
});

test("ranges read as a list", () => {
  const text = (...ranges) => rangesText(ranges, [1, 2, 3, 4, 5], scaleOf("tiles", frames));
  expect(text([1, 2], [4, 4])).toBe("Rules pass from 16 to 32 and at 64 px");
  expect([text(), text([1, 5])]).toEqual(["No value here passes every rule", "Every value here passes the rules"]);
});

test("a fix says what it changes from and to, and of the tiers only the one that moves", () => {
  expect(fixText({ key: "jump_apex_held", was: 2, value: 1.5 }, frames)).toBe("from 32 to 24 px");
  expect(fixText({ key: "ledge_grab", was: false, value: true }, frames)).toBe("from false to true");
  const tiers = {
    key: "fall_tiers",
    was: presetTiers.prince,
    value: presetTiers.prince.with(1, { tiles: 9, damage: 2 }),
  };
  expect(fixText(tiers, defaultUnits)).toBe("from “2 HP from 8 tiles” to “2 HP from 9 tiles”");
});
