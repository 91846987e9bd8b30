import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exportTuning } from "../../../src/formats/export/export.ts";
import { updateOwnFile } from "../../../src/formats/tuning-files/own-file.ts";
import { readTuningFile } from "../../../src/formats/tuning-files/read.ts";
import { updateTuningFile } from "../../../src/formats/tuning-files/update.ts";
import { defaults, resolveTuning, solve } from "../../../src/sim/index.ts";

// What was exported or recorded before there were air jumps, wall moves or a dash.

const moves = { air_jumps: 1, wall_jump: true, dash_count: 1, dash_distance: 3 };
const edit = (text) => text.replace(/(?<=checksum"?: "?)[0-9a-f]{16}/, "edited");
const fixture = (path) => readFileSync(`test/fixtures/${path}`, "utf8");

describe.each([
  ["v1/tuning.ts", "ts", false],
  ["v1/tuning.json", "json", false],
  ["cases/released-mover.lua", "lua", true],
])("the older export %s", (path, format, mover) => {
  const text = fixture(path);
  const tilePx = Number(/tile_px\D+(\d+)/.exec(text)[1]);
  const { tuning } = readTuningFile(path, text);
  const withMoves = resolveTuning({ ...tuning, ...moves });

  test("opens with the newer moves off, and with nothing to remark", () => {
    expect(readTuningFile(path, text)).toMatchObject({
      tuning: { air_jumps: 0, wall_slide: false, wall_jump: false, dash_count: 0 },
      unused: [],
      doubts: [],
    });
  });

  test("is left as it is by its own tuning, edited or not", () => {
    for (const saved of [text, edit(text)]) {
      expect(updateTuningFile(path, saved, tuning)).toEqual({ text: saved, changes: [], warnings: [] });
    }
  });

  test("becomes today's when a move is switched on, with its tile size and any mover", () => {
    expect(updateTuningFile(path, text, withMoves).text).toBe(exportTuning(withMoves, format, { tilePx, mover }));
  });

  test("keeps an edit when a move is switched on, and gains the move's constants and speeds", () => {
    const updated = updateTuningFile(path, edit(text), withMoves);
    const numbersFor = (key) => updated.text.match(RegExp(`(?<=\\b${key}"?(:| =) )[\\d.]+`, "g")).map(Number);
    const { wall_jump_speed } = solve(withMoves);
    expect(updated.text).toContain("edited");
    expect(readTuningFile(path, updated.text)).toMatchObject({ tuning: withMoves, unused: [] });
    expect(numbersFor("dash_distance")).toEqual([3, 3 * tilePx]);
    expect(numbersFor("wall_jump_speed")).toEqual([wall_jump_speed, expect.closeTo(wall_jump_speed * tilePx, 9)]);
    expect(updated.warnings.filter((warning) => warning.includes("mover"))).toEqual(
      mover ? [expect.stringContaining("with no air jump, wall jump or dash")] : [],
    );
    expect(updateTuningFile(path, updated.text, withMoves).text).toBe(updated.text);
  });
});

test("today's mover, edited, takes a move that is switched on without a word about its age", () => {
  const [was, is] = [{}, moves].map((some) => edit(exportTuning(resolveTuning(some), "lua", { mover: true })));
  expect(updateTuningFile("t.lua", was, resolveTuning(moves))).toEqual({
    text: is,
    changes: expect.any(Array),
    warnings: ["rewrote the derived values too, which follow from the constants"],
  });
});

test("a constant that an older record of an update lacks is not taken for one changed by hand", () => {
  const { dash_count, ...older } = defaults;
  const request = {
    tuning: resolveTuning({ dash_count: dash_count + 1 }),
    sets: [],
    last: { tuning: older, file: older },
  };
  expect(updateOwnFile("t.lua", "T = { hp = 4 }", request)).toMatchObject({
    text: "T = { hp = 4, dash_count = 1 }",
    differences: [],
  });
});
