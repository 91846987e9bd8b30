import type * as v from "valibot";
import type { ReadFile } from "../../text/paths.ts";
import { folderOf, joined } from "../../text/paths.ts";
import { type Box, COLLISION, type Description, type Picture, type Point } from "../level.ts";
import { corners, rotated } from "../shapes.ts";
import { propertyTags } from "./properties.ts";
import { parseAs, parseJson, readPart } from "./reading.ts";
import { unflipped } from "./tiled-data.ts";
import { type Described, type TiledObject, type TilesetLink, tilesetSchema } from "./tiled-schema.ts";
import { fromXml } from "./tiled-xml.ts";

const [ACROSS, DOWN, DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];
const ELLIPSE_CORNERS = 16;

type Size = Pick<Box, "width" | "height">;
type Tileset = v.InferOutput<typeof tilesetSchema>;
type Linked = Readonly<{
  firstgid: number;
  folder: string;
  set: Tileset;
  tiles: ReadonlyMap<number, Tileset["tiles"][number]>;
}>;

/** A tile as it is drawn, with its flips. `outlines` are its collision shapes, from the top left of its picture. */
export type TiledTile = Size &
  Readonly<{ tags: readonly string[]; outlines: readonly Point[][]; picture?: Picture; set?: Tileset }>;

/** A class, and the tags of the properties. A layer's type is no class. */
export function tagsOf({ type, class: className, properties }: Described): string[] {
  const classes = [type, className]
    .map((name) => name.trim())
    .filter((name) => !/^(|tilelayer|objectgroup)$/.test(name));
  return [...classes, ...propertyTags(properties)];
}

/** The shape of an object whose box is `box` from its own place, once that is turned and put at `at`. */
export function outlineOf(object: TiledObject, at: Point, box: Box = { ...object, x: 0, y: 0 }): Point[] {
  const oval = (): Point[] =>
    Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
      const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
      return { x: (box.width * (1 + Math.cos(angle))) / 2, y: (box.height * (1 + Math.sin(angle))) / 2 };
    });
  const points = object.polygon ?? object.polyline ?? (object.ellipse ? oval() : corners(box));
  return points.map((point) => rotated(point, (object.rotation * Math.PI) / 180, at));
}

/** A map's tilesets, and those of its templates. Each file is read once. */
export class Tilesets {
  readonly #cell: Size;
  readonly #read: ReadFile;
  readonly #files = new Map<string, Omit<Linked, "firstgid">>();
  readonly #linked: readonly Linked[];

  constructor(
    map: Readonly<{ tilewidth: number; tileheight: number; tilesets: readonly TilesetLink[] }>,
    read: ReadFile,
  ) {
    this.#cell = { width: map.tilewidth, height: map.tileheight };
    this.#read = read;
    // A source that begins with a colon is built into Tiled, for its automapping rules.
    const links = map.tilesets.map((link) =>
      link.source.startsWith(":") ? { ...link, source: "", tilewidth: 0, tileheight: 0 } : link,
    );
    this.#linked = links.map((link) => this.#open(link)).sort((a, b) => b.firstgid - a.firstgid);
  }

  /** By its id in the map, or in a template that has this `link`. */
  tile(gid: number, link?: TilesetLink): TiledTile {
    const linked = link ? this.#open(link) : this.#linked.find(({ firstgid }) => firstgid <= unflipped(gid));
    if (!linked) return { ...this.#cell, tags: [], outlines: [] };
    const { set, folder } = linked;
    const id = unflipped(gid) - linked.firstgid;
    const tile = linked.tiles.get(id);
    const width = tile?.width || tile?.imagewidth || set.tilewidth || this.#cell.width;
    const height = tile?.height || tile?.imageheight || set.tileheight || this.#cell.height;
    const size = gid & DIAGONAL ? { width: height, height: width } : { width, height };
    const flip = (point: Point): Point => {
      const { x, y } = gid & DIAGONAL ? { x: point.y, y: point.x } : point;
      return { x: gid & ACROSS ? size.width - x : x, y: gid & DOWN ? size.height - y : y };
    };
    // A point marks a place on the tile, such as where a hand holds it.
    const shapes = (tile?.objectgroup?.objects ?? []).filter((shape) => shape.width || shape.polygon || shape.polyline);
    const columns = set.columns || Math.floor((set.imagewidth - 2 * set.margin + set.spacing) / (width + set.spacing));
    const inSheet = {
      x: set.margin + (id % columns) * (width + set.spacing),
      y: set.margin + Math.floor(id / columns) * (height + set.spacing),
    };
    const [image, { x, y }] = tile?.image ? [tile.image, tile] : [columns > 0 && set.image, inSheet];
    return {
      ...size,
      set,
      tags: [...(tile ? tagsOf(tile) : []), ...(shapes.length > 0 ? [COLLISION] : []), ...shapes.flatMap(tagsOf)],
      outlines: shapes.map((shape) => outlineOf(shape, shape).map(flip)),
      ...(image && { picture: { image: joined(folder, image), x, y, width, height } }),
    };
  }

  /** A tile in a layer stands on the bottom left of its cell, and a large one reaches up and to the right of it. */
  describe(gid: number): Description {
    const { tags, outlines, picture, set, width, height } = this.tile(gid);
    const cell = this.#cell;
    const isFitted = set?.tilerendersize === "grid";
    const isLarge = !isFitted && (width > cell.width || height > cell.height);
    const offset = set?.tileoffset ?? { x: 0, y: 0 };
    const place = ({ x, y }: Point): Point =>
      isFitted
        ? { x: (x * cell.width) / width, y: (y * cell.height) / height }
        : { x: x + offset.x, y: y + offset.y + cell.height - height };
    const own = outlines.length === 0 && isLarge ? [corners({ x: 0, y: 0, width, height })] : outlines;
    const shapes = own.map((outline) => ({ outline: outline.map(place), isOneWay: false }));
    return { value: String(unflipped(gid)), tags, picture, ...(shapes.length > 0 && { shapes }) };
  }

  #open(link: TilesetLink): Linked {
    const { firstgid, source } = link;
    const check = (data: unknown): Omit<Linked, "firstgid"> => {
      const set = parseAs("a Tiled tileset", tilesetSchema, data);
      return { set, folder: folderOf(source), tiles: new Map(set.tiles.map((tile) => [tile.id, tile])) };
    };
    if (!source) return { firstgid, ...check(link) };
    if (!this.#files.has(source))
      this.#files.set(
        source,
        readPart("tileset", [source], this.#read, (text) => check(parseEither(text, "tileset"))),
      );
    return { firstgid, ...this.#files.get(source)! };
  }
}

export const parseEither = (text: string, expected: "tileset" | "template"): unknown =>
  /^\s*</.test(text) ? fromXml(text, expected) : parseJson(text);
