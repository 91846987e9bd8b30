import { InputError } from "../../../sim/common/input-error.ts";
import type { GodotProject } from "../../godot/project.ts";
import { argumentsOf, numbersOf, pointsOf } from "../../godot/resource.ts";
import {
  newNode,
  nodesUnder,
  openScene,
  partWith,
  propertyOf,
  refuseNodes,
  type SceneNode,
} from "../../godot/scene.ts";
import { decodeBase64 } from "../../text/base64.ts";
import { stemOf } from "../../text/file-name.ts";
import { type Point, refuseTiles, type TileLayer } from "../level.ts";
import { type Tileset, tilesetOf } from "./tileset.ts";

const CELL_BYTES = 12;
/** The top bits of a cell's alternative. */
const [FLIP_X, FLIP_Y, TRANSPOSE] = [0x1000, 0x2000, 0x4000];

/** The names of the methods that paint tiles. */
export const LAYS_TILES = /^set_(cells?|pattern)(_|$)/;

/** One tile of a tileset, turned one way. */
type Stamp = Readonly<{ key: string; turn(point: Point): Point }>;

/** A TileMapLayer, or one layer of a TileMap. `index` says which, and `eachTile` gives indices into `stamps`. */
export type Cells = Pick<TileLayer, "name" | "alias" | "eachTile"> &
  Readonly<{ node: SceneNode; index: number; tileset: Tileset; stamps: readonly Stamp[]; isOn: boolean }>;

/** The node's properties that hold tiles. */
export function tileKeysOf(node: SceneNode): string[] {
  const keys = new Set(node.parts.flatMap(({ section }) => [...section.values.keys()]));
  return [...keys].filter(
    (key) =>
      /^(layer_\d+\/tile_data|tile_map_data)$/.test(key) &&
      !/\(\s*(""|"AAA="|0, 0)?\s*\)$/.test(propertyOf(node, key)!.slice(0, 40)),
  );
}

export function cellsOf(project: GodotProject, node: SceneNode): Cells[] {
  return tileKeysOf(node).map((key) => {
    const [part, value] = [partWith(node, "tile_set"), propertyOf(node, "tile_set")];
    if (!part || !value || value === "null") {
      throw new InputError(`the tileset of "${node.name}" is missing: the node has no tile_set`);
    }
    const layer = /^layer_\d+/.exec(key)?.[0];
    // Stored cells call a layer this where its name is in a scene that is instanced or inherited.
    const alias = layer && `${node.name}/${layer}`;
    const name = (layer && propertyOf(node, `${layer}/name`)) || alias || node.name;
    const isOn = propertyOf(node, layer ? `${layer}/enabled` : "enabled") !== "false";
    const packed = (layer ? packedNumbers : packedBytes)(propertyOf(node, key)!, name);
    return {
      name,
      alias,
      node,
      index: Number(layer?.replace("layer_", "") ?? 0),
      isOn,
      tileset: tilesetOf(project, part, value),
      ...unpacked(packed, name),
    };
  });
}

function packedNumbers(value: string): DataView {
  const numbers = numbersOf(value);
  const view = new DataView(new ArrayBuffer(numbers.length * 4));
  for (const [index, number] of numbers.entries()) view.setInt32(index * 4, number, true);
  return view;
}

function packedBytes(value: string, name: string): DataView {
  const base64 = /^"(.*)"$/s.exec(argumentsOf(value))?.[1];
  const bytes = base64 === undefined ? Uint8Array.from(numbersOf(value)) : decodeBase64(`layer "${name}"`, base64);
  if (bytes[0] || bytes[1]) throw new InputError(`layer "${name}" is in a tile format newer than this Apexbook reads`);
  return new DataView(bytes.slice(2).buffer);
}

/** Both kinds of node keep a cell as six 16-bit numbers: x, y, source, atlas x, atlas y and alternative. */
function unpacked(cells: DataView, name: string): Pick<Cells, "stamps" | "eachTile"> {
  if (cells.byteLength % CELL_BYTES !== 0) {
    throw new InputError(`layer "${name}" is cut short or damaged: it ends in the middle of a tile`);
  }
  refuseTiles(`layer "${name}"`, cells.byteLength / CELL_BYTES);
  const stamps: Stamp[] = [];
  const idOf = new Map<string, number>();
  const ids = Uint32Array.from({ length: cells.byteLength / CELL_BYTES }, (_, index) => {
    const part = (at: number): number => cells.getUint16(index * CELL_BYTES + at * 2, true);
    const [place, alternative] = [`${part(2)}/${part(3)}:${part(4)}`, part(5)];
    const whole = `${place}/${alternative}`;
    if (!idOf.has(whole)) {
      idOf.set(whole, stamps.length);
      stamps.push({ key: `${place}/${alternative & 0x0fff}`, turn: (point) => turnedBy(alternative, point) });
    }
    return idOf.get(whole)!;
  });
  return {
    stamps,
    eachTile(visit) {
      for (const [index, id] of ids.entries()) {
        visit(cells.getInt16(index * CELL_BYTES, true), cells.getInt16(index * CELL_BYTES + 2, true), id);
      }
    },
  };
}

function turnedBy(flags: number, point: Point): Point {
  const { x, y } = flags & TRANSPOSE ? { x: point.y, y: point.x } : point;
  return { x: flags & FLIP_X ? -x : x, y: flags & FLIP_Y ? -y : y };
}

/** Makes each tile that is a scene a child of its layer, in the middle of its cell. `count` is of the nodes so far. */
export function addSceneTiles(project: GodotProject, layers: readonly Cells[], count: number): void {
  for (const { node: parent, tileset, stamps, eachTile, isOn } of layers) {
    const scenes = stamps.map(({ key }) => (isOn ? tileset.tiles.get(key)?.scene : undefined));
    if (!scenes.some(Boolean)) continue;
    eachTile((column, row, id) => {
      const scene = scenes[id];
      if (scene === undefined) return;
      const node = openScene(project, scene) ?? { ...newNode("", scene), name: stemOf(scene) };
      count += nodesUnder(node).length;
      refuseNodes(count);
      const [own = { x: 0, y: 0 }] = pointsOf(propertyOf(node, "position"));
      const [x, y] = [own.x + (column + 0.5) * tileset.size.x, own.y + (row + 0.5) * tileset.size.y];
      const { file, section } = partWith(parent, "tile_set")!;
      const values = new Map([["position", `Vector2(${x}, ${y})`]]);
      node.parts.push({ file, section: { ...section, heading: new Map(), values } });
      Object.assign(node, { parent, name: `${node.name} (${column}, ${row})` });
      parent.children.set(node.name, node);
    });
  }
}
