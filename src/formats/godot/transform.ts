import type { Point } from "../../sim/rooms/things.ts";

/** From a node's own pixels to its parent's or the level's: where its two axes and its origin go. */
export type Transform = Readonly<{ x: Point; y: Point; origin: Point }>;

export const IDENTITY: Transform = { x: { x: 1, y: 0 }, y: { x: 0, y: 1 }, origin: { x: 0, y: 0 } };

export function transformOf(origin: Point, rotation: number, scale: Point, skew: number): Transform {
  return {
    x: { x: Math.cos(rotation) * scale.x, y: Math.sin(rotation) * scale.x },
    y: { x: -Math.sin(rotation + skew) * scale.y, y: Math.cos(rotation + skew) * scale.y },
    origin,
  };
}

export const turned = (by: Transform, { x, y }: Point): Point => ({
  x: by.x.x * x + by.y.x * y,
  y: by.x.y * x + by.y.y * y,
});

export function placed(by: Transform, point: Point): Point {
  const { x, y } = turned(by, point);
  return { x: by.origin.x + x, y: by.origin.y + y };
}

/** The point that is `placed` here. */
export function unplaced({ x, y, origin }: Transform, point: Point): Point {
  const [across, down, area] = [point.x - origin.x, point.y - origin.y, x.x * y.y - x.y * y.x || 1];
  return { x: (y.y * across - y.x * down) / area, y: (x.x * down - x.y * across) / area };
}

export const within = (outer: Transform, inner: Transform): Transform => ({
  x: turned(outer, inner.x),
  y: turned(outer, inner.y),
  origin: placed(outer, inner.origin),
});

export const distanceOf = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
