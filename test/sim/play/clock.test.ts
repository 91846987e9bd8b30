import { expect, test } from "vitest";
import { Clock, LONGEST_FRAME } from "../../../src/sim/play/clock.ts";

const DT = 1 / 120;

function ticksBy(clock, nowMs) {
  clock.advance(nowMs);
  return [...clock.ticks(DT)];
}

test.each([24, 30, 60, 75, 144, 240])("a minute is 7,200 ticks at %i frames a second", (fps) => {
  const clock = new Clock();
  const frames = Array.from({ length: 60 * fps + 1 }, (_, frame) => (frame * 1000) / fps);
  expect(frames.flatMap((nowMs) => ticksBy(clock, nowMs))).toHaveLength(7200);
});

test("play begins at the first frame, however long the page has been open", () => {
  expect(ticksBy(new Clock(), 90_000)).toEqual([]);
});

test("each tick knows when it ended, and the frame how far it is into the next", () => {
  const clock = new Clock();
  ticksBy(clock, 1000);
  expect(ticksBy(clock, 1020)).toEqual([expect.closeTo(1008.333, 2), expect.closeTo(1016.667, 2)]);
  expect(clock.shareOf(DT)).toBeCloseTo(0.4);
});

test("a stall is dropped, not fast-forwarded", () => {
  const clock = new Clock();
  ticksBy(clock, 0);
  expect(ticksBy(clock, 5000)).toHaveLength(Math.round(LONGEST_FRAME / DT));
  expect(ticksBy(clock, 5000 + 1000 / 60)).toHaveLength(2);
});

test("no time passes in a hidden tab", () => {
  const clock = new Clock();
  ticksBy(clock, 0);
  clock.suspend();
  expect(ticksBy(clock, 60_000)).toEqual([]);
  expect(ticksBy(clock, 60_000 + 1000 / 60)).toHaveLength(2);
});
