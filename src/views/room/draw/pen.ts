import type { Point } from "../../../sim/play/trail.ts";
import type { Box } from "../../../sim/rooms/things.ts";
import { palette } from "./palette.ts";
import type { View } from "./view.ts";

export type Joint = readonly [x: number, y: number];

const TEXT_PX = 11;
const TAG_HEIGHT_PX = 17;

/** Draws shapes on a canvas, in the tiles of the room. */
export class Pen {
  readonly view: View;
  readonly #context: CanvasRenderingContext2D;
  readonly #fontFamily: string;
  /** Taken off every point here, because a canvas works in 32-bit floats, which are too coarse deep in the shaft. */
  #origin: Point;

  constructor(context: CanvasRenderingContext2D, view: View, fontFamily = "sans-serif") {
    this.view = view;
    this.#context = context;
    this.#fontFamily = fontFamily;
    this.#origin = { x: view.left, y: view.top };
    context.setTransform(view.tilePx, 0, 0, view.tilePx, 0, 0);
    context.lineCap = context.lineJoin = "round";
  }

  /** So many CSS pixels, in tiles. */
  px(pixels: number): number {
    return (pixels * this.view.density) / this.view.tilePx;
  }

  /** A rectangle with every edge on a device pixel. */
  box(colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
    const { tilePx } = this.view;
    const snap = (tiles: number): number => Math.round(tiles * tilePx) / tilePx;
    const span = (from: number, length: number): number => Math.max(snap(from + length) - snap(from), 1 / tilePx);
    const rectangle = [...this.#at(snap(x), snap(y)), span(x, width), span(y, height)] as const;
    this.#context.fillStyle = colour;
    if (radius === 0) this.#context.fillRect(...rectangle);
    else {
      this.#context.beginPath();
      this.#context.roundRect(...rectangle, radius);
      this.#context.fill();
    }
  }

  disc(colour: string, x: number, y: number, radius: number, from = 0, to = 2 * Math.PI): void {
    this.#context.beginPath();
    this.#context.arc(...this.#at(x, y), radius, from, to);
    this.#context.fillStyle = colour;
    this.#context.fill();
  }

  line(colour: string, width: number, ...joints: readonly Joint[]): void {
    this.#trace(joints);
    this.#context.strokeStyle = colour;
    this.#context.lineWidth = width;
    this.#context.stroke();
  }

  /** The outline of a box, so many CSS pixels thick. */
  frame(colour: string, { x, y, width, height }: Box, thicknessPx = 1.5): void {
    const [right, bottom] = [x + width, y + height];
    this.line(colour, this.px(thicknessPx), [x, y], [right, y], [right, bottom], [x, bottom], [x, y]);
  }

  polygon(colour: string, ...joints: readonly Joint[]): void {
    this.#trace(joints);
    this.#context.fillStyle = colour;
    this.#context.fill();
  }

  /** A picture that was drawn at this view's scale, pixel for pixel. */
  stamp(picture: HTMLCanvasElement, x: number, y: number): void {
    this.#inPixels(x, y, 1, (context) => context.drawImage(picture, 0, 0));
  }

  /** A picture of one pixel to a tile. It is blended only where a tile is smaller than a pixel. */
  mosaic(picture: HTMLCanvasElement, x: number, y: number): void {
    const { tilePx, left, top } = this.view;
    const span = (from: number, tiles: number): number =>
      Math.round((from + tiles) * tilePx) - Math.round(from * tilePx);
    this.#inPixels(x, y, 1, (context) => {
      context.imageSmoothingEnabled = tilePx < 1;
      context.drawImage(picture, 0, 0, span(x - left, picture.width), span(y - top, picture.height));
    });
  }

  /** Text on a dark tag, so that it reads over anything. `align` is the share of it to the left of the point. */
  label(colour: string, text: string, x: number, y: number, align = 0.5): void {
    this.#inPixels(x, y, this.view.density, (context) => {
      context.font = `600 ${TEXT_PX}px ${this.#fontFamily}`;
      const width = Math.round(context.measureText(text).width) + TEXT_PX;
      const left = -Math.round(width * align);
      context.beginPath();
      context.roundRect(left, -TAG_HEIGHT_PX / 2, width, TAG_HEIGHT_PX, 5);
      context.fillStyle = palette.tag;
      context.fill();
      context.fillStyle = colour;
      context.fillText(text, left + TEXT_PX / 2, Math.round(TEXT_PX * 0.36));
    });
  }

  faded(opacity: number, draw: () => void): void {
    const before = this.#context.globalAlpha;
    this.#context.globalAlpha = before * opacity;
    draw();
    this.#context.globalAlpha = before;
  }

  /** Draws only what falls inside a polygon. */
  within(outline: readonly Joint[], draw: () => void): void {
    this.#context.save();
    this.#trace(outline);
    this.#context.clip();
    draw();
    this.#context.restore();
  }

  /** Draws with the origin moved to a point, and scaled about it. */
  placed(x: number, y: number, scaleX: number, scaleY: number, draw: () => void): void {
    const before = this.#origin;
    this.#context.save();
    this.#context.transform(scaleX, 0, 0, scaleY, ...this.#at(x, y));
    this.#origin = { x: 0, y: 0 };
    draw();
    this.#origin = before;
    this.#context.restore();
  }

  #at(x: number, y: number): Joint {
    return [x - this.#origin.x, y - this.#origin.y];
  }

  #trace(joints: readonly Joint[]): void {
    this.#context.beginPath();
    for (const [x, y] of joints) this.#context.lineTo(...this.#at(x, y));
  }

  #inPixels(x: number, y: number, scale: number, draw: (context: CanvasRenderingContext2D) => void): void {
    const { tilePx, left, top } = this.view;
    this.#context.save();
    this.#context.setTransform(scale, 0, 0, scale, Math.round((x - left) * tilePx), Math.round((y - top) * tilePx));
    draw(this.#context);
    this.#context.restore();
  }
}
