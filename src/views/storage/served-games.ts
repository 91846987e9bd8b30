import { afterApply } from "../../cells/own-game/applied.ts";
import { type ApplyRequest, type HeldGames, type ServedPlan, sourceOfHeld } from "../../cells/own-game/held-games.ts";
import type { ScriptChange } from "../../cells/own-game/script-changes.ts";
import { moveBaselinesToDisk } from "../../cells/reach/comparison.ts";
import type { Served } from "../../cells/saving/notebook-storage.ts";
import type { NotebookTab } from "./notebook-tab.ts";
import { askServer } from "./server-storage.ts";

// The game cells of a notebook that the command serves. What fails throws an Error with a message for the user.

/** Each tab's last asking, so that a slow answer cannot undo a later one. */
const latestAsked = new WeakMap<NotebookTab, object>();

/** Gives the game cells their numbers as the server now has them. */
export async function followGames(tab: NotebookTab, served: Served): Promise<void> {
  const { store, sync } = tab;
  const turn = {};
  latestAsked.set(tab, turn);
  // If the server has stopped, the page says so already, and the numbers are fetched again when it is back.
  const [held, changes] = await Promise.all([
    askServer<HeldGames>(served, "/games"),
    askServer<ScriptChange[]>(served, "/script-changes"),
  ]).catch(() => []);
  if (!held || !changes || tab.sync !== sync || latestAsked.get(tab) !== turn) return;
  store.graph.games = sourceOfHeld(held);
  tab.scriptChanges = changes;
  store.notify();
}

/** What Apply would write. The notebook is saved first, since the server goes by that. */
export async function planServedApply({ sync }: NotebookTab, served: Served): Promise<ServedPlan> {
  await sync.run();
  if (sync.isAhead && sync.status.kind === "saving") await sync.run();
  const { kind } = sync.status;
  if (kind !== "saved" && kind !== "saving")
    throw new Error(`${served.name} must be saved first, and it could not be.`);
  return askServer(served, "/apply");
}

/** Writes just that plan, or nothing. Then the edits leave the notebook, and what they changed is the new baseline. */
export async function applyServed(
  tab: NotebookTab,
  served: Served,
  plan: ServedPlan,
  overwrite = false,
): Promise<void> {
  const { store, sync } = tab;
  const body = JSON.stringify({ id: plan.id, overwrite } satisfies ApplyRequest);
  const games = sourceOfHeld(await askServer<HeldGames>(served, "/apply", { method: "POST", body }));
  if (tab.sync !== sync) return;
  store.graph.games = games;
  store.edit("commit", afterApply(plan, games));
  moveBaselinesToDisk(store);
}
