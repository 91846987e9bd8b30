import { start } from "../../../sim/body/start.ts";
import { drawnTile, type Spot } from "../../../sim/rooms/room.ts";
import { parseRoom } from "../../../sim/rooms/room-text.ts";
import type { Rectangle, Sketch } from "../../../sim/rooms/sketch.ts";
import { nameOfTile } from "../../../sim/rooms/tiles.ts";
import { drawBackdrop } from "../../room/draw/backdrop.ts";
import { bedrockOf } from "../../room/draw/bedrock.ts";
import { drawFigure } from "../../room/draw/figure.ts";
import { palette } from "../../room/draw/palette.ts";
import type { Pen } from "../../room/draw/pen.ts";
import { drawProp } from "../../room/draw/props.ts";
import type { RockCache } from "../../room/draw/rock-cache.ts";
import { drawRopes } from "../../room/draw/ropes.ts";
import { drawThings, thingsAtRest } from "../../room/draw/things.ts";
import { eachTile } from "../../room/draw/view.ts";
import { drawMap } from "./map-cache.ts";

/** Draws over the tiles, in the room's own coordinates. It should draw only what meets `pen.view`. */
export type Overlay = (pen: Pen) => void;

const START_COLOUR = "#8fb0ff";
/** In CSS pixels. Smaller tiles are too many to draw stone by stone, and too small to show it. */
const SMALLEST_CLOSE_UP = 9;

const standing = start(parseRoom("P\n#")).body;

export const isCloseUp = (pen: Pen): boolean => pen.px(SMALLEST_CLOSE_UP) <= 1;

/** A room that nobody is in: as the game draws it from near, and as a map from afar. */
export function drawSketch(pen: Pen, rock: RockCache, room: Sketch, overlay?: Overlay): void {
  const { left, top, right, bottom } = pen.view;
  if (isCloseUp(pen)) {
    drawBackdrop(pen);
    rock.draw(pen, bedrockOf(room));
    eachTile(pen.view, (x, y) => drawProp(pen, nameOfTile(drawnTile(room, x, y)), x, y));
    drawRopes(pen, { room, gone: undefined, ropes: [], coils: [] });
  } else {
    pen.box(palette.rock, left, top, right - left, bottom - top);
    drawMap(pen, room);
  }
  dimOutside(pen, { x: 0, y: 0, width: room.width, height: Math.min(room.height, bottom + 1) });
  // After the dimming, since a name may stick out of the room.
  if (isCloseUp(pen)) drawThings(pen, thingsAtRest(room, pen.view));
  overlay?.(pen);
  if (room.start) drawStart(pen, room.start);
}

export function drawStart(pen: Pen, { x, y }: Spot): void {
  if (isCloseUp(pen)) {
    const look = { colour: START_COLOUR, isCrouched: false, squash: 0, halo: undefined };
    drawFigure(pen, { ...standing, x: x + 0.5, y: y + 1 }, look);
    return;
  }
  pen.disc(palette.ink, x + 0.5, y + 0.5, pen.px(4));
  pen.disc(START_COLOUR, x + 0.5, y + 0.5, pen.px(2.5));
}

export function dimOutside(pen: Pen, { x, y, width, height }: Rectangle): void {
  const { left, top, right, bottom } = pen.view;
  const dim = (fromX: number, fromY: number, toX: number, toY: number): void => {
    if (toX > fromX && toY > fromY) pen.box(palette.shadow, fromX, fromY, toX - fromX, toY - fromY);
  };
  pen.faded(0.72, () => {
    dim(left, top, right, y);
    dim(left, y + height, right, bottom);
    dim(left, y, x, y + height);
    dim(x + width, y, right, y + height);
  });
}
