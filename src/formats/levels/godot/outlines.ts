import { isList, Resource, type Value, Vector } from "../../godot/following/values.ts";
import type { World } from "../../godot/following/world.ts";
import type { SceneNode } from "../../godot/scene.ts";
import { placed, turned } from "../../godot/transform.ts";
import type { Box, Point } from "../level.ts";
import { boundsOf, corners } from "../shapes.ts";

/** A circle is a polygon with this many sides, with a corner at each of its four extremes. */
const SIDES = 16;

/** One collision shape, in the level's pixels. */
export type Outline = Readonly<{
  points: readonly Point[];
  isLine?: boolean;
  /** For a boundary, which is all that lies behind its one point: the way that it faces. */
  facing?: Point;
}>;

export const isCollider = ({ type }: SceneNode): boolean => /^(\w+Body2D|Area2D)$/.test(type);

export const shapeNodesOf = (collider: SceneNode): SceneNode[] =>
  [...collider.children.values()].filter(({ type }) => /^Collision(Shape|Polygon)2D$/.test(type));

export const isOn = (world: World, shape: SceneNode): boolean =>
  world.get(shape, "disabled") !== true && !world.get(shape, "is freed");

export function outlinesOf(world: World, node: SceneNode): Outline[] {
  const place = world.placeOf(node);
  return ownOutlines(world, node).map(({ points, facing, isLine }) => ({
    points: points.map((point) => placed(place, point)),
    ...(isLine && { isLine }),
    ...(facing && { facing: turned(place, facing) }),
  }));
}

/** The corners of every shape of a body or an area that is on. */
export const pointsUnder = (world: World, collider: SceneNode): Point[] =>
  shapeNodesOf(collider).flatMap((node) =>
    isOn(world, node) ? outlinesOf(world, node).flatMap(({ points }) => points) : [],
  );

export const boxOf = (world: World, collider: SceneNode): Box => boundsOf(pointsUnder(world, collider));

const pointsIn = (value: Value): Point[] => (isList(value) ? value.filter((each) => each instanceof Vector) : []);

function ownOutlines(world: World, node: SceneNode): Outline[] {
  if (node.type === "CollisionPolygon2D") {
    const points = pointsIn(world.get(node, "polygon"));
    if (points.length < 2) return [];
    return [world.get(node, "build_mode") === 1 ? { points: [...points, points[0]!], isLine: true } : { points }];
  }
  const shape = world.get(node, "shape");
  if (!(shape instanceof Resource)) return [];
  switch (shape.type) {
    case "RectangleShape2D": {
      const { x, y } = world.point(shape, "size");
      return [{ points: corners({ x: -x / 2, y: -y / 2, width: x, height: y }) }];
    }
    case "CircleShape2D":
    case "CapsuleShape2D":
      return [{ points: capsule(world.number(shape, "radius"), world.number(shape, "height")) }];
    case "SegmentShape2D":
      return [{ points: [world.point(shape, "a"), world.point(shape, "b")], isLine: true }];
    case "SeparationRayShape2D":
      return [
        {
          points: [
            { x: 0, y: 0 },
            { x: 0, y: world.number(shape, "length") },
          ],
          isLine: true,
        },
      ];
    case "ConvexPolygonShape2D":
      return [{ points: pointsIn(world.get(shape, "points")) }].filter(({ points }) => points.length > 2);
    case "ConcavePolygonShape2D": {
      const ends = pointsIn(world.get(shape, "segments"));
      return Array.from({ length: ends.length >> 1 }, (_, at) => ({
        points: ends.slice(2 * at, 2 * at + 2),
        isLine: true,
      }));
    }
    case "WorldBoundaryShape2D": {
      const [facing, distance] = [world.point(shape, "normal"), world.number(shape, "distance")];
      return [{ points: [{ x: facing.x * distance, y: facing.y * distance }], facing }];
    }
    default:
      return [];
  }
}

/** With no height, a circle. */
function capsule(radius: number, height: number): Point[] {
  const straight = Math.max(0, height / 2 - radius);
  const end = (way: 1 | -1): Point[] =>
    Array.from({ length: SIDES / 2 + (straight > 0 ? 1 : 0) }, (_, at) => {
      const angle = (2 * Math.PI * at) / SIDES;
      return { x: way * radius * Math.cos(angle), y: way * (straight + radius * Math.sin(angle)) };
    });
  return [...end(1), ...end(-1)];
}

/** The part of a box that is behind a boundary. */
export function behind({ points: [through], facing }: Outline, box: Box): Point[] {
  const depthOf = ({ x, y }: Point): number => (through!.x - x) * facing!.x + (through!.y - y) * facing!.y;
  const points = corners(box).flatMap((to, at, all) => {
    const from = all.at(at - 1)!;
    const share = depthOf(from) / (depthOf(from) - depthOf(to));
    const crossing = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    return [...(depthOf(from) > 0 === depthOf(to) > 0 ? [] : [crossing]), ...(depthOf(to) > 0 ? [to] : [])];
  });
  return points.length > 2 ? points : [];
}
