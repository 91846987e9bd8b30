import { isAirborne } from "../../sim/body/state.ts";
import { FARTHEST } from "../../sim/measure/bare-rooms.ts";
import { deepestFreeDrop, depthPastEveryTier, descend } from "../../sim/measure/drop.ts";
import { bestCrossing } from "../../sim/measure/gap.ts";
import { type Gait, runUp, steeringFor } from "../../sim/measure/jump.ts";
import { bestAscent } from "../../sim/measure/ledge.ts";
import type { RecordedPlay } from "../../sim/measure/recorded-play.ts";
import { climbOneWall, climbShaft } from "../../sim/measure/walls.ts";
import { Tile } from "../../sim/rooms/tiles.ts";
import type { StagedTake } from "../../sim/takes/take.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { rulesOf } from "../../sim/tuning/rules.ts";
import type { Arguments, Question, TuningMeasureName } from "./measures.ts";

/** Seconds of stillness on either side, for the eye to find the body and to see where it ends up. */
const PAUSE = 0.4;

function jump(tuning: Tuning, isHeld: boolean, gait?: Gait): RecordedPlay {
  const steering = steeringFor(gait);
  return runUp(tuning, gait)
    .press({ ...steering, jump: true })
    .holdUntil({ ...steering, jump: isHeld }, ({ body }) => !isAirborne(body));
}

const heldJump = (tuning: Tuning): RecordedPlay => jump(tuning, true, "walk");

/** Where a measure reads 0 there is no success to show, so the failure at one tile stands for it. */
const plays: Readonly<Record<TuningMeasureName, (tuning: Tuning, given: Arguments) => RecordedPlay>> = {
  apex_tap: (tuning) => jump(tuning, false),
  apex_held: heldJump,
  time_to_apex: heldJump,
  air_time: heldJump,
  jump_distance: (tuning, { gait }) => jump(tuning, true, gait),
  widest_gap: (tuning, { gait, grab }) => bestCrossing(tuning, gait, grab).play(),
  highest_ledge: (tuning, { grab }) => bestAscent(tuning, grab).play(),
  climbs_one_wall: climbOneWall,
  widest_shaft: climbShaft,
  deepest_free_drop: (tuning, { by }) =>
    descend(tuning, Math.min(deepestFreeDrop(tuning, by) || 1, depthPastEveryTier(tuning)), by),
  drop_damage: (tuning, { tiles, by }) => descend(tuning, tiles, by),
};

/** The bare room and the presses from which a measure gets its reading, as a take to watch. */
export function demonstrate(question: Question<TuningMeasureName>, tuning: Tuning): StagedTake {
  const play = plays[question.measure](tuning, question as Arguments);
  const { room, start, holds, ...take } = play.take;
  // A bare room begins at its ground, and a view shows no more than the room.
  const sky = Math.ceil(Math.max(rulesOf(tuning).launch.apexHeld, Math.min(play.peak, FARTHEST)) + tuning.hitbox_h) + 1;
  const tiles = new Uint8Array(room.width * (room.height + sky)).fill(Tile.empty);
  tiles.set(room.tiles, room.width * sky);
  const lowered = { x: start.x, y: start.y + sky };
  const pause = { ticks: Math.round(PAUSE * tuning.tick_rate), buttons: {} };
  return {
    ...take,
    room: { ...room, height: room.height + sky, tiles, start: { x: room.start.x, y: room.start.y + sky } },
    start: lowered,
    holds: [pause, ...holds, pause],
  };
}
