import { hasNumber } from "../common/number-set.ts";
import { thingsNear } from "../rooms/contents.ts";
import { type Box, isZone, type Lift, liftAfter, type Point, reshapesTile, type Thing } from "../rooms/things.ts";
import type { Sim } from "./sim.ts";

// A room's things as they stand in one play: lifts where the tick has them, and no pickup that was taken.

/** Below 0, so that it is never a tile's. */
export const thingId = (index: number): number => -1 - index;

/** Where the lift's left end is on this tick, or so many ticks later. */
export const liftPlace = (sim: Sim, lift: Lift, later = 0): Point =>
  liftAfter(lift, (sim.tick + later) / sim.rules.tuning.tick_rate + sim.memory.clockShift);

/** The lifts whose paths may touch this box. */
export function liftsNear(sim: Sim, left: number, top: number, right: number, bottom: number): Lift[] {
  return thingsNear(sim.contents, left, top, right, bottom)
    .map((index) => sim.room.things[index]!)
    .filter((thing) => thing.kind === "lift");
}

/** A thing where it is now. A lift's box has no height: it is the floor's surface. */
export type PlacedThing = Box & Readonly<{ kind: Exclude<Thing["kind"], "slope" | "slab">; name?: string }>;

/** The lifts, goals, springs, hazards and pickups that the lines after the grid place, as they are now. */
export function thingsIn(sim: Sim): PlacedThing[] {
  return sim.room.things.flatMap((thing, index) => {
    if (reshapesTile(thing) || hasNumber(sim.gone, thingId(index))) return [];
    const { x, y } = isZone(thing) ? thing : liftPlace(sim, thing);
    const { kind, width, name } = thing;
    return { kind, x, y, width, height: isZone(thing) ? thing.height : 0, ...(name && { name }) };
  });
}
