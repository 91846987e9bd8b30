import * as v from "valibot";
import { idList } from "./reading.ts";

// The parts of Tiled's JSON that matter here. Its XML is put into the same shape, with numbers still as text.

const number = v.pipe(v.union([v.number(), v.pipe(v.string(), v.nonEmpty(), v.toNumber())]), v.finite());
const whole = v.pipe(number, v.integer());
const count = v.pipe(whole, v.minValue(0));
const size = v.pipe(number, v.gtValue(0));
const orZero = v.optional(number, 0);
const words = v.optional(v.string(), "");
const listOf = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), []);
const points = v.optional(v.pipe(v.array(v.object({ x: number, y: number })), v.nonEmpty()));

/** Before Tiled 1.2, properties were an object and not a list. */
const byName = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((values) => Object.entries(values).map(([name, value]) => ({ name, value }))),
);

/** Tiled 1.9 alone calls an object's or a tile's type its class. */
const described = {
  type: words,
  class: words,
  properties: v.optional(v.union([v.array(v.object({ name: v.string(), value: v.unknown() })), byName]), []),
};

export const objectSchema = v.object({
  ...described,
  id: v.optional(count),
  name: words,
  template: words,
  ellipse: v.optional(v.unknown()),
  gid: v.optional(count, 0),
  x: orZero,
  y: orZero,
  width: orZero,
  height: orZero,
  rotation: orZero,
  polygon: points,
  polyline: points,
});

const data = v.union([v.string(), idList]);

export const layerSchema = v.object({
  ...described,
  name: words,
  offsetx: orZero,
  offsety: orZero,
  width: v.optional(count),
  height: v.optional(count),
  encoding: words,
  compression: words,
  data: v.optional(data),
  chunks: v.optional(v.array(v.object({ x: whole, y: whole, width: count, height: count, data }))),
  objects: listOf(v.looseObject({ template: words })),
  layers: listOf(v.unknown()),
});

const image = { image: words, imagewidth: orZero, imageheight: orZero };
const tile = v.object({
  ...described,
  ...image,
  id: count,
  x: orZero,
  y: orZero,
  width: orZero,
  height: orZero,
  objectgroup: v.optional(v.object({ objects: listOf(objectSchema) })),
});
type Keyed = Record<string, object>;

export const tilesetSchema = v.pipe(
  v.looseObject({ tiles: v.optional(v.unknown(), []), tileproperties: v.optional(v.unknown(), {}) }),
  // Before Tiled 1.2, tiles and their properties were two objects keyed by id.
  v.transform((tileset): object => {
    if (Array.isArray(tileset.tiles) && tileset.tiles.length > 0) return tileset;
    const [tiles, properties] = [tileset.tiles as Keyed, tileset.tileproperties as Keyed];
    const ids = Object.keys({ ...tiles, ...properties });
    return { ...tileset, tiles: ids.map((id) => ({ ...tiles?.[id], id, properties: properties?.[id] })) };
  }),
  v.object({
    ...image,
    // Tiled saves 0 for a collection of images that it could not load.
    tilewidth: count,
    tileheight: count,
    columns: orZero,
    margin: orZero,
    spacing: orZero,
    objectalignment: words,
    tilerendersize: words,
    tileoffset: v.optional(v.object({ x: orZero, y: orZero }), {}),
    tiles: v.array(tile),
  }),
);

const tilesetLink = v.looseObject({ firstgid: count, source: words });

export const templateSchema = v.object({ object: v.looseObject({}), tileset: v.optional(tilesetLink) });

export const mapSchema = v.object({
  layers: v.array(v.unknown()),
  orientation: v.optional(v.string(), "orthogonal"),
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: v.optional(v.unknown()),
  tilesets: listOf(tilesetLink),
});

export type TiledObject = v.InferOutput<typeof objectSchema>;
export type TiledLayer = v.InferOutput<typeof layerSchema>;
export type TilesetLink = v.InferOutput<typeof tilesetLink>;
type TiledTile = v.InferOutput<typeof tile>;
export type Described = Pick<TiledTile, keyof typeof described>;
