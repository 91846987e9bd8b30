import type { Box, Point } from "./level.ts";

/** An edge that runs and rises by less than this share of a tile is a bevel or a slip of the hand. */
const LEAST_SLOPE = 0.3;
const HAIR = 1e-6;

export function corners({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function boundsOf(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A point is its own anchor. Any other shape's is just above the middle of its bottom edge. */
export function anchorOf(outline: readonly Point[]): Point {
  const { x, y, width, height } = boundsOf(outline);
  return { x: x + width / 2, y: y + height - Math.min(height, 0.01) };
}

export function rotated({ x, y }: Point, radians: number, about: Point): Point {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: about.x + x * cos - y * sin, y: about.y + x * sin + y * cos };
}

export function isSloped(outline: readonly Point[], tile: Pick<Box, "width" | "height">, isLine = false): boolean {
  return edgesOf(outline, isLine).some(
    ([from, to]) =>
      Math.abs(to.x - from.x) > LEAST_SLOPE * tile.width && Math.abs(to.y - from.y) > LEAST_SLOPE * tile.height,
  );
}

/** Visits the tiles of `area` whose centres are in the outline, which is in tiles. A thin shape is one tile thick. */
export function eachCovered(
  outline: readonly Point[],
  isLine: boolean,
  area: Box,
  visit: (x: number, y: number) => void,
): void {
  const fill = (left: number, right: number, y: number): void => {
    const last = Math.min(right, area.x + area.width);
    for (let x = Math.max(left, area.x); x < last; x++) visit(x, y);
  };
  const rows = (top: number, bottom: number, each: (y: number) => void): void => {
    const last = Math.min(bottom, area.y + area.height);
    for (let y = Math.max(top, area.y); y < last; y++) each(y);
  };
  const edges = edgesOf(outline, isLine);

  if (isLine) {
    for (const edge of edges) {
      const { x, y, width, height } = boundsOf(edge);
      // A level line is a surface, so it is the top of the tiles that stand for it.
      if (height < 1) rows(Math.round(y), Math.round(y) + 1, (row) => fill(...span(x, width), row));
      else {
        rows(...span(y, height), (row) => {
          const [upper, lower] = [
            crossing(edge, "y", Math.max(row, y)),
            crossing(edge, "y", Math.min(row + 1, y + height)),
          ];
          fill(...span(Math.min(upper, lower), Math.abs(lower - upper)), row);
        });
      }
    }
    return;
  }
  const { x, y, width, height } = boundsOf(outline);
  rows(...span(y, height), (row) => {
    if (height < 1) return fill(...span(x, width), row);
    for (const [left, right] of stretchesAt(edges, "y", row + 0.5)) fill(...span(left, right - left), row);
  });
}

/** The first tile whose centre is in this stretch and the one after the last, or else the tile at its middle. */
function span(from: number, length: number): [number, number] {
  const [first, end, middle] = [Math.round(from), Math.round(from + length), Math.floor(from + length / 2)];
  return first < end ? [first, end] : [middle, middle + 1];
}

type Edge = readonly [Point, Point];
type Axis = keyof Point;

function crossing([from, to]: Edge, axis: Axis, at: number): number {
  const other = axis === "x" ? "y" : "x";
  return from[other] + ((at - from[axis]) * (to[other] - from[other])) / (to[axis] - from[axis]);
}

/** Where the line on which `axis` is `at` lies inside a polygon, in order. */
export function stretchesAt(edges: readonly Edge[], axis: Axis, at: number): [from: number, to: number][] {
  const cut = edges.filter(([from, to]) => from[axis] <= at !== to[axis] <= at);
  const sides = cut.map((edge) => crossing(edge, axis, at)).sort((a, b) => a - b);
  return sides.flatMap((side, index) => (index % 2 === 0 ? [[side, sides[index + 1]!] as [number, number]] : []));
}

export function areaOf(outline: readonly Point[]): number {
  return Math.abs(edgesOf(outline, false).reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0)) / 2;
}

export const around = (boxes: readonly Box[]): Box => boundsOf(boxes.flatMap(corners));

/** What the two have in common, if that has any area. */
export function shared(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return right > x && bottom > y ? { x, y, width: right - x, height: bottom - y } : undefined;
}

export function widened({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** The whole tiles that a box touches. A point has the one that it is in. */
export function tilesAround({ x, y, width, height }: Box): Box {
  const [left, top] = [Math.floor(x + HAIR), Math.floor(y + HAIR)];
  const [right, bottom] = [Math.ceil(x + width - HAIR), Math.ceil(y + height - HAIR)];
  return { x: left, y: top, width: Math.max(right - left, 1), height: Math.max(bottom - top, 1) };
}

export function edgesOf(outline: readonly Point[], isLine: boolean): Edge[] {
  return outline.map((point, index): Edge => [outline.at(index - 1)!, point]).slice(isLine ? 1 : 0);
}
