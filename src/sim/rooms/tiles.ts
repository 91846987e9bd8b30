import { type TileKind, tileKinds } from "./tile-kinds.ts";

// A room stores each tile as its character's code. These say what a code is, so that nothing else lists tiles.

export type TileName = keyof typeof tileKinds;

export const tileNames = Object.keys(tileKinds) as readonly TileName[];
/** In the order in which the user sees them. Not by `toSorted`, since a game may load this in an older browser. */
export const brushOrder = [...tileNames].sort((a, b) => tileKinds[a].brush - tileKinds[b].brush);

export const Tile = Object.fromEntries(
  tileNames.map((name) => [name, tileKinds[name].character.charCodeAt(0)]),
) as Readonly<Record<TileName, number>>;

const names = Array.from({ length: 256 }, (_, code) => tileNames.find((name) => Tile[name] === code) ?? "empty");
const kinds: readonly TileKind[] = names.map((name) => tileKinds[name]);

/** Past either end of a room's tiles there is no code, and nothing there. */
type Code = number | undefined;

export const nameOfTile = (code: Code): TileName => names[code ?? Tile.empty]!;
export const kindOfTile = (code: Code): TileKind => kinds[code ?? Tile.empty]!;

export const isSolidTile = (code: Code): boolean => kindOfTile(code).shape.isSolid;
export const isFloorTile = (code: Code): boolean => kindOfTile(code).shape.floor !== undefined;
export const isSlopeTile = (code: Code): boolean => kindOfTile(code).shape.incline !== undefined;
/** A block or a slope. */
export const holdsRock = (code: Code): boolean => isSolidTile(code) || isSlopeTile(code);
/** Solid for good: no play can open it. */
export const isRockTile = (code: Code): boolean => isSolidTile(code) && kindOfTile(code).effect !== "crumbles";
