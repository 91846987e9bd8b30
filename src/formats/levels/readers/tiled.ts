import { InputError } from "../../../sim/common/input-error.ts";
import { stemOf } from "../../text/file-name.ts";
import type { ReadFile } from "../../text/paths.ts";
import { listed } from "../../text/wording.ts";
import {
  type Box,
  COLLISION,
  type Description,
  eachInBlock,
  type Layer,
  type LevelFile,
  type LevelObject,
  MAX_LAYERED_TILES,
  type Point,
  refuseProjection,
  refuseTiles,
  singleLevel,
} from "../level.ts";
import { anchorOf, corners, isSloped, rotated } from "../shapes.ts";
import { type LevelFormat, type Part, refusePart } from "./level-format.ts";
import { parseAs, parseJson, readPart } from "./reading.ts";
import { decodeTiles, unflipped } from "./tiled-data.ts";
import {
  type Described,
  layerSchema,
  mapSchema,
  type TiledLayer,
  type TiledObject,
  tilesetSchema,
} from "./tiled-schema.ts";
import { fromXml } from "./tiled-xml.ts";

const MAX_GROUP_DEPTH = 100;

type Tileset = Readonly<{
  firstgid: number;
  alignment: string;
  descriptions: ReadonlyMap<number, Omit<Description, "value">>;
}>;
type Block = Box & Readonly<{ data: string | number[] }>;

const tilesetFiles: Part = { extensions: ["tsx", "tsj"], what: "a tileset", usedBy: "map" };

export const tiledXml: LevelFormat = {
  extensions: ["tmx"],
  parts: [tilesetFiles],
  shared: { extension: "xml", roleOf: (text) => (/<map\b/.test(text) ? "level" : "part") },
  readText: (text, read) => readTiled(fromXml(text, "map"), read),
};

export const tiledJson: LevelFormat = {
  extensions: ["tmj"],
  parts: [tilesetFiles],
  shared: {
    extension: "json",
    roleOf(text) {
      if (/"layers"\s*:\s*\[/.test(text) && text.includes('"height"')) return "level";
      return text.includes('"tilewidth"') ? "part" : undefined;
    },
  },
  readJson(data, read) {
    if ("layers" in data) return readTiled(data, read);
    return "tilewidth" in data ? refusePart(tilesetFiles) : undefined;
  },
};

/** `data` is a map as JSON, or as `fromXml` gives it. */
function readTiled(data: unknown, read: ReadFile): LevelFile {
  const map = parseAs("a Tiled map", mapSchema, data);
  if (map.orientation !== "orthogonal") {
    refuseProjection(map.orientation === "staggered" ? "staggered isometric" : map.orientation);
  }
  const isInfinite = Number(map.infinite) === 1;
  const area = isInfinite ? undefined : { x: 0, y: 0, width: map.width, height: map.height };
  if (area) refuseTiles("the map", area.width * area.height);

  const flat = flatten(map.layers, []);
  const blocks = flat.map((layer) => blocksOf(layer, area));
  refuseTiles("the map, in all its layers,", tilesIn(blocks.flat()), MAX_LAYERED_TILES);

  const tilesets = map.tilesets.map((entry) => readTileset(entry, read)).sort((a, b) => b.firstgid - a.firstgid);
  const tilesetOf = (gid: number): Tileset | undefined => tilesets.find(({ firstgid }) => firstgid <= gid);
  const describe = (gid: number): Description => ({
    value: String(gid),
    tags: [],
    ...tilesetOf(gid)?.descriptions.get(gid),
  });

  const layers = flat.map((layer, index): Layer => {
    const grid = { x: layer.offsetx, y: layer.offsety, width: map.tilewidth, height: map.tileheight };
    const base = { name: layer.name, grid, area };
    if (layer.type === "objectgroup") {
      const objects = layer.objects.map((object) => {
        const gid = unflipped(object.gid);
        return objectOf(
          object,
          grid,
          gid ? { tags: describe(gid).tags, alignment: tilesetOf(gid)?.alignment } : undefined,
        );
      });
      return { ...base, objects };
    }
    const decoded = blocks[index]!.map((block) => [block, decodeTiles(block.data, tilesIn([block]), layer)] as const);
    return {
      ...base,
      describe,
      eachTile(visit) {
        for (const [block, gids] of decoded) eachInBlock(block, gids, visit);
      },
    };
  });

  const templates = [...new Set(flat.flatMap(({ objects }) => objects.map(({ template }) => template)))].filter(
    Boolean,
  );
  const notice = `Templates are not read, so their objects have no size: ${listed(templates, 5)}.`;
  return singleLevel({ layers, notices: templates.length > 0 ? [notice] : [] });
}

/** The tile and object layers, each with the names and offsets of the groups around it. */
function flatten(layers: readonly unknown[], groups: readonly TiledLayer[]): TiledLayer[] {
  if (groups.length > MAX_GROUP_DEPTH) throw new InputError(`groups are nested over ${MAX_GROUP_DEPTH} deep`);
  return layers.flatMap((data) => {
    const layer = parseAs("a Tiled layer", layerSchema, data);
    const path = [...groups, layer];
    if (layer.type === "group") return flatten(layer.layers, path);
    if (layer.type !== "tilelayer" && layer.type !== "objectgroup") return [];
    const total = (key: "offsetx" | "offsety"): number => path.reduce((sum, part) => sum + part[key], 0);
    const name = path.map((part) => part.name || "unnamed").join("/");
    return { ...layer, name, offsetx: total("offsetx"), offsety: total("offsety") };
  });
}

function blocksOf({ type, name, chunks, data, width, height }: TiledLayer, area: Box | undefined): readonly Block[] {
  // An infinite map's empty layer has no chunks.
  if (type !== "tilelayer" || (!area && !chunks && String(data ?? "").trim() === "")) return [];
  const whole = { x: 0, y: 0, width: width ?? area?.width ?? 0, height: height ?? area?.height ?? 0, data: data ?? [] };
  refuseTiles(`layer "${name}"`, tilesIn(chunks ?? [whole]));
  return chunks ?? [whole];
}

function tilesIn(blocks: readonly Box[]): number {
  return blocks.reduce((sum, { width, height }) => sum + width * height, 0);
}

function readTileset(entry: Readonly<{ firstgid: number; source: string }>, read: ReadFile): Tileset {
  const { firstgid, source } = entry;
  const check = (data: unknown) => parseAs("a Tiled tileset", tilesetSchema, data);
  const parse = (text: string) => check(/^\s*</.test(text) ? fromXml(text, "tileset") : parseJson(text));
  // A source that begins with a colon is built into Tiled, for its automapping rules.
  if (source.startsWith(":")) return { firstgid, alignment: "", descriptions: new Map() };
  const tileset = source ? readPart("tileset", [source], read, parse) : check(entry);
  const size = { width: tileset.tilewidth, height: tileset.tileheight };
  const descriptions = tileset.tiles.map((tile) => {
    const shapes = tile.objectgroup?.objects ?? [];
    const tags = [...tagsOf(tile), ...(shapes.length > 0 ? [COLLISION] : []), ...shapes.flatMap(tagsOf)];
    const isSlope = shapes.some((shape) => isSloped(outlineOf(shape, { x: 0, y: 0 }), size, !!shape.polyline));
    return [firstgid + tile.id, { tags, isSlope }] as const;
  });
  return { firstgid, alignment: tileset.objectalignment, descriptions: new Map(descriptions) };
}

/** A class, each property that is true, and `name=value` for any other that is set. */
function tagsOf({ type, class: className, properties }: Described): string[] {
  const set = properties.flatMap(({ name, value }) => {
    if (typeof value === "object" || /^(false|0|)$/i.test(String(value))) return [];
    return /^true$/i.test(String(value)) ? name : `${name}=${value}`;
  });
  return [type, className, ...set].filter(Boolean);
}

function objectOf(object: TiledObject, grid: Box, tile?: { tags: readonly string[]; alignment?: string }): LevelObject {
  const outline = outlineOf(object, grid, tile && (tile.alignment?.replace("unspecified", "") || "bottomleft"));
  const isLine = object.polyline !== undefined;
  const tags = [...tagsOf(object), ...(tile?.tags ?? []), stemOf(object.template)].filter(Boolean);
  const value = object.name || object.type || object.class || stemOf(object.template) || "unnamed";
  return {
    description: { value, tags, isSlope: isSloped(outline, grid, isLine) },
    anchor: anchorOf(outline),
    outline,
    isLine,
  };
}

/** `alignment` is the part of its box by which an object is placed. */
function outlineOf(object: TiledObject, offset: Point, alignment = "topleft"): Point[] {
  const { width, height } = object;
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  const box = { x: -width * share("left", "right"), y: -height * share("top", "bottom"), width, height };
  const at = { x: object.x + offset.x, y: object.y + offset.y };
  const points = object.polygon ?? object.polyline ?? corners(box);
  return points.map((point) => rotated(point, (object.rotation * Math.PI) / 180, at));
}
