import { InputError } from "../../../sim/common/input-error.ts";
import { madeOnce } from "../../../sim/common/sets.ts";
import { refuseOverlarge } from "../../../sim/rooms/room-text.ts";
import { MAX_THINGS } from "../../../sim/rooms/thing-lines.ts";
import type { Box, LeftOut, Lift, Point, Thing, Zone } from "../../../sim/rooms/things.ts";
import type { Incline } from "../../../sim/rooms/tile-kinds.ts";
import { kindOfTile, Tile } from "../../../sim/rooms/tiles.ts";
import { around, shared } from "../shapes.ts";

/** The least width or height that a thing's line can give. */
const THINNEST = 0.01;
/** For each name and cause. More would only swell a snapshot. */
const MOST_LEFT_OUT = 50;

const coverOf = (tile: number): number => kindOfTile(tile).imported?.covers ?? Infinity;

/** Short enough to read, and far finer than a pixel. */
const tidy = (tiles: number): number => Math.round(tiles * 1e4) / 1e4 + 0;

/** A room as it is being imported. It is told places on the file's grid, and keeps them from its own top left. */
export class Draft {
  readonly frame: Box;
  readonly tiles: Uint8Array;
  readonly things: Thing[] = [];
  readonly #leftOut = new Map<string, LeftOut[]>();

  constructor(frame: Box) {
    refuseOverlarge(frame.width, frame.height);
    this.frame = frame;
    this.tiles = new Uint8Array(frame.width * frame.height).fill(Tile.empty);
  }

  get leftOut(): LeftOut[] {
    return [...this.#leftOut.values()].flat();
  }

  /** -1 outside the room. */
  indexOf(x: number, y: number): number {
    const { frame } = this;
    const [column, row] = [x - frame.x, y - frame.y];
    return column >= 0 && column < frame.width && row >= 0 && row < frame.height ? row * frame.width + column : -1;
  }

  at(x: number, y: number): number {
    return this.tiles[this.indexOf(x, y)] ?? Tile.empty;
  }

  /** Where layers overlap, the tile that covers more stays. */
  put(x: number, y: number, tile: number): void {
    const index = this.indexOf(x, y);
    if (index >= 0 && coverOf(tile) > coverOf(this.tiles[index]!)) this.tiles[index] = tile;
  }

  addSlope(x: number, y: number, incline: Incline): void {
    const [left, right] = [tidy(incline.left), tidy(incline.right)];
    const tile = left > right ? Tile.downhill : Tile.uphill;
    if (left + right === 0 || coverOf(this.at(x, y)) > coverOf(Tile.hazard)) return;
    this.put(x, y, left + right === 2 ? Tile.solid : tile);
    if (left + right < 2 && Math.abs(left - right) < 1)
      this.#add({ kind: "slope", ...this.#own({ x, y }), left, right });
  }

  addSlab(x: number, y: number, depth: number): void {
    this.#add({ kind: "slab", ...this.#own({ x, y }), depth: Math.max(tidy(depth), THINNEST) });
  }

  /** As much of it as is in the room. */
  addZone({ x, y, width, height, ...zone }: Zone): void {
    const box = shared(
      { x, y, width: Math.max(width, 2 * THINNEST), height: Math.max(height, 2 * THINNEST) },
      this.frame,
    );
    const own = box && this.#ownBox(box);
    if (own && Math.min(own.width, own.height) >= THINNEST) this.#add({ ...zone, ...own });
  }

  /** One that moves must have all its path in the room. */
  addLift({ x, y, width, to, ...lift }: Lift): void {
    const box = shared({ x, y, width, height: THINNEST }, this.frame);
    const own = box && this.#ownBox(box);
    if (!own || own.width < THINNEST) return;
    const stop = (point: Point): Point => {
      const { x, y } = this.#own(point);
      return { x: Math.max(Math.min(x, tidy(this.frame.width - own.width)), 0), y: Math.max(y, 0) };
    };
    this.#add({ ...lift, x: own.x, y: own.y, width: own.width, to: to.map(stop) });
  }

  /** Tiles in a row or a column make one entry. */
  leaveOut(name: string, why: string, box: Box): void {
    const all = madeOnce(this.#leftOut, `${name} ${why}`, () => []);
    const own = this.#ownBox(box);
    const isBeside = ({ x, y, width, height }: Box): boolean =>
      (y === own.y && height === 1 && x + width === own.x) || (x === own.x && width === 1 && y + height === own.y);
    const at = own.width === 1 && own.height === 1 ? all.findLastIndex(isBeside) : -1;
    if (at >= 0) {
      all[at] = { name, why, ...around([all[at]!, own]) };
    } else if (all.length < MOST_LEFT_OUT) all.push({ name, why, ...own });
  }

  #add(thing: Thing): void {
    if (this.things.push(thing) <= MAX_THINGS) return;
    throw new InputError(`the level has over ${MAX_THINGS} shapes that are not whole tiles, which is the limit`);
  }

  #own({ x, y }: Point): Point {
    return { x: tidy(x - this.frame.x), y: tidy(y - this.frame.y) };
  }

  #ownBox(box: Box): Box {
    const [from, to] = [this.#own(box), this.#own({ x: box.x + box.width, y: box.y + box.height })];
    return { ...from, width: tidy(to.x - from.x), height: tidy(to.y - from.y) };
  }
}
