import { lineOf } from "../../godot/following/world.ts";
import { nodesUnder, type SceneNode } from "../../godot/scene.ts";
import { type Behaviour, type Box, COLLISION, type LevelObject, ONE_WAY, type Point } from "../level.ts";
import { anchorOf, around, boundsOf, corners, widened } from "../shapes.ts";
import { nameMeaningOf } from "./meanings.ts";
import { kindOf, tagsOf, thingOf } from "./names.ts";
import { behind, isCollider, isOn, type Outline, outlinesOf, shapeNodesOf } from "./outlines.ts";
import { middleOf, travelling } from "./route.ts";
import { SCENERY, type Stage, type Verdict } from "./stage.ts";
import { Verdicts } from "./verdicts.ts";

/** Each of these is one box, however many shapes it has. */
const BOXED = /^(goal|pickup|spring|left_out)$/;
/** In tiles: how far past the level a boundary that is stood on reaches, and how far off one still counts. */
const [BOUNDARY_MARGIN, BOUNDARY_REACH] = [4, 60];
/** A one-way shape that leans further than this from level, about 60°, is a wall. */
const LEAST_LEVEL = 0.5;

type Shaped = Outline & Readonly<{ node: SceneNode; verdict: Verdict }>;

export function objectAt(
  node: SceneNode,
  outline: readonly Point[],
  behaviour: Behaviour | undefined,
  tags: readonly string[] = [],
): LevelObject {
  const thing = thingOf(node);
  const description = {
    value: kindOf(thing),
    tags: [...new Set([...tagsOf(thing), ...tags])],
    ...(behaviour && { behaviour }),
  };
  const id = thing.parent?.parent ? `in ${thing.parent.name}` : undefined;
  return { description, outline, anchor: anchorOf(outline), name: thing.name, ...(id && { id }) };
}

/** The level's areas and bodies. `tiles` is around its tiles and its start, and `tile` is the size of one. */
export function collidersOf(
  stage: Stage,
  nodes: readonly SceneNode[],
  tiles: readonly Box[],
  tile: number,
): LevelObject[] {
  const { play } = stage;
  const colliders = nodes.filter(isCollider);
  const verdicts = new Verdicts(stage, colliders);
  const found = colliders.map((collider) => (shapeNodesOf(collider).length > 0 ? verdicts.of(collider) : SCENERY));
  const shapes = colliders.map((collider, at): Shaped[] => {
    const [all, verdict] = [shapeNodesOf(collider), found[at]!];
    // An exit is often off until the level is done.
    const on = all.filter((node) => isOn(play, node) || verdict.behaviour.is === "goal");
    return on.flatMap((node) => outlinesOf(play, node).map((outline) => ({ ...outline, node, verdict })));
  });
  const counted = shapes
    .flat()
    .filter(({ facing, verdict }) => !facing && !/^(hazard|scenery|left_out)$/.test(verdict.behaviour.is));
  const extent = around([...tiles, ...counted.map(({ points }) => boundsOf(points))]);
  return colliders.flatMap((collider, at) => {
    const bounded = shapes[at]!.map((shape) =>
      shape.facing ? { ...shape, points: boundaryOf(shape, extent, tile) } : shape,
    );
    const own = bounded.filter(({ points }) => points.length > 0);
    if (own.length > 0) return objectsOf(stage, collider, own);
    const why = found[at]!.caveat;
    return why ? objectAt(collider, [play.placeOf(collider).origin], { is: "left_out", why }) : [];
  });
}

/** A kill plane is cut to the level, which ends in death below anyway. A floor or a wall adds itself to the level. */
function boundaryOf(shape: Shaped, extent: Box, tile: number): Point[] {
  if (!Number.isFinite(extent.width)) return [];
  if (shape.verdict.behaviour.is !== "solid" && shape.verdict.behaviour.is !== "goal") return behind(shape, extent);
  const [{ x, y }, facing, middle] = [shape.points[0]!, shape.facing!, middleOf(extent)];
  const away = ((middle.x - x) * facing.x + (middle.y - y) * facing.y) / (facing.x ** 2 + facing.y ** 2);
  const foot = { x: middle.x - facing.x * away, y: middle.y - facing.y * away, width: 0, height: 0 };
  const near = widened(extent, BOUNDARY_REACH * tile);
  if (behind(shape, near).length === 0) return [];
  const isFloor = Math.abs(facing.y) > Math.abs(facing.x);
  const margin = BOUNDARY_MARGIN * tile;
  const level = isFloor
    ? widened(extent, margin, 0)
    : { ...extent, y: extent.y - margin, height: extent.height + margin };
  return behind(shape, around([level, widened(foot, tile)]));
}

function objectsOf({ play }: Stage, collider: SceneNode, shapes: readonly Shaped[]): LevelObject[] {
  const { behaviour, route, caveat } = shapes[0]!.verdict;
  const box = boundsOf(shapes.flatMap(({ points }) => points));
  const aside = (why: string, outline: readonly Point[] = corners(box)): LevelObject =>
    objectAt(collider, outline, { is: "left_out", why });
  const caveats = caveat ? [aside(caveat)] : [];
  if (BOXED.test(behaviour.is)) return [objectAt(collider, corners(box), behaviour), ...caveats];

  const isOneWay = ({ node }: Shaped): boolean => play.get(node, "one_way_collision") === true;
  if (route) {
    const is = shapes.some(isOneWay) ? "one_way" : "solid";
    const lift = objectAt(collider, corners(box), { is }, [is === "solid" ? COLLISION : ONE_WAY]);
    return [travelling(lift, route)];
  }
  const isGround = behaviour.is === "solid" || behaviour.is === "loose";
  const objects = shapes.flatMap((shape): LevelObject[] => {
    const { points, isLine, node } = shape;
    const made = (own: Behaviour, ...tags: string[]): LevelObject => ({
      ...objectAt(collider, points, own, tags),
      ...(isLine && { isLine }),
    });
    if (!isGround) return [made(behaviour)];
    if (!isOneWay(shape)) return [made(behaviour, COLLISION)];
    const down = play.placeOf(node).y;
    if (down.y < LEAST_LEVEL * Math.hypot(down.x, down.y)) return [aside("is a one-way wall", points)];
    return [
      made({ is: "one_way" }, ONE_WAY),
      ...(behaviour.is === "loose" ? [aside("gives way after a touch, and is taken as staying", points)] : []),
    ];
  });
  return [...objects, ...caveats];
}

/** Nodes with no shape, as points that can be named as a start or a goal. Only a bare marker is guessed at by its name. */
export function markersOf(
  { play }: Stage,
  nodes: readonly SceneNode[],
  objects: readonly LevelObject[],
  tile: number,
): LevelObject[] {
  const hasGoal = objects.some(({ description }) => description.behaviour?.is === "goal");
  return nodes.flatMap((node) => {
    const isMissing = node.type === "" && node.scenes.length > 0;
    const isPlaced =
      isMissing || node.type === "Marker2D" || (/^(Node|Area)2D$/.test(node.type) && play.has(node, "position"));
    if (!isPlaced || !node.parent || thingOf(node) !== node) return [];
    if (nodesUnder(node).some((each) => isCollider(each) && shapeNodesOf(each).length > 0)) return [];
    const { origin } = play.placeOf(node);
    const named = nameMeaningOf(node);
    if (isMissing && /^TileMap/.test(node.parent.type) && named) {
      return objectAt(node, corners(widened({ ...origin, width: 0, height: 0 }, tile / 2)), { is: named });
    }
    const isBare = node.children.size === 0 && lineOf(node.parent).every((each) => !isCollider(each));
    const isGuessed = isMissing || (isBare && (named === undefined || (named === "goal" && !hasGoal)));
    return objectAt(node, [origin], isGuessed ? undefined : { is: "scenery" });
  });
}
