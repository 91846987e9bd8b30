import { test } from "../browser/fixtures.ts";
import { cell, openNotebook } from "../browser/workbench.ts";
import { cell as fenced } from "../cells/notebooks.ts";
import { compare } from "./timing.ts";

const sizes = { long: [200, 14], large: [1000, 100], huge: [1000, 1000] };

function ledges([width, height]) {
  const tile = (x, y) => (y % 4 === 3 && (x + 7 * y) % 17 < 9 ? "#" : ".");
  const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => tile(x, y)).join(""));
  return rows.join("\n").replace("..", "PG");
}

/** Milliseconds from each pan or stroke until it has been drawn. */
async function timesIn(page, name, action) {
  await cell(page, name).scrollIntoViewIfNeeded();
  return cell(page, name)
    .locator("apex-room-editor")
    .evaluate(async (editor, action) => {
      const times = [];
      for (let run = 0; run < 25; run++) {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        const began = performance.now();
        if (action === "pan") editor.look((_, viewport) => ({ ...viewport, x: viewport.x + 1 }));
        else editor.paint({ brush: "solid", rectangles: [{ x: 30 + run, y: 5, width: 1, height: 1 }] });
        for (const part of ["apex-cell", "apex-room-cell", "apex-room-editor"])
          await editor.closest(part).updateComplete;
        times.push(performance.now() - began);
      }
      return times.slice(5);
    }, action);
}

test("panning costs what is in view, and a stroke no more than the room's size", async ({ page }) => {
  const rooms = Object.entries(sizes).map(([name, size]) => fenced(`room ${name}`, ledges(size)));
  await openNotebook(page, rooms.join("\n"));
  const measured = async (action, name) => ({
    [`a ${action} in ${sizes[name].join(" × ")} tiles`]: await timesIn(page, name, action),
  });
  compare({ ...(await measured("pan", "huge")), ...(await measured("pan", "long")) }, { atMost: 3 });
  compare({ ...(await measured("stroke", "huge")), ...(await measured("stroke", "large")) }, { atMost: 12 });
});
