import * as v from "valibot";
import { tileKinds } from "../../../sim/rooms/tile-kinds.ts";
import { brushOrder, Tile, type TileName } from "../../../sim/rooms/tiles.ts";
import { fields, word } from "../../text/yaml.ts";

// The settings of an import: the keys of a level cell, which are also the flags of `apexbook room`.

export type Meaning = NonNullable<(typeof tileKinds)[TileName]["imported"]>["meaning"];

/** For each meaning, its tile and how that ranks against others. What is left over, `empty`, comes last. */
export const importedTiles = new Map(
  [...brushOrder.slice(1), "empty" as const].flatMap((name) => {
    const { imported } = tileKinds[name];
    return imported ? [[imported.meaning, { ...imported, tile: Tile[name] }] as const] : [];
  }),
);
export const meanings: readonly Meaning[] = [...importedTiles.keys()];

/** A goal is no patch: it has a key of its own. */
const patchCharacters: readonly string[] = brushOrder.flatMap((name) =>
  name === "goal" ? [] : tileKinds[name].character,
);
export const PATCH_TILES = patchCharacters.join(" ");
const isPatchRun = (run: string): boolean => run !== "" && [...run].every((tile) => patchCharacters.includes(tile));

const PLACE = "a place is a tile's [column, row], or the name of what marks it";
const PATCH = `a patch is [column, row, "tiles"], such as [3, 8, "---"], with tiles from ${PATCH_TILES}`;
const TILES = "expected a list of tile ids, values, characters, properties or layers";

const name = v.optional(word("expected a name"));
const whole = (message: string) => v.pipe(v.number(message), v.safeInteger(message));
const size = (key: string) => {
  const message = `${key} must be a number above 0`;
  return v.optional(v.pipe(v.number(message), v.finite(message), v.gtValue(0, message)));
};
const spot = v.strictTuple([whole(PLACE), whole(PLACE)], PLACE);
const place = v.union([spot, word(PLACE)], PLACE);
const listOf = <Item extends v.GenericSchema>(item: Item, message: string) => v.optional(v.array(item, message));
const tiles = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((one) => [one].flat()),
    v.array(word(TILES)),
  ),
);

export const levelSchema = fields({
  file: word("file must be a path"),
  level: name,
  layer: name,
  legend: name,
  player: name,
  tile_px: size("tile_px"),
  scale: size("scale"),
  ...(Object.fromEntries(meanings.map((meaning) => [meaning, tiles])) as Record<Meaning, typeof tiles>),
  start: v.optional(place),
  goals: listOf(v.union([spot, v.string()], `each goal is a place, as in [[3, 8]]: ${PLACE}`), "goals must be a list"),
  patches: listOf(
    v.strictTuple([whole(PATCH), whole(PATCH), v.pipe(v.string(PATCH), v.check(isPatchRun, PATCH))], PATCH),
    PATCH,
  ),
  snapshot: v.optional(
    fields({
      of: v.string(),
      origin: v.optional(spot, [0, 0]),
      margin: v.optional(spot, [0, 0]),
      start: v.optional(spot),
      left_out: v.optional(
        v.array(v.strictTuple([v.string(), v.string(), v.number(), v.number(), v.number(), v.number()])),
        [],
      ),
      notices: v.optional(v.array(v.string()), []),
      tiles: v.string(),
    }),
  ),
});

export type Settings = Readonly<v.InferOutput<typeof levelSchema>>;
export type Pair = [x: number, y: number];
export type Patch = [x: number, y: number, tiles: string];

/** The keys that say how to read the file. The others are laid over what comes of that. */
export type ImportOptions = Readonly<
  Omit<Settings, "start" | "goals" | "patches" | "snapshot"> & { start?: string; goals?: readonly string[] }
>;

const isName = (place: unknown): place is string => typeof place === "string";

export function importOptionsOf({ start, goals, patches: _, snapshot: __, ...keys }: Settings): ImportOptions {
  return {
    ...keys,
    start: isName(start) ? start : undefined,
    goals: goals?.some(isName) ? goals.filter(isName) : undefined,
  };
}
