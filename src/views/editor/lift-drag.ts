import { type LiftChange, moved, type Sketch, tidy } from "../../sim/rooms/sketch.ts";
import { isInRoom } from "../../sim/rooms/thing-lines.ts";
import { boundsOf, type Lift, type Point } from "../../sim/rooms/things.ts";
import { pathOf, stopsOf } from "../room/draw/lifts.ts";
import { thingsMeeting } from "../room/draw/things-in-view.ts";
import { clamp } from "../room/draw/view.ts";

// The lift tool. It moves things by whole tiles, so a lift that was typed off the grid stays as far off it.

/** A stop goes by its number, of which 0 is where the lift begins. */
type LiftPart = number | "width" | "path";
/** `index` is the lift's place in the room's things. */
export type LiftGrip = Readonly<{ index: number; part: LiftPart }>;

/** `before` is the lift as it was when the press came, at `from`. */
export type LiftDrag = Readonly<{
  type: "lift";
  part: LiftPart | "new";
  from: Point;
  before: Lift;
  change: Readonly<{ index: number; lift: Lift }>;
}>;

const NEW_WIDTH = 2;
/** In tiles a second, until the designer gives it a time. */
const NEW_SPEED = 3;
const NEW_LEG = 3;

export function liftIn({ things }: Sketch, index: number | undefined): Lift | undefined {
  const thing = index === undefined ? undefined : things[index];
  return thing?.kind === "lift" ? thing : undefined;
}

/** What a press would take hold of, given `reach` tiles to spare. Where lifts overlap, the `chosen` one is on top. */
export function liftGripAt(room: Sketch, at: Point, reach: number, chosen?: number): LiftGrip | undefined {
  const margin = reach + 1;
  const around = { left: at.x - margin, top: at.y - margin, right: at.x + margin, bottom: at.y + margin };
  const grips = thingsMeeting(room, around).flatMap((index) => {
    const lift = liftIn(room, index);
    const part = lift && partAt(room, lift, at, reach);
    return part === undefined ? [] : { index, part };
  });
  const rank = ({ index, part }: LiftGrip): number => (part === "path" ? 0 : 2) + (index === chosen ? 1 : 0);
  return grips.sort((a, b) => rank(a) - rank(b)).at(-1);
}

function partAt(room: Sketch, lift: Lift, at: Point, reach: number): LiftPart | undefined {
  const stops = stopsOf(lift);
  const isLevelWith = ({ y }: Point): boolean => {
    const row = Math.min(Math.floor(y), room.height - 1);
    return at.y >= Math.min(row, y - reach) && at.y < Math.max(row + 1, y + reach);
  };
  const isAtEnd = ({ x }: Point): boolean =>
    at.x > x + lift.width - Math.min(reach, lift.width / 4) && at.x < x + lift.width + reach;
  if (stops.some((stop) => isLevelWith(stop) && isAtEnd(stop))) return "width";
  // Whole tiles count, so that the keyboard's cursor can be on any lift.
  const stop = stops.findLastIndex(
    (each) => isLevelWith(each) && at.x >= Math.floor(each.x) && at.x < Math.ceil(each.x + lift.width),
  );
  if (stop >= 0) return stop;
  const path = pathOf(lift).map(([x, y]) => ({ x, y }));
  return path.slice(1).some((end, leg) => distanceToLeg(at, path[leg]!, end) <= 0.5) ? "path" : undefined;
}

function distanceToLeg(at: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const share = clamp(((at.x - from.x) * across + (at.y - from.y) * down) / (across ** 2 + down ** 2 || 1), 0, 1);
  return Math.hypot(from.x + across * share - at.x, from.y + down * share - at.y);
}

/** A lift that stands still on the top of this tile. */
export function newLiftAt(room: Sketch, { x, y }: Point): Lift {
  const width = Math.min(NEW_WIDTH, room.width);
  return { kind: "lift", x: Math.min(Math.floor(x), room.width - width), y: Math.floor(y), width, to: [] };
}

/** With no `grip`, the drag places a new lift and draws its path. */
export function beginLiftDrag(room: Sketch, grip: LiftGrip | undefined, at: Point): LiftDrag {
  const { index, part } = grip ?? { index: room.things.length, part: "new" as const };
  const lift = liftIn(room, index) ?? newLiftAt(room, at);
  const from = grip ? at : { x: Math.floor(at.x) + 0.5, y: Math.floor(at.y) + 0.5 };
  return { type: "lift", part, from, before: lift, change: { index, lift } };
}

export function dragLift(room: Sketch, drag: LiftDrag, to: Point): LiftDrag {
  const by = { x: Math.round(to.x - drag.from.x), y: Math.round(to.y - drag.from.y) };
  return { ...drag, change: { ...drag.change, lift: pulled(room, drag.before, drag.part, by) } };
}

function pulled(room: Sketch, lift: Lift, part: LiftDrag["part"], by: Point): Lift {
  const stops = stopsOf(lift);
  if (part === "path") return moved(lift, allowed(room, lift, by));
  if (part === "width") {
    const wider = Math.max(allowed(room, lift, { x: Math.max(by.x, 0), y: 0 }).x, 0);
    return { ...lift, width: tidy(lift.width + clamp(by.x, 1 - Math.ceil(lift.width), wider)) };
  }
  const deck = { ...lift, ...stops[part === "new" ? 0 : part], to: [] };
  const { x, y } = moved(deck, allowed(room, deck, by));
  if (part !== "new") return withStops(lift, stops.with(part, { x, y }));
  return x === lift.x && y === lift.y ? lift : withStops(lift, [...stops, { x, y }]);
}

/** As much of a move as keeps the lift and its path in the room. */
function allowed(room: Sketch, lift: Lift, by: Point): Point {
  const { x, y, width, height } = boundsOf(lift);
  const along = (wanted: number, before: number, after: number): number =>
    clamp(wanted, -Math.floor(before), Math.floor(tidy(after))) + 0;
  return { x: along(by.x, x, room.width - x - width), y: along(by.y, y, room.height - y - height) };
}

/** A lift keeps its time. One that had no path is given a time, and one that loses its path loses that too. */
export function withStops({ seconds, ...lift }: Lift, stops: readonly Point[]): Lift {
  const [first, ...to] = stops;
  const length = to.reduce((sum, { x, y }, leg) => sum + Math.hypot(x - stops[leg]!.x, y - stops[leg]!.y), 0);
  const time = seconds ?? clamp(Math.round((2 * length) / NEW_SPEED) / 2, 0.5, 3600);
  return { ...lift, ...first, to, ...(to.length > 0 && { seconds: time }) };
}

/** With a stop after its last, a little way off in the first direction that is free. */
export function withStopAdded(room: Sketch, lift: Lift): Lift {
  const stops = stopsOf(lift);
  const last = stops.at(-1)!;
  const near = [
    [NEW_LEG, 0],
    [0, -NEW_LEG],
    [-NEW_LEG, 0],
    [0, NEW_LEG],
  ].map(([x, y]) => ({ x: tidy(last.x + x!), y: tidy(last.y + y!) }));
  const isFree = (stop: Point): boolean =>
    isInRoom({ ...lift, ...stop, to: [] }, room) && !stops.some(({ x, y }) => x === stop.x && y === stop.y);
  return withStops(lift, [...stops, near.find(isFree) ?? last]);
}

/** What erasing does: a later stop goes from the path, and any other part takes the lift with it. */
export function erased(room: Sketch, { index, part }: LiftGrip): LiftChange {
  const lift = liftIn(room, index)!;
  const isLaterStop = typeof part === "number" && part > 0;
  return { index, lift: isLaterStop ? withStops(lift, stopsOf(lift).toSpliced(part, 1)) : undefined };
}
