import { InputError } from "../../../sim/common/input-error.ts";
import type { ReadFile } from "../../text/paths.ts";
import { listed } from "../../text/wording.ts";
import {
  type Box,
  eachInBlock,
  type Layer,
  type LevelFile,
  MAX_LAYERED_TILES,
  refuseProjection,
  refuseTiles,
} from "../level.ts";
import { type LevelFormat, type Part, refusePart } from "./level-format.ts";
import { parseAs } from "./reading.ts";
import { decodeTiles } from "./tiled-data.ts";
import { fromLua } from "./tiled-lua.ts";
import { moverOf } from "./tiled-motion.ts";
import { Templates } from "./tiled-objects.ts";
import { layerSchema, mapSchema, type TiledLayer } from "./tiled-schema.ts";
import { Tilesets, tagsOf } from "./tiled-tilesets.ts";
import { fromXml } from "./tiled-xml.ts";

const MAX_GROUP_DEPTH = 100;

type Block = Box & Readonly<{ data: string | number[] }>;

const tilesetFiles: Part = { extensions: ["tsx", "tsj"], what: "a tileset", usedBy: "map" };
const templateFiles: Part = { extensions: ["tx", "tj"], what: "a template", usedBy: "map" };

export const tiledXml: LevelFormat = {
  extensions: ["tmx"],
  parts: [tilesetFiles, templateFiles],
  shared: { extension: "xml", roleOf: (text) => (/<map\b/.test(text) ? "level" : "part") },
  readText: (text, read) => readTiled(fromXml(text, "map"), read),
};

export const tiledJson: LevelFormat = {
  extensions: ["tmj"],
  parts: [tilesetFiles, templateFiles],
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

export const tiledLua: LevelFormat = {
  extensions: [],
  shared: {
    extension: "lua",
    roleOf: (text) =>
      /\borientation\s*=/.test(text) && /\btilewidth\s*=/.test(text) && /\blayers\s*=\s*\{/.test(text)
        ? "level"
        : undefined,
  },
  readText: (text, read) => readTiled(fromLua(text), read),
};

/** `data` is a map as JSON, or in that shape. */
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

  const tilesets = new Tilesets(map, read);
  const templates = new Templates(tilesets, read);
  const gridOf = ({ offsetx: x, offsety: y }: TiledLayer): Box => ({
    x,
    y,
    width: map.tilewidth,
    height: map.tileheight,
  });
  const placed = flat.map((layer) => layer.objects.map((object) => templates.place(object, gridOf(layer), layer.name)));
  const moving = moverOf(placed.flat(), map);
  const layers = flat.map((layer, index): ((scale: number) => Layer) => {
    const base = { name: layer.name, grid: gridOf(layer), area, tags: tagsOf(layer) };
    if (layer.type === "objectgroup") {
      return (scale) => ({ ...base, objects: placed[index]!.map((each) => moving(each, scale)) });
    }
    const decoded = blocks[index]!.map((block) => [block, decodeTiles(block.data, tilesIn([block]), layer)] as const);
    return () => ({
      ...base,
      describe: (gid) => tilesets.describe(gid),
      eachTile(visit) {
        for (const [block, gids] of decoded) eachInBlock(block, gids, visit);
      },
    });
  });

  const missing = [...templates.missing];
  const notices =
    missing.length > 0 ? [`Templates are missing, so their objects have no size: ${listed(missing, 5)}.`] : [];
  return { levels: [], open: (_, scale = 1) => ({ layers: layers.map((layerAt) => layerAt(scale)), notices }) };
}

/** The tile and object layers, each with the names, properties and offsets of the groups around it. */
function flatten(layers: readonly unknown[], groups: readonly TiledLayer[]): TiledLayer[] {
  if (groups.length > MAX_GROUP_DEPTH) throw new InputError(`groups are nested over ${MAX_GROUP_DEPTH} deep`);
  return layers.flatMap((data) => {
    const layer = parseAs("a Tiled layer", layerSchema, data);
    const path = [...groups, layer];
    if (layer.type === "group") return flatten(layer.layers, path);
    if (layer.type !== "tilelayer" && layer.type !== "objectgroup") return [];
    const total = (key: "offsetx" | "offsety"): number => path.reduce((sum, part) => sum + part[key], 0);
    const name = path.map((part) => part.name || "unnamed").join("/");
    return {
      ...layer,
      name,
      properties: path.flatMap(({ properties }) => properties),
      offsetx: total("offsetx"),
      offsety: total("offsety"),
    };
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
