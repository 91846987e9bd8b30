import { InputError } from "../../sim/common/input-error.ts";
import { MAX_ROOM_TILES } from "../../sim/rooms/room-text.ts";

// What every format is read into. It says what a file holds, and not yet what any of it means.

const MAX_LEVEL_BYTES = 100_000_000;
/** In all the layers of a level together. */
export const MAX_LAYERED_TILES = 10 * MAX_ROOM_TILES;

export type Point = Readonly<{ x: number; y: number }>;
export type Box = Point & Readonly<{ width: number; height: number }>;

/** What a tile or an object does, where its file or its script settles that and no name need be guessed from. */
export type Behaviour = Readonly<
  | { is: "start" | "goal" | "pickup" | "hazard" | "solid" | "one_way" | "loose" | "ladder" | "scenery" }
  /** `speed` is upward, in pixels a second. */
  | { is: "spring"; speed?: number }
  /** It touches the player in a way that is not modelled. `why` goes on from its name: "is an enemy". */
  | { is: "left_out"; why: string }
>;

/** A collision polygon of a tile, in pixels from the top left of its cell, which it may overhang. Flips are applied. */
type TileShape = Readonly<{ outline: readonly Point[]; isOneWay: boolean }>;

/** The part of an image that shows a tile. `image` is its path, of which the page uses just the file's name. */
export type Picture = Box & Readonly<{ image: string }>;

/** What a file says of a tile or an object: its id or name, and the words attached to it. */
export type Description = Readonly<{
  value: string;
  tags: readonly string[];
  isSlope?: boolean;
  isMoving?: boolean;
  behaviour?: Behaviour;
  shapes?: readonly TileShape[];
  picture?: Picture;
}>;

/** The tags that stand for a collision shape. */
export const COLLISION = "collision";
export const ONE_WAY = "one_way";
/** The tag of a goal that is the border with another level, and so no way out at all where it is walled up. */
export const NEIGHBOUR = "neighbour";

type LayerBase = Readonly<{
  name: string;
  /** Another name that picks it as the main layer. */
  alias?: string | undefined;
  /** Where tile [0, 0] is and how large, in pixels. */
  grid: Box;
  /** In tiles. Without one, the layer reaches as far as what is in it. */
  area?: Box;
  /** The words attached to the layer as a whole. */
  tags?: readonly string[];
}>;

export type TileLayer = LayerBase &
  Readonly<{
    /** Visits each tile that is not blank. */
    eachTile(visit: (x: number, y: number, id: number) => void): void;
    describe(id: number): Description;
    /** Whether layers of this type are for the game's rules, and not for looks. */
    isLogic?: boolean;
  }>;

/** In pixels. `anchor` is in the tile where it stands, if it is taken for a start or a goal. */
export type LevelObject = Readonly<{
  description: Description;
  anchor: Point;
  outline: readonly Point[];
  isLine?: boolean;
  /** Its own, such as "Coin3", where `description.value` is that of its kind. */
  name?: string;
  /** Tells it from others of its name, and stays the same when it is moved. */
  id?: string;
  /** It goes through these offsets from where its outline is, and back the same way, `seconds` each way. */
  travel?: Readonly<{ by: readonly Point[]; seconds: number }>;
  /** What had to be assumed about it. It goes on from its name: "has no speed". */
  doubt?: string;
}>;
type ObjectLayer = LayerBase & Readonly<{ objects: readonly LevelObject[] }>;
export type Layer = TileLayer | ObjectLayer;

export type Level = Readonly<{
  layers: readonly Layer[];
  notices: readonly string[];
  /** Whether the engine makes every collision shape solid, whatever its layer. */
  hasPhysics?: boolean;
}>;

/** `levels` is empty where a file is a single level. `scale` is how many of the game's pixels one of the file's makes. */
export type LevelFile = Readonly<{ levels: readonly string[]; open(index: number, scale?: number): Level }>;

/** The level needs another file, which the page can ask for. */
export class MissingFile extends InputError {}

export function singleLevel(level: Level): LevelFile {
  return { levels: [], open: () => level };
}

export function refuseTiles(what: string, tiles: number, limit = MAX_ROOM_TILES): void {
  if (tiles <= limit) return;
  throw new InputError(`${what} has ${tiles.toLocaleString("en")} tiles, over the limit of ${limit / 1e6} million`);
}

export function refuseLevelBytes(bytes: number): void {
  if (bytes > MAX_LEVEL_BYTES) throw new InputError(`the file is over the limit of ${MAX_LEVEL_BYTES / 1e6} MB`);
}

export function refuseProjection(projection: string): never {
  throw new InputError(`the map is ${projection}, and a room is a grid of upright tiles: only orthogonal maps import`);
}

/** A block of ids row by row, in which 0 is blank. */
export function eachInBlock(block: Box, ids: ArrayLike<number>, visit: Parameters<TileLayer["eachTile"]>[0]): void {
  for (let y = 0, index = 0; y < block.height; y++) {
    for (let x = 0; x < block.width; x++, index++) if (ids[index]) visit(block.x + x, block.y + y, ids[index]!);
  }
}

/** Names may repeat in a file, and have to be told apart in a cell. */
export function distinctNames(names: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}
