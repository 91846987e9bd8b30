import { start as begin } from "../../sim/body/start.ts";
import { isAirborne } from "../../sim/body/state.ts";
import { step } from "../../sim/body/step.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { joinedTo } from "../../sim/rooms/flood-fill.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import type { Sketch } from "../../sim/rooms/sketch.ts";
import { Tile } from "../../sim/rooms/tiles.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";

/** Something that is probably wrong with a room, and the tiles that it is about. */
export type Note = Readonly<{ text: string; spots: readonly Spot[] }>;

/** A start that is still falling after this long is let be. */
const LONGEST_DROP_SECONDS = 10;
const MOST_SPOTS = 100;

/** What can be said at once, with no search. */
export function notesOn(sketch: Sketch, tuning: Tuning): Note[] {
  const { start } = sketch;
  if (!start) return [];
  const trouble = startTrouble(sketch, start, tuning);
  const goals = walledInGoals(sketch, start);
  const walledIn = `Rock shuts ${goals.length === 1 ? "a goal" : `${goals.length} goals`} off from the start.`;
  return [
    ...(trouble ? [{ text: trouble, spots: [start] }] : []),
    ...(goals.length > 0 ? [{ text: walledIn, spots: goals.slice(0, MOST_SPOTS) }] : []),
  ];
}

function startTrouble(sketch: Sketch, start: Spot, tuning: Tuning): string | undefined {
  const sim = latest(attempt(() => begin({ ...sketch, start, stations: [] }, tuning)));
  if (!sim) return "The body does not fit at the start, even crouched.";
  do step(sim, {});
  while (isAirborne(sim.body) && sim.tick < LONGEST_DROP_SECONDS * tuning.tick_rate);
  if (sim.body.state === "dead") return "With no button pressed, the body dies from the start.";
  return sim.body.hp < tuning.hp ? "The drop from the start costs health." : undefined;
}

/** They depend on no tuning, so a slider does not flood the room again. */
const flooded = new WeakMap<Sketch, Spot[]>();

function walledInGoals(sketch: Sketch, start: Spot): Spot[] {
  const { width, tiles } = sketch;
  if (!tiles.includes(Tile.goal)) return [];
  if (!flooded.has(sketch)) {
    const isJoined = joinedTo(sketch, start);
    const goals: Spot[] = [];
    for (let at = tiles.indexOf(Tile.goal); at >= 0; at = tiles.indexOf(Tile.goal, at + 1)) {
      const [x, y] = [at % width, Math.floor(at / width)];
      if (!isJoined(x, y)) goals.push({ x, y });
    }
    flooded.set(sketch, goals);
  }
  return flooded.get(sketch)!;
}
