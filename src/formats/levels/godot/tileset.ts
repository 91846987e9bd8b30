import { InputError } from "../../../sim/common/input-error.ts";
import { madeOnce } from "../../../sim/common/sets.ts";
import { savedValue, type Value } from "../../godot/following/values.ts";
import type { GodotProject, Part } from "../../godot/project.ts";
import { pointsOf, type Section } from "../../godot/resource.ts";
import { MissingFile, type Picture, type Point, refuseProjection } from "../level.ts";

const DEFAULT_TILE = { x: 16, y: 16 };
const ORIGIN = { x: 0, y: 0 };
/** By `tile_shape`. The first is square. */
const projections = ["", "isometric", "made of offset rows", "hexagonal"];

/** Custom data that is not set, by the number of its type. */
const BLANKS: Readonly<Record<string, Value>> = { 1: false, 2: 0, 3: 0, 4: "", 21: "" };

/** Its points are from the middle of its cell. `layer` is the tileset's physics layer that it is in. */
type Polygon = Readonly<{ points: readonly Point[]; isOneWay: boolean; layer: number }>;
type TileKind = {
  polygons: Polygon[];
  tags: string[];
  /** Its custom data, by name. */
  data: Map<string, Value>;
  picture?: Picture | undefined;
  scene?: string | undefined;
};

/** Tiles are keyed `source/x:y/alternative`, by their place in an atlas. A scene is an alternative of 0:0. */
export type Tileset = Readonly<{
  size: Point;
  tiles: ReadonlyMap<string, Readonly<TileKind>>;
  /** The collision layers, as bits, that one of its physics layers is on. */
  bitsOf(layer: number): number;
}>;

const tilesets = new WeakMap<Section, Tileset>();

/** `value` is a node's `tile_set`, as written in the part's file. */
export function tilesetOf(project: GodotProject, { file }: Part, value: string): Tileset {
  const part = partOf(project, file, value);
  return madeOnce(tilesets, part.section, () => readTileset(project, part));
}

function partOf(project: GodotProject, file: Part["file"], value: string): Part {
  const [part, path] = [project.follow(file, value), project.fileOf(file, value)];
  if (part) return part;
  if (path === undefined) throw new InputError(`the file is cut short or damaged (${value} is not in it)`);
  const name = `the tileset "${file
    .find(value)!
    .heading.get("path")!
    .replace(/^res:\/\//, "")}"`;
  if (path.endsWith(".res")) throw new InputError(`${name} is binary: save it as a .tres file`);
  if (project.resource(path)) throw new InputError(`${name} is cut short or damaged (it has no [resource])`);
  throw new MissingFile(`${name} is missing`);
}

function readTileset(project: GodotProject, { file, section: { values } }: Part): Tileset {
  const shape = Number(values.get("tile_shape") ?? 0);
  if (shape !== 0) refuseProjection(projections[shape] ?? "not square");
  const [size = DEFAULT_TILE] = pointsOf(values.get("tile_size"));
  if (size.x <= 0 || size.y <= 0) throw new InputError("the tileset's tiles have no size");
  const tiles = new Map<string, TileKind>();
  const unset = [...values].flatMap(([key, name]): [string, Value][] =>
    /^custom_data_layer_\d+\/name$/.test(key) ? [[name, BLANKS[values.get(key.replace(/name$/, "type")) ?? ""]]] : [],
  );
  const blank = (): TileKind => ({ polygons: [], tags: [], data: new Map(unset) });

  for (const [name, reference] of values) {
    const source = /^sources\/(\d+)$/.exec(name)?.[1];
    if (source === undefined || reference === "null") continue;
    const atlas = partOf(project, file, reference);
    const own = atlas.section.values;
    for (const [key, value] of own) {
      const scene = /^scenes\/(\d+)\/scene$/.exec(key)?.[1];
      if (scene) tiles.set(`${source}/0:0/${scene}`, { ...blank(), scene: project.fileOf(atlas.file, value) });
      const [, place, alternative, rest = ""] = /^(\d+:\d+)\/(\d+)(?:\/(.*))?$/.exec(key) ?? [];
      if (!place) continue;
      const id = `${source}/${place}/${alternative}`;
      const tile = tiles.get(id) ?? { ...blank(), picture: pictureOf(project, atlas, place) };
      tiles.set(id, tile);

      const layer = /^physics_layer_(\d+)\/polygon_\d+\/points$/.exec(rest)?.[1];
      const points = layer ? pointsOf(value) : [];
      const isOneWay = own.get(key.replace(/points$/, "one_way")) === "true";
      if (points.length > 2) tile.polygons.push({ points, isOneWay, layer: Number(layer) });
      const property = values.get(`custom_data_layer_${/^custom_data_(\d+)$/.exec(rest)?.[1]}/name`);
      if (property) tile.data.set(property, savedValue(project, atlas.file, value));
      if (property && !/^(false|0|0\.0|)$/.test(value))
        tile.tags.push(value === "true" ? property : `${property}=${value}`);
    }
  }
  return { size, tiles, bitsOf: (layer) => Number(values.get(`physics_layer_${layer}/collision_layer`) ?? 1) };
}

function pictureOf(project: GodotProject, { file, section: { values } }: Part, place: string): Picture | undefined {
  const image = project.fileOf(file, values.get("texture"));
  const [[margin = ORIGIN], [gap = ORIGIN], [region = DEFAULT_TILE], [cells = { x: 1, y: 1 }]] = [
    pointsOf(values.get("margins")),
    pointsOf(values.get("separation")),
    pointsOf(values.get("texture_region_size")),
    pointsOf(values.get(`${place}/size_in_atlas`)),
  ];
  const [column = 0, row = 0] = place.split(":").map(Number);
  const [across, down] = [region.x + gap.x, region.y + gap.y];
  const [x, y] = [margin.x + column * across, margin.y + row * down];
  return image ? { image, x, y, width: cells.x * across - gap.x, height: cells.y * down - gap.y } : undefined;
}
