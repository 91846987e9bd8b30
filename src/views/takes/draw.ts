import type { PlayedTake } from "../../cells/takes/played-take.ts";
import { damageText } from "../../formats/text/wording.ts";
import { floorUnder } from "../../sim/body/collision.ts";
import { isGrounded } from "../../sim/body/state.ts";
import { stockOf } from "../../sim/play/score.ts";
import { isMoving } from "../../sim/rooms/things.ts";
import { drawFigure } from "../room/draw/figure.ts";
import { palette } from "../room/draw/palette.ts";
import type { Joint, Pen } from "../room/draw/pen.ts";

/** A call takes only so many arguments. */
const LONGEST_PIECE = 2000;

/** The parts of the path that are in view, with a dot at each landing. */
export function drawPath(pen: Pen, { path, landings }: PlayedTake, colour: string, widthPx: number): void {
  let piece: Joint[] = [];
  for (const [index, joint] of path.entries()) {
    const isWanted = isInView(pen, ...joint);
    if (isWanted || piece.length > 0) piece.push(joint);
    if (piece.length === 0 || (isWanted && piece.length < LONGEST_PIECE && index < path.length - 1)) continue;
    pen.line(colour, pen.px(widthPx), ...piece);
    piece = isWanted ? [joint] : [];
  }
  for (const { x, y } of landings) if (isInView(pen, x, y)) pen.disc(colour, x, y, pen.px(widthPx + 1.5));
}

export function drawDamage(pen: Pen, { landings }: PlayedTake): void {
  for (const { x, y, damage } of landings) {
    if (damage > 0 && isInView(pen, x, y)) pen.label(palette.hurtInk, damageText(damage), x, y + pen.px(14));
  }
}

export function drawGhost(pen: Pen, played: PlayedTake, colour: string, seconds: number): void {
  const { body, isCrouched } = played.at(seconds);
  if (body.y - body.height >= played.take.room.height || isLeftByLift(played, seconds)) return;
  pen.faded(0.5, () => drawFigure(pen, body, { colour, isCrouched, squash: 0, halo: undefined }));
}

/** A ghost stays where its take ends, which would be in mid-air once a lift has gone on. */
function isLeftByLift(played: PlayedTake, seconds: number): boolean {
  const { tape, take } = played;
  if (!stockOf(take.room).hasMovingLift || seconds <= tape.seconds + 1 / take.tuning.tick_rate) return false;
  const sim = played.lastSim;
  const lift = isGrounded(sim.body) ? floorUnder(sim)?.lift : undefined;
  return lift !== undefined && isMoving(lift);
}

/** With a margin, so that a line comes in from beyond the edge. */
function isInView({ view }: Pen, x: number, y: number): boolean {
  return x > view.left - 4 && x < view.right + 4 && y > view.top - 4 && y < view.bottom + 4;
}
