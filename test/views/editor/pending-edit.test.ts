import { expect, test } from "vitest";
import { parseRoom } from "../../../src/sim/index.ts";
import { roomText } from "../../../src/sim/rooms/room-text.ts";
import { painted } from "../../../src/sim/rooms/sketch.ts";
import { beginResize, beginStroke, extend, sidesNear } from "../../../src/views/editor/pending-edit.ts";

const room = parseRoom(".....\n.....\n..P..");
const point = ([x, y]) => ({ x, y });
const through = (pending, points) => points.map(point).reduce((soFar, to) => extend(room, soFar, to), pending);

function drawn(shape, brush, from, ...points) {
  const { stroke } = through(beginStroke(room, shape, brush, point(from)), points);
  return roomText(painted(room, stroke)).replaceAll("\n", " ");
}

test("a quick stroke leaves no gaps, and none of it falls outside the room", () => {
  expect(drawn("line", "solid", [-3, 0.5], [9, 0.5], [4.5, 0.5], [4.5, 7])).toBe("##### ....# ..P.#");
});

test("a slope brush dragged along a diagonal paints a clean ramp, whichever corners it cuts", () => {
  expect(drawn("line", "uphill", [0.5, 2.5], [1.1, 2.1], [1.5, 1.5])).toBe("..... ./... /.P..");
  expect(drawn("line", "uphill", [0.5, 2.5], [0.9, 1.9], [1.5, 1.5], [2.1, 1.1], [2.5, 0.5])).toBe("../.. ./... /.P..");
  expect(drawn("line", "downhill", [2.5, 0.5], [3.1, 0.9], [4.5, 2.5])).toBe("..\\.. ...\\. ..P.\\");
  expect(drawn("line", "uphill", [0.5, 2.5], [2.5, 0.5], [1.5, 1.5])).toBe("../.. ./... /.P..");
});

test("a slope brush still paints a level row, and other brushes keep their corners", () => {
  expect(drawn("line", "uphill", [0.5, 0.5], [3.5, 0.5], [1.5, 0.5])).toBe("////. ..... ..P..");
  expect(drawn("line", "solid", [0.5, 2.5], [1.1, 2.1], [1.5, 1.5])).toBe("..... .#... ##P..");
});

test("a rectangle goes from its first corner to the pointer's last place, in any direction", () => {
  expect(drawn("box", "loose", [3.9, 1.1], [4, 2], [1.2, -5])).toBe(".%%%. .%%%. ..P..");
  expect(drawn("box", "loose", [6, 0], [8, 2])).toBe("..... ..... ..P..");
});

test("the start follows the pointer, with either tool", () => {
  for (const shape of ["line", "box"]) expect(drawn(shape, "start", [0, 0], [2, 0], [4, 1])).toBe("..... ....P .....");
});

test("a press takes the sides that it is near or beyond", () => {
  const sidesAt = (x, y) => sidesNear(room, { x, y }, 0.5).join(" ");
  expect([sidesAt(2, 1.5), sidesAt(0.3, 1.5), sidesAt(7, 2.8)]).toEqual(["", "left", "bottom right"]);
});

test("a side that is dragged inward stops at the start", () => {
  const { growth } = through(beginResize(["top", "right"], point([5, 0])), [[-9, -2.2]]);
  expect(growth).toEqual({ left: 0, top: 2, right: -2, bottom: 0 });
});
