import { measured, type Scale } from "../../../formats/text/units.ts";
import { isAirborne } from "../../../sim/body/state.ts";
import type { Body, Room, Tuning } from "../../../sim/index.ts";
import type { Trail } from "../../../sim/play/trail.ts";
import { palette } from "./palette.ts";
import type { Joint, Pen } from "./pen.ts";
import { stationText } from "./station-text.ts";

// What is drawn for the designer rather than for the player.

/** The middle of the highest label that clears both rows of the HUD, in CSS pixels from the top. */
const UNDER_HUD_PX = 66;

/** Each station's name, in the floor under it. */
export function drawStations(pen: Pen, { stations }: Room, length: Scale): void {
  for (const station of stations) {
    const { x, y } = station;
    if (x < pen.view.left - 3 || x > pen.view.right + 3) continue;
    const [middle, floor] = [x + 0.5, y + 1];
    pen.polygon(palette.inkSoft, [middle - 0.16, floor + 0.62], [middle, floor + 0.42], [middle + 0.16, floor + 0.62]);
    pen.label(palette.inkSoft, stationText(station, length), middle, floor + 0.62 + pen.px(9));
  }
}

export function drawTrail(pen: Pen, { points, isGrowing }: Trail, body: Body, colour: string): void {
  // The newest point is ahead of the drawn body, which is between two ticks.
  const joints = (isGrowing ? points.with(-1, body) : points).map(({ x, y }): Joint => [x, y]);
  pen.faded(0.8, () => pen.line(colour, pen.px(1.5), ...joints));
}

/** The height of the apex above the launch. The text clears the head of a body that passes under it. */
export function drawApex(pen: Pen, trail: Trail, body: Body, colour: string, length: Scale): void {
  if (!trail.hasPeaked) return;
  const { apex, launch } = trail;
  pen.faded(0.35, () => pen.box(colour, apex.x, apex.y, pen.px(1), launch.y - apex.y));
  pen.disc(colour, apex.x, apex.y, pen.px(3));
  const isCovered = Math.abs(body.x - apex.x) < body.width / 2 + pen.px(30) && Math.abs(body.y - apex.y) < body.height;
  const y = (isCovered ? Math.min(body.y - body.height * 1.15, apex.y) : apex.y) - pen.px(15);
  const text = measured(trail.height, 2, length);
  const { left, top, right } = pen.view;
  const highest = top + pen.px(UNDER_HUD_PX);
  if (y >= highest || apex.y < top) pen.label(palette.ink, text, apex.x, y);
  else {
    // Lower down it would cover the body, so it goes to the side with more room.
    const side = apex.x < (left + right) / 2 ? 1 : -1;
    pen.label(palette.ink, text, apex.x + side * (body.width / 2 + pen.px(8)), highest, side > 0 ? 0 : 1);
  }
}

/** The hitbox and, in the air, the hand window: a corner whose top edge is in that band is grabbed. */
export function drawHitbox(pen: Pen, body: Body, { hand_window, ledge_grab }: Tuning): void {
  const [left, right, top] = [body.x - body.width / 2, body.x + body.width / 2, body.y - body.height];
  pen.line(palette.hitbox, pen.px(1), [left, top], [right, top], [right, body.y], [left, body.y], [left, top]);
  if (!ledge_grab || !isAirborne(body)) return;
  const reach = 0.3;
  const x = body.facing > 0 ? right : left - reach;
  pen.faded(0.8, () => pen.box(palette.handWindow, x, top - hand_window, reach, hand_window));
}
