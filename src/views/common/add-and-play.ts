import { addArcs, freeName } from "../../cells/edits/structure.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import type { Store } from "../../cells/store/store.ts";
import { goToCell } from "./focus.ts";

/**
 * Adds a tuning at the end of the notebook with a chart of its arcs, goes there and plays it. Gives the name that it
 * got, or throws if the notebook has no room.
 */
export function addAndPlay(
  store: Store,
  wantedName: string,
  add: (name: string) => Edit,
  ...compared: string[]
): string {
  const name = freeName(store.editor.committed, wantedName);
  store.edit("commit", (notebook) => addArcs(name, ...compared)(add(name)(notebook)));
  store.set({ tuning: name });
  requestAnimationFrame(() => goToCell(name, { block: "start", afterFrames: 2 }));
  return name;
}
