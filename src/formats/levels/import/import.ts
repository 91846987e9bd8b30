import { Tile } from "../../../sim/rooms/tiles.ts";
import type { Box } from "../level.ts";
import { around, corners, eachCovered, tilesAround } from "../shapes.ts";
import type { ChosenLevel } from "./chosen-level.ts";
import type { Imported } from "./compose.ts";
import { Draft } from "./draft.ts";
import { frameOf, roomierFrame } from "./frame.ts";
import { type Group, inTiles } from "./groups.ts";
import { drawLedges, type Ledge } from "./ledges.ts";
import { drawGoals, markersOf, startIn } from "./markers.ts";
import { unmatchedNotices } from "./meanings.ts";
import { noteLeftOut } from "./note-left-out.ts";
import { eachPart, isPoint, type Piece, slackOf, tilePiece } from "./pieces.ts";
import { Rock } from "./rock.ts";
import { type ImportOptions, importedTiles } from "./settings.ts";
import { needsBox, type Sorted, sort } from "./sort.ts";
import { drawHazards, drawLifts, drawPickups, drawSprings, sweptBox } from "./zones.ts";

export function importLevel(chosen: ChosenLevel, options: ImportOptions): Imported {
  const notices = [...chosen.notices, ...unmatchedNotices(chosen, options)];
  const markers = markersOf(chosen, options);
  const sorted = sort(chosen, options, new Set(markers.goals.map(({ group }) => group)));
  const { rock, ledge, tiles, lift, hazard, pickup, spring } = sorted.pieces;
  const [feet] = markers.starts;

  const frame = frameOf(chosen, {
    ground: [
      ...layerBoxes(chosen, [...sorted.meanings.keys()]),
      ...[...rock, ...ledge, ...tiles].map(({ box }) => box),
    ],
    hazards: hazard.map(({ box }) => box),
    markers: [
      ...(feet ? [tilesAround({ ...feet, width: 0, height: 0 })] : []),
      // A point may be on the top of a floor, and then stands in the tile above.
      ...markers.goals.map((goal) => (isPoint(goal) ? tilesAround({ ...goal.box, y: goal.box.y - 0.26 }) : goal.box)),
      ...markers.goals.map(({ box }) => box),
      ...[...pickup, ...spring].map(({ box }) => box),
      ...lift.map((piece) => sweptBox(piece, chosen)),
    ],
  });
  const first = draw(chosen, sorted, frame);
  const roomier = roomierFrame(chosen, first);
  const draft = roomier ? draw(chosen, sorted, roomier) : first;
  notices.push(...drawGoals(draft, markers));
  if (markers.starts.length > 1)
    notices.push(`${markers.starts.length} places are marked as the start, and the first is used.`);
  noteLeftOut(draft, chosen, options, sorted);

  const { x, y, width, height } = draft.frame;
  const { things, leftOut } = draft;
  const start = feet && startIn(draft, feet);
  return {
    width,
    height,
    tiles: draft.tiles,
    things,
    origin: [x, y],
    margin: [chosen.area.x - x, chosen.area.y - y],
    start,
    leftOut,
    notices,
  };
}

/** Around the tiles of each layer that has any of the groups. */
function layerBoxes({ grid }: ChosenLevel, groups: readonly Group[]): Box[] {
  return [...new Set(groups.map(({ layer }) => layer))].flatMap(({ isTiles, extent, source: { grid: own } }) => {
    if (!isTiles) return [];
    const points = corners(extent!).map(({ x, y }) =>
      inTiles({ x: own.x + x * own.width, y: own.y + y * own.height }, grid),
    );
    return around(points.map((point) => ({ ...point, width: 0, height: 0 })));
  });
}

function draw(chosen: ChosenLevel, { meanings, takesShapes, pieces }: Sorted, frame: Box): Draft {
  const [draft, slack] = [new Draft(frame), slackOf(chosen)];
  const tileOf = new Map([...meanings].map(([group, meaning]) => [group, importedTiles.get(meaning)!.tile]));
  const wholePickups: Piece[] = [];
  const tile = (x: number, y: number, group: Group): void => {
    const own = tileOf.get(group)!;
    if (own === Tile.pickup) wholePickups.push(tilePiece(x, y, group));
    else if (own !== Tile.spring || !needsBox(group, "spring")) draft.put(x, y, own);
  };
  eachPart(chosen, [...meanings.keys()], { tile, piece() {} }, takesShapes);
  for (const { outline, isLine = false, group } of pieces.tiles)
    eachCovered(outline, isLine, frame, (x, y) => tile(x, y, group));

  const rock = new Rock(draft, slack);
  for (const piece of pieces.rock) rock.add(piece);
  const tops = pieces.ledge.map(({ box }): Ledge => ({ left: box.x, right: box.x + box.width, y: box.y }));
  const ends = rock.finish();
  drawHazards(draft, pieces.hazard);
  drawLedges(draft, [...ends, ...tops], slack);
  drawLifts(draft, pieces.lift, chosen);
  drawSprings(draft, pieces.spring, chosen);
  // One that shares its tile with a ladder, say, takes a box, so that neither is lost.
  const crowded = wholePickups.filter(({ box }) => draft.at(box.x, box.y) !== Tile.empty);
  for (const { box } of wholePickups) draft.put(box.x, box.y, Tile.pickup);
  drawPickups(draft, [...pieces.pickup, ...crowded]);
  return draft;
}
