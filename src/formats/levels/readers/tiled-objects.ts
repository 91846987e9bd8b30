import type * as v from "valibot";
import { stemOf } from "../../text/file-name.ts";
import { folderOf, joined, type ReadFile } from "../../text/paths.ts";
import type { Box, LevelObject, Point } from "../level.ts";
import { MissingFile } from "../level.ts";
import { anchorOf, boundsOf, corners } from "../shapes.ts";
import { parseAs, readPart } from "./reading.ts";
import { objectSchema, type TiledObject, templateSchema } from "./tiled-schema.ts";
import { outlineOf, parseEither, type TiledTile, type Tilesets, tagsOf } from "./tiled-tilesets.ts";

/** An object in its place, with what the file says of it and the name of its layer. */
export type Placed = Readonly<{ object: LevelObject; source: TiledObject; layer: string }>;

type Template = v.InferOutput<typeof templateSchema>;

/** Places objects, with whatever they leave unsaid taken from their templates. Each of those is read once. */
export class Templates {
  readonly missing = new Set<string>();
  readonly #tilesets: Tilesets;
  readonly #read: ReadFile;
  readonly #files = new Map<string, Template>();

  constructor(tilesets: Tilesets, read: ReadFile) {
    this.#tilesets = tilesets;
    this.#read = read;
  }

  place(own: Readonly<{ template: string }> & Record<string, unknown>, grid: Box, layer: string): Placed {
    const check = (data: object): TiledObject => parseAs("a Tiled object", objectSchema, data);
    const template = own.template ? this.#open(own.template) : undefined;
    const given = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
    const merged = check({ ...template?.object, ...given });
    const inherited = template ? check(template.object).properties : [];
    const properties = [...new Map([...inherited, ...merged.properties].map((each) => [each.name, each])).values()];
    const source = { ...merged, properties };
    const link = !own.gid && template?.tileset;
    const tileset = link ? { ...link, source: joined(folderOf(own.template), link.source) } : undefined;
    return {
      object: objectOf(source, grid, source.gid ? this.#tilesets.tile(source.gid, tileset) : undefined),
      source,
      layer,
    };
  }

  #open(path: string): Template | undefined {
    const parse = (text: string): Template =>
      parseAs("a Tiled template", templateSchema, parseEither(text, "template"));
    try {
      if (!this.#files.has(path) && !this.missing.has(path))
        this.#files.set(path, readPart("template", [path], this.#read, parse));
    } catch (error) {
      // The rest of the level is still worth having.
      if (!(error instanceof MissingFile)) throw error;
      this.missing.add(path);
    }
    return this.#files.get(path);
  }
}

function objectOf(object: TiledObject, grid: Box, tile: TiledTile | undefined): LevelObject {
  const at = { x: object.x + grid.x, y: object.y + grid.y };
  const outline = tile ? tileOutline(object, at, tile) : outlineOf(object, at);
  const tags = [...tagsOf(object), ...(tile?.tags ?? []), stemOf(object.template)].filter(Boolean);
  const value =
    [object.name, object.type, object.class, stemOf(object.template)].find((name) => name.trim()) ?? "unnamed";
  return {
    description: { value, tags, picture: tile?.picture },
    id: object.id === undefined ? undefined : String(object.id),
    anchor: anchorOf(outline),
    outline,
    isLine: object.polyline !== undefined,
  };
}

/** Its tile's collision shape, or the box around several, stretched as the picture is. Without any, the picture's box. */
function tileOutline(object: TiledObject, at: Point, tile: TiledTile): Point[] {
  const [width, height] = [object.width || tile.width, object.height || tile.height];
  const alignment = tile.set?.objectalignment.replace("unspecified", "") || "bottomleft";
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  const box = { x: -width * share("left", "right"), y: -height * share("top", "bottom"), width, height };
  const [only, second] = tile.outlines;
  const shape = second ? corners(boundsOf(tile.outlines.flat())) : only;
  const polygon = shape?.map(({ x, y }) => ({
    x: box.x + (x * width) / tile.width,
    y: box.y + (y * height) / tile.height,
  }));
  return outlineOf({ ...object, polygon }, at, box);
}
