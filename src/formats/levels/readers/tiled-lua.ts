import { InputError } from "../../../sim/common/input-error.ts";
import { parseLua } from "../../tuning-files/lua.ts";
import { member, plain, RESULT } from "../../tuning-files/table.ts";

type Fields = Record<string, unknown>;

/** Tiled's Lua export, in the shape that it gives the same map in JSON. */
export function fromLua(text: string): unknown {
  const map = plain(member(parseLua(text), RESULT));
  if (typeof map !== "object" || map === null || !("layers" in map)) {
    throw new InputError("this is not a level: Tiled's Lua export returns a table with layers");
  }
  const layers = listIn(map.layers).map(layer);
  // It does not say that a map is infinite, except by having chunks.
  const hasChunks = (each: Fields): boolean => "chunks" in each || listIn(each.layers).some(hasChunks);
  return { ...map, layers, tilesets: listIn((map as Fields).tilesets).map(tileset), infinite: layers.some(hasChunks) };
}

const listIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(Object) : []);

function layer(fields: Fields): Fields {
  return { ...fields, layers: listIn(fields.layers).map(layer), objects: listIn(fields.objects).map(object) };
}

const object = (fields: Fields): Fields => ({ ...fields, ellipse: fields.shape === "ellipse" });

/** One that is kept in a file of its own has just that file's name here, or else its contents as well. */
function tileset({ filename, ...fields }: Fields): Fields {
  if (!("tilewidth" in fields)) return { ...fields, source: filename };
  const tiles = listIn(fields.tiles).map((tile) => ({
    ...tile,
    objectgroup: tile.objectGroup ? layer(Object(tile.objectGroup)) : undefined,
  }));
  return { ...fields, tiles };
}
