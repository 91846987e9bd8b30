import { type Camera, VIEW } from "../../../sim/play/camera.ts";
import type { Point } from "../../../sim/play/trail.ts";

/** A canvas that is short for its width shows more columns rather than fewer rows than this. */
const FEWEST_ROWS = 10;
/** In CSS pixels. Any smaller, and it is better to follow the body than to see everything. */
const SMALLEST_TILE = 8;

/** The size of a canvas in device pixels, and how many of those make a CSS pixel. */
export type Screen = Readonly<{ widthPx: number; heightPx: number; density: number }>;

/** A rectangle of the room, in tiles. */
export type Area = Readonly<{ left: number; top: number; right: number; bottom: number }>;

/** What a canvas shows. Tiles are a whole number of pixels and start on one, so their edges are sharp. */
export type View = Area &
  Readonly<{
    tilePx: number;
    density: number;
    /** How far the view was moved to start on a pixel. Adding it to the body keeps that from shaking on screen. */
    slip: Point;
  }>;

/** On a canvas of any shape, the body is the same share of the way down as it is in the camera's own view. */
export function viewOf(screen: Screen, camera: Camera, body: Point, tilePx = usualTilePx(screen)): View {
  const x = camera.x + (VIEW.width - screen.widthPx / tilePx) / 2;
  const y = body.y - ((body.y - camera.y) * (screen.heightPx / tilePx)) / VIEW.height;
  return viewFrom(screen, tilePx, x, y);
}

/** A still view of the whole area, if it can be made to fit. Spare rows go above it, where there is less rock. */
export function viewAround(screen: Screen, { left, top, right, bottom }: Area): View | undefined {
  const { widthPx, heightPx, density } = screen;
  const tilePx = Math.floor(Math.min(widthPx / (right - left), heightPx / (bottom - top), usualTilePx(screen)));
  if (tilePx < SMALLEST_TILE * density) return undefined;
  const spareRows = heightPx / tilePx - (bottom - top);
  const y = top - spareRows + Math.min(spareRows / 2, 1);
  const view = viewFrom(screen, tilePx, (left + right - widthPx / tilePx) / 2, y);
  return { ...view, slip: { x: 0, y: 0 } };
}

export function usualTilePx({ widthPx, heightPx }: Screen): number {
  return Math.max(Math.round(Math.min(widthPx / VIEW.width, heightPx / FEWEST_ROWS)), 1);
}

export function viewFrom({ widthPx, heightPx, density }: Screen, tilePx: number, x: number, y: number): View {
  const [columns, rows] = [widthPx / tilePx, heightPx / tilePx];
  const [left, top] = [Math.round(x * tilePx) / tilePx, Math.round(y * tilePx) / tilePx];
  return { tilePx, density, left, top, right: left + columns, bottom: top + rows, slip: { x: left - x, y: top - y } };
}

/** Visits the top left corner of every tile that meets an area, or of every square of `size` tiles. */
export function eachTile(area: Area, visit: (column: number, row: number) => void, size = 1): void {
  const first = (edge: number): number => Math.floor(edge / size) * size;
  for (let row = first(area.top); row < area.bottom; row += size) {
    for (let column = first(area.left); column < area.right; column += size) visit(column, row);
  }
}

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
