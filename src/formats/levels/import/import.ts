import { Tile } from "../../../sim/rooms/tiles.ts";
import { type Box, COLLISION, ONE_WAY } from "../level.ts";
import { around, corners, eachCovered, isSloped, tilesAround } from "../shapes.ts";
import type { ChosenLevel } from "./chosen-level.ts";
import type { Imported } from "./compose.ts";
import { Draft } from "./draft.ts";
import { frameOf, roomierFrame } from "./frame.ts";
import { type Group, groupsIn, inTiles } from "./groups.ts";
import { guessMeanings, isEnemy, isMovingPlatform, isShapelessSlope } from "./guess.ts";
import { drawLedges, type Ledge } from "./ledges.ts";
import { drawGoals, markersOf, startIn } from "./markers.ts";
import { meaningsOf, unmatchedNotices } from "./meanings.ts";
import { eachPart, isPoint, type Piece, piecesOf, slackOf, snapped, tilePiece, titleOf } from "./pieces.ts";
import { Rock } from "./rock.ts";
import { meaningsIn } from "./selectors.ts";
import { type ImportOptions, importedTiles, type Meaning } from "./settings.ts";
import { drawHazards, drawLifts, drawPickups, drawSprings, launchOf, sweptBox, touchedBox } from "./zones.ts";

/** What a piece becomes. `tiles` are those whose centres it covers. */
type Use = "rock" | "ledge" | "lift" | "hazard" | "pickup" | "spring" | "tiles";

/** A level, sorted by what becomes of it. Tiles that fill their cell are not among the pieces. */
type Sorted = Readonly<{
  meanings: ReadonlyMap<Group, Meaning>;
  takesShapes(group: Group): boolean;
  pieces: Readonly<Record<Use, readonly Piece[]>>;
}>;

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

function sort(chosen: ChosenLevel, options: ImportOptions, goals: ReadonlySet<Group>): Sorted {
  const [meaningOf, selected] = [meaningsOf(chosen, options), meaningsIn(options, chosen.main)];
  const all = groupsIn(chosen.layers).map((group) => [group, meaningOf(group)] as const);
  // A flag among the coins is a goal and no more.
  const isGoalOnly = (group: Group, meaning: Meaning): boolean =>
    meaning === "pickup" && goals.has(group) && !selected(group);
  const meanings = new Map(all.filter(([group, meaning]) => meaning !== "empty" && !isGoalOnly(group, meaning)));
  const pieces: Record<Use, Piece[]> = { rock: [], ledge: [], lift: [], hazard: [], pickup: [], spring: [], tiles: [] };
  const slack = slackOf(chosen);
  const guessed = meaningsOf(chosen, { file: options.file });
  // A spike's shape says where it hurts, and nothing of the block that it is selected to be instead.
  const takesShapes = (group: Group): boolean => {
    const meaning = meanings.get(group);
    return meaning !== "uphill" && meaning !== "downhill" && (guessed(group) !== "hazard" || meaning === "hazard");
  };
  eachPart(
    chosen,
    [...meanings.keys()],
    {
      tile(x, y, group) {
        if (needsBox(group, meanings.get(group)!))
          pieces[meanings.get(group) as "hazard" | "spring"].push(tilePiece(x, y, group));
      },
      piece: (piece) => pieces[useOf(piece, meanings.get(piece.group)!, slack)].push(piece),
    },
    takesShapes,
  );
  return { meanings, takesShapes, pieces: { ...pieces, pickup: oncePerTile(pieces.pickup) } };
}

/** Whether a whole tile does more than its character can say. */
const needsBox = (group: Group, meaning: Meaning): boolean =>
  meaning === "spring" ? launchOf(group) !== undefined : meaning === "hazard" && !!group.shapes?.length;

/** A tile with several shapes is one pickup. */
function oncePerTile(pickups: readonly Piece[]): Piece[] {
  const shapesSeen = new Map<Group, number>();
  return pickups.filter(({ group, object }) => {
    const seen = shapesSeen.get(group) ?? 0;
    shapesSeen.set(group, seen + 1);
    return object || seen % (group.shapes?.length || 1) === 0;
  });
}

function useOf(piece: Piece, meaning: Meaning, slack: number): Use {
  if (meaning === "hazard" || meaning === "pickup" || meaning === "spring") return meaning;
  if (meaning !== "solid" && meaning !== "one_way" && meaning !== "loose") return "tiles";
  const { object, box, outline, isLine, isOneWay = meaning === "one_way" } = piece;
  if (object?.travel?.by.length && box.width > 0) return "lift";
  if (isPoint(piece)) return "tiles";
  if (meaning === "loose")
    return [box.x, box.y, box.width].every((at) => snapped(at, slack) % 1 === 0) ? "tiles" : "rock";
  return isOneWay && !isSloped(outline, { width: 1, height: 1 }, isLine) ? "ledge" : "rock";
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

/** All that touches the player in the game, and does not do just the same in the room. */
function noteLeftOut(draft: Draft, chosen: ChosenLevel, options: ImportOptions, { meanings, pieces }: Sorted): void {
  const selected = meaningsIn(options, chosen.main);
  // A Tiled game may well make those solid too, and only its code says.
  const goesByShapes =
    !chosen.hasPhysics && !options.solid && guessMeanings(chosen, chosen.main).solid?.includes(COLLISION);
  const isBareAmongShaped = ({ layer, tags }: Group): boolean =>
    !!goesByShapes && layer === chosen.main && tags.length === 0;
  const whyOf = (group: Group): string | undefined => {
    const { behaviour, tags, objects } = group;
    const meaning = meanings.get(group);
    if (!meaning && selected(group)) return undefined;
    if (!meaning && behaviour) return behaviour.is === "left_out" ? behaviour.why : undefined;
    if (!meaning && isEnemy(group)) return "is an enemy";
    if (isMovingPlatform(group) && !objects.some(({ travel }) => travel))
      return "moves along a path that was not found";
    if (meaning === "solid" && isShapelessSlope(group))
      return "has a slope with no shape, which counts as a whole tile";
    if (!meaning && isBareAmongShaped(group)) return "has no collision shape, and is taken for scenery";
    const collides = tags.includes(COLLISION) || tags.includes(ONE_WAY);
    return !meaning && chosen.hasPhysics && collides ? "collides, but is not selected" : undefined;
  };
  const note = (piece: Piece, why: string, box = touchedBox(piece)): void =>
    draft.leaveOut(titleOf(piece.group), why, box);
  const whys = new Map(groupsIn(chosen.layers).map((group) => [group, whyOf(group)]));
  const noted = [...whys.keys()].filter((group) => whys.get(group));
  for (const piece of piecesOf(chosen, noted)) note(piece, whys.get(piece.group)!);

  const isOnRock = ({ box }: Piece): boolean =>
    box.width <= 1 && draft.at(Math.floor(box.x + box.width / 2), Math.ceil(box.y + box.height - 0.01)) === Tile.solid;
  for (const piece of pieces.rock) {
    const meaning = meanings.get(piece.group);
    if (meaning === "loose") note(piece, "is off the grid, and so never gives way");
    else if ((piece.isOneWay ?? meaning === "one_way") && !isOnRock(piece))
      note(piece, "is a one-way slope, which counts as solid");
  }
  for (const piece of pieces.spring) {
    if (piece.object && !launchOf(piece.group))
      note(piece, "has no speed that could be read, so spring_apex stands in");
  }
  for (const piece of pieces.lift) {
    if (piece.object!.doubt) note(piece, piece.object!.doubt, sweptBox(piece, chosen));
    if (meanings.get(piece.group) !== "one_way")
      note(piece, "moves, and so is solid only from above", sweptBox(piece, chosen));
  }
  for (const piece of [...pieces.hazard, ...pieces.pickup, ...pieces.spring]) {
    if (piece.object?.travel) note(piece, "moves, and is held where it starts", sweptBox(piece, chosen));
  }
}
