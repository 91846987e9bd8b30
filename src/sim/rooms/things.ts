import type { Incline } from "./tile-kinds.ts";

// What a room holds besides its tiles. Lengths are tiles from the room's top left, and need not be whole.

export type Point = Readonly<{ x: number; y: number }>;
/** `x` and `y` are its top left corner. */
export type Box = Point & Readonly<{ width: number; height: number }>;

/** A one-way floor whose left end goes through the points of `to` and back, `seconds` each way. With none it is still. */
export type Lift = Point &
  Readonly<{ kind: "lift"; name?: string; width: number; to: readonly Point[]; seconds?: number }>;
/** Something to touch, with a box of its own. A spring's `apex`, or its launch `speed`, stands in for `spring_apex`. */
export type Zone = Box &
  Readonly<{ kind: "goal" | "pickup" | "spring" | "hazard"; name?: string; apex?: number; speed?: number }>;
/** Gives the slope tile at `x`, `y` another floor than its 45°. */
type Slope = Point & Incline & Readonly<{ kind: "slope" }>;
/** Ends the rock of the tile at `x`, `y` at `depth` below that tile's top, which leaves a higher ceiling. */
type Slab = Point & Readonly<{ kind: "slab"; depth: number }>;
export type Thing = Lift | Zone | Slope | Slab;

/** Part of a game's level that the room lacks, or has only roughly. `why` goes on from its name: "is an enemy". */
export type LeftOut = Box & Readonly<{ name: string; why: string }>;

export const reshapesTile = (thing: Thing): thing is Slope | Slab => thing.kind === "slope" || thing.kind === "slab";
export const isZone = (thing: Thing): thing is Zone => thing.kind !== "lift" && !reshapesTile(thing);
export const isMoving = (thing: Thing): thing is Lift => thing.kind === "lift" && thing.to.length > 0;

/** All that the thing ever covers. */
export function boundsOf(thing: Thing): Box {
  if (reshapesTile(thing)) return { x: thing.x, y: thing.y, width: 1, height: 1 };
  if (thing.kind !== "lift") return thing;
  const [xs, ys] = [[thing, ...thing.to].map(({ x }) => x), [thing, ...thing.to].map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + thing.width - x, height: Math.max(...ys) - y };
}

/** The tile that holds a box's middle, by which a goal or a pickup is reported. */
export const tileOf = ({ x, y, width, height }: Box): Point => ({
  x: Math.floor(x + width / 2),
  y: Math.floor(y + height / 2),
});

/** Where the lift's left end is, this long after the start. */
export function liftAfter(lift: Lift, elapsed: number): Point {
  const { to, seconds } = lift;
  if (seconds === undefined) return lift;
  const trips = (elapsed / seconds) % 2;
  let ahead = Math.min(trips, 2 - trips) * pathLengthOf(lift);
  let from: Point = lift;
  for (const stop of to) {
    const leg = distance(from, stop);
    const share = ahead / leg;
    if (ahead < leg) return { x: from.x + (stop.x - from.x) * share, y: from.y + (stop.y - from.y) * share };
    ahead -= leg;
    from = stop;
  }
  return from;
}

export function pathLengthOf(lift: Lift): number {
  const { to } = lift;
  let length = 0;
  for (let index = 0; index < to.length; index++) length += distance(index === 0 ? lift : to[index - 1]!, to[index]!);
  return length;
}

// Not Math.hypot, which engines round differently.
const distance = (a: Point, b: Point): number => Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
