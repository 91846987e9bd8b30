import { madeOnce } from "../../../sim/common/sets.ts";
import { lineOf } from "../../godot/following/world.ts";
import type { GodotProject } from "../../godot/project.ts";
import { groupsOf, nodesUnder, partWith, propertyOf, type SceneNode } from "../../godot/scene.ts";
import { stemOf } from "../../text/file-name.ts";
import { wordsOf } from "../words.ts";
import { isCollider } from "./outlines.ts";
import { tileKeysOf } from "./tile-cells.ts";

/** A thing such as an enemy may have a body and a few areas. A node with more holds several things. */
const MOST_COLLIDERS = 5;
const UNNAMED = /^(\w+Body2D|Area2D|Node2D|Marker2D|Path2D|PathFollow2D)_?\d*$/;

/** "Coin12" and a scene tile's "Coin (3, 4)" are both a "Coin". */
export const kindOf = ({ name }: SceneNode): string => name.replace(/(?<=\D)\d+$| \(-?\d+, -?\d+\)$/, "");

/** The names of its scenes, its groups and its script. */
export function tagsOf(node: SceneNode): string[] {
  const script = partWith(node, "script")?.file.find(propertyOf(node, "script"))?.heading.get("path");
  return [...node.scenes.map(stemOf), ...groupsOf(node), ...(script ? [stemOf(script)] : [])];
}

/** What the project calls these collision layers. */
export function layerNamesOf(project: GodotProject, bits: number): string[] {
  const layers = Array.from({ length: 32 }, (_, at) => at).filter((at) => bits & (1 << at));
  return layers.flatMap((at) => project.setting(`layer_names/2d_physics/layer_${at + 1}`) ?? []);
}

export const isNamed = (words: RegExp, ...nodes: readonly SceneNode[]): boolean =>
  nodes.some((node) => [node.name, ...tagsOf(node)].some((name) => words.test(wordsOf(name))));

export const isSeen = (node: SceneNode): boolean =>
  nodesUnder(node).some(({ type }) => /Sprite2D|^Polygon2D|ColorRect|TextureRect|MeshInstance2D/.test(type));

const things = new WeakMap<SceneNode, SceneNode>();
const isOneThing = new WeakMap<SceneNode, boolean>();

/** What the designer placed, of which this node is a part: the slime that has this kill zone. */
export function thingOf(node: SceneNode): SceneNode {
  if (things.has(node)) return things.get(node)!;
  let thing = node;
  for (const above of lineOf(node.parent).slice(0, -1)) {
    // A scene that can be seen is a thing in itself, where a hitbox is a part of one.
    if (thing.scenes.length > 0 && isSeen(thing)) break;
    if (!madeOnce(isOneThing, above, () => holdsOneThing(above))) break;
    const isItsOwn =
      above.scenes.length > 0 || isCollider(above) || (above.type === "Node2D" && partWith(above, "script"));
    if (isItsOwn || (UNNAMED.test(thing.name) && !UNNAMED.test(above.name))) thing = above;
  }
  things.set(node, thing);
  return thing;
}

function holdsOneThing(top: SceneNode): boolean {
  const nodes = nodesUnder(top);
  const colliders = nodes.filter(isCollider);
  const bodies = colliders.filter(({ type }) => type !== "Area2D");
  const hasRider = bodies.length > 1 && bodies.some(({ type }) => type === "CharacterBody2D");
  if (colliders.length > MOST_COLLIDERS || hasRider) return false;
  // Coin and Coin2, or two Area2Ds in two of one scene, are two things.
  const kinds = colliders.map((each) => lineOf(each).slice(0, lineOf(each).indexOf(top)).map(kindOf).join("/"));
  const isRepeated =
    new Set(kinds).size < kinds.length && !colliders.every(({ name, parent }) => UNNAMED.test(name) && parent === top);
  return !isRepeated && (isCollider(top) || nodes.every((each) => tileKeysOf(each).length === 0));
}
