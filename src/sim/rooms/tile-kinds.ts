// The one table of tiles. Room text, collision, reach, the editor's brushes and level imports all read it.

/**
 * A solid fills its tile, and stops the body from every side. Any other shape may have a one-way floor.
 * `floor` is how far below the tile's top the feet rest.
 */
type Shape = Readonly<{ isSolid: true; floor: 0 } | { isSolid: false; floor: number | undefined }>;

const OPEN: Shape = { isSolid: false, floor: undefined };
const BLOCK: Shape = { isSolid: true, floor: 0 };
const ONE_WAY: Shape = { isSolid: false, floor: 0 };

export type TileKind = Readonly<{
  /** In room text. */
  character: string;
  shape: Shape;
  /** What it does to a body that touches it, holds it or stands on it. */
  effect: "none" | "goal" | "kills" | "climbs" | "crumbles";
  /** The editor's key for it, which is also its place in any list that the user sees. */
  brush: number;
  /**
   * The key of a level cell that gives it. Where layers overlap, the higher `covers` wins.
   * Where two keys select one tile alike, as with a spike that is also solid, the higher `precedence` does.
   */
  imported: Readonly<{ meaning: string; covers: number; precedence: number }> | undefined;
}>;

// biome-ignore format: a tile reads best as one row
export const tileKinds = {
  empty:    { character: ".", shape: OPEN,    effect: "none",     brush: 0, imported: { meaning: "empty",   covers: 0, precedence: 0 } },
  solid:    { character: "#", shape: BLOCK,   effect: "none",     brush: 1, imported: { meaning: "solid",   covers: 4, precedence: 1 } },
  goal:     { character: "G", shape: OPEN,    effect: "goal",     brush: 6, imported: undefined },
  rope:     { character: "|", shape: OPEN,    effect: "climbs",   brush: 3, imported: { meaning: "ladder",  covers: 1, precedence: 2 } },
  platform: { character: "-", shape: ONE_WAY, effect: "none",     brush: 2, imported: { meaning: "one_way", covers: 2, precedence: 3 } },
  hazard:   { character: "^", shape: OPEN,    effect: "kills",    brush: 4, imported: { meaning: "hazard",  covers: 3, precedence: 4 } },
  loose:    { character: "%", shape: BLOCK,   effect: "crumbles", brush: 5, imported: undefined },
} as const satisfies Record<string, TileKind>;
