import { isSloped } from "../shapes.ts";
import type { ChosenLevel } from "./chosen-level.ts";
import { type Group, groupsIn } from "./groups.ts";
import { meaningsOf } from "./meanings.ts";
import { eachPart, isPoint, type Piece, slackOf, snapped, tilePiece } from "./pieces.ts";
import { meaningsIn } from "./selectors.ts";
import type { ImportOptions, Meaning } from "./settings.ts";
import { launchOf } from "./zones.ts";

/** What a piece becomes. `tiles` are those whose centres it covers. */
type Use = "rock" | "ledge" | "lift" | "hazard" | "pickup" | "spring" | "tiles";

/** A level, sorted by what becomes of it. Tiles that fill their cell are not among the pieces. */
export type Sorted = Readonly<{
  meanings: ReadonlyMap<Group, Meaning>;
  takesShapes(group: Group): boolean;
  pieces: Readonly<Record<Use, readonly Piece[]>>;
}>;

export function sort(chosen: ChosenLevel, options: ImportOptions, goals: ReadonlySet<Group>): Sorted {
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
export const needsBox = (group: Group, meaning: Meaning): boolean =>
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
