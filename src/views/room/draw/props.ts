import { tileAt } from "../../../sim/body/live-tiles.ts";
import type { Sim } from "../../../sim/index.ts";
import type { TileName } from "../../../sim/rooms/tiles.ts";
import { ticksOf } from "../../../sim/tuning/rules.ts";
import { palette } from "./palette.ts";
import type { Pen } from "./pen.ts";
import { eachTile } from "./view.ts";
import { drawFlag, drawGem, drawSpring } from "./zones.ts";

/** Every kind of tile but rock and rope. With `isMotionReduced`, a loose tile fades without shaking. */
export function drawProps(pen: Pen, sim: Sim, isMotionReduced: boolean): void {
  eachTile(pen.view, (x, y) => {
    const tile = tileAt(sim, x, y);
    const crumbling = tile === "loose" && sim.crumbling.find((loose) => loose.x === x && loose.y === y);
    if (!crumbling) return drawProp(pen, tile, x, y);
    const { ticksLeft } = crumbling;
    const shake = isMotionReduced ? 0 : Math.sin(ticksLeft * sim.rules.dt * 70) * 0.05;
    pen.faded(0.4 + 0.5 * Math.min(ticksLeft / ticksOf(sim.rules, "loose_time"), 1), () =>
      drawLoose(pen, x + shake, y),
    );
  });
}

/** Rock, slopes and rope take their shape from their neighbours, and so are drawn elsewhere. */
const drawers: Readonly<Record<TileName, ((pen: Pen, x: number, y: number) => void) | undefined>> = {
  empty: undefined,
  solid: undefined,
  goal: drawFlag,
  rope: undefined,
  platform: drawPlatform,
  hazard: drawSpikes,
  loose: drawLoose,
  uphill: undefined,
  downhill: undefined,
  spring: (pen, x, y) => drawSpring(pen, { x, y, width: 1, height: 1 }),
  pickup: drawGem,
};

export function drawProp(pen: Pen, tile: TileName, x: number, y: number): void {
  drawers[tile]?.(pen, x, y);
}

function drawPlatform(pen: Pen, x: number, y: number): void {
  pen.box(palette.plankShade, x, y, 1, 0.22);
  pen.box(palette.plank, x + 0.02, y, 0.96, 0.13);
  pen.box(palette.plankShade, x + 0.16, y, 0.1, 0.36);
  pen.box(palette.plankShade, x + 0.74, y, 0.1, 0.36);
}

function drawSpikes(pen: Pen, x: number, y: number): void {
  for (const [across, tip] of [
    [0.2, 0.4],
    [0.8, 0.4],
    [0.5, 0.2],
  ] as const) {
    const middle = x + across;
    pen.polygon(palette.spike, [middle - 0.17, y + 1], [middle, y + tip], [middle + 0.17, y + 1]);
    pen.polygon(palette.spikeBase, [middle - 0.07, y + tip + 0.27], [middle, y + tip], [middle + 0.07, y + tip + 0.27]);
  }
  pen.box(palette.spikeBase, x, y + 0.9, 1, 0.1);
}

function drawLoose(pen: Pen, x: number, y: number): void {
  pen.box(palette.looseCrack, x, y, 1, 1);
  pen.box(palette.loose, x + 0.04, y, 0.92, 0.95);
  pen.box(palette.looseLight, x + 0.04, y, 0.92, 0.1);
  pen.line(
    palette.looseCrack,
    0.06,
    [x + 0.55, y + 0.04],
    [x + 0.4, y + 0.35],
    [x + 0.6, y + 0.6],
    [x + 0.45, y + 0.94],
  );
  pen.line(palette.looseCrack, 0.05, [x + 0.4, y + 0.35], [x + 0.08, y + 0.48]);
  pen.line(palette.looseCrack, 0.05, [x + 0.6, y + 0.6], [x + 0.92, y + 0.54]);
}
