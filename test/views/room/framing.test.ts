import { expect, test } from "vitest";
import { parseRoom, resolveTuning } from "../../../src/sim/index.ts";
import { Loop } from "../../../src/sim/play/loop.ts";
import { Play } from "../../../src/sim/play/play.ts";
import { wallsRoom } from "../../../src/sim/rooms/built-in.ts";
import { Framing } from "../../../src/views/room/draw/framing.ts";
import { viewOf } from "../../../src/views/room/draw/view.ts";

const screen = { widthPx: 500, heightPx: 280, density: 1 };
const GROUND = 2;
const PIT = 60;

/** Level ground, with a deep pit under a plank at column `PIT`. */
const field = parseRoom(
  [
    ".".repeat(120),
    `${".".repeat(20)}P${".".repeat(99)}`,
    `${"#".repeat(PIT)}-${"#".repeat(59)}`,
    ...Array(20).fill(`${"#".repeat(PIT)}.${"#".repeat(59)}`),
    "#".repeat(120),
  ].join("\n"),
);

/** Each frame's picture, and the camera's own view, while `buttonsAt(seconds)` plays. */
function film(seconds, buttonsAt = () => ({}), changes = {}, room = field, at = room.start) {
  const tuning = resolveTuning(changes);
  const loop = new Loop(new Play(room, tuning, at), { buttonsAt: (ms) => buttonsAt(ms / 1000) });
  const framing = new Framing();
  return Array.from({ length: seconds * 60 + 1 }, (_, index) => {
    const frame = loop.frame((index * 1000) / 60, tuning);
    const view = framing.next(screen, frame, tuning);
    const [top, own] = [view.top - view.slip.y, viewOf(screen, frame.camera, frame.body)];
    return { body: frame.body, view, top, own, ownTop: own.top - own.slip.y, isStill: framing.isStill };
  });
}

const steps = (values) => values.slice(1).map((value, index) => value - values[index]);
const spread = (values) => Math.max(...values) - Math.min(...values);
const tops = (frames) => frames.map(({ top }) => top);

test("level ground leaves less than a third of the picture to rock, from the first frame", () => {
  const frames = film(1);
  const { view } = frames[0];
  expect((view.bottom - GROUND) / (view.bottom - view.top)).toBeLessThan(0.3);
  expect(view.bottom - GROUND).toBeGreaterThan(2);
  expect(spread(tops(frames))).toBe(0);
});

test("cam_anchor moves the picture over all of its slider, and the body stays in it", () => {
  const frames = [0.1, 0.3, 0.5, 0.7, 0.9].map((cam_anchor) => film(0, undefined, { cam_anchor })[0]);
  for (const moved of steps(tops(frames))) expect(moved).toBeLessThan(-0.7);
  for (const { view } of frames) expect(view.bottom).toBeGreaterThan(GROUND + 0.5);
});

test("cam_lead still looks ahead of a jump", () => {
  const highest = (cam_lead) => Math.min(...tops(film(0.3, () => ({ jump: true }), { cam_lead })));
  expect(highest(0.6)).toBeLessThan(highest(0) - 0.4);
});

test("a peek down scrolls in full, and a peek up shows all that the camera does", () => {
  const down = film(3, () => ({ down: true }));
  expect(spread(tops(down))).toBeCloseTo(spread(down.map(({ ownTop }) => ownTop)), 3);
  const up = film(3, () => ({ up: true }));
  expect(spread(tops(up))).toBeGreaterThan(1);
  expect(up.at(-1).top).toBeLessThan(up.at(-1).ownTop);
  expect(up.at(-1).view.bottom).toBeGreaterThan(GROUND + 1);
});

test("a jump moves the picture no more than it does the camera, even over a cave at the edge of the view", () => {
  const cave = parseRoom([".P.", ...Array(6).fill("###"), "...", ...Array(20).fill("###")].join("\n"));
  for (const room of [field, cave]) {
    const frames = film(2, (seconds) => ({ jump: seconds % 1 < 0.5 }), {}, room);
    const ownSteps = steps(frames.map(({ ownTop }) => ownTop));
    for (const [index, step] of steps(tops(frames)).entries()) {
      expect(Math.abs(step)).toBeLessThanOrEqual(Math.abs(ownSteps[index]) + 1e-9);
    }
    expect(frames.every(({ isStill }) => isStill)).toBe(true);
  }
});

test("the picture slides down gently as a pit comes into view, and holds while the body walks past", () => {
  const frames = film(14, () => ({ right: true }));
  expect(Math.max(...steps(steps(tops(frames))).map(Math.abs))).toBeLessThan(0.015);
  const passing = frames.filter(({ body }) => body.x > PIT - 1 && body.x < PIT + 10);
  expect(spread(tops(passing))).toBeLessThan(0.3);
  expect(passing.at(-1).top).toBeCloseTo(passing.at(-1).ownTop, 1);
  expect(frames.at(-1).top).toBeCloseTo(frames[0].top, 1);
});

test("pacing about where a pit comes into view does not rock the picture", () => {
  const pace = (seconds) => (seconds < 0.8 || seconds % 1 >= 0.5 ? { right: true } : { left: true });
  const frames = film(10, pace, {}, field, { x: PIT - 13, y: 1 });
  expect(spread(tops(frames))).toBeGreaterThan(2);
  expect(spread(tops(frames.slice(300)))).toBeLessThan(0.01);
});

test("a fall shows as far down as the camera does, short of losing the body or passing the floor", () => {
  const frames = film(4, () => ({ right: true }), { ledge_grab: false }, wallsRoom());
  expect(frames.at(-1).body.y).toBe(41);
  for (const { view, own, body } of frames) {
    const withBodyInSight = body.y - body.height - 2 + (view.bottom - view.top);
    expect(view.bottom).toBeGreaterThan(Math.min(own.bottom, withBodyInSight, 41 + 0.5) - 0.2);
  }
});

test("a small room is enlarged and stands in the middle, and a wide one shows little beyond its side", () => {
  const [{ view, own }] = film(0, undefined, {}, parseRoom("......\nP.....\n######"));
  expect(view.tilePx).toBeGreaterThan(own.tilePx * 1.4);
  expect((view.left + view.right) / 2).toBeCloseTo(3, 1);
  expect(film(0, undefined, {}, field, { x: 0, y: 1 })[0].view.left).toBeCloseTo(-2.5, 1);
});

test("in a long fall the body stays clear of the top of the picture, where the HUD is", () => {
  const falling = film(1, undefined, {}, field, { x: PIT, y: GROUND + 1 });
  expect(falling.at(-1).body.vy).toBe(18);
  for (const { body, top } of falling) expect(body.y - body.height - top).toBeGreaterThan(1.99);
});
