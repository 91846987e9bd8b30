import { addLabelledTuning, freeName } from "../../cells/edits/structure.ts";
import type { Store } from "../../cells/store/store.ts";
import { refusalOf } from "../../sim/common/result.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { goToCell } from "../common/focus.ts";

/** Adds a tuning to the notebook, goes to it and plays it. Returns why not, if the notebook has no room. */
export function addAndPlay(
  store: Store,
  wantedName: string,
  tuning: Tuning,
  label: readonly string[],
): string | undefined {
  const name = freeName(store.editor.committed, wantedName);
  const refusal = refusalOf(() => store.edit("commit", addLabelledTuning(name, tuning, label)));
  if (refusal) return refusal;
  store.set({ tuning: name });
  requestAnimationFrame(() => goToCell(name, { block: "start" }));
  return undefined;
}
