import type { Spot } from "../../../sim/rooms/room.ts";
import {
  type Growth,
  grownBounds,
  type Rectangle,
  type Sketch,
  type Stroke,
  strandedBy,
} from "../../../sim/rooms/sketch.ts";
import type { Lift } from "../../../sim/rooms/things.ts";
import { boundsOf } from "../../../sim/rooms/things.ts";
import { tileKinds } from "../../../sim/rooms/tile-kinds.ts";
import type { TileName } from "../../../sim/rooms/tiles.ts";
import { DECK, drawLift, pathOf, stopsOf } from "../../room/draw/lifts.ts";
import { palette, stoneColours } from "../../room/draw/palette.ts";
import type { Pen } from "../../room/draw/pen.ts";
import { drawProp } from "../../room/draw/props.ts";
import { outlineOf } from "../../room/draw/rock.ts";
import { eachTile } from "../../room/draw/view.ts";
import { mapColours } from "./map-cache.ts";
import { dimOutside, drawStart, isCloseUp } from "./sketch.ts";

// What the editor draws over a room: changes that are yet to be made, and marks on tiles.

const PREVIEW_OPACITY = 0.75;
const HANDLE_PX = 9;

export function drawStroke(pen: Pen, { brush, rectangles }: Stroke): void {
  const { view } = pen;
  const drawRectangle = ({ x, y, width, height }: Rectangle): void => {
    if (brush === "start") drawStart(pen, { x, y });
    else if (!isCloseUp(pen)) pen.box(mapColours[brush], x, y, width, height);
    else {
      const [left, right] = [Math.max(x, view.left), Math.min(x + width, view.right)];
      const [top, bottom] = [Math.max(y, view.top), Math.min(y + height, view.bottom)];
      pen.box(brush === "solid" ? palette.rockEdge : palette.air, x, y, width, height);
      eachTile({ left, top, right, bottom }, (column, row) => drawTile(pen, brush, column, row));
    }
  };
  pen.faded(PREVIEW_OPACITY, () => rectangles.forEach(drawRectangle));
}

/** Rock and rope take their shape from their neighbours, which a preview does not have. */
function drawTile(pen: Pen, tile: TileName, x: number, y: number): void {
  const { incline } = tileKinds[tile].shape;
  if (incline) pen.polygon(palette.rockEdge, ...outlineOf(incline, x, y));
  else if (tile === "solid") pen.box(stoneColours[0], x + 0.06, y + 0.06, 0.88, 0.88);
  else if (tile === "rope") pen.box(palette.rope, x + 0.45, y, 0.1, 1);
  else drawProp(pen, tile, x, y);
}

/** The room's frame with a handle on each side and corner, what it would gain and lose, and what would be stranded. */
export function drawGrowth(pen: Pen, room: Sketch, growth: Growth): void {
  const bounds = grownBounds(room, growth);
  const { x, y, width, height } = bounds;
  if (width !== room.width || height !== room.height) {
    dimOutside(pen, bounds);
    pen.faded(0.18, () => pen.box(palette.lamplight, x, y, width, height));
  }
  pen.frame(palette.ink, bounds);
  for (const thing of strandedBy(room, growth)) {
    const box = boundsOf(thing);
    pen.frame(palette.hurt, { ...box, height: box.height + (thing.kind === "lift" ? DECK : 0) });
  }
  const size = pen.px(HANDLE_PX);
  for (const across of [0, 0.5, 1]) {
    for (const down of across === 0.5 ? [0, 1] : [0, 0.5, 1]) {
      pen.box(palette.ink, x + width * across - size / 2, y + height * down - size / 2, size, size, size / 4);
    }
  }
}

/** The deck at each later stop, where it can be taken hold of. */
export function drawStops(pen: Pen, lift: Lift): void {
  for (const stop of lift.to) pen.faded(0.35, () => drawLift(pen, lift, stop));
}

/** A lift that is chosen: its path, a frame round each stop, and a handle for its width. */
export function drawLiftHandles(pen: Pen, lift: Lift): void {
  const [margin, size] = [pen.px(2), pen.px(HANDLE_PX)];
  pen.line(palette.lamplight, pen.px(1.5), ...pathOf(lift));
  for (const { x, y } of stopsOf(lift)) {
    const frame = { x: x - margin, y: y - margin, width: lift.width + 2 * margin, height: DECK + 2 * margin };
    pen.frame(palette.lamplight, frame);
    pen.box(palette.ink, x + lift.width - size / 4, y + DECK / 2 - size * 0.75, size * 0.7, size * 1.5, size / 4);
  }
}

export function drawMark(pen: Pen, colour: string, { x, y }: Spot): void {
  const spread = Math.max((pen.px(7) - 1) / 2, 0);
  pen.frame(colour, { x: x - spread, y: y - spread, width: 1 + 2 * spread, height: 1 + 2 * spread });
}
