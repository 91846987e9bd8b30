import { latest } from "../../sim/common/result.ts";
import { boxOfPlace } from "../../sim/reach/places.ts";
import { type Finding, holdsOf, type Played, prizesOf, type ReachResult } from "../../sim/reach/reach-result.ts";
import { type Verb, verbsUsed } from "../../sim/reach/verbs.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import type { StagedTake } from "../../sim/takes/take.ts";
import { readRoom } from "../kinds/room.ts";
import type { Subject } from "../store/watch.ts";
import { PlayedTake } from "../takes/played-take.ts";
import type { RoomReach } from "./room-reach.ts";

/** A click this many tiles above a floor means that floor. */
const REACH_DOWN = 3;

/** The way to one place, or the nearest try at it, replayed. */
export type Route = Readonly<{ played: PlayedTake; verbs: readonly Verb[] }>;

const routes = new WeakMap<Played, Route>();

/** Replays a way, or a nearest miss, of the search that is on show. */
export function routeOf(buttons: Played, { room, comparison, now }: RoomReach): Route {
  if (!routes.has(buttons)) {
    const { tuning } = comparison.now;
    const holds = holdsOf(latest(now)!, buttons);
    const take: StagedTake = { rate: tuning.tick_rate, holds, room, start: room.start, tuning };
    routes.set(buttons, { played: new PlayedTake(take), verbs: verbsUsed(take) });
  }
  return routes.get(buttons)!;
}

/** The buttons of its route, or nearest miss, in the room cell `name`, however that is edited while they are watched. */
export function routeSubject({ x, y, way }: Finding, { played: { take } }: Route, name: string): Subject {
  return {
    title: `${way ? "route to" : "nearest try at"} [${x}, ${y}]`,
    room: name,
    stage(tuning, inputs) {
      const room = readRoom(name, inputs, take.room.shaft?.seed);
      return { ...take, room, start: room.start, tuning };
    },
  };
}

/** The place that a tile stands for: a goal or pickup in it, itself, the top of the floor that it is, or the floor just under it. */
export function findingAt(found: ReachResult, { x, y }: Spot): Finding | undefined {
  const { goals, stands, ropes } = found;
  const prizes = prizesOf(found).filter((finding) => {
    const box = boxOfPlace(finding);
    return box.x < x + 1 && x < box.x + box.width && box.y < y + 1 && y < box.y + box.height;
  });
  const prize = prizes.find((finding) => finding.x === x && finding.y === y) ?? prizes[0];
  if (prize) return prize;
  const column = [...goals, ...stands, ...ropes].filter((finding) => finding.x === x);
  const rows = [y, y - 1, ...Array.from({ length: REACH_DOWN }, (_, below) => y + 1 + below)];
  return rows.flatMap((row) => column.find((finding) => finding.y === row) ?? [])[0];
}
