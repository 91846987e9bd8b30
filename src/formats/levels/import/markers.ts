import { InputError, unknownWord } from "../../../sim/common/input-error.ts";
import { holdsRock, isFloorTile, isSlopeTile, Tile } from "../../../sim/rooms/tiles.ts";
import { counted } from "../../text/wording.ts";
import { type Box, NEIGHBOUR, type Point } from "../level.ts";
import { anchorOf, shared, tilesAround } from "../shapes.ts";
import type { ChosenLevel } from "./chosen-level.ts";
import type { Draft } from "./draft.ts";
import { type Group, groupsIn, inTiles } from "./groups.ts";
import { guessGoals, guessStarts } from "./guess.ts";
import { namesOf } from "./names.ts";
import { isPoint, type Piece, piecesOf } from "./pieces.ts";
import { selects } from "./selectors.ts";
import type { ImportOptions, Pair } from "./settings.ts";

// The start and the goals.

/** How deep an edge's goal is, in tiles. */
const EDGE = 0.1;
/** A point no further than this into a floor was put on it. */
const SUNK = 0.25;

const edges: Readonly<Record<string, (room: Box) => Box>> = {
  left_edge: (room) => ({ ...room, width: EDGE }),
  right_edge: (room) => ({ ...room, x: room.x + room.width - EDGE, width: EDGE }),
  top_edge: (room) => ({ ...room, height: EDGE }),
  bottom_edge: (room) => ({ ...room, y: room.y + room.height - EDGE, height: EDGE }),
};
export const edgeNames = Object.keys(edges);

export type Markers = Readonly<{ starts: readonly Point[]; goals: readonly Piece[]; edges: readonly string[] }>;

export function markersOf(chosen: ChosenLevel, { start, goals }: ImportOptions): Markers {
  const groups = groupsIn(chosen.layers);
  const selected = (selector: string): Group[] => groups.filter((group) => selects(selector, group, chosen.main));
  const guessed = piecesOf(chosen, guessGoals(chosen));
  const marked = (key: string, selector: string, more: readonly string[] = []): Piece[] => {
    const found = piecesOf(chosen, selected(selector));
    if (found.length > 0) return found;
    // By its own name, as the room lists it.
    const all = piecesOf(
      chosen,
      groups.filter(({ layer }) => !layer.isTiles),
    );
    const named = all.filter(({ object }) => object!.name === selector);
    const stem = /^(.+) [^ ]+$/.exec(selector)?.[1];
    const kin = stem === undefined ? [] : piecesOf(chosen, selected(stem));
    const own =
      named.length > 0
        ? named
        : [guessed, kin]
            .flatMap((some) => [...namesOf(some)].flatMap(([piece, name]) => (name === selector ? piece : [])))
            .slice(0, 1);
    if (own.length > 0) return own;
    const known = groups.filter(({ layer }) => !layer.isTiles || layer === chosen.main).map(({ value }) => value);
    throw new InputError(`${key}: ${unknownWord("marker", selector, [...known, ...more])}`);
  };
  const isEdge = (name: string): boolean => edgeNames.includes(name) && selected(name).length === 0;
  const starts = start === undefined ? piecesOf(chosen, guessStarts(chosen).slice(0, 1)) : marked("start", start);
  const named = goals?.filter((name) => !isEdge(name)).flatMap((name) => marked("goals", name, edgeNames));
  return {
    starts: starts.map((piece) => (piece.object ? inTiles(piece.object.anchor, chosen.grid) : anchorOf(piece.outline))),
    goals: named
      ? [...new Map(named.map((piece) => [piece.object ?? `${piece.box.x} ${piece.box.y}`, piece])).values()]
      : guessed,
    edges: [...new Set(goals?.filter(isEdge))],
  };
}

/** A goal with a size keeps its box, and one without fills its tile. None is moved out of rock. Gives notices. */
export function drawGoals(draft: Draft, { goals, edges: names }: Markers): string[] {
  for (const name of names) draft.addZone({ kind: "goal", name, ...edges[name]!(draft.frame) });
  let buried = 0;
  for (const [piece, name] of namesOf(goals)) {
    const box = isPoint(piece) ? standingTile(draft, piece.box) : piece.box;
    const isTile =
      (isPoint(piece) || !piece.object) && box.width === 1 && box.height === 1 && draft.indexOf(box.x, box.y) % 1 === 0;
    if (isBuried(draft, box)) {
      if (piece.group.tags.includes(NEIGHBOUR)) continue;
      buried++;
    }
    if (isTile && !isFloorTile(draft.at(box.x, box.y))) draft.put(box.x, box.y, Tile.goal);
    else draft.addZone({ kind: "goal", name, ...box });
  }
  return buried > 0 ? [`${counted(buried, "goal is", "goals are")} inside solid tiles, where nothing can get to.`] : [];
}

function standingTile(draft: Draft, point: Box): Box {
  const tile = tilesAround(point);
  const isOnFloor =
    point.y - tile.y <= SUNK && isFloorTile(draft.at(tile.x, tile.y)) && !holdsRock(draft.at(tile.x, tile.y - 1));
  return isOnFloor ? { ...tile, y: tile.y - 1 } : tile;
}

function isBuried(draft: Draft, box: Box): boolean {
  const tiles = shared(tilesAround(box), draft.frame);
  for (let y = tiles?.y ?? 0; tiles && y < tiles.y + tiles.height; y++) {
    for (let x = tiles.x; x < tiles.x + tiles.width; x++) if (draft.at(x, y) !== Tile.solid) return false;
  }
  return true;
}

/** A play begins at the bottom of its tile, so it takes the one above where that would be under the floor it is on. */
export function startIn(draft: Draft, feet: Point): Pair {
  const [x, y] = [feet.x - draft.frame.x, feet.y - draft.frame.y];
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const isOverLift = draft.things.some(
    (lift) =>
      lift.kind === "lift" &&
      lift.y >= y - SUNK &&
      lift.y < row + 1 &&
      lift.x < column + 1 &&
      lift.x + lift.width > column,
  );
  const tile = draft.at(Math.floor(feet.x), Math.floor(feet.y));
  const isOnLedge = isSlopeTile(tile) || (tile === Tile.platform && y - row <= SUNK);
  return [column, isOverLift || isOnLedge ? row - 1 : row];
}
