import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { addLabelledTuning } from "../../../src/cells/edits/structure.ts";
import { fittedKeys } from "../../../src/cells/fit/fit.ts";
import { aboutGames, labelOf } from "../../../src/cells/games/about.ts";
import { gameNames, games } from "../../../src/cells/games/games.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { solve, start } from "../../../src/sim/index.ts";
import { calibrationRoom } from "../../../src/sim/rooms/calibration.ts";
import { inBodyHeights } from "../../../src/views/charts/body-heights.ts";
import { csvOf, fitCsv, worstError } from "../fit/fitting.ts";
import { cell, notebookOf, resultOf } from "../notebooks.ts";

const RULES = "../shared/games/games.json";

describe.skipIf(!existsSync(RULES)).each([
  ["spelunky_classic", "spelunky-classic", 0.01],
  ["celeste", "celeste", 0],
  ["mario", "super-mario-bros", 0.014],
  ["sonic", "sonic-1", 0.187],
  ["godot_template", "godot-template", 0],
])(`against the jumps in ${RULES}, %s`, (name, id, best) => {
  const rules = () => JSON.parse(readFileSync(RULES, "utf8")).games.find((game) => game.id === id);

  test("is as near, tick by tick, as any tuning gets and as its label says", () => {
    const error = worstError(games[name], rules().jumps);
    expect(error).toBeLessThanOrEqual(Math.min(best + 0.005, aboutGames[name].worstError));
  });

  test("has the game's speeds, body and forgiveness", () => {
    const keys = ["tick_rate", "walk_speed", "run_speed", "hitbox_w", "hitbox_h", "coyote_time", "jump_buffer"];
    const known = Object.entries(rules()).filter(([key, value]) => keys.includes(key) && value !== null);
    expect(games[name]).toMatchObject(Object.fromEntries(known));
  });

  test("has the jump that the fitter finds", () => {
    const { tick_rate, terminal_velocity, jumps } = rules();
    const [jump_apex_tap, , jump_apex_held] = jumps.map(({ heights }) => Math.max(...heights));
    const given = { tick_rate, terminal_velocity: terminal_velocity ?? 500, jump_apex_tap, jump_apex_held };
    const { tuning } = fitCsv(csvOf(jumps), { ...given, fall_gravity: 1 });
    expect(games[name]).toMatchObject(Object.fromEntries(fittedKeys.map((key) => [key, tuning[key]])));
  });
});

describe.each(gameNames)("%s", (name) => {
  test("solves with no warning, and stands in the calibration room", () => {
    expect(solve(games[name]).warnings).toEqual([]);
    expect(start(calibrationRoom(), games[name]).body.state).toBe("stand");
  });

  test("is in the gallery as it ships, with its label", () => {
    const gallery = readFileSync("notebooks/real-games.md", "utf8");
    const { source, matched, unmatched, worstError } = aboutGames[name];
    expect(resultOf(parseNotebook(gallery), name).value).toEqual(
      expect.objectContaining({ tuning: games[name], original: games[name] }),
    );
    for (const part of [source, matched, unmatched, worstError]) expect(gallery).toContain(String(part));
  });

  test("can be started from, as a cell that stands alone and names its source", () => {
    const notebook = addLabelledTuning("mine", games[name], labelOf(name))(notebookOf());
    expect(resultOf(notebook, "mine").value.tuning).toEqual(games[name]);
    expect(notebook.blocks.find((block) => block.name === "mine").text).toMatch(/^# .*github\.com/);
  });
});

describe("a plot", () => {
  const plotted = (text, ...others) => inBodyHeights(resultOf(notebookOf(cell("plot p", text), ...others), "p").value);
  const apexes = ({ data }) => data.filter(({ press }) => press === "held").map(({ arc }) => arc.apex.height);
  const near = (...values) => values.map((value) => expect.closeTo(value, 5));

  test("overlays a game by name, unless a tuning cell has that name", () => {
    const text = "kind: jump_height\ntunings: [mario, celeste]";
    expect(apexes(plotted(text, cell("tuning celeste", "")))).toEqual(near(4.125, 1.6));
  });

  test("in body heights divides each tuning's lengths by its own body, and leaves times and damage alone", () => {
    const both = "tunings: [mario, celeste]\nunit: body_heights";
    const heights = near(4.125 / 0.875, 3.34375 / 1.375);
    expect(apexes(plotted(`kind: jump_height\n${both}`))).toEqual(heights);
    expect(plotted(`kind: speed\n${both}`).data[0].points.at(-1)).toEqual({ seconds: 41 / 60, speed: 9.375 / 0.875 });

    const swept = (measure, unit) =>
      plotted(`kind: sweep\nmeasure: ${measure}\nconstant: hp\npoints: 2\n${both.replace("body_heights", unit)}`).data
        .swept.curves;
    expect(swept("apex_held", "body_heights").map(({ readings }) => readings[0])).toEqual(heights);
    expect(swept("air_time", "body_heights")).toEqual(swept("air_time", "tiles"));
  });

  test("refuses a unit that it does not know, on its line", () => {
    expect(resultOf(notebookOf(cell("plot p", "kind: speed\nunit: body_height")), "p")).toMatchObject({
      reason: expect.stringContaining('did you mean "body_heights"'),
      place: { line: 2 },
    });
  });
});
