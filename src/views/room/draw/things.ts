import { liftPlace, thingId } from "../../../sim/body/live-things.ts";
import { hasNumber } from "../../../sim/common/number-set.ts";
import type { Frame } from "../../../sim/play/loop.ts";
import type { Terrain } from "../../../sim/rooms/room.ts";
import { isMoving, type Lift, type Point, reshapesTile, type Zone } from "../../../sim/rooms/things.ts";
import { DECK, drawLift, drawLiftPath } from "./lifts.ts";
import { palette } from "./palette.ts";
import type { Pen } from "./pen.ts";
import { thingsMeeting } from "./things-in-view.ts";
import type { Area, View } from "./view.ts";
import { drawZone } from "./zones.ts";

// What the lines after a room's grid place. Slopes and slabs are drawn with the rock.

/** A thing, and where its top left corner is to be drawn. */
export type Shown = Readonly<{ thing: Lift | Zone; at: Point }>;

const MOST_NAMES = 40;
const LONGEST_NAME = 24;
/** About the size of a name's tag, in CSS pixels. */
const TAG = { letter: 6.5, margin: 10, height: 18 };

/** Those in view, where a play begins. */
export function thingsAtRest(room: Terrain, view: Area, isGone = (_index: number): boolean => false): Shown[] {
  // A deck hangs below its lift's box.
  return thingsMeeting(room, { ...view, top: view.top - 1 }).flatMap((index) => {
    const thing = room.things[index]!;
    return reshapesTile(thing) || isGone(index) ? [] : { thing, at: thing };
  });
}

/** Those in view and not yet taken. A lift is as far between two ticks as the body is, and slips with it. */
export function thingsInPlay({ play, playhead }: Frame, view: View): Shown[] {
  const { sim } = play;
  const ticksBehind = (play.seconds - playhead) / sim.rules.dt;
  return thingsAtRest(sim.room, view, (index) => hasNumber(sim.gone, thingId(index))).map(({ thing, at }) => {
    if (!isMoving(thing)) return { thing, at };
    const [before, now] = [liftPlace(sim, thing, -1), liftPlace(sim, thing)];
    const along = (axis: "x" | "y"): number => now[axis] + (before[axis] - now[axis]) * ticksBehind + view.slip[axis];
    return { thing, at: { x: along("x"), y: along("y") } };
  });
}

export function drawThings(pen: Pen, shown: readonly Shown[]): void {
  for (const { thing } of shown) {
    if (thing.kind === "lift") drawLiftPath(pen, thing);
    else drawZone(pen, thing);
  }
  for (const { thing, at } of shown) if (thing.kind === "lift") drawLift(pen, thing, at);
  drawNames(pen, shown);
}

/** Over a zone, and under a lift, clear of its rider. A name that would cover another is left out. */
function drawNames(pen: Pen, shown: readonly Shown[]): void {
  const tags: (Point & { half: number })[] = [];
  for (const { thing, at } of shown) {
    if (thing.name === undefined || tags.length === MOST_NAMES) continue;
    const text = thing.name.length > LONGEST_NAME ? `${thing.name.slice(0, LONGEST_NAME - 1)}…` : thing.name;
    const x = at.x + thing.width / 2;
    const y = thing.kind === "lift" ? at.y + DECK + 0.15 + pen.px(11) : at.y - pen.px(11);
    const half = pen.px(text.length * TAG.letter + TAG.margin) / 2;
    if (tags.some((tag) => Math.abs(tag.x - x) < tag.half + half && Math.abs(tag.y - y) < pen.px(TAG.height))) continue;
    tags.push({ x, y, half });
    pen.label(palette.inkSoft, text, x, y);
  }
}
