import { withNumber } from "../common/number-set.ts";
import { velocityAfter } from "../tuning/air.ts";
import { secondsToFall } from "../tuning/fall-table.ts";
import { type Rules, ticksOf } from "../tuning/rules.ts";
import { firstTile, lastTile } from "./collision.ts";
import type { Input } from "./listen.ts";
import { kindAt, tileId } from "./live-tiles.ts";
import { announce, type Sim } from "./sim.ts";

/** However far the body jumps, a tap shows no more than this many tiles each way: the width of the view. */
const FURTHEST = 20;

/** With `loose_hidden`, a press of up stands the body still for a moment, and then shows the loose tiles in range. */
export function tap(sim: Sim, input: Input): void {
  const { body, tick, until, rules } = sim;
  // Anything that takes the body off its feet breaks the tap off.
  if (body.state !== "stand") until.tap = 0;
  else if (input.pressesUp) {
    until.tap = tick + Math.max(ticksOf(rules, "loose_tap_time"), 1);
    announce(sim, { type: "tap" });
  }
  if (until.tap === 0 || tick + 1 < until.tap) return;
  until.tap = 0;
  exposeWithinJump(sim);
}

function exposeWithinJump(sim: Sim): void {
  const { body, rules } = sim;
  const { walk_speed, run_speed, hitbox_h, hand_window } = rules.tuning;
  const across = Math.min(Math.max(walk_speed, run_speed) * airSeconds(rules) + body.width / 2, FURTHEST);
  const along = Math.min(rules.launch.apexHeld + hitbox_h + hand_window, FURTHEST);
  for (let row = firstTile(body.y - along); row <= lastTile(body.y + along); row++) {
    for (let column = firstTile(body.x - across); column <= lastTile(body.x + across); column++) {
      if (kindAt(sim, column, row).effect === "crumbles")
        sim.exposed = withNumber(sim.exposed, tileId(sim, column, row));
    }
  }
}

/** About how long a held jump over level ground lasts. */
function airSeconds({ air, launch, falls }: Rules): number {
  let ticks = 0;
  for (let vy = -launch.speed; vy < 0; ticks++) vy = velocityAfter(air, launch, vy, ticks);
  return ticks * air.dt + secondsToFall(falls, launch.apexHeld);
}
