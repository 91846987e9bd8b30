import { fit } from "../../../src/cells/fit/fit.ts";
import { measuredJumps } from "../../../src/cells/fit/measured.ts";
import { readHeights } from "../../../src/formats/heights/read-heights.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { defaults } from "../../../src/sim/index.ts";
import { standingJump } from "../../../src/sim/measure/jump.ts";

export const measure = (csv, fps = 60, tilePx = undefined) => measuredJumps(readHeights(csv), { fps, tilePx });

export const fitCsv = (csv, given = { tick_rate: 60 }) =>
  finish(fit({ measured: measure(csv, given.tick_rate), base: defaults, given }));

/** The heights after tick 0, tick 1 and so on, to the landing. */
export const heightsOf = (tuning, press) =>
  standingJump(tuning, press)
    .points.slice(1)
    .map(({ height }) => height);

export function csvOf(jumps) {
  const rows = jumps.flatMap(({ press_ticks, heights }) => heights.map((height, tick) => [tick, height, press_ticks]));
  return ["tick,height,press_ticks", ...rows].join("\n");
}

/** A tap, a press of a tenth of a second and a held jump. */
export const jumpsOf = (tuning, blur = (height) => height) =>
  [1, Math.round(tuning.tick_rate / 10), 999].map((press_ticks) => ({
    press_ticks,
    heights: heightsOf(tuning, press_ticks).map(blur),
  }));

export function worstError(tuning, jumps) {
  const errors = jumps.flatMap(({ press_ticks, heights }) => {
    const played = heightsOf(tuning, press_ticks);
    const ticks = Math.max(played.length, heights.length);
    return Array.from({ length: ticks }, (_, tick) => Math.abs((played[tick] ?? 0) - (heights[tick] ?? 0)));
  });
  return Math.max(...errors);
}
