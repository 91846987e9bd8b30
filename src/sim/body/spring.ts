import { thingsNear } from "../rooms/contents.ts";
import { drawnTile } from "../rooms/room.ts";
import type { Zone } from "../rooms/things.ts";
import { kindOfTile } from "../rooms/tiles.ts";
import { constants } from "../tuning/constants.ts";
import { speedToRise } from "../tuning/launch.ts";
import type { Rules } from "../tuning/rules.ts";
import { EPSILON, firstTile, lastTile, overlaps } from "./collision.ts";
import { refill, type Throw } from "./memory.ts";
import { announce, fling, kick, type Sim } from "./sim.ts";
import { isAirborne } from "./state.ts";

export type Spring = Throw & Readonly<{ speed: number }>;

export type Strength = Pick<Zone, "apex" | "speed">;

/** No speed throws higher than the highest apex, which is as far up as a search looks. */
export function throwSpeed({ air, tuning }: Rules, { apex = tuning.spring_apex, speed }: Strength): number {
  if (speed === undefined) return speedToRise(air, apex);
  return Math.min(speed, speedToRise(air, constants.spring_apex.range[1]));
}

/** The first spring that would throw the body as its feet go up or down to `toY`. */
export function springAlong(sim: Sim, toY: number): Spring | undefined {
  return sim.contents.hasSprings ? springWithin(sim, sim.body.x, sim.body.y, toY, sim.memory.thrown) : undefined;
}

/** Throws the body if it has touched a spring in coming sideways from there. */
export function bounceAcross(sim: Sim, fromX: number, fromY: number): boolean {
  const spring = sim.contents.hasSprings ? springWithin(sim, fromX, fromY, sim.body.y, sim.memory.thrown) : undefined;
  if (spring) bounce(sim, spring);
  return spring !== undefined;
}

export function bounce(sim: Sim, spring: Spring): void {
  const { body, memory, until, rules } = sim;
  if (body.state === "dash") kick(sim, body.vx === 0 ? 0 : memory.dashX * rules.dash.exitSpeed);
  fling(sim, -spring.speed);
  // A press that is waiting would otherwise replace the throw with a lesser jump.
  until.buffer = until.coyote = until.wallCoyote = until.dash = 0;
  memory.thrown = spring;
  refill(memory);
  announce(sim, { type: "spring" });
}

/** A spring throws once for each touch: it is ready again when the body has left it, or has landed inside it. */
export function leaveSpring(sim: Sim): void {
  const { body, memory } = sim;
  if (!isAirborne(body) || !springWithin(sim, body.x, body.y, body.y)) memory.thrown = undefined;
}

/**
 * Searches all that the body covers between `otherX` and where it is, with its feet from `fromY` to `toY`.
 * After the `last` throw, only a higher spring counts, until the feet come back down to where they were thrown from.
 */
function springWithin(sim: Sim, otherX: number, fromY: number, toY: number, last?: Throw): Spring | undefined {
  const { x, width, height } = sim.body;
  const [left, right] = [Math.min(x, otherX) - width / 2, Math.max(x, otherX) + width / 2];
  const [top, bottom] = [Math.min(fromY, toY) - height, Math.max(fromY, toY)];
  let first: Spring | undefined;
  const touch = (springTop: number, springBottom: number, own: Strength): void => {
    // Feet that are only level with its top touch it, so a spring set into the floor works.
    if (bottom < springTop - EPSILON || top >= springBottom - EPSILON) return;
    let y = Math.min(Math.max(fromY, Math.min(springTop, bottom)), springBottom + height - 2 * EPSILON);
    if (last && springTop >= last.top) {
      if (toY <= fromY || toY < last.y) return;
      y = Math.max(y, last.y);
    }
    if (!first || Math.abs(y - fromY) < Math.abs(first.y - fromY))
      first = { y, top: springTop, speed: throwSpeed(sim.rules, own) };
    else if (y === first.y && springTop < first.top) first = { ...first, top: springTop };
  };

  // Lines first, so that one which is placed over an S gives it its height.
  for (const index of thingsNear(sim.contents, left, top, right, bottom)) {
    const thing = sim.room.things[index]!;
    if (thing.kind === "spring" && overlaps(left, right, thing.x, thing.x + thing.width)) {
      touch(thing.y, thing.y + thing.height, thing);
    }
  }
  for (let row = firstTile(top); row <= firstTile(bottom); row++) {
    for (let column = firstTile(left); column <= lastTile(right); column++) {
      if (kindOfTile(drawnTile(sim.room, column, row)).effect === "bounces") touch(row, row + 1, {});
    }
  }
  return first;
}
