import { madeOnce } from "../../sim/common/sets.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Box, LeftOut, Point } from "../../sim/rooms/things.ts";
import { listed } from "../text/wording.ts";

// Words for what an imported room lacks, since any of it may be why no route is found.

const MOST_NAMED = 3;

/**
 * Such as "Left out or only rough: Crate can be pushed (2 tiles away), Bat is an enemy (9 tiles away)", nearest to
 * any of the `places` first. Undefined if nothing was.
 */
export function leftOutNear({ leftOut = [] }: Pick<Room, "leftOut">, ...places: readonly Point[]): string | undefined {
  const gap = (box: Box, { x, y }: Point): number =>
    Math.hypot(
      Math.max(box.x - x - 0.5, 0, x + 0.5 - box.x - box.width),
      Math.max(box.y - y - 0.5, 0, y + 0.5 - box.y - box.height),
    );
  const away = new Map(
    leftOut.map((box) => [box, places.reduce((least, place) => Math.min(least, gap(box, place)), Infinity)]),
  );
  const words = bySort(leftOut.toSorted((a, b) => away.get(a)! - away.get(b)!)).map(([nearest]) => {
    const tiles = Math.max(Math.round(away.get(nearest!)!), 1);
    return `${nearest!.name} ${nearest!.why} (${tiles} ${tiles === 1 ? "tile" : "tiles"} away)`;
  });
  return words.length > 0 ? `Left out or only rough: ${listed(words, MOST_NAMED)}` : undefined;
}

/** One for each name and cause. Places are the room's, less `margin`. */
export function leftOutNotices(leftOut: readonly LeftOut[], [left, top]: readonly [number, number]): string[] {
  return bySort(leftOut).map((all) => {
    const places = all.map(({ x, y }) => `[${Math.floor(x) - left}, ${Math.floor(y) - top}]`);
    return `Left out or only rough: ${all[0]!.name} ${all[0]!.why}, at ${listed(places, 4)}.`;
  });
}

function bySort(leftOut: readonly LeftOut[]): LeftOut[][] {
  const sorts = new Map<string, LeftOut[]>();
  for (const each of leftOut) madeOnce(sorts, `${each.name} ${each.why}`, () => []).push(each);
  return [...sorts.values()];
}
