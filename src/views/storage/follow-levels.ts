import type { HeldLevels } from "../../cells/saving/notebook-storage.ts";
import { LevelCache } from "../../formats/levels/import/level-cache.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { Waiting } from "../../sim/common/result.ts";
import type { NotebookTab } from "./notebook-tab.ts";

/** Gives the level cells their files as the server now has them. */
export async function followLevels(tab: NotebookTab, route: string): Promise<void> {
  const { store, sync } = tab;
  const stamp = sync.levels;
  // If the server has stopped, the page says so already, and the files are fetched again when it is back.
  const held: HeldLevels | undefined = await fetch(`${route}/levels`)
    .then((response) => response.json())
    .catch(() => undefined);
  if (!held || tab.sync !== sync || sync.levels !== stamp) return;

  const files = new Map(held);
  const cache = new LevelCache((path) => {
    const file = files.get(path);
    // The server reads a file only once a saved cell names it.
    if (!file) throw new Waiting();
    if (file.refusal) throw new InputError(file.refusal);
    return file.text;
  });
  tab.levelFiles.readServed = cache.read;
  store.graph.levels = cache.source;
  store.notify();
}
