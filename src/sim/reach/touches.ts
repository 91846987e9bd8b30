import { firstTile, lastTile, overlaps } from "../body/collision.ts";
import { thingId } from "../body/live-things.ts";
import { tileId } from "../body/live-tiles.ts";
import { isAtGoal, type Sim } from "../body/sim.ts";
import { hasNumber } from "../common/number-set.ts";
import { thingsNear } from "../rooms/contents.ts";
import type { Box } from "./buckets.ts";
import type { Target, Targets } from "./targets.ts";

// `step` says that a goal or a pickup was touched. This works out which.

/** All that the body touched on its last tick, which began with the feet at `fromX`, `fromY`. */
export function prizesTouched(targets: Targets, sim: Sim, fromX: number, fromY: number): Target[] {
  const metGoal = isAtGoal(sim) || sim.events.some(({ type }) => type === "goal");
  return [...(metGoal ? goalsTouched(targets, sim, fromX, fromY) : []), ...pickupsTaken(targets, sim)];
}

/** Those that the body now overlaps or, if it passed clean through one, those on its way: across, then up or down. */
function goalsTouched(targets: Targets, sim: Sim, fromX: number, fromY: number): Target[] {
  const { x, y, width, height } = sim.body;
  const along = (otherX: number, feet: number, otherFeet: number): Target[] =>
    goalsIn(targets, sim, {
      left: Math.min(x, otherX) - width / 2,
      right: Math.max(x, otherX) + width / 2,
      top: Math.min(feet, otherFeet) - height,
      bottom: Math.max(feet, otherFeet),
    });
  const overlapped = along(x, y, y);
  return overlapped.length > 0 ? overlapped : [...along(fromX, fromY, fromY), ...along(x, fromY, y)];
}

function goalsIn(targets: Targets, { contents }: Sim, { left, top, right, bottom }: Box): Target[] {
  const goals = thingsNear(contents, left, top, right, bottom).flatMap((index) => {
    const target = targets.ofThing(index);
    if (target?.kind !== "goal") return [];
    const { x, y, width, height } = target.place!.box!;
    return overlaps(left, right, x, x + width) && overlaps(top, bottom, y, y + height) ? target : [];
  });
  for (let row = firstTile(top); row <= lastTile(bottom); row++) {
    for (let column = firstTile(left); column <= lastTile(right); column++) {
      const goal = targets.at("goal", column, row);
      if (goal) goals.push(goal);
    }
  }
  return goals;
}

/** An event gives only a tile, which pickups may share, so it is those of that tile that are gone. */
function pickupsTaken(targets: Targets, sim: Sim): Target[] {
  return sim.events.flatMap((event) => {
    if (event.type !== "pickup") return [];
    const { x, y } = event;
    const drawn = hasNumber(sim.gone, tileId(sim, x, y)) ? targets.at("pickup", x, y) : undefined;
    const placed = thingsNear(sim.contents, x, y, x + 1, y + 1)
      .filter((index) => hasNumber(sim.gone, thingId(index)))
      .map((index) => targets.ofThing(index));
    return [drawn, ...placed].filter((target) => target !== undefined);
  });
}
