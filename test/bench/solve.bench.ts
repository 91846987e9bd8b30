import { defaults, solve } from "../../src/sim/index.ts";
import { test } from "../browser/fixtures.ts";
import { settled } from "./page.ts";
import { compare, timings } from "./timing.ts";

test("a solve costs at most a tenth of drawing a chart", async ({ page }) => {
  await settled(page);
  const draws = await page.locator("apex-cell[data-name=height] apex-plot").evaluate((plot) =>
    Array.from({ length: 200 }, () => {
      const began = performance.now();
      plot.requestUpdate();
      plot.performUpdate();
      return performance.now() - began;
    }).slice(100),
  );
  // Each tuning is a new one, so nothing is remembered from the last.
  const solves = timings(500, (run) => solve({ ...defaults, gravity: 45 + run / 100 }));
  compare({ "a solve, with its fall table": solves, "drawing height against time": draws }, { atMost: 1 / 10 });
});
