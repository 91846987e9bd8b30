import { MAX_THINGS } from "../../../sim/rooms/thing-lines.ts";
import type { Incline } from "../../../sim/rooms/tile-kinds.ts";
import { holdsRock, isFloorTile, isSolidTile, Tile } from "../../../sim/rooms/tiles.ts";
import type { Box, Point } from "../level.ts";
import { boundsOf, corners, edgesOf, shared, stretchesAt, tilesAround, widened } from "../shapes.ts";
import type { Draft } from "./draft.ts";
import type { Ledge } from "./ledges.ts";
import { type Piece, snapped, titleOf } from "./pieces.ts";

// Solid shapes as tiles. What is stood on decides most verdicts, so a top keeps its height, as a slope tile or a ledge.
// An underside keeps that of its lowest point, as a slab. Sides go to the nearest grid line.

/** Each tile is measured along this many upright lines. */
const SAMPLES = 8;
const SAMPLE_XS = Array.from({ length: SAMPLES }, (_, at) => (at + 0.5) / SAMPLES);
/** How far a top may stray from a straight line, and still be one. */
const STRAIGHT = 0.06;
/** A tile is reported as rough if this much of it is wrongly filled or open. */
const ROUGH = 0.3;
/** A corner that is cut off by up to this much is a bevel. Its foothold sticks out by `LIP`. */
const BEVEL = 0.3;
const LIP = 0.03;

/** A tile that is partly rock. On each line, that reaches from `lows` to `highs` above the tile's bottom. `ends` are its highs at the very sides. */
type Cell = Point & { highs: number[]; lows: number[]; ends: number[]; left: number; right: number; piece: Piece };
type Slope = Point & { left: number; right: number };

export class Rock {
  readonly #draft: Draft;
  readonly #slack: number;
  readonly #cells = new Map<number, Cell>();

  constructor(draft: Draft, slack: number) {
    this.#draft = draft;
    this.#slack = slack;
  }

  add(piece: Piece): void {
    const outline = piece.outline.map(({ x, y }) => ({ x: snapped(x, this.#slack), y: snapped(y, this.#slack) }));
    const polygons = piece.isLine ? edgesOf(outline, true).map(underLine) : [outline];
    for (const polygon of polygons) this.#fill(polygon, piece);
  }

  /** Draws the tiles that are only partly rock, and gives the tops of those that are too narrow for a tile. */
  finish(): Ledge[] {
    const draft = this.#draft;
    const cells = [...this.#cells]
      .sort(([a], [b]) => a - b)
      .map(([, cell]) => cell)
      .filter(({ x, y }) => !isSolidTile(draft.at(x, y)));
    const slopes = new Map<number, Slope>();
    const narrow: Cell[] = [];
    const settle = (cell: Cell, incline: Incline | undefined): void => {
      const filled = incline ? (incline.left + incline.right) / 2 : 0;
      if (filled === 1) draft.put(cell.x, cell.y, Tile.solid);
      else if (incline && filled > 0) slopes.set(draft.indexOf(cell.x, cell.y), { x: cell.x, y: cell.y, ...incline });
      const gap = incline ? gapUnder(cell) : 0;
      if (Math.abs(filled - gap - shareOf(cell)) > ROUGH)
        draft.leaveOut(titleOf(cell.piece.group), "is rounded to the grid", {
          x: cell.x,
          y: cell.y,
          width: 1,
          height: 1,
        });
    };

    for (const cell of cells) {
      const incline = inclineOf(cell);
      if (incline || this.#fillsWidth(cell)) settle(cell, incline ?? this.#levelOf(cell));
      else narrow.push(cell);
    }
    const ledges = narrow.flatMap((cell): Ledge[] => {
      const isWall = this.#isThinWall(cell, slopes);
      settle(cell, isWall ? this.#levelOf(cell) : undefined);
      if (isWall || this.#isCovered(cell) || !hasLevelTop(cell)) return [];
      return [{ left: cell.left, right: cell.right, y: cell.y + 1 - Math.max(...cell.highs) }];
    });
    for (const slope of slopes.values()) this.#weld(slope, slopes);
    for (const slope of slopes.values()) draft.addSlope(slope.x, slope.y, slope);
    // These are refinements, which must not put a large level over the limit.
    for (const cell of cells) if (draft.things.length < MAX_THINGS / 2) this.#addSlab(cell);
    for (const cell of cells) if (draft.things.length < MAX_THINGS / 2) this.#addLips(cell);
    return ledges;
  }

  #addSlab(cell: Cell): void {
    const { x, y } = cell;
    const isOverAir = holdsRock(this.#draft.at(x, y)) && !isSolidTile(this.#draft.at(x, y + 1));
    if (isOverAir && gapUnder(cell) > this.#slack) this.#draft.addSlab(x, y, 1 - gapUnder(cell));
  }

  /** A jump that is just too low for a ledge can still land on its bevelled corner, which a square tile lacks. */
  #addLips({ x, y, ends }: Cell): void {
    const draft = this.#draft;
    if (!isSolidTile(draft.at(x, y)) || holdsRock(draft.at(x, y - 1))) return;
    for (const [end, side] of [-1, 1].entries()) {
      const drop = 1 - ends[end]!;
      if (drop <= this.#slack || drop > BEVEL || isFloorTile(draft.at(x + side, y))) continue;
      draft.addLift({ kind: "lift", x: side < 0 ? x - LIP : x + 1, y: y + drop, width: LIP, to: [] });
    }
  }

  #fill(polygon: readonly Point[], piece: Piece): void {
    const draft = this.#draft;
    const own = boundsOf(polygon);
    // Or it could slip between the lines.
    const isHair = own.width < 1 / SAMPLES || own.height === 0;
    const box = isHair ? { ...own, width: Math.max(own.width, 1 / SAMPLES), height: own.height || 1 / SAMPLES } : own;
    const edges = edgesOf(isHair ? corners(box) : polygon, false);
    const tiles = shared(tilesAround(box), draft.frame);
    for (let x = tiles?.x ?? 0; tiles && x < tiles.x + tiles.width; x++) {
      const lines = SAMPLE_XS.map((along) => stretchesAt(edges, "x", x + along));
      const sides = [0.001, 0.999].map((along) => stretchesAt(edges, "x", x + along));
      for (let y = tiles.y; y < tiles.y + tiles.height; y++) {
        if (lines.every((line) => line.some(([top, bottom]) => top <= y && bottom >= y + 1)))
          draft.put(x, y, Tile.solid);
        else this.#measure(x, y, lines, box, piece);
        const ends = this.#cells.get(draft.indexOf(x, y))?.ends ?? [];
        for (const [end, high] of ends.entries()) {
          const top = sides[end]!.find(([top, bottom]) => top < y + 1 && bottom > y)?.[0] ?? y + 1;
          ends[end] = Math.max(high, Math.min(y + 1 - top, 1));
        }
      }
    }
  }

  #measure(x: number, y: number, lines: readonly (readonly [number, number])[][], box: Box, piece: Piece): void {
    const index = this.#draft.indexOf(x, y);
    for (const [at, line] of lines.entries()) {
      for (const [top, bottom] of line) {
        if (bottom <= y || top >= y + 1) continue;
        const cell = this.#cells.get(index) ?? {
          x,
          y,
          highs: SAMPLE_XS.map(() => 0),
          lows: SAMPLE_XS.map(() => 1),
          ends: [0, 0],
          left: x + 1,
          right: x,
          piece,
        };
        this.#cells.set(index, cell);
        cell.highs[at] = Math.max(cell.highs[at]!, Math.min(y + 1 - top, 1));
        cell.lows[at] = Math.min(cell.lows[at]!, Math.max(y + 1 - bottom, 0));
        cell.left = Math.min(cell.left, Math.max(box.x, x));
        cell.right = Math.max(cell.right, Math.min(box.x + box.width, x + 1));
      }
    }
  }

  /** Whether its rock goes on into the tile above, and so has no top here. */
  #isCovered({ x, y, highs }: Cell): boolean {
    const above = this.#cells.get(this.#draft.indexOf(x, y - 1));
    if (!above) return isSolidTile(this.#draft.at(x, y - 1)) && highs.includes(1);
    return highs.every((high, at) => high === 0 || (high === 1 && above.lows[at] === 0));
  }

  /** The end of a thin ledge has to be all but whole. A block, or what stands on one, only over half. */
  #fillsWidth(cell: Cell): boolean {
    const { x, y, lows, piece } = cell;
    const isBlock = piece.box.height >= 1 - this.#slack || (lows.includes(0) && isSolidTile(this.#draft.at(x, y + 1)));
    return isWide(cell) || (isBlock && linesIn(cell) > SAMPLES / 2);
  }

  /** Whether it stands alone, and so has to fill a tile to be in the way at all. */
  #isThinWall({ x, y, left, right, piece }: Cell, slopes: ReadonlyMap<number, Slope>): boolean {
    const isRock = (column: number): boolean =>
      holdsRock(this.#draft.at(column, y)) || slopes.has(this.#draft.indexOf(column, y));
    const isJoined = (left === x && isRock(x - 1)) || (right === x + 1 && isRock(x + 1));
    return !isJoined && piece.box.height > 0.5 && (piece.box.height >= piece.box.width || piece.box.height >= 1);
  }

  #levelOf(cell: Cell): Incline {
    const high = snapped(Math.max(...cell.highs), this.#slack);
    return { left: high, right: high };
  }

  /** The smallest step stops a walk, so a slope's ends are moved to meet the ground beside them. */
  #weld(slope: Slope, slopes: ReadonlyMap<number, Slope>): void {
    const draft = this.#draft;
    const give = Math.abs(slope.left - slope.right) / 2 + STRAIGHT;
    for (const [end, facing, x] of [
      ["left", "right", slope.x - 1],
      ["right", "left", slope.x + 1],
    ] as const) {
      const heightIn = (y: number): number =>
        isSolidTile(draft.at(x, y)) ? 1 : (slopes.get(draft.indexOf(x, y))?.[facing] ?? 0);
      const ground = heightIn(slope.y) || heightIn(slope.y + 1) - 1;
      const isTop = heightIn(slope.y - 1) === 0;
      if (isTop && ground >= 0 && Math.abs(ground - slope[end]) <= give) slope[end] = ground;
    }
  }
}

const linesIn = ({ highs }: Cell): number => highs.filter((high) => high > 0).length;
const gapUnder = ({ lows }: Cell): number => Math.min(...lows);
const isWide = (cell: Cell): boolean => linesIn(cell) >= SAMPLES - 1;
const shareOf = ({ highs, lows }: Cell): number =>
  highs.reduce((sum, high, at) => sum + Math.max(high - lows[at]!, 0), 0) / SAMPLES;

function hasLevelTop({ highs }: Cell): boolean {
  const top = Math.max(...highs);
  return (
    highs.filter((high) => high > 0 && top - high <= STRAIGHT).length > highs.filter((high) => high > 0).length / 2
  );
}

/** The top, if it is one straight slope of up to 45°. One that leaves the tile by its top or bottom is bent to a corner. */
function inclineOf({ highs }: Cell): Incline | undefined {
  const inside = (high: number): boolean => high > 0 && high < 1;
  const [first, last] = [highs.findIndex(inside), highs.findLastIndex(inside)];
  if (first === last) return undefined;
  const rise = (highs[last]! - highs[first]!) / (SAMPLE_XS[last]! - SAMPLE_XS[first]!);
  const lineAt = (along: number): number => highs[first]! + rise * (along - SAMPLE_XS[first]!);
  const within = (height: number): number => Math.min(Math.max(snapped(height, 0.01), 0), 1);
  // Where the top is above the tile, a thin slope has no rock in it.
  const isStraight = SAMPLE_XS.every(
    (along, at) => lineAt(along) >= 1 || Math.abs(within(lineAt(along)) - highs[at]!) <= STRAIGHT,
  );
  if (!isStraight || Math.abs(rise) < 0.01 || Math.abs(rise) > 1 + 2 * STRAIGHT) return undefined;
  const middle = lineAt(0.5);
  if (middle <= 0 || middle > 1) return { left: within(middle), right: within(middle) };
  return { left: within(lineAt(0)), right: within(lineAt(1)) };
}

/** A line is a surface, so its rock lies below it. */
function underLine([from, to]: readonly [Point, Point]): Point[] {
  if (from.x === to.x) return corners(widened(boundsOf([from, to]), 0.5 / SAMPLES, 0));
  return [from, to, { x: to.x, y: to.y + 1 / SAMPLES }, { x: from.x, y: from.y + 1 / SAMPLES }];
}
