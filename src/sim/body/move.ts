import { drawnTile } from "../rooms/room.ts";
import { kindOfTile } from "../rooms/tiles.ts";
import { EPSILON, firstTile, lastTile } from "./collision.ts";
import { announce, type Sim } from "./sim.ts";

/** A hazard is harmless this far in from each of its sides. */
const HAZARD_MARGIN = 0.25;

/** Moves the body along one axis, meeting every hazard and goal on the way. Every move goes through here. */
export function moveTo(sim: Sim, x: number, y: number): void {
  const { body } = sim;
  const left = Math.min(body.x, x) - body.width / 2;
  const right = Math.max(body.x, x) + body.width / 2;
  const top = Math.min(body.y, y) - body.height;
  const bottom = Math.max(body.y, y);
  body.x = x;
  body.y = y;

  let atGoal = false;
  const firstColumn = firstTile(left);
  const lastColumn = lastTile(right);
  const lastRow = lastTile(bottom);
  for (let row = firstTile(top); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      // Hazards and goals never crumble, so the room as drawn will do, and is quicker to ask.
      const { effect } = kindOfTile(drawnTile(sim.room, column, row));
      if (effect === "goal") atGoal = true;
      else if (effect === "kills" && coversMiddle(left, right, column) && coversMiddle(top, bottom, row)) body.hp = 0;
    }
  }
  if (atGoal && !sim.atGoal) announce(sim, { type: "goal" });
  sim.atGoal = atGoal;
}

function coversMiddle(low: number, high: number, tile: number): boolean {
  return high > tile + HAZARD_MARGIN + EPSILON && low < tile + 1 - HAZARD_MARGIN - EPSILON;
}

/** `from`, moved toward `to` by at most `most`. It arrives exactly. */
export function approach(from: number, to: number, most: number): number {
  return Math.abs(to - from) <= most + EPSILON ? to : from + Math.sign(to - from) * most;
}
