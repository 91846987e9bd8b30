import type { Runner } from "../../cells/js/runner.ts";
import type { JsHost } from "../../cells/kinds/js.ts";
import type { Store } from "../../cells/store/store.ts";
import { InputError } from "../../sim/common/input-error.ts";

/** Keeps every js cell stale, with no value. */
const notRunning: JsHost = { referencesIn: () => [], lastRun: () => undefined };

const notLoaded: JsHost = {
  ...notRunning,
  referencesIn() {
    throw new InputError("the part of Apexbook that runs js cells did not load; reload the page to try again");
  },
};

const runners = new WeakMap<Store, Runner>();

/** Runs the js cells of whichever notebook the store holds, while it is trusted. What runs them loads on first use. */
export function runJsCells(store: Store): void {
  let isLoading = false;
  let create: (() => Runner) | undefined;

  const use = (host: JsHost): void => {
    store.graph.useJs(host);
    store.notify();
  };

  const follow = (): void => {
    const runner = runners.get(store);
    const isWanted = store.session.trusted && store.graph.namesOf("js").length > 0;
    if (isWanted && runner) runner.wake();
    else if (isWanted && create) {
      runners.set(store, create());
      use(runners.get(store)!);
    } else if (isWanted && !isLoading) {
      isLoading = true;
      Promise.all([import("../../cells/js/runner.ts"), import("./sandbox.ts")]).then(
        ([{ Runner }, { FrameSandbox }]) => {
          create = () => new Runner(store, () => new FrameSandbox());
          follow();
        },
        () => use(notLoaded),
      );
    } else if (runner) {
      runner.stop();
      runners.delete(store);
      use(notRunning);
    }
  };

  store.subscribe(follow);
  use(notRunning);
}

/** For a cell that draws random numbers. */
export function runAgain(store: Store, name: string): void {
  runners.get(store)?.runAgain(name);
}
