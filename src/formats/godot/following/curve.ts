import type { Point } from "../../../sim/rooms/things.ts";
import { distanceOf } from "../transform.ts";
import { between, isList, itemOf, operate, type Value, Vector, vector } from "./values.ts";

const STEPS = 12;

/** A Curve2D as a line, with how far along it each point is. */
export type Curve = Readonly<{ points: readonly Vector[]; reaches: readonly number[]; length: number }>;

/** `data` lists each point's handle in, its handle out, and then the point. */
export function curveOf(data: Value): Curve {
  const listed = itemOf(data, "points");
  const all = isList(listed) ? listed.filter((each) => each instanceof Vector) : [];
  const points = all.slice(2, 3);
  for (let at = 5; at < all.length; at += 3) {
    const [from, to] = [all[at - 3], all[at]];
    const controls = [from, operate("+", from, all[at - 4]), operate("+", to, all[at - 2]), to];
    for (let step = 1; step <= STEPS; step++) {
      let row: Value[] = controls;
      while (row.length > 1) row = row.slice(1).map((next, index) => between(row[index], next, step / STEPS));
      points.push(row[0] as Vector);
    }
  }
  let length = 0;
  const reaches = points.map((point, at) => {
    length += distanceOf(points[at - 1] ?? point, point);
    return length;
  });
  return { points, reaches, length };
}

export function pointAlong({ points, reaches }: Curve, progress: number): Point {
  return (valueAt(reaches, points, progress) as Vector | undefined) ?? vector(0, 0);
}

/** Goes evenly from each value to the next, and stays at the ends. */
export function valueAt(stops: readonly number[], values: readonly Value[], at: number): Value {
  const next = stops.findIndex((stop) => stop > at);
  if (next <= 0) return values.at(next);
  return between(values[next - 1], values[next], (at - stops[next - 1]!) / (stops[next]! - stops[next - 1]!));
}
