import { readMapping } from "../../formats/text/yaml.ts";
import { setEntries } from "../../formats/text/yaml-edit.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { editCell } from "../edits/edits.ts";
import { gameCells } from "../edits/game-edits.ts";
import type { Edit } from "../notebook/editor.ts";
import type { Store } from "../store/store.ts";
import type { ApplyPlan, PlannedEdit } from "./applied.ts";

/**
 * Runs `apply`, which writes the plan and commits what is left of the notebook. Like a save, it is no step to undo.
 * Each earlier step keeps the numbers that it had, as edits that wait to be applied in their turn.
 */
export async function keepingHistory(store: Store, plan: ApplyPlan, apply: () => Promise<void>): Promise<void> {
  const { opened, editor: before } = store;
  await apply();
  if (store.opened !== opened) return;
  const { undo, redo } = store.editor;
  const isOnlyStep = undo.at(-1) === before.committed;
  const history = isOnlyStep ? before : { undo, redo };
  const rebase = rebasing(plan);
  store.setHistory({ undo: history.undo.map(rebase), redo: history.redo.map(rebase) });
}

/** Most steps share their game cell's text with others, so each text is rewritten once. */
function rebasing({ edits }: ApplyPlan): Edit {
  const known = new Map<string, string>();
  const rebaseCell = (cell: string): Edit =>
    editCell(cell, (text, newline) => {
      const written = edits.filter((edit) => edit.cell === cell && edit.status !== "gone");
      if (!known.has(cell + text))
        known.set(cell + text, latest(attempt(() => rebased(text, written, newline))) ?? text);
      return known.get(cell + text)!;
    });
  return (notebook) => gameCells(notebook).reduce((last, { name }) => rebaseCell(name)(last), notebook);
}

function rebased(text: string, written: readonly PlannedEdit[], newline: string): string {
  const edits: Record<string, Readonly<{ was: number; now?: number }>> = { ...Object(readMapping(text).values.edits) };
  for (const { name, onDisk, now: was } of written) {
    const now = edits[name]?.now ?? onDisk;
    if (now === was) delete edits[name];
    else edits[name] = { was, now };
  }
  return setEntries(text, "edits", edits, newline, "snapshot");
}
