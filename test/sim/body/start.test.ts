import { expect, test } from "vitest";
import { draw, play } from "../play.ts";

const cubby = draw(`
  ###
  #P#
  ###`);

test("the body starts centred on the P, on its bottom edge, facing right, with full health and bag", () => {
  expect(play(cubby, { hp: 7, rope_count: 2 }).body).toEqual({
    ...{ x: 1.5, y: 2, vx: 0, vy: 0, width: 0.6, height: 0.8 },
    ...{ state: "stand", facing: 1, hp: 7, ropes: 2, fallTime: 0 },
  });
});

test("a body fits a start of exactly its size", () => {
  expect(play(cubby, { hitbox_w: 1, hitbox_h: 1 }).hold("", 5).body).toMatchObject({ state: "stand", height: 1 });
});

test.each([
  ["the room's side", "P..\n###", 0.75],
  ["a wall", "..P#\n####", 2.25],
])("a body wider than its tile starts against %s", (_, room, x) => {
  expect(play(draw(room), { hitbox_w: 1.5 }).body).toMatchObject({ x, y: 1, state: "stand" });
});

test("a body too tall for the start begins crouched", () => {
  expect(play(cubby, { hitbox_h: 1.5 }).body).toMatchObject({ state: "crouch", height: 0.45 });
});

test.each([{ hitbox_w: 1.1 }, { hitbox_h: 2, hitbox_h_crouch: 1.1 }])(
  "a body of %o, which cannot fit even crouched, is refused with the place",
  (changes) => {
    expect(() => play(cubby, changes)).toThrow("does not fit at the start (row 2, column 2");
  },
);
