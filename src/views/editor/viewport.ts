import type { Point } from "../../sim/play/trail.ts";
import type { Sketch } from "../../sim/rooms/sketch.ts";
import { clamp, type Screen, type View, viewFrom } from "../room/draw/view.ts";

/** The point of the room that is in the middle of the canvas, and the CSS pixels to a tile. */
export type Viewport = Point & Readonly<{ zoom: number }>;

/** What a viewport is confined by. The margin is in CSS pixels. */
export type ViewportLimits = Readonly<{ screen: Screen; room: Sketch; marginPx: number }>;

const MIN_ZOOM = 1 / 8;
const MAX_ZOOM = 64;
/** A room opens whole if that leaves its tiles between these sizes, and else at its start. */
const OPENING_ZOOM = { least: 7, most: 32, otherwise: 16 };
/** How much of a shaft there is to see. */
const SHAFT_ROWS = 160;

export const rowsOf = (room: Sketch): number => (room.shaft ? Math.max(SHAFT_ROWS, room.shaft.tops[2]!) : room.height);

function whole({ screen, room, marginPx }: ViewportLimits): Viewport {
  const fit = (pixels: number, tiles: number): number => (pixels / screen.density - 2 * marginPx) / tiles;
  const zoom = Math.min(fit(screen.widthPx, room.width), fit(screen.heightPx, rowsOf(room)), OPENING_ZOOM.most);
  return { x: room.width / 2, y: rowsOf(room) / 2, zoom: Math.max(zoom, MIN_ZOOM) };
}

export const opensWhole = (limits: ViewportLimits): boolean => whole(limits).zoom >= OPENING_ZOOM.least;

export function opening(limits: ViewportLimits): Viewport {
  const { x = 0, y = 0 } = limits.room.start ?? {};
  return opensWhole(limits) ? whole(limits) : confined(limits, { x, y, zoom: OPENING_ZOOM.otherwise });
}

/** It shows no more than the margin beyond a side, and a room that is smaller than the canvas in the middle. */
export function confined(limits: ViewportLimits, viewport: Viewport): Viewport {
  const { screen, room, marginPx } = limits;
  const zoom = clamp(viewport.zoom, whole(limits).zoom, MAX_ZOOM);
  const along = (middle: number, pixels: number, tiles: number): number => {
    const reach = Math.min((pixels / 2 - marginPx * screen.density) / tilePxAt(screen, zoom), tiles / 2);
    return clamp(middle, reach, tiles - reach);
  };
  return {
    x: along(viewport.x, screen.widthPx, room.width),
    y: along(viewport.y, screen.heightPx, rowsOf(room)),
    zoom,
  };
}

/** The `anchor` stays where it is on the canvas. */
export function zoomed(limits: ViewportLimits, viewport: Viewport, factor: number, anchor: Point = viewport): Viewport {
  const { zoom } = confined(limits, { ...viewport, zoom: viewport.zoom * factor });
  const ratio = tilePxAt(limits.screen, viewport.zoom) / tilePxAt(limits.screen, zoom);
  return { x: anchor.x + (viewport.x - anchor.x) * ratio, y: anchor.y + (viewport.y - anchor.y) * ratio, zoom };
}

/** Drags the room by so many CSS pixels. */
export function panned(
  { screen }: ViewportLimits,
  { x, y, zoom }: Viewport,
  rightPx: number,
  downPx: number,
): Viewport {
  const tilesPerPx = screen.density / tilePxAt(screen, zoom);
  return { x: x - rightPx * tilesPerPx, y: y - downPx * tilesPerPx, zoom };
}

/** The least move that brings a tile, and those next to it, into view. */
export function revealing({ screen }: ViewportLimits, viewport: Viewport, tile: Point): Viewport {
  const { left, top, right, bottom } = viewThrough(screen, viewport);
  const shift = (at: number, from: number, to: number): number => Math.min(at - 1 - from, 0) + Math.max(at + 2 - to, 0);
  return { ...viewport, x: viewport.x + shift(tile.x, left, right), y: viewport.y + shift(tile.y, top, bottom) };
}

export function viewThrough(screen: Screen, { x, y, zoom }: Viewport): View {
  const tilePx = tilePxAt(screen, zoom);
  return viewFrom(screen, tilePx, x - screen.widthPx / tilePx / 2, y - screen.heightPx / tilePx / 2);
}

/** The point of the room under a place on the canvas, which is in CSS pixels. */
export function pointIn({ left, top, tilePx, density }: View, { x, y }: Point): Point {
  return { x: left + (x * density) / tilePx, y: top + (y * density) / tilePx };
}

/** Whole pixels, for sharp edges, until tiles are so small that a pixel is a large step. */
function tilePxAt({ density }: Screen, zoom: number): number {
  return zoom < 6 ? zoom * density : Math.floor(zoom * density);
}
