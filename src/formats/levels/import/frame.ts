import { isFloorTile } from "../../../sim/rooms/tiles.ts";
import type { Box } from "../level.ts";
import { around, shared, tilesAround } from "../shapes.ts";
import type { ChosenLevel } from "./chosen-level.ts";
import type { Draft } from "./draft.ts";
import { isEndless } from "./groups.ts";

// How large the room is. Its sides are walls and all below it is death, but the sky is open, so no jump meets its top.

/** Rows over a marker that is above the level, so that a body there is in the picture. */
const HEADROOM = 2;
/** Columns beside an open side, in which to go round the end of a floor. */
const SIDE_ROOM = 4;
/** A hazard this near above the level may still be jumped into. */
const HAZARD_HEIGHT = 16;

/** The boxes of all that is in a level. `markers` are the start, goals, pickups, springs and the paths of lifts. */
export type Extents = Readonly<{ ground: readonly Box[]; markers: readonly Box[]; hazards: readonly Box[] }>;

/** Ground that overhangs the edge of a map is cut off there. */
export function frameOf({ area, main }: ChosenLevel, { ground, markers, hazards }: Extents): Box {
  const bounded = (boxes: readonly Box[]): Box[] => boxes.filter((box) => !isEndless(box));
  const tiles = tilesAround(around([area, ...(main.source.area ? [] : bounded(ground))]));
  const marked = tilesAround(around([tiles, ...bounded(markers)]));
  const sky = { ...marked, y: marked.y - HAZARD_HEIGHT, height: HAZARD_HEIGHT };
  const aloft = main.source.area
    ? []
    : hazards.flatMap((box) => (box.height < HAZARD_HEIGHT && shared(box, sky)) || []);
  const headroom = marked.y < tiles.y ? HEADROOM : 0;
  return tilesAround(around([{ ...marked, y: marked.y - headroom, height: marked.height + headroom }, ...aloft]));
}

/** The frame that the draft turns out to need, if that is another. */
export function roomierFrame({ hasPhysics }: ChosenLevel, draft: Draft): Box | undefined {
  const { frame } = draft;
  // A scene has no edge, so a floor that ends at the room's side with air under it can be gone round.
  const isOpenAt = (x: number): boolean => {
    const column = Array.from({ length: frame.height }, (_, row) => isFloorTile(draft.at(x, frame.y + row)));
    const top = column.indexOf(true);
    const under = column.indexOf(false, top);
    return hasPhysics === true && top >= 0 && under >= 0 && column.includes(true, under);
  };
  const [left, right] = [frame.x, frame.x + frame.width - 1].map((x) => (isOpenAt(x) ? SIDE_ROOM : 0)) as [
    number,
    number,
  ];
  const top = hasPhysics && draft.tiles.every(isFloorTile) ? HEADROOM : 0;
  if (left + right + top === 0) return undefined;
  return { x: frame.x - left, y: frame.y - top, width: frame.width + left + right, height: frame.height + top };
}
