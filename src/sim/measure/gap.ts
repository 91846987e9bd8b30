import { hasCoyoteJump } from "../body/jump.ts";
import type { Sim } from "../body/sim.ts";
import { copy, start } from "../body/start.ts";
import { isAirborne, isGrounded } from "../body/state.ts";
import { step } from "../body/step.ts";
import type { Room } from "../rooms/room.ts";
import { Tile } from "../rooms/tiles.ts";
import { airOf } from "../tuning/air.ts";
import type { Tuning } from "../tuning/constants.ts";
import { fallTable, secondsToFall } from "../tuning/fall-table.ts";
import { BODY_SPACE, flatRoom, holdUntil } from "./bare-rooms.ts";
import { type Gait, HELD, standingJump, steeringFor, topSpeed } from "./jump.ts";
import { RecordedPlay } from "./recorded-play.ts";

/** A run-up of `ticks` at top speed toward a gap, and then a held jump that carries the body `reach` past the lip. */
export type Leap = Readonly<{ ticks: number; reach: number }>;

/** The widest level gap, in whole tiles, that the best-timed jump lands beyond or, with `grab`, gets a hold across. */
export function widestGap(tuning: Tuning, gait: Gait, grab: boolean): number {
  const leap = bestLeap(tuning, gait, grab);
  const crosses = (gap: number): boolean => {
    const { body } = leapOver(tuning, gait, gap, leap).sim;
    return body.state === "hang" ? grab : body.y === 0 && body.x + body.width / 2 > lipOf(tuning, gait) + gap;
  };
  // The reach through open air only says where to start trying.
  let gap = Math.ceil(leap.reach);
  while (gap > 0 && !crosses(gap)) gap--;
  return gap;
}

export function leapOver(tuning: Tuning, gait: Gait, gap: number, { ticks }: Leap): RecordedPlay {
  const steering = steeringFor(gait);
  return new RecordedPlay(gapRoom(tuning, gait, gap), tuning)
    .holdUntil(steering, ({ tick }) => tick === ticks)
    .holdUntil({ ...steering, jump: true }, ({ tick, body }) => tick > ticks && !isAirborne(body));
}

/** Tries each press from the last tick on the ground through coyote time, where a later jump is also a lower one. */
export function bestLeap(tuning: Tuning, gait: Gait, grab: boolean): Leap {
  const lowest = grab && tuning.ledge_grab ? tuning.hitbox_h + tuning.hand_window : 0;
  // A jump may still be hanging as it sinks below the lip.
  const slowest = { ...airOf(tuning), fallGravity: Math.min(tuning.fall_gravity, tuning.apex_hang_gravity) };
  const seconds =
    tuning.coyote_time + standingJump(tuning, HELD).landing.seconds + secondsToFall(fallTable(slowest), lowest);
  const stride = topSpeed(tuning, gait) / tuning.tick_rate;
  const runner = start(
    gapRoom(tuning, gait, Math.ceil(topSpeed(tuning, gait) * seconds + 4 * stride) + BODY_SPACE),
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
  while (runner.body.y === 0 ? isGrounded(runner.body) : hasCoyoteJump(runner)) {
    const reach = reachOf(copy(runner));
    if (reach > best.reach) best = { ticks: runner.tick, reach };
    // The reach grows and then shrinks, give or take a tick.
    if (reach < best.reach - 2 * stride) break;
    step(runner, steering);
  }
  return best;
}

/** Two level platforms, the first long enough to reach top speed on, around a pit too deep to jump out of. */
function gapRoom(tuning: Tuning, gait: Gait, gap: number): Room {
  const { jump_apex_held, hitbox_h, hand_window, hang_clearance } = tuning;
  const depth = Math.ceil(jump_apex_held + hitbox_h + hand_window + hang_clearance);
  const lip = lipOf(tuning, gait);
  const width = lip + gap + BODY_SPACE;
  const tiles = new Uint8Array(width * (depth + 1)).fill(Tile.solid);
  for (let row = 0; row < depth; row++) tiles.fill(Tile.empty, row * width + lip, row * width + lip + gap);
  return { ...flatRoom(width), height: depth + 1, tiles };
}

const lipOf = (tuning: Tuning, gait: Gait): number =>
  BODY_SPACE + Math.ceil(topSpeed(tuning, gait) * (tuning.ground_accel_time + 2 / tuning.tick_rate));
