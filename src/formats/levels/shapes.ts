import type { Box, Point } from "./level.ts";

/** An edge that runs and rises by less than this share of a tile is a bevel or a slip of the hand. */
const LEAST_SLOPE = 0.3;

export function corners({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

function boundsOf(points: readonly Point[]): Box {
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
  const crossing = ([from, to]: Edge, y: number): number => from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);

  if (isLine) {
    for (const edge of edges) {
      const { x, y, width, height } = boundsOf(edge);
      // A level line is a surface, so it is the top of the tiles that stand for it.
      if (height < 1) rows(Math.round(y), Math.round(y) + 1, (row) => fill(...span(x, width), row));
      else {
        rows(...span(y, height), (row) => {
          const [upper, lower] = [crossing(edge, Math.max(row, y)), crossing(edge, Math.min(row + 1, y + height))];
          fill(...span(Math.min(upper, lower), Math.abs(lower - upper)), row);
        });
      }
    }
    return;
  }
  const { x, y, width, height } = boundsOf(outline);
  rows(...span(y, height), (row) => {
    if (height < 1) return fill(...span(x, width), row);
    const cut = edges.filter(([from, to]) => from.y <= row + 0.5 !== to.y <= row + 0.5);
    const sides = cut.map((edge) => crossing(edge, row + 0.5)).sort((a, b) => a - b);
    for (let at = 0; at < sides.length; at += 2) fill(...span(sides[at]!, sides[at + 1]! - sides[at]!), row);
  });
}

/** The first tile whose centre is in this stretch and the one after the last, or else the tile at its middle. */
export function span(from: number, length: number): [number, number] {
  const [first, end, middle] = [Math.round(from), Math.round(from + length), Math.floor(from + length / 2)];
  return first < end ? [first, end] : [middle, middle + 1];
}

type Edge = readonly [Point, Point];

function edgesOf(outline: readonly Point[], isLine: boolean): Edge[] {
  return outline.map((point, index): Edge => [outline.at(index - 1)!, point]).slice(isLine ? 1 : 0);
}
