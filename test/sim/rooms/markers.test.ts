import fc from "fast-check";
import { expect, test } from "vitest";
import { rowsOf } from "../../../src/cells/levels/write-level.ts";
import { offFloor, sparingFloors } from "../../../src/sim/rooms/markers.ts";
import { parseGrid } from "../../../src/sim/rooms/room-text.ts";
import { painted } from "../../../src/sim/rooms/sketch.ts";
import { isFloorTile } from "../../../src/sim/rooms/tiles.ts";

const room = parseGrid("#.....\n#...^.\n##-%#.\n######");
const after = (brush, rectangle) => rowsOf(painted(room, sparingFloors(room, { brush, rectangles: [rectangle] })));

test("a marker on rock, a platform or a loose tile stands on top, and clear of a spike", () => {
  const rowAbove = (x, y) => offFloor(room, { x, y })?.y;
  expect([rowAbove(1, 3), rowAbove(2, 2), rowAbove(3, 2), rowAbove(4, 2), rowAbove(5, 1)]).toEqual([1, 1, 1, 0, 1]);
  expect(rowAbove(0, 3)).toBeUndefined();
});

test("a rectangle of goals fills the air in it, and other brushes still paint over a floor", () => {
  expect(after("goal", { x: 0, y: 1, width: 4, height: 3 })).toEqual(["#.....", "#GGG^.", "##-%#.", "######"]);
  expect(after("hazard", { x: 1, y: 2, width: 2, height: 1 })[2]).toBe("#^^%#.");
});

test("no rectangle of goals takes away a floor", () => {
  const property = fc.property(fc.nat(5), fc.nat(3), fc.nat(5), fc.nat(3), (x, y, more, lower) => {
    const box = { x, y, width: 1 + Math.min(more, 5 - x), height: 1 + Math.min(lower, 3 - y) };
    expect([...parseGrid(after("goal", box).join("\n")).tiles].map(isFloorTile)).toEqual(
      [...room.tiles].map(isFloorTile),
    );
  });
  fc.assert(property, { seed: 1 });
});
