import fc from "fast-check";
import { expect, test } from "vitest";
import { defaults, replay, start, step } from "../../../src/sim/index.ts";
import { cameraOn, follow } from "../../../src/sim/play/camera.ts";
import { anyHolds, anyRoom, anyTuning, seeded } from "../arbitraries.ts";
import { buttons, flat, pit, play } from "../play.ts";

const standing = play(flat).body;
const home = cameraOn(standing, defaults);

function watch(body, held, seconds, { from = cameraOn(body, defaults), fps = 60 } = {}) {
  let camera = from;
  for (let frame = 0; frame < Math.round(seconds * fps); frame++) {
    camera = follow(camera, body, buttons(held), defaults, 1 / fps);
  }
  return camera;
}

test("the view centres the body, with cam_anchor of its height above the feet", () => {
  expect(home).toMatchObject({ x: 40.5 - 10, y: 1 - 6 });
});

test("it looks cam_lead seconds ahead of a fall", () => {
  const { body } = play(pit(20)).until("right", ({ vy }) => vy === 18);
  expect(watch(body, "", 3, { from: home }).y).toBeCloseTo(body.y - 6 + 4.5, 6);
});

test.each([30, 60, 144])("it closes cam_tween of the gap every 1/60 s at %i frames a second", (fps) => {
  const camera = watch(standing, "", 1 / 6, { fps, from: { ...home, x: home.x + 10, y: home.y - 5 } });
  expect(camera.x - home.x).toBeCloseTo(10 * 0.8 ** 10, 9);
  expect(camera.y - home.y).toBeCloseTo(-5 * 0.8 ** 10, 9);
});

test.each([
  ["down", 1],
  ["up", -1],
])("holding %s scrolls that way after peek_delay, at peek_speed, as far as peek_max", (held, side) => {
  const peeks = [0.35, 0.65, 0.9, 3].map((seconds) => watch(standing, held, seconds).peek * side);
  expect(peeks).toEqual([0, 2, 4, 6].map((tiles) => expect.closeTo(tiles, 9)));
  expect(watch(standing, held, 3).y).toBeCloseTo(home.y + 6 * side, 6);
});

test("letting go eases the view back", () => {
  const from = watch(standing, "down", 3);
  expect(watch(standing, "", 1 / 60, { from }).y).toBeCloseTo(home.y + 6 * 0.8, 6);
  expect(watch(standing, "", 3, { from }).y).toBeCloseTo(home.y, 6);
});

test("turning from down to up waits out the delay again", () => {
  expect(watch(standing, "up", 0.35, { from: watch(standing, "down", 3) }).peek).toBeCloseTo(0, 9);
});

test("a hanging body can peek", () => {
  expect(watch(play(pit(4)).until("right down", "hang").body, "down", 3).peek).toBe(6);
});

test.each([
  ["while crawling", standing, "down right"],
  ["with up and down together", standing, "up down"],
  ["in the air", play(flat).hold("jump").body, "down"],
  ["on a rope", play(flat).hold("rope", 200).hold("up").body, "up"],
])("there is no peek %s", (_, body, held) => {
  expect(watch(body, held, 3).peek).toBe(0);
});

test.each([30, 60, 144])("a play watched at %i frames a second is, tick for tick, the play unwatched", (fps) => {
  const property = fc.property(anyRoom, anyTuning, anyHolds, (room, tuning, holds) => {
    const sim = start(room, tuning);
    let camera = cameraOn(sim.body, tuning);
    let frames = 0;
    const watched = holds.flatMap((hold) =>
      Array.from({ length: hold.ticks }, () => {
        step(sim, hold.buttons);
        for (; frames / fps < sim.tick / tuning.tick_rate; frames++) {
          camera = follow(camera, sim.body, hold.buttons, tuning, 1 / fps);
        }
        const { width, height, fallTime, ...frame } = sim.body;
        return frame;
      }),
    );
    expect(watched).toEqual(replay(room, { holds }, tuning).ticks);
    expect(Number.isFinite(camera.x + camera.y)).toBe(true);
  });
  fc.assert(property, seeded(6));
});
