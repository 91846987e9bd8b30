import { isAirborne } from "../../sim/body/state.ts";
import { boxOfPlace } from "../../sim/reach/places.ts";
import type { NearestMiss } from "../../sim/reach/reach-result.ts";
import type { Box } from "../../sim/rooms/things.ts";
import type { RoomReach } from "./room-reach.ts";
import { routeOf } from "./route.ts";

type Joint = readonly [x: number, y: number];

/** A nearest miss as the map draws it: the feet's last flight, the body at its end, and the gap from that to its aim. */
export type NearestTry = Readonly<{ flight: readonly Joint[]; body: Box; gap: readonly [Joint, Joint]; aim: Box }>;

const tries = new WeakMap<NearestMiss, NearestTry>();

export function nearestTry(miss: NearestMiss, reach: RoomReach): NearestTry {
  if (!tries.has(miss)) tries.set(miss, trace(miss, reach));
  return tries.get(miss)!;
}

function trace(miss: NearestMiss, reach: RoomReach): NearestTry {
  const { tape, lastSim } = routeOf(miss, reach).played;
  let flight: Joint[] = [];
  let hasFooting = true;
  for (const { body } of tape.replay(0, tape.length)) {
    if (hasFooting) flight = flight.slice(-1);
    flight.push([body.x, body.y]);
    hasFooting = !isAirborne(body);
  }
  const { x, y, width, height } = lastSim.body;
  const { toward, across, up } = miss;
  const aim = toward.kind === "stand" ? { x: toward.x, y: toward.y + 1, width: 1, height: 0 } : boxOfPlace(toward);
  const endX = Math.min(Math.max(x, aim.x), aim.x + aim.width);
  const endY = Math.min(Math.max(y, aim.y), aim.y + aim.height);
  return {
    flight,
    body: { x: x - width / 2, y: y - height, width, height },
    gap: [
      [endX + Math.sign(x - endX) * across, endY + up],
      [endX, endY],
    ],
    aim,
  };
}
