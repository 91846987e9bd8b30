import { isAirborne } from "../../../sim/body/state.ts";
import type { Body, Room } from "../../../sim/index.ts";
import { palette } from "./palette.ts";
import type { Pen } from "./pen.ts";

// A room's endless sides cannot be slid on or jumped from, so to a character with wall moves they must not look like wall.

const STRIPE_SPACING = 0.5;
/** A body this near a side is taken to be trying it. */
const NEAR = 0.1;

/** Hatches all that is beyond the room's sides, over the rock there. */
export function drawSides(pen: Pen, { width }: Room): void {
  const { left, right } = pen.view;
  if (left < 0) hatch(pen, left, 0);
  if (right > width) hatch(pen, width, right);
}

function hatch(pen: Pen, left: number, right: number): void {
  const { top, bottom } = pen.view;
  const across = right - left;
  pen.box(palette.shadow, left, top, across, bottom - top);
  // The stripes keep their place in the room, so that they go by as the rock would.
  const first = Math.floor((top + left) / STRIPE_SPACING) * STRIPE_SPACING - left;
  for (let y = first; y < bottom + across; y += STRIPE_SPACING) {
    pen.line(palette.hatching, pen.px(1.5), [left, y], [right, y - across]);
  }
}

/** Says why nothing happens, under the feet of a body that is in the air against a side. */
export function drawSideNote(pen: Pen, { width }: Room, body: Body): void {
  const isAtLeft = body.x < width / 2;
  const gap = (isAtLeft ? body.x : width - body.x) - body.width / 2;
  if (!isAirborne(body) || gap > NEAR) return;
  pen.label(palette.ink, "No grip on the room's edge", isAtLeft ? 0 : width, body.y + pen.px(14), isAtLeft ? 0 : 1);
}
