import fc from "fast-check";
import { expect, test } from "vitest";
import { shaftRoom } from "../../../src/sim/rooms/shaft.ts";
import {
  confined,
  opening,
  panned,
  pointIn,
  revealing,
  viewThrough,
  zoomed,
} from "../../../src/views/editor/viewport.ts";
import { seeded } from "../../sim/arbitraries.ts";

const screen = { widthPx: 1600, heightPx: 800, density: 2 };
const limitsOf = (room) => ({ screen, room, marginPx: 10 });
const large = limitsOf({ width: 1000, height: 1000, start: { x: 900, y: 40 } });
const shows = (viewport, x, y) => {
  const { left, top, right, bottom } = viewThrough(screen, viewport);
  return x >= left && x + 1 <= right && y >= top && y + 1 <= bottom;
};
const anyViewport = fc.record({ x: fc.nat(1000), y: fc.nat(1000), zoom: fc.integer({ min: 1, max: 64 }) });

test("a small room opens whole, and a large one or a shaft at its start", () => {
  const small = opening(limitsOf({ width: 60, height: 14, start: { x: 0, y: 0 } }));
  expect([shows(small, 0, 0), shows(small, 59, 13)]).toEqual([true, true]);
  expect([shows(opening(large), 900, 40), shows(opening(large), 0, 0)]).toEqual([true, false]);
  expect(shows(opening(limitsOf(shaftRoom(1))), 3, 4)).toBe(true);
});

test("zooming out ends with the whole room in view", () => {
  const far = confined(large, zoomed(large, opening(large), 0));
  expect([shows(far, 0, 0), shows(far, 999, 999)]).toEqual([true, true]);
});

test("the room cannot be dragged out of sight", () => {
  expect(shows(confined(large, panned(large, opening(large), 1e6, -1e6)), 0, 999)).toBe(true);
});

test("a zoom keeps the point under the pointer there, but for rounding to pixels", () => {
  const anyPlace = fc.record({ x: fc.nat(800), y: fc.nat(400) });
  const property = fc.property(anyViewport, anyPlace, fc.constantFrom(0.5, 0.9, 1.1, 3), (viewport, place, factor) => {
    const anchor = pointIn(viewThrough(screen, viewport), place);
    const view = viewThrough(screen, zoomed(large, viewport, factor, anchor));
    const { x, y } = pointIn(view, place);
    expect(Math.max(Math.abs(x - anchor.x), Math.abs(y - anchor.y)) * view.tilePx).toBeLessThan(1 + factor);
  });
  fc.assert(property, seeded(200));
});

test("the view follows the keyboard's cursor to any tile", () => {
  const property = fc.property(anyViewport, fc.nat(999), fc.nat(999), (viewport, x, y) => {
    expect(shows(confined(large, revealing(large, viewport, { x, y })), x, y)).toBe(true);
  });
  fc.assert(property, seeded(200));
});
