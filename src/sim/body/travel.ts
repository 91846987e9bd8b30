import { ticksOf } from "../tuning/rules.ts";
import { catchRopeAcross, catchRopeAlong } from "./catch-rope.ts";
import {
  type Ceiling,
  ceilingWithin,
  EPSILON,
  firstTile,
  floorWithin,
  isClear,
  lastTile,
  xAfter,
  xAgainst,
} from "./collision.ts";
import { grabLedge } from "./grab-ledge.ts";
import { land } from "./land.ts";
import type { Input } from "./listen.ts";
import { hasRock } from "./live-tiles.ts";
import { moveTo } from "./move.ts";
import { isAtGoal, type Sim } from "./sim.ts";
import { moveAcross } from "./slopes.ts";
import { bounce, bounceAcross, springAlong } from "./spring.ts";
import { isGrounded } from "./state.ts";
import { stepUp } from "./step-up.ts";
import { wallSlide } from "./wall-slide.ts";

// One tick's path: along x, then along y. A ledge, a rope or a spring anywhere on it ends it there.

/** Returns false if a rope or a spring ended the path. */
export function travelAcross(sim: Sim, input: Input, dx: number): boolean {
  const { body } = sim;
  if (catchRopeAcross(sim, input, dx)) return false;
  const { x, y } = body;
  moveAcross(sim, dx, isGrounded(body));
  if (sim.rules.tuning.step_up > 0) stepUp(sim, x + dx, isGrounded(body));
  if (body.x !== x + body.vx * sim.rules.dt) body.vx = 0;
  return !bounceAcross(sim, x, y);
}

/** Whether something took the body before its feet got to `toY`. */
function isCutShort(sim: Sim, input: Input, toY: number): boolean {
  const spring = springAlong(sim, toY);
  const y = spring?.y ?? toY;
  if (grabLedge(sim, input, y) || catchRopeAlong(sim, input, y)) return true;
  if (!spring) return false;
  moveTo(sim, sim.body.x, y);
  bounce(sim, spring);
  return true;
}

export function rise(sim: Sim, input: Input, distance: number): void {
  const { body } = sim;
  const ceiling = ceilingWithin(sim, distance);
  const y = ceiling ? ceiling.y + body.height : body.y - distance;
  if (isCutShort(sim, input, y)) return;
  const remaining = distance - (body.y - y);
  moveTo(sim, body.x, y);
  if (!ceiling) return;

  const clearX = wayRound(sim, ceiling);
  if (clearX === undefined) {
    body.vy = 0;
    body.state = "fall";
  } else {
    moveTo(sim, clearX, y);
    rise(sim, input, remaining);
  }
}

/** The nearest x, within `corner_correction`, at which the head is clear of the ceiling. */
function wayRound(sim: Sim, { y, row }: Ceiling): number | undefined {
  const { x, width } = sim.body;
  const half = width / 2;
  let [leftmost, rightmost] = [firstTile(x - half), lastTile(x + half)];
  while (!hasRock(sim, leftmost, row)) leftmost++;
  while (!hasRock(sim, rightmost, row)) rightmost--;
  return [xAgainst(sim, { column: leftmost, side: 1 }), xAgainst(sim, { column: rightmost, side: -1 })]
    .filter((clearX) => Math.abs(clearX - x) <= sim.rules.tuning.corner_correction + EPSILON)
    .sort((a, b) => Math.abs(a - x) - Math.abs(b - x))
    .find(
      (clearX) =>
        Math.abs(xAfter(sim, clearX - x) - clearX) < EPSILON && isClear(sim, clearX - half, row, clearX + half, y),
    );
}

export function descend(sim: Sim, input: Input, fallSeconds: number, dropping: boolean): void {
  const { body, tick, until, rules } = sim;
  const isSliding = rules.tuning.wall_slide && wallSlide(sim, input);
  const distance = body.vy * rules.dt;
  const floor = floorWithin(sim, distance, dropping ? isUnderfoot : undefined);
  const y = floor?.y ?? body.y + distance;
  if (isCutShort(sim, input, y)) return;

  // The landing tick counts only for the part that was used.
  const stays = isSliding || (isGrounded(body) && y - body.y <= EPSILON && floor !== undefined);
  if (!stays) body.fallTime += floor ? fallSeconds * usedShare(y - body.y, distance) : fallSeconds;
  // A body that stays on its floor has met everything on its way across, and can at most have left a goal.
  if (y !== body.y || isAtGoal(sim)) moveTo(sim, body.x, y);
  if (floor) {
    land(sim, input);
    return;
  }
  // One more than the coyote time, because it begins on the next tick.
  if (isGrounded(body)) until.coyote = tick + ticksOf(rules, "coyote_time") + 1;
  if (!isSliding) body.state = "fall";
}

function usedShare(moved: number, distance: number): number {
  return moved <= 0 ? 0 : Math.min(moved / distance, 1);
}

/** A body that drops through a platform ignores that one alone. */
const isUnderfoot = ({ body }: Sim, y: number): boolean => y <= body.y;
