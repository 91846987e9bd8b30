import { distanceOf } from "../../godot/transform.ts";
import type { Box, LevelObject, Point } from "../level.ts";
import { boundsOf } from "../shapes.ts";

/** A bend of less than this, in pixels, is straight. */
const LEAST_BEND = 1;

export type Sample = Point & Readonly<{ time: number }>;
/** Through these points and back, `seconds` each way. */
export type Route = Readonly<{ points: readonly Point[]; seconds: number }>;

/** One round of a movement, as a way there and back. A circuit, or a way with no return, is gone over both ways. */
export function routeOf(samples: readonly Sample[]): Route {
  const [first, last] = [samples[0]!, samples.at(-1)!];
  const seconds = last.time - first.time;
  const farthestFrom = (from: Point): number => indexOfMost(samples.map((each) => distanceOf(each, from)));
  const far = farthestFrom(first);
  const near = farthestFrom(samples[far]!);
  const length = distanceOf(samples[far]!, samples[near]!);
  if (distanceOf(first, last) < length / 10) {
    const [from, to] = [Math.min(near, far), Math.max(near, far)];
    const out = straightened(samples.slice(from, to + 1));
    const isRetraced = samples.every((each) =>
      out.some((end, at) => distanceFrom(each, out[at - 1] ?? end, end) <= 2 * LEAST_BEND),
    );
    if (isRetraced) return { points: from === near ? out : out.toReversed(), seconds: seconds / 2 };
  }
  return { points: straightened(samples), seconds };
}

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The object with its middle at the start of a route, and the rest as its travel. */
export function travelling(object: LevelObject, { points, seconds }: Route): LevelObject {
  const from = middleOf(boundsOf(object.outline));
  const [first, ...rest] = points;
  const moved = ({ x, y }: Point): Point => ({ x: x + first!.x - from.x, y: y + first!.y - from.y });
  const by = rest.map(({ x, y }) => ({ x: x - first!.x, y: y - first!.y }));
  return { ...object, outline: object.outline.map(moved), anchor: moved(object.anchor), travel: { by, seconds } };
}

const indexOfMost = (numbers: readonly number[]): number =>
  numbers.reduce((best, number, at) => (number > numbers[best]! ? at : best), 0);

/** Douglas and Peucker's rule: keep the point that is farthest off the line, and do the same on each side of it. */
function straightened(points: readonly Point[]): Point[] {
  const [from, to] = [points[0]!, points.at(-1)!];
  const gaps = points.map((point) => distanceFrom(point, from, to));
  const bend = indexOfMost(gaps);
  if (gaps[bend]! < LEAST_BEND || bend === 0 || bend === points.length - 1) return [from, to];
  return [...straightened(points.slice(0, bend + 1)), ...straightened(points.slice(bend)).slice(1)];
}

function distanceFrom(point: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * across + (point.y - from.y) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.min(1, Math.max(0, along));
  return distanceOf(point, { x: from.x + across * share, y: from.y + down * share });
}
