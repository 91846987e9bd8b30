import { attempt, latest } from "../../sim/common/result.ts";
import { gameCells, keepEdits, renewGames } from "../edits/game-edits.ts";
import { type GameSource, type NumberEdit, readGameCell } from "../kinds/game.ts";
import type { Edit } from "../notebook/editor.ts";

// The plan of an Apply as the designer is shown it, and what it leaves in the notebook.

/** `file` is from the notebook's folder. A number that is gone has none. */
export type PlannedEdit = NumberEdit & Readonly<{ cell: string; file: string | undefined }>;

/** Each of a hunk's `lines` begins with "-", "+" or a space, and `line` is the first that changes. */
export type FileDiff = Readonly<{
  file: string;
  hunks: readonly Readonly<{ line: number; lines: readonly string[] }>[];
}>;

/** Plain data. The `diffs` include the edits in conflict, which may be written only once the designer has agreed. */
export type ApplyPlan = Readonly<{ edits: readonly PlannedEdit[]; diffs: readonly FileDiff[] }>;

export const conflictsIn = ({ edits }: ApplyPlan): PlannedEdit[] => edits.filter(({ status }) => status === "conflict");

/** Such as "JUMP_VELOCITY: -300 → -280", or what stands in its way. */
export function editText({ name, was, now, onDisk, status }: NumberEdit): string {
  if (status === "waiting") return `${name}: ${was} → ${now}`;
  return status === "conflict"
    ? `${name} was ${was} when it was edited to ${now}, and has since been changed to ${onDisk} in its file`
    : `${name} was edited from ${was} to ${now}, and no binding leads to it any more`;
}

/**
 * Once the plan has been written and `games` has the new numbers: the edits that are done go, and the snapshots are
 * renewed. A number that was moved again meanwhile now waits on what was written, and is no conflict.
 */
export function afterApply({ edits: written }: ApplyPlan, games: GameSource): Edit {
  return (notebook) => {
    const rebased = gameCells(notebook).reduce((edited, { name: cell, text }) => {
      const isOnWritten = ({ name, onDisk }: NumberEdit): boolean =>
        written.some((each) => each.cell === cell && each.name === name && each.now === onDisk);
      const moved = latest(attempt(() => readGameCell(text, games)))?.game.edits.filter(isOnWritten) ?? [];
      const names = moved.map(({ name }) => name);
      return names.length > 0 ? keepEdits(cell, names, games)(edited) : edited;
    }, notebook);
    return renewGames(games)(rebased);
  };
}
