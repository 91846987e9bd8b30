import { EPSILON, gapToWall } from "../body/collision.ts";
import { start } from "../body/start.ts";
import type { Tuning } from "../tuning/constants.ts";
import { BODY_SPACE, besideWall, FARTHEST, largestThat, pitRoom, shaftRoom, tallWall } from "./bare-rooms.ts";
import { fly, flyToLedge, holdToLanding } from "./flight.ts";
import { HELD, standingJump } from "./jump.ts";
import { oncePerTuning } from "./once.ts";
import { EITHER_GAIT, Pilot, type Plan } from "./pilot.ts";
import { airRoutes, bestPlan, distinct, hasAirMoves, type Route, type Trial, type Tried } from "./plans.ts";
import { better, type Feat, RecordedPlay } from "./recorded-play.ts";
import { climbOneWall, climbsOneWall } from "./walls.ts";

/**
 * The highest ledge, in whole tiles, that the moves get onto from its foot or, with `grab`, get a hold of.
 * It is Infinity if its wall can be climbed, or if they go higher than `FARTHEST`.
 */
export const highestLedge = (tuning: Tuning, grab: boolean): number => bestAscent(tuning, grab).tiles;

export function bestAscent(tuning: Tuning, grab: boolean): Feat {
  if (climbsOneWall(tuning)) return { tiles: Infinity, play: () => climbOneWall(tuning) };
  const byJump = ascendByJump(tuning, grab);
  if (!hasAirMoves(tuning)) return byJump;
  return scalings(tuning)
    .map((scaling) => ascendByMoves(tuning, scaling, grab))
    .reduce(better, byJump);
}

const handsOf = (tuning: Tuning, grab: boolean): number => (grab ? tuning.hitbox_h + tuning.hand_window : 0);
const isUp = ({ sim: { body } }: RecordedPlay, grab: boolean): boolean => (body.state === "hang" ? grab : body.y === 0);

/** By one held jump, whatever other moves there are. */
export function ascendByJump(tuning: Tuning, grab: boolean): Feat {
  // The apex only says where to start trying.
  let ledge = Math.ceil(standingJump(tuning, HELD).apex.height + handsOf(tuning, grab));
  while (ledge > 0 && !isUp(jumpAtLedge(tuning, ledge, grab), grab)) ledge--;
  return { tiles: ledge, play: () => jumpAtLedge(tuning, ledge || 1, grab) };
}

function jumpAtLedge(tuning: Tuning, ledge: number, grab: boolean): RecordedPlay {
  const foot = { x: BODY_SPACE + tuning.hitbox_w / 2 - 0.5, y: ledge - 1 };
  const jump = new RecordedPlay(pitRoom(ledge), tuning, foot).press({ jump: true, left: grab });
  // To hop without grabbing, press toward the wall only once the feet can get onto it.
  if (!grab) jump.holdUntil({ jump: true }, ({ body }) => body.y <= tuning.step_up + EPSILON || body.state !== "jump");
  return holdToLanding(jump, { jump: true, left: true });
}

/** A plan that starts `gap` from a wall with no top. Its score is the highest that it touches the wall. */
type Scaling = Tried<Trial & Readonly<{ gap: number; farthest: number }>>;

const pilotFor = (plan: Plan, gap: number): Pilot => new Pilot(plan, { gaits: EITHER_GAIT, keepsOff: gap > 0 });

const scalings = oncePerTuning((tuning): Scaling[] => {
  const best = (routes: readonly Route[], gap: number): Scaling =>
    bestPlan(
      routes.map((route): Route => ["jump", ...route]),
      (plan) => scale(tuning, plan, gap),
    );
  const routes = airRoutes(tuning);
  if (!tuning.wall_jump) return [best(routes, 0)];
  // A wall jump that loses height alone still gains it if an air move brings the body back.
  const kicking = [1, 2, 3, Infinity].flatMap((every) =>
    routes.map((route) => route.flatMap((move, at): Route => (at % every === 0 ? ["wall_jump", move] : [move]))),
  );
  const outOfReach = tuning.air_jumps > 0 ? tuning.wall_jump_reach + 0.001 : 0;
  return [best(distinct(kicking), 0), best(routes, outOfReach)];
});

function scale(tuning: Tuning, plan: Plan, gap: number): Omit<Scaling, "plan"> {
  const room = tallWall();
  const sim = start(room, tuning, besideWall(room, tuning, room.height - 1, gap));
  const { body } = sim;
  const { x: footX, y: footY } = body;
  const pilot = pilotFor(plan, gap);
  let [score, farthest, sink, lastY] = [0, 0, 0, footY];
  const ticks = fly(sim, pilot, () => {
    const touches = gapToWall(sim, 1, 0) !== undefined;
    // A tick goes across before it goes down.
    if (touches) score = Math.max(score, footY - Math.min(body.y, lastY));
    lastY = body.y;
    farthest = Math.max(farthest, footX - body.x);
    sink = Math.max(sink, body.vy);
    const isOver = touches && pilot.isDone && body.vy >= 0 && body.state !== "dash";
    return !isOver && score <= FARTHEST && body.x > body.width;
  });
  return { score: score > FARTHEST ? Infinity : score, sink, ticks, gap, farthest };
}

function ascendByMoves(tuning: Tuning, { plan, score, gap, farthest }: Scaling, grab: boolean): Feat {
  const goUp = (ledge: number): RecordedPlay => {
    const room = shaftRoom(Math.ceil(gap + farthest) + BODY_SPACE, ledge, false);
    const play = new RecordedPlay(room, tuning, besideWall(room, tuning, ledge, gap));
    return flyToLedge(play, pilotFor(plan, gap), grab);
  };
  if (score === Infinity) return { tiles: Infinity, play: () => goUp(FARTHEST) };
  const most = Math.ceil(score + handsOf(tuning, grab));
  const tiles = largestThat(1, most, (ledge) => isUp(goUp(ledge), grab)) ?? 0;
  return { tiles, play: () => goUp(tiles || 1) };
}
