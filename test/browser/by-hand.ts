import { excerpt } from "./notebooks.ts";
import { startWith } from "./workbench.ts";

// Tests that count ticks stop the page's clock and move it on by hand, so a slow machine plays the same game.

export const canvasOf = (page) => page.getByRole("application", { name: /^Room/ });
export const bodyOf = (page) => page.locator("apex-room").evaluate(({ sim }) => ({ ...sim.body, tick: sim.tick }));
export const reading = (page, name) => page.locator(`.room-readout dt:text-is("${name}") + dd`);
export const stationPicker = (page) => page.getByRole("combobox", { name: "Station" });

/** Loads the page with a clock that stands still, and takes up the room with its readout showing. */
export async function playByHand(page, load = () => startWith(page, excerpt())) {
  await page.clock.install({ time: 0 });
  await load();
  await canvasOf(page).click();
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.press("F1");
  await page.clock.runFor(50);
}

export async function hold(page, key, ms) {
  await page.keyboard.down(key);
  await page.clock.runFor(ms);
  await page.keyboard.up(key);
}
