// The one table of tiles. Room text, collision, reach, the editor's brushes and level imports all read it.

/**
 * A solid fills its tile, and stops the body from every side. Any other shape may have a one-way floor.
 * `floor` is how far below the tile's top the feet rest. With an `incline`, the tile is instead rock up to that line.
 */
type Shape = Readonly<
  { isSolid: true; floor: 0; incline: undefined } | { isSolid: false; floor: number | undefined; incline?: Incline }
>;
/** How high a slope's floor is above the bottom of its tile, from 0 to 1, at each side. */
export type Incline = Readonly<{ left: number; right: number }>;

const OPEN: Shape = { isSolid: false, floor: undefined, incline: undefined };
const BLOCK: Shape = { isSolid: true, floor: 0, incline: undefined };
const ONE_WAY: Shape = { isSolid: false, floor: 0, incline: undefined };
const UP: Shape = { isSolid: false, floor: 0, incline: { left: 0, right: 1 } };
const DOWN: Shape = { isSolid: false, floor: 0, incline: { left: 1, right: 0 } };

export type TileKind = Readonly<{
  /** In room text. */
  character: string;
  shape: Shape;
  /** What it does to a body that touches it, holds it or stands on it. */
  effect: "none" | "goal" | "kills" | "climbs" | "crumbles" | "bounces" | "pickup";
  /** Its place in any list that the user sees, which also decides its key in the editor. 7 is the start's. */
  brush: number;
  /**
   * The key of a level cell that gives it. Where layers overlap, the higher `covers` wins.
   * Where two keys select one tile alike, as with a spike that is also solid, the higher `precedence` does.
   */
  imported: Readonly<{ meaning: string; covers: number; precedence: number }> | undefined;
}>;

// biome-ignore format: a tile reads best as one row
export const tileKinds = {
  empty:    { character: ".", shape: OPEN,    effect: "none",     brush: 0,  imported: { meaning: "empty",    covers: 0, precedence: 0 } },
  solid:    { character: "#", shape: BLOCK,   effect: "none",     brush: 1,  imported: { meaning: "solid",    covers: 9, precedence: 1 } },
  goal:     { character: "G", shape: OPEN,    effect: "goal",     brush: 6,  imported: undefined },
  rope:     { character: "|", shape: OPEN,    effect: "climbs",   brush: 3,  imported: { meaning: "ladder",   covers: 2, precedence: 4 } },
  platform: { character: "-", shape: ONE_WAY, effect: "none",     brush: 2,  imported: { meaning: "one_way",  covers: 3, precedence: 5 } },
  hazard:   { character: "^", shape: OPEN,    effect: "kills",    brush: 4,  imported: { meaning: "hazard",   covers: 5, precedence: 8 } },
  loose:    { character: "%", shape: BLOCK,   effect: "crumbles", brush: 5,  imported: { meaning: "loose",    covers: 6, precedence: 9 } },
  uphill:   { character: "/", shape: UP,      effect: "none",     brush: 8,  imported: { meaning: "uphill",   covers: 8, precedence: 2 } },
  downhill: { character: "\\", shape: DOWN,   effect: "none",     brush: 9,  imported: { meaning: "downhill", covers: 7, precedence: 3 } },
  spring:   { character: "S", shape: OPEN,    effect: "bounces",  brush: 10, imported: { meaning: "spring",   covers: 4, precedence: 7 } },
  pickup:   { character: "*", shape: OPEN,    effect: "pickup",   brush: 11, imported: { meaning: "pickup",   covers: 1, precedence: 6 } },
} as const satisfies Record<string, TileKind>;
