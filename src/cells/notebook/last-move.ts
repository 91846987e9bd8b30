import type { Key } from "../../sim/tuning/constants.ts";
import type { NewLines, Tunings } from "../tunings/lines.ts";
import { type Block, isTuningKind, type Notebook } from "./file.ts";

/**
 * What a control set last. Its next value starts again from where its first did, so what it has carried
 * along goes back when it does, though it was let go in between.
 */
export type LastMove = Readonly<{
  tuning: string;
  keys: readonly Key[];
  start: Tunings;
  lines: NewLines;
  /** Where the game cells had their numbers from. */
  games: unknown;
  /** The tuning cells as they were at the start, and as the move left them. */
  before: readonly Block[];
  after: readonly Block[];
}>;

export const tuningCells = ({ blocks }: Notebook): Block[] => blocks.filter(({ kind }) => isTuningKind(kind));

/**
 * Any other change to a tuning ends the move, and the carried values are then the designer's own. So does a change
 * to the game's `files`, if they are given.
 */
export function lastMoveIn(
  notebook: Notebook,
  tuning?: string,
  keys?: readonly Key[],
  files?: Readonly<{ games: unknown }>,
): LastMove | undefined {
  const { lastMove } = notebook;
  if (files && files.games !== lastMove?.games && lastMove?.after.some(({ kind }) => kind === "game")) return undefined;
  if (!lastMove || (keys && (lastMove.tuning !== tuning || lastMove.keys.join() !== keys.join()))) return undefined;
  const cells = tuningCells(notebook);
  const isUntouched = cells.length === lastMove.after.length && cells.every((cell, at) => cell === lastMove.after[at]);
  return isUntouched ? lastMove : undefined;
}
