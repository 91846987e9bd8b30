import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRoom } from "../../../src/sim/index.ts";
import { parseThing, thingLine } from "../../../src/sim/rooms/thing-lines.ts";
import { beginLiftDrag, dragLift, erased, liftGripAt, withStopAdded } from "../../../src/views/editor/lift-drag.ts";
import { seeded } from "../../sim/arbitraries.ts";

const roomWith = (...lines) => parseRoom(`P...........\n${".\n".repeat(7)}\n${lines.join("\n")}`);
const ferry = roomWith("lift 1,2 width 2 to 8,2 seconds 4 name ferry");
const point = ([x, y]) => ({ x, y });

function dragged(room, from, to, reach = 0.3) {
  const drag = beginLiftDrag(room, liftGripAt(room, point(from), reach), point(from));
  return thingLine(dragLift(room, drag, point(to)).change.lift);
}

test("a drag on open air makes a lift with that path, and a click makes one that stands still", () => {
  expect(dragged(ferry, [2.9, 5.1], [8.1, 5.9])).toBe("lift 2,5 width 2 to 8,5 seconds 2");
  expect(dragged(ferry, [11.5, 5.1], [11.6, 5.8])).toBe("lift 10,5 width 2");
});

test("a stop, the path and the right end each change just what they should", () => {
  expect(dragged(ferry, [1.5, 2.1], [0.5, 4.1])).toBe("lift 0,4 width 2 to 8,2 seconds 4 name ferry");
  expect(dragged(ferry, [9, 2.1], [9, 0.2])).toBe("lift 1,2 width 2 to 8,0 seconds 4 name ferry");
  expect(dragged(ferry, [5.5, 2.2], [6.5, 3.2])).toBe("lift 2,3 width 2 to 9,3 seconds 4 name ferry");
  expect(dragged(ferry, [3.1, 2.1], [4.1, 6])).toBe("lift 1,2 width 3 to 8,2 seconds 4 name ferry");
});

test("the width stops at one tile, and where the path would leave the room", () => {
  expect([-9, 30].map((x) => /width \d+/.exec(dragged(ferry, [3, 2], [x, 2]))[0])).toEqual(["width 1", "width 4"]);
});

test("the keyboard's cursor can take a lift that is off the grid, and it stays as far off", () => {
  expect(dragged(roomWith("lift 2.6,3.7 width 0.3"), [2.5, 3.5], [0.5, 0.5], 0)).toBe("lift 0.6,0.7 width 0.3");
});

test("of two lifts in one place, the chosen one is taken", () => {
  const room = roomWith("lift 1,2 width 2", "goal 1,2", "lift 1,2 width 2");
  expect([undefined, 0].map((chosen) => liftGripAt(room, { x: 1.5, y: 2.5 }, 0, chosen).index)).toEqual([2, 0]);
});

test("a stop is added where there is room, and erasing it leaves the lift", () => {
  const [lift] = ferry.things;
  expect(withStopAdded(ferry, lift).to.at(-1)).toEqual({ x: 5, y: 2 });
  expect(thingLine(erased(ferry, { index: 0, part: 1 }).lift)).toBe("lift 1,2 width 2 name ferry");
  expect(erased(ferry, { index: 0, part: 0 }).lift).toBeUndefined();
});

test("no drag makes a lift that the room would refuse", () => {
  const room = roomWith("lift 0.3,0.1 width 2.7 to 9.3,8 to 4,3.5 seconds 1");
  const tenths = (min, max) => fc.integer({ min: min * 10, max: Math.round(max * 10) }).map((each) => each / 10);
  const [inside, anywhere] = [fc.tuple(tenths(0, 11.9), tenths(0, 7.9)), fc.tuple(tenths(-9, 20), tenths(-9, 20))];
  const property = fc.property(inside, anywhere, (from, to) => {
    const line = dragged(room, from, to);
    expect(thingLine(parseThing(line, 1, room))).toBe(line);
    expect(line).not.toMatch(/\.\d\d/);
  });
  fc.assert(property, seeded(500));
});
