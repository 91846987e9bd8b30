import type { Body } from "../../../sim/index.ts";
import type { Point } from "../../../sim/play/trail.ts";
import { drawSilhouette } from "./figure.ts";
import type { Joint, Pen } from "./pen.ts";

/** A shape that lasts so many `seconds`, as its `age` runs from 0 to 1. One that `isBehind` is drawn before the figure. */
export type Wisp = { age: number; seconds: number; isBehind?: boolean; draw(pen: Pen, age: number): void };

/** Angles, anticlockwise from the right. */
export const UP = Math.PI / 2;
export const DOWN = -UP;

const SPECK_SECONDS = 0.45;
const SPECK_GRAVITY = 9;
const RING_SIDES = 64;

/** Quick at first, and then gentle. */
const eased = (age: number): number => 1 - (1 - age) ** 3;

/** Specks that are thrown over the half circle around `aim`, and fall. */
export function fan(colour: string, { x, y }: Point, count: number, speed: number, aim = UP): Wisp[] {
  const specks = Math.ceil(count);
  return Array.from({ length: specks }, (_, index) => {
    const angle = aim + Math.PI * ((index + Math.random()) / specks - 0.5);
    const pace = speed * (0.6 + Math.random() * 0.4);
    const [vx, vy] = [Math.cos(angle) * pace, -Math.sin(angle) * pace * 0.7];
    const draw = (pen: Pen, age: number): void => {
      const time = age * SPECK_SECONDS;
      const drop = (vy + (SPECK_GRAVITY * time) / 2) * time;
      pen.faded(1 - age, () => pen.disc(colour, x + vx * time, y + drop, 0.1 - age * 0.05));
    };
    return { age: 0, seconds: SPECK_SECONDS, draw };
  });
}

/** An ellipse that spreads to `radius` across, and `tallness` times that up and down. */
export function ring(colour: string, { x, y }: Point, radius: number, tallness: number, seconds = 0.3): Wisp {
  const draw = (pen: Pen, age: number): void => {
    const reach = radius * (0.25 + 0.75 * eased(age));
    const joints = Array.from({ length: RING_SIDES + 1 }, (_, side): Joint => {
      const angle = (2 * Math.PI * side) / RING_SIDES;
      return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * tallness];
    });
    pen.faded(1 - age, () => pen.line(colour, 0.1 - age * 0.06, ...joints));
  };
  return { age: 0, seconds, isBehind: true, draw };
}

/** Rays that fly out from a point. */
export function sparkle(colour: string, { x, y }: Point): Wisp {
  const draw = (pen: Pen, age: number): void => {
    for (let ray = 0; ray < 8; ray++) {
      const [angle, length] = [(ray * Math.PI) / 4, ray % 2 ? 0.6 : 0.95];
      const at = (share: number): Joint => [x + Math.cos(angle) * length * share, y + Math.sin(angle) * length * share];
      pen.faded(1 - age ** 2, () => pen.line(colour, 0.07, at(0.2 + 0.8 * age), at(0.4 + 0.6 * eased(age))));
    }
  };
  return { age: 0, seconds: 0.35, draw };
}

/** One tick's piece of a line that thins toward its tail. */
export function streak(colour: string, from: Point, to: Point, width: number): Wisp {
  const draw = (pen: Pen, age: number): void =>
    pen.line(colour, width * (1 - age) ** 2, [from.x, from.y], [to.x, to.y]);
  return { age: 0, seconds: 0.2, isBehind: true, draw };
}

export function afterimage(colour: string, body: Body): Wisp {
  const then = { ...body };
  const draw = (pen: Pen, age: number): void => pen.faded(0.45 * (1 - age), () => drawSilhouette(pen, then, colour));
  return { age: 0, seconds: 0.35, isBehind: true, draw };
}
