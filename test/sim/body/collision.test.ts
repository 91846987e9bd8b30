import { expect, test } from "vitest";
import { ceilingWithin, floorUnder, floorWithin, wallWithin } from "../../../src/sim/body/collision.ts";
import { defaults, parseRoom, start } from "../../../src/sim/index.ts";

const room = parseRoom("..##..\n......\n#.P.#.\n#--#..");

test("a wall is given with its side, if the move is long enough to meet it", () => {
  const sim = start(room);
  expect(wallWithin(sim, 2)).toEqual({ column: 4, side: 1 });
  expect(wallWithin(sim, -2)).toEqual({ column: 0, side: -1 });
  expect(wallWithin(sim, 1)).toBeUndefined();
});

test("a ceiling is given by its underside", () => {
  expect(ceilingWithin(start(room), 2)).toEqual({ y: 1, row: 0 });
  expect(ceilingWithin(start(room), 1)).toBeUndefined();
});

test("a floor says which tiles carry the body, and is one-way only if all of them are", () => {
  const floorAt = (x) => floorUnder(start(room, defaults, { x, y: 2 }));
  expect(floorAt(1.5)).toMatchObject({ y: 3, row: 3, firstColumn: 1, lastColumn: 2, isOneWay: true });
  expect(floorAt(2.5)).toMatchObject({ y: 3, row: 3, firstColumn: 2, lastColumn: 3, isOneWay: false });
});

test("a floor below the feet is met only by a long enough fall", () => {
  const sim = start(room, defaults, { x: 2, y: 1 });
  expect([floorUnder(sim), floorWithin(sim, 0.9), floorWithin(sim, 1)?.y]).toEqual([undefined, undefined, 3]);
});
