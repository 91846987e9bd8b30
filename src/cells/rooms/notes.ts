import { start as begin } from "../../sim/body/start.ts";
import { isAirborne } from "../../sim/body/state.ts";
import { step } from "../../sim/body/step.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { coversAny } from "../../sim/reach/places.ts";
import { joinedTo } from "../../sim/rooms/flood-fill.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import type { Sketch } from "../../sim/rooms/sketch.ts";
import { type Box, isZone, tileOf } from "../../sim/rooms/things.ts";
import { Tile } from "../../sim/rooms/tiles.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";

/** Something that is probably wrong with a room, and the tiles that it is about. */
export type Note = Readonly<{ text: string; spots: readonly Spot[] }>;
type IsJoined = ReturnType<typeof joinedTo>;

/** A start that is still falling after this long is let be. */
const LONGEST_DROP_SECONDS = 10;
const MOST_SPOTS = 100;

/** What can be said at once, with no search. */
export function notesOn(sketch: Sketch, tuning: Tuning): Note[] {
  const { start } = sketch;
  if (!start) return [];
  const trouble = startTrouble(sketch, start, tuning);
  return [...(trouble ? [{ text: trouble, spots: [start] }] : []), ...walledInNotes(sketch, start)];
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
const flooded = new WeakMap<Sketch, Note[]>();

function walledInNotes(sketch: Sketch, start: Spot): Note[] {
  if (!flooded.has(sketch)) {
    let isJoined: IsJoined | undefined;
    const notes = (["goal", "pickup"] as const).flatMap((kind) => {
      const boxes = boxesOf(sketch, kind);
      if (boxes.length === 0) return [];
      isJoined ??= joinedTo(sketch, start);
      const shut = boxes.filter((box) => !coversAny(box, isJoined!));
      if (shut.length === 0) return [];
      const text = `Rock shuts ${shut.length === 1 ? `a ${kind}` : `${shut.length} ${kind}s`} off from the start.`;
      return { text, spots: shut.slice(0, MOST_SPOTS).map(tileOf) };
    });
    flooded.set(sketch, notes);
  }
  return flooded.get(sketch)!;
}

/** The tiles of this kind, and then the boxes that lines give it. */
function boxesOf({ width, tiles, things }: Sketch, kind: "goal" | "pickup"): Box[] {
  const boxes: Box[] = [];
  for (let at = tiles.indexOf(Tile[kind]); at >= 0; at = tiles.indexOf(Tile[kind], at + 1)) {
    boxes.push({ x: at % width, y: Math.floor(at / width), width: 1, height: 1 });
  }
  return boxes.concat(things.filter(isZone).filter((zone) => zone.kind === kind));
}
