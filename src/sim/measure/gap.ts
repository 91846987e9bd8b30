import { hasCoyoteJump } from "../body/jump.ts";
import type { Buttons, Sim } from "../body/sim.ts";
import { copy, start } from "../body/start.ts";
import { isAirborne, isGrounded } from "../body/state.ts";
import { step } from "../body/step.ts";
import type { Room } from "../rooms/room.ts";
import { Tile } from "../rooms/tiles.ts";
import { airOf } from "../tuning/air.ts";
import type { Tuning } from "../tuning/constants.ts";
import { fallTable, secondsToFall } from "../tuning/fall-table.ts";
import { rulesOf } from "../tuning/rules.ts";
import { BODY_SPACE, FARTHEST, flatRoom, holdUntil, largestThat } from "./bare-rooms.ts";
import { flyInTheOpen, flyToLedge, holdToLanding } from "./flight.ts";
import { type Gait, HELD, standingJump, steeringFor, topSpeed } from "./jump.ts";
import { oncePerTuning } from "./once.ts";
import { Pilot, type Plan } from "./pilot.ts";
import { airRoutes, bestPlan, hasAirMoves, type Route } from "./plans.ts";
import { better, type Feat, RecordedPlay } from "./recorded-play.ts";

/** A run-up of `ticks` at top speed toward a gap, and then a held jump that carries the body `reach` past the lip. */
type Leap = Readonly<{ ticks: number; reach: number }>;

/**
 * The widest level gap, in whole tiles, that the best-timed jump, air jumps and dashes land beyond or, with `grab`, get
 * a hold across. Its sides are not jumped from. It is Infinity if the moves outfly `FARTHEST`.
 */
export const widestGap = (tuning: Tuning, gait: Gait, grab: boolean): number => bestCrossing(tuning, gait, grab).tiles;

export const bestCrossing = oncePerTuning((tuning, gait: Gait, grab: boolean): Feat => {
  if (!hasAirMoves(tuning)) return crossByJump(tuning, gait, grab);
  const byMoves = runways(tuning, gait)
    .map((runway) => crossByMoves(runway, gait, grab))
    .reduce(better);
  // A move need not be made, and one that costs speed is better not.
  return byMoves.tiles === Infinity ? byMoves : better(crossByJump(tuning, gait, grab), byMoves);
});

function crossByJump(tuning: Tuning, gait: Gait, grab: boolean): Feat {
  const { ticks, reach } = bestLeap(tuning, gait, grab);
  const steering = steeringFor(gait);
  const jumping = { ...steering, jump: true };
  const leapOver = (gap: number): RecordedPlay => {
    const runUp = new RecordedPlay(gapRoom(tuning, lipOf(tuning, gait), gap), tuning);
    return holdToLanding(runUp.holdUntil(steering, ({ tick }) => tick === ticks).press(jumping), jumping);
  };
  // The reach through open air only says where to start trying.
  let gap = Math.ceil(reach);
  while (gap > 0 && !isAcross(leapOver(gap), lipOf(tuning, gait) + gap, grab)) gap--;
  return { tiles: gap, play: () => leapOver(gap || 1) };
}

const isAcross = ({ sim: { body } }: RecordedPlay, farLip: number, grab: boolean): boolean =>
  body.state === "hang" ? grab : body.y === 0 && body.x + body.width / 2 > farLip;

/** How far below the far lip the feet can be when the body gets there. */
const sagOf = (tuning: Tuning, grab: boolean): number =>
  Math.max(grab && tuning.ledge_grab ? tuning.hitbox_h + tuning.hand_window : 0, tuning.step_up);

/** A way to come up to a lip. `approach` plays it until just before the edge, in a room that has the lip there. */
type Runway = Readonly<{ tuning: Tuning; lip: number; approach(room: Room): RecordedPlay }>;

function runways(tuning: Tuning, gait: Gait): Runway[] {
  const steering = steeringFor(gait);
  const lip = lipOf(tuning, gait);
  const stride = topSpeed(tuning, gait) / tuning.tick_rate;
  const run = (room: Room): RecordedPlay =>
    new RecordedPlay(room, tuning).holdUntil(steering, ({ body }) => body.x - body.width / 2 + 2 * stride >= lip);
  const { exitSpeed, ticks } = rulesOf(tuning).dash;
  if (tuning.dash_count === 0 || exitSpeed <= topSpeed(tuning, gait)) return [{ tuning, lip, approach: run }];

  // A dash that ends with a heel on the floor is given back, and its speed goes into the jump.
  const dashLip = BODY_SPACE + Math.ceil(tuning.dash_distance);
  const at = { x: dashLip + tuning.hitbox_w / 2 - HEEL - tuning.dash_distance - 0.5, y: -1 };
  const dash = (room: Room): RecordedPlay =>
    new RecordedPlay(room, tuning, at).holdUntil({ dash: true }, ({ tick }) => tick >= ticks);
  return [
    { tuning, lip, approach: run },
    { tuning, lip: dashLip, approach: dash },
  ];
}

const HEEL = 0.001;

function crossByMoves({ tuning, lip, approach }: Runway, gait: Gait, grab: boolean): Feat {
  const steering = steeringFor(gait);
  const style = { gaits: [gait] };
  const takeoffs = takeoffsOf(
    approach(gapRoom(tuning, lip, Math.min(coyoteRun(tuning, gait), FARTHEST))).sim,
    steering,
  );
  const takeoffFor = ([jump]: Plan): Sim => takeoffs.findLast(({ body }) => body.vy <= jump!.sink) ?? takeoffs[0]!;
  const routes = airRoutes(tuning).map((route): Route => ["jump", ...route]);
  const { plan, score, lowest } = bestPlan(routes, (tried) => {
    const from = takeoffFor(tried);
    const { x, y, width } = from.body;
    const flight = flyInTheOpen(from, tried, style, y - sagOf(tuning, grab));
    return { ...flight, score: flight.score + x + width / 2 - lip, lowest: flight.lowest - y };
  });

  const leapOver = (gap: number): RecordedPlay => {
    const runUp = approach(gapRoom(tuning, lip, gap, -lowest));
    runUp.holdUntil(steering, ({ tick }) => tick >= takeoffFor(plan).tick);
    return flyToLedge(runUp, new Pilot(plan, style), grab);
  };
  if (score === Infinity) return { tiles: Infinity, play: () => leapOver(FARTHEST) };
  const tiles = largestThat(1, Math.ceil(score), (gap) => isAcross(leapOver(gap), lip + gap, grab)) ?? 0;
  return { tiles, play: () => leapOver(tiles || 1) };
}

/** More tiles than the body can run past a lip and still jump. */
function coyoteRun(tuning: Tuning, gait: Gait): number {
  const fastest = Math.max(topSpeed(tuning, gait), rulesOf(tuning).dash.exitSpeed);
  return Math.ceil(fastest * (tuning.coyote_time + 4 / tuning.tick_rate)) + BODY_SPACE;
}

/** The runner as it is now, and after each further tick from which it can still jump. */
function takeoffsOf(runner: Sim, steering: Buttons): Sim[] {
  const takeoffs: Sim[] = [];
  do {
    takeoffs.push(copy(runner));
    step(runner, steering);
  } while (canJump(runner) && runner.body.vx > 0);
  return takeoffs;
}

const canJump = (runner: Sim): boolean => (runner.body.y === 0 ? isGrounded(runner.body) : hasCoyoteJump(runner));

/** Tries each press from the last tick on the ground through coyote time, where a later jump is also a lower one. */
function bestLeap(tuning: Tuning, gait: Gait, grab: boolean): Leap {
  const lowest = sagOf(tuning, grab);
  // A jump may still be hanging as it sinks below the lip.
  const slowest = { ...airOf(tuning), fallGravity: Math.min(tuning.fall_gravity, tuning.apex_hang_gravity) };
  const seconds =
    tuning.coyote_time + standingJump(tuning, HELD).landing.seconds + secondsToFall(fallTable(slowest), lowest);
  const stride = topSpeed(tuning, gait) / tuning.tick_rate;
  const runner = start(
    gapRoom(tuning, lipOf(tuning, gait), Math.ceil(topSpeed(tuning, gait) * seconds + 4 * stride) + BODY_SPACE),
    tuning,
  );
  const lip = lipOf(tuning, gait);
  const steering = steeringFor(gait);
  const jumping = { ...steering, jump: true };

  const reachOf = (sim: Sim): number => {
    const { body } = sim;
    let reach = 0;
    do {
      const wasHighEnough = body.y <= lowest;
      step(sim, jumping);
      if (wasHighEnough) reach = body.x + body.width / 2 - lip;
    } while (isAirborne(body) && (body.state === "jump" || body.y <= lowest));
    return reach;
  };

  holdUntil(runner, steering, () => runner.body.x - runner.body.width / 2 + 2 * stride >= lip);
  let best: Leap = { ticks: runner.tick, reach: 0 };
  while (canJump(runner)) {
    const reach = reachOf(copy(runner));
    if (reach > best.reach) best = { ticks: runner.tick, reach };
    // The reach grows and then shrinks, give or take a tick.
    if (reach < best.reach - 2 * stride) break;
    step(runner, steering);
  }
  return best;
}

/** Two level platforms, the first long enough to reach top speed on, around a pit too deep to jump out of or to dip to the bottom of. */
function gapRoom(tuning: Tuning, lip: number, gap: number, dip = 0): Room {
  const { jump_apex_held, hitbox_h, hand_window, hang_clearance, step_up } = tuning;
  const depth = Math.ceil(jump_apex_held + hitbox_h + hand_window + hang_clearance + step_up + dip);
  const width = lip + gap + BODY_SPACE;
  const tiles = new Uint8Array(width * (depth + 1)).fill(Tile.solid);
  for (let row = 0; row < depth; row++) tiles.fill(Tile.empty, row * width + lip, row * width + lip + gap);
  return { ...flatRoom(width), height: depth + 1, tiles };
}

const lipOf = (tuning: Tuning, gait: Gait): number =>
  BODY_SPACE + Math.ceil(topSpeed(tuning, gait) * (tuning.ground_accel_time + 2 / tuning.tick_rate));
