import type { NumberEdit } from "../../../cells/kinds/game.ts";
import { type ApplyPlan, afterApply } from "../../../cells/own-game/applied.ts";
import { keepingHistory } from "../../../cells/own-game/history.ts";
import { pendingIn, type ScriptChange } from "../../../cells/own-game/script-changes.ts";
import { moveBaselinesToDisk } from "../../../cells/reach/comparison.ts";
import type { FileChange } from "../../../formats/own-game/reading/read-game.ts";
import { latest } from "../../../sim/common/result.ts";
import { pickFolder } from "../../game-folder/picked-folder.ts";
import type { PageStore } from "../../page/page-store.ts";
import { served } from "../../storage/notebook-tab.ts";
import { applyServed, planServedApply } from "../../storage/served-games.ts";

// Apply, through the server or a picked folder. What fails throws a message for the user, and the edits still wait.

/** How the game's files can be reached just now. A folder that cannot be written to is `read`. */
export type Access = "served" | "folder" | "read" | "locked" | "none";

export function accessOf({ tab }: PageStore): Access {
  const { picked, locked } = tab.gameFolder ?? {};
  if (tab.notebookId === undefined) return "served";
  return picked ? (picked.handle ? "folder" : "read") : locked ? "locked" : "none";
}

export const canWrite = (store: PageStore): boolean => ["served", "folder"].includes(accessOf(store));

/** Those of every game cell that has no mistake. */
export const editsIn = ({ graph }: PageStore): NumberEdit[] =>
  graph.namesOf("game").flatMap((name) => latest(graph.tuning(name))?.game?.edits ?? []);

/** A cell that its script has left behind would have the wrong numbers written. */
export const outdatedIn = ({ editor, tab }: PageStore): ScriptChange | undefined =>
  pendingIn(editor.committed, tab.scriptChanges).find(({ settings }) => settings);

/** A plan that can be written, or else the `files` that it comes to. */
export type Planned = Readonly<{ plan: ApplyPlan }> &
  Readonly<{ write(overwrite: boolean): Promise<void> } | { files: readonly FileChange[] }>;

export async function planned(store: PageStore): Promise<Planned> {
  const { tab } = store;
  if (accessOf(store) === "served") {
    const plan = await planServedApply(tab, served!);
    return {
      plan,
      write: (overwrite) => keepingHistory(store, plan, () => applyServed(tab, served!, plan, overwrite)),
    };
  }
  const folder = tab.gameFolder!;
  const plan = await folder.plan();
  const write = async (): Promise<void> => {
    await folder.write(plan);
    if (tab.gameFolder !== folder) return;
    store.edit("commit", afterApply(plan, store.graph.games!));
    moveBaselinesToDisk(store);
  };
  return canWrite(store) ? { plan, write: () => keepingHistory(store, plan, write) } : { plan, files: plan.changes };
}

/** Gives the notebook its folder: the one that it had, if `isSame`, or one that is picked now. Must be called from a click. */
export async function connectFolder({ tab }: PageStore, isSame = false): Promise<void> {
  if (isSame) return tab.gameFolder!.unlock();
  const picked = await pickFolder();
  if (picked) await (await tab.loadGameFolder())?.use(picked);
}
