import { type Attempt, keepTake } from "../edits/keep-take.ts";
import type { Store } from "../store/store.ts";
import { watch } from "../store/watch.ts";

/** Adds the attempt as a take and shows it, from the start or standing at `seconds`. Throws if it is refused. */
export function keepAndWatch(store: Store, wantedName: string, attempt: Attempt, seconds?: number): void {
  const { notebook, name } = keepTake(store.editor.committed, wantedName, attempt);
  store.edit("commit", () => notebook);
  watch(store, { take: name }, store.session.tuning, seconds);
}
