import { InputError } from "../../../sim/common/input-error.ts";
import { parseResource, pointsOf, resolverOf, type Section } from "../../godot/resource.ts";
import type { ReadFile } from "../../text/paths.ts";
import { COLLISION, type Description, ONE_WAY, type Point, refuseProjection } from "../level.ts";
import { isSloped } from "../shapes.ts";
import { readPart } from "./reading.ts";

const DEFAULT_TILE = { x: 16, y: 16 };
/** By `tile_shape`. The first is square. */
const projections = ["", "isometric", "made of offset rows", "hexagonal"];
const MOST_FOLDERS_UP = 8;

/** Tiles are keyed `source/x:y/alternative`, by their place in an atlas. */
export type Tileset = Readonly<{ size: Point; descriptions: ReadonlyMap<string, Omit<Description, "value">> }>;

/** `section` is the tileset itself or a link to its file, and is one of `sections`. */
export function readTileset(section: Section, sections: readonly Section[], read: ReadFile): Tileset {
  return withResource(section, sections, read, (tileset, siblings) => {
    const shape = Number(tileset.values.get("tile_shape") ?? 0);
    if (shape !== 0) refuseProjection(projections[shape] ?? "not square");
    const [size = DEFAULT_TILE] = pointsOf(tileset.values.get("tile_size"));
    if (size.x <= 0 || size.y <= 0) throw new InputError("the tileset's tiles have no size");
    const resolve = resolverOf(siblings);
    const descriptions = new Map<string, { tags: string[]; isSlope: boolean }>();

    for (const [name, reference] of tileset.values) {
      const source = /^sources\/(\d+)$/.exec(name)?.[1];
      if (source === undefined) continue;
      const link = resolve(reference);
      if (!link) throw new InputError(`the file is cut short or damaged (tile source ${source} is not in it)`);
      const { values } = withResource(link, siblings, read, (atlas) => atlas);
      for (const [key, value] of values) {
        const [, tile, polygon, custom] =
          /^(\d+:\d+\/\d+)\/(?:(physics_layer_\d+\/polygon_\d+)\/points|custom_data_(\d+))$/.exec(key) ?? [];
        if (!tile) continue;
        const description = descriptions.get(`${source}/${tile}`) ?? { tags: [], isSlope: false };
        descriptions.set(`${source}/${tile}`, description);
        const outline = polygon ? pointsOf(value) : [];
        if (outline.length > 0) {
          description.tags.push(values.get(`${tile}/${polygon}/one_way`) === "true" ? ONE_WAY : COLLISION);
          description.isSlope ||= isSloped(outline, { width: size.x, height: size.y });
        }
        const property = tileset.values.get(`custom_data_layer_${custom}/name`);
        if (property && !/^(false|0|0\.0|)$/.test(value)) {
          description.tags.push(value === "true" ? property : `${property}=${value}`);
        }
      }
    }
    return { size, descriptions };
  });
}

function withResource<Part>(
  section: Section,
  sections: readonly Section[],
  read: ReadFile,
  use: (resource: Section, siblings: readonly Section[]) => Part,
): Part {
  if (section.tag !== "ext_resource") return use(section, sections);
  const path = section.heading.get("path") ?? "";
  if (path.endsWith(".res")) throw new InputError(`the tileset "${path}" is binary: save it as a .tres file`);
  // res:// is the project's folder, which is the scene's own or one above it.
  const within = path.replace(/^res:\/\//, "");
  const paths = Array.from({ length: within === path ? 1 : MOST_FOLDERS_UP }, (_, up) => "../".repeat(up) + within);
  return readPart("tileset", paths, read, (text) => {
    const siblings = parseResource(text);
    const resource = siblings.find(({ tag }) => tag === "resource");
    if (!resource) throw new InputError("the file is cut short or damaged (it has no [resource])");
    return use(resource, siblings);
  });
}
