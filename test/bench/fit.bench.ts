import { max, range } from "d3";
import { played } from "../../src/cells/fit/fit.ts";
import { resolveTuning } from "../../src/sim/index.ts";
import { expect, test } from "../browser/fixtures.ts";
import { csvOf, fitCsv, jumpsOf, measure } from "../cells/fit/fitting.ts";
import { compare, timings } from "./timing.ts";

/** A quarter of a pixel at 16 to the tile. Both searches must come this near to every point. */
const ACCURACY = 1 / 64;

test("a fit is at least 10 times faster than a grid search, to a quarter of a pixel", () => {
  const told = { tick_rate: 30, jump_apex_tap: 0.9, jump_apex_held: 1.7 };
  const truth = resolveTuning({ ...told, gravity: 63.7, jump_hold_time: 0.273 });
  const csv = csvOf(jumpsOf(truth, (height) => height.toFixed(2)));
  const fit = () => fitCsv(csv, { tick_rate: 30 });
  const fitError = Math.abs(fit().worst.error);
  expect(fitError).toBeLessThan(ACCURACY);

  // The grid has a head start: it is told the style and both apexes, and searches only two constants.
  const measured = measure(csv, 30);
  const errorAt = (gravity, jump_hold_time) => {
    const jumps = played(measured, resolveTuning({ ...told, gravity, jump_hold_time }));
    return max(jumps, ({ points }) => max(points, ({ error }) => Math.abs(error)));
  };
  const searchGrid = (side) => {
    const began = performance.now();
    let error = Infinity;
    for (const row of range(side + 1)) {
      for (const column of range(side + 1)) error = Math.min(error, errorAt(15 + (135 * row) / side, column / side));
    }
    return { side, error, ms: performance.now() - began };
  };
  // Only the first grid that is fine enough is timed. To match the fit exactly it would be finer, and slower still.
  let grid = searchGrid(16);
  while (grid.error > ACCURACY) grid = searchGrid(2 * grid.side);

  const title = `a grid of ${grid.side} × ${grid.side}, to ${grid.error.toFixed(4)} tile`;
  compare({ [`a fit, to ${fitError.toFixed(4)} tile`]: timings(3, fit), [title]: [grid.ms] }, { atMost: 1 / 10 });
});
