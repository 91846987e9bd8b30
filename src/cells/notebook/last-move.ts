import type { Key } from "../../sim/tuning/constants.ts";
import type { NewLines, Tunings } from "../tunings/lines.ts";
import type { Block, Notebook } from "./file.ts";

/**
 * The constant that a control set last. Its next value starts again from where its first did, so what it has carried
 * along goes back when it does, though it was let go in between.
 */
export type LastMove = Readonly<{
  tuning: string;
  key: Key;
  start: Tunings;
  lines: NewLines;
  /** The tuning cells as they were at the start, and as the move left them. */
  before: readonly Block[];
  after: readonly Block[];
}>;

export const tuningCells = ({ blocks }: Notebook): Block[] => blocks.filter(({ kind }) => kind === "tuning");

/** Any other change to a tuning ends the move, and the carried values are then the designer's own. */
export function lastMoveIn(notebook: Notebook, tuning?: string, key?: Key): LastMove | undefined {
  const { lastMove } = notebook;
  if (!lastMove || (tuning !== undefined && (lastMove.tuning !== tuning || lastMove.key !== key))) return undefined;
  return areSame(tuningCells(notebook), lastMove.after) ? lastMove : undefined;
}

export const areSame = (these: readonly Block[], those: readonly Block[]): boolean =>
  these.length === those.length && these.every((cell, at) => cell === those[at]);
