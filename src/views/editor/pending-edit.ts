import type { Point } from "../../sim/play/trail.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import {
  allowedGrowth,
  type Brush,
  type Growth,
  isInside,
  type Rectangle,
  type Sketch,
  type Stroke,
} from "../../sim/rooms/sketch.ts";
import { clamp } from "../room/draw/view.ts";
import { dragLift, type LiftDrag } from "./lift-drag.ts";

// A gesture that is under way. It is shown as a preview, and changes nothing until it ends.

export type Tool = "paint" | "rectangle" | "erase" | "lift" | "resize" | "play";
export type Side = keyof Growth;

export type PendingEdit = Readonly<
  | { type: "line"; last: Spot; stroke: Stroke }
  | { type: "box"; corner: Spot; stroke: Stroke }
  | { type: "resize"; grip: Point; sides: readonly Side[]; growth: Growth }
  | LiftDrag
>;

export const noGrowth: Growth = { left: 0, top: 0, right: 0, bottom: 0 };

export const tileUnder = ({ x, y }: Point): Spot => ({ x: Math.floor(x), y: Math.floor(y) });

export function beginStroke(room: Sketch, shape: "line" | "box", brush: Brush, at: Point): PendingEdit {
  const [tile, stroke] = [tileUnder(at), { brush, rectangles: [] }];
  const isBox = shape === "box" && brush !== "start";
  return extend(room, isBox ? { type: "box", corner: tile, stroke } : { type: "line", last: tile, stroke }, at);
}

export function beginResize(sides: readonly Side[], grip: Point): PendingEdit {
  return { type: "resize", grip, sides, growth: noGrowth };
}

/** The sides that a press would take hold of: those within `reach` tiles of it, or that it is beyond. */
export function sidesNear({ width, height }: Sketch, { x, y }: Point, reach: number): Side[] {
  const along = (at: number, size: number, low: Side, high: Side): Side[] =>
    Math.min(at, size - at) > reach ? [] : [at < size / 2 ? low : high];
  return [...along(y, height, "top", "bottom"), ...along(x, width, "left", "right")];
}

export function extend(room: Sketch, pending: PendingEdit, to: Point): PendingEdit {
  if (pending.type === "lift") return dragLift(room, pending, to);
  if (pending.type === "resize") {
    const [across, down] = [Math.round(to.x - pending.grip.x), Math.round(to.y - pending.grip.y)];
    const pull = { left: -across, top: -down, right: across, bottom: down };
    const growth = { ...noGrowth, ...Object.fromEntries(pending.sides.map((side) => [side, pull[side]])) };
    return { ...pending, growth: allowedGrowth(room, growth) };
  }
  const tile = tileUnder(to);
  const { brush, rectangles } = pending.stroke;
  if (pending.type === "box")
    return { ...pending, stroke: { brush, rectangles: boxBetween(room, pending.corner, tile) } };
  if (rectangles.length > 0 && tile.x === pending.last.x && tile.y === pending.last.y) return pending;
  const isStart = brush === "start";
  const added = (isStart ? [tile] : lineBetween(pending.last, tile)).filter((spot) => isInside(room, spot)).map(boxOf);
  // The line's first tile is the stroke's last, and a preview that is drawn twice looks more solid.
  const kept = isStart ? [] : rectangles.slice(0, isInside(room, pending.last) ? -1 : undefined);
  const tiles = [...kept, ...added];
  const isRamp = (brush === "uphill" || brush === "downhill") && isInside(room, tile);
  return { ...pending, last: tile, stroke: { brush, rectangles: isRamp ? straightened(tiles) : tiles } };
}

/** No hand passes exactly through the corners of tiles. A stroke that ends near one diagonal is put on it. */
function straightened(tiles: readonly Rectangle[]): readonly Rectangle[] {
  const end = tiles.at(-1)!;
  for (const lean of [1, -1]) {
    const stray = ({ x, y }: Spot): number => Math.abs(x - end.x + lean * (y - end.y));
    const lastFar = tiles.findLastIndex((tile) => stray(tile) > 1);
    const first = tiles.findIndex((tile, at) => at > lastFar && stray(tile) === 0 && tile.x !== end.x);
    if (first < 0) continue;
    const ramp = lineBetween(tiles[first]!, end).map(boxOf);
    const beyond = tiles.slice(first).filter((tile) => stray(tile) === 0 && !ramp.some(({ x }) => x === tile.x));
    return [...tiles.slice(0, first), ...beyond, ...ramp];
  }
  return tiles;
}

const boxOf = (tile: Spot): Rectangle => ({ ...tile, width: 1, height: 1 });

function boxBetween(room: Sketch, a: Spot, b: Spot): Rectangle[] {
  const span = (from: number, to: number, size: number): [number, number] => {
    const first = clamp(Math.min(from, to), 0, size);
    return [first, clamp(Math.max(from, to) + 1, 0, size) - first];
  };
  const [[x, width], [y, height]] = [span(a.x, b.x, room.width), span(a.y, b.y, room.height)];
  return width > 0 && height > 0 ? [{ x, y, width, height }] : [];
}

/** A quick hand crosses many tiles between two events. */
function lineBetween(from: Spot, to: Spot): Spot[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (a: number, b: number, step: number): number => a + Math.round(((b - a) * step) / Math.max(steps, 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}
