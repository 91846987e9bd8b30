import type { Key } from "../../sim/tuning/constants.ts";
import type { NewLines, Tunings } from "../tunings/lines.ts";
import type { Block, Notebook } from "./file.ts";

/**
 * What a control set last. Its next value starts again from where its first did, so what it has carried
 * along goes back when it does, though it was let go in between.
 */
export type LastMove = Readonly<{
  tuning: string;
  keys: readonly Key[];
  start: Tunings;
  lines: NewLines;
  /** The tuning cells as they were at the start, and as the move left them. */
  before: readonly Block[];
  after: readonly Block[];
}>;

export const tuningCells = ({ blocks }: Notebook): Block[] => blocks.filter(({ kind }) => kind === "tuning");

/** Any other change to a tuning ends the move, and the carried values are then the designer's own. */
export function lastMoveIn(notebook: Notebook, tuning?: string, keys?: readonly Key[]): LastMove | undefined {
  const { lastMove } = notebook;
  if (!lastMove || (keys && (lastMove.tuning !== tuning || lastMove.keys.join() !== keys.join()))) return undefined;
  const cells = tuningCells(notebook);
  const isUntouched = cells.length === lastMove.after.length && cells.every((cell, at) => cell === lastMove.after[at]);
  return isUntouched ? lastMove : undefined;
}
