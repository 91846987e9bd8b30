import type { Lift, Point } from "../../../sim/rooms/things.ts";
import { palette } from "./palette.ts";
import type { Joint, Pen } from "./pen.ts";

/** How far a lift's deck hangs below the floor that it makes. */
export const DECK = 0.3;

export const stopsOf = ({ x, y, to }: Lift): Point[] => [{ x, y }, ...to];

/** The way that the middle of the deck goes, from the first stop to the last. */
export const pathOf = (lift: Lift): Joint[] => stopsOf(lift).map(({ x, y }) => [x + lift.width / 2, y + DECK / 2]);

export function drawLiftPath(pen: Pen, lift: Lift): void {
  if (lift.to.length === 0) return;
  const path = pathOf(lift);
  pen.faded(0.25, () => pen.line(palette.steel, Math.max(0.05, pen.px(1)), ...path));
  for (const [x, y] of path) pen.disc(palette.steelShade, x, y, 0.12);
}

/** A steel deck with its left end at `x`, `y`. It is not moved onto a pixel, or it would shake under its rider. */
export function drawLift(pen: Pen, { width, to }: Lift, { x, y }: Point): void {
  const [from, until] = [Math.max(Math.floor(pen.view.left - x), 0), Math.min(pen.view.right - x, width - 0.4)];
  pen.placed(x, y, 1, 1, () => {
    pen.box(palette.steelShade, 0, 0, width, DECK, 0.08);
    pen.box(palette.steel, 0, 0, width, 0.11, 0.04);
    for (let rivet = from; rivet < until; rivet += 0.5) pen.disc(palette.rock, rivet + 0.25, 0.2, 0.035);
    if (to.length === 0) return;
    pen.disc(palette.steelShade, width / 2, 0.25, Math.min(0.2, width / 2), 0, Math.PI);
    pen.disc(palette.lamplight, width / 2, 0.27, Math.min(0.08, width / 4));
  });
}
