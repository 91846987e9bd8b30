import { type Ground, isRope } from "../../../sim/body/live-tiles.ts";
import type { Sim } from "../../../sim/index.ts";
import { palette } from "./palette.ts";
import type { Pen } from "./pen.ts";
import { eachTile } from "./view.ts";

/** The room's own ropes, thrown ones, and coils that are still in the air. */
export function drawRopes(pen: Pen, sim: Ground & Pick<Sim, "coils">): void {
  eachTile(pen.view, (column, row) => {
    if (!isRope(sim, column, row)) return;
    const x = column + 0.5;
    pen.box(palette.rope, x - 0.05, row, 0.1, 1);
    for (let twist = 0.2; twist < 1; twist += 1 / 3) pen.box(palette.ropeTwist, x - 0.05, row + twist, 0.1, 0.08);
    if (!isRope(sim, column, row - 1)) drawRing(pen, palette.limb, x, row + 0.13, 0.15);
    if (!isRope(sim, column, row + 1)) pen.disc(palette.rope, x, row + 0.9, 0.1);
  });
  for (const { column, y } of sim.coils) drawRing(pen, palette.rope, column + 0.5, y, 0.2);
}

function drawRing(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  pen.disc(colour, x, y, radius);
  pen.disc(palette.air, x, y, radius * 0.45);
}
