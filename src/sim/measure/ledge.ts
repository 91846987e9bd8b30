import { EPSILON } from "../body/collision.ts";
import { isAirborne } from "../body/state.ts";
import type { Tuning } from "../tuning/constants.ts";
import { BODY_SPACE, pitRoom } from "./bare-rooms.ts";
import { HELD, standingJump } from "./jump.ts";
import { RecordedPlay } from "./recorded-play.ts";

/** The highest ledge, in whole tiles, that a held jump from its foot gets onto or, with `grab`, gets a hold of. */
export function highestLedge(tuning: Tuning, grab: boolean): number {
  const { height } = standingJump(tuning, HELD).apex;
  // The apex only says where to start trying.
  let ledge = Math.ceil(height + (grab ? tuning.hitbox_h + tuning.hand_window : 0));
  const getsOnto = ({ sim: { body } }: RecordedPlay): boolean => (body.state === "hang" ? grab : body.y === 0);
  while (ledge > 0 && !getsOnto(jumpAtLedge(tuning, ledge, grab))) ledge--;
  return ledge;
}

export function jumpAtLedge(tuning: Tuning, ledge: number, grab: boolean): RecordedPlay {
  const foot = { x: BODY_SPACE + tuning.hitbox_w / 2 - 0.5, y: ledge - 1 };
  const jump = new RecordedPlay(pitRoom(ledge), tuning, foot).press({ jump: true, left: grab });
  // To hop without grabbing, press toward the wall only once the feet are about to clear it.
  if (!grab) jump.holdUntil({ jump: true }, ({ body }) => body.y <= EPSILON || body.state !== "jump");
  return jump.holdUntil({ jump: true, left: true }, ({ body }) => !isAirborne(body));
}
