import { expect, test } from "vitest";
import { buttonNames } from "../../../src/sim/body/sim.ts";
import { defaults, parseRoom, parseTake, replay, resolveTuning } from "../../../src/sim/index.ts";
import { Loop } from "../../../src/sim/play/loop.ts";
import { Play } from "../../../src/sim/play/play.ts";
import { viewOf } from "../../../src/views/room/draw/view.ts";
import { ButtonQueue } from "../../../src/views/room/input/button-queue.ts";

const flat = parseRoom(`.P\n${"#".repeat(80)}`);
const running = { buttonsAt: () => ({ right: true, run: true }) };

function framesOf(loop, fps, seconds, tuning = defaults) {
  return Array.from({ length: seconds * fps + 1 }, (_, frame) => loop.frame((frame * 1000) / fps, tuning));
}

/** Types a take as a player would, each change in the middle of its tick, and returns the body after every tick. */
function typeTake(room, take, fps) {
  const keyEvents = [];
  let ticks = 0;
  for (const hold of take.holds) {
    keyEvents.push({ atMs: ((ticks + 0.5) * 1000) / defaults.tick_rate, buttons: hold.buttons });
    ticks += hold.ticks;
  }
  const queue = new ButtonQueue();
  const loop = new Loop(new Play(room, defaults), queue);
  const bodies = [];
  for (let frame = 0; bodies.length < ticks; frame++) {
    const nowMs = (frame * 1000) / fps;
    while (keyEvents[0]?.atMs <= nowMs) {
      const { atMs, buttons } = keyEvents.shift();
      for (const name of buttonNames) buttons[name] ? queue.press(name, name, atMs) : queue.release(name, atMs);
    }
    loop.frame(nowMs, defaults, (sim) => bodies.push({ ...sim.body }));
  }
  return bodies.slice(0, ticks);
}

test.each([30, 60, 144])("a take drawn at %i frames a second is its replay on every tick", (fps) => {
  const room = parseRoom([".....###....", ".P...###....", "############"].join("\n"));
  const take = parseTake(`
    1 jump
    61
    63 right
    47 right jump
    3
    1 jump
    50
    7 right jump run
    74 right
    30
    1 rope
    150
    40 up`);
  const { ticks } = replay(room, take);
  expect(ticks.map(({ state }) => state)).toEqual(expect.arrayContaining(["jump", "hang", "climb_up", "rope"]));
  expect(typeTake(room, take, fps)).toMatchObject(ticks);
});

test.each([30, 60, 120, 240])("on a 144 Hz screen a run at %i ticks a second advances evenly", (tick_rate) => {
  const tuning = resolveTuning({ tick_rate });
  const frames = framesOf(new Loop(new Play(flat, tuning), running), 144, 3, tuning).slice(144);
  const strides = frames.slice(1).map(({ body }, index) => body.x - frames[index].body.x);
  const worst = Math.max(...strides.map((stride) => Math.abs(stride / (tuning.run_speed / 144) - 1)));
  expect(worst).toBeLessThan(0.01);
});

test("while the view scrolls by whole pixels, a runner holds still on the screen", () => {
  const frames = framesOf(new Loop(new Play(flat, defaults), running), 144, 3).slice(288);
  const places = frames.map(({ camera, body }) => {
    const { left, slip, tilePx } = viewOf({ widthPx: 515, heightPx: 386, density: 1 }, camera, body);
    expect(left * tilePx).toBeCloseTo(Math.round(left * tilePx), 6);
    return (body.x + slip.x - left) * tilePx;
  });
  expect(Math.max(...places) - Math.min(...places)).toBeLessThan(0.01);
});

test.each([390, 220])("a standing body is at cam_anchor on a screen %i pixels high", (heightPx) => {
  const [{ camera, body }] = framesOf(new Loop(new Play(flat, defaults), running), 60, 0);
  const { top, bottom } = viewOf({ widthPx: 520, heightPx, density: 1 }, camera, body);
  expect((body.y - top) / (bottom - top)).toBeCloseTo(defaults.cam_anchor, 2);
});

test("the room counts as still only after the body has landed and the camera has caught up", () => {
  const queue = new ButtonQueue();
  queue.press("Space", "jump", 100);
  queue.release("Space", 400);
  const frames = framesOf(new Loop(new Play(flat, defaults), queue), 60, 3);
  const landing = frames.findLastIndex(({ body }) => body.state === "fall");
  expect(frames[3].isStill).toBe(true);
  expect(frames.slice(7, landing + 10).some(({ isStill }) => isStill)).toBe(false);
  expect(frames.at(-1).isStill).toBe(true);
});

test("a tap that only turns the body is drawn, even if it is over within a frame", () => {
  const queue = new ButtonQueue();
  const loop = new Loop(new Play(parseRoom("#P#\n###"), resolveTuning({ hitbox_w: 1 })), queue);
  const { rules } = loop.play.sim;
  loop.frame(0, rules.tuning);
  queue.press("KeyA", "left", 1);
  queue.release("KeyA", 2);
  expect(loop.frame(33, rules.tuning)).toMatchObject({ body: { x: 1.5, facing: -1 }, isStill: false });
});
