import { hasNumber, withNumber } from "../common/number-set.ts";
import { thingsNear } from "../rooms/contents.ts";
import { drawnTile, type Spot } from "../rooms/room.ts";
import { isZone, tileOf } from "../rooms/things.ts";
import { kindOfTile } from "../rooms/tiles.ts";
import { EPSILON, firstTile, lastTile, overlaps } from "./collision.ts";
import { thingId } from "./live-things.ts";
import { tileId } from "./live-tiles.ts";
import { NO_GOALS } from "./memory.ts";
import { announce, type Sim } from "./sim.ts";

/** A hazard is harmless this far in from each of its sides. */
const HAZARD_MARGIN = 0.25;
const UNNAMED: readonly string[] = [""];

/** Moves the body along one axis or a slope, meeting every hazard, goal and pickup on the way. Every move goes through here. */
export function moveTo(sim: Sim, x: number, y: number): void {
  const { body } = sim;
  const left = Math.min(body.x, x) - body.width / 2;
  const right = Math.max(body.x, x) + body.width / 2;
  const top = Math.min(body.y, y) - body.height;
  const bottom = Math.max(body.y, y);
  body.x = x;
  body.y = y;

  let goals = NO_GOALS;
  const firstColumn = firstTile(left);
  const lastColumn = lastTile(right);
  const lastRow = lastTile(bottom);
  for (let row = firstTile(top); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      // None of these crumbles, so the room as drawn will do, and is quicker to ask.
      const { effect } = kindOfTile(drawnTile(sim.room, column, row));
      if (effect === "none") continue;
      if (effect === "goal") goals = UNNAMED;
      else if (effect === "pickup") pickUp(sim, tileId(sim, column, row), { x: column, y: row });
      else if (effect === "kills" && coversMiddle(left, right, column) && coversMiddle(top, bottom, row)) body.hp = 0;
    }
  }
  if (sim.contents.hasThings) goals = touchThings(sim, left, top, right, bottom, goals);
  if (goals !== sim.memory.goals) touchGoals(sim, goals);
}

function touchGoals(sim: Sim, goals: readonly string[]): void {
  for (const name of goals)
    if (!sim.memory.goals.includes(name)) announce(sim, { type: "goal", ...(name && { name }) });
  sim.memory.goals = goals;
}

/** Takes the pickups in this box, and returns `known` with the names of the goals that are in it. */
function touchThings(
  sim: Sim,
  left: number,
  top: number,
  right: number,
  bottom: number,
  known: readonly string[],
): readonly string[] {
  let goals = known;
  for (const index of thingsNear(sim.contents, left, top, right, bottom)) {
    const thing = sim.room.things[index]!;
    if (!isZone(thing)) continue;
    const { kind, x, y, width, height, name } = thing;
    if (!overlaps(left, right, x, x + width) || !overlaps(top, bottom, y, y + height)) continue;
    if (kind === "goal" && !goals.includes(name ?? "")) goals = [...goals, name ?? ""];
    else if (kind === "pickup") pickUp(sim, thingId(index), tileOf(thing), name);
    else if (kind === "hazard") sim.body.hp = 0;
  }
  return goals;
}

function pickUp(sim: Sim, id: number, { x, y }: Spot, name?: string): void {
  if (hasNumber(sim.gone, id)) return;
  sim.gone = withNumber(sim.gone, id);
  announce(sim, { type: "pickup", x, y, ...(name && { name }) });
}

function coversMiddle(low: number, high: number, tile: number): boolean {
  return high > tile + HAZARD_MARGIN + EPSILON && low < tile + 1 - HAZARD_MARGIN - EPSILON;
}

/** `from`, moved toward `to` by at most `most`. It arrives exactly. */
export function approach(from: number, to: number, most: number): number {
  return Math.abs(to - from) <= most + EPSILON ? to : from + Math.sign(to - from) * most;
}
