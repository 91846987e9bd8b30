import type { NearestTry } from "../../cells/reach/nearest-try.ts";
import { type Verdict, verdictOf } from "../../cells/reach/wording.ts";
import type { Impact } from "../../sim/reach/impact.ts";
import { boxOfPlace } from "../../sim/reach/places.ts";
import { type Finding, isUndecided, type ReachResult } from "../../sim/reach/reach-result.ts";
import type { Box } from "../../sim/rooms/things.ts";
import type { Overlay } from "../editor/draw/sketch.ts";
import { palette } from "../room/draw/palette.ts";
import type { Joint, Pen } from "../room/draw/pen.ts";

export const colours = {
  free: "#62dd8e",
  hurts: "#ffe14d",
  rope: "#6db4ff",
  none: "#8b90a3",
  undecided: "#c3c8dc",
  trap: "#ff9b3d",
  lost: "#ff5257",
  gained: "#ff7bf0",
} as const;

/** So that the verdicts differ by more than colour: each is a band on the floor, in so many pieces to a tile. */
const PIECES: Readonly<Record<Verdict, number>> = { free: 1, hurts: 2, rope: 3, none: 0 };
const BAND = 0.28;
const MISS = palette.hitbox;

/** `earlier` is the last finished search, which shows faintly until this one has got as far. */
type Shown = Readonly<{
  found: ReachResult | undefined;
  earlier: ReachResult | undefined;
  impact: Impact | undefined;
  route: readonly Joint[] | undefined;
  nearest: NearestTry | undefined;
  /** The goal or pickup in hand. */
  prize: Finding | undefined;
}>;

export function shading({ found, earlier, impact, route, nearest, prize }: Shown): Overlay {
  const isFinal = found !== undefined && found.stage !== "exploring";
  return (pen) => {
    const each = (findings: readonly Finding[] | undefined, draw: (pen: Pen, finding: Finding) => void): void => {
      const { left, top, right, bottom } = pen.view;
      for (const finding of findings ?? []) {
        const { x, y, width, height } = boxOfPlace(finding);
        if (x + width > left && x < right && y + height + 1 > top && y < bottom) draw(pen, finding);
      }
    };
    const drawStands = (result: ReachResult): void =>
      each(result.stands, (_, stand) => {
        if (!isUndecided(result, stand)) drawStand(pen, stand);
        else if (result.unfinished) drawUndecided(pen, stand);
      });
    if (earlier && !isFinal) pen.faded(0.3, () => drawStands(earlier));
    if (found) drawStands(found);
    each(found?.ropes, (_, rope) => rope.way && pen.disc(colours[verdictOf(rope)], rope.x + 0.5, rope.y + 0.5, 0.14));
    for (const prizes of [found?.goals, found?.pickups])
      each(prizes, (_, one) => isUndecided(found!, one) || drawPrize(pen, one));
    each(impact?.lost, drawLost);
    each(impact?.gained, drawGained);
    if (route) for (const piece of chunked(route)) pen.line(palette.ink, pen.px(1.5), ...piece);
    if (prize) pen.frame(palette.ink, grown(boxOfPlace(prize), pen.px(3)), 1);
    if (nearest) drawNearestTry(pen, nearest);
  };
}

function drawNearestTry(pen: Pen, { flight, body, gap, aim }: NearestTry): void {
  for (const piece of chunked(flight)) pen.line(MISS, pen.px(1.5), ...piece);
  pen.faded(0.3, () => pen.box(MISS, body.x, body.y, body.width, body.height));
  pen.frame(MISS, body, 1);
  pen.frame(MISS, aim, 2.5);
  pen.line(colours.lost, pen.px(3), ...gap);
  for (const [x, y] of gap) pen.disc(colours.lost, x, y, pen.px(2.5));
}

const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** A hollow mark, where a place with no route has a full one. */
function drawUndecided(pen: Pen, { x, y }: Finding): void {
  pen.frame(colours.undecided, { x: x + 0.35, y: y + 0.55, width: 0.3, height: 0.3 }, 1);
}

function drawStand(pen: Pen, stand: Finding): void {
  const { x, y, incline } = stand;
  const verdict = verdictOf(stand);
  const height = Math.max(BAND, pen.px(2));
  const pieces = pen.px(8) > 1 ? 1 : PIECES[verdict];
  const floorAt = (share: number): number =>
    incline ? y + 2 - incline.left - (incline.right - incline.left) * share : y + 1;
  const band = (colour: string, from: number, to: number, below: number): void => {
    const [left, right] = [floorAt(from) + below, floorAt(to) + below];
    if (!incline) pen.box(colour, x + from, left, to - from, height);
    else pen.polygon(colour, [x + from, left], [x + to, right], [x + to, right + height], [x + from, left + height]);
  };
  // The moss goes first, or every floor would look free.
  band(verdict === "none" ? colours.none : palette.shadow, 0, 1, -0.03);
  if (verdict === "none") pen.disc(colours.none, x + 0.5, floorAt(0.5) - 0.3, Math.max(0.1, pen.px(1)));
  else {
    const gap = pieces > 1 ? 0.14 : 0;
    for (let piece = 0; piece < pieces; piece++) {
      band(colours[verdict], piece / pieces + gap / 2, (piece + 1) / pieces - gap / 2, -0.03 - height / 2);
    }
  }
  if (stand.isTrap) pen.polygon(colours.trap, [x + 0.2, y + 0.1], [x + 0.8, y + 0.1], [x + 0.5, y + 0.62]);
}

function drawLost(pen: Pen, { x, y }: Finding): void {
  pen.faded(0.45, () => pen.box(colours.lost, x, y, 1, 1));
  pen.line(colours.lost, 0.14, [x + 0.25, y + 0.25], [x + 0.75, y + 0.75]);
  pen.line(colours.lost, 0.14, [x + 0.75, y + 0.25], [x + 0.25, y + 0.75]);
}

function drawGained(pen: Pen, { x, y }: Finding): void {
  pen.faded(0.4, () => pen.box(colours.gained, x, y, 1, 1));
  pen.line(colours.gained, 0.14, [x + 0.2, y + 0.42], [x + 0.8, y + 0.42]);
  pen.line(colours.gained, 0.14, [x + 0.5, y + 0.12], [x + 0.5, y + 0.72]);
}

/** A call takes only so many arguments. */
function* chunked(path: readonly Joint[]): Generator<readonly Joint[]> {
  for (let from = 0; from < path.length; from += 2000) yield path.slice(from, from + 2001);
}

const drawPrize = (pen: Pen, prize: Finding): void => pen.frame(colours[verdictOf(prize)], boxOfPlace(prize));
