import type { Ask } from "../../cells/slow/job.ts";
import type { Store } from "../../cells/store/store.ts";
import { Dispatcher } from "../../cells/worker/dispatcher.ts";
import type { tasks } from "../../cells/worker/tasks.ts";

type AskWorker = Ask<typeof tasks>;

const askers = new WeakMap<Store, AskWorker>();

/** The way to the store's shared worker, for its cells and its views alike. */
export function slowWork(store: Store): AskWorker {
  if (!askers.has(store)) {
    const open = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const dispatcher = new Dispatcher(store, open);
    askers.set(store, dispatcher.ask.bind(dispatcher) as AskWorker);
  }
  return askers.get(store)!;
}
