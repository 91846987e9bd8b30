import { type Verdict, verdictOf } from "../../cells/reach/wording.ts";
import type { Impact } from "../../sim/reach/impact.ts";
import { boxOfPlace } from "../../sim/reach/places.ts";
import type { Finding, ReachResult } from "../../sim/reach/reach-result.ts";
import type { Overlay } from "../editor/draw/sketch.ts";
import { palette } from "../room/draw/palette.ts";
import type { Joint, Pen } from "../room/draw/pen.ts";

export const colours = {
  free: "#62dd8e",
  hurts: "#ffe14d",
  rope: "#6db4ff",
  none: "#8b90a3",
  trap: "#ff9b3d",
  lost: "#ff5257",
  gained: "#ff7bf0",
} as const;

/** So that the verdicts differ by more than colour: each is a band on the floor, in so many pieces to a tile. */
const PIECES: Readonly<Record<Verdict, number>> = { free: 1, hurts: 2, rope: 3, none: 0 };
const BAND = 0.28;

/** `earlier` is the last finished search, which shows faintly until this one has got as far. */
type Shown = Readonly<{
  found: ReachResult | undefined;
  earlier: ReachResult | undefined;
  impact: Impact | undefined;
  route: readonly Joint[] | undefined;
}>;

export function shading({ found, earlier, impact, route }: Shown): Overlay {
  const isFinal = found !== undefined && found.stage !== "exploring";
  return (pen) => {
    const each = (findings: readonly Finding[] | undefined, draw: (pen: Pen, finding: Finding) => void): void => {
      const { left, top, right, bottom } = pen.view;
      for (const finding of findings ?? []) {
        const { x, y, width, height } = boxOfPlace(finding);
        if (x + width > left && x < right && y + height + 1 > top && y < bottom) draw(pen, finding);
      }
    };
    if (!isFinal) pen.faded(0.3, () => each(earlier?.stands, drawStand));
    each(found?.stands, (_, stand) => (isFinal || stand.way) && drawStand(pen, stand));
    each(found?.ropes, (_, rope) => rope.way && pen.disc(colours[verdictOf(rope)], rope.x + 0.5, rope.y + 0.5, 0.14));
    if (isFinal) for (const prizes of [found.goals, found.pickups]) each(prizes, drawPrize);
    each(impact?.lost, drawLost);
    each(impact?.gained, drawGained);
    if (route) for (const piece of chunked(route)) pen.line(palette.ink, pen.px(1.5), ...piece);
  };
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
