import type { Methods } from "../../godot/following/play.ts";
import { asVector, operate, type Value, type Vector, vector, vectorOf } from "../../godot/following/values.ts";
import type { Cells } from "./tile-cells.ts";

/** What a tile layer tells a script that asks, as one does that puts a coin wherever there is a certain tile. */
export function tileMethodsOf(layers: readonly Cells[]): Methods {
  const tilesIn = new Map<Cells | undefined, ReadonlyMap<string, Readonly<{ at: Vector; key: string }>>>();
  return (name, given) => {
    const [{ node, tileset }] = layers as [Cells];
    const size = vector(tileset.size.x, tileset.size.y);
    if (name === "map_to_local") return operate("*", operate("+", given[0], 0.5), size);
    if (!/^get_(used_cells|cell_)/.test(name)) return undefined;

    // A TileMap is first told which of its layers is meant.
    const [first, second] = given.slice(node.type === "TileMap" ? 1 : 0);
    const cells = node.type === "TileMap" ? layers.find(({ index }) => index === given[0]) : layers[0];
    if (!tilesIn.has(cells)) {
      const tiles = new Map();
      cells?.eachTile((x, y, id) => tiles.set(`${x} ${y}`, { at: vector(x, y), key: cells.stamps[id]!.key }));
      tilesIn.set(cells, tiles);
    }
    const tiles = tilesIn.get(cells)!;
    if (name.startsWith("get_used_cells")) {
      const atlas = asVector(second);
      const start = typeof first === "number" && first >= 0 ? `${first}/${atlas ? `${atlas.x}:${atlas.y}/` : ""}` : "";
      const isKnown = given.every((value) => value !== undefined);
      return isKnown ? [...tiles.values()].flatMap(({ at, key }) => (key.startsWith(start) ? at : [])) : undefined;
    }
    const at = asVector(first);
    if (!at) return undefined;
    const key = tiles.get(`${at.x} ${at.y}`)?.key;
    const [source = -1, x = -1, y = -1, alternative = -1] = key?.split(/[/:]/).map(Number) ?? [];
    const answers: Readonly<Record<string, Value>> = {
      get_cell_source_id: source,
      get_cell_atlas_coords: vectorOf(x, y),
      get_cell_alternative_tile: alternative,
      get_cell_tile_data: key === undefined ? null : tileset.tiles.get(key)?.data,
    };
    return answers[name];
  };
}
