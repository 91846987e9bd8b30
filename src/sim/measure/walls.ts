import type { Sim } from "../body/sim.ts";
import { start } from "../body/start.ts";
import type { Room } from "../rooms/room.ts";
import type { Tuning } from "../tuning/constants.ts";
import { rulesOf } from "../tuning/rules.ts";
import { besideWall, FARTHEST, largestThat, shaftRoom, tallWall } from "./bare-rooms.ts";
import { fly, flyInTheOpen, flyToLedge } from "./flight.ts";
import { oncePerTuning } from "./once.ts";
import { EITHER_GAIT, type Move, Pilot, type Plan, type Style } from "./pilot.ts";
import { airRoutes, bestPlan, distinct, hasAirMoves, planOf, type Route, type Trial, times } from "./plans.ts";
import { RecordedPlay } from "./recorded-play.ts";

// A climb is one round of moves, from a wall to a wall, over and over. It has only those air moves that a wall gives back.

/** The body's feet: how far its side is from the wall that it started on, and how far above that start. */
export type WallPoint = Readonly<{ distance: number; height: number }>;
export type Climb = Readonly<{
  round: Plan;
  /** The height that a round gains. It is -Infinity if the body never comes to a wall again. */
  gain: number;
  /** The first few rounds, each from its start to the next one's. */
  paths: readonly (readonly WallPoint[])[];
}>;
export type ShaftClimb = Climb & Readonly<{ width: number }>;

const BACK: Style = { gaits: EITHER_GAIT };
const ACROSS: Style = { gaits: EITHER_GAIT, crosses: true };
/** Rounds differ by a tick, so the gain is the mean of several. The first starts from the wall itself, and is left out. */
const ROUNDS = 7;
const SHOWN_ROUNDS = 3;
/** A smaller gain is rounding. */
const LEAST_GAIN = 1e-6;

export const gainsHeight = ({ gain }: Pick<Climb, "gain">): boolean => gain > LEAST_GAIN;

/** Whether a single wall can be climbed without end: by wall jumps, or by the air jumps and dashes that it gives back. */
export function climbsOneWall(tuning: Tuning): boolean {
  const climb = oneWallClimb(tuning);
  return climb !== undefined && gainsHeight(climb);
}

/** The widest shaft, in whole tiles, that wall jumps climb. It is 0 if none, and Infinity if one wall is enough. */
export function widestShaft(tuning: Tuning): number {
  if (climbsOneWall(tuning)) return Infinity;
  const climb = shaftClimb(tuning);
  if (!climb || !gainsHeight(climb)) return 0;
  return climb.width < FARTHEST ? climb.width : Infinity;
}

/** The plainest way up a single wall, or else the one that loses least. There is none if a wall does nothing. */
export const oneWallClimb = oncePerTuning((tuning): Climb | undefined => {
  const { wall_jump, wall_slide, wall_refills } = tuning;
  const play = (round: Plan): Climb & Trial => climb(onWall(tallWall(), tuning), round, BACK);
  const plain = wall_jump ? play(planOf(["wall_jump"], 0)) : undefined;
  if ((plain && gainsHeight(plain)) || !wall_refills || !hasAirMoves(tuning)) return plain;

  const openings: Route[] = [
    ...(wall_jump ? [["wall_jump"] as const] : []),
    ...(wall_slide ? [["slide"] as const] : []),
    ...(wall_jump && wall_slide ? [["slide", "wall_jump"] as const] : []),
  ];
  const routes = refilledRoutes(tuning).flatMap((route) => openings.map((opening) => [...opening, ...route]));
  if (routes.length === 0) return plain;
  for (const route of routes.filter(({ length }) => length <= 3)) {
    const simple = play(planOf(route, 0));
    if (gainsHeight(simple)) return simple;
  }
  const best = bestPlan(routes, play);
  return plain && plain.gain >= best.gain ? plain : best;
});

/** From wall to wall up the widest shaft in which that gains height, or else in the narrowest that the body fits. */
export const shaftClimb = oncePerTuning((tuning): ShaftClimb | undefined => {
  if (!tuning.wall_jump) return undefined;
  const narrowest = Math.ceil(tuning.hitbox_w);
  const widestBy = (routes: readonly Route[]): ShaftClimb => {
    const from = onWall(tallWall(), tuning);
    const { plan, score } = bestPlan(routes, (round) => flyInTheOpen(from, round, ACROSS, 0));
    const play = (width: number): Climb => climb(onWall(shaftRoom(width, 2 * FARTHEST), tuning), plan, ACROSS);
    // The reach through open air only says where to start trying.
    const most = Math.min(Math.ceil(score + tuning.hitbox_w + 2 * tuning.wall_jump_reach), FARTHEST);
    const width = largestThat(narrowest, most, (tried) => gainsHeight(play(tried))) ?? narrowest;
    return { ...play(width), width };
  };
  const plain = widestBy([["wall_jump"]]);
  if (!tuning.wall_refills || !hasAirMoves(tuning)) return plain;
  // A dash that is slow to come back cannot be in every round.
  const helpers = [airRoutes(tuning), airRoutes({ ...tuning, dash_count: 0 })];
  return helpers
    .map((routes) => widestBy(routes.map((route): Route => ["wall_jump", ...route])))
    .reduce(
      (best, next) => (gainsHeight(next) && (next.width > best.width || !gainsHeight(best)) ? next : best),
      plain,
    );
});

/** One move alone may be enough, and is ready again soonest. */
function refilledRoutes(tuning: Tuning): Route[] {
  const all = airRoutes(tuning);
  const alone = all.flat().map((move): Move[] => [move]);
  return distinct([...alone, ...all, ...airRoutes({ ...tuning, dash_count: 0 })]).filter(({ length }) => length > 0);
}

/** At rest in the air, halfway up the room's right wall. */
export const onWall = (room: Room, tuning: Tuning): Sim => start(room, tuning, besideWall(room, tuning, FARTHEST));

function climb(sim: Sim, round: Plan, style: Style): Climb & Trial {
  const { body } = sim;
  const { x: wallX, y: startY } = body;
  const pilot = new Pilot(times(ROUNDS + 1, round).flat(), style);
  const heights: number[] = [];
  const paths: WallPoint[][] = [];
  let last: WallPoint = { distance: 0, height: 0 };
  let sink = 0;
  const ticks = fly(sim, pilot, () => {
    if (pilot.made > heights.length * round.length) {
      heights.push(last.height);
      paths.push([last]);
    }
    last = { distance: wallX - body.x, height: startY - body.y };
    if (paths.length <= SHOWN_ROUNDS) paths.at(-1)?.push(last);
    if (paths.length === 1) sink = Math.max(sink, body.vy);
    // Only a shaft has a left wall. The room's own side would stop a body that should have flown on.
    const isLost = !style.crosses && body.x <= body.width;
    return heights.length <= ROUNDS && last.height < FARTHEST - 2 * body.height && !isLost;
  });
  const gain = gainOver(heights, last.height);
  return { round, gain, paths: paths.slice(0, SHOWN_ROUNDS), score: gain, sink, ticks };
}

function gainOver(heights: readonly number[], end: number): number {
  if (heights.length < 2) return -Infinity;
  // One that stopped short either ran out of wall at the top, or was lost on the way.
  const first = heights.length > 2 ? 1 : 0;
  const mean = (heights.at(-1)! - heights[first]!) / (heights.length - 1 - first);
  return heights.length <= ROUNDS && end < heights.at(-1)! && mean > 0 ? -Infinity : mean;
}

/** A jump from the foot of a single wall, and a few rounds of the climb, whether or not they gain height. */
export function climbOneWall(tuning: Tuning): RecordedPlay {
  return fromTheFloor(tuning, oneWallClimb(tuning), BACK);
}

/** The same from wall to wall, in the widest shaft. Where that has no limit, it is the climb of one wall. */
export function climbShaft(tuning: Tuning): RecordedPlay {
  const across = shaftClimb(tuning);
  return across && !climbsOneWall(tuning) ? fromTheFloor(tuning, across, ACROSS, across.width) : climbOneWall(tuning);
}

function fromTheFloor(tuning: Tuning, shown: Climb | undefined, style: Style, shaftWidth?: number): RecordedPlay {
  const points = shown?.paths.flat() ?? [];
  const most = (of: keyof WallPoint): number => points.reduce((far, point) => Math.max(far, point[of]), 0);
  const width = shaftWidth ?? Math.ceil(most("distance") + tuning.hitbox_w) + 2;
  const height = Math.ceil(rulesOf(tuning).launch.apexHeld + most("height") + tuning.hitbox_h + tuning.hand_window) + 2;
  const room = shaftRoom(width, height, shaftWidth !== undefined);
  const play = new RecordedPlay(room, tuning, besideWall(room, tuning, height));
  const pilot = new Pilot([{ move: "jump", sink: 0 }, ...times(SHOWN_ROUNDS, shown?.round ?? []).flat()], style);
  return flyToLedge(play, pilot, false);
}
