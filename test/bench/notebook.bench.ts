import { mean, median } from "d3";
import { LONGEST_FRAME } from "../../src/sim/play/clock.ts";
import { expect, test } from "../browser/fixtures.ts";
import { openNotebook } from "../browser/workbench.ts";
import { cell } from "../cells/notebooks.ts";
import { keepPlaying, settled, slide } from "./page.ts";
import { compare, inTurns, report } from "./timing.ts";

/** One tuning with one chart of it, and then cells of every sort that do not read it. */
function notebookOfSize(count) {
  const others = [
    (name) => cell(`tuning ${name}`, "from: other\ngravity: 60"),
    (name) => `Some prose.\n\n${cell(`plot ${name}`, "kind: jump_height\ntunings: [other]")}`,
    (name) => cell(`table ${name}`, "kind: solution\ntunings: [other]"),
    (name) => cell(`room ${name}`, "P..G\n####"),
  ];
  const rest = Array.from({ length: count - 3 }, (_, at) => others[at % others.length](`c${at}`));
  return [cell("tuning edited"), cell("plot arcs", "kind: jump_arcs"), cell("tuning other"), ...rest].join("\n");
}

test("an edit among 200 cells costs at most twice what it does among 20", async ({ page }) => {
  const editsAmong = async (count) => {
    await openNotebook(page, notebookOfSize(count));
    await page.locator(`apex-cell[data-name=c${count - 4}]`).waitFor();
    await settled(page);
    return slide(page, { count: 50 });
  };
  await editsAmong(20); // to warm up
  const sets = await inTurns(2, { "an edit among 200 cells": () => editsAmong(200), "among 20": () => editsAmong(20) });
  compare(sets, { atMost: 2 });
});

/** Opens a notebook, and gives the milliseconds until its first screen is painted and until the page is at rest. */
async function timeOpening(page, count) {
  const last = `last${count}`;
  const { began, painted } = await page.evaluate(
    async ([text, last]) => {
      const picked = new DataTransfer();
      picked.items.add(new File([text], "bench.md"));
      const input = Object.assign(document.querySelector("apex-files input[type=file]"), { files: picked.files });
      const began = performance.now();
      input.dispatchEvent(new Event("change"));
      const isOpen = () =>
        document.querySelector(`apex-cell[data-name=${last}]`) &&
        document.querySelector(".curve") &&
        !(document.querySelector(".body.unread")?.getBoundingClientRect().top < innerHeight);
      while (!isOpen()) await new Promise(requestAnimationFrame);
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
      return { began, painted: performance.now() };
    },
    [`${notebookOfSize(count - 1)}\n${cell(`room ${last}`, "P")}`, last],
  );
  return { "the first screen": painted - began, "the page is at rest": (await settled(page)) - began };
}

test("opening grows no faster than the notebook", async ({ page }) => {
  const open = async (count) => {
    await timeOpening(page, 4); // so that nothing is left from the last one
    return timeOpening(page, count);
  };
  await timeOpening(page, 20); // to load every kind of cell
  const { large, small } = await inTurns(3, { large: () => open(1000), small: () => open(100) });
  for (const until of Object.keys(large[0])) {
    const sets = {
      [`each of 1,000 cells, until ${until}`]: large.map((times) => times[until] / 1000),
      "each of 100": small.map((times) => times[until] / 100),
    };
    compare(sets, { atMost: 1.5 });
    report(
      "all 1,000",
      median(large, (times) => times[until]),
      "ms",
    );
  }
});

test("the room keeps its frames during a 1,000-point sweep", async ({ page }) => {
  const sweep = "kind: sweep\nmeasure: widest_gap\ngait: run\ngrab: true\nconstant: gravity\npoints: 1000";
  await openNotebook(page, [cell("tuning main"), cell("plot sweep", sweep)].join("\n"));
  await page.locator("apex-sweep .curve").first().waitFor();
  await settled(page);
  await keepPlaying(page);
  /** The length of each frame: from an edit until the sweep that it sets off is drawn, or else for a second. */
  const frames = (apex) =>
    page.evaluate(async (apex) => {
      const began = await new Promise(requestAnimationFrame);
      if (apex) {
        const slider = Object.assign(document.querySelector("apex-tuning input[type=range]"), { value: apex });
        for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type));
      }
      const gaps = [];
      for (let last = began, isOver = false; !isOver; ) {
        // Asked before the frame, so that the one which paints the finished sweep counts too.
        const isSwept = gaps.length > 0 && document.querySelector("apex-sweep").ariaBusy !== "true";
        isOver = apex ? isSwept : last - began > 1000;
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
      }
      return gaps;
    }, apex);
  const sets = await inTurns(5, {
    "a frame, from an edit until its sweep is drawn": async (round) => {
      const gaps = await frames(1.2 + 0.05 * round);
      expect(gaps.length, "the edit sets off a sweep").toBeGreaterThan(2);
      return gaps;
    },
    "with no sweep running": async () => {
      await settled(page);
      return frames();
    },
  });
  compare(sets, { atMost: 1.1 });
  const [sweeping, calm] = Object.values(sets);
  // Frames come in whole sixtieths of a second, so nearly half could be late without moving the median.
  report("ratio of the means", mean(sweeping) / mean(calm), "", { atMost: 1.1 });
  // Past this the room would drop ticks rather than make them up.
  report("the longest frame", Math.max(...sweeping), "ms", { atMost: LONGEST_FRAME * 1000 });
  report("the longest with no sweep running", Math.max(...calm), "ms");
});
