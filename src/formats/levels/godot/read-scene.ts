import { InputError } from "../../../sim/common/input-error.ts";
import { argumentsOf, numbersOf, parseResource, pointsOf, resolverOf, type Section } from "../../godot/resource.ts";
import { fileNameOf, stemOf } from "../../text/file-name.ts";
import type { ReadFile } from "../../text/paths.ts";
import { listed } from "../../text/wording.ts";
import {
  COLLISION,
  type LevelFile,
  type LevelObject,
  ONE_WAY,
  type Point,
  refuseTiles,
  singleLevel,
  type TileLayer,
} from "../level.ts";
import { anchorOf, corners, isSloped, rotated } from "../shapes.ts";
import { readTileset, type Tileset } from "./godot-tileset.ts";
import type { LevelFormat } from "./level-format.ts";
import { decodeBase64 } from "./reading.ts";

const CELL_BYTES = 12;
const ORIGIN = { x: 0, y: 0 };

type Node = Readonly<{
  name: string;
  type: string;
  values: Section["values"];
  /** The file of the scene that it is an instance of. */
  scene: string | undefined;
  children: Node[];
  /** From the node's own pixels to the scene's. */
  place(point: Point): Point;
}>;

export const godot: LevelFormat = {
  extensions: ["tscn"],
  parts: [{ extensions: ["tres"], what: "a resource", usedBy: ".tscn scene" }],
  readText: readGodot,
};

function readGodot(text: string, read: ReadFile): LevelFile {
  const sections = parseResource(text);
  const resolve = resolverOf(sections);
  const nodes = nodesOf(sections, resolve);
  const tilesets = new Map<Section, Tileset>();

  const layers = nodes.flatMap((node) => {
    const packed = packedLayers(node);
    if (packed.length === 0) return [];
    const link = resolve(node.values.get("tile_set"));
    if (!link) throw new InputError(`the tileset of "${node.name}" is missing: the node has no tile_set`);
    if (!tilesets.has(link)) tilesets.set(link, readTileset(link, sections, read));
    return packed.map(([name, bytes]) => layerOf(name, bytes, node, tilesets.get(link)!));
  });
  const scenes = [...new Set(nodes.flatMap(({ scene }) => (scene ? fileNameOf(scene) : [])))];
  const [first] = layers;
  if (!first) {
    const hint = scenes.length > 0 ? `; the level may be in a scene that it instances: ${listed(scenes, 5)}` : "";
    throw new InputError(`this scene has no TileMap or TileMapLayer with tiles in it${hint}`);
  }

  const objects = nodes.slice(1).flatMap((node) => objectsOf(node, first, resolve));
  const notice = `Instanced scenes are not opened, so their shapes are left out: ${listed(scenes, 5)}.`;
  return singleLevel({
    layers: [...layers, { name: "nodes", grid: first.grid, objects }],
    notices: scenes.length > 0 ? [notice] : [],
    hasPhysics: true,
  });
}

function nodesOf(sections: readonly Section[], resolve: ReturnType<typeof resolverOf>): Node[] {
  const byPath = new Map<string, Node>();
  for (const { tag, heading, values } of sections) {
    if (tag !== "node") continue;
    const [name = "", parentPath] = [heading.get("name"), heading.get("parent")];
    const parent = byPath.get(parentPath ?? "");
    const [[position = ORIGIN], [scale = { x: 1, y: 1 }]] = [
      pointsOf(values.get("position")),
      pointsOf(values.get("scale")),
    ];
    const node: Node = {
      name,
      type: heading.get("type") ?? "",
      values,
      scene: resolve(heading.get("instance"))?.heading.get("path"),
      children: [],
      place({ x, y }) {
        const point = rotated({ x: x * scale.x, y: y * scale.y }, Number(values.get("rotation")) || 0, position);
        return parent ? parent.place(point) : point;
      },
    };
    parent?.children.push(node);
    byPath.set(parentPath === undefined ? "." : `${parentPath}/${name}`.replace(/^\.\//, ""), node);
  }
  return [...byPath.values()];
}

/** Both kinds of node keep a cell as six 16-bit numbers: x, y, source, atlas x, atlas y and alternative. */
function packedLayers({ name, values }: Node): [string, DataView][] {
  return [...values].flatMap(([key, value]): [string, DataView][] => {
    const layer = /^(layer_\d+)\/tile_data$/.exec(key)?.[1];
    if (layer) {
      const numbers = numbersOf(value);
      const view = new DataView(new ArrayBuffer(numbers.length * 4));
      for (const [index, number] of numbers.entries()) view.setInt32(index * 4, number, true);
      return [[values.get(`${layer}/name`) || `${name}/${layer}`, view]];
    }
    if (key !== "tile_map_data") return [];
    const base64 = /^"(.*)"$/s.exec(argumentsOf(value))?.[1];
    const bytes = base64 === undefined ? Uint8Array.from(numbersOf(value)) : decodeBase64(`layer "${name}"`, base64);
    if (bytes[0] || bytes[1])
      throw new InputError(`layer "${name}" is in a tile format newer than this Apexbook reads`);
    return [[name, new DataView(bytes.slice(2).buffer)]];
  });
}

function layerOf(name: string, cells: DataView, node: Node, { size, descriptions }: Tileset): TileLayer {
  if (cells.byteLength % CELL_BYTES !== 0) {
    throw new InputError(`layer "${name}" is cut short or damaged: it ends in the middle of a tile`);
  }
  refuseTiles(`layer "${name}"`, cells.byteLength / CELL_BYTES);
  const idOf = new Map<string, number>();
  const ids = Uint32Array.from({ length: cells.byteLength / CELL_BYTES }, (_, index) => {
    const part = (at: number): number => cells.getUint16(index * CELL_BYTES + at * 2, true);
    // The alternative's top four bits say how the tile is flipped.
    const key = `${part(2)}/${part(3)}:${part(4)}/${part(5) & 0x0fff}`;
    if (!idOf.has(key)) idOf.set(key, idOf.size);
    return idOf.get(key)!;
  });
  const keys = [...idOf.keys()];
  const collides = ["enabled", "collision_enabled"].every((key) => node.values.get(key) !== "false");
  const corner = node.place(ORIGIN);
  const lengthTo = ({ x, y }: Point): number => Math.hypot(x - corner.x, y - corner.y);
  const [width, height] = [lengthTo(node.place({ x: size.x, y: 0 })), lengthTo(node.place({ x: 0, y: size.y }))];
  return {
    name,
    grid: { ...corner, width: width || size.x, height: height || size.y },
    eachTile(visit) {
      for (const [index, id] of ids.entries()) {
        visit(cells.getInt16(index * CELL_BYTES, true), cells.getInt16(index * CELL_BYTES + 2, true), id);
      }
    },
    describe: (id) => ({
      value: keys[id]!.replace(/\/0$/, ""),
      tags: [],
      ...(collides && descriptions.get(keys[id]!)),
    }),
  };
}

/** A body or an area is an object for each of its shapes. An instance or a marker is a point. */
function objectsOf(node: Node, { grid }: TileLayer, resolve: ReturnType<typeof resolverOf>): LevelObject[] {
  const { name, type, scene, children } = node;
  if (!scene && !/^(\w+Body2D|Area2D|Marker2D|Node2D)$/.test(type)) return [];
  const value = name.replace(/(?<=\D)\d+$/, "");
  const tags = scene ? [stemOf(scene)] : [];
  const isAnimated = children.some((child) => child.type === "AnimationPlayer");
  const isMoving = type === "AnimatableBody2D" || (isAnimated && /platform/i.test(name + tags));

  const shapes = children.flatMap((child): LevelObject[] => {
    const shape = resolve(child.values.get("shape"));
    const isBox = shape?.heading.get("type") === "RectangleShape2D";
    const [{ x, y } = { x: 20, y: 20 }] = pointsOf(isBox ? shape.values.get("size") : undefined);
    const polygon = child.type === "CollisionPolygon2D" ? pointsOf(child.values.get("polygon")) : [];
    const outline = (isBox ? corners({ x: -x / 2, y: -y / 2, width: x, height: y }) : polygon).map(child.place);
    if (outline.length === 0) return [];
    const isSlope = isSloped(outline, grid);
    const physics = child.values.get("one_way_collision") === "true" ? ONE_WAY : COLLISION;
    const description = { value, tags: type === "StaticBody2D" ? [...tags, physics] : tags, isSlope, isMoving };
    return [{ description, anchor: anchorOf(outline), outline }];
  });
  if (shapes.length > 0) return shapes;
  // A plain node that holds others is a folder, and stands nowhere.
  if (type === "Node2D" && !node.values.has("position")) return [];
  return [{ description: { value, tags, isMoving }, anchor: node.place(ORIGIN), outline: [node.place(ORIGIN)] }];
}
