import type { Box, Zone } from "../../../sim/rooms/things.ts";
import { palette } from "./palette.ts";
import type { Joint, Pen } from "./pen.ts";

// Goals, pickups, springs and hazards, whether a tile or a line gives them their box.

const MOST_COIL_TURNS = 24;

export const zoneColours = {
  goal: palette.gold,
  pickup: palette.gem,
  spring: palette.springPad,
  hazard: palette.spikeBase,
} as const;

/** The emblem is a tile at most, so a tint shows all that can be touched. */
export function drawZone(pen: Pen, zone: Zone): void {
  const { kind, x, y, width, height } = zone;
  if (kind === "spring") {
    drawSpring(pen, zone);
    return;
  }
  if (kind === "hazard") {
    pen.faded(0.45, () => pen.box(zoneColours.hazard, x, y, width, height));
    return;
  }
  if (width !== height || width > 1) {
    const colour = zoneColours[kind];
    pen.faded(0.1, () => pen.box(colour, x, y, width, height));
    pen.faded(0.4, () => pen.frame(colour, zone, 1));
  }
  const size = Math.min(width, height, 1);
  const top = kind === "goal" ? y + height - size : y + (height - size) / 2;
  pen.placed(x + (width - size) / 2, top, size, size, () => (kind === "goal" ? drawFlag : drawGem)(pen, 0, 0));
}

export function drawFlag(pen: Pen, x: number, y: number): void {
  pen.faded(0.12, () => pen.disc(palette.gold, x + 0.5, y + 0.45, 0.55));
  pen.polygon(palette.gold, [x + 0.3, y + 0.06], [x + 0.9, y + 0.3], [x + 0.3, y + 0.54]);
  pen.box(palette.ink, x + 0.24, y + 0.04, 0.08, 0.96);
}

export function drawGem(pen: Pen, x: number, y: number): void {
  const at = (across: number, down: number): Joint => [x + 0.5 + across, y + down];
  pen.faded(0.12, () => pen.disc(palette.gem, x + 0.5, y + 0.5, 0.48));
  pen.polygon(palette.gem, at(-0.17, 0.24), at(0.17, 0.24), at(0.32, 0.44), at(0, 0.84), at(-0.32, 0.44));
  pen.polygon(palette.gemShade, at(0.11, 0.44), at(0.32, 0.44), at(0, 0.84));
  pen.polygon(palette.gemLight, at(-0.17, 0.24), at(0.03, 0.24), at(-0.11, 0.44), at(-0.32, 0.44));
}

/** It fills its box, since feet are thrown from the very top. A wide one has a coil to each tile. */
export function drawSpring(pen: Pen, { x, y, width, height }: Box): void {
  const plate = Math.min(height / 3, 0.2);
  const [top, bottom] = [y + plate, y + height - plate / 2];
  const coils = Math.max(Math.round(width), 1);
  const pitch = width / coils;
  const turns = Math.min(Math.max(Math.round(height * 5), 2), MOST_COIL_TURNS);
  const first = Math.max(Math.floor((pen.view.left - x) / pitch), 0);
  for (let coil = first; coil < coils && x + coil * pitch < pen.view.right; coil++) {
    const joints = Array.from({ length: turns + 1 }, (_, turn): Joint => {
      const across = coil + (turn % 2 === 0 ? 0.28 : 0.72);
      return [x + across * pitch, top + ((bottom - top) * turn) / turns];
    });
    pen.line(palette.steel, Math.min(0.08, plate / 2), ...joints);
  }
  pen.box(palette.steelShade, x + pitch * 0.12, y + height - plate * 0.7, width - pitch * 0.24, plate * 0.7);
  pen.box(palette.springShade, x + pitch * 0.03, y, width - pitch * 0.06, plate * 1.1, plate / 3);
  pen.box(palette.springPad, x + pitch * 0.03, y, width - pitch * 0.06, plate * 0.65, plate / 3);
}
