import { type Attempt, keepTake } from "../../cells/edits/keep-take.ts";
import type { Store } from "../../cells/store/store.ts";
import { watch } from "../../cells/store/watch.ts";

/** Adds the attempt as a take and shows it, from the start or standing at `seconds`. Throws if it is refused. */
export function keepAndWatch(store: Store, wish: string, attempt: Attempt, seconds?: number): void {
  const { notebook, name } = keepTake(store.editor.committed, wish, attempt);
  store.edit("commit", () => notebook);
  watch(store, { take: name }, store.session.tuning, seconds);
}
