import { madeOnce } from "../../../sim/common/sets.ts";
import type { Point } from "../../../sim/rooms/things.ts";
import type { ScriptClass } from "../classes.ts";
import type { GodotProject } from "../project.ts";
import { nodeAt, nodesUnder, propertyOf, type SceneNode } from "../scene.ts";
import { IDENTITY, type Transform, transformOf, unplaced, within } from "../transform.ts";
import { type Curve, curveOf, pointAlong } from "./curve.ts";
import {
  asNumber,
  asVector,
  type Holder,
  isNode,
  NodePath,
  operate,
  Resource,
  savedValue,
  type Value,
  Vector,
  vector,
} from "./values.ts";

/** What Godot leaves out of a file. A key may be for one type of node or resource. */
const defaults = new Map<string, Value>([
  ["position", vector(0, 0)],
  ["scale", vector(1, 1)],
  ["rotation", 0],
  ["progress", 0],
  ["collision_layer", 1],
  ["collision_mask", 1],
  ["speed_scale", 1],
  ["wait_time", 1],
  ["radius", 10],
  ["tile_size", vector(16, 16)],
  ["velocity", vector(0, 0)],
  ["RectangleShape2D size", vector(20, 20)],
  ["CapsuleShape2D height", 30],
  ["SegmentShape2D a", vector(0, 0)],
  ["SegmentShape2D b", vector(0, 10)],
  ["SeparationRayShape2D length", 20],
  ["WorldBoundaryShape2D normal", vector(0, -1)],
  ["Animation length", 1],
]);
/** These have no place, and so pass none on to their children. */
const PLACELESS = /^(Node|SubViewport|CanvasLayer|Timer|AnimationPlayer)$/;

/** A scene's nodes with the properties that they have by now, which begin as they were saved. */
export class World {
  readonly project: GodotProject;
  readonly root: SceneNode;
  readonly #values = new Map<Holder, Map<string, Value>>();
  readonly #classes = new Map<Holder, ScriptClass | undefined>();
  readonly #uniques = new Map<SceneNode, ReadonlyMap<string, SceneNode>>();
  readonly #curves = new Map<Holder, Curve>();
  /** For a node that a RemoteTransform2D moves, that node. */
  readonly leaders = new Map<SceneNode, SceneNode>();
  #undoing: (() => void)[] | undefined;

  constructor(project: GodotProject, root: SceneNode) {
    this.project = project;
    this.root = root;
  }

  get isTrying(): boolean {
    return this.#undoing !== undefined;
  }

  /** Does the work, and then puts every property back. */
  trial<Result>(work: () => Result): Result {
    const [outer, undoing] = [this.#undoing, [] as (() => void)[]];
    this.#undoing = undoing;
    const result = work();
    for (const undo of undoing.toReversed()) undo();
    this.#undoing = outer;
    return result;
  }

  has(holder: Holder, key: string): boolean {
    return this.#values.get(holder)?.has(key) || holder.parts.some(({ section }) => section.values.has(key));
  }

  get(holder: Holder, key: string): Value {
    const values = this.#values.get(holder);
    if (values?.has(key)) return values.get(key);
    if (isNode(holder)) {
      if (key === "name") return holder.name;
      if (key === "owner") return this.ownersOf(holder.parent ?? holder)[0];
      // A Control is saved as its four edges.
      if ((key === "position" || key === "size") && this.has(holder, "offset_right")) {
        const corner = (x: string, y: string) =>
          vector(this.number(holder, `offset_${x}`), this.number(holder, `offset_${y}`));
        return key === "size" ? operate("-", corner("right", "bottom"), corner("left", "top")) : corner("left", "top");
      }
      if (key === "global_position") return new Vector(this.placeOf(holder).origin);
      if (key === "progress_ratio") return operate("/", this.get(holder, "progress"), this.#curveOf(holder).length);
    }
    if (key === "extents") return operate("/", this.get(holder, "size"), 2);
    const part = holder.parts.findLast(({ section }) => section.values.has(key));
    if (!part) return defaults.get(key) ?? defaults.get(`${holder.type} ${key}`);
    const value = savedValue(this.project, part.file, part.section.values.get(key)!);
    // Each holder gets a copy of its own, as if it were local to its scene, and keeps it.
    if (value instanceof Resource) this.set(holder, key, value);
    return value;
  }

  set(holder: Holder, key: string, value: Value): void {
    if (key === "extents") this.set(holder, "size", operate("*", value, 2));
    else if (isNode(holder) && key === "progress_ratio") {
      this.set(holder, "progress", operate("*", value, this.#curveOf(holder).length));
    } else if (isNode(holder) && key === "global_position") {
      const point = asVector(value);
      this.set(holder, "position", point && new Vector(unplaced(this.#placeAround(holder), point)));
    } else if (key === "rotation_degrees") this.set(holder, "rotation", operate("*", value, Math.PI / 180));
    else {
      const values = this.#values.get(holder) ?? new Map<string, Value>();
      const [had, was] = [values.has(key), values.get(key)];
      this.#undoing?.push(() => (had ? values.set(key, was) : values.delete(key)));
      this.#values.set(holder, values.set(key, value));
    }
  }

  number(holder: Holder, key: string): number {
    return asNumber(this.get(holder, key)) ?? 0;
  }

  point(holder: Holder, key: string): Point {
    return asVector(this.get(holder, key)) ?? IDENTITY.origin;
  }

  classOf(holder: Holder): ScriptClass | undefined {
    if (!this.#classes.has(holder)) {
      const part = holder.parts.findLast(({ section }) => section.values.has("script"));
      this.#classes.set(holder, part && this.project.classes.of(part));
    }
    return this.#classes.get(holder);
  }

  /** For a node that no scene describes. */
  attach(node: SceneNode, script: ScriptClass | undefined): void {
    this.#classes.set(node, script);
  }

  /** The node itself and those above it that are the root of a scene. */
  ownersOf(node: SceneNode): SceneNode[] {
    return lineOf(node).filter(({ scenes }) => scenes.length > 0);
  }

  /** Follows a path, in which `%Name` is looked for in the scenes that the node belongs to. */
  nodeAt(from: SceneNode, path: Value): SceneNode | undefined {
    if (isNode(path)) return path;
    const text = path instanceof NodePath ? path.path : path;
    if (typeof text !== "string" || text === "") return undefined;
    const [, unique, rest] = /^%([^/]+)\/?(.*)$/.exec(text) ?? [];
    if (unique === undefined) return nodeAt(from, text);
    for (const owner of this.ownersOf(from)) {
      if (!this.#uniques.has(owner)) {
        const marked = nodesUnder(owner).filter((node) => propertyOf(node, "unique_name_in_owner") === "true");
        this.#uniques.set(owner, new Map(marked.toReversed().map((node) => [node.name, node])));
      }
      const node = this.#uniques.get(owner)!.get(unique);
      if (node) return nodeAt(node, rest || ".");
    }
    return undefined;
  }

  /** From the node's own pixels to the level's. */
  placeOf(node: SceneNode): Transform {
    if (PLACELESS.test(node.type)) return IDENTITY;
    const isFollower = node.type === "PathFollow2D" && node.parent?.type === "Path2D";
    const position = isFollower ? this.#followerAt(node) : this.point(node, "position");
    // A follower's saved rotation is that of one place on its path, and platforms stay upright.
    const rotation = isFollower ? 0 : this.number(node, "rotation");
    const local = transformOf(position, rotation, this.point(node, "scale"), this.number(node, "skew"));
    const [place, leader] = [within(this.#placeAround(node), local), this.leaders.get(node)];
    return leader ? { ...place, origin: this.placeOf(leader).origin } : place;
  }

  /** The nodes whose movement moves this one, with itself. */
  carriersOf(node: SceneNode): SceneNode[] {
    const found = new Set(lineOf(node));
    for (const each of found) for (const leader of lineOf(this.leaders.get(each))) found.add(leader);
    return [...found];
  }

  #placeAround(node: SceneNode): Transform {
    return node.parent && this.get(node, "top_level") !== true ? this.placeOf(node.parent) : IDENTITY;
  }

  #followerAt(node: SceneNode): Point {
    const [curve, progress] = [this.#curveOf(node), this.number(node, "progress")];
    const laps = this.get(node, "loop") === false ? 0 : Math.max(0, Math.ceil(progress / curve.length - 1e-9) - 1);
    return pointAlong(curve, progress - (laps * curve.length || 0));
  }

  #curveOf(follower: SceneNode): Curve {
    const curve = follower.parent && this.get(follower.parent, "curve");
    if (!(curve instanceof Resource)) return curveOf(undefined);
    return madeOnce(this.#curves, curve, () => curveOf(this.get(curve, "_data")));
  }
}

/** The node, its parent, and so on up. */
export function lineOf(node: SceneNode | undefined): SceneNode[] {
  const line: SceneNode[] = [];
  for (let each = node; each; each = each.parent) line.push(each);
  return line;
}
