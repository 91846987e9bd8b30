import { distinctNames } from "../level.ts";
import { type Piece, sortOf } from "./pieces.ts";

/**
 * A name of its own for each. Baselines go by these, so those that share one are told apart by what stays the same
 * when another is added: an id, or else their tile on the file's grid.
 */
export function namesOf(pieces: readonly Piece[]): Map<Piece, string> {
  const own = pieces.map(({ object, group }) => object?.name ?? sortOf(group));
  const counts = new Map<string, number>();
  for (const name of own) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = distinctNames(
    pieces.map(({ object, box }, index) => {
      const tile = `${Math.floor(box.x + box.width / 2)},${Math.floor(box.y + box.height / 2)}`;
      return object && counts.get(own[index]!) === 1 ? own[index]! : `${own[index]} ${object?.id ?? tile}`;
    }),
  );
  return new Map(pieces.map((piece, index) => [piece, names[index]!]));
}
