import type { Incline } from "../../../sim/rooms/tile-kinds.ts";
import { type Bedrock, BLOCK } from "./bedrock.ts";
import { palette, stoneColours, tileNoise } from "./palette.ts";
import type { Joint, Pen } from "./pen.ts";
import { eachTile } from "./view.ts";

/** How many tiles into the rock the light gets. */
export const LIGHT_REACH = 3;
const EDGE = 0.06;
const MORTAR = 0.035;

/** Blocks and slopes, as stones that darken away from the air, with a crisp edge exactly where the body is stopped. */
export function drawRock(pen: Pen, bedrock: Bedrock): void {
  const { rockAt, depthAt, isBare } = bedrock;
  eachTile(pen.view, (x, y) => {
    const rock = rockAt(x, y);
    const depth = depthAt(x, y);
    if (rock === BLOCK && depth === 1) drawBlock(pen, bedrock, x, y, rock);
    else if (rock) pen.within(outlineOf(rock, x, y, depth), () => drawBlock(pen, bedrock, x, y, rock));
    else if (isBare(x, y) && rockAt(x, y + 1) === BLOCK) drawTuft(pen, x, y);
  });
  // Afterwards, and from a row higher, because the moss at a slope's foot lies over the tile below.
  eachTile({ ...pen.view, top: pen.view.top - 1 }, (x, y) => {
    const rock = rockAt(x, y);
    if (rock === BLOCK && !rockAt(x, y - 1)) drawMoss(pen, x, y);
    if (!rock || rock === BLOCK) return;
    pen.within(outlineOf(rock, x, y, rockAt(x, y + 1) === BLOCK ? 2 : 1), () => drawSlopeMoss(pen, x, y, rock));
  });
}

/** From a slope's floor down to so many tiles below the top of its own. */
export function outlineOf({ left, right }: Incline, x: number, y: number, depth = 1): Joint[] {
  return [
    [x, y + 1 - left],
    [x + 1, y + 1 - right],
    [x + 1, y + depth],
    [x, y + depth],
  ];
}

function drawBlock(pen: Pen, bedrock: Bedrock, x: number, y: number, rock: Incline): void {
  pen.box(palette.rock, x, y, 1, 1);
  drawStones(pen, bedrock, x, y);
  drawEdges(pen, bedrock, x, y, rock);
}

/** Two courses to a tile, each of one stone or two. */
function drawStones(pen: Pen, bedrock: Bedrock, x: number, y: number): void {
  for (const course of [0, 1]) {
    const joint = tileNoise(x, y, course);
    const joints = joint > 0.3 && joint < 0.7 ? [0, joint, 1] : [0, 1];
    for (let stone = 1; stone < joints.length; stone++) {
      const [left, top, width] = [x + joints[stone - 1]!, y + course / 2, joints[stone]! - joints[stone - 1]!];
      const colour = stoneColour(
        distanceToAir(bedrock, left + width / 2, top + 0.25),
        tileNoise(x, y, 2 * stone + course),
      );
      if (colour) pen.box(colour, left + MORTAR, top + MORTAR, width - 2 * MORTAR, 0.5 - 2 * MORTAR, 0.1);
    }
  }
}

/** Beyond the light's reach only the odd stone shows, enough to see the rock go by. */
function stoneColour(depth: number, noise: number): string | undefined {
  const shade = Math.floor((depth / LIGHT_REACH) * stoneColours.length * (1 + noise * 0.9));
  return stoneColours[shade] ?? (noise < 0.13 ? stoneColours.at(-1) : undefined);
}

function distanceToAir({ rockAt }: Bedrock, x: number, y: number): number {
  let nearest = LIGHT_REACH;
  const around = { left: x - LIGHT_REACH, top: y - LIGHT_REACH, right: x + LIGHT_REACH, bottom: y + LIGHT_REACH };
  eachTile(around, (column, row) => {
    const rock = rockAt(column, row);
    if (rock === BLOCK) return;
    const across = Math.min(Math.max(x - column, 0), 1);
    const floor = row + 1 - (rock ? heightOf(rock, across) : 0);
    nearest = Math.min(nearest, Math.hypot(column + across - x, Math.max(row - y, y - floor, 0)));
  });
  return nearest;
}

const heightOf = ({ left, right }: Incline, across: number): number => left + (right - left) * across;

/** A side shows only where it stands above its neighbour's. */
function drawEdges(pen: Pen, { rockAt, depthAt }: Bedrock, x: number, y: number, { left, right }: Incline): void {
  const drawSide = (at: number, height: number, covered = 0): void => {
    if (height > covered) pen.box(palette.rockEdge, at, y + 1 - height, EDGE, height - covered);
  };
  drawSide(x, left, rockAt(x - 1, y)?.right);
  drawSide(x + 1 - EDGE, right, rockAt(x + 1, y)?.left);
  if (rockAt(x, y + 1) !== BLOCK || depthAt(x, y) < 1) pen.box(palette.rockEdge, x, y + depthAt(x, y) - EDGE, 1, EDGE);
}

function drawMoss(pen: Pen, x: number, y: number): void {
  pen.box(palette.mossShade, x, y, 1, 0.2);
  pen.box(palette.mossShade, x + tileNoise(x, y, 6) * 0.6, y, 0.4, 0.33, 0.12);
  pen.box(palette.moss, x, y, 1, 0.1);
}

/** Strokes along the floor, of which the caller keeps the lower half. They run on past the tile, to meet the next. */
function drawSlopeMoss(pen: Pen, x: number, y: number, rock: Incline): void {
  const at = (across: number, below = 0): Joint => [x + across, y + 1 - heightOf(rock, across) + below];
  const clump = 0.25 + tileNoise(x, y, 6) * 0.35;
  pen.line(palette.mossShade, 0.36, at(-0.5), at(1.5));
  pen.line(palette.mossShade, 0.24, at(clump, 0.24), at(clump + 0.14, 0.24));
  pen.line(palette.moss, 0.18, at(-0.5), at(1.5));
}

function drawTuft(pen: Pen, x: number, y: number): void {
  if (tileNoise(x, y, 7) > 0.4) return;
  const [root, floor] = [x + 0.25 + tileNoise(x, y, 8) * 0.5, y + 1];
  for (const lean of [-0.15, 0.02, 0.16]) {
    const middle = root + lean / 2;
    const tip = [root + lean, floor - 0.28 + Math.abs(lean) * 0.7] as const;
    pen.polygon(palette.mossShade, [middle - 0.05, floor], tip, [middle + 0.05, floor]);
  }
}
