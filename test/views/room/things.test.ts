import { expect, test } from "vitest";
import { defaults, parseRoom, resolveTuning, start, step } from "../../../src/sim/index.ts";
import { Loop } from "../../../src/sim/play/loop.ts";
import { Play } from "../../../src/sim/play/play.ts";
import { BLOCK, bedrockIn, bedrockOf } from "../../../src/views/room/draw/bedrock.ts";
import { thingsInPlay } from "../../../src/views/room/draw/things.ts";

const view = { left: 0, top: 0, right: 20, bottom: 12, slip: { x: 0, y: 0 } };
const loopIn = (room, buttons) => new Loop(new Play(room, defaults), { buttonsAt: () => buttons });

test("between ticks, a lift is drawn exactly under its rider, even as it turns back", () => {
  const room = parseRoom("........\n.P......\n........\n........\n\nlift 1,2 width 2 to 5,3 seconds 0.33");
  const loop = loopIn(room, { run: true });
  const places = new Set();
  for (let ms = 0; ms < 1000; ms += 3) {
    const frame = loop.frame(ms, defaults);
    const [{ at }] = thingsInPlay(frame, view);
    expect(frame.body.x - at.x).toBeCloseTo(0.5, 9);
    expect(frame.body.y - at.y).toBeCloseTo(0, 9);
    places.add(at.x);
  }
  expect(places.size).toBeGreaterThan(loop.play.sim.tick);
});

test("a pickup is not drawn once it is taken, and is again after a rewind", () => {
  const loop = loopIn(parseRoom("P....\n#####\n\npickup 2,0"), { right: true });
  for (let ms = 0; ms < 1000; ms += 20) loop.frame(ms, defaults);
  expect(thingsInPlay(loop.frame(1000, defaults), view)).toEqual([]);
  loop.seek(1);
  expect(thingsInPlay(loop.frame(1020, defaults), view)).toHaveLength(1);
});

test("a frame does not so much as look at things that are far out of view", () => {
  const lines = Array.from({ length: 900 }, (_, x) => `pickup ${100 + x},0`);
  const parsed = parseRoom(`P\n${"#".repeat(1000)}\n\npickup 5,0\n${lines.join("\n")}`);
  const read = new Set();
  const things = new Proxy(parsed.things, { get: (all, key) => read.add(key) && all[key] });
  const frame = loopIn({ ...parsed, things }, {}).frame(0, defaults);
  read.clear();
  expect(thingsInPlay(frame, view)).toHaveLength(1);
  expect([...read]).toEqual(["length", "0"]);
});

test("a slope's rock has the shape that its line gives it", () => {
  const { rockAt } = bedrockOf(parseRoom("P//\n\nslope 1,0 left 0 right 0.5"));
  expect([0, 1, 2].map((x) => rockAt(x, 0)?.right)).toEqual([undefined, 0.5, 1]);
});

test("a hidden loose tile is rock until a tap gives it away", () => {
  const room = parseRoom("P..\n#%#");
  expect(bedrockIn(start(room)).rockAt(1, 1)).toBeUndefined();
  const sim = start(room, resolveTuning({ loose_hidden: true }));
  expect(bedrockIn(sim).rockAt(1, 1)).toBe(BLOCK);
  for (let tick = 0; tick < 240; tick++) step(sim, { up: true });
  expect(bedrockIn(sim).rockAt(1, 1)).toBeUndefined();
});
