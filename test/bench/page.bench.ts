import { gzipSync } from "node:zlib";
import { mean, sum } from "d3";
import { test } from "../browser/fixtures.ts";
import { frameTimes, keepPlaying, settled, slide } from "./page.ts";
import { inTurns, report } from "./timing.ts";

const HEAP_CAP_MB = 32;

/** By the mean, since a frame is either on time or a whole frame late, and a median would hide every other one. */
async function compareFrames(page, baseline, atMost) {
  const measure = (isDragging) => async () => {
    await settled(page);
    return frameTimes(page, { isDragging });
  };
  await measure(true)();
  const sets = await inTurns(4, { "a frame of a drag": measure(true), [baseline]: measure(false) });
  for (const [title, times] of Object.entries(sets)) report(`${title}, on average`, mean(times), "ms");
  const [dragging, still] = Object.values(sets);
  report("ratio", mean(dragging) / mean(still), "", { atMost });
}

test("a frame of a drag takes at most 1.15 times an idle one", async ({ page }) => {
  await compareFrames(page, "an idle frame", 1.15);
});

test("with the room playing, a frame of a drag takes at most 1.25 times one of play alone", async ({ page }) => {
  await settled(page);
  await keepPlaying(page);
  await compareFrames(page, "a frame of play alone", 1.25);
});

async function gzippedKilobytes(urls) {
  const bodies = await Promise.all(Array.from(urls, async (url) => (await fetch(url)).arrayBuffer()));
  return sum(bodies, (body) => gzipSync(body).length) / 1000;
}

test("the first screen loads at most 250 kB of gzipped script", async ({ context, site }) => {
  // The offline cache fetches the whole site in the background. Nothing on screen waits for it, so it is told apart.
  const [forScreen, forOffline] = [new Set(), new Set()];
  context.on("request", (request) => {
    if (/\.m?js$/.test(new URL(request.url()).pathname)) {
      (request.serviceWorker() ? forOffline : forScreen).add(request.url());
    }
  });
  const page = await context.newPage();
  await page.goto(site, { waitUntil: "commit" });
  const fetchedAtFirstSight = await page.waitForFunction(() => {
    const parts = ["apex-tuning input[type=range]", "apex-plot .curve", "apex-room canvas"];
    const isShown = parts.every((part) => document.querySelector(part));
    return isShown && performance.getEntriesByType("resource").map(({ name }) => name);
  });
  const atFirstSight = (await fetchedAtFirstSight.jsonValue()).filter((url) => forScreen.has(url));
  await settled(page);
  await page.evaluate(() => navigator.serviceWorker.ready);

  report("when the sliders, the arcs and the room first show", await gzippedKilobytes(atFirstSight), "kB");
  report("until the page and its worker are at rest", await gzippedKilobytes(forScreen), "kB", { atMost: 250 });
  report(
    "with the offline cache's copy of the rest",
    await gzippedKilobytes(new Set([...forScreen, ...forOffline])),
    "kB",
  );
});

/** The bytes held by the page and its workers, not counting garbage. */
async function heapOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const measure = async (send) => {
    await send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  };
  let bytes = await measure((method) => devtools.send(method));
  // Playwright has no DevTools session for a worker, so messages to one go through the page's.
  const { targetInfos } = await devtools.send("Target.getTargets");
  for (const { targetId } of targetInfos.filter(({ type }) => type === "worker")) {
    const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });
    bytes += await measure(async (method) => {
      const answer = new Promise((answered) => {
        devtools.on("Target.receivedMessageFromTarget", ({ message }) => {
          const { id, result } = JSON.parse(message);
          if (id) answered(result); // A message with no id is an event.
        });
      });
      await devtools.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
      return answer;
    });
  }
  await devtools.detach();
  return bytes;
}

test("memory stays under its cap", async ({ page }) => {
  const reportHeap = async (title) => {
    await settled(page);
    report(title, (await heapOf(page)) / 1e6, "MB", { atMost: HEAP_CAP_MB });
  };
  await reportHeap("heap on opening");
  await page.getByRole("combobox", { name: "Room", exact: true }).selectOption("shaft");
  await keepPlaying(page);
  // Climbing down would take most of an hour, so the body is carried, less than a screen at a time.
  await page.locator("apex-room").evaluate(async (room) => {
    for (let depth = 0; depth <= 10_000; depth += 10) {
      Object.assign(room.sim.body, { y: depth, hp: 4, state: "fall" });
      await new Promise(requestAnimationFrame);
    }
  });
  await reportHeap("after 10,000 tiles of shaft");
  await slide(page, { count: 1000 });
  await reportHeap("after 1,000 edits as well");
});
