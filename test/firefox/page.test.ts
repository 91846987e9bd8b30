import { expect } from "vitest";
import { parseRoom, parseTake, replay, resolveTuning } from "../../src/sim/index.ts";
import { linkTo } from "../browser/notebooks.ts";
import { test } from "./firefox.ts";

const HELD = "apex-cell[data-name=spelunky] [data-key=jump_apex_held]";
const ARCS = "apex-cell[data-name=arcs]";
const ROOM = "apex-room canvas";

const bodyOf = (page) => page.$eval("apex-room", ({ sim }) => sim.body);
const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);
const pictureOf = (page) => page.$eval(ROOM, (canvas) => canvas.toDataURL());

/** Resolves once the arcs are drawn and the fonts are in, after which nothing on the first screen moves. */
async function firstScreen(open) {
  const page = await open();
  await page.waitForSelector(`${ARCS} .curve`);
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  return page;
}

test("the first screen holds the jump sliders, the arcs and a painted room", async ({ open }) => {
  const page = await firstScreen(open);
  const isInView = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return 0 <= left && left < right && right <= innerWidth && 0 <= top && top < bottom && bottom <= innerHeight;
  };
  for (const part of [`${HELD} [type=range]`, "[data-key=terminal_velocity] [type=range]", `${ARCS} .curve`, ROOM]) {
    await expect.poll(() => page.$eval(part, isInView), { message: part }).toBe(true);
  }
  const countColours = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  };
  await expect.poll(() => page.$eval(ROOM, countColours)).toBeGreaterThan(10);
});

test("a drag reaches the arcs and the room before it is let go, and is one undo step", async ({ open }) => {
  const page = await firstScreen(open);
  const apexInRoom = () => page.$eval("apex-room", ({ tuning }) => tuning.jump_apex_held);
  const { x, y, width, height } = await (await page.$(`${HELD} [type=range]`)).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await expect.poll(apexInRoom).not.toBe(1.6);
  await page.mouse.move(x + width / 4, y + height / 2, { steps: 4 });
  await expect.poll(apexInRoom).toBeLessThan(1.4);
  await expect.poll(() => textOf(page, ARCS)).toContain(`held ${(await apexInRoom()).toFixed(2)}`);
  await page.mouse.up();

  await page.click("button[aria-label=Undo]");
  await expect.poll(apexInRoom).toBe(1.6);
  await expect.poll(() => textOf(page, ARCS)).toContain("held 1.60");
});

test("a click and the keys play the room", async ({ open }) => {
  const page = await firstScreen(open);
  await page.click(ROOM);
  await page.keyboard.press("F1");
  await page.keyboard.down(" ");
  await expect.poll(() => textOf(page, ".room-readout")).toMatch(/apex\s*1\.600 tiles/);
  await page.keyboard.up(" ");

  await page.waitForSelector(".room-timeline"); // the canvas makes way for it
  const [start, before] = [await bodyOf(page), await pictureOf(page)];
  await page.keyboard.down("d");
  await expect.poll(async () => (await bodyOf(page)).x).toBeGreaterThan(start.x + 2);
  await expect.poll(() => pictureOf(page)).not.toBe(before);
});

// Numbers that are not round, so that the solver's results are not either.
const changes = { gravity: 47.3, jump_apex_held: 1.67, apex_hang_speed: 1.9 };
const cliff = [
  ...Array(3).fill(".............."),
  "......###.....",
  ".P....###.....",
  ...Array(9).fill("#########....."),
  "##############",
].join("\n");
const buttons = [
  "20 right",
  "20 right run",
  "70 right jump run",
  "10",
  "60 right jump",
  "200 right",
  "160",
  "2 rope",
  "60",
  "90 up",
  "40 left jump",
  "80",
];
const notebook = `
~~~take tour
room: cliff
rate: 120
buttons: |
  ${buttons.join("\n  ")}
~~~

~~~tuning odd
${JSON.stringify(changes, null, 1)}
~~~

~~~room cliff
${cliff}
~~~
`;

test("a take replays to the same bits as in Node, on every tick", async ({ open }) => {
  const { ticks } = replay(parseRoom(cliff), parseTake(["rate 120", ...buttons].join("\n")), resolveTuning(changes));
  const states = [...new Set(ticks.map(({ state }) => state))];
  expect(states).toEqual(expect.arrayContaining(["run", "jump", "hang", "climb_up", "fall", "rope"]));

  const page = await open(linkTo(notebook));
  await page.locator("[aria-label='Watch tour']").click();
  const scrubber = await page.waitForSelector(`[aria-label=Tick][max='${ticks.length}']`);
  const inFirefox = await scrubber.evaluate((input) =>
    Array.from({ length: input.max }, (_, index) => {
      input.value = index + 1;
      input.dispatchEvent(new Event("input"));
      const { x, y, vx, vy, state, facing, hp, ropes } = document.querySelector("apex-room").sim.body;
      return { x, y, vx, vy, state, facing, hp, ropes };
    }),
  );
  expect(inFirefox).toEqual(ticks);
});
