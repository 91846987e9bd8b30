import { expect } from "../browser/fixtures.ts";

/** A gamepad runs and jumps to and fro, so that the room is drawn on every frame wherever the focus is. */
export async function keepPlaying(page) {
  await page.evaluate(() => {
    const isOn = (periodMs) => performance.now() % periodMs < periodMs / 2;
    navigator.getGamepads = () => [
      { id: "Xbox", mapping: "standard", buttons: [{ pressed: isOn(700) }], axes: [isOn(1400) ? 1 : -1, 0] },
    ];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await expect.poll(() => page.locator("apex-room").evaluate(({ sim }) => sim.tick)).toBeGreaterThan(240);
}

/**
 * Waits until nothing is being worked out, and for a second no cell has been drawn and no file has arrived.
 * Gives the time on the page's clock at which that second began.
 */
export function settled(page) {
  return page.evaluate(async () => {
    const count = (selector) => document.querySelectorAll(selector).length;
    let [last, since] = ["", 0];
    do {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const busy = count("[aria-busy=true]");
      const now = [busy, count(".body:not(.unread)"), count(".curve"), performance.getEntriesByType("resource").length];
      if (busy > 0 || now.join() !== last) [last, since] = [now.join(), performance.now()];
    } while (performance.now() - since < 1000);
    return since;
  });
}

/** Moves and releases the first slider once a frame, and times each edit up to the end of that frame's painting. */
export function slide(page, { count }) {
  return page.evaluate(async (count) => {
    const slider = document.querySelector("apex-tuning input[type=range]");
    const times = [];
    for (let move = 0; move < count; move++) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      slider.value = String(1.1 + 0.05 * (move % 10));
      slider.dispatchEvent(new Event("input"));
      slider.dispatchEvent(new Event("change"));
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
      times.push(performance.now() - began);
    }
    return times;
  }, count);
}

/**
 * The time from each frame to the next. With `isDragging`, the first slider moves a stop on each, to both ends of its
 * track and back, and it is an error if any frame begins with a chart in view that is out of date.
 */
export function frameTimes(page, { isDragging }) {
  return page.evaluate(async (isDragging) => {
    const slider = document.querySelector("apex-tuning input[type=range]");
    const { graph } = document.querySelector("apex-notebook").store;
    const plots = [...document.querySelectorAll("apex-plot")].filter(
      (plot) => plot.getBoundingClientRect().top < innerHeight,
    );
    const isCurrent = (plot) => !plot.isUpdatePending && plot.value === graph.result(graph.cell(plot.name)).value;
    const stops = Math.round((slider.max - slider.min) / slider.step);
    if (isDragging) slider.focus();

    const times = [];
    let [last, by] = [await new Promise(requestAnimationFrame), 1];
    while (times.length < 2 * stops) {
      if (isDragging) {
        if (slider.value === slider.max || slider.value === slider.min) by = -by;
        slider.stepUp(by);
        slider.dispatchEvent(new Event("input"));
      }
      const now = await new Promise(requestAnimationFrame);
      const isDrawn = plots[0]
        .querySelector("svg .marks")
        .textContent.includes(`held ${slider.valueAsNumber.toFixed(2)}`);
      if (!isDrawn || !plots.every(isCurrent)) throw new Error(`a chart is behind the slider, at ${slider.value}`);
      times.push(now - last);
      last = now;
    }
    slider.blur();
    return times;
  }, isDragging);
}
