import type { Tuning } from "../tuning/constants.ts";
import { hasMove } from "../tuning/optional-moves.ts";
import { FARTHEST } from "./bare-rooms.ts";
import { flyInTheOpen } from "./flight.ts";
import { fasterGait, type Gait, HELD, runUp, standingJump } from "./jump.ts";
import { oncePerTuning } from "./once.ts";
import { EITHER_GAIT, type Plan } from "./pilot.ts";
import { airRoutes, LEAST_ROUTES, planOf, type Route, TICKS_A_STAGE } from "./plans.ts";

/** The feet, measured from where they left the ground. */
export type EdgePoint = Readonly<{ distance: number; height: number }>;

/** All that the body gets to with one move and those of the bands before it. */
export type Band = Readonly<{
  adds: "jump" | "run" | "air_jump" | "dash";
  /** The farthest that it gets at each height, from its highest point down. It can get to anything nearer or lower. */
  edge: readonly EdgePoint[];
  /** How far it gets on the level. It is Infinity beyond `FARTHEST`, where the edge stops. */
  across: number;
}>;

/** How many tiles below the takeoff the envelope goes. */
export const ENVELOPE_DEPTH = 3;
/** An edge has a point for each of about so many heights. */
const LEVELS = 80;
/** As shares of the fastest that is of any use. Coarse ones come first, in case there is no time for all. */
const SINKS = [3, 4, 2, 5, 1].map((sixths) => sixths / 6);
/** These smooth the edge, if the others were quick to play. */
const FINER_SINKS = [1, 3, 5, 7, 9].map((twelfths) => twelfths / 12);

/** From one takeoff at top speed, through open air: a band for the jump, and one for each move that is on. */
export const reachEnvelope = oncePerTuning((tuning): Band[] => {
  const gait = fasterGait(tuning);
  const band = (adds: Band["adds"], at: Gait, routes: readonly Route[]): Band => ({
    adds,
    ...sweep(tuning, at, routes),
  });
  const bands = [band("jump", "walk", [[]])];
  if (gait === "run") bands.push(band("run", gait, [[]]));
  if (hasMove(tuning, "air_jump")) bands.push(band("air_jump", gait, airRoutes({ ...tuning, dash_count: 0 })));
  if (hasMove(tuning, "dash")) bands.push(band("dash", gait, airRoutes(tuning)));
  // A move need not be made, so a band holds all of the one before.
  for (let at = 1; at < bands.length; at++) {
    const [inner, outer] = [bands[at - 1]!, bands[at]!];
    const edge = outermost([...inner.edge, ...outer.edge]);
    bands[at] = { adds: outer.adds, edge, across: Math.max(inner.across, outer.across) };
  }
  return bands;
});

function sweep(tuning: Tuning, gait: Gait, routes: readonly Route[]): Omit<Band, "adds"> {
  const { sim } = runUp(tuning, gait);
  const style = { gaits: gait === "run" ? EITHER_GAIT : [gait] };
  const levelHeight = (standingJump(tuning, HELD).apex.height + ENVELOPE_DEPTH) / LEVELS;
  const farthest = new Map<number, EdgePoint>();
  const peaks: EdgePoint[] = [];
  let [across, ticksLeft] = [0, 3 * TICKS_A_STAGE];

  const play = (plan: Plan): number => {
    let [lastHeight, peakDistance, peakHeight] = [0, 0, 0];
    const { score, sink, ticks } = flyInTheOpen(sim, plan, style, -ENVELOPE_DEPTH, (distance, height) => {
      if (lastHeight >= 0) across = Math.max(across, distance);
      if (height >= peakHeight) [peakDistance, peakHeight] = [distance, height];
      const isRising = height > lastHeight;
      const isInView = Math.max(height, lastHeight) >= -ENVELOPE_DEPTH;
      lastHeight = height;
      if (isRising || !isInView) return;
      const level = Math.floor(height / levelHeight);
      if (distance > (farthest.get(level)?.distance ?? -1)) farthest.set(level, { distance, height });
    });
    if (score === Infinity && lastHeight >= 0) across = Infinity;
    peaks.push({ distance: peakDistance, height: peakHeight });
    ticksLeft -= ticks;
    return sink;
  };

  const jumps = routes.map((route): Route => ["jump", ...route]);
  const fastest = new Map<Route, number>();
  const playEach = (some: readonly Route[], shares: readonly number[]): void => {
    for (const share of shares) {
      for (const route of some) {
        if (ticksLeft <= 0) return;
        if (!fastest.has(route)) fastest.set(route, play(planOf(route, 0)));
        if (route.length > 1) play(planOf(route, share * fastest.get(route)!));
      }
    }
  };
  // One route for each aim of a dash gives the shape, and the others only refine it.
  playEach(jumps.slice(0, LEAST_ROUTES), SINKS);
  playEach(jumps.slice(LEAST_ROUTES), SINKS);
  ticksLeft -= 2 * TICKS_A_STAGE;
  playEach(jumps, FINER_SINKS);
  return { edge: outermost([...peaks, ...farthest.values()]), across: across > FARTHEST ? Infinity : across };
}

/** The points that no other is both higher and farther than, highest first. */
function outermost(points: EdgePoint[]): EdgePoint[] {
  const edge: EdgePoint[] = [];
  for (const point of points.sort((a, b) => b.height - a.height || b.distance - a.distance)) {
    if (point.distance > (edge.at(-1)?.distance ?? -1)) edge.push(point);
  }
  return edge;
}
