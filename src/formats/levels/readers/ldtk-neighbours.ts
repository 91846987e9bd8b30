import { type Box, type Layer, type LevelObject, NEIGHBOUR } from "../level.ts";
import { anchorOf, around, corners, shared } from "../shapes.ts";

/** A level in its world, in pixels. `layers` is empty if they are not at hand. */
export type Side = Readonly<{ name: string; box: Box; layers: readonly Layer[] }>;

/** How deep the exit is, in pixels. */
const DEPTH = 2;
const steps: Readonly<Record<string, readonly [x: number, y: number]>> = {
  n: [0, -1],
  e: [1, 0],
  s: [0, 1],
  w: [-1, 0],
};

/** The part of a level's edge by which its neighbour can be entered, as a goal. `direction` is LDtk's letter for it. */
export function borderWith(own: Side, other: Side, direction: string): LevelObject | undefined {
  if (!Object.hasOwn(steps, direction)) return undefined;
  const [dx, dy] = steps[direction]!;
  const { width, height } = own.box;
  // Levels in a row or a column have no places in the world, and are played in order.
  const isInOrder = own.box.x === other.box.x && own.box.y === other.box.y;
  if (isInOrder && dx + dy < 0) return undefined;
  const [x, y] = isInOrder ? [dx * width, dy * height] : [other.box.x - own.box.x, other.box.y - own.box.y];
  const edge = shared({ x: 0, y: 0, width, height }, { ...other.box, x: x - dx * DEPTH, y: y - dy * DEPTH });
  if (!edge) return undefined;

  const [here, there] = [valuesOf(own), valuesOf(other)];
  const size = here.size;
  const open: Box[] = [];
  for (let at = 0; at < (dx ? edge.height : edge.width); at += size) {
    const part = shared(edge, { x: edge.x + (dx ? 0 : at), y: edge.y + (dx ? at : 0), width: size, height: size })!;
    const [middleX, middleY] = [part.x + part.width / 2, part.y + part.height / 2];
    const beyond = there.at(middleX + dx * DEPTH - x, middleY + dy * DEPTH - y);
    // The same value on both sides may be a ladder or water. If it is a wall, this level's own shuts the way.
    if (isInOrder || !beyond || beyond === here.at(middleX, middleY)) open.push(part);
  }
  if (open.length === 0) return undefined;
  const outline = corners(around(open));
  return {
    description: { value: other.name, tags: [NEIGHBOUR], behaviour: { is: "goal" } },
    anchor: anchorOf(outline),
    outline,
  };
}

/** The values of a level's first IntGrid layer, by pixel. */
function valuesOf({ layers, box }: Side): Readonly<{ size: number; at(x: number, y: number): number | undefined }> {
  const layer = layers.find((each) => "isLogic" in each);
  if (!layer || !("eachTile" in layer)) return { size: Math.max(box.width, box.height), at: () => undefined };
  const { grid, area } = layer;
  const values = new Uint32Array(area!.width * area!.height);
  layer.eachTile((x, y, id) => (values[y * area!.width + x] = id));
  return {
    size: grid.width,
    at: (x, y) => values[Math.floor(y / grid.height) * area!.width + Math.floor(x / grid.width)],
  };
}
