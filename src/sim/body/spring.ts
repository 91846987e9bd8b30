import { thingsNear } from "../rooms/contents.ts";
import { drawnTile } from "../rooms/room.ts";
import { kindOfTile } from "../rooms/tiles.ts";
import { speedToRise } from "../tuning/launch.ts";
import { EPSILON, firstTile, lastTile, overlaps } from "./collision.ts";
import { refill } from "./memory.ts";
import { announce, fling, kick, type Sim } from "./sim.ts";
import { isAirborne } from "./state.ts";

/** `y` is where the feet are when the body first touches it. */
export type Spring = Readonly<{ y: number; apex: number }>;

/** The first spring that would throw the body as its feet go up or down to `toY`. */
export function springAlong(sim: Sim, toY: number): Spring | undefined {
  return isArmed(sim) ? springWithin(sim, sim.body.x, sim.body.y, toY) : undefined;
}

/** Throws the body if it has touched a spring in coming sideways from there. */
export function bounceAcross(sim: Sim, fromX: number, fromY: number): boolean {
  const spring = isArmed(sim) ? springWithin(sim, fromX, fromY, sim.body.y) : undefined;
  if (spring) bounce(sim, spring);
  return spring !== undefined;
}

export function bounce(sim: Sim, { apex }: Spring): void {
  const { body, memory, until, rules } = sim;
  if (body.state === "dash") kick(sim, body.vx === 0 ? 0 : memory.dashX * rules.dash.exitSpeed);
  fling(sim, -speedToRise(rules.air, apex));
  // A press that is waiting would otherwise replace the throw with a lesser jump.
  until.buffer = until.coyote = until.wallCoyote = until.dash = 0;
  memory.isOnSpring = true;
  refill(memory);
  announce(sim, { type: "spring" });
}

/** A spring throws once for each touch: it is ready again when the body has left it, or has come down inside it. */
export function leaveSpring(sim: Sim): void {
  const { body, memory } = sim;
  memory.isOnSpring = isAirborne(body) && springWithin(sim, body.x, body.y, body.y) !== undefined;
}

const isArmed = ({ contents, memory }: Sim): boolean => contents.hasSprings && !memory.isOnSpring;

/** Searches all that the body covers between `otherX` and where it is, with its feet from `fromY` to `toY`. */
function springWithin(sim: Sim, otherX: number, fromY: number, toY: number): Spring | undefined {
  const { x, width, height } = sim.body;
  const { spring_apex } = sim.rules.tuning;
  const [left, right] = [Math.min(x, otherX) - width / 2, Math.max(x, otherX) + width / 2];
  const [top, bottom] = [Math.min(fromY, toY) - height, Math.max(fromY, toY)];
  let first: Spring | undefined;
  const touch = (springTop: number, springBottom: number, apex: number): void => {
    // Feet that are only level with its top touch it, so a spring set into the floor works.
    if (bottom < springTop - EPSILON || top >= springBottom - EPSILON) return;
    const y = Math.min(Math.max(fromY, Math.min(springTop, bottom)), springBottom + height - 2 * EPSILON);
    if (!first || Math.abs(y - fromY) < Math.abs(first.y - fromY)) first = { y, apex };
  };

  // Lines first, so that one which is placed over an S gives it its height.
  for (const index of thingsNear(sim.contents, left, top, right, bottom)) {
    const thing = sim.room.things[index]!;
    if (thing.kind === "spring" && overlaps(left, right, thing.x, thing.x + thing.width)) {
      touch(thing.y, thing.y + thing.height, thing.apex ?? spring_apex);
    }
  }
  for (let row = firstTile(top); row <= firstTile(bottom); row++) {
    for (let column = firstTile(left); column <= lastTile(right); column++) {
      if (kindOfTile(drawnTile(sim.room, column, row)).effect === "bounces") touch(row, row + 1, spring_apex);
    }
  }
  return first;
}
