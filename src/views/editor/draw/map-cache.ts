import { rgb } from "d3";
import { drawnTile, type Terrain } from "../../../sim/rooms/room.ts";
import { Tile, type TileName } from "../../../sim/rooms/tiles.ts";
import { drawLiftPath } from "../../room/draw/lifts.ts";
import { palette } from "../../room/draw/palette.ts";
import type { Pen } from "../../room/draw/pen.ts";
import { thingsAtRest } from "../../room/draw/things.ts";
import { eachTile } from "../../room/draw/view.ts";
import { zoneColours } from "../../room/draw/zones.ts";

const PATCH_TILES = 256;

/** Each tile as one colour, for when it is too small for its picture. */
export const mapColours: Readonly<Record<TileName, string>> = {
  empty: palette.air,
  solid: palette.rockEdge,
  goal: palette.gold,
  rope: palette.ropeTwist,
  platform: palette.plank,
  hazard: palette.spikeBase,
  loose: palette.loose,
  uphill: palette.mossShade,
  downhill: palette.mossShade,
  spring: palette.springPad,
  pickup: palette.gem,
};

/** By a tile's code, as the four bytes of a pixel. */
const pixels = new Uint32Array(128);
for (const [name, colour] of Object.entries(mapColours)) {
  const { r, g, b } = rgb(colour);
  new Uint8Array(pixels.buffer).set([r, g, b, 255], 4 * Tile[name as TileName]);
}

const patchesOf = new WeakMap<Terrain, Map<string, HTMLCanvasElement>>();

/** A pixel to a tile, drawn once for each room. It is in patches, since no canvas is as long as the longest room. */
export function drawMap(pen: Pen, room: Terrain): void {
  const patches = patchesOf.get(room) ?? new Map<string, HTMLCanvasElement>();
  patchesOf.set(room, patches);
  const { left, top, right, bottom } = pen.view;
  const seen = {
    left: Math.max(left, 0),
    top: Math.max(top, 0),
    right: Math.min(right, room.width),
    bottom: Math.min(bottom, room.height),
  };
  const stamp = (x: number, y: number): void => {
    const key = `${x} ${y}`;
    if (!patches.has(key)) patches.set(key, drawPatch(room, x, y));
    pen.mosaic(patches.get(key)!, x, y);
  };
  eachTile(seen, stamp, PATCH_TILES);
  for (const { thing } of thingsAtRest(room, seen)) {
    const { x, y, width } = thing;
    if (thing.kind === "lift") {
      drawLiftPath(pen, thing);
      pen.box(palette.steel, x, y, width, Math.max(0.5, pen.px(1)));
    } else pen.box(zoneColours[thing.kind], x, y, width, thing.height);
  }
}

function drawPatch(room: Terrain, left: number, top: number): HTMLCanvasElement {
  const [width, height] = [Math.min(room.width - left, PATCH_TILES), Math.min(room.height - top, PATCH_TILES)];
  const image = new ImageData(width, height);
  const data = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data[y * width + x] = pixels[drawnTile(room, left + x, top + y)]!;
  }
  const patch = Object.assign(document.createElement("canvas"), { width, height });
  patch.getContext("2d")!.putImageData(image, 0, 0);
  return patch;
}
