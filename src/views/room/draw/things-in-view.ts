import { contentsOf, thingsNear } from "../../../sim/rooms/contents.ts";
import type { Terrain } from "../../../sim/rooms/room.ts";
import { boundsOf } from "../../../sim/rooms/things.ts";
import type { Area } from "./view.ts";

/** The places in `room.things` of those that meet an area, or whose paths do, in order. Those far off cost nothing. */
export function thingsMeeting(room: Terrain, { left, top, right, bottom }: Area): number[] {
  const { things, width, height } = room;
  if (things.length === 0) return [];
  const inRoom = [Math.max(left, 0), Math.max(top, 0), Math.min(right, width), Math.min(bottom, height)] as const;
  const meets = (index: number): boolean => {
    const box = boundsOf(things[index]!);
    return box.x <= right && box.x + box.width >= left && box.y <= bottom && box.y + box.height >= top;
  };
  return [...new Set(thingsNear(contentsOf(room), ...inRoom))].filter(meets).sort((a, b) => a - b);
}
