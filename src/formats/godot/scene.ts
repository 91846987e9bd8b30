import { InputError } from "../../sim/common/input-error.ts";
import { attempt } from "../../sim/common/result.ts";
import type { GodotProject, Part } from "./project.ts";

/** In a scene with all that it instances. */
const MAX_NODES = 200_000;
const MAX_SCENE_DEPTH = 50;
/** In one file. */
const MAX_NODE_DEPTH = 50;

/** A node as the game has it: inherited and instanced scenes are opened, and what overrides them is laid on top. */
export type SceneNode = {
  name: string;
  type: string;
  parent: SceneNode | undefined;
  readonly children: Map<string, SceneNode>;
  /** Each section that describes it, and the last has the last word. */
  readonly parts: Part[];
  /** The scenes that it is the root of, from the innermost. One whose file is not there is among them. */
  readonly scenes: string[];
};

/** The part that has the last word on a property. */
export const partWith = ({ parts }: SceneNode, key: string): Part | undefined =>
  parts.findLast(({ section }) => section.values.has(key));

export const propertyOf = (node: SceneNode, key: string): string | undefined =>
  partWith(node, key)?.section.values.get(key);

/** The resource that a property holds, such as a shape. */
export function resourceOf(project: GodotProject, node: SceneNode, key: string): Part | undefined {
  const part = partWith(node, key);
  return part && project.follow(part.file, part.section.values.get(key));
}

export function scriptPathOf(project: GodotProject, node: SceneNode): string | undefined {
  const part = partWith(node, "script");
  return part && project.fileOf(part.file, part.section.values.get("script"));
}

export const groupsOf = ({ parts }: SceneNode): string[] =>
  parts.flatMap(({ section }) =>
    Array.from(section.heading.get("groups")?.matchAll(/"([^"]*)"/g) ?? [], ([, name]) => name!),
  );

/** The node and all below it, parents first. */
export function nodesUnder(node: SceneNode, found: SceneNode[] = []): SceneNode[] {
  found.push(node);
  for (const child of node.children.values()) nodesUnder(child, found);
  return found;
}

/** Follows a path such as `Body/Shape`, `..` or `%Unique`. */
export function nodeAt(from: SceneNode, path: string): SceneNode | undefined {
  return path.split("/").reduce<SceneNode | undefined>((node, name) => {
    if (!node || name === ".") return node;
    if (name.startsWith("%")) return nodesUnder(node).find((each) => each.name === name.slice(1));
    return name === ".." ? node.parent : node.children.get(name);
  }, from);
}

export function refuseNodes(count: number): void {
  if (count > MAX_NODES) throw new InputError(`the scene has over ${MAX_NODES.toLocaleString("en")} nodes`);
}

/** Undefined if there is no such file. Given `faults`, an instance that cannot be read is noted there and left empty. */
export function openScene(project: GodotProject, path: string, faults?: Map<string, string>): SceneNode | undefined {
  let count = 0;
  const open = (path: string, within: readonly string[]): SceneNode | undefined => {
    if (within.includes(path)) {
      throw new InputError(
        `these scenes include each other: ${[...within.slice(within.indexOf(path)), path].join(" → ")}`,
      );
    }
    if (within.length === MAX_SCENE_DEPTH) throw new InputError(`scenes are nested more than ${MAX_SCENE_DEPTH} deep`);
    const file = path.endsWith(".tscn") ? project.resource(path) : undefined;
    let root: SceneNode | undefined;
    for (const section of file?.sections ?? []) {
      if (section.tag !== "node") continue;
      refuseNodes(++count);
      const { heading } = section;
      const [name = "", type, parentPath] = ["name", "type", "parent"].map((key) => heading.get(key));
      if (parentPath && parentPath.split("/").length > MAX_NODE_DEPTH)
        throw new InputError(`nodes are nested more than ${MAX_NODE_DEPTH} deep`);
      const parent = root && parentPath !== undefined ? nodeAt(root, parentPath) : undefined;
      // Godot too passes over what is left of a node that its own scene no longer has.
      if (root && !parent) continue;
      const scene = project.fileOf(file!, heading.get("instance"));
      const overridden = type === undefined && scene === undefined ? parent?.children.get(name) : undefined;
      const reading = faults && root && scene?.endsWith(".tscn") ? attempt(() => project.resource(scene)) : undefined;
      if (reading?.status === "failed") faults!.set(scene!, reading.reason);
      const instanced = scene === undefined || faults?.has(scene) ? undefined : open(scene, [...within, path]);
      const node = overridden ?? instanced ?? newNode(type ?? "", scene);
      Object.assign(node, { name, parent });
      node.parts.push({ file: file!, section });
      parent?.children.set(name, node);
      root ??= node;
    }
    root?.scenes.push(path);
    return root;
  };
  return open(path, []);
}

export function newNode(type: string, scene?: string): SceneNode {
  return { name: "", type, parent: undefined, children: new Map(), parts: [], scenes: scene ? [scene] : [] };
}
