import { LONGEST_FRAME } from "../../src/sim/play/clock.ts";
import { test } from "../browser/fixtures.ts";
import { openNotebook } from "../browser/workbench.ts";
import { cell } from "../cells/notebooks.ts";
import { keepPlaying, settled, slide } from "./page.ts";
import { compare, report } from "./timing.ts";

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
    await page.locator("apex-cell[data-name=c16] .body:not(.unread)").waitFor();
    await page.waitForTimeout(3000); // for the cells below to be drawn
    return (await slide(page, { count: 200, release: true })).slice(50);
  };
  const small = await editsAmong(20);
  compare({ "an edit among 200 cells": await editsAmong(200), "among 20": small }, { atMost: 2 });
});

test("opening grows no faster than the notebook", async ({ page }) => {
  let opened = 0;
  const open = (count) =>
    page.evaluate(
      async ([text, last]) => {
        const picked = new DataTransfer();
        picked.items.add(new File([text], "bench.md"));
        const input = Object.assign(document.querySelector("apex-files input[type=file]"), { files: picked.files });
        const began = performance.now();
        input.dispatchEvent(new Event("change"));
        const isOpen = () => document.querySelector(`apex-cell[data-name=${last}]`) && document.querySelector(".curve");
        while (!isOpen()) await new Promise(requestAnimationFrame);
        return performance.now() - began;
      },
      [`${notebookOfSize(count - 1)}\n${cell(`room last${++opened}`, "P")}`, `last${opened}`],
    );
  const times = { 100: [], 1000: [] };
  for (let round = 0; round < 3; round++) {
    for (const count of [100, 1000]) {
      await open(4);
      times[count].push((await open(count)) / count);
    }
  }
  compare({ "each of 1,000 cells, until the first screen": times[1000], "each of 100": times[100] }, { atMost: 1.5 });
});

test("the room keeps its frames during a 1,000-point sweep", async ({ page }) => {
  const sweep = (points) =>
    `kind: sweep\nmeasure: widest_gap\ngait: run\ngrab: true\nconstant: gravity\npoints: ${points}`;
  await openNotebook(page, [cell("tuning main"), cell("plot sweep", sweep(1000))].join("\n"));
  await settled(page);
  await keepPlaying(page);
  const frames = (isSweeping) =>
    page.evaluate(async (isSweeping) => {
      const slider = document.querySelector("apex-tuning input[type=range]");
      const gaps = [];
      for (let last = await new Promise(requestAnimationFrame), sweeps = 0; gaps.length < 400; ) {
        if (isSweeping && document.querySelector("apex-sweep").ariaBusy !== "true") {
          slider.value = String(1.2 + 0.05 * (sweeps++ % 8));
          for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type));
          // The edit's own frame is the slider's cost, which has a bench of its own.
          await new Promise(requestAnimationFrame);
          last = await new Promise(requestAnimationFrame);
        }
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
      }
      return gaps;
    }, isSweeping);
  // On few cores any busy thread slows the painting, so the baseline has one too.
  await page.evaluate(() => {
    window.spinner = new Worker(URL.createObjectURL(new Blob(["for (;;);"])));
  });
  const calm = await frames(false);
  await page.evaluate(() => window.spinner.terminate());
  const busy = await frames(true);
  compare({ "a frame, with one sweep after another": busy, "with a thread that only spins": calm }, { atMost: 1.1 });
  // Past this the room would drop ticks rather than make them up.
  report("the longest frame", Math.max(...busy), "ms", { atMost: LONGEST_FRAME * 1000 });
});
