import type { Room } from "./room.ts";
import { mayRepeat } from "./shaft-order.ts";
import { isRockTile, isSlopeTile, kindOfTile } from "./tiles.ts";

// Chunks connect if a body that goes only sideways and down, through neither rock nor hazards, is never shut in.
// That is a matter of the drawing alone: how wide the body is and what a fall costs are left to the reach search.

/** Chunks go by their index. A `join` lists those that cannot be passed when they come under this one. */
export type Fault = Readonly<
  { type: "start" | "blocked"; chunk: number } | { type: "join"; chunk: number; below: readonly number[] }
>;

/** For each column of a row, whether a way leads on from there. */
type Ways = readonly boolean[];

/** With no fault, every seed gives a shaft that leads down for ever. */
export function shaftFaults({ width, start, tiles: top, shaft }: Room): Fault[] {
  const { chunks } = shaft!;
  const anywhere: Ways = Array(width).fill(true);
  const inlets = chunks.map((tiles) => waysDown(tiles, anywhere));
  const isBlocked = (chunk: number): boolean => !inlets[chunk]!.includes(true);
  const leadsFromStart = (onward: Ways): boolean => waysDown(top, onward, start.y)[start.x]!;
  const isStartOpen = leadsFromStart(anywhere);

  // Every way through the upper chunk must go on, since a player cannot tell which will and may not get back up.
  const joins = (upper: number, lower: number): boolean => {
    const onward = waysDown(chunks[upper]!, inlets[lower]!);
    const isEachOpen = inlets[upper]!.every((isInlet, x) => !isInlet || onward[x]);
    return isEachOpen && (upper > 0 || !isStartOpen || leadsFromStart(inlets[lower]!));
  };
  const faults = chunks.flatMap((_, chunk): Fault[] => {
    if (isBlocked(chunk)) return [{ type: "blocked", chunk }];
    const followers = [...chunks.keys()].filter((lower) => lower !== chunk || mayRepeat(chunks.length));
    const below = followers.filter((lower) => !isBlocked(lower) && !joins(chunk, lower));
    return below.length > 0 ? [{ type: "join", chunk, below }] : [];
  });
  return isStartOpen || isBlocked(0) ? faults : [{ type: "start", chunk: 0 }, ...faults];
}

const letsDown = (code: number | undefined): boolean =>
  !isRockTile(code) && !isSlopeTile(code) && kindOfTile(code).effect !== "kills";

/** The columns of row `from` that lead down to one of `onward`, which is the row under the chunk. */
function waysDown(tiles: Uint8Array, onward: Ways, from = 0): Ways {
  const width = onward.length;
  const ways = [...onward];
  for (let row = tiles.length - width; row >= from * width; row -= width) {
    const isOpen = (x: number): boolean => letsDown(tiles[row + x]);
    for (let x = 0; x < width; x++) ways[x] = isOpen(x) && (ways[x]! || (x > 0 && ways[x - 1]!));
    for (let x = width - 2; x >= 0; x--) ways[x] ||= isOpen(x) && ways[x + 1]!;
  }
  return ways;
}
