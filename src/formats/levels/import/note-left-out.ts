import { isFloorTile, Tile } from "../../../sim/rooms/tiles.ts";
import { COLLISION, ONE_WAY } from "../level.ts";
import { wordsOf } from "../words.ts";
import type { ChosenLevel } from "./chosen-level.ts";
import type { Draft } from "./draft.ts";
import { type Group, type GroupedLayer, groupsIn } from "./groups.ts";
import { guessMeanings, isEnemy, isLockedDoor, isMovingPlatform, isShapelessSlope, STOOD_ON } from "./guess.ts";
import { type Piece, piecesOf, titleOf } from "./pieces.ts";
import { meaningsIn } from "./selectors.ts";
import type { ImportOptions } from "./settings.ts";
import type { Sorted } from "./sort.ts";
import { launchOf, sweptBox, touchedBox } from "./zones.ts";

/** All that touches the player in the game, and does not do just the same in the room. */
export function noteLeftOut(
  draft: Draft,
  chosen: ChosenLevel,
  options: ImportOptions,
  { meanings, pieces }: Sorted,
): void {
  const selected = meaningsIn(options, chosen.main);
  // A Tiled game may well make those solid too, and only its code says.
  const goesByShapes =
    !chosen.hasPhysics && !options.solid && guessMeanings(chosen, chosen.main).solid?.includes(COLLISION);
  const isBareAmongShaped = ({ layer, tags }: Group): boolean =>
    !!goesByShapes && layer === chosen.main && tags.length === 0;
  const unused = new Set(chosen.layers.filter((layer) => mayBeFloor(layer, draft, chosen, meanings)));
  const whyOf = (group: Group): string | undefined => {
    const { behaviour, tags, objects } = group;
    const meaning = meanings.get(group);
    if (!meaning && selected(group)) return undefined;
    if (!meaning && behaviour) return behaviour.is === "left_out" ? behaviour.why : undefined;
    if (!meaning && isEnemy(group)) return "is an enemy";
    if (!meaning && !chosen.hasPhysics && isLockedDoor(group)) return "opens with a key, and is taken as open";
    if (!meaning && unused.has(group.layer)) return "is taken for scenery";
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

/** A layer called "Platforms" or "Bridges" that is nowhere over the room's ground is not just that ground's looks. */
function mayBeFloor(layer: GroupedLayer, draft: Draft, chosen: ChosenLevel, meanings: Sorted["meanings"]): boolean {
  const groups = groupsIn([layer]);
  if (chosen.hasPhysics || !layer.isTiles || !STOOD_ON.test(wordsOf(layer.name))) return false;
  if (groups.some((group) => meanings.has(group))) return false;
  return !piecesOf(chosen, groups).some(({ box }) => isFloorTile(draft.at(Math.floor(box.x), Math.floor(box.y))));
}
