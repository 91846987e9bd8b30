import { tidy } from "../../../sim/rooms/sketch.ts";
import { type Box, reshapesTile, type Thing, tileOf } from "../../../sim/rooms/things.ts";
import { shared } from "../shapes.ts";
import type { Settings } from "./settings.ts";

/** The least width or height of what is left of a hazard. */
const SLIVER = 0.01;

/** The imported things that the cell's goals and patches leave. Paint takes the place of slopes, hazards and still floors. */
export function thingsOf(
  { things }: Readonly<{ things: readonly Thing[] }>,
  { goals, patches = [] }: Settings,
): Thing[] {
  const replacesGoals = goals?.every(Array.isArray);
  const kept = things.filter(({ kind }) => kind !== "goal" || !replacesGoals);
  return patches.reduce(
    (left, [x, y, { length }]) => left.flatMap((thing) => outside(thing, { x, y, width: length, height: 1 })),
    kept,
  );
}

function outside(thing: Thing, patch: Box): Thing[] {
  if (thing.kind === "goal" || (thing.kind === "lift" && thing.to.length > 0)) return [thing];
  if (thing.kind === "hazard") return without(thing, patch).map((box) => ({ ...thing, ...box }));
  if (thing.kind === "lift") {
    const isInRow = Math.floor(thing.y) === patch.y;
    return isInRow
      ? without({ ...thing, y: patch.y, height: 1 }, patch).map(({ x, width }) => ({ ...thing, x, width }))
      : [thing];
  }
  const tile = reshapesTile(thing) ? thing : tileOf(thing);
  return shared({ x: tile.x, y: tile.y, width: 1, height: 1 }, patch) ? [] : [thing];
}

function without({ x, y, width, height }: Box, patch: Box): Box[] {
  const hole = shared({ x, y, width, height }, patch);
  if (!hole) return [{ x, y, width, height }];
  const [right, bottom] = [tidy(hole.x + hole.width), tidy(hole.y + hole.height)];
  return [
    { x, y, width, height: tidy(hole.y - y) },
    { x, y: hole.y, width: tidy(hole.x - x), height: tidy(hole.height) },
    { x: right, y: hole.y, width: tidy(x + width - right), height: tidy(hole.height) },
    { x, y: bottom, width, height: tidy(y + height - bottom) },
  ].filter((box) => Math.min(box.width, box.height) >= SLIVER);
}
