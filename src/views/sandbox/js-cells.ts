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

/** Runs the js cells of whichever notebook the store holds, while it is trusted. What runs them loads on first use. */
export class JsCells {
  readonly #store: Store;
  #runner: Runner | undefined;
  #createRunner: (() => Runner) | undefined;
  #isLoading = false;

  constructor(store: Store) {
    this.#store = store;
    store.subscribe(() => this.#storeChanged());
    this.#use(notRunning);
  }

  /** For a cell that draws random numbers. */
  runAgain(name: string): void {
    this.#runner?.runAgain(name);
  }

  #storeChanged(): void {
    const { session, graph } = this.#store;
    if (!session.trusted || graph.namesOf("js").length === 0) this.#stop();
    else if (this.#runner) this.#runner.wake();
    else if (this.#createRunner) {
      this.#runner = this.#createRunner();
      this.#use(this.#runner);
    } else if (!this.#isLoading) this.#load();
  }

  #load(): void {
    this.#isLoading = true;
    Promise.all([import("../../cells/js/runner.ts"), import("./sandbox.ts")]).then(
      ([{ Runner }, { FrameSandbox }]) => {
        this.#createRunner = () => new Runner(this.#store, () => new FrameSandbox());
        this.#storeChanged();
      },
      () => this.#use(notLoaded),
    );
  }

  #stop(): void {
    if (!this.#runner) return;
    this.#runner.stop();
    this.#runner = undefined;
    this.#use(notRunning);
  }

  #use(host: JsHost): void {
    this.#store.graph.useJs(host);
    this.#store.notify();
  }
}
