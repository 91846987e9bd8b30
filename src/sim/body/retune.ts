import type { Rules } from "../tuning/rules.ts";
import { firstTile, fits, outOfSlope } from "./collision.ts";
import { setCrouched } from "./crouch.ts";
import { canHang, hangX, heldWall } from "./grab-ledge.ts";
import { isRope } from "./live-tiles.ts";
import { rescaleTicks } from "./memory.ts";
import { type Sim, takeHold } from "./sim.ts";
import { isGrounded, isOnLedge } from "./state.ts";

/** How far, in tiles, a body that has outgrown its place looks for another before it is set on top of the room. */
const SEARCH_RADIUS = 12;

/** Takes a new tuning between two ticks. The play keeps its place, its wounds and the ropes it has spent. */
export function retune(sim: Sim, rules: Rules): void {
  const { body } = sim;
  const before = sim.rules.tuning;
  const dashLeft = (sim.until.dash - sim.tick - 1) / sim.rules.dash.ticks;
  const after = rules.tuning;
  sim.rules = rules;
  if (body.state === "dead") return;

  body.hp = Math.max(body.hp + after.hp - before.hp, 1);
  body.ropes = Math.max(body.ropes + after.rope_count - before.rope_count, 0);
  const rescale = (ticks: number): number => Math.ceil((ticks * after.tick_rate) / before.tick_rate);
  rescaleTicks(sim, rescale);
  // A dash has the same share of its distance still to go.
  if (body.state === "dash") sim.until.dash = sim.tick + 1 + Math.round(dashLeft * rules.dash.ticks);
  sim.memory.clockShift += sim.tick / before.tick_rate - sim.tick / after.tick_rate;
  for (const tile of sim.crumbling) tile.ticksLeft = rescale(tile.ticksLeft);

  const resized = (["hitbox_w", "hitbox_h", "hitbox_h_crouch"] as const).some((key) => after[key] !== before[key]);
  if (resized) refit(sim);
  if (isOnLedge(body) && !after.ledge_grab) body.state = "fall";
}

function refit(sim: Sim): void {
  const { body, memory } = sim;
  const { hitbox_w, hitbox_h } = sim.rules.tuning;
  body.width = Math.min(hitbox_w, sim.room.width);
  if (isOnLedge(body) && canHang(sim, heldWall(sim), memory.gripRow)) {
    setCrouched(sim, false);
    takeHold(sim, "hang");
    body.facing = memory.gripSide;
    body.x = hangX(sim);
    body.y = memory.gripRow + hitbox_h;
    return;
  }
  const { x, y } = nearestPlace(sim);
  setCrouched(sim, memory.crouched || !fits(sim, x, y, hitbox_h));
  const moved = x !== body.x || y !== body.y;
  const losesRope = body.state === "rope" && (moved || !isRope(sim, memory.gripColumn, firstTile(y - body.height)));
  if (losesRope) body.vy = 0;
  if (losesRope || isOnLedge(body) || (isGrounded(body) && y !== body.y)) body.state = "fall";
  body.x = x;
  body.y = y;
}

/** The nearest place where the body fits, crouched if it must be. Every such place is where it is, or against a tile. */
function nearestPlace(sim: Sim): { x: number; y: number } {
  const { x, y, width } = sim.body;
  const height = sim.rules.tuning.hitbox_h_crouch;
  const onSlope = outOfSlope(sim);
  if (fits(sim, x, onSlope, height)) return { x, y: onSlope };

  const linesNear = (value: number): number[] =>
    Array.from({ length: 2 * SEARCH_RADIUS + 1 }, (_, index) => Math.round(value) - SEARCH_RADIUS + index);
  const xs = [x, ...linesNear(x).flatMap((line) => [line - width / 2, line + width / 2])];
  // The sky is open, so the top of the room always has a place.
  const ys = [y, 0, ...linesNear(y).flatMap((line) => [line, line + height])].filter((feet) => feet < sim.room.height);
  const distance = (place: { x: number; y: number }): number => Math.abs(place.x - x) + Math.abs(place.y - y);
  return xs
    .flatMap((centre) => ys.map((feet) => ({ x: centre, y: feet })))
    .filter((place) => fits(sim, place.x, place.y, height))
    .reduce((nearest, place) => (distance(place) < distance(nearest) ? place : nearest));
}
