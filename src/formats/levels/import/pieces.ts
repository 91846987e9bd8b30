import type { Box, LevelObject, Point } from "../level.ts";
import { areaOf, boundsOf, corners, eachCovered } from "../shapes.ts";
import type { ChosenLevel } from "./chosen-level.ts";
import { type Group, type GroupedLayer, inTiles } from "./groups.ts";

/** One shape of a tile or an object, in tiles of the room's grid. */
export type Piece = Readonly<{
  group: Group;
  outline: readonly Point[];
  box: Box;
  isLine?: boolean;
  /** Set where a tile has shapes of both sorts. */
  isOneWay?: boolean;
  object?: LevelObject;
}>;

/** `tile` gets those that fill just one tile of the grid, of which there may be millions, and `piece` all others. */
type Visitor = Readonly<{ tile(x: number, y: number, group: Group): void; piece(piece: Piece): void }>;

/** In tiles. An edge this near a grid line was meant to be on it. Shapes in a map are drawn more loosely than in an engine. */
export const slackOf = ({ grid, hasPhysics }: ChosenLevel): number =>
  Math.min(Math.max(0.02, (hasPhysics ? 0.75 : 1.01) / grid.height), 0.1);

export const snapped = (at: number, slack: number): number =>
  Math.abs(at - Math.round(at)) <= slack ? Math.round(at) + 0 : at;

/** `takesShapes` says whether a group's tiles go by their collision shapes, or fill their cells. */
export function eachPart(
  chosen: ChosenLevel,
  groups: readonly Group[],
  visit: Visitor,
  takesShapes: (group: Group) => boolean = () => true,
): void {
  for (const group of groups) {
    for (const object of group.objects) {
      const outline = object.outline.map((point) => inTiles(point, chosen.grid));
      visit.piece({ group, outline, box: boundsOf(outline), isLine: object.isLine, object });
    }
  }
  const wanted = new Set(groups);
  for (const layer of new Set(groups.map(({ layer }) => layer))) {
    const own = [...layer.groups.values()].filter((group) => wanted.has(group));
    eachTilePart(chosen, layer, new Map(own.map((group) => [group, takesShapes(group)])), visit);
  }
}

function eachTilePart(
  chosen: ChosenLevel,
  { source, groups }: GroupedLayer,
  wanted: ReadonlyMap<Group, boolean>,
  visit: Visitor,
): void {
  if (!("eachTile" in source)) return;
  const { grid } = chosen;
  // Another layer may be offset, or have tiles of another size.
  const corner = inTiles(source.grid, grid);
  const cell = { x: 0, y: 0, width: source.grid.width / grid.width, height: source.grid.height / grid.height };
  const isAligned = cell.width === 1 && cell.height === 1 && Number.isInteger(corner.x) && Number.isInteger(corner.y);
  const fillsTile = (outline: readonly Point[]): boolean => {
    const { x, y, width, height } = boundsOf(outline);
    return Math.max(...[x, y, width - 1, height - 1, areaOf(outline) - 1].map(Math.abs)) < 0.01;
  };

  const shapesOf = new Map<Group, Pick<Piece, "outline" | "isOneWay">[] | "whole">();
  for (const [group, takesShapes] of wanted) {
    const own = takesShapes ? (group.shapes ?? []) : [];
    const isMixed = new Set(own.map(({ isOneWay }) => isOneWay)).size > 1;
    const shapes = own.map(({ outline, isOneWay }) => ({
      outline: outline.map((point) => inTiles(point, { ...grid, x: 0, y: 0 })),
      isOneWay: isMixed ? isOneWay : undefined,
    }));
    const isWhole = isAligned && !isMixed && shapes.every(({ outline }) => fillsTile(outline));
    shapesOf.set(group, isWhole ? "whole" : shapes.length > 0 ? shapes : [{ outline: corners(cell) }]);
  }

  source.eachTile((column, row, id) => {
    const group = groups.get(id)!;
    const shapes = shapesOf.get(group);
    if (!shapes) return;
    const [left, top] = [corner.x + column * cell.width, corner.y + row * cell.height];
    if (shapes === "whole") return visit.tile(left, top, group);
    for (const shape of shapes) {
      const outline = shape.outline.map(({ x, y }) => ({ x: left + x, y: top + y }));
      visit.piece({ group, outline, box: boundsOf(outline), isOneWay: shape.isOneWay });
    }
  });
}

export const tilePiece = (x: number, y: number, group: Group): Piece => {
  const box = { x, y, width: 1, height: 1 };
  return { group, outline: corners(box), box };
};

export function piecesOf(chosen: ChosenLevel, groups: readonly Group[]): Piece[] {
  const pieces: Piece[] = [];
  eachPart(chosen, groups, {
    tile: (x, y, group) => pieces.push(tilePiece(x, y, group)),
    piece: (piece) => pieces.push(piece),
  });
  return pieces;
}

export const isPoint = ({ box }: Piece): boolean => box.width === 0 && box.height === 0;

/** What to call its sort. A tile's own number says little, so it goes by its layer. */
export const sortOf = ({ layer, value }: Group): string => (layer.isTiles || value === "unnamed" ? layer.name : value);

/** The same, to begin a sentence about one of them. */
export function titleOf({ layer, value }: Group): string {
  return layer.isTiles ? `a tile in ${layer.name}` : value === "unnamed" ? `an object in ${layer.name}` : value;
}

/** A 1 for each tile of `frame` that the groups cover. */
export function tilesCovered(chosen: ChosenLevel, groups: readonly Group[], frame: Box): Uint8Array {
  const marks = new Uint8Array(frame.width * frame.height);
  const tile = (x: number, y: number): void => {
    const [column, row] = [x - frame.x, y - frame.y];
    if (column >= 0 && column < frame.width && row >= 0) marks[row * frame.width + column] = 1;
  };
  eachPart(chosen, groups, { tile, piece: ({ outline, isLine = false }) => eachCovered(outline, isLine, frame, tile) });
  return marks;
}
