import type { Room } from "../../../sim/index.ts";
import { palette, tileNoise } from "./palette.ts";
import { Pen } from "./pen.ts";
import { eachTile, type View } from "./view.ts";

/** The far wall moves at this share of the camera's speed. */
const PARALLAX = 0.5;
const SLAB_SPACING = 4;
/** How many tiles below a room's last row the dark is complete. */
const ABYSS_DEPTH = 2.5;
const ABYSS_BANDS = 5;

/** The far wall, and a faint grid to count tiles by. A view that is drawn on every frame should keep a `wall`. */
export function drawBackdrop(pen: Pen, wall?: WallCache): void {
  const { left, top, right, bottom } = pen.view;
  if (wall) wall.draw(pen);
  else drawWall(pen, left * (1 - PARALLAX), top * (1 - PARALLAX));
  for (let x = Math.ceil(left); x < right; x++) pen.box(palette.grid, x, top, pen.px(1), bottom - top);
  for (let y = Math.ceil(top); y < bottom; y++) pen.box(palette.grid, left, y, right - left, pen.px(1));
}

/** A piece of the far wall a little larger than the view, drawn again only when the view leaves it. */
export class WallCache {
  readonly #picture = document.createElement("canvas");
  #key = "";

  draw(pen: Pen): void {
    const { left, top, right, bottom, tilePx } = pen.view;
    const corner = (edge: number): number => Math.floor((edge * PARALLAX) / SLAB_SPACING) * SLAB_SPACING;
    const span = (tiles: number): number => Math.round(tiles) + SLAB_SPACING + 1;
    const [x, y, columns, rows] = [corner(left), corner(top), span(right - left), span(bottom - top)];
    const key = [x, y, columns, rows, tilePx].join();
    if (key !== this.#key) this.#drawPiece({ ...pen.view, left: x, top: y, right: x + columns, bottom: y + rows });
    this.#key = key;
    pen.stamp(this.#picture, x + left * (1 - PARALLAX), y + top * (1 - PARALLAX));
  }

  #drawPiece(piece: View): void {
    this.#picture.width = (piece.right - piece.left) * piece.tilePx;
    this.#picture.height = (piece.bottom - piece.top) * piece.tilePx;
    drawWall(new Pen(this.#picture.getContext("2d", { alpha: false })!, piece), 0, 0);
  }
}

/** The wall lags so many tiles behind the room. */
function drawWall(pen: Pen, lagX: number, lagY: number): void {
  const { left, top, right, bottom } = pen.view;
  pen.box(palette.air, left, top, right - left, bottom - top);
  const drawPile = (column: number, row: number): void => {
    const x = lagX + column + tileNoise(column, row, 0) * 2;
    const y = lagY + row + tileNoise(column, row, 1) * 2.5;
    const width = 1 + tileNoise(column, row, 2);
    pen.box(palette.farRock, x, y, width, 0.6, 0.15);
    pen.box(palette.farRock, x + width * tileNoise(column, row, 3) * 0.7, y + 0.7, 1.1, 0.6, 0.15);
  };
  const wall = { left: left - lagX - 1, top: top - lagY, right: right - lagX, bottom: bottom - lagY };
  eachTile(wall, drawPile, SLAB_SPACING);
}

/** The dark below the last row, which swallows whatever falls into it. */
export function drawAbyss(pen: Pen, { height }: Room): void {
  const { left, right, bottom } = pen.view;
  for (let band = 1; band <= ABYSS_BANDS; band++) {
    const y = height + ((band - 1) * ABYSS_DEPTH) / ABYSS_BANDS;
    if (y < bottom) pen.faded(band / ABYSS_BANDS, () => pen.box(palette.rock, left, y, right - left, bottom - y));
  }
}
