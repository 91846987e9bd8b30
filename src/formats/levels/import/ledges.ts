import { holdsRock, Tile } from "../../../sim/rooms/tiles.ts";
import type { Draft } from "./draft.ts";
import { snapped } from "./pieces.ts";

/** A level, one-way floor. */
export type Ledge = Readonly<{ left: number; right: number; y: number }>;

/** Those that meet are joined. What is on the grid becomes tiles, and the rest lifts that stay still. */
export function drawLedges(draft: Draft, ledges: readonly Ledge[], slack: number): void {
  const onGrid = ledges.map(({ left, right, y }) => ({
    left: snapped(left, slack),
    right: snapped(right, slack),
    y: snapped(y, slack),
  }));
  const runs: { left: number; right: number; y: number }[] = [];
  for (const ledge of onGrid.sort((a, b) => a.y - b.y || a.left - b.left)) {
    const last = runs.at(-1);
    if (last?.y === ledge.y && ledge.left <= last.right + slack) last.right = Math.max(last.right, ledge.right);
    else runs.push(ledge);
  }

  const { frame } = draft;
  for (const { left, right, y } of runs) {
    const lift = (from: number, to: number): void => {
      if (to > from) draft.addLift({ kind: "lift", x: from, y, width: to - from, to: [] });
    };
    let from = left;
    for (
      let x = Math.max(Math.ceil(left), frame.x);
      Number.isInteger(y) && x + 1 <= Math.min(right, frame.x + frame.width);
      x++
    ) {
      draft.put(x, y, Tile.platform);
      // A tile that holds something else needs a lift for its floor.
      if (draft.at(x, y) !== Tile.platform && !holdsRock(draft.at(x, y))) continue;
      lift(from, x);
      from = x + 1;
    }
    lift(from, right);
  }
}
